"""The functions of Python and its library that are modelled. Each gets the flow, and then the call's arguments."""

from __future__ import annotations

import itertools
import math
from dataclasses import replace
from functools import partial, reduce
from typing import Any, Callable

import stonecheck

from .flow import Flow, OneShotIterator
from .operators import binary, for_any, is_a_match, joined, natively, truth
from .rewriting import parts_of, substituted
from .terms import TRUE, Term, Undecided, best, bitwise, choice, constant, each, greater, lesser, some, total, xor_over
from .values import (Index, Item, Length, Repeat, Row, Span, Value, describe, is_known, refuse_heaps, renamed,
                     sequence_of, sort_of, term_of, value_from)

# These are run as they are, if all their arguments are known.
PURE = (abs, divmod, pow, len, min, max, sum, sorted, int, bool, str, round, math.gcd, math.lcm, math.isqrt, math.comb)
MOST_COMBINATIONS = 1000


def integer(value: Value) -> Term:
    """Where the result is one of the arguments, and so must keep its type."""
    if sort_of(value) is not int:
        raise Undecided(f"{describe(value)} is not modelled where an integer is due")
    return term_of(value)


def in_turn(flow: Flow, values: Value) -> list[Item]:
    items = flow.items(values)
    if any(refuse_heaps(item).variables for item in items):
        raise Undecided("the order or the count of a loop over all values is not modelled")
    return items


def certain(flow: Flow, values: Value) -> list[Value]:
    items = in_turn(flow, values)
    if any(item.guard is not TRUE for item in items):
        raise Undecided("a list whose length varies is not modelled here")
    return [item.value for item in items]


def iterator_of(flow: Flow, values: Callable[[], Any]) -> OneShotIterator:
    return flow.iterator(lambda: [Item((), TRUE, value) for value in values()])


def range_of(_: Flow, *ends: Value) -> Value:
    if len(ends) == 1 and isinstance(ends[0], Length) and not ends[0].as_range:
        return Length(ends[0].row, True)
    start, stop, step = (0, ends[0], 1) if len(ends) == 1 else (*ends, 1) if len(ends) == 2 else ends
    if type(step) is not int or step == 0:
        raise Undecided("a range whose step is not known is not modelled")
    return Span(term_of(start), term_of(stop), step)


def sum_of(flow: Flow, values: Value, start: Value = 0) -> Value:
    return value_from(total([(1, integer(start)), *((1, choice(item.guard, term_of(item.value), constant(0)))
                                                    for item in in_turn(flow, values))]))


def length_of(flow: Flow, values: Value) -> Value:
    if isinstance(values, Row) and values.is_whole:
        return Length(values)
    if isinstance(values, OneShotIterator):
        raise Undecided("the rules may raise TypeError")
    return value_from(total((1, term_of(item.guard)) for item in in_turn(flow, values)))


def count_in(flow: Flow, values: Value, wanted: Value) -> Value:
    if sort_of(values) not in (tuple, list):
        raise Undecided(f"count is not modelled on {describe(values)}")
    return value_from(total((1, term_of(item.guard & is_a_match(flow, item.value, wanted)))
                            for item in in_turn(flow, values)))


def xor_of(flow: Flow, values: Value) -> Value:
    def part(item: Item) -> Term:
        term = choice(item.guard, term_of(item.value), constant(0))
        if not item.variables:
            return term
        heap, *others = item.variables
        if others or heap.data is None or any(inner.op == "xor over" for inner in parts_of(term)):
            raise Undecided("the XOR of a loop over all values is not modelled")
        return xor_over(heap.data, substituted(term, {heap: heap.data}))

    return value_from(bitwise("^", map(part, flow.items(values))))


def extreme(sign: int, flow: Flow, *values: Value, **named: Value) -> Value:
    if named.keys() - {"default"}:
        raise Undecided("min and max are not modelled with a key")
    items = flow.items(values[0] if len(values) == 1 else values)
    options = [each(refuse_heaps(item).variables, item.guard, total([(sign, integer(item.value))])) for item in items]
    if items and all(not item.variables and item.guard is TRUE for item in items):
        return value_from(total([(sign, reduce(greater, (option.parts[1] for option in options)))]))
    if "default" not in named:
        flow.require(some(options))
    return value_from(total([(sign, best(total([(sign, integer(named.get("default", 0)))]), options))]))


