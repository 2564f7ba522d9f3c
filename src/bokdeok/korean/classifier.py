"""A linear classifier over message vectors: fitted once, cached, and then only NumPy."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bokdeok.korean.features import Floats, softmax

# Turns margins into chances; chosen so that they match how often the choice is right.
_SHARPNESS = 5


class Classifier:
    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self._labels, self._weights = saved["labels"].tolist(), saved["weights"]

    @staticmethod
    def fit(path: Path, matrix: Any, labels: Sequence[str], weights: Sequence[float]) -> None:
        """Rows of no weight are left out."""
        from sklearn.svm import LinearSVC

        kept = np.flatnonzero(weights)
        model = LinearSVC(C=0.7, tol=0.01, fit_intercept=False, random_state=0)
        model.fit(matrix[kept], np.array(labels)[kept], sample_weight=np.array(weights)[kept])
        np.savez(path, labels=model.classes_, weights=model.coef_.T.astype(np.float32))

    def chances(self, columns: NDArray[np.int32], values: Floats) -> dict[str, float]:
        """Every label, likeliest first."""
        chances = softmax(_SHARPNESS * values @ self._weights[columns])
        return {self._labels[index]: float(chances[index]) for index in (-chances).argsort()}
