"""What the fuzzer finds from nothing, how much of the solvers it covers, and how fast it runs."""

import json
import os
import re
import subprocess
import tempfile

from tool import ROOT, TOOL, mutants, report_of, show

SECONDS = 20


def detection() -> None:
    names = mutants(needles=True)
    found = 0
    for name in names:
        report, _ = report_of("fuzz", "--solver", name, "--no-seeds", "--stop-at-first", "--time", "10s", "--jobs", "1",
                              "--seed", "1")
        found += bool(report["findings"])
        if not report["findings"] or "needle" in name:
            seconds = sum(item["seconds"] for item in report["items"])
            show(name, "found" if report["findings"] else "MISSED", f"{seconds:.1f} s")
    show("mutants found within 10 s from an empty corpus", f"{found} of {len(names)}")


def rate() -> None:
    # The same settings as our own workers have.
    environment = {**os.environ, "ASAN_OPTIONS": "quarantine_size_mb=8:malloc_context_size=2:detect_leaks=0"}
    command = [str(ROOT / "build/fuzz/bin/plain-fuzz"), f"-max_total_time={SECONDS}", "-max_len=128", "-seed=1",
               "-print_final_stats=1"]
    log = subprocess.run(command, capture_output=True, text=True, env=environment, check=True).stderr
    plain = int(re.findall(r"number_of_executed_units: (\d+)", log)[0]) / SECONDS
    report, seconds = report_of("fuzz", "--game", "coin-margin", "--time", f"{SECONDS}s", "--jobs", "1", "--seed", "1")
    ours = report["checked"] / seconds
    show("executions a second, against a plain target", f"{ours / plain:.2f}x", f"{ours:,.0f}, {plain:,.0f}")


def coverage() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([TOOL, "fuzz", "--no-seeds", "--time", "2m", "--dir", folder], capture_output=True, check=True)
        page = subprocess.run([TOOL, "fuzz", "report", "--json", "--dir", folder], capture_output=True, check=True)
    report = json.loads(page.stdout)
    lines, missed = report["lines"], report["lines_missed"]
    show("lines of solvers/ covered in two minutes", f"{lines - len(missed)} of {lines}", " ".join(missed))


def measure() -> None:
    detection()
    rate()
    coverage()
