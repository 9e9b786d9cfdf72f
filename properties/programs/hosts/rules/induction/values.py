"""What the interpreter computes with. A known value is Python's own, and a tuple or a list may hold any of these.

No value ever changes. A list that the user's code changes is replaced, in the one variable that holds it.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Callable, NamedTuple

from stonecheck.work import Outcome

from .rewriting import substituted
from .terms import FALSE, TRUE, Term, Undecided, all_of, choice, conjuncts, constant, variable

Value = Any


@dataclass(frozen=True, eq=False)
class Verdict:
    """WIN, DRAW or LOSS."""

    term: Term


@dataclass(frozen=True, eq=False)
class Either:
    """One of two values that have nothing in common."""

    test: Term
    yes: Value
    no: Value


@dataclass(frozen=True, eq=False)
class Repeat:
    """What `again` gives."""

    gain: Value
    state: Value


@dataclass(frozen=True, eq=False)
class Span:
    """What `range` gives."""

    start: Term
    stop: Term
    step: int


class Item(NamedTuple):
    """A value, for all values of the variables for which the guard holds.

    Where there are variables, neither the order of items nor how often each occurs is known.
    """

    variables: tuple[Term, ...]
    guard: Term
    value: Value


@dataclass(frozen=True, eq=False)
class Stream:
    """A tuple, a list or a set whose length is not known."""

    kind: type
    items: tuple[Item, ...]


@dataclass(frozen=True, eq=False)
class Row:
    """A tuple or a list of any length, known only as some heaps. With the kind `None`, it is what `split` gives.

    `cell` stands for any cell of the row that it was made from, and `order` tells that row from a sorted copy.
    """

    kind: type | None
    cell: Term | None
    pieces: tuple[Item | OtherHeaps, ...]
    order: object = None

    @property
    def is_whole(self) -> bool:
        return len(self.pieces) == 1 and self.pieces[0] is ALL


@dataclass(frozen=True, eq=False)
class OtherHeaps:
    """The cells of a row that lie to one side of the heap that this variable stands for."""

    side: str
    heap: Term | None


ALL = OtherHeaps("all", None)


@dataclass(frozen=True, eq=False)
class Index:
    """The place of a heap in a row, plus an offset. Nothing else can be known of it."""

    order: object
    heap: Term
    offset: int = 0


@dataclass(frozen=True, eq=False)
class Length:
    """That of a whole row; or with `as_range`, its indices."""

    row: Row
    as_range: bool = False


def any_heap_of(cell: Term) -> Term:
    """A variable for the heap that a loop over a row has come to. Its `data` says which row."""
    heap = variable(cell.low, cell.high)
    heap.data = cell
    return heap


def refuse_heaps(item: Item) -> Item:
    """Such a variable takes only the values that the row has, so nothing may be said of all its values."""
    if any(each.data is not None for each in item.variables):
        raise Undecided("a row of any length is modelled only as a sum of heaps")
    return item


def sort_of(value: Value) -> type:
    if isinstance(value, Term):
        return bool if value.is_condition else int
    return Outcome if isinstance(value, Verdict) else value.kind if isinstance(value, Stream) else type(value)


def is_a_number(value: Value) -> bool:
    return sort_of(value) in (int, bool, Outcome)


def is_known(value: Value) -> bool:
    if type(value) in (tuple, list, set, frozenset):
        return all(map(is_known, value))
    return type(value) in (int, bool, str, float, Outcome, range, type(None))


def describe(value: Value) -> str:
    names: dict[type, str] = {Row: "a row of any length", Length: "a row of any length", Index: "a place in a row",
                              Span: "a range", Either: "a value of two types", Repeat: "again", Outcome: "an outcome"}
    return names.get(sort_of(value), f"a {sort_of(value).__name__}") + (
        " of unknown length" if isinstance(value, Stream) else "")


def term_of(value: Value) -> Term:
    """As an integer."""
    if isinstance(value, Either):
        return choice(value.test, term_of(value.yes), term_of(value.no))
    if not is_a_number(value):
        raise Undecided(f"{describe(value)} is not modelled where a number is due")
    if isinstance(value, Term):
        return choice(value, constant(1), constant(0)) if value.is_condition else value
    return value.term if isinstance(value, Verdict) else constant(int(value))


def test_of(value: Value) -> Term:
    """Of a boolean."""
    return value if isinstance(value, Term) else TRUE if value else FALSE


def value_from(term: Term) -> Value:
    return term.data if term.op in ("constant", "truth") else term


def beyond(guard: Term, known: Term) -> Term:
    """What the guard adds to that which is known."""
    return all_of(part for part in conjuncts(guard) if part not in conjuncts(known))


def guarded(items: Any, test: Term) -> list[Item]:
    return [item._replace(guard=guard) for item in items if (guard := test & item.guard) is not FALSE]


def plain_items(value: Value) -> list[Item]:
    """Of a tuple, a list or a stream."""
    return list(value.items) if isinstance(value, Stream) else [Item((), TRUE, each) for each in value]


def sequence_of(kind: type, items: list[Item]) -> Value:
    if kind is set:
        if all(not item.variables and item.guard is TRUE and is_known(item.value) for item in items):
            return frozenset(item.value for item in items)
        # Equal items would count once, so they get a variable, which keeps them from being counted at all.
        return Stream(set, tuple(item._replace(variables=(*item.variables, variable(0, 0))) for item in items))
    if all(not item.variables and item.guard is TRUE for item in items):
        return kind(item.value for item in items)
    return Stream(kind, tuple(items))


def merged(test: Term, yes: Value, no: Value) -> Value:
    if test.op == "truth" or yes is no:
        return no if test is FALSE else yes
    sort = sort_of(yes)
    if sort is not sort_of(no):
        return Either(test, yes, no)
    if sort is bool:
        return value_from(choice(test, test_of(yes), test_of(no)))
    if sort in (int, Outcome):
        term = choice(test, term_of(yes), term_of(no))
        return value_from(term) if sort is int else Verdict(term)
    if sort not in (tuple, list):
        return Either(test, yes, no)
    if not isinstance(yes, Stream) and not isinstance(no, Stream) and len(yes) == len(no):
        return sort(merged(test, *pair) for pair in zip(yes, no))
    a, b = plain_items(yes), plain_items(no)
    same = next((at for at, (x, y) in enumerate(zip(a, b)) if x.guard is not y.guard or x.value is not y.value
                 or x.variables != y.variables), min(len(a), len(b)))
    return sequence_of(sort, a[:same] + guarded(a[same:], test) + guarded(b[same:], ~test))


def mapped(value: Value, change: Callable[[Term], Term]) -> Value:
    """With each of its terms changed. It refuses functions and iterators, whose meaning may depend on later code."""
    def inner(part: Value) -> Value:
        return mapped(part, change)

    if isinstance(value, Term):
        return value_from(change(value))
    if is_known(value) or value is ALL:
        return value
    if isinstance(value, Item):
        return Item(value.variables, change(value.guard), inner(value.value))
    if type(value) in (tuple, list):
        return type(value)(map(inner, value))
    if isinstance(value, Verdict):
        return Verdict(change(value.term))
    if isinstance(value, Either):
        return Either(change(value.test), inner(value.yes), inner(value.no))
    if isinstance(value, Repeat):
        return Repeat(inner(value.gain), inner(value.state))
    if isinstance(value, Span):
        return Span(change(value.start), change(value.stop), value.step)
    if isinstance(value, Stream):
        return Stream(value.kind, inner(value.items))
    if isinstance(value, Row):
        return replace(value, pieces=inner(value.pieces))
    if isinstance(value, (OtherHeaps, Index)) and value.heap is not None:
        return replace(value, heap=change(value.heap))
    raise Undecided("a function or an iterator is not modelled as an item")


def as_data(value: Value) -> Value:
    mapped(value, lambda term: term)
    return value


def renamed(item: Item) -> Item:
    """With variables of its own, so that two loops over one list are independent."""
    new = {old: variable(old.low, old.high) if old.data is None else any_heap_of(old.data) for old in item.variables}
    changed: Item = mapped(item, lambda term: substituted(term, new)) if new else item
    return changed._replace(variables=tuple(new.values()))
