"""Vector search in FAISS, over vectors learnt from the corpus or made by a neural encoder."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import faiss
import numpy as np
from numpy.typing import NDArray

from bokdeok.core.errors import UnavailableError
from bokdeok.core.progress import Progress
from bokdeok.korean.morphemes import content_words, legal_words

Vectors = NDArray[np.float32]

_DIMENSIONS = 256
_BATCH = 64


class Encoder(Protocol):
    def fit(self, texts: list[str], folder: Path, progress: Progress) -> Vectors:
        """Vectors for the corpus. Whatever `encode` will need is saved in the folder."""

    def load(self, folder: Path) -> None: ...

    def encode(self, query: str) -> Vectors: ...


class CorpusEncoder:
    """Latent semantic analysis: no download, and better on statutes than a small neural model."""

    def fit(self, texts: list[str], folder: Path, progress: Progress) -> Vectors:
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.utils.extmath import randomized_svd

        weigher = TfidfVectorizer(analyzer=content_words, sublinear_tf=True, dtype=np.float32)
        matrix = weigher.fit_transform(texts)
        _, _, axes = randomized_svd(
            matrix, min(_DIMENSIONS, *matrix.shape), n_iter=3, random_state=0
        )
        np.save(folder / "word_vectors.npy", (axes * weigher.idf_).T.astype(np.float32))
        (folder / "words.json").write_text(json.dumps(list(weigher.get_feature_names_out())))
        return np.asarray(matrix @ axes.T, dtype=np.float32)

    def load(self, folder: Path) -> None:
        self._vectors = np.load(folder / "word_vectors.npy")
        words = json.loads((folder / "words.json").read_text())
        self._rows = {word: row for row, word in enumerate(words)}

    def encode(self, query: str) -> Vectors:
        words = content_words(query)
        counts = Counter(
            self._rows[word] for word in words + legal_words(words) if word in self._rows
        )
        weights = 1 + np.log(list(counts.values()))
        return np.asarray(weights @ self._vectors[list(counts)], dtype=np.float32)


class NeuralEncoder:
    def __init__(self, model_name: str) -> None:
        self._model_name = model_name

    def fit(self, texts: list[str], folder: Path, progress: Progress) -> Vectors:
        batches = []
        for start in range(0, len(texts), _BATCH):
            batches.append(_model(self._model_name).encode(texts[start : start + _BATCH]))
            progress("조문 벡터 만들기", min(start + _BATCH, len(texts)), len(texts))
        return np.vstack(batches, dtype=np.float32)

    def load(self, folder: Path) -> None:
        """The model itself loads with the first query."""

    def encode(self, query: str) -> Vectors:
        return np.asarray(_model(self._model_name).encode(query), dtype=np.float32)


@cache
def _model(name: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise UnavailableError(
            'BOKDEOK_VECTORS=encoder를 쓰려면 `pip install ".[encoder]"`로 설치해야 합니다.'
        ) from error
    try:
        return SentenceTransformer(name)
    except (OSError, ValueError) as error:
        raise UnavailableError(f"임베딩 모델을 불러오지 못했습니다: {name}") from error


class VectorIndex:
    def __init__(self, folder: Path, encoder: Encoder) -> None:
        # FAISS cannot open non-ASCII paths on Windows, so NumPy does the file work.
        self._index = faiss.deserialize_index(np.load(folder / "faiss.npy"))
        self._encoder = encoder
        encoder.load(folder)

    @staticmethod
    def build(folder: Path, encoder: Encoder, texts: list[str], progress: Progress) -> None:
        vectors = np.ascontiguousarray(encoder.fit(texts, folder, progress))
        faiss.normalize_L2(vectors)
        index = faiss.IndexFlatIP(vectors.shape[1])
        index.add(vectors)
        np.save(folder / "faiss.npy", faiss.serialize_index(index))

    def scores(self, query: str, among: NDArray[np.bool_], depth: int = 200) -> Vectors:
        """Cosine similarity for the nearest of the allowed rows, and zero for the rest."""
        vector = self._encoder.encode(query).reshape(1, -1)
        faiss.normalize_L2(vector)
        bitmap = np.packbits(among, bitorder="little")
        allowed = faiss.SearchParameters(sel=faiss.IDSelectorBitmap(bitmap))
        similarities, rows = self._index.search(vector, depth, params=allowed)
        scores = np.zeros(self._index.ntotal, dtype=np.float32)
        found = rows[0] >= 0
        scores[rows[0][found]] = similarities[0][found].clip(min=0)
        return scores
