"""The evaluation samples, and an assistant with the real library loaded."""

import json
import os
from pathlib import Path

import bokdeok

ROOT = Path(__file__).parent.parent
DATA = Path(os.environ.get("BOKDEOK_TEST_DATA", ROOT.parent / "shared" / "data"))
HOMES = Path(os.environ.get("BOKDEOK_BENCHMARK_HOMES", ROOT / ".benchmark_cache"))
HALVES = ("tuning", "held-out")


def samples(name, half):
    """Odd lines were looked at while tuning; even lines were only ever scored."""
    lines = (DATA / "eval" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines[HALVES.index(half) :: 2]]


def fresh_assistant():
    return bokdeok.Assistant(bokdeok.Settings(home=HOMES / "fresh", _env_file=None))


def loaded_assistant():
    assistant = bokdeok.Assistant(bokdeok.Settings(home=HOMES / "loaded", _env_file=None))
    if not assistant.status().decisions:
        assistant.import_files(
            DATA / "laws" / part for part in ("current", "more", "history", "precedents")
        )
    return assistant
