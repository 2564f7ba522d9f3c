"""The text of a Word file, a line per paragraph."""

import html
import io
import re
import zipfile
import zlib

from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.readers.normalising import normalise

_DOCUMENT = "word/document.xml"
# 소득세법, among the longest statutes, unpacks to 20 MB.
MAX_UNPACKED_BYTES = 100_000_000
# Nearly all of the XML is formatting. A scan is far faster than a parser and expands no entities;
# the zip's checksum already shows that the document is whole.
_TEXT_OR_BREAK = re.compile(r"<w:t(?: [^<>]*)?>([^<]*)|(</w:p>|<w:(?:br|cr)\b)|<w:tab/>")


def docx_text(content: bytes) -> str:
    """Empty for a zip file that is not a Word document."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if _DOCUMENT not in archive.namelist():
                return ""
            if archive.getinfo(_DOCUMENT).file_size > MAX_UNPACKED_BYTES:
                raise UnreadableFileError(
                    f"DOCX 본문이 {MAX_UNPACKED_BYTES // 1_000_000}MB를 넘어 읽지 않았습니다."
                )
            with archive.open(_DOCUMENT) as document:
                xml = document.read(MAX_UNPACKED_BYTES).decode("utf-8")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        if b"word/" not in content:
            return ""
        raise UnreadableFileError(
            "DOCX 파일이 손상되었거나 중간에 잘려 열 수 없습니다. 다시 내려받아 주세요."
        ) from None
    pieces = (
        match[1] if match[1] is not None else "\n" if match[2] else " "
        for match in _TEXT_OR_BREAK.finditer(xml)
    )
    return normalise(html.unescape("".join(pieces)))
