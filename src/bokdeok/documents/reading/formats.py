"""Telling a file's format from its content, and reading it in this process."""

import re
from collections.abc import Callable

from bokdeok.core.encoding import NotTextError, decode_text
from bokdeok.core.errors import BokdeokError, InvalidInputError
from bokdeok.documents.reading.document import Document
from bokdeok.documents.reading.limits import Limits, damaged

SUPPORTED = "PDF, DOCX, HWP, HWPX, 텍스트, 사진(JPG, PNG, TIFF, WebP)을 읽을 수 있습니다."
_IMAGE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II\*\0|MM\0\*|RIFF....WEBP|GIF8[79]a|BM....\0{4}", re.DOTALL
)
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def read_any(data: bytes, limits: Limits) -> Document:
    kind, reader = _reader_for(data)
    try:
        document = reader(data, limits)
    except (BokdeokError, MemoryError):
        raise
    # Each parser has its own many ways to fail on a broken file.
    except Exception as error:
        if isinstance(error.__context__, MemoryError):
            raise MemoryError from error
        raise damaged(kind) from error
    limits.check_text(len(document.text))
    document = document.cleaned()
    if not any(map(str.isalnum, document.text)):
        raise InvalidInputError(
            "파일에서 읽을 수 있는 글자를 찾지 못했습니다. 사진이라면 문서를 바로 놓고 밝은 곳에서 다시 찍어 주세요."
        )
    return document


def _reader_for(data: bytes) -> tuple[str, Callable[[bytes, Limits], Document]]:
    if data.startswith(b"PK\x03\x04"):
        from bokdeok.documents.reading.office import read_zipped

        return "문서(DOCX, HWPX)", read_zipped
    if data.startswith(_COMPOUND_FILE):
        from bokdeok.documents.reading.office import read_hwp

        return "HWP", read_hwp
    if b"%PDF-" in data[:1024]:
        from bokdeok.documents.reading.pdf import read_pdf

        return "PDF", read_pdf
    if _IMAGE.match(data):
        from bokdeok.documents.reading.scans import read_image

        return "사진", read_image
    return "텍스트", _read_text


def _read_text(data: bytes, limits: Limits) -> Document:
    from bokdeok.law.readers.normalising import normalise

    unsupported = InvalidInputError(f"읽을 수 없는 형식의 파일입니다. {SUPPORTED}")
    try:
        text = normalise(decode_text(data))
    except NotTextError as error:
        raise unsupported from error
    head = text[:2000]
    odd = sum(c == "\ufffd" or not (c.isprintable() or c.isspace()) for c in head)
    if odd > len(head) / 20 or head.startswith(("{\\rtf", "HWP Document File")):
        raise unsupported
    return Document(text=text)
