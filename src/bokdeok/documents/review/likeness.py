"""What a clause resembles, for wordings that no sign foresees: kernel ridge over examples/*.txt.

There are so few examples that fitting takes a moment, so nothing is kept on disk.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bokdeok.documents.review.wording import DENIAL, LANDLORD, TENANT, USUAL, plain, rewritten
from bokdeok.korean.morphemes import content_words

_EXAMPLES = Path(__file__).parent / "examples"
_RIDGE = 0.3
_PARTIES = {"임차인", "임대인", "세입자", "집주인"}
# Where one act ends and the next begins.
_ACT_END = re.compile(
    r"(?<=[하되이으받지]며)|(?<=[하되받주내]고)|(?<=하되)|(?<=[으하되]면)|(?<=경우)|[,.]"
)
_REFUSED = re.compile(f"{DENIAL}|포기|배제|면제|없[다음으고는]|아님|아니")

Vector = dict[str, float]


@dataclass(frozen=True)
class Likeness:
    # From about -1, like the usual clauses, to about 1, like the harmful ones.
    harm: float
    kind: str
    kind_score: float
    # The cosine of the nearest example: how far the examples speak for this clause at all.
    nearest: float


def examples() -> Iterator[tuple[str, str]]:
    """Each example with its kind, or with USUAL."""
    for path in sorted(_EXAMPLES.glob("*.txt")):
        kind = USUAL
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                kind = line.strip("[]")
            elif line:
                yield line, kind


def _acts(text: str) -> Iterator[str]:
    """Each pair of syllables with who acts there and whether the act is refused."""
    actor = ""
    for act in _ACT_END.split(text):
        actor = next((letter for letter in reversed(act) if letter in (TENANT, LANDLORD)), actor)
        stance = "-" if _REFUSED.search(act) else "+"
        for start in range(len(act) - 1):
            yield stance + act[start : start + 2]
            yield actor + stance + act[start : start + 2]


def _features(clause: str) -> list[set[str]]:
    text = re.sub(r"\d+", "0", rewritten(clause))
    stance = "-" if _REFUSED.search(text[-14:]) else "+"
    words = {rewritten(word) for word in content_words(plain(clause))} - _PARTIES
    return [
        {"s" + text[at : at + size] for size in (2, 3) for at in range(len(text) - size + 1)},
        {"a" + act for act in _acts(text)},
        {"w" + word for word in words} | {stance + "w" + word for word in words},
    ]


class Model:
    def __init__(self, labelled: Sequence[tuple[str, str]]) -> None:
        features = [_features(text) for text, _ in labelled]
        self._size = len(labelled)
        self._spread = Counter(name for groups in features for group in groups for name in group)
        postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        vectors = [self._vector(groups) for groups in features]
        for row, vector in enumerate(vectors):
            for name, value in vector.items():
                postings[name].append((row, value))
        self._postings = {
            name: (np.array([row for row, _ in rows]), np.array([value for _, value in rows]))
            for name, rows in postings.items()
        }
        self._kinds = sorted({kind for _, kind in labelled} - {USUAL})
        targets = np.array(
            [
                [-1 if kind == USUAL else 1, *(kind == other for other in self._kinds)]
                for _, kind in labelled
            ],
            dtype=float,
        )
        gram = np.array([self._cosines(vector) for vector in vectors])
        self._weights = np.linalg.solve(gram + _RIDGE * np.eye(self._size), targets)

    def likeness(self, clause: str) -> Likeness:
        cosines = self._cosines(self._vector(_features(clause)))
        harm, *scores = cosines @ self._weights
        best = int(np.argmax(scores))
        return Likeness(float(harm), self._kinds[best], float(scores[best]), float(cosines.max()))

    def _vector(self, groups: list[set[str]]) -> Vector:
        """Unseen features count towards the length, so that a strange clause resembles nothing."""
        vector: Vector = {}
        for group in groups:
            rarity = {name: np.log(1 + self._size / (2 + self._spread[name])) for name in group}
            length = np.sqrt(len(groups) * sum(value**2 for value in rarity.values()))
            vector |= {name: float(value / length) for name, value in rarity.items()}
        return vector

    def _cosines(self, vector: Vector) -> NDArray[np.float64]:
        cosines = np.zeros(self._size)
        for name in sorted(vector.keys() & self._postings.keys()):
            rows, values = self._postings[name]
            cosines[rows] += vector[name] * values
        return cosines


@cache
def model() -> Model:
    return Model(list(examples()))
