"""How a checker reads a solver's words, and how a referee talks to a solver."""

from __future__ import annotations

import itertools
import math
import re
from collections import deque
from typing import Any, Callable, Iterable, NoReturn, Sequence

from .answers import items_in
from .work import short


class Rejected(BaseException):
    """The solver is at fault. Not an Exception, which the user's code might catch."""

    def __init__(self, cause: str, is_unreadable: bool):
        super().__init__(cause)
        self.is_unreadable = is_unreadable


class Output:
    """`listen(lines)` sends the lines to the solver, and returns its next words, or none at their end."""

    def __init__(self, words: list[str], listen: Callable[[list[str]], list[str]], spellings: dict[str, str]):
        self._waiting, self._listen, self._spellings = deque(words), listen, spellings
        self.unsent: list[str] = []
        self.words_read = 0

    def unread(self) -> list[str]:
        return list(self._waiting)

    def _next(self, wanted: str) -> str:
        if not self._waiting:
            self._waiting.extend(self._listen(self.unsent))
            self.unsent = []
        if not self._waiting:
            raise Rejected(f"its output ended where {wanted} was due", True)
        self.words_read += 1
        return self._waiting.popleft()

    def _number(self, kind: str, pattern: str, convert: Callable[[str], Any], low: Any, high: Any) -> Any:
        wanted = kind if (low, high) == (-math.inf, math.inf) else f"{kind} in {low}..{high}"
        word = self._next(wanted)
        is_unreadable = len(word) > 4000 or not re.fullmatch(pattern, word)
        if is_unreadable or not low <= convert(word) <= high:
            raise Rejected(f"it printed {short(word)} where {wanted} was due", is_unreadable)
        return convert(word)

    def word(self, *allowed: str) -> str:
        """Any word, or one of these."""
        wanted = " or ".join(allowed) or "a word"
        word = self._next(wanted)
        word = self._spellings.get(word.lower(), word)
        if allowed and word not in allowed:
            raise Rejected(f"it printed {short(word)} where {wanted} was due", True)
        return word

    def reject(self, cause: str) -> NoReturn:
        """Like returning False, with a reason for the finding."""
        raise Rejected(str(cause), False)

    def int(self, low: Any = -math.inf, high: Any = math.inf) -> Any:
        """As judges read one: with no plus sign, no leading zero and no -0."""
        return self._number("an integer", "0|-?[1-9][0-9]*", int, low, high)

    def float(self, low: Any = -math.inf, high: Any = math.inf) -> Any:
        return self._number("a number", r"-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?", float, low, high)


class Conversation(Output):
    def __init__(self, words: list[str], listen: Callable[[list[str]], list[str]], spellings: dict[str, str],
                 choices: list[int]):
        super().__init__(words, listen, spellings)
        self._choices = itertools.cycle(choices or [0])

    def say(self, *items: Any) -> None:
        """One line, with spaces between the items. A list gives each of its own."""
        self.unsent.append(" ".join(map(str, items_in(items))))

    def choose(self, options: Iterable[Any]) -> Any:
        """The input holds the choices, as indices that go round the options. When they run out, they start again."""
        if isinstance(options, (set, frozenset)):
            options = sorted(options, key=repr)
        listed = options if isinstance(options, Sequence) else list(options)
        if not listed:
            raise ValueError("choose was given no option")
        return listed[next(self._choices) % len(listed)]
