"""The periodicity theorem of Guy and Smith, for a heap that moves may split.

Let G(n) = G(n - period) for each n that has been worked out, from `start + period` on. Suppose that, for each larger n,
the moves of n and of n - period can be paired so that each part that they leave is the same, or is one period smaller
and still at least `start`. By induction such parts have equal values. So the two heaps have moves of the same values,
and are worth the same. Z3 checks that supposition on the game's own moves, which need not be those of an octal game.
"""

from __future__ import annotations

from itertools import permutations

from .invariants import Find, require_closed
from .model import Definition, Step
from .rewriting import substituted
from .terms import Term, all_of, any_of, equal, exists, implies, variable
from .values import Item

MOST_PARTS = 3


def is_alike(larger: list[Step], smaller: list[Step], start: int, period: int) -> Term:
    def pair(a: Step, b: Step) -> Term:
        x, y = a.state[0], b.state[0]
        return equal(a.guard, b.guard) & implies(a.guard, equal(x, y) | equal(x, y + period) & (y >= start))

    orders = permutations(smaller) if len(smaller) <= MOST_PARTS else [tuple(smaller)]
    return any_of(all_of(map(pair, larger, order)) for order in orders if len(order) == len(larger))


def keeps_its_period(definition: Definition, limits: Term, first: int, known: int, start: int, period: int,
                     find: Find) -> Term | None:
    """The values from heap `first` to just before `known` have the period. Gives the states in which it then holds."""
    (heap,) = definition.state
    invariant = limits & (heap >= first)
    require_closed(definition, limits, invariant, find)
    if known < start + period or find(invariant & any_of(step.guard & (step.state[0] >= heap)
                                                         for step in definition.steps)) is not None:
        return None

    def moves_of(size: Term) -> list[Item]:
        moves = []
        for variables, guard, parts in definition.splits:
            own = {old: variable(old.low, old.high) for old in variables}
            new = own | {heap: size}
            steps = [Step(substituted(part.guard, new), (substituted(part.state[0], new),)) for part in parts]
            moves.append(Item(tuple(own.values()), substituted(guard, new), steps))
        return moves

    larger, smaller = moves_of(heap), moves_of(heap - period)
    unpaired = [a.guard & ~any_of(exists(b.variables, b.guard & is_alike(a.value, b.value, start, period))
                                  for b in smaller) for a in larger]
    unpaired += [b.guard & ~any_of(exists(a.variables, a.guard & is_alike(a.value, b.value, start, period))
                                   for a in larger) for b in smaller]
    return invariant if all(find(limits & (heap >= known) & each) is None for each in unpaired) else None
