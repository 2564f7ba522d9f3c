"""Which of the nineteen intents a message has, learnt from examples."""

import threading
from pathlib import Path

from bokdeok.core.caching import load_or_build
from bokdeok.core.datafiles import fingerprint
from bokdeok.core.intents import Intent
from bokdeok.core.progress import Progress, no_progress
from bokdeok.korean import classifier
from bokdeok.korean.classifier import Classifier, Example, softmax
from bokdeok.law.guide.guide import Guide

EXAMPLES = Path(__file__).parent / "examples"
_SHARPNESS = 5
_NOT_A_PART = (Intent.COMPREHENSIVE, Intent.IRRELEVANT, Intent.UNCLEAR)


def written_examples() -> list[Example]:
    return [
        Example(line, Intent(path.stem.upper()))
        for path in sorted(EXAMPLES.glob("*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.strip()
    ]


class Router:
    def __init__(self, caches: Path, guide: Guide) -> None:
        self._folder = caches / "router"
        self._guide = guide
        self._classifier: Classifier | None = None
        self._loading = threading.Lock()

    def warm_up(self, progress: Progress = no_progress) -> Classifier:
        with self._loading:
            if self._classifier is None:
                own = fingerprint([Path(__file__), *sorted(EXAMPLES.glob("*.txt"))])
                self._classifier = load_or_build(
                    self._folder,
                    f"{self._guide.stamp}-{own}",
                    build=lambda folder: classifier.fit(folder, self._examples(), progress, "질문 분류 준비"),
                    load=Classifier,
                )
            return self._classifier

    def route(self, text: str) -> tuple[Intent, float]:
        return self._ranked(text)[0]

    def route_part(self, text: str) -> Intent:
        """The intent of one ask within a message that is known to be about housing."""
        return next(intent for intent, _ in self._ranked(text) if intent not in _NOT_A_PART)

    def _ranked(self, text: str) -> list[tuple[Intent, float]]:
        model = self.warm_up()
        chances = softmax(_SHARPNESS * model.scores(text))
        return [(Intent(model.labels[i]), round(float(chances[i]), 3)) for i in (-chances).argsort()]

    def _examples(self) -> list[Example]:
        asks = (ask for card in self._guide.cards.values() for batch in card.asks.values() for ask in batch)
        return written_examples() + [Example(ask, Intent.LEGAL_INQUIRY, 0.1) for ask in asks]
