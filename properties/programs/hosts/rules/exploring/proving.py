"""Hands formulas and laws to the prover, in each way that there is to cover the limits."""

from __future__ import annotations

from functools import partial
from typing import Callable, Iterator, TypeVar

from arguments import unused_name
from deadline import at_most, seconds_left
from induction.cases import Case, ways_to_cover
from induction.proof import Proof
from induction.solving import InductionFails, Solution
from induction.terms import Undecided

from .subject import Subject
from .table import Inputs, Table

Result = TypeVar("Result")


def guarded(work: Callable[[], Result]) -> Result:
    """Raises only Undecided. Rules can be any Python, and a fault of ours in reading them must not end the run."""
    with at_most(seconds_left() - 0.1):
        try:
            return work()
        except Undecided:
            raise
        except Exception as error:
            raise Undecided(f"the prover cannot read these rules ({type(error).__name__}: {error})") from None
    raise Undecided("the time ran out")


class Prover:
    def __init__(self, subject: Subject):
        self.subject = subject
        self.heap_name = unused_name("x", subject.arguments)
        self.proofs: dict[int, Proof] = {}
        self.ways: list[list[Case]] = []
        self.proved_by: list[Proof] = []  # One for each case.

    def proofs_by_way(self, table: Table) -> Iterator[Callable[[], list[Proof]]]:
        game = self.subject.game
        if game is None or game.board:
            raise Undecided("only the moves of a rules file's own function can be read")
        self.ways = self.ways or guarded(partial(ways_to_cover, table.arguments, game.statement.where))

        def proof_of(case: Case) -> Proof:
            if id(case) not in self.proofs:
                proof = Proof(self.subject.tool.z3, game, case)
                proof.require_faithful(table)
                self.proofs[id(case)] = proof
            return self.proofs[id(case)]

        for cases in self.ways:
            yield lambda: [proof_of(case) for case in cases]

    def prove(self, formula: str, table: Table) -> None:
        """Raises Undecided, with the most telling reason."""
        def in_one_way(proofs: list[Proof]) -> None:
            for proof in proofs:
                proof.prove(formula, table)
            self.proved_by = proofs

        errors = []
        for proofs in self.proofs_by_way(table):
            try:
                return guarded(lambda: in_one_way(proofs()))
            except Undecided as error:
                errors.append(error)
        raise max(reversed(errors), key=lambda error: isinstance(error, InductionFails))

    def method(self) -> str:
        solutions = [solution for proof in self.proved_by for solution in proof.solutions.values()]
        return ("by the periodicity theorem, whose conditions Z3 has checked on the moves"
                if any(solution.period for solution in solutions) else "by induction over the moves, with Z3")

    def one_heap(self, table: Table) -> tuple[Solution, bool] | None:
        """The proved Grundy value of one heap, if the rules search just one; and whether they add up several."""
        def solved() -> tuple[Solution, bool] | None:
            proof = next(self.proofs_by_way(table))()[0]
            heap, *others = proof.model.definitions
            if others or not heap.is_grundy or len(heap.state) != 1:
                return None
            return proof.solve(heap, None), heap.is_of_a_heap

        try:
            return guarded(solved)
        except Undecided:
            return None

    def counterexamples(self, claim: str, solver: str, answer: str) -> list[Inputs]:
        """Of a claim, once a formula is proved. With none, the claim is proved too. Raises Undecided."""
        found = guarded(lambda: [proof.counterexample(claim, solver, answer) for proof in self.proved_by])
        return [inputs for inputs in found if inputs is not None]
