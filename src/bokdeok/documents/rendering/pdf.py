"""PDF, with the font embedded so that the reader's machine needs none."""

import io
import threading
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib import colors
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bokdeok.core.errors import UnavailableError
from bokdeok.documents.rendering import blocks

_FONTS = Path(__file__).parent / "fonts"
_REGULAR, _BOLD = "NotoSansKR_400Regular", "NotoSansKR_700Bold"
_LOOK_ALIKES = {"☑": "■", "☐": "□", "✔": "✓", "\u00a0": " "}
# A registered font keeps its read position and subsets on one shared object.
_ONE_AT_A_TIME = threading.Lock()


def as_pdf(document: blocks.Document) -> bytes:
    with _ONE_AT_A_TIME:
        # The first pass counts the pages, so that a missing one is noticed.
        _, pages = _build(document, 0)
        return _build(document, pages)[0]


def _build(document: blocks.Document, pages: int) -> tuple[bytes, int]:
    def footer(canvas: Canvas, template: Any) -> None:
        canvas.setFont(_REGULAR, blocks.SMALL_SIZE)
        canvas.drawCentredString(blocks.PAGE_MM[0] * mm / 2, 10 * mm, f"{template.page} / {pages}")

    output = io.BytesIO()
    story = _story(document)
    # The frame pads itself by six points.
    margin = blocks.MARGIN_MM * mm - 6
    template = platypus.SimpleDocTemplate(
        output,
        pagesize=(blocks.PAGE_MM[0] * mm, blocks.PAGE_MM[1] * mm),
        title=document.title,
        author="",
        creator="bokdeok",
        lang="ko-KR",
        invariant=True,
        initialFontName=_REGULAR,
        leftMargin=margin,
        rightMargin=margin,
        topMargin=margin,
        bottomMargin=margin,
    )
    template.build(story, onFirstPage=footer, onLaterPages=footer)
    return output.getvalue(), template.page


def _story(document: blocks.Document) -> list[platypus.Flowable]:
    styles = _styles(document.size)
    story: list[platypus.Flowable] = [_text(document.title, styles["title"])]
    held: list[platypus.Flowable] = []
    for block in document.blocks:
        match block:
            case blocks.PageBreak():
                story.append(platypus.PageBreak())
                continue
            case blocks.Heading(text):
                held.append(_text(text, styles["heading"]))
                continue
            case blocks.Paragraph(text, marker, style):
                held.append(_text(text, styles["hanging" if marker else style], marker))
            case blocks.Table():
                held.append(_table(block, styles))
        if not block.stays_with_next:
            story.append(platypus.KeepTogether(held))
            held = []
    return story + held


def _styles(size: float) -> dict[str, ParagraphStyle]:
    def style(points: float = size, font: str = _REGULAR, **rest: Any) -> ParagraphStyle:
        settings: dict[str, Any] = {"spaceAfter": size / 4, "leading": points * 1.55} | rest
        return ParagraphStyle("", fontName=font, fontSize=points, **settings)

    return {
        "title": style(blocks.TITLE_SIZE, _BOLD, alignment=TA_CENTER, spaceAfter=size),
        "heading": style(blocks.HEADING_SIZE, _BOLD, spaceBefore=size),
        "article": style(font=_BOLD, spaceBefore=size * 0.6, spaceAfter=1),
        "body": style(),
        "hanging": style(leftIndent=size * 1.8, bulletFontName=_REGULAR, bulletFontSize=size),
        "small": style(blocks.SMALL_SIZE),
        "centre": style(alignment=TA_CENTER, spaceBefore=size, spaceAfter=size * 0.6),
        "right": style(alignment=TA_RIGHT, spaceBefore=size, spaceAfter=size),
        "addressee": style(size + 3, _BOLD, spaceBefore=size),
        "cell": style(size - 0.5, leading=size * 1.35),
        "label": style(size - 1, _BOLD, leading=size * 1.35, alignment=TA_CENTER),
    }


def _table(table: blocks.Table, styles: dict[str, ParagraphStyle]) -> platypus.Table:
    columns = len(table.widths_mm)
    padding = 6.5 if table.is_tall else 3
    commands: list[Any] = [
        ("FONTNAME", (0, 0), (-1, -1), _REGULAR),
        ("GRID", (0, 0), (-1, -1), 0.5, colors.grey),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("LEFTPADDING", (0, 0), (-1, -1), 4),
        ("RIGHTPADDING", (0, 0), (-1, -1), 4),
        ("TOPPADDING", (0, 0), (-1, -1), padding),
        ("BOTTOMPADDING", (0, 0), (-1, -1), padding + 1),
    ]
    shade = colors.HexColor(f"#{blocks.LABEL_SHADE}")
    cells: list[list[Any]] = []
    for y, row in enumerate(table.rows):
        texts = [_text(text, styles["cell" if x % 2 else "label"]) for x, text in enumerate(row)]
        cells.append([*texts, *[""] * (columns - len(row))])
        commands += [("BACKGROUND", (x, y), (x, y), shade) for x in range(0, len(row), 2)]
        if len(row) < columns:
            commands.append(("SPAN", (len(row) - 1, y), (-1, y)))
    widths = [width * mm for width in table.widths_mm]
    return platypus.Table(cells, widths, style=commands, spaceBefore=3, spaceAfter=5)


def _text(text: str, style: ParagraphStyle, marker: str = "") -> platypus.Paragraph:
    markup = escape("".join(map(_printable, text))).replace("\n", "<br/>")
    return platypus.Paragraph(markup, style, bulletText=marker or None)


def _printable(letter: str) -> str:
    """A letter that the font lacks would vanish from a name, so its code is printed instead."""
    glyphs = _glyphs()
    if letter == "\n" or ord(letter) in glyphs:
        return letter
    for other in (_LOOK_ALIKES.get(letter), unicodedata.normalize("NFKC", letter)):
        if other and all(ord(each) in glyphs for each in other):
            return other
    return f"[U+{ord(letter):04X}]"


@cache
def _glyphs() -> frozenset[int]:
    """Registers the fonts on first use."""
    paths = [_FONTS / f"{name}.ttf" for name in (_BOLD, _REGULAR)]
    if not all(path.is_file() for path in paths):
        raise UnavailableError(
            "PDF에 넣을 글꼴이 설치되어 있지 않습니다. DOCX로 받거나, 운영자가 `make install`을 실행해 주세요."
        )
    for path in paths:
        font = TTFont(path.stem, path)
        pdfmetrics.registerFont(font)
    # Letters beyond the basic plane are drawn, but cannot be copied or searched.
    return frozenset(code for code in font.face.charToGlyph if code <= 0xFFFF)
