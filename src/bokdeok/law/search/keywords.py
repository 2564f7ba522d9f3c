"""BM25 over morphemes and their pairs."""

from pathlib import Path

import bm25s
import numpy as np
from numpy.typing import NDArray


class KeywordIndex:
    def __init__(self, folder: Path) -> None:
        self._bm25 = bm25s.BM25.load(folder, show_progress=False)

    @staticmethod
    def build(folder: Path, documents: list[list[str]]) -> None:
        bm25 = bm25s.BM25()
        # The library cannot index nothing, or a document with no words.
        bm25.index([words or ["-"] for words in documents or [[]]], show_progress=False)
        bm25.save(folder, show_progress=False)

    def scores(self, words: list[str]) -> NDArray[np.float32]:
        known = [word for word in dict.fromkeys(words) if word in self._bm25.vocab_dict]
        if not known:
            return np.zeros(self._bm25.scores["num_docs"], dtype=np.float32)
        return np.asarray(self._bm25.get_scores(known), dtype=np.float32)
