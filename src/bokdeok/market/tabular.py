"""Reading CSV and Excel files row by row, however they were saved.

table = read_table(path)
if table and (header := table.find_header("학교명", ("위도", "lat"))):
    for line, cells in table.rows(header):
        name = header.cell(cells, "학교명")
"""

import csv
import io
import os
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time
from functools import lru_cache
from itertools import islice
from pathlib import Path

from bokdeok.core.encoding import NotTextError, broken_text, encoding_of
from bokdeok.core.errors import UnreadableFileError
from bokdeok.core.progress import Progress, no_progress

# The line on which it starts, counted from 1, and its cells without surrounding spaces.
Row = tuple[int, list[str]]

_HEAD_ROWS = 60
_HEAD_BYTES = 128 * 1024
_ROWS_PER_REPORT = 20_000
_SEPARATORS = ",\t;|"
_LOST = "\ufffd"
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
# A sample that ends here splits no character, whatever its encoding.
_WHOLE_CHARACTERS = re.compile(rb"(?:.{4})*.{3}[\x00-\x2f]", re.DOTALL)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """Alike for "전용면적(㎡)" and "전용 면적 (m2)"."""
    return re.sub(r"[\s_\ufeff\"]", "", unicodedata.normalize("NFKC", name)).lower()


@dataclass(frozen=True)
class Header:
    line: int
    names: list[str]
    # The rows above it: notices, titles, the query.
    above: list[Row]
    _positions: dict[str, int]

    def position(self, *names: str) -> int | None:
        """Of the first of these columns that exists. A name may leave out a unit in brackets."""
        found = (self._positions.get(column_key(name)) for name in names)
        return next((position for position in found if position is not None), None)

    def cell(self, cells: list[str], *names: str) -> str:
        """Empty if there is no such column, or the row ends before it."""
        position = self.position(*names)
        return cells[position] if position is not None and position < len(cells) else ""


class Table:
    """Rows that hold something, in a text file or a workbook's longest sheet."""

    path: Path
    # The first rows, for recognising a file that has no header.
    head: list[Row]
    # The names of a workbook's other sheets that hold rows.
    unread_sheets: Sequence[str] = ()

    def find_header(self, *columns: str | tuple[str, ...]) -> Header | None:
        """The first row that names all of these columns. A tuple gives other names for one."""
        choices = [(column,) if isinstance(column, str) else column for column in columns]
        for index, (line, cells) in enumerate(self.head):
            keys = list(enumerate(map(column_key, cells)))[::-1]
            bare = {re.split(r"[(\[]", key)[0]: position for position, key in keys}
            positions = bare | {key: position for position, key in keys}
            header = Header(line, cells, self.head[:index], positions)
            if all(header.position(*names) is not None for names in choices):
                return header
        return None

    def rows(self, header: Header | None = None, progress: Progress = no_progress) -> Iterator[Row]:
        """All below the header, which is passed over where it repeats.

        Raises `UnreadableFileError` on reaching broken text or a cut end, so store nothing before.
        """
        start, names = (header.line, header.names) if header else (0, None)
        for row in self._read(progress):
            if row[0] > start and row[1] != names:
                yield row

    @property
    def is_garbled(self) -> bool:
        """Whether a save in the wrong encoding has destroyed the Korean text."""
        text = "".join(cell for _, cells in self.head for cell in cells)
        lost = text.count(_LOST) + text.count("??") + text.count("占쏙")
        return lost > max(5, len(re.findall("[가-힣]", text)) // 4)

    def _read(self, progress: Progress) -> Iterator[Row]:
        raise NotImplementedError


def read_table(path: Path) -> Table | None:
    """None unless the file is text or a workbook."""
    with path.open("rb") as file:
        start = file.read(_HEAD_BYTES)
    if start.startswith((b"PK\x03\x04", _OLD_OFFICE)):
        return _Workbook(path) if _is_workbook(path, start) else None
    if start.startswith(b"%PDF"):
        return None
    if whole := _WHOLE_CHARACTERS.match(start) if len(start) == _HEAD_BYTES else None:
        start = whole[0]
    try:
        encoding = encoding_of(start)
    except NotTextError:
        return None
    text = start.decode(encoding)
    if not text.strip() or _BINARY.search(text.rstrip("\0")):
        return None
    return _Text(path, encoding, text)


class _Text(Table):
    def __init__(self, path: Path, encoding: str, start: str) -> None:
        self.path = path
        self._encoding = encoding
        self._is_composed = unicodedata.is_normalized("NFC", start)
        lines = list(islice(io.StringIO(start, newline=""), 20 * _HEAD_ROWS))
        self._separator = max(_SEPARATORS, key=lambda mark: _cells_in_step(lines[:200], mark))
        self.head = []
        # Prose may hold a lone quote; reading the rows is what refuses a table for one.
        with suppress(UnreadableFileError):
            self.head.extend(islice(self._split(lines), _HEAD_ROWS))

    def _read(self, progress: Progress) -> Iterator[Row]:
        size, label = self.path.stat().st_size, f"{self.path.name} 읽기"
        last: Row = (0, [])
        width = 0
        with self.path.open(encoding=self._encoding, newline="") as file:
            try:
                for count, last in enumerate(self._split(file)):
                    if not count % _ROWS_PER_REPORT:
                        progress(label, os.lseek(file.fileno(), 0, os.SEEK_CUR), size)
                    # The reader of the row may pad it.
                    width = len(last[1])
                    yield last
            except UnicodeError as error:
                raise broken_text(self._first_broken_line()) from error
        if self._is_cut(last[1][:width], size):
            raise UnreadableFileError(
                f"파일이 {last[0]}번째 줄 중간에서 끊겼습니다. 다시 내려받아 주세요."
            )
        progress(label, size, size)

    def _split(self, lines: Iterable[str]) -> Iterator[Row]:
        if not self._is_composed:
            lines = (unicodedata.normalize("NFC", line) for line in lines)
        reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=True)
        line, strip = 1, str.strip
        try:
            for raw in reader:
                cells = list(map(strip, raw))
                if any(cells):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise UnreadableFileError(f"{line}번째 줄의 따옴표가 닫히지 않았습니다.") from error

    def _first_broken_line(self) -> int:
        with self.path.open(encoding=self._encoding, errors="replace") as file:
            return next((number for number, line in enumerate(file, 1) if _LOST in line), 1)

    def _is_cut(self, last: list[str], size: int) -> bool:
        """Whether the file stops, with no line end, inside quotes or short of a full row."""
        with self.path.open("rb") as file:
            file.seek(max(0, size - 8192))
            ending = re.split(rb"[\r\n]", file.read().rstrip(b"\0\x1a"))[-1]
        if not ending.strip() or "16" in self._encoding or "32" in self._encoding:
            return False
        widths = Counter(len(cells) for _, cells in self.head if len(cells) > 1)
        usual = widths.most_common(1)[0][0] if widths else 0
        is_open = ending.count(b'"') % 2 == 1 and not ending.endswith(b'"')
        return is_open or (len(last) < usual and (len(last) > 1 or last[0].isdigit()))


