"""Which intent a message has and which calculator it calls for, both learnt from examples."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from bokdeok.core.caching import load_or_build
from bokdeok.core.datafiles import fingerprint, read_yaml
from bokdeok.core.intents import Intent
from bokdeok.core.progress import Progress, no_progress
from bokdeok.korean import classifier
from bokdeok.korean.classifier import Classifier
from bokdeok.korean.features import Vectoriser
from bokdeok.law.guide.guide import Guide
from bokdeok.tools.registry import ToolRegistry

EXAMPLES = Path(__file__).parent / "examples"
_RELATED_CARDS = EXAMPLES / "calculators" / "cards.yaml"
_NO_CALCULATOR = "none"
# The guide has a hundred times more legal questions than any other intent has examples.
_GUIDE_WEIGHT = 0.2
# Examples of these intents may or may not want a calculator, so they teach nothing about that.
_MAY_CALCULATE = (
    Intent.COST_CALCULATION,
    Intent.ROI_CALCULATION,
    Intent.LOAN_SEARCH,
    Intent.LOAN_COMPARISON,
    Intent.POLICY_INQUIRY,
    Intent.RISK_ANALYSIS,
    Intent.COMPREHENSIVE,
)


@dataclass(frozen=True)
class Route:
    # Every intent with its chance, likeliest first.
    intents: dict[Intent, float]
    # Every calculator likewise; what is left to one is the chance that none is wanted.
    calculators: dict[str, float]

    @property
    def intent(self) -> Intent:
        return next(iter(self.intents))

    @property
    def calculator(self) -> str:
        return next(iter(self.calculators))

    @property
    def calculator_chance(self) -> float:
        return self.calculators[self.calculator]


class _Models:
    def __init__(self, folder: Path) -> None:
        self.vectoriser = Vectoriser.load(folder)
        self.intents = Classifier(folder / "intents.npz")
        self.calculators = Classifier(folder / "calculators.npz")


class _Example(NamedTuple):
    text: str
    intent: Intent
    intent_weight: float
    calculator: str
    calculator_weight: float


class Router:
    def __init__(self, caches: Path, guide: Guide, tools: ToolRegistry) -> None:
        self._folder = caches / "router"
        self._guide = guide
        self._tools = tools
        self._related: dict[str, str] = {
            card: name for name, cards in read_yaml(_RELATED_CARDS).items() for card in cards
        }
        self._models: _Models | None = None
        self._loading = threading.Lock()
        self.route = lru_cache(maxsize=256)(self._route)

    def warm_up(self, progress: Progress = no_progress) -> _Models:
        with self._loading:
            if self._models is None:
                sources = [
                    Path(__file__),
                    Path(classifier.__file__),
                    *sorted(EXAMPLES.rglob("*.*")),
                ]
                self._models = load_or_build(
                    self._folder,
                    f"{self._guide.stamp}-{fingerprint(sources)}",
                    build=lambda folder: self._fit(folder, progress),
                    load=_Models,
                )
            return self._models

    def calculator_of(self, card_id: str) -> str | None:
        return self._related.get(card_id)

    def _route(self, text: str) -> Route:
        models = self.warm_up()
        vector = models.vectoriser.vector(text)
        intents = {
            Intent(label): chance for label, chance in models.intents.chances(*vector).items()
        }
        calculators = models.calculators.chances(*vector)
        del calculators[_NO_CALCULATOR]
        return Route(intents, calculators)

    def _fit(self, folder: Path, progress: Progress) -> None:
        texts, intents, intent_weights, calculators, calculator_weights = zip(
            *self._examples(), strict=True
        )
        vectoriser, matrix = Vectoriser.fit(texts, progress, "질문 분류 준비")
        vectoriser.save(folder)
        Classifier.fit(folder / "intents.npz", matrix, intents, intent_weights)
        Classifier.fit(folder / "calculators.npz", matrix, calculators, calculator_weights)

    def _examples(self) -> Iterator[_Example]:
        for text, name in _read(EXAMPLES):
            intent = Intent(name.upper())
            yield _Example(text, intent, 1, _NO_CALCULATOR, 0 if intent in _MAY_CALCULATE else 0.5)
        for text, name in _read(EXAMPLES / "calculators"):
            if name == _NO_CALCULATOR:
                yield _Example(text, Intent.UNCLEAR, 0, name, 1)
            else:
                yield _Example(text, self._tools.get(name).intents[0], 0.5, name, 1)
        for card in self._guide.cards.values():
            calculator = self.calculator_of(card.id) or _NO_CALCULATOR
            for number, text in enumerate(card.phrasings):
                # Half of the guide is plenty for the routers, and fits in half the time.
                if number % 2 == 0 or calculator != _NO_CALCULATOR:
                    yield _Example(
                        text,
                        Intent.LEGAL_INQUIRY,
                        _GUIDE_WEIGHT * (number % 2 == 0),
                        calculator,
                        _GUIDE_WEIGHT,
                    )


def _read(folder: Path) -> list[tuple[str, str]]:
    """Each line of each file, with the file's name."""
    return [
        (line, path.stem)
        for path in sorted(folder.glob("*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.strip()
    ]
