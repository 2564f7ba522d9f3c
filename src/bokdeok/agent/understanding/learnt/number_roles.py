"""Which fact each number of a message is, by the words around it and its size."""

import json
import math
import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bokdeok.agent.understanding.learnt.labelled import UNTOLD, WRITTEN_ON, MarkedMessage
from bokdeok.korean.classifier import Classifier
from bokdeok.korean.features import Floats
from bokdeok.korean.reading import Mentions
from bokdeok.korean.reading.cues import ANY_MARK
from bokdeok.korean.reading.mention import Mention
from bokdeok.korean.reading.scanning import Scan
from bokdeok.korean.reading.weighing import IDLE

_REACH = 40
_BREAK = re.compile(f"[{ANY_MARK}.?!]")
# A sum's ratio to the one before it tells a rent from a deposit, and a new rent from a raise.
_RATIOS = (0.02, 0.3, 0.7, 1, 1.01, 1.5, 4)
_Features = dict[str, float]


class NumberRoles:
    def __init__(self, folder: Path) -> None:
        self._columns = json.loads((folder / "role_features.json").read_bytes())
        self._classifier = Classifier(folder / "roles.npz")

    @staticmethod
    def fit(folder: Path, messages: Iterable[MarkedMessage]) -> None:
        from scipy.sparse import csr_matrix

        found, roles = zip(*(pair for each in messages for pair in _examples(each)), strict=True)
        spread = Counter(name for features in found for name in features)
        shared = (name for name, count in spread.items() if count > 1)
        columns = {name: column for column, name in enumerate(shared)}
        (folder / "role_features.json").write_text(json.dumps(columns))
        places, values = zip(*(_vector(each, columns) for each in found), strict=True)
        starts = np.cumsum([0, *map(len, places)])
        matrix = csr_matrix((np.concatenate(values), np.concatenate(places), starts))
        Classifier.fit(folder / "roles.npz", matrix, roles, [1.5] * len(roles))

    def chances(self, scan: Scan, matter: str, today: date) -> list[dict[str, float]]:
        """For each mention: every fact and IDLE, likeliest first."""
        return [
            self._classifier.chances(*_vector(_features(scan, index, matter, today), self._columns))
            for index in range(len(scan.mentions))
        ]


def _examples(message: MarkedMessage) -> Iterator[tuple[_Features, str]]:
    scan = Mentions(message.text, WRITTEN_ON).scan()
    for index, mention in enumerate(scan.mentions):
        role = role_of(mention, message)
        if role != UNTOLD:
            yield _features(scan, index, message.matter, WRITTEN_ON), role


def role_of(mention: Mention, message: MarkedMessage) -> str:
    marks = (mark for mark in message.marks if mark.value is None)
    return next((m.fact for m in marks if m.start < mention.end and mention.start < m.end), IDLE)


def _vector(features: _Features, columns: dict[str, int]) -> tuple[NDArray[np.int32], Floats]:
    known = [name for name in features if name in columns]
    values = np.array([features[name] for name in known], dtype=np.float32)
    places = np.array([columns[name] for name in known], dtype=np.int32)
    return places, values / math.hypot(*features.values())


def _features(scan: Scan, index: int, matter: str, today: date) -> _Features:
    mention, at = scan.mentions[index], scan.positions[index]
    before = "".join(scan.outline[max(0, at - _REACH) : at].split())
    after = "".join(scan.outline[at + 1 : at + 1 + _REACH].split())
    earlier = [each for each in scan.mentions[:index] if _measure(each) == _measure(mention)]
    sizes = list(_sizes(mention, earlier, today))
    found = {
        **_words_around(before, after),
        **dict.fromkeys([matter, *sizes], 1.0),
        **{matter + size: 0.6 for size in sizes},
        f"unit {mention.kind} {mention.unit}": 1.5,
        f"earlier {min(len(earlier), 3)}": 0.7,
        f"length {min(len(scan.outline) // 30, 4)}": 0.7,
    }
    return {f"{_measure(mention)} {name}": weight for name, weight in found.items()}


def _words_around(before: str, after: str) -> _Features:
    """The letters that touch it count most, then those of its own phrase."""
    found = {f"<{f'^{before}'[-size:]}": 1.0 for size in range(1, 6)}
    found |= {f">{f'{after}$'[:size]}": 1.0 for size in range(1, 6)}
    found |= {f"{before[-size:]}|{after[:size]}": 1.0 for size in (1, 2)}
    left, right = _BREAK.split(before)[-1], _BREAK.split(after)[0]
    for place, letters, weight in (
        ("L", left[-7:], 0.8),
        ("R", right[:8], 0.8),
        ("N", f"{left[-14:]} {right[:14]}", 0.4),
        ("F", f"{before} {after}", 0.15),
    ):
        for size, share in ((1, 0.5), (2, 1), (3, 0.6)):
            starts = range(len(letters) - size + 1)
            found |= {place + letters[start : start + size]: weight * share for start in starts}
    return found


def _sizes(mention: Mention, earlier: list[Mention], today: date) -> Iterator[str]:
    if mention.kind == "date":
        year, month, day, _ = mention.parts
        years = year and min(max(year - today.year, -3), 2)
        yield f"when {years} {bool(month)} {bool(day)}"
        return
    digits = math.log10(_size(mention))
    yield from (f"a{int(2 * digits)}", f"b{int(2 * digits + 0.5)}", f"c{int(digits)}")
    if earlier:
        yield f"ratio {bisect(_RATIOS, _size(mention) / _size(earlier[-1]))}"


def _measure(mention: Mention) -> str:
    return "won" if mention.kind == "number" else mention.kind


def _size(mention: Mention) -> float:
    """A bare number is nearly always in 만 원."""
    number = max(abs(float(mention.number)), 1)
    return number * 10**4 if mention.kind == "number" and number < 10**5 else number
