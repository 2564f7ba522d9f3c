"""Transcribing an extract whose table cells are known."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Literal

from bokdeok.documents.reading import Cell, Document, Row
from bokdeok.documents.registry import purposes
from bokdeok.documents.registry.entries import Entry, Summary, Transcript, compact
from bokdeok.documents.registry.extract import Section

_Part = Literal["building", "unit", "land_right", "갑구", "을구", "shares", "summary", "other"]

# Tried in order on section bars, then on column headers.
_BARS: tuple[tuple[_Part, str], ...] = (
    ("을구", "【을구|을구】|^을구|소유권이?외의|이외의권리"),
    ("갑구", "【갑구|갑구】|^갑구|소유권에관한"),
    ("unit", "전유부분"),
    ("other", "대지권의목적|토지의표시|담보목록|매매목록|신탁원부】"),
    ("land_right", "대지권의표시"),
    ("building", "건물의표시|표제부"),
)
_HEADERS: tuple[tuple[_Part, tuple[str, ...]], ...] = (
    ("shares", ("등기명의인", "최종지분")),
    ("summary", ("주요등기사항", "대상소유자", "접수정보")),
    ("other", ("목록번호", "일련번호")),
)
_REPEATED_HEADERS = ("순위번호", "표시번호", "등기목적", "권리자및기타사항", "등기원인및기타사항")
_SUB_ROW = re.compile(rf"(?:신탁재산.*의한)?신탁$|{purposes.RANK}번(?:신탁|가등기)")
_FINISHED = re.compile("(?:이전|보존|변경|말소|가등기)$")
_COLUMNS = 5


def transcribe_tables(document: Document) -> Transcript:
    cells = (cell for table in document.tables for row in table for cell in row)
    transcript = Transcript(shows_strikes=any(cell.unstruck is not None for cell in cells))
    rows: dict[_Part, list[Row]] = {}
    for part, row in _rows_by_part(document.tables):
        if row is None and part in ("building", "갑구") and "을구" in rows:
            transcript.has_another_record = True
            break
        rows.setdefault(part, []).extend([row] if row else [])

    for section in ("갑구", "을구"):
        entries = list(_entries(section, rows.get(section, []), document.is_ocr))
        if entries or any(map(_says_none, rows.get(section, []))):
            transcript.sections[section] = entries
    transcript.building = _last_standing(rows.get("building", []), column=3)
    transcript.unit = _last_standing(rows.get("unit", []), column=3)
    if "land_right" in rows:
        transcript.land_right = "\n".join(c.standing for row in rows["land_right"] for c in row)
    if "shares" in rows:
        transcript.summary = _summary(rows["shares"], rows.get("summary", []), document.is_ocr)
    return transcript


def _rows_by_part(tables: Iterable[list[Row]]) -> Iterator[tuple[_Part, Row | None]]:
    """None stands for a heading. A row that a page break has split comes as one."""
    part: _Part = "other"
    last: Row | None = None
    follows_header = False
    for row in (row for table in tables for row in table):
        texts = [compact(cell.text) for cell in row]
        if (heading := _heading(texts)) is not None:
            if heading != part or heading not in ("summary", "shares"):
                part, last = heading, None
                yield part, None
            follows_header = True
        elif _has_any(texts, _REPEATED_HEADERS):
            follows_header = True
        elif any(texts):
            if follows_header and last and _continues(last, row):
                last[:] = map(_joined, last, row)
            else:
                # Yielded now and completed in place, should it go on over the page.
                last = list(row)
                yield part, last
            follows_header = False


def _heading(texts: list[str]) -> _Part | None:
    filled = [text for text in texts if text]
    is_bar = len(texts) == 1 or (len(filled) <= 2 and texts[0].startswith(("【", "[")))
    if is_bar and len(bar := "".join(filled)) < 40:
        return next((name for name, words in _BARS if re.search(words, bar)), None)
    return next((name for name, labels in _HEADERS if _has_any(texts, labels)), None)


def _has_any(texts: list[str], labels: tuple[str, ...]) -> bool:
    """Allows for one misread letter."""
    return any(
        len(text) == len(label) and SequenceMatcher(None, text, label).ratio() >= 0.75
        for text in texts
        for label in labels
    )


def _continues(above: Row, row: Row) -> bool:
    if len(row) != len(above) or len(row) < 2:
        return False
    rank, purpose = compact(row[0].text), compact(row[1].text)
    is_sub_row = _SUB_ROW.match(purpose) and _FINISHED.search(compact(above[1].text))
    return (not rank or rank.startswith("(전")) and not is_sub_row


def _joined(above: Cell, below: Cell) -> Cell:
    text = f"{above.text}\n{below.text}".strip()
    if above.unstruck is None and below.unstruck is None:
        return Cell(text=text)
    return Cell(text=text, unstruck=f"{above.standing}\n{below.standing}".strip())


def _says_none(row: Row) -> bool:
    return len(text := compact("".join(cell.text for cell in row))) < 12 and "없" in text


def _entries(section: Section, rows: Iterable[Row], is_ocr: bool) -> Iterator[Entry]:
    rank = ""
    for row in rows:
        if len(row) < _COLUMNS or _says_none(row):
            continue
        number, purpose, receipt, details = row[0], row[1], row[2], row[-1]
        is_struck = _is_struck(purpose) and (
            _is_struck(number) or _is_struck(receipt) or not number.text
        )
        # A purpose that is struck alone was reworded by a later entry; the right lives on.
        words = compact(purpose.text)
        words = purposes.respelt(words) if is_ocr else words
        if number.text:
            rank = _rank(number.text, rank, words, is_ocr)
        yield Entry(section, rank, words, receipt.text, details.text, details.standing, is_struck)


def _is_struck(cell: Cell) -> bool:
    return len(compact(cell.standing)) < len(compact(cell.text)) / 2


def _rank(text: str, previous: str, purpose: str, is_ocr: bool) -> str:
    written = re.match(purposes.RANK, compact(re.split(r"\(\s*전", text)[0]))
    if not is_ocr:
        return written[0] if written else "?"
    # A lone digit is what OCR reads worst, above all when struck; the sequence says what it must be.
    main = int(re.split(r"\D", previous)[0] or 0)
    if written and (
        "-" in written[0] or int(written[0].partition("(")[0]) in range(main + 1, main + 4)
    ):
        return written[0]
    is_rider = not purpose or (purposes.amends(purpose) and len(compact(text)) > 2)
    return f"{main}-?" if is_rider else str(main + 1)


def _last_standing(rows: list[Row], column: int) -> str:
    texts = (row[column].standing for row in reversed(rows) if len(row) > column)
    return next(filter(None, texts), "")


def _summary(shares: list[Row], rights: list[Row], is_ocr: bool) -> Summary:
    summary = Summary()
    for row in shares:
        if len(row) >= _COLUMNS - 1 and row[0].text:
            name = re.sub(r"\([^()]*\)?$", "", compact(row[0].text))
            summary.shares.append((name, compact(row[2].text)))
    for row in rights:
        if len(row) == _COLUMNS and row[0].text:
            rank, purpose, receipt, details = row[:4]
            words = purposes.respelt(compact(purpose.text)) if is_ocr else compact(purpose.text)
            written = re.match(purposes.RANK, compact(rank.text))
            summary.entries.append(
                Entry(
                    purposes.usual_section(words),
                    written[0] if written else "?",
                    words,
                    receipt.text,
                    details.text,
                    details.standing,
                )
            )
    return summary
