"""A fitted table with a row for each feature, most of it zero. Using one needs only NumPy."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bokdeok.korean.features import Floats


class SparseTable:
    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self._starts, self._places = saved["starts"], saved["places"]
            self._values, self._width = saved["values"], int(saved["width"])

    @staticmethod
    def save(path: Path, matrix: Any) -> None:
        """`matrix` is sparse, with a column for each feature."""
        by_feature = matrix.tocsc()
        np.savez(
            path,
            starts=by_feature.indptr,
            places=by_feature.indices.astype(np.min_scalar_type(matrix.shape[0])),
            values=by_feature.data.astype(np.float16),
            width=matrix.shape[0],
        )

    def product(self, columns: NDArray[np.int32], values: Floats) -> Floats:
        """A text's vector times each row of the matrix that was saved."""
        found, repeated = self._entries(columns, values)
        return self._summed(found, self._values[found] * repeated)

    def coverage(self, columns: NDArray[np.int32], values: Floats) -> Floats:
        """For each row, the sum of the values whose features it has at all."""
        return self._summed(*self._entries(columns, values))

    def _entries(self, columns: NDArray[np.int32], values: Floats) -> tuple[Any, Floats]:
        begins = self._starts[columns]
        sizes = self._starts[columns + 1] - begins
        found = np.arange(sizes.sum()) + (begins - (sizes.cumsum() - sizes)).repeat(sizes)
        return found, values.repeat(sizes)

    def _summed(self, found: Any, shares: Floats) -> Floats:
        return np.bincount(self._places[found], shares, self._width).astype(np.float32)