class _Workbook(Table):
    def __init__(self, path: Path) -> None:
        from python_calamine import CalamineError, CalamineWorkbook

        self.path = path
        try:
            # From a stream, the format is told by content and not by the file's name.
            with path.open("rb") as file:
                book = CalamineWorkbook.from_filelike(file)
            sheets = [book.get_sheet_by_name(name) for name in book.sheet_names]
        except CalamineError as error:
            raise UnreadableFileError(
                "엑셀 파일을 열 수 없습니다. 손상되었거나 암호가 걸린 것 같습니다."
            ) from error
        filled = sorted((sheet for sheet in sheets if sheet.height), key=lambda s: -s.height)
        self._sheet = filled[0] if filled else None
        self.unread_sheets = [sheet.name for sheet in filled[1:] if sheet.height > 1]
        self.head = list(islice(self._read(no_progress), _HEAD_ROWS))

    def _read(self, progress: Progress) -> Iterator[Row]:
        if self._sheet is None:
            return
        label, total = f"{self.path.name} 읽기", self._sheet.total_height + 1
        for line, values in enumerate(self._sheet.iter_rows(), 1):
            if not line % _ROWS_PER_REPORT:
                progress(label, line, total)
            cells = list(map(_cell_text, values))
            if any(cells):
                yield line, cells
        progress(label, total, total)


def _cell_text(value: object) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.strip())
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def _is_workbook(path: Path, start: bytes) -> bool:
    if start.startswith(_OLD_OFFICE):
        return path.suffix.lower() in (".xls", ".xlsx") or "Workbook".encode("utf-16-le") in start
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except zipfile.BadZipFile:
        return b"xl/" in start or path.suffix.lower() == ".xlsx"
    return any(name.startswith("xl/") for name in names) or b"opendocument.spreadsheet" in start


def _cells_in_step(lines: list[str], separator: str) -> int:
    """How many cells lie in rows of one width: high only for the true separator."""
    try:
        widths = Counter(len(cells) for cells in csv.reader(lines, delimiter=separator))
    except csv.Error:
        return 0
    return max((count * (width - 1) for width, count in widths.items()), default=0)
