"""Solves each recursive definition of a game's model.

A formula for its states is guessed, and shown to satisfy its equation wherever play can go. Play ends, so the equation
has no other solution.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Callable, Iterator, Sequence

from arguments import Argument, unused_name
from deadline import at_most
from exploring.formulas import fit
from exploring.periods import Period, lookup, period_in
from exploring.table import Table
from stonecheck.work import Outcome

from .cases import Case, Reader
from .invariants import invariant_of, require_an_end
from .model import Definition
from .periodicity import keeps_its_period
from .rewriting import rewritten, substituted
from .running import function_of, value_of
from .solver import Z3, Values, find
from .terms import Term, Undecided, all_of, any_of, choice, constant, equal, some, variable, within
from .trial import SECONDS_OF_RUNNING, RunningModel
from .values import Row, Value, sort_of, term_of

MOST_GUESSES = 4


class InductionFails(Undecided):
    """The induction fails, and the formula may be wrong near these numbers."""

    def __init__(self, where: str, numbers: Sequence[int]):
        super().__init__(f"the induction fails {where}")
        self.numbers = list(numbers)


@dataclass
class Solution:
    term: Term
    text: str = ""  # In the names of its parameters, and of a heap.
    period: Period | None = None  # Of the Grundy values of one heap.


def is_split(definition: Definition) -> bool:
    return any(len(move.value) > 1 for move in definition.splits)


class InductiveModel(RunningModel):
    def __init__(self, z3: Z3, game: Any, case: Case):
        super().__init__(game, case)
        self.find: Callable[[Term], Values | None] = lambda condition: find(z3, condition)
        self.solutions: dict[int, Solution] = {}
        self.invariants: dict[int, Term] = {}
        self.heap_name = unused_name("x", list(case.arguments))

    def name_of(self, own: Term, at: int) -> str:
        return next((name for name, value in self.case.named.items() if value is own), f"_{at}")

    def table_of(self, definition: Definition) -> Table:
        names = [self.name_of(each, at) for at, each in enumerate(definition.parameters + definition.state)]
        names[-1:] = [self.heap_name] if len(definition.state) == 1 else names[-1:]
        values = self.values[definition.number]
        is_boolean = definition.sort is bool or (definition.sort is Outcome and 0 not in values.values())
        return Table([Argument(name) for name in names],
                     {state: value > 0 if is_boolean else value for state, value in values.items()})

    def as_solution(self, definition: Definition, text: str, named: dict[str, Value]) -> Solution:
        value = Reader(named).value_of(text)
        is_a_win = definition.sort is Outcome and sort_of(value) is bool
        return Solution(choice(equal(term_of(value), 1), constant(1), constant(-1)) if is_a_win else term_of(value))

    def like_the_answer(self, definition: Definition, formula: str) -> Iterator[Solution]:
        """Most often the state is just the arguments, or those of them that the moves do not read."""
        state: Iterator[Any] = iter(definition.state)
        named = {name: value if any(value is each for each in definition.parameters) else
                 [next(state, cell) for cell in value] if isinstance(value, list) else next(state, value)
                 for name, value in self.case.named.items() if not isinstance(value, Row)}
        answers = [f"({formula}) == {word!r}" for word in self.words]
        for text in formula, f"not ({formula})", *answers:
            try:
                yield self.as_solution(definition, text, named)
            except Undecided:
                pass

    def fits_what_was_run(self, definition: Definition, solution: Solution) -> bool:
        variables = definition.parameters + definition.state
        if not solution.term.free <= set(variables):
            return False
        function = function_of(solution.term, variables, {})
        return all(function(*state) == value for state, value in self.values[definition.number].items())

    def candidates(self, definition: Definition, formula: str | None) -> Iterator[Solution]:
        for solution in self.like_the_answer(definition, formula) if formula and not definition.is_grundy else ():
            if self.fits_what_was_run(definition, solution):
                yield solution
        for _ in range(MOST_GUESSES):
            table = self.table_of(definition)
            text = fit(table, only_modelled=True)
            if text is None:
                return
            named = dict(zip(table.names, definition.parameters + definition.state))
            solution = self.as_solution(definition, text, named)
            solution.text = text
            yield solution
            if self.fits_what_was_run(definition, solution):
                return

    def solved(self, term: Term, trying: dict[int, Solution] | None = None) -> Term:
        """With the solutions in place of the calls."""
        solutions = self.solutions | (trying or {})

        def answer(part: Term) -> Term:
            if part.op != "call":
                return part
            state = self.model.definitions[part.data].state
            return substituted(solutions[part.data].term, dict(zip(state, part.parts)))

        return rewritten(term, answer, lambda part: not part.has_calls)

    def failures(self, definition: Definition, solution: Solution) -> list[Term]:
        """The ways in which it could fail its equation."""
        body, value = self.solved(definition.body, {definition.number: solution}), solution.term
        if body.op != "mex":
            return [~equal(value, body)] if value.high - value.low > 2 else [
                equal(value, each) & ~equal(body, each) for each in range(value.low, value.high + 1)]
        smaller = variable(0, max(value.high, 0))
        return [(value < 0) | some(body.parts, lambda option: equal(option, value)),
                (smaller < value) & ~some(body.parts, lambda option: equal(option, smaller))]

    def smallest(self, condition: Term, variables: Sequence[Term]) -> Values | None:
        """Values that meet it, of no more than about twice the least size."""
        found = self.find(condition)
        largest = max((abs(value_of(each, found)) for each in variables), default=0) if found is not None else 0
        low, high = 3, largest.bit_length()
        with at_most(SECONDS_OF_RUNNING):
            while low < high:
                bits = (low + high) // 2
                smaller = self.find(all_of([condition, *(within(each, -2**bits, 2**bits) for each in variables)]))
                found, low, high = (found, bits + 1, high) if smaller is None else (smaller, low, bits)
        return found

    def by_induction(self, definition: Definition, formula: str | None) -> Solution:
        number, variables = definition.number, definition.parameters + definition.state
        if number not in self.invariants:
            seen = [state[len(definition.parameters):] for state in self.values[number]]
            invariant = invariant_of(definition, self.case.limits & definition.given, self.case.variables, seen,
                                     self.find)
            require_an_end(definition, invariant, self.find)
            self.invariants[number] = invariant
        error = Undecided("no formula was found for the states that play goes through")
        for solution in self.candidates(definition, formula):
            found = (self.smallest(self.invariants[number] & failure, variables)
                     for failure in self.failures(definition, solution))
            values = next((each for each in found if each is not None), None)
            if values is None:
                return solution
            numbers = tuple(value_of(each, values) for each in variables)
            state = numbers[len(definition.parameters):]
            error = InductionFails(f"at the state {state[0] if len(state) == 1 else state}", numbers)
            self.parameters[number] = numbers[:len(definition.parameters)]
            with at_most(1):
                self.run_if_shallow(number, state)
        raise error

    def run_if_shallow(self, number: int, state: tuple[int, ...]) -> None:
        try:
            self.run(number, state)
        except RecursionError:
            pass

    def heap_period(self, definition: Definition) -> Period | None:
        """Works out ever more heaps, until they have kept a period for as long again."""
        values = self.values[definition.number]
        first, period = min(values, default=(0,))[0], None
        with at_most(2 * SECONDS_OF_RUNNING):
            count = 256
            while period is None and count <= (2**16 if is_split(definition) else 512):
                period = period_in([{heap: self.run(definition.number, (heap,))
                                     for heap in range(first, first + count)}])
                count *= 2
        return period

    def by_periodicity(self, definition: Definition) -> Solution:
        period = self.heap_period(definition)
        if period is None:
            raise Undecided("the Grundy values show no period")
        limits = self.case.limits & definition.given
        invariant = keeps_its_period(definition, limits, period.first, period.end, period.start, period.length,
                                     self.find)
        if invariant is None:
            raise Undecided("the moves do not meet the conditions of the periodicity theorem")
        self.invariants[definition.number] = invariant
        text = lookup(period, {heap: self.run(definition.number, (heap,)) for heap in range(period.first, period.end)},
                      self.heap_name)
        return Solution(term_of(Reader({self.heap_name: definition.state[0]}).value_of(text)), text, period)

    def solve(self, definition: Definition, formula: str | None) -> Solution:
        if definition.number in self.solutions:
            return self.solutions[definition.number]
        if not self.values[definition.number]:
            raise Undecided("a search is not reached by any input that was tried")
        is_one_heap = definition.is_grundy and len(definition.state) == 1 and not definition.parameters
        try:
            solution = self.by_periodicity(definition) if is_one_heap else self.by_induction(definition, formula)
        except Undecided:
            if not is_one_heap or is_split(definition):
                raise
            solution = self.by_induction(definition, formula)
        self.require_met(self.invariants[definition.number], definition.demands, {definition.number: solution})
        self.solutions[definition.number] = solution
        return solution

    def require_met(self, known: Term, demands: list[Term], trying: dict[int, Solution] | None = None) -> None:
        if self.find(known & any_of(~self.solved(demand, trying) for demand in demands)) is not None:
            raise Undecided("the code may raise, or divide by a negative number, or leave a loop in a way that is not "
                            "modelled")
