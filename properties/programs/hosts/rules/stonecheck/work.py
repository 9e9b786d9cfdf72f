"""What every search shares: its results, its budget, and its memory within one input."""

from __future__ import annotations

import gc
from typing import Any, Callable, Hashable, Iterable, NamedTuple, TypeVar

Moves = Callable[[Any], Iterable[Any]]
Kind = TypeVar("Kind", bound="Search")
Play = dict[str, Any]

# A search makes millions of tuples and no cycles, and the collector would take two thirds of its time.
gc.set_threshold(200_000)


class Outcome(int):
    """1, 0 or -1, of which only a win is true."""

    def __bool__(self) -> bool:
        return self > 0

    def __eq__(self, other: object) -> bool:
        return bool(self) == other if isinstance(other, bool) else int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __neg__(self) -> Outcome:
        return Outcome(-int(self))

    __hash__ = int.__hash__


WIN, DRAW, LOSS = Outcome(1), Outcome(0), Outcome(-1)
# Stands in a search's memory for a state whose value is being worked out.
IN_PLAY = object()


class Again(NamedTuple):
    gain: Any
    state: Hashable


class OutOfReach(BaseException):
    """Not an Exception, which the user's code might catch."""


class BadRules(BaseException):
    """A mistake that has no traceback into the user's code, and is placed at one of their functions."""

    def __init__(self, cause: str, function: object = None):
        super().__init__(cause)
        self.line: int = getattr(getattr(function, "__code__", None), "co_firstlineno", 0)


class Work:
    """What the request in hand has done."""

    moves_left = 0
    memory: dict[Hashable, Search] = {}
    # The first search can show its play. The others are only counted.
    first_play: Callable[[int], Play] | None = None
    searches = 0
    last_search: tuple[Search, Any] | None = None  # With its start.
    # `explore` asks about many inputs in a row, and gives a new search the values of an earlier one of the same game.
    values_for: Callable[[Search], dict[Hashable, Any]] | None = None

    @staticmethod
    def begin(moves: int) -> None:
        Work.moves_left, Work.memory, Work.first_play, Work.searches = moves, {}, None, 0


def spend(moves: int) -> None:
    Work.moves_left -= moves
    if Work.moves_left < 0:
        raise OutOfReach


def note_search(play: Callable[[int], Play], search: Search | None = None, start: Any = None) -> None:
    Work.last_search = (search, start) if search else None
    Work.first_play = Work.first_play or play
    Work.searches += 1


def short(value: object) -> str:
    return f"{value!r:.60}"


class Search:
    """The values of the states of one game."""

    def __init__(self, moves: Moves, end: Any):
        self.moves, self.end = moves, end
        self.values: dict[Hashable, Any] = {}
        self.captured: list[object] = []

    def unhashable(self, state: object) -> BadRules:
        return BadRules(f"a state must be hashable, as a tuple is, and {short(state)} is not", self.moves)

    def repeated(self, state: object) -> BadRules:
        return BadRules(f"play comes back to the state {short(state)}, so the game may never end; if endless play is "
                        "a draw, give the search cycles=True", self.moves)

    def look_up(self, state: Hashable) -> Any:
        try:
            known = self.values.get(state)
        except TypeError:
            raise self.unhashable(state) from None
        if known is IN_PLAY:
            raise self.repeated(state)
        return known

    def outcome_at_end(self, state: Hashable) -> int:
        score = self.end(state) if callable(self.end) else self.end
        if isinstance(score, bool):
            return 1 if score else -1
        if score not in (1, 0, -1):
            raise BadRules(f"end gives {short(score)} for the state {short(state)}", self.end)
        return int(score)


def add_captured(function: object, captured: list[object]) -> None:
    for cell in getattr(function, "__closure__", None) or ():
        try:
            value = cell.cell_contents
        except ValueError:
            continue
        is_new_function = callable(value) and not any(value is other for other in captured)
        captured.append(value)
        if is_new_function:
            add_captured(value, captured)


def shared(kind: type[Kind], moves: Moves, end: Any) -> Kind:
    """The search that earlier calls with these functions have used.

    A function whose captured variables have been given other values since, as in a loop, is another game.
    """
    if not callable(moves):
        raise TypeError(f"a search takes the start and then a function that gives the moves, and got {short(moves)}")
    captured: list[object] = []
    add_captured(moves, captured)
    add_captured(end, captured)
    key = (kind, moves, type(end), end, *map(id, captured))
    search = Work.memory.get(key)
    if not isinstance(search, kind):
        search = Work.memory[key] = kind(moves, end)
        search.captured = captured  # So that no other object gets one of those ids.
        search.values = Work.values_for(search) if Work.values_for else {}
    return search
