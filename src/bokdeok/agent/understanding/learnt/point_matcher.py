"""Which point of a matter a message resembles. Among one matter's points that is an easy question."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bokdeok.korean.features import Floats
from bokdeok.korean.sparse import SparseTable

# The label of a matter's stories, which ask for its verdict and for no point.
STORY = "story"
_RIDGE = 0.6


class Resemblance(NamedTuple):
    # What tells it from the matter's other points: near 1 for its own phrasings, near 0 for theirs.
    contrast: float
    nearest_phrasing: float


class PointMatcher:
    """Ridge regression for each matter, in its dual form: all that it stores is the examples."""

    def __init__(self, path: Path) -> None:
        self._examples = SparseTable(path.with_stem("phrasings"))
        with np.load(path) as saved:
            self._arrays = dict(saved)

    @staticmethod
    def fit(path: Path, matrix: Any, labels: Sequence[tuple[str, str]]) -> None:
        """`labels` has each row's matter and point."""
        order = sorted(range(len(labels)), key=labels.__getitem__)
        matrix, owners = matrix[order], np.array([labels[row] for row in order]).reshape(-1, 2)
        SparseTable.save(path.with_stem("phrasings"), matrix)
        arrays: dict[str, Any] = {}
        for matter in np.unique(owners[:, 0]):
            rows = np.flatnonzero(owners[:, 0] == matter)
            points, firsts, own = np.unique(owners[rows, 1], return_index=True, return_inverse=True)
            kernel = (matrix[rows] @ matrix[rows].T).toarray() + _RIDGE * np.eye(len(rows))
            arrays |= {
                f"{matter} span": np.array([rows[0], rows[-1] + 1]),
                f"{matter} points": points,
                f"{matter} firsts": firsts,
                f"{matter} weights": np.linalg.solve(kernel, np.eye(len(points))[own]).astype(
                    np.float32
                ),
            }
        np.savez(path, **arrays)

    def likeness(self, columns: NDArray[np.int32], values: Floats) -> Floats:
        """A message's cosine with every example, for `resemblances`."""
        return self._examples.product(columns, values)

    def resemblances(self, likeness: Floats, matter: str) -> dict[str, Resemblance]:
        span, points, firsts, weights = (
            self._arrays[f"{matter} {name}"] for name in ("span", "points", "firsts", "weights")
        )
        own = likeness[span[0] : span[1]]
        scores = zip(
            (own @ weights).tolist(), np.maximum.reduceat(own, firsts).tolist(), strict=True
        )
        return {
            point: Resemblance(*pair) for point, pair in zip(points.tolist(), scores, strict=True)
        }
