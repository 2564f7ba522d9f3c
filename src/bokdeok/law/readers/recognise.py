"""Telling a file's format from its content. Names are no guide: users rename downloads."""

import re
from collections.abc import Sequence

from bokdeok.core.encoding import NotTextError, decode_text
from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.model import Decision, Statute
from bokdeok.law.readers.api_xml import read_api_xml
from bokdeok.law.readers.decisions import read_json_lines
from bokdeok.law.readers.docx import docx_text
from bokdeok.law.readers.export import read_exports
from bokdeok.law.readers.markdown import read_markdown
from bokdeok.law.readers.normalising import normalise
from bokdeok.law.readers.pdf import pdf_text

_API_JSON = re.compile(r'\{\s*"(?:법령|PrecService)"\s*:\s*\{')


def read_law_file(content: bytes) -> list[Statute | Decision] | None:
    """The statutes or decisions in a file, or None if it is not law material.

    Raises UnreadableFileError for law material that is damaged or incomplete. Repealed and
    article-less statutes are returned like any other.
    """
    items: Sequence[Statute | Decision]
    if content[:1024].lstrip().startswith(b"%PDF-"):
        items = read_exports(pdf_text(content))
    elif content.startswith(b"PK\x03\x04"):
        items = read_exports(docx_text(content))
    else:
        try:
            items = _read_text(normalise(decode_text(content)))
        except NotTextError:
            return None
    return list(items) or None


def _read_text(text: str) -> Sequence[Statute | Decision]:
    start = text.lstrip()[:200]
    if start.startswith("---") and (item := read_markdown(text)):
        return [item]
    if start.startswith("<"):
        return read_api_xml(text)
    if _API_JSON.match(start):
        raise UnreadableFileError(
            "국가법령정보 API의 JSON 응답은 읽지 않습니다. type=XML로 다시 받아 주세요."
        )
    return read_json_lines(text) or read_exports(text)