def copy_as(kind: type, flow: Flow, values: Value = ()) -> Value:
    if isinstance(values, Row) and values.kind and kind is not set:
        return replace(values, kind=kind)
    return sequence_of(kind, flow.items(values))


def sorted_of(flow: Flow, values: Value, *, reverse: Value = False) -> Value:
    if isinstance(values, Row) and values.kind:
        return replace(values, kind=list, order=object())
    if type(reverse) is not bool:
        raise Undecided("this order of sorting is not modelled")
    terms = [integer(value) for value in certain(flow, values)]
    for end in range(1, len(terms)):
        for at in range(end, 0, -1):
            terms[at - 1:at + 1] = lesser(*terms[at - 1:at + 1]), greater(*terms[at - 1:at + 1])
    return [value_from(term) for term in (terms[::-1] if reverse else terms)]


def enumerated(flow: Flow, values: Value, start: Value = 0) -> OneShotIterator:
    if isinstance(values, Row) and type(start) is int:
        return flow.iterator(lambda: [item._replace(value=(Index(values.order, item.value, start), item.value))
                                      for item in flow.items(values)])
    return iterator_of(flow, lambda: natively(enumerate, certain(flow, values), start))


def product_of(flow: Flow, *factors: Value, repeat: Value = 1) -> OneShotIterator:
    def items() -> list[Item]:
        made = [Item((), TRUE, ())]
        for factor in natively(list.__mul__, [flow.items(factor) for factor in factors], repeat):
            made = [Item(a.variables + b.variables, a.guard & b.guard, (*a.value, b.value))
                    for a in made for b in map(renamed, factor)]
            if len(made) > MOST_COMBINATIONS:
                raise Undecided("the rules are too large to model")
        return made

    return flow.iterator(items)


def arranged(function: Callable[..., Any]) -> Callable[..., OneShotIterator]:
    return lambda flow, values, *count: iterator_of(flow, lambda: natively(function, certain(flow, values), *count))


def split_of(_: Flow, *games: Value) -> Value:
    return joined(None, [game if isinstance(game, Row) and not game.kind else (game,) for game in games])


MODELS: dict[Any, Callable[..., Value]] = {
    range: range_of, len: length_of, sum: sum_of, sorted: sorted_of, enumerate: enumerated,
    min: partial(extreme, -1), max: partial(extreme, 1),
    tuple: partial(copy_as, tuple), list: partial(copy_as, list), set: partial(copy_as, set),
    abs: lambda _, value: value_from(greater(term_of(value), -term_of(value))),
    int: lambda _, value: value_from(term_of(value)),
    bool: lambda flow, value: value_from(truth(flow, value)),
    any: lambda flow, values: value_from(for_any(flow, values, lambda value: truth(flow, value))),
    all: lambda flow, values: value_from(~for_any(flow, values, lambda value: ~truth(flow, value))),
    divmod: lambda flow, a, b: (binary(flow, "//", a, b), binary(flow, "%", a, b)),
    zip: lambda flow, *lists: iterator_of(flow, lambda: zip(*(certain(flow, values) for values in lists))),
    reversed: arranged(reversed), itertools.product: product_of,
    itertools.combinations: arranged(itertools.combinations), itertools.permutations: arranged(itertools.permutations),
    itertools.chain: lambda flow, *lists: flow.iterator(lambda: [item for one in lists for item in flow.items(one)]),
    stonecheck.xor: xor_of, stonecheck.split: split_of,
    stonecheck.again: lambda _, *parts: Repeat(*parts) if len(parts) == 2 else Repeat(0, *parts)}


def called(flow: Flow, function: Any, arguments: list[Value], named: dict[str, Value]) -> Value:
    if function in PURE and is_known([*arguments, *named.values()]):
        return natively(function, *arguments, **named)
    if function not in MODELS:
        raise Undecided(f"{getattr(function, '__name__', describe(function))} is not modelled on unknown values")
    try:
        return MODELS[function](flow, *arguments, **named)
    except (TypeError, ValueError):
        raise Undecided(f"{function.__name__} is not modelled with these arguments") from None
