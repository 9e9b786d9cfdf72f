"""server.py FILE: answers questions about a rules file. Each request and each reply is a line of JSON."""

from __future__ import annotations

import inspect
import json
import random
import signal
import sys
from numbers import Real
from pathlib import Path
from typing import Any, Callable

from hosting import Link, Message, a_line_each, arguments_in, failure_of, line_of, load, to_json
from stonecheck.answers import Wording, is_a_list
from stonecheck.board import BoardRules
from stonecheck.sources import Sources
from stonecheck.step import OneStep, Results, calls_itself
from stonecheck.streams import Conversation, Output, Rejected
from stonecheck.timer import Timer, lines_of_while_loops
from stonecheck.work import BadRules, OutOfReach, Work

FILE = sys.argv[1]


class NeedsAnswer(BaseException):
    """A claim or a step has asked its solver something new. It is run again once the answer is known."""


class Rules:
    """Each public method answers the request of its name. `converse` sends a message in mid-request, for a reply."""

    def __init__(self, converse: Callable[[Message], Message]):
        self.converse = converse
        self.sources = Sources(FILE)
        self.game, self.scope = load(FILE)
        self.wording = Wording(self.game)
        self.results: Results | None = None
        self.only_text = all(isinstance(answer, str) for _, answer, _ in self.game.examples)
        self.loaded_files = self.sources.files()
        self.fingerprint = self.sources.fingerprint()
        self.text = Path(FILE).read_text(errors="replace")

    def _words(self, answer: Any, wording: Callable[[Any], bool | str]) -> bool | str | None:
        """Only an interactive problem may have no answer."""
        return None if answer is None and "referee" in self.game.helpers else wording(answer)

    def _line_of_the_limits(self) -> int:
        """They may start below the decorator, or be a variable."""
        place = self.text.find(self.game.statement.limits)
        return self.game.line if place < 0 else 1 + self.text.count("\n", 0, place)

    def describe(self, _: Message) -> Message:
        game, statement = self.game, self.game.statement
        helpers = game.helpers | ({"where": statement.where} if statement.where else {})
        board = {"board": game.board.describe()} if game.board else {}
        return {**board, "name": game.function.__name__, "line": game.line, "fingerprint": self.fingerprint,
                "limits": statement.limits, "limits_line": self._line_of_the_limits(), "cases": statement.cases or "",
                "calls": statement.calls, "says": [str(word) for word in statement.says or ()],
                "any_case": bool(statement.any_case), "tolerance": statement.tolerance or 0, "judge": statement.judge,
                "time_limit": statement.time_limit or 0, "memory_limit": statement.memory_limit or 0,
                "functions": {role: signature_of(function, game.line)
                              for role, function in (helpers | {"game": game.function}).items()},
                "examples": [{"arguments": a_line_each(arguments), "line": line,
                              "answer": self._words(answer, self.wording.of_published)}
                             for arguments, answer, line in game.examples],
                "files": [file for file in self.loaded_files if file != FILE and "-packages/" not in file],
                "solution_file": game.solution_file, "calls_itself": calls_itself(game),
                "claims": [{"name": name, "line": line} for name, _, line in game.claims]}

    def answer(self, request: Message) -> Message:
        answer = self.game(*arguments_in(request))
        words = self._words(answer, self.wording.of_result)
        self.only_text = self.only_text and (isinstance(answer, str) or bool(self.game.statement.says))
        return {"answer": words, "listed": is_a_list(answer)}

    def board(self, request: Message) -> Message:
        """The board after `line`, or with `most` a line to each board of the game."""
        rules: BoardRules = self.game.board
        if "most" in request:
            return rules.lines_to_all(request["most"])
        return rules.at(request["line"], "picture" in request)

    def extremes(self, request: Message) -> Message:
        """Of the values that the searches and the function's calls of itself have met."""
        self.game(*arguments_in(request))
        tables = [*(search.values for search in Work.memory.values()), self.game.recurrence.results]
        numbers = [[float(each) for each in table.values() if isinstance(each, Real) and abs(each) < 1e300]
                   for table in tables]
        if not any(numbers):
            return {}
        met = [number for table in numbers for number in table]
        # A search stores its start first.
        return {"lead": met[0], "least": min(met), "greatest": max(met), "states": len(met)}

    def solve(self, request: Message) -> Message:
        return {"answer": self._words(self.game.helpers["solution"](*arguments_in(request)), self.wording.of_result)}

    def _results(self, simplest: Message) -> Results:
        if not self.results:
            moves_left, Work.moves_left = Work.moves_left, sys.maxsize
            for arguments in arguments_in(simplest), *(example[0] for example in self.game.examples):
                self.game(*arguments)
            self.results = Results(self.wording, list(self.game.recurrence.results.values()))
            Work.moves_left = moves_left
        return self.results

    def step(self, request: Message) -> Message:
        """`answers` are the solver's to the function's first calls of itself, or None for one outside the limits."""
        results, known = self._results(request["simplest"]), iter(request["answers"])

        def answer(arguments: tuple[Any, ...]) -> Any:
            for words in known:
                return NotImplemented if words is None else results.of(words)
            raise NeedsAnswer(a_line_each(arguments))

        self.game.recurrence = OneStep(self.game, answer)
        try:
            return {"answer": self.wording.of_result(self.game.function(*arguments_in(request)))}
        except NeedsAnswer as asked:
            return {"asks": asked.args[0]}
        except (Exception, BadRules):
            return {}  # It may be a solver's strange answer that the function cannot take.

    def where(self, request: Message) -> Message:
        predicate = self.game.statement.where
        holds = predicate is None or predicate(*arguments_in(request))
        return {"holds": bool(holds)}

    def generate(self, request: Message) -> Message:
        function = self.game.helpers["generator"]
        arguments = function(random.Random(request["seed"]), request["size"])
        if not isinstance(arguments, tuple):
            raise BadRules("a generator returns a tuple of the game's arguments; of one, write (argument,)", function)
        return {"arguments": a_line_each(arguments)}

    def rule(self, request: Message) -> Message:
        """Runs the checker or the referee on one case."""
        def listen(lines: list[str]) -> list[str]:
            words: list[str] = self.converse({"says": lines, "listens": True})["words"]
            return words

        role = "referee" if "referee" in self.game.helpers else "checker"
        heard = request["words"], listen, self.wording.spellings
        stream = Conversation(*heard, request["choices"]) if role == "referee" else Output(*heard)
        try:
            verdict = self.game.helpers[role](*arguments_in(request), stream)
            if verdict is None:
                raise BadRules(f"a {role} must return whether the solver is right, and this one returns None",
                               self.game.helpers[role])
            ruling: Message = {"accepted": bool(verdict)}
        except Rejected as rejected:
            ruling = {"accepted": False, "cause": str(rejected), "unreadable": rejected.is_unreadable}
        return ruling | {"says": stream.unsent, "words_read": stream.words_read}

    def sources_are_known(self, _: Message) -> Message:
        """Whether the fingerprint covers all that the answers so far rest on. A function may import or read more."""
        return {"known": self.sources.files() == self.loaded_files}

    def play(self, request: Message) -> Message:
        self.answer(request)
        searches = Work.searches
        return Work.first_play(request["steps"]) | {"only": searches == 1} if Work.first_play else {}

    def claim(self, request: Message) -> Message:
        known = iter(request["answers"])

        def solver(*arguments: Any) -> Any:
            for answer in known:
                return self.wording.for_a_claim(answer, request["listed"], self.only_text)
            raise NeedsAnswer(a_line_each(arguments))

        # A claim may choose at random, but must choose the same each time that it is run.
        random.seed(request["seed"])
        predicate = self.game.claims[request["index"]][1]
        try:
            holds = predicate(solver, *arguments_in(request))
        except NeedsAnswer as asked:
            return {"asks": asked.args[0]}
        finally:
            random.seed()
        if holds is None:
            raise BadRules("a claim must return whether it holds, and this one returns None", predicate)
        return {"holds": bool(holds)}


