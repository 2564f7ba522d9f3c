"""Which card answers a question, and how likely that is."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bokdeok.core.answer import SURE
from bokdeok.core.progress import Progress
from bokdeok.korean.features import Floats, Vectoriser
from bokdeok.korean.morphemes import normalise
from bokdeok.korean.sparse import SparseTable
from bokdeok.law.guide.asker import HOME_LEASE_TOPICS, PLAINLY_A_SHOP, SPECIAL_TOPICS, side_of
from bokdeok.law.guide.content import Card, common_card_ids
from bokdeok.law.guide.wording import fill
from bokdeok.rules.rulebook import Rulebook

# Written by benchmarks/calibrate_guide.py, from phrasings that the model had not seen.
CALIBRATION = Path(__file__).with_name("calibration.json")

# A feature that thirty phrasings share should not count thirty times one that a single one has.
_DAMPING = 0.4
# Every card has as many phrasings, but real questions fall on a few; this is the log of those odds.
_COMMON_CARD_PRIOR = 0.8
# Real questions stray from the guide more often than held-out phrasings do, so being sure takes 0.87.
_CAUTION = ((0, 0.7, 0.87, 1), (0, 0.7, SURE, 1))
_EPOCHS, _BATCH, _STEP = 3, 256, 6
# Smaller contrasts change no ranking, and are nearly all of them.
_NEGLIGIBLE = 0.02


class Matcher:
    def __init__(self, folder: Path, cards: list[Card]) -> None:
        self._ids = [card.id for card in cards]
        self._topics = np.array([card.topic for card in cards])
        self._sides = np.array([card.side for card in cards])
        self._topic_numbers = np.unique(self._topics, return_inverse=True)[1]
        self._vectoriser = Vectoriser.load(folder)
        self._profiles = SparseTable(folder / "profiles.npz")
        self._contrasts = SparseTable(folder / "contrasts.npz")
        self._examples = SparseTable(folder / "examples.npz")
        self._first_rows = np.load(folder / "first_rows.npy")
        self._kinship = np.load(folder / "kinship.npy")
        self._numbers = {id_: number for number, id_ in enumerate(self._ids)}
        # The ranker, the guide's tool and the search all ask about the same text.
        self.evidence = lru_cache(maxsize=64)(self._evidence)
        self._prior = _COMMON_CARD_PRIOR * np.isin(self._ids, list(common_card_ids()))
        self._calibration = json.loads(CALIBRATION.read_text())

    @staticmethod
    def fit(folder: Path, cards: list[Card], progress: Progress) -> None:
        from scipy.sparse import csr_matrix
        from sklearn.preprocessing import normalize

        texts = [
            (number, fill(text, Rulebook(min(card.checked, card.until or card.checked))))
            for number, card in enumerate(cards)
            for text in (card.question, card.answer, *card.details, *card.phrasings)
        ]
        owners = np.array([number for number, _ in texts])
        vectoriser, matrix = Vectoriser.fit([text for _, text in texts], progress, "생활 안내 준비")
        vectoriser.save(folder)
        membership = csr_matrix(
            (np.ones(len(owners), dtype=np.float32), (owners, np.arange(len(owners))))
        )
        SparseTable.save(folder / "examples.npz", matrix)
        np.save(folder / "first_rows.npy", np.searchsorted(owners, np.arange(len(cards))))
        totals = normalize((membership @ matrix).power(_DAMPING))
        SparseTable.save(folder / "profiles.npz", totals)
        np.save(folder / "kinship.npy", (totals @ totals.T).toarray().astype(np.float16))
        contrasts = _fit_contrasts(matrix, owners)
        contrasts[abs(contrasts) < _NEGLIGIBLE] = 0
        SparseTable.save(folder / "contrasts.npz", csr_matrix(contrasts).T)

    def rank(self, text: str) -> list[tuple[str, float]]:
        """Every card with its chance. What is left to one is the chance that none fits."""
        chances = np.interp(np.exp(self.log_chances(text)), *_CAUTION)
        return [(self._ids[index], float(chances[index])) for index in (-chances).argsort()]

    def log_chances(self, text: str) -> Floats:
        """For each card, in the guide's order."""
        for_cards, for_none = self.evidence(text)
        scores = sum(self._calibration[name] * values for name, values in for_cards.items())
        none = sum(self._calibration[name] * value for name, value in for_none.items())
        every = np.append(scores + self._prior, none)
        return np.asarray(every[:-1] - np.logaddexp.reduce(every))

    def kinship(self, ids: Sequence[str]) -> Floats:
        """How like these cards each card is, on average, from 0 to 1."""
        rows = [self._numbers[id_] for id_ in ids if id_ in self._numbers]
        return np.asarray(self._kinship[rows].astype(np.float32).sum(axis=0) / max(len(rows), 1))

    def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine of a text with each of the others."""
        own = dict(zip(*self._vectoriser.vector(text), strict=True))
        vectors = (zip(*self._vectoriser.vector(other), strict=True) for other in others)
        return [float(sum(own.get(at, 0) * value for at, value in each)) for each in vectors]

    def _evidence(self, text: str) -> tuple[dict[str, Floats], dict[str, float]]:
        """What speaks for each card, and what speaks for there being no card."""
        columns, values = self._vectoriser.vector(text)
        likeness = self._profiles.product(columns, values)
        by_topic = np.bincount(self._topic_numbers, likeness) / np.bincount(self._topic_numbers)
        plain, side = normalise(text), side_of(text)
        unsignalled = [
            topic for topic, signal in SPECIAL_TOPICS.items() if not signal.search(plain)
        ]
        word_columns, word_shares = self._vectoriser.word_weights(text)
        length = float(np.log(1 + len(columns)))
        for_cards = {
            "likeness": likeness,
            # Long texts resemble every card more, so their differences count for less.
            "relative_likeness": likeness / (likeness.std() or 1),
            "contrast": self._contrasts.product(columns, values),
            "nearest_phrasing": self._nearest_phrasings(columns, values),
            "topic": by_topic[self._topic_numbers],
            "words_covered": self._profiles.coverage(word_columns, word_shares),
            "own_side": (self._sides == side) & (side != "any"),
            "home_rule_for_a_shop": np.isin(self._topics, HOME_LEASE_TOPICS)
            & bool(PLAINLY_A_SHOP.search(plain)),
            "unsignalled_topic": np.isin(self._topics, unsignalled),
        }
        for_none = {
            "none": 1.0,
            "none_by_length": length,
            "none_by_likeness": float(likeness.mean()),
            "none_by_unknown_words": float(1 - word_shares.sum()),
            "none_by_best_likeness": float(likeness.max()) ** 0.5,
        }
        return for_cards, for_none

    def _nearest_phrasings(self, columns: NDArray[np.int32], values: Floats) -> Floats:
        return np.maximum.reduceat(self._examples.product(columns, values), self._first_rows)


def _fit_contrasts(matrix: Any, owners: Any) -> Floats:
    """Softmax regression, which learns what tells neighbouring cards apart.

    scikit-learn fits hundreds of classes one by one, which takes ten times as long.
    """
    from scipy.sparse import csr_matrix

    weights = np.zeros((matrix.shape[1], owners.max() + 1), dtype=np.float32)
    shuffler = np.random.default_rng(0)
    for _ in range(_EPOCHS):
        for rows in np.array_split(shuffler.permutation(len(owners)), 1 + len(owners) // _BATCH):
            batch = matrix[rows]
            columns, compact = np.unique(batch.indices, return_inverse=True)
            batch = csr_matrix((batch.data, compact, batch.indptr))
            scores = batch @ weights[columns]
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(rows)), owners[rows]] -= 1
            weights[columns] -= _STEP * (batch.T @ errors)
    return weights
