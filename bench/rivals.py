"""What people use instead of `stonecheck check`. Each returns the seconds to a verdict of failure, build included.

Both get the driver, the limits and the reference for free, and start the solver once a case, as a shell loop does.
"""

import json
import os
import random
import re
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable

from hypothesis import HealthCheck, given, seed, settings, strategies

from speed import margin
from tool import ROOT, report_of

SUFFIXES = (".cpp", ".java", ".js", ".py")
HOSTS = ROOT / "properties/programs/hosts"
ENTRIES = "predictTheWinner|PredictTheWinner|stoneGameVII|stoneGame|canWinNim|optimalStrategyOfGame|misereNim"
Row = list[int]


class OutOfTime(BaseException):
    """Not an Exception, which Hypothesis would take for a failure."""


def nim_sum(heaps: Row) -> int:
    total = 0
    for heap in heaps:
        total ^= heap
    return total


ANSWERS: dict[str, Callable[[Row], int]] = {
    "coin-margin": margin,
    "nim": lambda heaps: nim_sum(heaps) != 0,
    "coin-row": lambda row: (sum(row) + margin(row)) // 2,
    "predict-winner": lambda row: margin(row) >= 0,
    "stone-game": lambda row: True,
    "stone-game-vii": lambda row: (sum(row) + margin([-stone for stone in row])) // 2,
    "take-three": lambda heaps: nim_sum([heap % 4 for heap in heaps]) != 0,
    "misere-nim": lambda heaps: (nim_sum(heaps) != 0) == (max(heaps) > 1),
}


def build(fixture: Path, entry: str, depths: str, folder: str) -> list[str]:
    owner = "Solution." if entry and re.search(r"(class|struct) Solution", fixture.read_text()) else ""
    if fixture.suffix == ".py":
        host = ["host.py", str(fixture), ".", owner + entry] if entry else ["program.py", str(fixture), ".", "no"]
        return ["/usr/bin/python3", "-B", f"{HOSTS}/python/{host[0]}", *host[1:]]
    if fixture.suffix == ".js":
        return ["node", f"{HOSTS}/javascript/host.cjs", str(fixture), entry] if entry else ["node", str(fixture)]
    if fixture.suffix == ".java":
        subprocess.run(["javac", "-d", folder, fixture, HOSTS / "java/StonecheckHost.java"], check=True)
        return ["java", "-cp", folder, *(["StonecheckHost", "Solution", entry, depths] if entry else ["Main"])]
    sources = [str(fixture)]
    if entry:
        types = ",".join(f"stonecheck_harness::StonecheckNumbers<{depth}>" for depth in depths.split(","))
        sources = [f"-include{HOSTS}/cpp/prelude.hpp", f"-include{HOSTS}/cpp/harness.hpp", f"-include{fixture}",
                   f"{HOSTS}/cpp/entry.cpp", "-Wl,--wrap=main", f"-DSTONECHECK_FUNCTION={entry}",
                   f"-DSTONECHECK_TYPES={types}", *(["-DSTONECHECK_CLASS=Solution"] if owner else [])]
    flags = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] if "sanitize" in fixture.name else []
    subprocess.run(["g++", "-w", "-O2", "-DONLINE_JUDGE", *flags, *sources, "-o", f"{folder}/solver"], check=True)
    return [f"{folder}/solver"]


class Subject:
    def __init__(self, fixture: Path, folder: str, seconds: float) -> None:
        problem = next(each for each in report_of("list", "problems")[0] if each["name"] == fixture.parent.name)
        self.start = time.monotonic()
        self.deadline = self.start + seconds
        self.game: str = problem["games"][0]
        ranges = [(int(low), int(high)) for low, high in re.findall(r"(-?\d+)\.\.(-?\d+)", problem["description"])]
        self.lengths, self.values = ranges if len(ranges) > 1 else [(1, 1), *ranges]
        self.even = "even number" in problem["description"]
        self.many = not re.match("leetcode|atcoder|cses-1097", problem["name"])
        self.limit = 2 if problem["name"] == "cses-1097" else 6
        self.entry = next(iter(re.findall(rf"\b({ENTRIES})\b", fixture.read_text())), "")
        self.depths = {"canWinNim": "0", "optimalStrategyOfGame": "1,0"}.get(self.entry, "1")
        self.command = build(fixture, self.entry, self.depths, folder)

    def made_legal(self, row: Row) -> Row:
        row = row[:len(row) - len(row) % 2] if self.even else list(row)
        if self.game == "stone-game" and sum(row) % 2 == 0:
            row[0] += 1 if row[0] < self.values[1] else -1
        return row

    def passes(self, row: Row) -> bool:
        def connect() -> None:
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            os.dup2(0, 3)
            os.dup2(1, 4)

        if time.monotonic() > self.deadline:
            raise OutOfTime
        cells = " ".join(map(str, row))
        arguments = {"0": row[:1], "1": [row], "1,0": [row, len(row)]}[self.depths]
        request = json.dumps(arguments, separators=(",", ":")) + "\n"
        text = request if self.entry else "1\n" * self.many + f"{len(row)}\n{cells}\n"
        try:
            done = subprocess.run(self.command, input=text, capture_output=True, text=True, timeout=self.limit,
                                  preexec_fn=connect, close_fds=False, check=False)
        except subprocess.TimeoutExpired:
            return False
        answer = ANSWERS[self.game](row)
        words = {"True": ["true", "first"], "False": ["false", "second"]}.get(str(answer), [str(answer)])
        return done.returncode == 0 and "".join(done.stdout.lower().split()[-1:]) in words


def stress_loop(fixture: Path, seconds: float) -> float | None:
    """Up to 10 cells, which a brute force can answer, with small or full-size values. It does not shrink."""
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        subject = Subject(fixture, folder, seconds)
        try:
            while True:
                low, high = subject.values
                if dice.random() < 0.5:
                    low, high = max(low, -10), min(high, 10)
                length = dice.randint(subject.lengths[0], min(subject.lengths[1], 10))
                if not subject.passes(subject.made_legal([dice.randint(low, high) for _ in range(length)])):
                    return time.monotonic() - subject.start
        except OutOfTime:
            return None


def with_hypothesis(fixture: Path, seconds: float) -> float | None:
    """Lists within the problem's limits. The time includes its shrinking, as ours does."""
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        subject = Subject(fixture, folder, seconds)

        @seed(1)
        @settings(max_examples=10**9, database=None, deadline=None, suppress_health_check=list(HealthCheck))
        @given(strategies.lists(strategies.integers(*subject.values), min_size=subject.lengths[0],
                                max_size=subject.lengths[1]))
        def agrees(row: Row) -> None:
            nonlocal failed
            passed = subject.passes(subject.made_legal(row))
            failed = failed or not passed
            assert passed

        try:
            agrees()
        except (OutOfTime, Exception):
            pass
        return time.monotonic() - subject.start if failed else None
