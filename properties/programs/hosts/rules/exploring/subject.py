"""The game that is explored, and the results that are known of it."""

from __future__ import annotations

import random
from contextlib import suppress
from typing import Any, Callable, Sequence

from arguments import Argument
from deadline import at_most, seconds_left
from stonecheck.answers import Wording, is_a_list
from stonecheck.definition import Game
from stonecheck.minimax import Lead
from stonecheck.recurrence import frozen
from stonecheck.work import BadRules, Outcome, OutOfReach, Work

from .measures import Measures, measures_of
from .memory import Memory
from .table import Inputs, Table, as_passed, size_of
from .tool import Tool

MOVES_A_SECOND = 2_000_000
MOST_MISSES_IN_A_ROW = 6
INPUTS_ASKED_AGAIN = 12
NO_RESULT = object()


class Subject:
    """A built-in game, which the tool searches."""

    game: Game | None = None
    is_a_lead = False  # Its answer is a lead in points, and so might as well have been negative.
    takes_several_searches = False  # For some input. A search may then be of a position after a move.
    at_once = 50

    def __init__(self, tool: Tool, arguments: list[Argument]):
        self.tool, self.arguments = tool, arguments
        self.known: dict[Inputs, Any] = {}
        self.out_of_reach: set[Inputs] = set()

    def work_out(self, inputs: Sequence[Inputs], seconds: float) -> list[Any]:
        return [NO_RESULT if result is None else frozen(result)
                for result in self.tool.about("search", inputs, seconds=seconds, seconds_in_all=seconds_left())]

    def measures(self, inputs: Inputs, only_grundy: bool = False) -> Measures:
        return Measures(*self.tool.about("measures", [inputs])[0])

    def for_a_claim(self, result: Any) -> Any:
        return result

    def confirm(self, dice: random.Random) -> None:
        pass

    def learn(self, inputs: Sequence[Inputs], seconds_each: float) -> None:
        """The smallest first. It gives up once several in a row are out of reach."""
        wanted = sorted({each for each in inputs if each not in self.known}, key=lambda each: (size_of(each), each))
        misses = 0
        for at in range(0, len(wanted), self.at_once):
            some = wanted[at:at + self.at_once]
            for each, result in zip(some, self.work_out(some, seconds_each)):
                misses = misses + 1 if result is NO_RESULT else 0
                if misses:
                    self.out_of_reach.add(each)
                else:
                    self.known[each] = result
            if misses >= MOST_MISSES_IN_A_ROW:
                return
            self.tool.tell(f"{len(self.known):,} inputs solved")

    def has_outcomes(self) -> bool:
        return all(isinstance(result, (bool, Outcome)) for result in self.known.values())

    def wants_booleans(self) -> bool:
        return self.has_outcomes() and all(result is False or int(result) for result in self.known.values())

    def table(self, is_whole: bool) -> Table:
        """With results as a formula gives them: an outcome is True or False, or if there are draws 1, 0 or -1."""
        as_booleans = self.wants_booleans()
        return Table(self.arguments, {inputs: result if type(result) is not Outcome else
                                      bool(result) if as_booleans else int(result)
                                      for inputs, result in self.known.items()}, is_whole)


class RulesSubject(Subject):
    """The game of a rules file, which runs here."""

    game: Game
    at_once = 1

    def __init__(self, tool: Tool, arguments: list[Argument], game: Game):
        super().__init__(tool, arguments)
        self.game, self.wording, self.memory = game, Wording(game), Memory()
        self.only_text = all(isinstance(answer, str) for _, answer, _ in game.examples)
        self.recurrence = game.recurrence
        self.is_listed = self.was_cut_short = False
        Work.values_for = self.memory.values_for

    def within(self, seconds: float, work: Callable[[], Any]) -> Any:
        # This is done first, since the clock may cut any tidying short too.
        if self.was_cut_short:
            self.game.recurrence = self.recurrence
            self.memory.forget_unfinished(self.game.recurrence.results)
            self.game.recurrence.depth = 0
        Work.begin(int(seconds * MOVES_A_SECOND))
        self.memory.begin_an_input()
        self.was_cut_short, result = True, NO_RESULT
        with suppress(OutOfReach, RecursionError, MemoryError), at_most(seconds):
            result = work()
            self.was_cut_short = False
        return result

    def result_of(self, inputs: Inputs) -> Any:
        result = self.game(*as_passed(self.arguments, inputs))
        result = result.tolist() if type(result).__module__ == "numpy" else result
        if result is not None or "referee" not in self.game.helpers:
            self.wording.of_result(result)
        self.only_text = self.only_text and (isinstance(result, str) or bool(self.wording.says))
        self.is_listed = self.is_listed or is_a_list(result)
        self.takes_several_searches = self.takes_several_searches or Work.searches > 1
        if Work.last_search and Work.searches == 1:
            search, start = Work.last_search
            self.is_a_lead = type(search) is Lead and search.values.get(start) is result
        return frozen(result)

    def work_out(self, inputs: Sequence[Inputs], seconds: float) -> list[Any]:
        try:
            return [self.within(seconds, lambda: self.result_of(each)) for each in inputs]
        except (Exception, BadRules):
            # The tool's own process for the rules says what is wrong, and where.
            self.tool.about("confirm", inputs, answers=[None] * len(inputs))
            raise

    def confirm(self, dice: random.Random) -> None:
        """Searches here have shared their memory. A search that starts afresh must give the same."""
        smallest = sorted(self.known, key=size_of)[:1000]
        some = [each for each in dice.sample(smallest, min(INPUTS_ASKED_AGAIN, len(smallest)))
                if self.known[each] is not None]
        self.tool.about("confirm", some, answers=[self.wording.of_result(self.known[each]) for each in some])

    def wants_booleans(self) -> bool:
        return super().wants_booleans() and bool(self.wording.says or not self.wording.outcomes_are_numbers)

    def for_a_claim(self, result: Any) -> Any:
        return self.wording.for_a_claim(self.wording.of_result(result), self.is_listed, self.only_text)

    def measures(self, inputs: Inputs, only_grundy: bool = False) -> Measures:
        def attempt(work: Callable[[], Any]) -> Any:
            try:
                result = self.within(0.2, work)
            except (Exception, BadRules):
                return None  # Such as a game with cycles, which has no Grundy values.
            return None if result is NO_RESULT else result

        return measures_of(self.game, as_passed(self.arguments, inputs), attempt, only_grundy)
