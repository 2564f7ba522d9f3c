"""Time and memory of the real commands, against a bare interpreter's start."""

import os
import subprocess
import sys
import tempfile
from statistics import median

from benchmarks.samples import DATA
from benchmarks.timing.bench import WARM_UP, row, table

# A child's peak memory starts from its parent's, so a small process stands between.
_MEASURE = """
import os, subprocess, sys, time
started = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - started, usage.ru_maxrss / 1024)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run(bench):
    table("Commands", "Step", "Time", "Ratio to a bare interpreter", "Peak memory")
    bare = median(_measure(["-c", "pass"], "")[0] for _ in range(9))

    def report(home, label, *arguments, repeats=1):
        runs = [_measure(["-m", "bokdeok", *arguments], home) for _ in range(repeats)]
        seconds, megabytes = map(median, zip(*runs, strict=True))
        row(label, f"{seconds:.2f} s", f"{seconds / bare:,.0f}×", f"{megabytes:,.0f} MB")

    report("", "`--help`", "--help", repeats=5)
    with tempfile.TemporaryDirectory() as home:
        if not bench.quick:
            laws = [DATA / "laws" / part for part in ("current", "more", "history", "precedents")]
            report(home, "first answer of a new install", "ask", WARM_UP)
            report(home, "import and index of the whole library", "import", *laws)
    with bench.home() as settings:
        home, copy = settings.home, settings.home.parent / "copy.zip"
        repeats = 1 if bench.quick else 5
        report(home, "warm start to an answer, library loaded", "ask", WARM_UP, repeats=repeats)
        report(home, "backup of the whole library", "backup", copy)
        report(home.parent / "restored", "restoring it", "restore", copy)


def _measure(arguments, home):
    """Seconds and peak megabytes of one process."""
    command = [sys.executable, "-c", _MEASURE, sys.executable, *arguments]
    environment = {**os.environ, "BOKDEOK_HOME": str(home)}
    return tuple(map(float, subprocess.check_output(command, env=environment).split()))
