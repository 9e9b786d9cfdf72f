"""Integers and conditions that stand for all values. Equal terms are one object.

Every term has a value for all values of its variables, and knows an interval that holds it. Comparisons that the
intervals decide become constants, so a variable may only be replaced by a term that is within its own interval.
"""

from __future__ import annotations

import itertools
from math import inf
from typing import Any, Callable, Iterable, Sequence

Bound = Any  # An integer, or an infinity.
BINDERS = "exists", "each", "xor over"  # Their `data` is the variables that they bind.


class Undecided(Exception):
    """There is no proof, for the reason given."""


class Term:
    """`data` is what else its operation needs: a constant's value, a sum's coefficients, or the bound variables."""

    __slots__ = "op", "parts", "data", "low", "high", "is_condition", "free", "has_calls", "serial"
    serials = itertools.count()
    known: dict[Any, Term] = {}

    def __init__(self, op: str, parts: tuple[Term, ...], data: Any, low: Bound, high: Bound, is_condition: bool):
        self.op, self.parts, self.data, self.low, self.high = op, parts, data, low, high
        self.is_condition = is_condition
        self.serial = next(Term.serials)
        self.has_calls: bool = op == "call" or any(part.has_calls for part in parts)
        free = frozenset([self] if op == "variable" else ()).union(*(part.free for part in parts))
        self.free: frozenset[Term] = free - set(data) if op in BINDERS else free

    def __bool__(self) -> bool:
        raise TypeError("a term is neither true nor false")

    def __add__(self, other: Term | int) -> Term:
        return total([(1, self), (1, as_term(other))])

    def __sub__(self, other: Term | int) -> Term:
        return total([(1, self), (-1, as_term(other))])

    def __neg__(self) -> Term:
        return total([(-1, self)])

    def __le__(self, other: Term | int) -> Term:
        return compared("at most 0", self - other)

    def __lt__(self, other: Term | int) -> Term:
        return self + 1 <= other

    def __ge__(self, other: Term | int) -> Term:
        return as_term(other) <= self

    def __gt__(self, other: Term | int) -> Term:
        return as_term(other) < self

    def __invert__(self) -> Term:
        if self.op == "truth":
            return FALSE if self is TRUE else TRUE
        if self.op == "at most 0":
            return self.parts[0] > 0
        return self.parts[0] if self.op == "not" else condition("not", self)

    def __and__(self, other: Term) -> Term:
        return all_of([self, other])

    def __or__(self, other: Term) -> Term:
        return any_of([self, other])


def made(op: str, parts: Sequence[Term], data: Any, low: Bound, high: Bound, is_condition: bool = False) -> Term:
    key = op, tuple(parts), data, low, high
    if key not in Term.known:
        Term.known[key] = Term(op, tuple(parts), data, low, high, is_condition)
    return Term.known[key]


def number(op: str, parts: Sequence[Term], low: Bound, high: Bound, data: Any = None) -> Term:
    return constant(low) if low == high else made(op, parts, data, low, high)


def condition(op: str, *parts: Term, data: Any = None) -> Term:
    return made(op, parts, data, 0, 1, True)


TRUE, FALSE = condition("truth", data=True), condition("truth", data=False)


def constant(value: int) -> Term:
    return made("constant", (), int(value), int(value), int(value))


def as_term(value: Term | int) -> Term:
    return value if isinstance(value, Term) else constant(value)


def variable(low: Bound, high: Bound) -> Term:
    if not -inf < low <= high < inf:
        raise Undecided("a number has no bounds")
    return Term("variable", (), None, low, high, False)


def in_order(terms: Iterable[Term]) -> list[Term]:
    return sorted(terms, key=lambda term: term.serial)


def addends(term: Term) -> tuple[int, list[tuple[int, Term]]]:
    """A constant, and multiples of terms that are no sums."""
    if term.op == "constant":
        return term.data, []
    return (term.data[0], list(zip(term.data[1], term.parts))) if term.op == "sum" else (0, [(1, term)])


def total(multiples: Iterable[tuple[int, Term]], offset: int = 0) -> Term:
    weights: dict[Term, int] = {}
    for weight, term in multiples:
        own_offset, own = addends(term)
        offset += weight * own_offset
        for inner, part in own:
            weights[part] = weights.get(part, 0) + weight * inner
    parts = in_order(part for part in weights if weights[part])
    if len(parts) == 1 and weights[parts[0]] == 1 and offset == 0:
        return parts[0]
    ends = [sorted([weights[part] * part.low, weights[part] * part.high]) for part in parts]
    return number("sum", parts, offset + sum(end[0] for end in ends), offset + sum(end[1] for end in ends),
                  (offset, tuple(weights[part] for part in parts)))


def product(a: Term, b: Term) -> Term:
    """Multiplied out, so that (k + 1) * (k + 1) is seen to exceed k * k."""
    def of_parts(x: Term, y: Term) -> Term:
        ends = [p * q if p and q else 0 for p in (x.low, x.high) for q in (y.low, y.high)]
        return number("product", in_order([x, y]), min(ends), max(ends))

    (a_offset, a_parts), (b_offset, b_parts) = addends(a), addends(b)
    return total([(a_offset, b), *((b_offset * weight, x) for weight, x in a_parts),
                  *((p * q, of_parts(x, y)) for p, x in a_parts for q, y in b_parts)])


def quotient(a: Term, divisor: Term) -> Term:
    """Rounded down. A divisor below 1 counts as 1, so the caller must rule that out."""
    divisor = greater(divisor, constant(1))
    if divisor.high == 1:
        return a
    ends = [end if abs(end) == inf else end // min(by, 2**256) for end in (a.low, a.high)
            for by in (divisor.low, divisor.high)]
    return number("quotient", [a, divisor], min(ends), max(ends))


