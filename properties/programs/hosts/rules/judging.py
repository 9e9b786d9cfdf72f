"""The programs of a problem package in the ICPC format. main.py says what an input is, and calls one of them."""

from __future__ import annotations

import os
import runpy
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, NamedTuple, NoReturn, Sequence

from reading import Illegal, Reader, require

if TYPE_CHECKING:
    from stonecheck.definition import Game

ACCEPTED, REJECTED = 42, 43
RULES = Path(__file__).with_name("rules.py")
Fields = dict[str, Any]


class Format(NamedTuple):
    read_case: Callable[[Reader, Fields], list[Any]]
    most_cases: int = 1
    is_counted: bool = False
    last_line: str | None = None
    totals: Sequence[tuple[Callable[[Fields], int], int]] = ()
    has_choices: bool = False


class Case(NamedTuple):
    arguments: list[Any]
    lines: list[str]
    choices: list[int]


def read_cases(form: Format, read: Reader) -> list[Case]:
    count = 1
    if form.is_counted:
        read.line()
        count = read.number(1, form.most_cases)
    cases: list[Case] = []
    sums = [0] * len(form.totals)
    while read.next_line() != form.last_line if form.last_line else len(cases) < count:
        start = read.lines_read
        fields: Fields = defaultdict(lambda: None)
        arguments = form.read_case(read, fields)
        cases.append(Case(arguments, read.lines[start:read.lines_read], read.choices() if form.has_choices else []))
        sums = [so_far + part(fields) for so_far, (part, _) in zip(sums, form.totals)]
    require(len(cases) <= form.most_cases, "there are too many cases")
    require(all(total <= most for total, (_, most) in zip(sums, form.totals)), "the cases are too large together")
    if form.last_line:
        read.line()
        read.left.clear()
    read.end()
    return cases


def load_game() -> Game:
    from stonecheck.definition import Game
    from stonecheck.work import Work

    sys.setrecursionlimit(20_000)
    Work.begin(sys.maxsize)
    os.chdir(RULES.parent)
    runpy.run_path(str(RULES), run_name="rules")
    return Game.defined[0]


def validate_input(form: Format) -> NoReturn:
    read = None
    try:
        read = Reader(sys.stdin.buffer.read().decode("latin-1"))
        cases = read_cases(form, read)
        where = load_game().statement.where if RULES.exists() else None
        require(all(where is None or where(*case.arguments) for case in cases), "a case breaks the rules' `where`")
    except Illegal as cause:
        print(f"line {read.lines_read}: {cause}" if read else cause, file=sys.stderr)
        sys.exit(REJECTED)
    sys.exit(ACCEPTED)


def say(lines: list[str]) -> None:
    with suppress(BrokenPipeError):
        text = "".join(line + "\n" for line in lines).encode()
        while text:
            text = text[os.write(1, text):]


def listen(lines: list[str]) -> list[str]:
    say(lines)
    for line in sys.stdin.buffer:
        if line.split():
            return [word.decode("latin-1") for word in line.split()]
    return []


def objection(form: Format, cases: list[Case]) -> str | None:
    """Runs the checker or the referee on each case."""
    from stonecheck.answers import Wording
    from stonecheck.streams import Conversation, Output, Rejected

    game = load_game()
    spellings = Wording(game).spellings
    unread: list[str] = []
    role = "referee" if form.has_choices else "checker"
    say([str(len(cases))] if form.has_choices and form.is_counted else [])
    for number, case in enumerate(cases, 1):
        heard = unread, listen, spellings
        stream = Conversation(*heard, case.choices) if form.has_choices else Output(*heard)
        say(case.lines if form.has_choices else [])
        try:
            if not game.helpers[role](*case.arguments, stream):
                return f"case {number}: the {role} is not satisfied"
        except Rejected as cause:
            return f"case {number}: {cause}"
        say(stream.unsent)
        unread = stream.unread()
    say([form.last_line] if form.has_choices and form.last_line else [])
    os.close(1)
    return "it printed more after its last answer" if unread or listen([]) else None


def validate_output(form: Format) -> NoReturn:
    """As `main.py INPUT ANSWER FEEDBACK_DIR`, with the submission on standard input and output."""
    message = Path(sys.argv[3], "judgemessage.txt").absolute()
    cause = objection(form, read_cases(form, Reader(Path(sys.argv[1]).read_text("latin-1"))))
    message.write_text(f"{cause or 'accepted'}\n", errors="replace")
    os._exit(REJECTED if cause else ACCEPTED)


def solve(form: Format) -> None:
    """The rules' own solution, as a submission."""
    from stonecheck.answers import Wording

    cases, game = read_cases(form, Reader(sys.stdin.read())), load_game()
    wording = Wording(game)
    say([str(wording.of_result(game.helpers["solution"](*case.arguments))) for case in cases])
