"""Whether different seeds shrink a mutant's fault to the same position."""

import os
from concurrent.futures import ThreadPoolExecutor

from tool import mutants, report_of, show

SEEDS = 20


def endings(mutant: str) -> set[str]:
    """Where `verify` ends with each seed, in the mutant's first game."""
    games = next(entry["games"] for entry in report_of("list", "mutants")[0] if entry["name"] == mutant)
    found = set()
    for seed in range(1, SEEDS + 1):
        report, _ = report_of("verify", "--solver", mutant, "--game", games[0], "--seed", str(seed), "--jobs", "1",
                              "--stop-at-first")
        found.add(str([(finding["position"], finding.get("columns")) for finding in report["findings"]]))
    return found


def measure() -> None:
    names = mutants(needles=False)
    identical = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, found in zip(names, pool.map(endings, names)):
            if len(found) == 1 and found != {"[]"}:
                identical += 1
            else:
                show(name, f"{len(found)} endings")
    show(f"mutants on which {SEEDS} seeds end on one position", f"{identical} of {len(names)}")
