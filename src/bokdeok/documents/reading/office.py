"""DOCX, HWPX and HWP. All three come down to XML paragraphs, tables and text boxes."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from bokdeok.core.errors import InvalidInputError
from bokdeok.documents.reading.document import Cell, Document, Row, row_text
from bokdeok.documents.reading.formats import SUPPORTED
from bokdeok.documents.reading.limits import Limits, encrypted

_HWPX_SECTION = re.compile(r"Contents/section(\d+)\.xml")
_SPACING = {"tab": " ", "fwSpace": " ", "nbSpace": " ", "noBreakHyphen": "-", "hyphen": "-"}
_SPACING |= dict.fromkeys(("br", "cr", "lineBreak"), "\n")
# Formatting, tracked deletions, page furniture, and Word's second copy of each text box.
_SKIPPED = {"pPr", "del", "moveFrom", "header", "footer", "hiddenComment", "Fallback"}
_HWP_SIGNATURE = b"HWP Document File" + bytes(15)
_HWP_PASSWORD, _HWP_DISTRIBUTION = 0b10, 0b100


def read_zipped(data: bytes, limits: Limits) -> Document:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # Some programs write backslashes in the names.
        entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
        # zipfile never yields more than an entry declares.
        limits.check_unpacked(sum(entry.file_size for entry in archive.infolist()))
        manifest = entries.get("META-INF/manifest.xml")
        if any(entry.flag_bits & 1 for entry in entries.values()) or (
            manifest and b"encryption-data" in archive.read(manifest)
        ):
            raise encrypted("문서")
        sections = {int(m[1]): name for name in entries if (m := _HWPX_SECTION.fullmatch(name))}
        parts = [sections[number] for number in sorted(sections)]
        parts = parts or [name for name in entries if re.fullmatch(r"word/document\d?\.xml", name)]
        if not parts:
            raise InvalidInputError(f"문서가 아닌 압축 파일이거나 스프레드시트입니다. {SUPPORTED}")
        return _document(fromstring(archive.read(entries[name])) for name in parts)


def read_hwp(data: bytes, limits: Limits) -> Document:
    from hwpx import HwpxDocument

    header = data.find(_HWP_SIGNATURE)
    if header < 0:
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted("Word")
        if any(name.encode("utf-16-le") in data for name in ("WordDocument", "Workbook")):
            raise InvalidInputError(f"예전 오피스 형식(DOC, XLS)은 읽지 못합니다. {SUPPORTED}")
    elif data[header + 36] & _HWP_PASSWORD:
        raise encrypted("HWP")
    elif data[header + 36] & _HWP_DISTRIBUTION:
        raise InvalidInputError("배포용으로 잠근 HWP 파일입니다. PDF로 인쇄해 올려 주세요.")
    return _document(section.element for section in HwpxDocument.open(data).sections)


def _document(roots: Iterable[Element]) -> Document:
    tables: list[list[Row]] = []
    text = "\n".join(_text(root, tables) for root in roots)
    return Document(text=text, tables=tables)


def _text(element: Element, tables: list[list[Row]]) -> str:
    lines = "".join(_pieces(element, tables)).split("\n")
    return "\n".join(line.strip() for line in lines if line.strip())


def _pieces(parent: Element, tables: list[list[Row]]) -> Iterator[str]:
    is_text = _name(parent) == "t"
    if is_text:
        yield parent.text or ""
    for child in parent:
        name = _name(child)
        if name == "tbl":
            rows = [
                [_text(cell, tables) for cell in _below(row, "tc")] for row in _below(child, "tr")
            ]
            tables.append([[Cell(text=text) for text in row] for row in rows])
            yield "\n" + "\n".join(map(row_text, rows)) + "\n"
        elif name == "p":
            yield from ("\n", *_pieces(child, tables), "\n")
        elif name in _SPACING:
            yield _SPACING[name]
        elif name not in _SKIPPED:
            yield from _pieces(child, tables)
        if is_text:
            yield child.tail or ""


def _below(parent: Element, name: str) -> Iterator[Element]:
    """The nearest descendants of that name, which a form field may wrap."""
    for child in parent:
        if _name(child) == name:
            yield child
        else:
            yield from _below(child, name)


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]
