"""The parts of `python -m benchmarks.speed`. Each prints a table, and raises if an answer is wrong."""
