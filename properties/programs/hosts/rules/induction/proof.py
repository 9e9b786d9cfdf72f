"""The proof that a formula is a game's answer.

Each definition in the game's model is solved first. The game's function, with those solutions in place of its searches,
is then compared with the formula in question.
"""

from __future__ import annotations

import ast
from typing import Any, Iterator

from exploring.table import Inputs, Table

from .cases import Reader
from .rewriting import parts_of, rewritten
from .running import value_of
from .solving import InductionFails, InductiveModel
from .terms import Term, all_of, any_of, equal
from .values import Row, Value


class Proof(InductiveModel):
    def with_equal_sums_shared(self, term: Term) -> Term:
        """Z3 takes the XOR over a row for any number, so it must be shown which of those are the same."""
        sums = [part for part in parts_of(term) if part.op == "xor over"]
        same = {b: a for a, b in zip(sums[:1] * len(sums), sums[1:]) if a.data == b.data
                and self.find(self.case.limits & ~equal(a.parts[0], b.parts[0])) is None}
        return rewritten(term, lambda part: same.get(part, part), lambda part: part in same)

    def prove(self, formula: str, table: Table) -> None:
        """Raises Undecided."""
        reader = Reader(self.case.named)
        claimed = self.encoded(reader.value_of(formula), False)
        for definition in self.model.definitions:
            self.solve(definition, formula)
        self.require_met(self.case.limits, self.model.demands + reader.demands)
        right = self.encoded(self.model.result, not table.is_boolean)
        differs = any_of(~equal(self.solved(a), b) for a, b in zip(right, claimed))
        values = self.smallest(self.case.limits & self.with_equal_sums_shared(differs), self.case.variables)
        if values is not None:
            numbers = [value_of(each, values) for each in self.case.variables]
            raise InductionFails(f"at the start, on {', '.join(map(str, numbers))}", numbers)

    def counterexample(self, claim: str, solver: str, answer: str) -> Inputs | None:
        """Of a claim, where its solver gives `answer`. It may be a false one, since the limits may be too wide."""
        asked: list[Term] = []

        def solve(reader: Reader, *values: Value) -> Value:
            asked.append(~reader.guard | self.case.limits_on(values))
            return Reader(dict(zip(self.case.named, values))).value_of(answer)

        reader = Reader(self.case.named | {solver: solve})
        holds = reader.test(ast.parse(claim, mode="eval").body)
        fails = self.with_equal_sums_shared(~all_of([holds, *reader.demands]))
        values = self.find(all_of([self.case.limits, *asked, fails]))
        if values is None:
            return None
        numbers: Iterator[Any] = (value_of(each, values) for each in self.case.variables)
        return tuple(tuple(next(numbers) for _ in value) if isinstance(value, list) else
                     (next(numbers),) if isinstance(value, Row) else next(numbers) for value in self.case.values)
