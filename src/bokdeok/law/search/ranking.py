"""Combining keywords, vectors, decisions and the guide into one ranking of articles."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from bokdeok.korean.features import softmax
from bokdeok.korean.morphemes import content_words, legal_words, with_pairs
from bokdeok.law.guide.guide import Guide
from bokdeok.law.library import Shelf
from bokdeok.law.model import ArticleRef, LawKind

if TYPE_CHECKING:
    from bokdeok.law.search.index import LawIndex

Strategy = Literal["hybrid", "vector_only", "metadata_only"]
Scores = NDArray[np.float32]

# From a logistic fit on the tuning half of the samples, so the scores can be read as chances.
_WEIGHTS = {"bodies": 0.3, "headings": 1.3, "vectors": 0.8, "decisions": 3.1, "guide": 5.4}
_SIMILAR_DECISIONS = 15
_CLOSE_DECISION_SCORE = 30
_CANDIDATES = 200


@dataclass(frozen=True)
class Query:
    text: str
    strategy: Strategy = "hybrid"
    laws: tuple[str, ...] = ()
    kinds: tuple[LawKind, ...] = ()


@dataclass(frozen=True)
class Ranking:
    articles: list[tuple[ArticleRef, float]]
    case_numbers: list[str]


def rank(query: Query, index: "LawIndex", shelf: Shelf, guide: Guide) -> Ranking:
    words = _search_words(query.text)
    similar = _best_rows(index.decisions.scores(words), _SIMILAR_DECISIONS)
    cases = [index.case_numbers[row] for row, _ in similar] if query.strategy == "hybrid" else []
    if index.vectors is None:
        return Ranking([], cases)
    allowed = _allowed(query, index, shelf)
    if query.strategy == "metadata_only":
        scores = index.headings.scores(words)
    elif query.strategy == "vector_only":
        scores = index.vectors.scores(query.text, allowed)
    else:
        legs = hybrid_legs(query.text, index, guide, allowed)
        scores = sum(
            (_WEIGHTS[name] * leg for name, leg in legs.items()), np.zeros_like(legs["bodies"])
        )
    best = _best_rows(scores * allowed, _CANDIDATES)
    if best and query.strategy == "hybrid":
        chances = softmax(np.array([score for _, score in best], dtype=np.float32))
        best = [(row, float(chance)) for (row, _), chance in zip(best, chances, strict=True)]
    return Ranking([(index.refs[row], score) for row, score in best], cases)


def hybrid_legs(
    text: str, index: "LawIndex", guide: Guide, allowed: NDArray[np.bool_]
) -> dict[str, Scores]:
    assert index.vectors
    words = _search_words(text)
    return {
        "bodies": _scaled(index.bodies.scores(words) * allowed),
        "headings": _scaled(index.headings.scores(words) * allowed),
        "vectors": index.vectors.scores(text, allowed),
        "decisions": _cited_by_similar_decisions(words, index),
        "guide": _cited_by_likely_cards(text, index, guide),
    }


def leading_decisions(ref: ArticleRef, text: str, index: "LawIndex") -> list[str]:
    """Among the decisions closest to the text, those resting on this article; 대법원 first."""
    row = index.row(ref)
    similar = _best_rows(index.decisions.scores(_search_words(text)), _SIMILAR_DECISIONS)
    resting = [case for case, _ in similar if row in index.cited_rows[case]]
    return [
        index.case_numbers[case]
        for case in sorted(resting, key=lambda case: not index.is_supreme[case])
    ]


def _search_words(text: str) -> list[str]:
    words = content_words(text)
    return with_pairs(words) + legal_words(words)


def _allowed(query: Query, index: "LawIndex", shelf: Shelf) -> NDArray[np.bool_]:
    if not query.laws and not query.kinds:
        return np.ones(len(index.refs), dtype=np.bool_)
    names = {
        version.name
        for held in shelf.corpus.versions.values()
        for version in held
        if version.name in (query.laws or [version.name])
        and version.kind in (query.kinds or [version.kind])
    }
    return np.array([ref.law in names for ref in index.refs], dtype=np.bool_)


def _cited_by_similar_decisions(words: list[str], index: "LawIndex") -> Scores:
    """Decisions retell facts in the words of a formal question, and name the articles that apply."""
    votes = np.zeros(len(index.refs), dtype=np.float32)
    similarities = index.decisions.scores(words)
    for case, similarity in _best_rows(_scaled(similarities), _SIMILAR_DECISIONS):
        rows = index.cited_rows[case]
        votes[rows] += similarity**3 / max(len(rows), 1) ** 0.5
    # The nearest decision to a question in everyday words is seldom near.
    trust = 0.4 + 0.6 * min(similarities.max() / _CLOSE_DECISION_SCORE, 1.5)
    return np.asarray(trust * _scaled(votes) ** 0.4)


def _cited_by_likely_cards(text: str, index: "LawIndex", guide: Guide) -> Scores:
    votes = np.zeros(len(index.refs), dtype=np.float32)
    for card, confidence in guide.match(text):
        for place, ref in enumerate(card.articles, 1):
            if (row := index.row(ref)) is not None:
                votes[row] += confidence / place
    return votes**0.5


def _scaled(scores: Scores) -> Scores:
    return scores / (scores.max() or 1)


def _best_rows(scores: Scores, count: int) -> list[tuple[int, float]]:
    rows = np.argsort(-scores, kind="stable")[:count]
    return [(int(row), float(scores[row])) for row in rows if scores[row] > 0]
