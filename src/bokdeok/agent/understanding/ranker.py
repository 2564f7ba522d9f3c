"""The one ranker. It turns every candidate's evidence into the chance that it is what was meant."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bokdeok.agent.understanding.evidence import Candidate, Features
from bokdeok.korean.features import Floats, softmax

# Written by benchmarks/fit_ranker.py, from conversations that the matchers had not seen.
WEIGHTS = Path(__file__).with_name("ranker.json")


class Ranked(NamedTuple):
    candidate: Candidate
    chance: float


class Ranker:
    """A linear score for each kind of candidate, plus one hidden layer that all kinds share."""

    def __init__(self, fitted: Mapping[str, Any]) -> None:
        self.kinds = {kind: row for row, kind in enumerate(fitted["kinds"])}
        self.columns = {name: column for column, name in enumerate(fitted["features"])}
        self._linear, self._hidden, self._offsets, self._output = (
            np.array(fitted[name], dtype=np.float32)
            for name in ("linear", "hidden", "offsets", "output")
        )
        # From this chance we answer; below it we ask, among the readings that reach the second.
        self.answer_from: float = fitted["answer_from"]
        self.offer_from: float = fitted["offer_from"]
        self._sure_from: float = fitted["sure_from"]

    def rank(self, candidates: Sequence[Candidate], shared: Features) -> list[Ranked]:
        """Likeliest first. The chances add up to one."""
        rows = np.zeros((len(candidates), len(self.columns)), dtype=np.float32)
        for row, candidate in zip(rows, candidates, strict=True):
            for name, value in (shared | candidate.features).items():
                if name in self.columns:
                    row[self.columns[name]] = value
        chances = softmax(self._scores(rows, [self.kinds[each.kind] for each in candidates]))
        return [Ranked(candidates[index], float(chances[index])) for index in (-chances).argsort()]

    def confidence(self, chance: float) -> float:
        """As clients read it: 0.5 for any answer, and 0.8 where nine in ten were right."""
        return float(
            np.interp(chance, (0, self.answer_from, self._sure_from, 1), (0, 0.5, 0.8, 0.99))
        )

    def _scores(self, rows: Floats, kinds: list[int]) -> Floats:
        hidden = np.maximum(rows @ self._hidden + self._offsets[kinds], 0)
        return np.asarray((rows * self._linear[kinds]).sum(axis=1) + hidden @ self._output)


@cache
def shipped_ranker() -> Ranker:
    return Ranker(json.loads(WEIGHTS.read_bytes()))
