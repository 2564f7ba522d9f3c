"""Speed and memory of the real server and commands: python -m benchmarks.speed [--quick] [PART...]"""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks.timing import crowd, growth, start, turn
from benchmarks.timing.bench import Bench

PARTS = {
    "turn": turn.run,
    "crowd": crowd.run,
    "workers": crowd.compare_workers,
    "growth": growth.run,
    "start": start.run,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--quick", action="store_true", help="smaller sizes")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    # The operator's own database and model must stay out of it.
    for name in [name for name in os.environ if name.startswith("BOKDEOK_")]:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options.quick)
        for name in options.parts or PARTS:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
