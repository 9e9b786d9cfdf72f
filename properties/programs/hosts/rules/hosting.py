"""What `server` and `explore` share: loading a rules file, and lines of JSON to and from the tool."""

from __future__ import annotations

import io
import json
import operator
import os
import runpy
import signal
import sys
import traceback
from typing import Any

from stonecheck.definition import Game
from stonecheck.work import BadRules

Message = dict[str, Any]

IF_A_SOLUTION = "If this is a solution, give the rules after --rules, and then the solution"


class NoPrinting(io.StringIO):
    def write(self, text: str) -> int:
        raise BadRules(f"rules must not print, and these print {text!r:.60}")


class NoReading(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: object) -> int:
        raise BadRules(f"rules must not read standard input. {IF_A_SOLUTION}")


class Link:
    def __init__(self) -> None:
        self.requests, self.replies = open(3), open(4, "w", buffering=1)

    def converse(self, message: Message) -> Message:
        # A time that ran out in the middle of a line would leave the two sides out of step.
        with_timers = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGPROF, signal.SIGALRM})
        self.replies.write(to_json(message) + "\n")
        reply: Message = json.loads(self.requests.readline())
        signal.pthread_sigmask(signal.SIG_SETMASK, with_timers)
        return reply


def load(file: str) -> tuple[Game, dict[str, Any]]:
    """Its game, and its globals."""
    sys.setrecursionlimit(200_000)
    if (3, 12) <= sys.version_info < (3, 14):
        # These versions cap recursion through C, and so through @cache. Without its C half, functools has its own.
        sys.modules["_functools"] = None  # type: ignore[assignment]
        del sys.modules["functools"]
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BufferedReader(NoReading())), NoPrinting()
    sys.path.append(os.path.dirname(file))
    scope = runpy.run_path(file, run_name="rules")
    if len(Game.defined) != 1:
        names = ", ".join(each.function.__name__ for each in Game.defined) or f"none. {IF_A_SOLUTION}"
        raise BadRules(f"a rules file marks one function with @game(...), and this one marks {names}")
    return Game.defined[0], scope


def arguments_in(request: Message) -> list[Any]:
    """Records and edges are tuples, so that they can be part of a state."""
    arguments: list[Any] = json.loads(request["arguments"])
    for at in request["tuples"]:
        arguments[at] = list(map(tuple, arguments[at]))
    return arguments


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"),
                      default=lambda each: list(each) if hasattr(each, "__iter__") else operator.index(each))


def a_line_each(arguments: tuple[Any, ...]) -> str:
    return "\n".join(map(to_json, arguments))


def line_of(error: BaseException, file: str) -> int:
    """The innermost line of the rules file that was running."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file and line]
    own = error.lineno if isinstance(error, SyntaxError) and error.filename == file else getattr(error, "line", 0)
    return own or (lines[-1] if lines else 0)


def failure_of(error: BaseException, file: str) -> Message:
    cause = str(error) if isinstance(error, BadRules) else f"{type(error).__name__}: {error}"
    return {"error": cause, "line": line_of(error, file)}
