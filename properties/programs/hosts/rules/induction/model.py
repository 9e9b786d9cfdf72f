"""A game's function as a term. Each search or recursion in it is a call of a recursive `Definition`."""

from __future__ import annotations

import inspect
from dataclasses import dataclass, field
from math import inf
from typing import Any, Callable, NamedTuple

from stonecheck.work import Outcome

from .expressions import SEARCHES
from .flow import Closure
from .interpreter import Interpreter, Recursion, freeze, parameters_of
from .operators import natively
from .rewriting import parts_of, substituted
from .terms import (TRUE, Term, Undecided, all_of, best, bitwise, choice, conjuncts, constant, each, equal, made, mex,
                    some, variable, within, xor_over)
from .values import (ALL, Either, Item, OtherHeaps, Repeat, Row, Value, Verdict, describe, guarded, is_known, mapped,
                     refuse_heaps, sort_of, term_of, value_from)

State = tuple[Term, ...]
# A state may hold numbers this many times as large as the arguments. It is proved that none gets larger.
ROOM = 16


class Step(NamedTuple):
    """To this state, where the guard holds."""

    guard: Term
    state: State


@dataclass(eq=False)
class Definition:
    number: int
    sort: type  # A boolean is 1 or 0, and an outcome is 1, 0 or -1.
    given: Term  # What is known of the game's arguments wherever it is called.
    shape: Value = None  # Its state, as the user's code sees it.
    state: list[Term] = field(default_factory=list)
    body: Term = TRUE
    parameters: list[Term] = field(default_factory=list)  # The game's arguments on which the body depends.
    entries: list[Step] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    demands: list[Term] = field(default_factory=list)
    # Of a Grundy value: each move, whose value is the steps to the parts that it leaves.
    splits: list[Item] = field(default_factory=list)
    is_grundy: bool = False
    is_of_a_heap: bool = False  # It is the value of one heap in a sum of them.
    function: Closure | None = None

    def call(self, state: State) -> Term:
        low, high = {bool: (0, 1), Outcome: (-1, 1), int: (0 if self.is_grundy else -inf, inf)}[self.sort]
        return made("call", state, self.number, low, high)

    def value(self, state: State) -> Value:
        term = self.call(state)
        return Verdict(term) if self.sort is Outcome else equal(term, 1) if self.sort is bool else term


def numbers_in(value: Value, shape: Value) -> State:
    """Of a state that has this shape."""
    if isinstance(value, Either):
        ways = numbers_in(value.yes, shape), numbers_in(value.no, shape)
        return tuple(choice(value.test, *pair) for pair in zip(*ways))
    if sort_of(value) is sort_of(shape) in (int, bool):
        return (term_of(value),)
    if type(value) is type(shape) in (tuple, list) and len(value) == len(shape):
        return tuple(term for pair in zip(value, shape) for term in numbers_in(*pair))
    if type(value) is type(shape) in (str, type(None)) and value == shape:
        return ()
    raise Undecided(f"a state is modelled as a fixed number of integers, and this has {describe(value)}")


def either_way(item: Item) -> list[Item]:
    if not isinstance(item.value, Either):
        return [item]
    ways = (item.value.test, item.value.yes), (~item.value.test, item.value.no)
    return [each for test, way in ways for each in guarded(either_way(item._replace(value=way)), test)]


