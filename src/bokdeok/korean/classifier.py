"""A linear classifier over message vectors: fitted once, cached, and then only NumPy."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bokdeok.korean.features import Floats, softmax
from bokdeok.korean.sparse import SparseTable

# Turns margins into chances; chosen so that they match how often the choice is right.
_SHARPNESS = 5
# Smaller weights change no choice, and are most of the weights.
_NEGLIGIBLE = 0.01


def fit_margins(
    matrix: Any, labels: Sequence[str], weights: Sequence[float], *, has_offsets: bool = False
) -> tuple[list[str], Any, Floats]:
    """The labels, a sparse row of weights for each, and each one's offset."""
    from scipy.sparse import csr_matrix
    from sklearn.svm import LinearSVC

    used, compact = np.unique(matrix.indices, return_inverse=True)
    model = LinearSVC(C=0.7, tol=0.01, fit_intercept=has_offsets, random_state=0)
    rows = csr_matrix((matrix.data, compact.astype(np.int32), matrix.indptr.astype(np.int32)))
    model.fit(rows, labels, sample_weight=np.array(weights))
    fitted = np.column_stack([model.coef_, np.broadcast_to(model.intercept_, len(model.coef_))])
    # Of two labels, scikit-learn fits only the second.
    fitted = np.vstack([-fitted, fitted]) if len(fitted) == 1 else fitted
    kept = csr_matrix(fitted[:, :-1] * (abs(fitted[:, :-1]) > _NEGLIGIBLE))
    wide = csr_matrix((kept.data, used[kept.indices], kept.indptr), (len(fitted), matrix.shape[1]))
    return model.classes_.tolist(), wide, fitted[:, -1].astype(np.float32)


class Classifier:
    def __init__(self, path: Path) -> None:
        self._labels = json.loads(path.with_suffix(".json").read_bytes())
        self._weights = SparseTable(path)

    @staticmethod
    def fit(path: Path, matrix: Any, labels: Sequence[str], weights: Sequence[float]) -> None:
        """Rows of no weight are left out."""
        kept = np.flatnonzero(weights).tolist()
        names, fitted, _ = fit_margins(
            matrix[kept], [labels[row] for row in kept], [weights[row] for row in kept]
        )
        path.with_suffix(".json").write_text(json.dumps(names))
        SparseTable.save(path, fitted)

    def chances(self, columns: NDArray[np.int32], values: Floats) -> dict[str, float]:
        """Every label, likeliest first."""
        chances = softmax(_SHARPNESS * self._weights.product(columns, values))
        return {self._labels[index]: float(chances[index]) for index in (-chances).argsort()}
