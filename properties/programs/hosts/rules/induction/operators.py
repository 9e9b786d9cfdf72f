"""Python's operators, on the interpreter's values. None of them gets an Either."""

from __future__ import annotations

import operator
from dataclasses import replace
from typing import Any, Callable

from stonecheck.work import Outcome

from .flow import Flow, is_in_range
from .terms import (BITWISE, FALSE, TRUE, Term, Undecided, all_of, any_of, bitwise, constant, equal, exists, product,
                    quotient, remainder, within)
from .values import (Either, Index, Item, OtherHeaps, Row, Span, Stream, Value, Verdict, describe, is_a_number,
                     is_known, merged, plain_items, refuse_heaps, sequence_of, sort_of, term_of, test_of, value_from)

NATIVE: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "//": operator.floordiv,
    "%": operator.mod, "**": operator.pow, "<<": operator.lshift, ">>": operator.rshift, "^": operator.xor,
    "&": operator.and_, "|": operator.or_, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
HIGHEST_POWER = 3


def natively(function: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
    try:
        return function(*arguments, **named)
    except Exception as error:
        raise Undecided(f"the rules may raise {type(error).__name__}") from None


def truth(flow: Flow, value: Value) -> Term:
    if isinstance(value, Either):
        return test_of(flow.each_way(lambda way: truth(flow, way), value))
    if is_known(value) or type(value) in (tuple, list):
        return test_of(bool(value))
    if isinstance(value, Verdict):
        return value.term > 0
    if isinstance(value, Term):
        return value if value.is_condition else ~equal(value, 0)
    if isinstance(value, (Stream, Span)):
        return for_any(flow, value, lambda _: TRUE)
    raise Undecided(f"the truth of {describe(value)} is not modelled")


def for_any(flow: Flow, values: Value, test: Callable[[Value], Term]) -> Term:
    found = []
    for item in map(refuse_heaps, flow.items(values)):
        with flow.under(item.guard, item.variables):
            found.append(exists(item.variables, item.guard & test(item.value)))
    return any_of(found)


def joined(kind: type | None, parts: list[Value]) -> Value:
    """Tuples, lists and rows, one after another."""
    rows = [part for part in parts if isinstance(part, Row)]
    pieces = [piece for part in parts for piece in (part.pieces if isinstance(part, Row) else plain_items(part))]
    if kind and not rows:
        return sequence_of(kind, [piece for piece in pieces if isinstance(piece, Item)])
    cells = {row.cell for row in rows if row.cell is not None}
    if len(cells) > 1 or kind is set or any(isinstance(piece, Item) and piece.variables for piece in pieces):
        raise Undecided("a row of any length is modelled only as a sum of heaps")
    return Row(kind, next(iter(cells), None), tuple(pieces), object())


def kind_of(value: Value) -> type | None:
    return value.kind if isinstance(value, Row) else sort_of(value)


def exactly(value: Value) -> Value:
    """Python compares an integer with a float such as 1e9 exactly."""
    return int(value) if type(value) is float and value.is_integer() else value


def binary(flow: Flow, op: str, a: Value, b: Value) -> Value:
    if is_known(a) and is_known(b):
        result = natively(NATIVE[op], a, b)
        if is_known(result):
            return result
    if op == "+" and kind_of(a) is kind_of(b) and kind_of(a) in (tuple, list):
        return joined(kind_of(a), [a, b])
    if op == "+" and isinstance(a, Index) and type(b) is int:
        return replace(a, offset=a.offset + b)
    if op in BITWISE and sort_of(a) is sort_of(b) is bool:
        p, q = test_of(a), test_of(b)
        return value_from(p & q if op == "&" else p | q if op == "|" else ~equal(p, q))
    x, y = (term_of(exactly(each) if op in ("<", "<=", ">", ">=") else each) for each in (a, b))
    if op in ("<<", ">>") and y.op == "constant" and 0 <= y.data < 256:
        op, y = "*" if op == "<<" else "//", constant(2**y.data)
    if op in ("+", "-", "<", "<=", ">", ">="):
        return value_from(NATIVE[op](x, y))
    if op in ("//", "%"):
        flow.require(y > 0)
        return value_from(quotient(x, y) if op == "//" else remainder(x, y))
    if op == "**" and y.op == "constant" and 1 <= y.data <= HIGHEST_POWER:
        return x if y.data == 1 else binary(flow, "*", x, binary(flow, "**", x, y.data - 1))
    if op != "*" and op not in BITWISE:
        raise Undecided(f"{op} is not modelled on unknown numbers")
    return value_from(product(x, y) if op == "*" else bitwise(op, [x, y]))


def negated(value: Value) -> Value:
    if is_known(value):
        return natively(operator.neg, value)
    return Verdict(-value.term) if isinstance(value, Verdict) else value_from(-term_of(value))


def is_equal(flow: Flow, a: Value, b: Value) -> Term:
    if isinstance(a, Either) or isinstance(b, Either):
        return test_of(flow.each_way(lambda x, y: is_equal(flow, x, y), a, b))
    sorts = {sort_of(a), sort_of(b)}
    if is_known(a) and is_known(b):
        return test_of(a == b)
    # An outcome equals a boolean by its truth, but a boolean equals an outcome by its number.
    if sorts in ({bool}, {bool, Outcome}) and (sort_of(a) is Outcome or len(sorts) == 1):
        return equal(truth(flow, a), truth(flow, b))
    if is_a_number(a) and is_a_number(b):
        return equal(term_of(a), term_of(b))
    if type(a) is type(b) and type(a) in (tuple, list):
        return all_of(is_equal(flow, *pair) for pair in zip(a, b)) if len(a) == len(b) else FALSE
    if len(sorts) == 2 and sorts <= {int, bool, Outcome, str, tuple, list, type(None)}:
        return FALSE
    raise Undecided(f"comparing {describe(a)} with {describe(b)} is not modelled")


def is_a_match(flow: Flow, a: Value, b: Value) -> Term:
    """As a container compares its items, which it may do either way round."""
    holds = is_equal(flow, a, b)
    if holds is not (other_way := is_equal(flow, b, a)):
        flow.require(equal(holds, other_way))
    return holds


def is_in(flow: Flow, item: Value, container: Value) -> Term:
    if isinstance(container, Span):
        return is_in_range(term_of(item), container)
    if isinstance(container, str):
        return test_of(natively(operator.contains, container, item))
    return for_any(flow, container, lambda each: is_a_match(flow, each, item))


def heap_at(row: Row, index: Value, offset: int) -> Term:
    if not (row.is_whole and isinstance(index, Index) and index.order is row.order and index.offset == offset):
        raise Undecided("a row of any length is modelled only as a sum of heaps")
    return index.heap


def subscript(flow: Flow, value: Value, index: Value) -> Value:
    if isinstance(value, Row):
        return heap_at(value, index, 0)
    if type(value) not in (tuple, list, str) or not value:
        raise Undecided(f"an index into {describe(value)} is not modelled")
    if is_known(index):
        return natively(operator.getitem, value, index)
    place = term_of(index)
    flow.require(within(place, -len(value), len(value) - 1))
    result = value[-1]
    for at in range(max(place.low, -len(value)), min(place.high + 1, len(value) - 1)):
        result = merged(equal(place, at), value[at], result)
    return result


def sliced(value: Value, start: Value, stop: Value, step: Value) -> Value:
    if isinstance(value, Row) and step is None and (start is None or stop is None):
        if start is None and stop is None:
            return value
        rest = (OtherHeaps("before", heap_at(value, stop, 0)) if start is None
                else OtherHeaps("after", heap_at(value, start, 1)))
        return replace(value, pieces=(rest,))
    if type(value) not in (tuple, list, str) or not is_known((start, stop, step)):
        raise Undecided(f"this slice of {describe(value)} is not modelled")
    return natively(operator.getitem, value, slice(start, stop, step))


def with_item(flow: Flow, values: Value, index: Value, item: Value) -> Value:
    """A list, after `values[index] = item`."""
    if kind_of(values) is not list or isinstance(values, Stream):
        raise Undecided(f"an assignment into {describe(values)} is not modelled")
    if isinstance(values, Row):
        heap = heap_at(values, index, 0)
        return replace(values, pieces=(OtherHeaps("before", heap), Item((), TRUE, item), OtherHeaps("after", heap)))
    place = term_of(index)
    flow.require(within(place, -len(values), len(values) - 1))
    return [merged(equal(place, at) | equal(place, at - len(values)), item, old) for at, old in enumerate(values)]
