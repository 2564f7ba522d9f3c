"""What a text resembles: an intent, a calculator, an act, a matter, a point. They decide nothing."""

import threading
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from heapq import nlargest
from pathlib import Path

from bokdeok.agent.understanding.learnt.embedding import Embedding
from bokdeok.agent.understanding.learnt.labelled import EXAMPLES, MarkedMessage, marked_messages
from bokdeok.agent.understanding.learnt.lessons import Lesson, lessons
from bokdeok.agent.understanding.learnt.number_roles import NumberRoles
from bokdeok.agent.understanding.learnt.point_matcher import PointMatcher, Resemblance
from bokdeok.agent.understanding.learnt.sequels import Sequels
from bokdeok.agent.understanding.learnt.statements import Statements
from bokdeok.core.caching import load_or_build
from bokdeok.core.datafiles import MATTERS, fingerprint
from bokdeok.core.intents import Intent
from bokdeok.core.progress import Progress, no_progress
from bokdeok.korean import classifier, sentences
from bokdeok.korean.classifier import Classifier
from bokdeok.korean.features import Floats, Vectoriser
from bokdeok.korean.reading import scanning
from bokdeok.korean.reading.scanning import Scan
from bokdeok.law.guide.guide import Guide
from bokdeok.tools.registry import ToolRegistry

_CLASSIFIERS = ("intent", "calculator", "act", "case", "matter", "side", "kind", "facet")
_TASK = "질문 분류 준비"


class Matchers:
    def __init__(self, folder: Path) -> None:
        self.vectoriser = Vectoriser.load(folder)
        self.classifiers = {name: Classifier(folder / f"{name}.npz") for name in _CLASSIFIERS}
        self.points, self.embedding = PointMatcher(folder / "points.npz"), Embedding(folder)
        self.sequels = Sequels(folder / "sequels.json")
        self.roles, self.statements = NumberRoles(folder), Statements(folder, self.vectoriser)

    @staticmethod
    def fit(
        folder: Path,
        taught: Sequence[Lesson],
        marked: Sequence[MarkedMessage],
        progress: Progress = no_progress,
    ) -> None:
        vectoriser, matrix = Vectoriser.fit([each.text for each in taught], progress, _TASK)
        vectoriser.save(folder)
        for name in _CLASSIFIERS:
            labels, weights = zip(*(each.labels.get(name, ("", 0)) for each in taught), strict=True)
            Classifier.fit(folder / f"{name}.npz", matrix, [str(each) for each in labels], weights)
        points = {row: each.point for row, each in enumerate(taught) if each.point}
        PointMatcher.fit(folder / "points.npz", matrix[list(points)], list(points.values()))
        keys = {row: each.key for row, each in enumerate(taught) if each.key}
        Embedding.fit(folder, matrix[list(keys)], list(keys.values()))
        pairs = ((each.follows, each.key) for each in taught if each.follows and each.key)
        Sequels.fit(folder / "sequels.json", pairs)
        NumberRoles.fit(folder, marked)
        Statements.fit(folder, vectoriser, marked)


class CachedMatchers:
    """Fitted when the package is built, and else on first use: whenever an example or this code changes."""

    def __init__(self, caches: Path, guide: Guide, tools: ToolRegistry) -> None:
        self._folder, self._guide, self._tools = caches / "router", guide, tools
        self._matchers: Matchers | None = None
        self._loading = threading.Lock()

    @property
    def stamp(self) -> str:
        helpers = (classifier, scanning, sentences)
        code = [
            *sorted(Path(__file__).parent.glob("*.py")),
            *(Path(m.__file__ or "") for m in helpers),
        ]
        taught = (
            MATTERS.glob(f"*/{name}.yaml") for name in ("matter", "points", "stories", "replies")
        )
        data = [*EXAMPLES.rglob("*.*"), *(path for paths in taught for path in paths)]
        return f"{self._guide.stamp}-{fingerprint([*code, *sorted(data)])}"

    def get(self, progress: Progress = no_progress) -> Matchers:
        with self._loading:
            if self._matchers is None:
                self._matchers = load_or_build(
                    self._folder,
                    self.stamp,
                    build=lambda folder: Matchers.fit(
                        folder,
                        list(lessons(self._guide, self._tools)),
                        list(marked_messages()),
                        progress,
                    ),
                    load=Matchers,
                )
            return self._matchers


class Resemblances:
    """One text as all the matchers see it. Each is asked only when its view is needed."""

    def __init__(self, text: str, matchers: Matchers) -> None:
        self.text, self._matchers = text, matchers
        self._vector = matchers.vectoriser.vector(text)
        self._chances: dict[str, dict[str, float]] = {}
        self._points: dict[str, dict[str, Resemblance]] = {}
        self._roles: dict[tuple[Scan, str], list[dict[str, float]]] = {}

    def chances(self, classifier_name: str) -> dict[str, float]:
        """Likeliest first."""
        if classifier_name not in self._chances:
            fitted = self._matchers.classifiers[classifier_name]
            self._chances[classifier_name] = fitted.chances(*self._vector)
        return self._chances[classifier_name]

    @cached_property
    def intents(self) -> dict[Intent, float]:
        return {Intent(label): chance for label, chance in self.chances("intent").items()}

    def points_of(self, matter: str) -> dict[str, Resemblance]:
        if matter not in self._points:
            self._points[matter] = self._matchers.points.resemblances(self._likeness, matter)
        return self._points[matter]

    def role_chances(self, scan: Scan, matter: str, today: date) -> list[dict[str, float]]:
        if (scan, matter) not in self._roles:
            self._roles[scan, matter] = self._matchers.roles.chances(scan, matter, today)
        return self._roles[scan, matter]

    def closeness(self, key: str) -> float:
        """In meaning, to the examples of a candidate; 0 if it has none."""
        number = self._matchers.embedding.numbers.get(key)
        return 0 if number is None else self._closeness[number]

    @cached_property
    def closest(self) -> float:
        return max(self._closeness)

    def closest_cards(self, count: int) -> list[str]:
        keys = (key for key in self._matchers.embedding.numbers if key.startswith("card:"))
        return [key.removeprefix("card:") for key in nlargest(count, keys, key=self.closeness)]

    @cached_property
    def _closeness(self) -> list[float]:
        return list(self._matchers.embedding.closeness(*self._vector).tolist())

    @cached_property
    def _likeness(self) -> Floats:
        return self._matchers.points.likeness(*self._vector)
