"""Which point of a matter a message resembles. Among one matter's points that is an easy question."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bokdeok.korean.features import Floats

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
        with np.load(path) as saved:
            self._arrays = dict(saved)

    @staticmethod
    def fit(path: Path, matrix: Any, labels: Sequence[tuple[str, str]]) -> None:
        """`labels` has each row's matter and point."""
        order = sorted(range(len(labels)), key=labels.__getitem__)
        matrix, owners = matrix[order], np.array([labels[row] for row in order]).reshape(-1, 2)
        by_feature = matrix.tocsc()
        arrays = {
            "starts": by_feature.indptr,
            "rows": by_feature.indices.astype(np.int32),
            "values": by_feature.data.astype(np.float16),
        }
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
        np.savez(path, count=len(labels), **arrays)

    def likeness(self, columns: NDArray[np.int32], values: Floats) -> Floats:
        """A message's cosine with every example, for `resemblances`."""
        starts, rows, weights = (self._arrays[name] for name in ("starts", "rows", "values"))
        begins, ends = starts[columns], starts[columns + 1]
        spans = [slice(0), *map(slice, begins.tolist(), ends.tolist())]
        found = np.concatenate([rows[span] for span in spans])
        shares = np.concatenate([weights[span] for span in spans]) * values.repeat(ends - begins)
        return np.bincount(found, shares, int(self._arrays["count"])).astype(np.float32)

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
