"""A linear text classifier that is fitted once, cached, and then needs only NumPy."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bokdeok.core.progress import Progress
from bokdeok.korean import features as features_module
from bokdeok.korean import morphemes
from bokdeok.korean.features import features

# A fitted model is stale when any of these changes.
SOURCES = (Path(__file__), Path(features_module.__file__), Path(morphemes.__file__), morphemes.VOCABULARY)

Scores = NDArray[np.float32]


class Example(NamedTuple):
    text: str
    label: str
    weight: float = 1


class Classifier:
    def __init__(self, folder: Path) -> None:
        names = json.loads((folder / "names.json").read_text(encoding="utf-8"))
        self.labels: list[str] = names["labels"]
        self._columns = {feature: column for column, feature in enumerate(names["features"])}
        self._idf = np.load(folder / "idf.npy")
        self._weights = np.load(folder / "weights.npy", mmap_mode="r")

    def scores(self, text: str) -> Scores:
        columns, values = _vector(features(text), self._columns, self._idf)
        return np.asarray(values @ self._weights[columns].astype(np.float32))


def fit(folder: Path, examples: Sequence[Example], progress: Progress, task: str) -> None:
    from scipy.sparse import csr_matrix

    counted = []
    for done, example in enumerate(examples, 1):
        counted.append(features(example.text))
        if done % 500 == 0:
            progress(task, done, 2 * len(examples))
    spread = Counter(feature for counts in counted for feature in counts)
    kept = sorted(feature for feature, count in spread.items() if count > 1 or feature[0] == "w")
    columns = {feature: column for column, feature in enumerate(kept)}
    idf = np.log(len(examples) / np.array([spread[feature] for feature in kept], dtype=np.float32)) + 1
    rows = [_vector(counts, columns, idf) for counts in counted]
    starts = np.cumsum([0, *(len(row) for row, _ in rows)])
    matrix = csr_matrix(
        (np.concatenate([v for _, v in rows]), np.concatenate([c for c, _ in rows]), starts),
        shape=(len(rows), len(kept)),
    )
    labels, targets = np.unique([example.label for example in examples], return_inverse=True)
    weights = _solve(matrix, targets, np.array([example.weight for example in examples]))
    np.save(folder / "weights.npy", weights.astype(np.float16))
    np.save(folder / "idf.npy", idf)
    names = json.dumps({"labels": labels.tolist(), "features": kept}, ensure_ascii=False)
    (folder / "names.json").write_text(names, encoding="utf-8")
    progress(task, 2 * len(examples), 2 * len(examples))


def _solve(matrix: Any, targets: Any, weights: Any) -> Any:
    from sklearn.svm import LinearSVC

    model = LinearSVC(C=0.7, tol=0.1, random_state=0).fit(matrix, targets, sample_weight=weights)
    return model.coef_.T


def _vector(counts: Counter[str], columns: dict[str, int], idf: Scores) -> tuple[NDArray[np.int32], Scores]:
    known = [feature for feature in counts if feature in columns]
    indices = np.array([columns[feature] for feature in known], dtype=np.int32)
    values = (1 + np.log([counts[feature] for feature in known], dtype=np.float32)) * idf[indices]
    return indices, values / (np.linalg.norm(values) or 1)


def softmax(scores: Scores) -> Scores:
    raised = np.exp(scores - scores.max())
    return np.asarray(raised / raised.sum())
