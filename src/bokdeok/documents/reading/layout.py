"""From marks on a page to lines of text and ruled tables. Lengths are in points, from the top left."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from bokdeok.documents.reading.document import Cell, Document, Row, row_text

# Lines this close are one line, or meet.
TOUCH = 2.5
_LEAST_CELL = 6


class Glyph(NamedTuple):
    """A character of a text layer, or a line read by OCR."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    is_struck: bool = False

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class Line(NamedTuple):
    """Horizontal at y = `at`, or vertical at x = `at`."""

    at: float
    start: float
    end: float

    def reaches(self, position: float) -> bool:
        return self.start - TOUCH <= position <= self.end + TOUCH


@dataclass
class Box:
    """A table cell. One that spans rows belongs to the first of them."""

    left: float
    top: float
    right: float
    bottom: float
    glyphs: list[Glyph] = field(default_factory=list)


@dataclass
class Band:
    """A table row."""

    top: float
    bottom: float
    boxes: list[Box]


@dataclass
class Page:
    text: str = ""
    tables: list[list[Row]] = field(default_factory=list)
    is_ocr: bool = False


@dataclass
class Marks:
    across: list[Line] = field(default_factory=list)
    down: list[Line] = field(default_factory=list)
    red: list[Line] = field(default_factory=list)

    def __post_init__(self) -> None:
        across, down = _joined(self.across), _joined(self.down)
        # A black strike differs from a rule in that it starts inside a cell.
        self.across = [line for line in across if _is_rule(line, down)]
        self.down = [
            line
            for line in down
            if any(rule.reaches(line.at) and line.reaches(rule.at) for rule in self.across)
        ]
        self.black = sorted(set(across) - set(self.across))

    def bands(self) -> list[Band]:
        ends = (end for line in self.down for end in (line.start, line.end))
        levels = _distinct([*(line.at for line in self.across), *ends])
        bands: list[Band] = []
        for top, bottom in pairwise(levels):
            walls = [w.at for w in self.down if w.reaches(top) and w.reaches(bottom)]
            if not walls or bottom - top < _LEAST_CELL:
                continue
            roofs = [rule for rule in self.across if abs(rule.at - top) <= 2 * TOUCH]
            # Tables are often drawn with no sides.
            sides = [x for roof in roofs for x in (roof.start, roof.end) if roof.reaches(walls[0])]
            above = bands[-1].boxes if bands and top - bands[-1].bottom < _LEAST_CELL else []
            boxes = [
                _box(Box(left, top, right, bottom), above, roofs)
                for left, right in pairwise(_distinct(walls + sides))
                if right - left >= _LEAST_CELL
            ]
            if boxes:
                bands.append(Band(top, bottom, boxes))
        return bands


def lay_out(glyphs: Sequence[Glyph], marks: Marks) -> Page:
    bands = marks.bands()
    tops = [band.top for band in bands]
    strikes = sorted([*marks.red, *marks.black])
    levels = [strike.at for strike in strikes]
    loose: list[Glyph] = []
    for glyph in glyphs:
        near = strikes[bisect_right(levels, glyph.top) : bisect_right(levels, glyph.bottom)]
        marked = glyph._replace(is_struck=_is_struck(glyph, near))
        index = bisect_right(tops, glyph.middle) - 1
        boxes = bands[index].boxes if index >= 0 and glyph.middle < bands[index].bottom else []
        centre = (glyph.left + glyph.right) / 2
        next((b.glyphs for b in boxes if b.left <= centre < b.right), loose).append(marked)

    page = Page()
    blocks = [(line[0].middle, _spelt(line)) for line in _lines(loose)]
    for index, band in enumerate(bands):
        row = [_cell(box.glyphs) if box.top == band.top else Cell() for box in band.boxes]
        if index == 0 or band.top - bands[index - 1].bottom >= _LEAST_CELL:
            page.tables.append([])
        page.tables[-1].append(row)
        blocks.append((band.top, row_text([cell.text for cell in row])))
    page.text = "\n".join(text for _, text in sorted(blocks) if text)
    return page


def _joined(lines: Iterable[Line]) -> list[Line]:
    """Rules are drawn in many short pieces."""
    levels: list[list[Line]] = []
    for line in sorted(lines):
        if levels and line.at - levels[-1][0].at <= TOUCH / 2:
            levels[-1].append(line)
        else:
            levels.append([line])
    joined = []
    for level in levels:
        run, *rest = sorted(level, key=lambda line: line.start)
        for line in rest:
            if line.start > run.end + TOUCH / 2:
                joined.append(run)
                run = line
            else:
                run = run._replace(end=max(run.end, line.end))
        joined.append(run)
    return sorted(joined)


def _is_rule(line: Line, down: Sequence[Line]) -> bool:
    met = [wall.at for wall in down if wall.reaches(line.at) and line.reaches(wall.at)]
    is_long = line.end - line.start >= 2 * _LEAST_CELL
    return is_long and any(x < line.end - 2 * TOUCH for x in met)


def _distinct(positions: Iterable[float]) -> list[float]:
    kept: list[float] = []
    for position in sorted(positions):
        if not kept or position - kept[-1] > TOUCH:
            kept.append(position)
    return kept


def _box(box: Box, above: Sequence[Box], roofs: Sequence[Line]) -> Box:
    if not any(roof.reaches((box.left + box.right) / 2) for roof in roofs):
        for upper in above:
            if abs(upper.left - box.left) <= TOUCH and abs(upper.right - box.right) <= TOUCH:
                upper.bottom = box.bottom
                return upper
    return box


def _is_struck(glyph: Glyph, lines: Sequence[Line]) -> bool:
    reach = (glyph.bottom - glyph.top) / 4
    covered = sum(
        max(0, min(line.end, glyph.right) - max(line.start, glyph.left))
        for line in lines
        if abs(line.at - glyph.middle) <= reach
    )
    return covered > (glyph.right - glyph.left) / 2


def _lines(glyphs: Iterable[Glyph]) -> list[list[Glyph]]:
    lines: list[list[Glyph]] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.middle):
        if lines and glyph.middle - lines[-1][0].middle <= (glyph.bottom - glyph.top) * 0.45:
            lines[-1].append(glyph)
        else:
            lines.append([glyph])
    return [sorted(line, key=lambda glyph: glyph.left) for line in lines]


def _spelt(line: Sequence[Glyph]) -> str:
    pieces = [glyph.text for glyph in line[:1]]
    for before, glyph in pairwise(line):
        height = glyph.bottom - glyph.top
        # Bold is sometimes faked by printing a character twice.
        if glyph.text != before.text or glyph.left - before.left > height / 10:
            pieces.append(" " * (glyph.left - before.right > height / 4) + glyph.text)
    return " ".join("".join(pieces).split())


def _cell(glyphs: Sequence[Glyph]) -> Cell:
    def text(glyphs: Iterable[Glyph]) -> str:
        return "\n".join(filter(None, map(_spelt, _lines(glyphs))))

    standing = [glyph for glyph in glyphs if not glyph.is_struck]
    return Cell(text=text(glyphs), unstruck=text(standing) if len(standing) < len(glyphs) else None)


def joined_pages(pages: Sequence[Page | None]) -> Document:
    """None stands for a page that could not be read."""
    read = [page for page in pages if page]
    return Document(
        text="\n".join(page.text for page in read),
        pages=len(pages),
        tables=[table for page in read for table in page.tables],
        is_ocr=any(page.is_ocr for page in read),
        unread_pages=[number for number, page in enumerate(pages, 1) if page is None],
    )
