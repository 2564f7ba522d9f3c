"""Messages as sparse vectors, built to survive typos, slang and missing spaces."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bokdeok.core.progress import Progress
from bokdeok.korean import morphemes
from bokdeok.korean.morphemes import content_words, in_everyday_words, legal_words

# Whatever was fitted on these vectors is stale when one of these files changes.
SOURCES = (
    Path(__file__),
    Path(morphemes.__file__),
    morphemes.VOCABULARY,
    Path(__file__).with_name("sparse.py"),
)

Floats = NDArray[np.float32]

# The ask is nearly always at one end of a long story.
_END_CHARS = 600
# "5%" and "3개월" say which rule is meant; other numbers only say that there is one.
_NUMBER = re.compile(r"(?<![\d,.])(?!\d{1,2} ?(?:%|년|개월|기|순위|주택))\d[\d,.]*")
_NOT_A_LETTER = re.compile("[^가-힣a-z0-9%]")
# A feature's first letter is its kind: 1-2 syllables, 3 syllables, a word, a pair of words.
_KIND_WEIGHTS = {"s": 1.0, "t": 0.5, "w": 0.8, "p": 0.3}


def _ends(text: str) -> str:
    return text if len(text) <= 2 * _END_CHARS else f"{text[:_END_CHARS]} {text[-_END_CHARS:]}"


# Every matcher asks about the same message.
@lru_cache(maxsize=256)
def _features(text: str) -> Counter[str]:
    text = in_everyday_words(_ends(text))
    letters = _NOT_A_LETTER.sub("", _NUMBER.sub("0", text))
    words = content_words(text)
    found = [
        kind + letters[start : start + size]
        for kind, size in (("s", 1), ("s", 2), ("t", 3))
        for start in range(len(letters) - size + 1)
    ]
    found += ["w" + word for word in words + legal_words(words)]
    found += [f"p{first} {second}" for first, second in pairwise(words)]
    return Counter(found)


class Vectoriser:
    """TF-IDF with each kind of feature scaled apart. Using one needs only NumPy."""

    def __init__(self, names: list[str], idf: Floats) -> None:
        self._columns = {name: column for column, name in enumerate(names)}
        self._idf, self.width = idf, len(names)
        kinds = list(_KIND_WEIGHTS)
        self._kinds = np.array([kinds.index(name[0]) for name in names], dtype=np.int8)
        self._kind_weights = np.array(list(_KIND_WEIGHTS.values()), dtype=np.float32)

    @classmethod
    def fit(cls, texts: Sequence[str], progress: Progress, task: str) -> tuple["Vectoriser", Any]:
        """The vectoriser, and the texts as the rows of a sparse matrix."""
        from scipy.sparse import csr_matrix

        spread: Counter[str] = Counter()
        for done, text in enumerate(texts, 1):
            spread.update(_features(text).keys())
            if done % 200 == 0:
                progress(task, done, len(texts) + 1)
        names = sorted(name for name, count in spread.items() if count > 1 or name[0] == "w")
        idf = 1 + np.log(len(texts) / np.array([spread[name] for name in names], dtype=np.float32))
        vectoriser = cls(names, idf)
        # Reading the texts twice is slower than keeping their features, but takes 300 MB less.
        columns, values = zip(*map(vectoriser.vector, texts), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        matrix = csr_matrix(
            (np.concatenate(values), np.concatenate(columns), starts), (len(texts), len(names))
        )
        progress(task, len(texts) + 1, len(texts) + 1)
        return vectoriser, matrix

    @classmethod
    def load(cls, folder: Path) -> "Vectoriser":
        return cls(json.loads((folder / "features.json").read_bytes()), np.load(folder / "idf.npy"))

    def save(self, folder: Path) -> None:
        (folder / "features.json").write_text(json.dumps(list(self._columns)))
        np.save(folder / "idf.npy", self._idf)

    def word_weights(self, text: str) -> tuple[NDArray[np.int32], Floats]:
        """The columns of a text's known words, and each one's share of what all its words tell.

        The shares fall short of one by the words that were never seen, which tell the most.
        """
        words = dict.fromkeys(content_words(in_everyday_words(_ends(text))))
        known = [self._columns["w" + word] for word in words if "w" + word in self._columns]
        columns = np.array(known, dtype=np.int32)
        telling = self._idf[columns] ** 2
        return columns, telling / (
            telling.sum() + (len(words) - len(columns)) * self._idf.max() ** 2 or 1
        )

    def vector(self, text: str) -> tuple[NDArray[np.int32], Floats]:
        """The columns that are not zero, and their values, of length one."""
        known = [
            (self._columns[name], n) for name, n in _features(text).items() if name in self._columns
        ]
        columns, counts = np.array(known, dtype=np.int32).reshape(-1, 2).T
        values = (1 + np.log(counts)) * self._idf[columns]
        kinds = self._kinds[columns]
        values *= self._kind_weights[kinds] / np.sqrt(np.bincount(kinds, values**2)[kinds])
        return columns, (values / (np.linalg.norm(values) or 1)).astype(np.float32)


def softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max())
    return np.asarray(raised / raised.sum())
