"""Where the interpreter is: under which conditions, and within which loops.

It takes both ways of each branch, one after the other, each under its `guard`. A loop whose length is not known runs
once, on a variable that stands for every turn.
"""

from __future__ import annotations

from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Callable, Iterator

from .syntax import Function, Outline
from .terms import (FALSE, TRUE, Term, Undecided, any_of, equal, implies, remainder, variable, within)
from .values import (Either, Index, Item, Length, Row, Span, Stream, Value, any_heap_of, beyond, describe, guarded,
                     merged, plain_items, renamed, value_from)

# A range with no more values than this is gone through in turn. Fewer will do if its ends are not known.
MOST_TURNS, MOST_DOUBTFUL_TURNS = 64, 12


@dataclass(eq=False)
class Cell:
    """A variable of the user's: each value that it was given, with the guard of that time."""

    history: list[tuple[Term, Value]] = field(default_factory=list)
    changes: int = 0
    is_frozen: bool = False  # A search or a cache rests on it.
    is_collecting: bool = False  # A loop over all values appends to it, and so may not read it.


@dataclass(eq=False)
class Frame:
    outline: Outline
    parent: Frame | None
    globals: dict[str, Any]
    start: Term = TRUE  # The guard under which it was entered.
    loops_at_start: int = 0
    # Each return, break and continue so far: that word, its guard and its value.
    exits: list[tuple[str, Term, Value]] = field(default_factory=list)
    yielded: list[Item] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.cells = {name: Cell() for name in self.outline.names}


@dataclass(eq=False)
class Closure:
    node: Function
    frame: Frame
    defaults: list[Value]
    is_cached: bool = False


@dataclass(eq=False)
class OneShotIterator:
    """An iterator. It is worked out when it is made, which is right only if what it read stays so until it is used."""

    items: list[Item]
    place: object
    reads: dict[Cell, int]
    is_used: bool = False


class Flow:
    def __init__(self) -> None:
        self.context = TRUE  # What held where the search in hand was called.
        self.guard = TRUE
        self.loops: tuple[Term, ...] = ()
        self.search: object = None
        self.demands: list[Term] = []  # Unless all these hold, the code may raise, or its model may be wrong.
        self.readers: list[set[Cell]] = []

    def require(self, condition: Term) -> None:
        demand = implies(self.guard, condition)
        if demand is not TRUE:
            self.demands.append(demand)

    def can_be(self, test: Term) -> bool:
        return self.context & self.guard & test is not FALSE

    @contextmanager
    def under(self, test: Term, variables: tuple[Term, ...] = ()) -> Iterator[None]:
        before = self.guard, self.loops
        self.guard, self.loops = self.guard & test, self.loops + variables
        try:
            yield
        finally:
            self.guard, self.loops = before

    def either(self, test: Term, yes: Callable[[], Value], no: Callable[[], Value]) -> Value:
        if not self.can_be(test) or not self.can_be(~test):
            return yes() if self.can_be(test) else no()
        with self.under(test):
            first = yes()
        with self.under(~test):
            return merged(test, first, no())

    def each_way(self, work: Callable[..., Value], *values: Value) -> Value:
        """`work` gets no Either."""
        for at, value in enumerate(values):
            if isinstance(value, Either):
                return self.either(value.test, lambda: self.each_way(work, *values[:at], value.yes, *values[at + 1:]),
                                   lambda: self.each_way(work, *values[:at], value.no, *values[at + 1:]))
        return work(*values)

    # Variables.

    def forget(self, cell: Cell) -> None:
        if cell.is_frozen:
            raise Undecided("a variable changes after a search or a cache has read it")
        cell.history, cell.changes = [], cell.changes + 1

    def write(self, cell: Cell, value: Value) -> None:
        history = cell.history
        self.forget(cell)
        cell.history = [*history, (self.context & self.guard, value)]

    def read(self, cell: Cell, name: str) -> Value:
        self.note_reads({cell})
        here = self.context & self.guard
        possible = []
        for guard, value in reversed(cell.history):
            if self.can_be(guard):
                possible.append((beyond(guard, here), value))
                if possible[-1][0] is TRUE:
                    break
        if not possible:
            raise Undecided(f"{name} is carried from one turn of a loop to the next, which is not modelled")
        self.require(any_of(guard for guard, _ in possible))
        value = possible.pop()[1]
        for guard, newer in reversed(possible):
            value = merged(guard, newer, value)
        return value

    def note_reads(self, cells: Any) -> None:
        for reader in self.readers:
            reader.update(cells)

    @contextmanager
    def reading(self) -> Iterator[set[Cell]]:
        self.readers.append(set())
        try:
            yield self.readers[-1]
        finally:
            self.readers.pop()

    # Iteration.

    def iterator(self, make: Callable[[], list[Item]]) -> OneShotIterator:
        with self.reading() as cells:
            items = make()
        return OneShotIterator(items, (self.search, self.loops), {cell: cell.changes for cell in cells})

    @contextmanager
    def going_through(self, value: Value) -> Iterator[list[Item]]:
        iterators: list[OneShotIterator] = []
        yield [item for item in self.items_in(value, iterators) if self.can_be(item.guard)]
        if any(cell.changes != changes for once in iterators for cell, changes in once.reads.items()):
            raise Undecided("a variable changes while a generator that reads it is in use")

    def items(self, value: Value) -> list[Item]:
        with self.going_through(value) as items:
            return items

    def items_in(self, value: Value, iterators: list[OneShotIterator]) -> list[Item]:
        if isinstance(value, Either):
            return [item for test, way in ((value.test, value.yes), (~value.test, value.no)) if self.can_be(test)
                    for item in guarded(self.items_in(way, iterators), test)]
        if isinstance(value, OneShotIterator):
            if value.is_used or value.place != (self.search, self.loops):
                raise Undecided("an iterator may be used twice")
            value.is_used = True
            iterators.append(value)
            self.note_reads(value.reads)
            return value.items
        if isinstance(value, Span):
            return items_of_a_range(value)
        if type(value) in (tuple, list, str) or isinstance(value, Stream):
            return list(map(renamed, plain_items(value)))
        if type(value) in (set, frozenset):
            return [Item((variable(0, 0),), TRUE, each) for each in value]
        row = value.row if isinstance(value, Length) and value.as_range else value
        if isinstance(row, Row) and row.is_whole and row.kind and row.cell is not None:
            heap = any_heap_of(row.cell)
            return [Item((heap,), TRUE, heap if row is value else Index(row.order, heap))]
        raise Undecided(f"a loop over {describe(value)} is not modelled")


def is_in_range(term: Term, span: Span) -> Term:
    ends = (span.start, span.stop - 1) if span.step > 0 else (span.stop + 1, span.start)
    return within(term, *ends) & equal(remainder(term - span.start, abs(span.step)), 0)


def items_of_a_range(span: Span) -> list[Item]:
    length = span.stop - span.start if span.step > 0 else span.start - span.stop
    if length.high <= abs(span.step) * (MOST_TURNS if length.op == "constant" else MOST_DOUBTFUL_TURNS):
        return [Item((), length > passed, value_from(span.start + (passed if span.step > 0 else -passed)))
                for passed in range(0, length.high, abs(span.step))]
    low, high = (span.start.low, span.stop.high - 1) if span.step > 0 else (span.stop.low + 1, span.start.high)
    each = variable(low, high)
    return [Item((each,), is_in_range(each, span), each)]