class Model(Interpreter):
    def __init__(self, function: Any, arguments: list[Value], variables: list[Term]):
        """`variables` are those of the arguments."""
        super().__init__()
        self.variables = variables
        self.definitions: list[Definition] = []
        try:
            self.result = self.call(self.adopted(function, "the game's function"), arguments, {})
        except Undecided as error:
            raise Undecided(str(error) if str(error).startswith("line") else f"line {self.line}: {error}") from None

    def call(self, function: Value, arguments: list[Value], named: dict[str, Value]) -> Value:
        if any(function is search for search in SEARCHES):
            bound = natively(inspect.signature(function).bind, *arguments, **named)
            bound.apply_defaults()
            return getattr(self, function.__name__)(*bound.args)
        if isinstance(self.search, Definition) and function is self.search.function:
            return self.step_to(self.search, parameters_of(function, arguments, named))
        if not isinstance(function, Closure) or function in self.running:
            return super().call(function, arguments, named)
        counts = len(self.demands), len(self.definitions)
        try:
            return super().call(function, arguments, named)
        except Recursion as recursion:
            if recursion.closure is not function:
                raise
        del self.demands[counts[0]:], self.definitions[counts[1]:]
        return self.recursion(function, parameters_of(function, arguments, named))

    def define(self, sort: type, start: Value, work: Callable[[Definition], Term]) -> Definition:
        """`work` gives the value of the definition's `shape`, which is like `start`."""
        if self.search is not None:
            raise Undecided("a search or a recursion within another is not modelled")
        given = all_of(part for part in conjuncts(self.guard)
                       if part.free <= set(self.variables) and not part.has_calls)
        definition = Definition(len(self.definitions), sort, given)
        largest = ROOM * sum(max(-term.low, term.high, 1) for term in [*self.variables, *numbers_in(start, start)])

        def like(value: Value) -> Value:
            if sort_of(value) not in (int, bool):
                return type(value)(map(like, value)) if type(value) in (tuple, list) else value
            definition.state.append(variable(0, 1) if sort_of(value) is bool else variable(-largest, largest))
            return equal(definition.state[-1], 1) if sort_of(value) is bool else definition.state[-1]

        definition.shape = like(start)
        before = self.context, self.guard, self.loops, self.demands
        self.context, self.guard, self.loops, self.demands = self.guard, TRUE, (), definition.demands
        self.search = definition
        try:
            with self.reading() as cells:
                definition.body = work(definition)
        finally:
            self.context, self.guard, self.loops, self.demands = before
            self.search = None
        freeze(cells)
        if not definition.body.free <= {*self.variables, *definition.state}:
            raise Undecided("moves that depend on the turn of a loop are not modelled")
        if any(part.op == "xor over" for part in parts_of(definition.body)):
            raise Undecided("moves that depend on a whole row of any length are not modelled")
        definition.parameters = [each for each in self.variables if each in definition.body.free]
        self.definitions.append(definition)
        return definition

    def step_to(self, definition: Definition, state: Value) -> Value:
        numbers = numbers_in(state, definition.shape)
        if any(term.has_calls for term in numbers):
            raise Undecided("a state that depends on the result of a search is not modelled")
        (definition.steps if self.search is definition else definition.entries).append(Step(self.guard, numbers))
        return definition.value(numbers)

    def recursion(self, function: Closure, start: list[Value]) -> Value:
        """What sort of thing it returns is not known until it has been run, so each is assumed in turn."""
        def work(definition: Definition) -> Term:
            definition.function = function
            result = self.run_function(function, definition.shape)
            if sort_of(result) is not definition.sort:
                raise Undecided(f"a recursion that returns {describe(result)} is not modelled")
            return term_of(result)

        errors = []
        for sort in bool, int, Outcome:
            try:
                return self.step_to(self.define(sort, start, work), start)
            except Undecided as error:
                errors.append((self.line, error))
        self.line = errors[0][0]
        raise errors[0][1]

    # The searches, as stonecheck's own code has them.

    def moves_from(self, moves: Value, state: Value) -> list[Item]:
        made = self.each_way(lambda way: () if way is None else way, self.call(moves, [state], {}))
        return [way for item in self.items(made) for way in either_way(item)]

    def options(self, definition: Definition, moves: Value, has_gains: bool) -> list[Term]:
        """What each move is worth to the mover."""
        options = []
        for variables, guard, move in map(refuse_heaps, self.moves_from(moves, definition.shape)):
            if has_gains and not isinstance(move, Repeat) and (type(move) is not tuple or len(move) != 2):
                raise Undecided("this move of lead is not modelled")
            gain, after = (move.gain, move.state) if isinstance(move, Repeat) else move if has_gains else (0, move)
            with self.under(guard):
                later = term_of(self.step_to(definition, after))
            worth = later if isinstance(move, Repeat) else -later
            options.append(each(variables, guard, worth + term_of(gain) if has_gains else worth))
        return options

    def at_the_end(self, definition: Definition, end: Value, options: list[Term]) -> Term:
        def score(value: Value) -> Term:
            if definition.sort is int:
                return term_of(value)
            self.require(within(term_of(value), -1, 1))
            return term_of(value) + term_of(value) - 1 if sort_of(value) is bool else term_of(value)

        if not self.can_be(~some(options)):
            return constant(0)
        with self.under(~some(options)):
            value = self.call(end, [definition.shape], {}) if isinstance(end, Closure) else end
            return term_of(self.each_way(score, value))

    def lead(self, start: Value, moves: Value, end: Value) -> Value:
        def work(definition: Definition) -> Term:
            options = self.options(definition, moves, True)
            return best(self.at_the_end(definition, end, options), options)

        return self.step_to(self.define(int, start, work), start)

    def wins(self, start: Value, moves: Value, end: Value, _cycles: Value) -> Value:
        """The proof shows that play never repeats, and then `cycles` changes nothing."""
        def work(definition: Definition) -> Term:
            options = self.options(definition, moves, False)
            unless_won = choice(some(options), choice(some(options, lambda worth: equal(worth, 0)), constant(0),
                                                      constant(-1)), self.at_the_end(definition, end, options))
            return choice(some(options, lambda worth: equal(worth, 1)), constant(1), unless_won)

        def as_a_sum() -> Value:
            if sort_of(end) is Either or not is_known(end) or not (end is False or int(end) == -1):
                raise Undecided("a row of any length is modelled only where the player with no move loses")
            return Verdict(choice(equal(self.sum_of_heaps(start, moves), 0), constant(-1), constant(1)))

        return self.fixed_or_sum(start, lambda: self.step_to(self.define(Outcome, start, work), start), as_a_sum)

    def fixed_or_sum(self, start: Value, as_it_is: Callable[[], Value], as_a_sum: Callable[[], Value]) -> Value:
        """A tuple whose length changes in play may still be a sum of heaps."""
        if isinstance(start, Row) and start.kind:
            return as_a_sum()
        try:
            return as_it_is()
        except Undecided as error:
            line = self.line
            try:
                return as_a_sum()
            except Undecided:
                self.line = line
                raise error from None

    def grundy(self, start: Value, moves: Value) -> Value:
        def games_in(game: Value) -> list[Item | OtherHeaps]:
            return list(game.pieces) if isinstance(game, Row) and not game.kind else [Item((), TRUE, game)]

        def work(definition: Definition) -> Term:
            return self.least_missing(definition, [refuse_heaps(move)._replace(value=games_in(move.value))
                                                   for move in self.moves_from(moves, definition.shape)])

        return value_from(self.fixed_or_sum(start, lambda: self.nim_sum(games_in(start), start, work),
                                            lambda: self.sum_of_heaps(start, moves)))

    def least_missing(self, definition: Definition, moves: list[Item]) -> Term:
        """The value of each move is the parts that it leaves."""
        definition.is_grundy = True
        options = []
        for variables, guard, parts in moves:
            if not all(isinstance(part, Item) for part in parts):
                raise Undecided("a move that leaves a row of any length is not modelled")
            with self.under(guard):
                options.append(each(variables, guard, self.xor_of(definition, parts)))
            steps = [Step(part.guard, numbers_in(part.value, definition.shape)) for part in parts]
            definition.splits.append(Item(variables, guard, steps))
        return mex(options)

    def xor_of(self, definition: Definition, parts: list[Item]) -> Term:
        values = []
        for part in parts:
            with self.under(part.guard):
                values.append(choice(part.guard, self.step_to(definition, part.value), constant(0)))
        return bitwise("^", values)

    def nim_sum(self, parts: list[Item | OtherHeaps], start: Value, work: Callable[[Definition], Term]) -> Term:
        """Of some single games, and perhaps all the cells of a row."""
        singles = [part for part in parts if isinstance(part, Item)]
        rows = [start.cell for part in parts if part is ALL]
        if not parts or len(singles) + len(rows) < len(parts):
            raise Undecided("a sum of these games is not modelled")
        definition = self.define(int, rows[0] if rows else singles[0].value, work)
        definition.is_of_a_heap = sort_of(definition.shape) is int and (len(parts) > 1 or bool(rows))
        return bitwise("^", [self.xor_of(definition, singles),
                             *(xor_over(cell, self.step_to(definition, cell)) for cell in rows)])

    def sum_of_heaps(self, start: Value, moves: Value) -> Term:
        """By the theorem of Sprague and Grundy, if each move replaces one heap, and depends on no other."""
        def left_by(move: Item, heap: Term) -> Item:
            own, row = [each for each in move.variables if each.data is heap], move.value
            is_a_row = len(own) == 1 and isinstance(row, Row) and row.kind is tuple
            pieces = row.pieces if is_a_row else ()
            rests = [(piece.side, piece.heap) for piece in pieces if isinstance(piece, OtherHeaps)]
            if not is_a_row or len(rests) != 2 or set(rests) != {("before", own[0]), ("after", own[0])}:
                raise Undecided("a row of any length is modelled only as a sum of heaps")
            left = Item(tuple(each for each in move.variables if each is not own[0]), move.guard,
                        [piece for piece in row.pieces if isinstance(piece, Item)])
            return refuse_heaps(mapped(left, lambda term: substituted(term, {own[0]: heap})))

        def work(definition: Definition) -> Term:
            heap: Term = definition.shape
            made = self.moves_from(moves, Row(tuple, heap, (ALL,), object()))
            # What was demanded within a loop over the heaps is demanded of any one.
            self.demands[:] = [substituted(demand, dict.fromkeys(own, heap)) if len(own) == 1 else demand
                               for demand in self.demands
                               for own in [[each for each in demand.free if each.data is heap]]]
            return self.least_missing(definition, [left_by(move, heap) for move in made])

        is_of_numbers = type(start) is tuple and all(sort_of(heap) is int for heap in start)
        if not is_of_numbers and not (isinstance(start, Row) and start.kind is tuple):
            raise Undecided("this state is not modelled")
        parts: list[Item | OtherHeaps] = ([Item((), TRUE, heap) for heap in start] if is_of_numbers
                                          else list(start.pieces))
        return self.nim_sum(parts, start, work)
