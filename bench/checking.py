"""`stonecheck check` on the fixtures, beside a plain stress loop and Hypothesis with the same time."""

import statistics
import sys
from pathlib import Path

import rivals
from tool import ROOT, report_of, show

SECONDS = 10.0
FIXTURES = ROOT / "cli/tests/fixtures"
# The rivals must pass these right solvers, since a broken driver would seem to catch every fault.
DRIVEN = ["leetcode-486/right.no-imports.py", "leetcode-486/right.no-includes.cpp", "cses-1097/slow.rolling.py",
          "leetcode-486/right.helper-named-alike.js", "cses-1097/right.table.cpp", "leetcode-292/right.one-heap.cpp"]


def ours(fixture: Path) -> tuple[str, float]:
    flags = ["--sanitize"] if fixture.name.startswith("sanitize.") else []
    report, seconds = report_of("check", fixture.parent.name, str(fixture), "--seed", "1", *flags)
    return report["verdict"], seconds


def measure() -> None:
    if accused := [name for name in DRIVEN if rivals.stress_loop(FIXTURES / name, 3) is not None]:
        sys.exit(f"the stress loop fails right solvers: {', '.join(accused)}")
    fixtures = sorted(FIXTURES.glob("*/*"))
    right = [ours(fixture) for fixture in fixtures if fixture.name.startswith("right.")]
    times = [seconds for _, seconds in right]
    show("right solvers that pass", f"{sum(verdict == 'pass' for verdict, _ in right)} of {len(right)}",
         f"median {statistics.median(times):.1f} s, longest {max(times):.1f} s")

    faulty = [fixture for fixture in fixtures if not fixture.name.startswith(("right.", "slow.", "no-verdict."))
              and fixture.suffix in rivals.SUFFIXES]
    results: dict[str, list[float | None]] = {"stonecheck": [], "stress loop": [], "Hypothesis": []}
    for fixture in faulty:
        verdict, seconds = ours(fixture)
        row = [seconds if verdict == "fail" and seconds <= SECONDS else None,
               rivals.stress_loop(fixture, SECONDS), rivals.with_hypothesis(fixture, SECONDS)]
        for column, result in zip(results.values(), row):
            column.append(result)
        cells = ["missed" if result is None else f"{result:.1f} s" for result in row]
        show(f"{fixture.parent.name}/{fixture.name}", cells[0], f"{cells[1]:>8} {cells[2]:>8}")
    common = [at for at, row in enumerate(zip(*results.values())) if None not in row]
    for name, column in results.items():
        total = sum(SECONDS if result is None else result for result in column)
        shared = statistics.median(column[at] or 0 for at in common)
        show(f"caught by {name}", f"{sum(result is not None for result in column)} of {len(faulty)}",
             f"{total:.0f} s in all; median {shared:.1f} s on the {len(common)} that all catch")
