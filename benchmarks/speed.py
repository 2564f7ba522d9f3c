"""Start-up time and memory of the real command: python -m benchmarks.speed

Each time is also given as a ratio to a bare interpreter started in the same run.
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from benchmarks.samples import DATA, loaded_assistant, samples

QUESTION = "전세금 5% 인상이 가능한가요?"


def measure(arguments, home):
    """Seconds and peak megabytes of one process."""
    started = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(
        [sys.executable, *arguments], env={**os.environ, "BOKDEOK_HOME": str(home)}, **quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{arguments} exited with {process.returncode}")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def main():
    with tempfile.TemporaryDirectory() as home:
        bare = median(measure(["-c", "pass"], home)[0] for _ in range(9))
        laws = [str(DATA / "laws" / part) for part in ("current", "history", "precedents")]
        # A child's peak starts from its parent's, so these run before this process loads anything.
        for label, arguments, repeats in (
            ("`--help`", ["--help"], 5),
            ("first answer of a new install", ["ask", QUESTION], 1),
            ("import and index of the whole library", ["import", *laws], 1),
            ("warm start to an answer, library loaded", ["ask", QUESTION], 5),
        ):
            runs = [measure(["-m", "bokdeok", *arguments], home) for _ in range(repeats)]
            seconds, megabytes = map(median, zip(*runs, strict=True))
            print(
                f"| {label} | {seconds:.2f} s | {seconds / bare:.0f}× | {megabytes:.0f} MB |",
                flush=True,
            )

    with loaded_assistant() as assistant:
        assistant.ask(QUESTION)
        turns = []
        for row in samples("everyday_law", "tuning"):
            started = time.perf_counter()
            assistant.ask(row["question"])
            turns.append(time.perf_counter() - started)
    print(
        f"| median turn in a running process | {1000 * median(turns):.0f} ms | {median(turns) / bare:.1f}× | |"
    )


if __name__ == "__main__":
    main()