def signature_of(function: Callable[..., Any], line: int) -> Message:
    """The fewest and the most arguments that it takes, and where it is."""
    parameters = inspect.signature(function).parameters.values()
    named = [each for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    takes_any = any(each.kind == each.VAR_POSITIONAL for each in parameters)
    code = getattr(function, "__code__", None)
    return {"takes": [sum(each.default is each.empty for each in named), sys.maxsize if takes_any else len(named)],
            "line": code.co_firstlineno if code and code.co_filename == FILE else line}


def guarded(work: Callable[[Message], Message], request: Message, loop_lines: set[int]) -> str:
    Work.begin(request["moves"])
    try:
        try:
            Timer(request["seconds"], FILE, loop_lines)
            return to_json(work(request) | {"moves": request["moves"] - Work.moves_left})
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except (OutOfReach, RecursionError, MemoryError) as error:
        return to_json({"out_of_reach": True, "line": line_of(error, FILE)})
    except BaseException as error:
        return to_json(failure_of(error, FILE))


def main() -> None:
    link = Link()
    loaded: list[Rules] = []
    loop_lines: set[int] = set()

    def work(request: Message) -> Message:
        if not loaded:
            loop_lines.update(lines_of_while_loops(Path(FILE).read_bytes(), FILE))
            loaded.append(Rules(link.converse))
        loaded[0].game.forget()
        reply: Message = getattr(loaded[0], request["ask"])(request)
        return reply

    while line := link.requests.readline():
        link.replies.write(guarded(work, json.loads(line), loop_lines) + "\n")


if __name__ == "__main__":
    main()
