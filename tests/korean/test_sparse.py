import numpy as np
import pytest
from scipy.sparse import random_array

from bokdeok.korean.sparse import SparseTable


@pytest.mark.parametrize("columns", [[], [0], [3, 17, 39, 5]])
def test_a_saved_table_multiplies_as_its_matrix_does(tmp_path, columns):
    matrix = random_array((300, 40), density=0.1, rng=0)
    SparseTable.save(tmp_path / "table.npz", matrix)
    table, dense = SparseTable(tmp_path / "table.npz"), matrix.toarray()[:, columns]
    columns = np.array(columns, dtype=np.int32)
    values = np.linspace(0.5, 1, len(columns), dtype=np.float32)
    assert table.product(columns, values) == pytest.approx(dense @ values, abs=0.005)
    assert table.coverage(columns, values) == pytest.approx((dense > 0) @ values)
