"""Scans and photos. Each line of each table cell is read apart, so that columns do not mix."""

import io
import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from PIL import Image, ImageOps, ImageSequence

from bokdeok.core.errors import InvalidInputError
from bokdeok.documents.reading import raster, tesseract
from bokdeok.documents.reading.document import Document
from bokdeok.documents.reading.layout import Glyph, Marks, Page, joined_pages, lay_out
from bokdeok.documents.reading.limits import Limits
from bokdeok.documents.reading.raster import INK, Pixels

# Every page is brought to the width of A4 at 300 dpi.
_WIDTH = 2480
_SCALE = _WIDTH / 595
_MOST_PIXELS = 80_000_000
_TALLEST = 4 * _WIDTH
# In points.
_LEAST_LETTER, _TALLEST_LINE, _RULE_WIDTH, _WORD_GAP = 4, 22, 1.2, 40
_MARGIN_PIXELS = 10
_READERS = min(os.cpu_count() or 1, 3)
_KOREAN_WORD = re.compile("[가-힣]{2,}")
_MEASURE = re.compile(r"(?:^|층|면적) *\d[\d,]*(?:\.\d+)?[^\s년월일호원]{0,2}$")

_Area = tuple[int, int, int, int]


def read_image(data: bytes, limits: Limits) -> Document:
    tesseract.require()
    Image.MAX_IMAGE_PIXELS = None
    with Image.open(
        io.BytesIO(data), formats=["JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF"]
    ) as image:
        # The further frames of other formats are previews or an animation.
        has_pages = image.format == "TIFF"
        limits.check_pages(getattr(image, "n_frames", 1) if has_pages else 1)
        frames = ImageSequence.Iterator(image) if has_pages else [image]
        return joined_pages(list(read_scans(map(_on_paper, frames))))


def read_scans(images: Iterable[Image.Image]) -> Iterator[Page | None]:
    """A few pages at a time, to bound memory. None for a page that has ink but no Korean."""
    with ThreadPoolExecutor(_READERS) as pool:
        pending: deque[Future[Page | None]] = deque()
        for image in images:
            pending.append(pool.submit(_read_page, image))
            if len(pending) > _READERS:
                yield pending.popleft().result()
        yield from (page.result() for page in pending)


def _on_paper(frame: Image.Image) -> Image.Image:
    if frame.width * frame.height > _MOST_PIXELS or frame.height * _WIDTH > frame.width * _TALLEST:
        raise InvalidInputError(
            f"그림이 너무 크거나 깁니다({frame.width:,}×{frame.height:,}). 한 쪽씩 나누어 올려 주세요."
        )
    upright = ImageOps.exif_transpose(frame)
    if not upright.has_transparency_data:
        return upright.convert("RGB")
    paper = Image.new("RGBA", upright.size, "white")
    return Image.alpha_composite(paper, upright.convert("RGBA")).convert("RGB")


def _read_page(image: Image.Image) -> Page | None:
    size = _WIDTH, max(round(image.height * _WIDTH / image.width), 32)
    if abs(image.width - _WIDTH) > 5:
        image = image.resize(size, Image.Resampling.BICUBIC)
    image = raster.straightened(image.convert("RGB"))
    grey = raster.without_shadows(image)
    marks = raster.find_marks(image, _SCALE, grey)
    grey = np.minimum(grey.astype(np.uint16) * 255 // 205, 255).astype(np.uint8)
    areas = _text_areas(grey, marks)
    page = lay_out(list(_recognised(grey, areas)), marks)
    page.is_ocr = True
    return page if not areas or len(_KOREAN_WORD.findall(page.text)) >= 3 else None


def _text_areas(grey: Pixels, marks: Marks) -> list[_Area]:
    """Rubs the rules out of `grey` on the way."""
    for lines, canvas in ((marks.across, grey), (marks.down, grey.T)):
        for at, start, end in lines:
            canvas[_span(at - _RULE_WIDTH, at + _RULE_WIDTH), _span(start - 1, end + 1)] = 255
    ink = grey < INK
    areas: list[_Area] = []
    for band in marks.bands():
        for box in band.boxes:
            rows, columns = _span(box.top, box.bottom), _span(box.left, box.right)
            areas += _lines_in(ink[rows, columns], columns.start, rows.start)
            ink[rows, columns] = False
    return [*areas, *_lines_in(ink, 0, 0)]


def _span(start: float, end: float) -> slice:
    return slice(max(round(start * _SCALE), 0), round(end * _SCALE))


def _lines_in(ink: raster.Mask, x: int, y: int) -> Iterator[_Area]:
    for top, bottom in raster.stretches(ink.sum(axis=1) > 1, 0.9 * _SCALE):
        for left, right in raster.stretches(ink[top:bottom].any(axis=0), _WORD_GAP * _SCALE):
            filled = np.flatnonzero(ink[top:bottom, left:right].any(axis=1))
            if filled.size >= _LEAST_LETTER * _SCALE and right - left > _SCALE / 2:
                yield x + left, y + top + int(filled[0]), x + right, y + top + int(filled[-1]) + 1


def _recognised(grey: Pixels, areas: list[_Area]) -> Iterator[Glyph]:
    lines = [area for area in areas if area[3] - area[1] <= _TALLEST_LINE * _SCALE]
    blocks = [area for area in areas if area not in lines]
    texts = _read(grey, lines, are_lines=True) | _read(grey, blocks, are_lines=False)
    # The Korean model has no ㎡ and gives digits for it, so such lines are read again without it.
    measures = {
        shorter: area
        for area in lines
        if _MEASURE.search(texts[area]) and (shorter := _before_square_metres(grey, area))
    }
    for shorter, text in _read(grey, list(measures), are_lines=True).items():
        texts[measures[shorter]] = text + "㎡"
    for area, text in texts.items():
        left, top, right, bottom = (edge / _SCALE for edge in area)
        # Ink that gave no text still shows that its cell is not empty.
        parts = [part for line in text.splitlines() if (part := _tidied(line))] or ["?"]
        pitch = (bottom - top) / len(parts)
        for index, part in enumerate(parts):
            yield Glyph(part, left, top + index * pitch, right, top + (index + 1) * pitch)


def _read(grey: Pixels, areas: list[_Area], *, are_lines: bool) -> dict[_Area, str]:
    crops = [
        Image.fromarray(np.pad(grey[top:bottom, left:right], _MARGIN_PIXELS, constant_values=255))
        for left, top, right, bottom in areas
    ]
    return dict(zip(areas, tesseract.recognise(crops, are_lines=are_lines), strict=True))


def _before_square_metres(grey: Pixels, area: _Area) -> _Area | None:
    """The line less its last letter, if that is wide and ends in a superscript."""
    left, top, right, bottom = area
    ink, height = grey[top:bottom, left:right] < INK, bottom - top
    gaps = np.flatnonzero(~ink[:, : -round(height * 0.65)].any(axis=0))
    if not gaps.size or right - left - gaps[-1] > 1.5 * height:
        return None
    upper_left, upper_right = np.array_split(ink[: height // 4, gaps[-1] :], 2, axis=1)
    is_raised = upper_right.any() and not upper_left.any()
    return (left, top, left + int(gaps[-1]), bottom) if is_raised else None


def _tidied(line: str) -> str:
    return line.replace("_", " ").strip().lstrip(".,")
