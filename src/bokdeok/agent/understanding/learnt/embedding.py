"""How close a text is in meaning to each thing that may be asked.

Every word gets one small vector from all the examples together, so what one matter's phrasings
teach of a word, such as that 원복 is 원상복구, holds for every other matter and card.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bokdeok.korean.features import Floats

_SIZE, _LEAST_EXAMPLES = 128, 3
_EPOCHS, _BATCH, _WORD_STEP, _KEY_STEP = 6, 512, 0.15, 0.045
_SHARPNESS, _DROPPED = 9, 0.5
# Two matters may well answer the same words, so little is learnt from telling theirs apart.
_ANOTHER_GROUP = 3


class Embedding:
    def __init__(self, folder: Path) -> None:
        names = json.loads((folder / "embedded.json").read_bytes())
        self.numbers = {key: number for number, key in enumerate(names)}
        self._rows, self._keys = (np.load(folder / f"{n}.npy") for n in ("word_rows", "keys"))
        self._words = np.load(folder / "words.npy", mmap_mode="r")

    @staticmethod
    def fit(folder: Path, matrix: Any, keys: Sequence[str]) -> None:
        """`keys` has what each row asks, as a candidate's key."""
        names, owners = np.unique(keys, return_inverse=True)
        is_common = np.bincount(matrix.indices, minlength=matrix.shape[1]) >= _LEAST_EXAMPLES
        groups = np.unique([_group_of(name) for name in names], return_inverse=True)[1]
        words, targets = _fitted(matrix[:, is_common], owners, groups)
        (folder / "embedded.json").write_text(json.dumps(names.tolist()))
        np.save(folder / "word_rows.npy", np.where(is_common, is_common.cumsum() - 1, -1))
        np.save(folder / "words.npy", words.astype(np.float16))
        np.save(folder / "keys.npy", targets)

    def closeness(self, columns: NDArray[np.int32], values: Floats) -> Floats:
        """A cosine for each key, in the order of `numbers`."""
        rows = self._rows[columns]
        text = values[rows >= 0] @ self._words[rows[rows >= 0]].astype(np.float32)
        return np.asarray(self._keys @ _of_length_one(text)[0])


def _group_of(key: str) -> str:
    kind, _, name = key.partition(":")
    if kind in ("matter", "point"):
        return name.partition("/")[0]
    return "card" if kind == "card" else "other"


def _fitted(matrix: Any, owners: Any, groups: Any) -> tuple[Floats, Floats]:
    """Softmax over cosines, by AdaGrad. Half of each example's features are hidden each time."""
    from scipy.sparse import csr_matrix

    dice = np.random.default_rng(0)
    words, keys = (
        dice.normal(0, 0.1, (count, _SIZE)).astype(np.float32)
        for count in (matrix.shape[1], len(groups))
    )
    word_squares, key_squares = (np.full(len(each), 1e-6, np.float32) for each in (words, keys))
    handicaps = (_ANOTHER_GROUP * (groups[:, None] != groups)).astype(np.float32)
    for _ in range(_EPOCHS):
        for rows in np.array_split(dice.permutation(len(owners)), 1 + len(owners) // _BATCH):
            batch = matrix[rows]
            batch.data *= dice.random(batch.nnz) > _DROPPED
            batch.eliminate_zeros()
            columns, compact = np.unique(batch.indices, return_inverse=True)
            batch = csr_matrix((batch.data, compact, batch.indptr))
            texts, text_lengths = _of_length_one(batch @ words[columns])
            targets, key_lengths = _of_length_one(keys)
            errors = np.exp(_SHARPNESS * texts @ targets.T - handicaps[owners[rows]])
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(rows)), owners[rows]] -= 1
            of_words = batch.T @ (_sideways(errors @ targets, texts) / text_lengths)
            of_keys = _sideways(errors.T @ texts, targets) / key_lengths
            word_squares[columns] += (of_words**2).mean(axis=1)
            key_squares += (of_keys**2).mean(axis=1)
            words[columns] -= of_words * (_WORD_STEP / np.sqrt(word_squares[columns]))[:, None]
            keys -= of_keys * (_KEY_STEP / np.sqrt(key_squares))[:, None]
    return words, _of_length_one(keys)[0]


def _of_length_one(vectors: Floats) -> tuple[Floats, Floats]:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-6
    return vectors / lengths, lengths


def _sideways(gradients: Floats, units: Floats) -> Floats:
    """Only a turn changes a cosine, so the part along each vector is left out."""
    return np.asarray(gradients - units * (gradients * units).sum(axis=1, keepdims=True))
