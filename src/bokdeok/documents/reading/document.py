"""What a file says, whatever its format."""

import re
import unicodedata
from collections.abc import Sequence

from pydantic import BaseModel, Field

from bokdeok.korean.masking import mask_cells, mask_resident_numbers

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ud800-\udfff\ufeff]"
)
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u3000]")


class Cell(BaseModel):
    text: str = ""
    unstruck: str | None = Field(None, description="What is left, if some of it is struck out")

    @property
    def standing(self) -> str:
        return self.text if self.unstruck is None else self.unstruck


Row = list[Cell]


class Document(BaseModel):
    text: str = Field(
        description="In reading order; a table row is a line, with tabs between cells"
    )
    pages: int = Field(1, description="Of a PDF or an image; 1 for formats that have no pages")
    tables: list[list[Row]] = []
    is_ocr: bool = Field(False, description="Read from an image, so any figure may be wrong")
    unread_pages: list[int] = Field([], description="Scanned pages that could not be read")

    def cleaned(self) -> "Document":
        tables = [list(map(_cleaned_row, table)) for table in self.tables]
        return self.model_copy(update={"text": clean(self.text), "tables": tables})


def clean(text: str) -> str:
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text)))
    return mask_resident_numbers(unicodedata.normalize("NFC", text))


def _cleaned_row(row: Row) -> Row:
    texts = mask_cells([clean(cell.text) for cell in row])
    standing = mask_cells([clean(cell.standing) for cell in row])
    return [
        Cell(text=text, unstruck=cell.unstruck and left)
        for cell, text, left in zip(row, texts, standing, strict=True)
    ]


def row_text(cells: Sequence[str]) -> str:
    """Short cells share a line, so that a label stays with its value; paragraphs keep theirs."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    if len(filled) == 1:
        return filled[0]
    return "\t".join(cell if len(cell) > 80 else " ".join(cell.split("\n")) for cell in filled)
