"""From one winning move to a rule for many.

If Z3's counterexample has overlooked a move, such as "take 17 from heaps of 40 and 23", it would next overlook the like
one from 41 and 23. So the move is told to it as a term: "take a - b". A least or a greatest witness lies near a place
where some comparison changes, so those places are tried, each with a small offset. Any term would be sound.
"""

from __future__ import annotations

from itertools import permutations
from typing import Iterator, Mapping, Sequence

from .rewriting import parts_of, rewritten, substituted
from .running import value_of
from .terms import Term, addends, bitwise, constant, in_order, quotient, remainder, total

FURTHEST_OFFSET = 12


def roots(term: Term, target: Term, unknown: Term) -> Iterator[Term]:
    """Terms for the unknown, at or near which `term` equals `target`."""
    if term is unknown:
        yield target
    elif term.op == "sum":
        for weight, part in addends(term)[1]:
            rest = target - term + total([(weight, part)])
            if unknown in part.free and unknown not in rest.free:
                yield from roots(part, quotient(rest if weight > 0 else -rest, constant(abs(weight))), unknown)
    elif term.op == "^":
        for part in term.parts:
            rest = bitwise("^", [target, term, part])
            if unknown in part.free and unknown not in rest.free:
                yield from roots(part, rest, unknown)
    elif term.op == "remainder" and unknown not in term.parts[1].free:
        for root in roots(term.parts[0], target, unknown):
            yield from (root, remainder(root, term.parts[1]))
    elif term.op == "quotient" and term.parts[1].op == "constant":
        yield from roots(term.parts[0], total([(term.parts[1].data, target)]), unknown)


def turning_points(body: Term, unknown: Term, values: Mapping[Term, int]) -> list[Term]:
    """Where a comparison changes, on the branches that these values take."""
    differences: list[Term] = []

    def branch_taken(part: Term) -> Term:
        if unknown not in part.free:
            return part
        if part.op in ("at most 0", "is 0"):
            differences.append(part.parts[0])
        if part.op == "greater":
            differences.append(part.parts[0] - part.parts[1])
            return max(part.parts, key=lambda each: value_of(each, values))
        if part.op == "choice" and not part.is_condition:
            return part.parts[1 if value_of(part.parts[0], values) else 2]
        return part

    rewritten(body, branch_taken, lambda part: unknown not in part.free)
    found = [root for difference in differences for root in roots(difference, constant(0), unknown)]
    # A residue is met again in each period, so it is also sought just before and just after each of the other places.
    divisors = {part.parts[1] for part in parts_of(*differences)
                if part.op == "remainder" and part.parts[0] is unknown and unknown not in part.parts[1].free}
    found += [near for divisor in in_order(divisors) for place, root in permutations(dict.fromkeys(found), 2)
              for near in (place - remainder(place - root, divisor), place + remainder(root - place, divisor))]
    # The simplest come first, since they are the likeliest to hold elsewhere.
    return sorted(dict.fromkeys([*found, constant(unknown.low)]), key=lambda root: len(parts_of(root)))


def generalised(body: Term, variables: Sequence[Term], values: Mapping[Term, int]) -> dict[Term, Term]:
    """Terms for the variables, with which the body holds at these values of the others."""
    now = dict(values)
    chosen: dict[Term, Term] = {}
    for unknown in reversed(variables):
        points = [(point, value_of(point, now)) for point in turning_points(body, unknown, now)]
        tries = ((point + offset, value + offset) for distance in range(FURTHEST_OFFSET)
                 for point, value in points for offset in {distance, -distance})
        nearest, its_value = min(points, key=lambda point: abs(point[1] - now[unknown]))
        term, now[unknown] = next(
            ((term, value) for term, value in tries
             if unknown.low <= value <= unknown.high and value_of(body, {**now, unknown: value})),
            (nearest + (now[unknown] - its_value), now[unknown]))
        body = substituted(body, {unknown: term})
        chosen = {other: substituted(its_term, {unknown: term}) for other, its_term in chosen.items()}
        chosen[unknown] = term
    return chosen
