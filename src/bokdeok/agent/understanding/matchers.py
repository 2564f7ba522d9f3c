"""What a text resembles: an intent, a calculator, an act, a matter, a point. They decide nothing."""

import threading
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from bokdeok.agent.understanding import lessons, point_matcher
from bokdeok.agent.understanding.labelled import EXAMPLES
from bokdeok.agent.understanding.lessons import Lesson
from bokdeok.agent.understanding.point_matcher import PointMatcher, Resemblance
from bokdeok.core.caching import load_or_build
from bokdeok.core.datafiles import MATTERS, fingerprint
from bokdeok.core.intents import Intent
from bokdeok.core.progress import Progress, no_progress
from bokdeok.korean import classifier
from bokdeok.korean.classifier import Classifier
from bokdeok.korean.features import Floats, Vectoriser
from bokdeok.law.guide.guide import Guide
from bokdeok.tools.registry import ToolRegistry

_CLASSIFIERS = ("intent", "calculator", "act", "case", "matter", "side", "facet")


class Matchers:
    def __init__(self, folder: Path) -> None:
        self.vectoriser = Vectoriser.load(folder)
        self.classifiers = {name: Classifier(folder / f"{name}.npz") for name in _CLASSIFIERS}
        self.points = PointMatcher(folder / "points.npz")

    @staticmethod
    def fit(folder: Path, taught: Iterable[Lesson], progress: Progress = no_progress) -> None:
        every = list(taught)
        vectoriser, matrix = Vectoriser.fit(
            [each.text for each in every], progress, "질문 분류 준비"
        )
        vectoriser.save(folder)
        for name in _CLASSIFIERS:
            labels, weights = zip(*(each.labels.get(name, ("", 0)) for each in every), strict=True)
            Classifier.fit(folder / f"{name}.npz", matrix, [str(each) for each in labels], weights)
        points = {row: each.point for row, each in enumerate(every) if each.point}
        PointMatcher.fit(folder / "points.npz", matrix[list(points)], list(points.values()))


class CachedMatchers:
    """Fitted on first use, and again whenever an example or this code changes."""

    def __init__(self, caches: Path, guide: Guide, tools: ToolRegistry) -> None:
        self._folder, self._guide, self._tools = caches / "router", guide, tools
        self._matchers: Matchers | None = None
        self._loading = threading.Lock()

    @property
    def stamp(self) -> str:
        code = (__file__, lessons.__file__, point_matcher.__file__, classifier.__file__)
        taught = (
            MATTERS.glob(f"*/{name}.yaml") for name in ("matter", "points", "stories", "replies")
        )
        data = [*EXAMPLES.rglob("*.*"), *(path for paths in taught for path in paths)]
        return f"{self._guide.stamp}-{fingerprint([*map(Path, code), *sorted(data)])}"

    def get(self, progress: Progress = no_progress) -> Matchers:
        with self._loading:
            if self._matchers is None:
                self._matchers = load_or_build(
                    self._folder,
                    self.stamp,
                    build=lambda folder: Matchers.fit(
                        folder, lessons.lessons(self._guide, self._tools), progress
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

    @cached_property
    def _likeness(self) -> Floats:
        return self._matchers.points.likeness(*self._vector)
