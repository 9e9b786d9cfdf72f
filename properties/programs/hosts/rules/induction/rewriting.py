"""Walks over a term, to list its parts or to replace some of them."""

from __future__ import annotations

from typing import Callable, Mapping

from .terms import (BINDERS, BITWISE, Term, Undecided, all_of, best, bitwise, choice, compared, each, exists, greater,
                    made, mex, product, quotient, remainder, total, within, xor_over)


def rebuilt(term: Term, parts: list[Term]) -> Term:
    if all(new is old for new, old in zip(parts, term.parts)):
        return term
    builders: dict[str, Callable[[], Term]] = {
        "sum": lambda: total(zip(term.data[1], parts), term.data[0]), "product": lambda: product(*parts),
        "quotient": lambda: quotient(*parts), "remainder": lambda: remainder(*parts),
        "greater": lambda: greater(*parts), "choice": lambda: choice(*parts), "not": lambda: ~parts[0],
        "at most 0": lambda: compared(term.op, *parts), "is 0": lambda: compared(term.op, *parts),
        "all": lambda: all_of(parts), "exists": lambda: exists(term.data, *parts),
        "each": lambda: each(term.data, *parts), "best": lambda: best(parts[0], parts[1:]), "mex": lambda: mex(parts),
        "xor over": lambda: xor_over(term.data[0], *parts),
        "call": lambda: made("call", parts, term.data, term.low, term.high)}
    return bitwise(term.op, parts) if term.op in BITWISE else builders[term.op]()


def rewritten(term: Term, change: Callable[[Term], Term], stops_at: Callable[[Term], bool] = lambda _: False) -> Term:
    """`change` gets each part once that part's own have been changed, or as it is if the walk stops there."""
    done: dict[Term, Term] = {}

    def walk(part: Term) -> Term:
        if part not in done:
            done[part] = change(part if stops_at(part) else rebuilt(part, [walk(inner) for inner in part.parts]))
        return done[part]

    return walk(term)


def substituted(term: Term, new: Mapping[Term, Term]) -> Term:
    """All at once, and only where a variable is free."""
    done: dict[Term, Term] = dict(new)

    def walk(part: Term) -> Term:
        if part not in done:
            done[part] = (part if part.free.isdisjoint(new) else under_a_binder(part) if part.op in BINDERS else
                          rebuilt(part, [walk(inner) for inner in part.parts]))
        return done[part]

    def under_a_binder(part: Term) -> Term:
        own = {old: new[old] for old in part.free if old in new}
        if any(not each.free.isdisjoint(part.data) for each in own.values()):
            raise Undecided("a loop over all values lies within a like one, which is not modelled")
        return rebuilt(part, [substituted(inner, own) for inner in part.parts])

    return walk(term)


def fits(new: Mapping[Term, Term]) -> Term:
    """That each new term is within the interval of the variable that it replaces."""
    return all_of(within(term, old.low, old.high) for old, term in new.items())


def parts_of(*terms: Term) -> list[Term]:
    """The terms and all that is below them, each once, and after its own parts."""
    seen: dict[Term, None] = {}

    def walk(part: Term) -> None:
        if part not in seen:
            for inner in part.parts:
                walk(inner)
            seen[part] = None

    for term in terms:
        walk(term)
    return list(seen)
