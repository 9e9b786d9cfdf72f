"""The steps of an exploration, each with its share of the time."""

from __future__ import annotations

import random
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, Callable, Iterable

from deadline import at_most, seconds_left
from hosting import Message, to_json
from induction.solving import InductionFails
from induction.terms import Undecided
from stonecheck.recurrence import frozen
from stonecheck.work import Outcome

from .findings import Findings, Formula
from .formulas import failures_of, fit
from .heaps import Heaps, heaps_of
from .laws import Law, NotKnown, Trial
from .page import body_for
from .periods import Period
from .phrases import function_of, is_modelled
from .proving import Prover
from .subject import Subject
from .table import Inputs, Table
from .terminal import text_for
from .views import View, view_of

# The table grows to about so many inputs in turn, with so many bits in the numbers of some more that are drawn.
STAGES = (700, 3), (5000, 4), (40_000, 5), (300_000, 6), (2_000_000, 7)
USUAL_STAGES = 3
SHARE_FOR_LAWS = 0.25
NEIGHBOURS = range(-2, 13)


class Exploration:
    def __init__(self, subject: Subject, findings: Findings, request: Message):
        self.subject, self.tool, self.findings = subject, subject.tool, findings
        self.seconds: float = request["seconds"]
        self.has_colours: bool = request["colours"]
        self.count_of_inputs: int | None = request.get("count")
        # Numbers at which the game may change its habits: those in its source, and those where a proof has failed.
        self.constants: list[int] = request["constants"]
        self.doubted: list[int] = []
        self.dice = random.Random(request["seed"])
        self.prover = Prover(subject)
        self.table = subject.table(False)
        self.view: View | None = None
        self.heaps: Heaps | None = None
        self.heap_total: str | None = None  # Proved.
        self.heap_laws: list[Law] = []

    def step(self, news: str, share: float, work: Callable[[], Any]) -> None:
        self.tool.ask("progress", text=news)
        with at_most(share * self.seconds):
            work()

    def publish(self) -> None:
        """The tool shows the last of these, even if we are stopped."""
        self.findings.checked, self.findings.range = len(self.table.results), self.table.range_text()
        self.tool.ask("report", text=text_for(self.view, self.findings, self.has_colours),
                      html=body_for(self.view, self.findings), json=self.findings.as_json())

    def update_table(self, is_whole: bool = False) -> None:
        """A formula stands only while it fits all that is known."""
        self.table = self.subject.table(is_whole or self.table.is_whole)
        formula = self.findings.formula
        failure = next(failures_of(formula.python, self.table), None) if formula else None
        if formula and failure:
            self.findings.formula = None
            where = ", ".join(f"{name} = {to_json(value)}" for name, value in zip(self.table.names, failure))
            self.findings.near_miss = f"Smaller ones fit {formula.python}, but {where:.200} does not."
        elif formula and self.table.is_whole and not formula.is_proved:
            formula.is_proved, formula.reason = True, f"by trying all {len(self.table.results):,} inputs"

    def grow_table(self, count: int, bits: int, share: float) -> bool:
        """False if it could not be finished."""
        inputs, is_whole = self.tool.smallest(count)
        self.step("solving small inputs", share, partial(self.subject.learn, inputs, share * self.seconds / 8))
        is_done = all(each in self.subject.known for each in inputs)
        if not self.table.is_of_numbers or len(inputs) < count / 10 and not is_whole:
            drawn = self.tool.drawn(min(count // 4, 2000), bits)
            self.step("solving drawn inputs", share / 3, partial(self.subject.learn, drawn, 0.02))
        self.update_table(is_whole and is_done)
        return is_done

    def look_for_heaps(self) -> None:
        self.heaps = heaps_of(self.subject, self.table, seconds_left() / 2) or self.heaps

    def prove_a_heap(self) -> None:
        solution, is_a_sum = self.prover.one_heap(self.table) or (None, False)
        rows = [argument.name for argument in self.table.arguments if argument.is_a_row]
        if solution and solution.text and is_a_sum and len(rows) == 1:
            self.heap_total = f"xor({solution.text} for {self.prover.heap_name} in {rows[0]})"
        if solution and solution.period:
            self.heap_laws = [law_of_a_period(solution.period, True)]

    def find_a_formula(self) -> None:
        totals = self.heap_total or (self.heaps.total if self.heaps else None)
        for only_modelled in False, True:
            # A longer formula is better, if it may be proved.
            if python := fit(self.table, [totals] if totals else [], only_modelled):
                self.findings.formula = Formula(python)
                self.update_table()
            if not python or is_modelled(python) or self.is_proved():
                return

    def prove(self, formula: Formula) -> None:
        formula.reason = "the time ran out"
        try:
            self.prover.prove(formula.python, self.table)
            formula.is_proved, formula.reason = True, self.prover.method()
        except Undecided as error:
            formula.reason = str(error)
            self.doubted = error.numbers if isinstance(error, InductionFails) else []

    def near(self, landmarks: list[int]) -> Iterable[Inputs]:
        bases = self.table.in_order[:1] + self.dice.sample(self.table.in_order[:200], min(3, len(self.table.results)))
        for landmark in dict.fromkeys(landmarks):
            for base in bases:
                for at, argument in enumerate(self.table.arguments):
                    for number in (landmark + offset for offset in NEIGHBOURS):
                        if argument.is_a_number or argument.is_a_row:
                            changed = number if argument.is_a_number else (*base[at][1:], number)
                            yield *base[:at], changed, *base[at + 1:]

    def try_far_inputs(self) -> None:
        drawn = [each for bits in (6, 8, 10, 13) for each in self.tool.drawn(30, bits)]
        for far in [tuple(self.doubted)], self.near(self.doubted), self.near(self.constants), drawn:
            with at_most(0.6 * seconds_left()):
                self.subject.learn(self.tool.legal(set(far).difference(self.subject.known)), seconds_left())

    def is_proved(self) -> bool:
        return bool(self.findings.formula and self.findings.formula.is_proved)

    def stage(self, number: int) -> bool:
        """Whether a larger table may tell more."""
        is_done = self.grow_table(*STAGES[number], share=0.06 if number == 0 or self.is_proved() else 0.16)
        if not self.table.results:
            return False
        if number == 0:
            self.subject.confirm(self.dice)
            self.step("looking for a period", 0.1, self.prove_a_heap)
        if number < 2:
            self.view = view_of(self.subject, self.table, 0.04 * self.seconds)
            self.step("looking for heaps", 0.08, self.look_for_heaps)
        self.publish()
        if self.findings.formula is None:
            self.step("looking for a formula", 0.08 if number == 0 else 0.2, self.find_a_formula)
        formula = self.findings.formula
        if formula and not formula.is_proved and formula.reason == Formula.reason:
            self.step("proving the formula", 0.1 if number == 0 else 0.3, partial(self.prove, formula))
        if formula and not formula.is_proved and number > 0:
            self.step("trying larger inputs", 0.08, self.try_far_inputs)
            self.update_table()
        self.publish()
        may_be_exhausted = self.findings.formula and (self.count_of_inputs or STAGES[-1][0] + 1) <= STAGES[-1][0]
        if self.table.is_whole or self.is_proved():
            return number == 0 and not self.table.is_whole
        return (is_done or number < 2) and (number + 1 < USUAL_STAGES or bool(may_be_exhausted))

    def stands_at_full_size(self, law: Law, trial: Trial) -> bool:
        """By the proved formula, with which it may also be proved."""
        assert self.findings.formula and law.claim
        python, far = self.findings.formula.python, self.tool.drawn(60, 0) + self.tool.drawn(60, 10)
        as_result: Any = Outcome if self.subject.has_outcomes() and not self.table.is_boolean else frozen
        said = {value: trial.said(as_result(value)) for value in
                ((True, False) if self.table.is_boolean else set(self.table.results.values()))}
        try:
            if self.prover.proved_by:
                found = self.prover.counterexamples(law.claim, self.findings.solver, in_words(python, said, self.table))
                law.is_proved, far = not found, far + self.tool.legal(found)
        except Undecided:
            pass
        formula = function_of(python, self.table.names)

        def solver(inputs: Inputs) -> Any:
            if not self.tool.legal([inputs]):
                raise NotKnown(inputs)
            return trial.said(as_result(formula(*inputs)))

        return all(trial.verdicts(law.claim, solver, far))

    def is_proved_a_sum(self) -> bool:
        """Whether the proved formula says just what the XOR of the proved values does."""
        formula, total = self.findings.formula, self.heap_total
        if not (formula and total and self.prover.proved_by):
            return False
        own = f"{self.findings.solver}({', '.join(self.table.names)})"
        with suppress(Undecided):
            return any(not self.prover.counterexamples(f"{own} == ({answer})", self.findings.solver, formula.python)
                       for answer in (f"{total} != 0", f"{total} == 0", total))
        return False

    def find_laws(self) -> None:
        laws, heaps = self.findings.laws, self.heaps
        if heaps and (borne_out := heaps.count_borne_out(self.table)):
            laws.append(Law("sum-of-heaps", f"Each cell of {self.table.names[heaps.at]} is a game of its own, and the "
                            "XOR of their Grundy values decides", None, borne_out, self.is_proved_a_sum()))
        laws += self.heap_laws or ([law_of_a_period(heaps.period, False)] if heaps and heaps.period else [])
        game = self.subject.game
        # Where right solvers may answer differently, no claim on the rules' answers would hold for them.
        if not (game and (game.statement.tolerance or game.helpers.keys() & {"checker", "referee"})):
            trial = Trial(self.subject, self.table, self.dice)
            for law in trial.laws():
                if law.is_proved or not self.is_proved() or self.stands_at_full_size(law, trial):
                    laws.append(law)
        self.findings.has_tried_all_laws = True

    def run(self) -> None:
        start = monotonic()
        with at_most((1 - SHARE_FOR_LAWS) * self.seconds):
            for number in range(len(STAGES)):
                if not self.stage(number):
                    break
        self.update_table()
        self.publish()
        if self.table.results:
            self.step("looking for laws", 0.95 - (monotonic() - start) / self.seconds, self.find_laws)
            self.update_table()
        self.publish()


def law_of_a_period(period: Period, is_proved: bool) -> Law:
    return Law("grundy-period", f"The Grundy value of one heap has period {period.length}, from heap {period.start}",
               None, period.end - period.first, is_proved)


def in_words(python: str, said: dict[Any, Any], table: Table) -> str:
    """Python for what a claim is told, where the formula gives the result before `says`. Raises Undecided."""
    if all(type(word) is type(value) and word == value for value, word in said.items()):
        return python
    if table.is_boolean:
        return f"{said[True]!r} if ({python}) else {said[False]!r}"
    raise Undecided("these answers are not modelled")
