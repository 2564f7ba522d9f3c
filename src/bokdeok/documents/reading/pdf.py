"""PDF files: the text layer where there is one, and OCR where there is not."""

import io
import re
from collections.abc import Iterator
from statistics import median
from typing import TYPE_CHECKING, Any

import pdfplumber
import pypdfium2 as pdfium
from pdfplumber.page import Page as PdfPage

from bokdeok.documents.reading import tesseract
from bokdeok.documents.reading.document import Document
from bokdeok.documents.reading.layout import TOUCH, Glyph, Line, Marks, Page, joined_pages, lay_out
from bokdeok.documents.reading.limits import Limits, damaged, encrypted

if TYPE_CHECKING:
    from PIL.Image import Image

# In times the size of the body text. The watermark of an extract is 5.2, and its title 1.7.
_WATERMARK_SIZE = 2.9
# Fewer letters than this are a stamp or a header on a page that is otherwise a picture.
_LEAST_LETTERS = 120
_MANY_DRAWINGS = 200
_RENDERED_PIXELS = 3508
_UNMAPPED = re.compile("[\x00-\x08\ue000-\uf8ff\ufffd-\uffff]")
_CHECK_BOXES = str.maketrans("opqr¨nxýþ", "□□□□□■■■■")
_REGISTRY_COLUMNS = re.compile("(순위|표시)번호")


def read_pdf(data: bytes, limits: Limits) -> Document:
    # Both parsers would mend a cut file silently, and give only its first pages.
    if b"%%EOF" not in data.rstrip(b"\0")[-4096:]:
        raise damaged("PDF")
    try:
        pdf = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        raise (encrypted if b"/Encrypt" in data else damaged)("PDF") from error
    limits.check_pages(len(pdf))
    scans = [number for number in range(len(pdf)) if _needs_ocr(pdf[number])]
    pages: dict[int, Page | None] = dict.fromkeys(range(len(pdf)))
    if len(scans) == len(pdf):
        tesseract.require()
    else:
        with pdfplumber.open(io.BytesIO(data)) as parsed:
            for number in pages.keys() - scans:
                pages[number] = _read_text_layer(parsed.pages[number], pdf[number])
    if scans and tesseract.is_installed():
        from bokdeok.documents.reading.scans import read_scans

        pages |= zip(scans, read_scans(_rendered(pdf[number]) for number in scans), strict=True)
    return joined_pages(list(pages.values()))


def _needs_ocr(page: Any) -> bool:
    text = page.get_textpage().get_text_range()
    letters = sum(map(str.isalnum, text))
    if len(_UNMAPPED.findall(text)) > letters / 2:
        return True
    if letters >= _LEAST_LETTERS:
        return False
    drawings = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH, pdfium.raw.FPDF_PAGEOBJ_IMAGE])
    # "Print to PDF" draws each letter as a curve.
    return _is_picture(page) or sum(1 for _ in drawings) > (_MANY_DRAWINGS if letters else 0)


def _is_picture(page: Any) -> bool:
    bounds = (image.get_bounds() for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(covered > page.get_width() * page.get_height() / 3)


def _rendered(page: Any) -> "Image":
    image: Image = page.render(scale=_RENDERED_PIXELS / max(page.get_size())).to_pil()
    return image


def _read_text_layer(page: PdfPage, drawable: Any) -> Page:
    glyphs, marks = list(_glyphs(page.chars)), _marks(page)
    laid = lay_out(glyphs, marks)
    # A reprinted extract may have its rules or its strikes as small pictures.
    is_extract = _REGISTRY_COLUMNS.search("".join(laid.text.split()))
    if is_extract and (not marks.down or (len(page.images) > 2 and not marks.red)):
        from bokdeok.documents.reading.raster import find_marks

        image = _rendered(drawable)
        laid = lay_out(glyphs, find_marks(image, image.width / float(page.width)))
    # Text that lies over a picture of the page came from some scanner's OCR.
    laid.is_ocr = _is_picture(drawable) and not marks.down
    page.close()
    return laid


def _glyphs(chars: list[dict[str, Any]]) -> Iterator[Glyph]:
    largest = _WATERMARK_SIZE * median(char["size"] for char in chars) if chars else 0
    for char in chars:
        if (size := char["size"]) <= largest:
            # A font's own box can be far off; its baseline cannot.
            baseline = char["bottom"] + char["y0"] - char["matrix"][5]
            text = char["text"]
            if "Wingdings" in str(char["fontname"]):
                text = text.translate(_CHECK_BOXES)
            yield Glyph(text, char["x0"], baseline - 0.8 * size, char["x1"], baseline + 0.2 * size)


def _marks(page: PdfPage) -> Marks:
    across: list[Line] = []
    down: list[Line] = []
    red: list[Line] = []
    for shape in (*page.lines, *page.rects, *page.curves):
        colour = shape["stroking_color" if shape["stroke"] else "non_stroking_color"]
        for left, top, right, bottom in _strokes(shape):
            if bottom - top <= TOUCH and right - left > bottom - top:
                (red if _is_red(colour) else across).append(Line((top + bottom) / 2, left, right))
            elif right - left <= TOUCH:
                down.append(Line((left + right) / 2, top, bottom))
    return Marks(across, down, red)


def _strokes(shape: dict[str, Any]) -> Iterator[tuple[float, float, float, float]]:
    left, top, right, bottom = shape["x0"], shape["top"], shape["x1"], shape["bottom"]
    if min(right - left, bottom - top) <= TOUCH:
        yield left, top, right, bottom
    elif shape["stroke"]:
        points = shape["pts"]
        closing = points[:1] if shape["object_type"] == "rect" else []
        for (x0, y0), (x1, y1) in zip(points, [*points[1:], *closing], strict=False):
            yield min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _is_red(colour: object) -> bool:
    match colour:
        case [int() | float() as red, int() | float() as green, int() | float() as blue]:
            return red - max(green, blue) > 0.4
    return False
