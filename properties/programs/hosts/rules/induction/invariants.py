"""What an induction over a definition needs first: which states play can reach, and that play ends."""

from __future__ import annotations

from itertools import combinations, permutations
from typing import Callable, Optional

from .model import Definition, Step
from .rewriting import fits, substituted
from .running import value_of
from .solver import Values
from .terms import Term, Undecided, all_of, any_of, conjuncts, equal, greater, lesser, remainder, total

Find = Callable[[Term], Optional[Values]]


def without_calls(guard: Term) -> Term:
    """It holds wherever the guard does, whatever the searches give."""
    return all_of(part for part in conjuncts(guard) if not part.has_calls)


def at(term: Term, definition: Definition, step: Step) -> Term:
    return substituted(term, dict(zip(definition.state, step.state)))


def guesses(definition: Definition, arguments: list[Term], seen: list[tuple[int, ...]]) -> list[Term]:
    state, start = definition.state, definition.entries[0].state
    found = [total((1, each) for each in state) <= sum(term.high for term in start)]
    for own, first, values in zip(state, start, zip(*seen)):
        found += [own >= 0, own >= min(values), own <= max(values), own >= first.low, own <= first.high,
                  equal(remainder(own, 2), values[0] % 2)]
        others = [first] if first.free <= set(arguments) and len(state) > 1 else []
        found += [bound for other in [*others, *definition.parameters] for bound in (own <= other, own >= other)]
    found += [a <= b for a, b in permutations(state, 2)] + [~equal(a, b) for a, b in combinations(state, 2)]
    return list(dict.fromkeys(found))


def invariant_of(definition: Definition, limits: Term, arguments: list[Term], seen: list[tuple[int, ...]],
                 find: Find) -> Term:
    """Holds in every state that is reached: those of some simple guesses that the start meets and each move keeps."""
    kept = guesses(definition, arguments, seen)
    for steps, is_a_move in (definition.entries, False), (definition.steps, True):
        while True:
            known = all_of([limits, *kept]) if is_a_move else limits
            breaks = {guess: any_of(without_calls(step.guard) & ~at(guess, definition, step) for step in steps)
                      for guess in kept}
            values = find(known & any_of(breaks.values()))
            if values is None:
                break
            broken = [guess for guess in kept if any(is_broken(guess, definition, step, values) for step in steps)]
            kept = [guess for guess in kept if guess not in broken]
    invariant = all_of([limits, *kept])
    require_closed(definition, limits, invariant, find)
    return invariant


def is_broken(guess: Term, definition: Definition, step: Step, values: Values) -> bool:
    is_taken = all(value_of(part, values) for part in conjuncts(without_calls(step.guard)) if is_plain(part))
    return is_taken and not value_of(at(guess, definition, step), values)


def is_plain(term: Term) -> bool:
    return term.op not in ("exists", "best", "xor over") and all(map(is_plain, term.parts))


def require_closed(definition: Definition, limits: Term, invariant: Term, find: Find) -> None:
    for known, steps in (limits, definition.entries), (invariant, definition.steps):
        leaves = (without_calls(step.guard)
                  & ~(fits(dict(zip(definition.state, step.state))) & at(invariant, definition, step))
                  for step in steps)
        if find(known & any_of(leaves)) is not None:
            raise Undecided("no bounds on the states of play were found")


def ranks_of(state: list[Term]) -> list[Term]:
    largest, least = state[0], state[0]
    for own in state:
        largest, least = greater(largest, own), lesser(least, own)
    ranks = [total((1, own) for own in state), *state, total(enumerate(state)), largest, least]
    return list(dict.fromkeys([*ranks, *(-rank for rank in ranks)]))


def require_an_end(definition: Definition, invariant: Term, find: Find) -> None:
    """There are finitely many states, so it is enough that none comes round again.

    A rank that no move raises must stay the same all round a cycle, which rules out the moves that lower it.
    """
    left = {step: without_calls(step.guard) for step in definition.steps}
    unused = ranks_of(definition.state) if definition.state else []
    while find(invariant & any_of(left.values())) is not None:
        def is_raised(rank: Term) -> bool:
            rises = (guard & (at(rank, definition, step) > rank) for step, guard in left.items())
            return find(invariant & any_of(rises)) is not None

        rank = next((rank for rank in unused if not is_raised(rank)), None)
        if rank is None:
            raise Undecided("it was not shown that play always ends")
        unused.remove(rank)
        left = {step: guard & equal(at(rank, definition, step), rank) for step, guard in left.items()}