def remainder(a: Term, divisor: Term | int) -> Term:
    """Likewise."""
    divisor = greater(as_term(divisor), constant(1))
    if divisor.op == "constant":
        offset, parts = addends(a)
        a = total([(weight, part) for weight, part in parts if weight % divisor.data], offset % divisor.data)
    if 0 <= a.low and a.high < divisor.low:
        return a
    return number("remainder", [a, divisor], 0, divisor.high - 1)


def greater(a: Term, b: Term) -> Term:
    difference = a - b
    if difference.low >= 0 or difference.high <= 0:
        return a if difference.low >= 0 else b
    return number("greater", in_order([a, b]), max(a.low, b.low), max(a.high, b.high))


def lesser(a: Term, b: Term) -> Term:
    return -greater(-a, -b)


BITWISE: dict[str, Callable[[int, int], int]] = {"^": int.__xor__, "&": int.__and__, "|": int.__or__}


def bitwise(op: str, operands: Iterable[Term]) -> Term:
    flat = [part for term in operands for part in (term.parts if term.op == op else [term])]
    fixed = neutral = -1 if op == "&" else 0
    for part in flat:
        fixed = BITWISE[op](fixed, part.data) if part.op == "constant" else fixed
    parts = in_order({part for part in flat if part.op != "constant" and (op != "^" or flat.count(part) % 2)})
    parts += [constant(fixed)] if fixed != neutral or not parts else []
    if len(parts) == 1:
        return parts[0]
    if op == "&" and len(parts) == 2 and fixed >= 0 and fixed & (fixed + 1) == 0:
        return remainder(parts[0], fixed + 1)
    widest = max(max(-part.low, part.high) for part in parts)
    top = inf if widest == inf else 2 ** widest.bit_length() - 1
    return number(op, parts, 0 if all(part.low >= 0 for part in parts) else -top - 1, top)


def choice(test: Term, a: Term, b: Term) -> Term:
    if test.op == "truth" or a is b:
        return b if test is FALSE else a
    if not a.is_condition:
        return number("choice", [test, a, b], min(a.low, b.low), max(a.high, b.high))
    if a.op == "truth":
        return test | b if a is TRUE else ~test & b
    if b.op == "truth":
        return ~test | a if b is TRUE else test & a
    return made("choice", [test, a, b], None, 0, 1, True)


def compared(op: str, term: Term) -> Term:
    if term.low > 0 or (op == "is 0" and term.high < 0):
        return FALSE
    if term.high <= 0 and (op != "is 0" or term.low == 0):
        return TRUE
    offset, parts = addends(term)
    weight, first = parts[0]
    # An outcome is a choice among constants, and comparing it should give back the conditions.
    if len(parts) == 1 and first.op == "choice" and any(part.op == "constant" for part in first.parts):
        return choice(first.parts[0], *(compared(op, total([(weight, part)], offset)) for part in first.parts[1:]))
    return condition(op, -term if op == "is 0" and weight < 0 else term)


def equal(a: Term, b: Term | int) -> Term:
    return choice(a, as_term(b), ~as_term(b)) if a.is_condition else compared("is 0", a - b)


def within(term: Term, low: Term | int, high: Term | int) -> Term:
    return (term >= low) & (term <= high)


def conjuncts(term: Term) -> tuple[Term, ...]:
    return term.parts if term.op == "all" else () if term is TRUE else (term,)


def all_of(conditions: Iterable[Term]) -> Term:
    """They stay in their order, since an earlier one may guard a call in a later one."""
    parts = dict.fromkeys(part for each in conditions for part in conjuncts(each))
    if FALSE in parts or any(all(other in parts for other in conjuncts(~part)) for part in parts):
        return FALSE
    return condition("all", *parts) if len(parts) > 1 else next(iter(parts), TRUE)


def any_of(conditions: Iterable[Term]) -> Term:
    return ~all_of(~each for each in conditions)


def implies(a: Term, b: Term) -> Term:
    return ~a | b


def exists(variables: Sequence[Term], body: Term) -> Term:
    """Whether the variables have values, each within its interval, for which the body holds."""
    inner = [part for part in conjuncts(body) if part.op == "exists"]
    if len(inner) == 1 and body.free.union(variables).isdisjoint(inner[0].data):
        body = all_of(part.parts[0] if part is inner[0] else part for part in conjuncts(body))
        variables = [*variables, *inner[0].data]
    used = tuple(dict.fromkeys(each for each in variables if each in body.free))
    return condition("exists", body, data=used) if used else body


def each(variables: Sequence[Term], guard: Term, value: Term) -> Term:
    """The values of a term where a guard holds. It is only ever a part of `best` or `mex`."""
    return made("each", [guard, value], tuple(variables), value.low, value.high)


def some(options: Iterable[Term], test: Callable[[Term], Term] = lambda _: TRUE) -> Term:
    """Whether any value of these `each` passes the test."""
    return any_of(exists(option.data, option.parts[0] & test(option.parts[1])) for option in options)


def best(otherwise: Term, options: Sequence[Term]) -> Term:
    """The greatest of their values, if they have any."""
    parts = [otherwise, *options]
    return number("best", parts, min(part.low for part in parts), max(part.high for part in parts))


def mex(options: Sequence[Term]) -> Term:
    """The least natural number that is none of their values."""
    return number("mex", options, 0, inf)


def xor_over(cell: Term, value: Term) -> Term:
    """The XOR of a term over a row of any length, for whose cells a variable stands."""
    top = inf if value.high == inf or value.low == -inf else 2 ** max(-value.low, value.high).bit_length()
    return number("xor over", [value], 0 if value.low >= 0 else -top, top, (cell,))
