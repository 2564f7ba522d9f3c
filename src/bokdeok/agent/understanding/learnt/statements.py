"""Which yes-or-no and choice facts a clause states, whatever we had asked."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bokdeok.agent.understanding.learnt.labelled import MarkedMessage
from bokdeok.core.case import fact_types
from bokdeok.korean.classifier import fit_margins
from bokdeok.korean.features import Floats, Vectoriser
from bokdeok.korean.sentences import Clause, sentences_of
from bokdeok.korean.sparse import SparseTable
from bokdeok.matters.catalogue import matters

_UNSTATED = ""
_LONGEST_PAIR = 45
# A stretch that holds this much of the marked words states the fact.
_MOST_OF_IT = 0.7
# Stating a fact is rare among clauses, so an example of it counts more.
_STATED_WEIGHT, _UNSTATED_WEIGHT = 6.0, 3.0
_DENIAL_WEIGHT = 0.6


class Stretch(NamedTuple):
    text: str
    start: int
    denies: bool


class Margin(NamedTuple):
    """Above zero, the words are more like those that state the value than like any others."""

    margin: float
    value: str


def stretches(sentences: Sequence[Clause], text: str) -> Iterator[Stretch]:
    """Each clause that tells, and each short pair of them. A question or an "if" tells nothing."""
    clauses = [
        clause if _tells(clause, sentence) else None
        for sentence in sentences
        for clause in sentence.clauses
    ]
    yield from (Stretch(each.text, each.start, each.denies) for each in clauses if each)
    for first, second in pairwise(clauses):
        if first and second and second.end - first.start < _LONGEST_PAIR:
            yield Stretch(
                text[first.start : second.end], first.start, first.denies or second.denies
            )


def _tells(clause: Clause, sentence: Clause) -> bool:
    is_the_question = sentence.asks and clause is sentence.clauses[-1]
    is_only_asked = is_the_question and not clause.tells_before_asking(clause.start)
    return not (is_only_asked or clause.is_a_condition or sentence.is_hypothetical)


class Statements:
    def __init__(self, folder: Path, vectoriser: Vectoriser) -> None:
        self._vectoriser, self._weights = vectoriser, SparseTable(folder / "statements.npz")
        fitted = json.loads((folder / "statements.json").read_bytes())
        self._offsets = np.array([offset for *_, offset in fitted], dtype=np.float32)
        self._rows: dict[str, dict[str, int]] = defaultdict(dict)
        for row, (fact, value, _) in enumerate(fitted):
            self._rows[fact][value] = row

    @staticmethod
    def fit(folder: Path, vectoriser: Vectoriser, messages: Iterable[MarkedMessage]) -> None:
        """Each fact learns from the messages of the matters that it decides."""
        from scipy.sparse import csr_matrix, vstack

        vectors: list[tuple[NDArray[np.int32], Floats]] = []
        examples: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for message in messages:
            facts = stated_in_words(message.matter)
            for stretch in _stretches_to_learn(message):
                for fact in facts:
                    if (value := _value_in(stretch, fact, message)) is not None:
                        examples[fact].append((len(vectors), value))
                vectors.append(_vector(stretch, vectoriser))
        columns, values = zip(*vectors, strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        matrix = csr_matrix(
            (np.concatenate(values), np.concatenate(columns), starts),
            (len(vectors), 2 * vectoriser.width),
        )
        names, weights = [], []
        for fact, found in examples.items():
            rows, labels = zip(*found, strict=True)
            if len(set(labels)) > 2:
                counts = [_STATED_WEIGHT if label else _UNSTATED_WEIGHT for label in labels]
                own, fitted, offsets = fit_margins(
                    matrix[list(rows)], labels, counts, has_offsets=True
                )
                # The label of no value sorts first.
                names += [(fact, *pair) for pair in zip(own, offsets.tolist(), strict=True)][1:]
                weights.append(fitted[1:])
        (folder / "statements.json").write_text(json.dumps(names))
        SparseTable.save(folder / "statements.npz", vstack(weights))

    def margins(self, stretch: Stretch) -> Floats:
        """For `values_of`."""
        return self._weights.product(*_vector(stretch, self._vectoriser)) + self._offsets

    def values_of(self, fact: str, margins: Floats) -> list[Margin]:
        """Likeliest first. Empty for a fact with no examples."""
        rows = self._rows.get(fact, {}).items()
        return sorted((Margin(float(margins[row]), value) for value, row in rows), reverse=True)


def stated_in_words(matter: str) -> list[str]:
    facts = matters()[matter].outline.facts
    return [name for name in facts if fact_types()[name].kind in ("yes_no", "choice")]


def _stretches_to_learn(message: MarkedMessage) -> Iterator[Stretch]:
    """The marked words too, since the analyser often cuts a clause elsewhere."""
    sentences = sentences_of(message.text)
    found = list(stretches(sentences, message.text))
    for start, end, _, value in message.marks:
        own = (m for each in sentences for m in each.morphemes if start <= m.start < end)
        words = Clause(message.text[start:end], start, tuple(own))
        found += [Stretch(words.text, start, words.denies)] if value else []
    yield from dict.fromkeys(found)


def _value_in(stretch: Stretch, fact: str, message: MarkedMessage) -> str | None:
    """None if it holds only a piece of the words that state the fact."""
    end = stretch.start + len(stretch.text)
    shares = (
        (
            (min(end, mark.end) - max(stretch.start, mark.start)) / (mark.end - mark.start),
            mark.value,
        )
        for mark in message.marks
        if mark.fact == fact and mark.value
    )
    share, value = max(shares, default=(0, None))
    return _UNSTATED if share <= 0 else value if share > _MOST_OF_IT else None


def _vector(stretch: Stretch, vectoriser: Vectoriser) -> tuple[NDArray[np.int32], Floats]:
    """Each feature counts once more under a denial, which turns what it says."""
    columns, values = vectoriser.vector(stretch.text)
    if not stretch.denies:
        return columns, values
    denied = columns + vectoriser.width
    return np.concatenate([columns, denied]), np.concatenate([values, _DENIAL_WEIGHT * values])
