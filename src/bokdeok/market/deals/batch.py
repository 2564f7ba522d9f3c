"""The deals of one file or download, sorted into segments without being held in memory."""

import marshal
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any, Self

from bokdeok.market.deals.model import SegmentKey

# The values of a `Deal`. A plain tuple is several times cheaper to make, spill and insert.
Values = tuple[Any, ...]

_ROWS_IN_MEMORY = 400_000


class Batch:
    def __init__(self, folder: Path) -> None:
        # Not the system's temporary folder, which may itself be memory.
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._held = defaultdict[SegmentKey, list[Values]](list)
        self._spilt = defaultdict[SegmentKey, list[tuple[int, int]]](list)
        self.count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._file.close()

    def add(self, key: SegmentKey, deal: Values) -> None:
        self._held[key].append(deal)
        self.count += 1
        if not self.count % _ROWS_IN_MEMORY:
            self._spill()

    def expect(self, key: SegmentKey) -> None:
        """Note a month that was read, even if it has no deal."""
        self._held.setdefault(key, [])

    def segments(self) -> list[SegmentKey]:
        return sorted(self._held.keys() | self._spilt.keys())

    def deals(self, key: SegmentKey) -> list[Values]:
        found: list[Values] = []
        for start, size in self._spilt.get(key, ()):
            self._file.seek(start)
            found += marshal.loads(self._file.read(size))
        return found + self._held.get(key, [])

    def _spill(self) -> None:
        for key, deals in self._held.items():
            start = self._file.tell()
            self._spilt[key].append((start, self._file.write(marshal.dumps(deals))))
        self._held.clear()
