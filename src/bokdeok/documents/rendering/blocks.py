"""What a document is made of, whatever its format."""

from dataclasses import dataclass
from typing import Literal

# A4, and type sizes in points.
PAGE_MM = (210, 297)
MARGIN_MM = 19
TEXT_WIDTH_MM = PAGE_MM[0] - 2 * MARGIN_MM
TITLE_SIZE, HEADING_SIZE, SMALL_SIZE = 19, 11, 8
LABEL_SHADE = "EFEFEF"
# Room for handwriting and a seal.
TALL_ROW_MM = 9


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    # A number such as "①" or "3.", which the text hangs from.
    marker: str = ""
    style: Literal["body", "article", "small", "centre", "right", "addressee"] = "body"
    stays_with_next: bool = False


@dataclass(frozen=True)
class Table:
    """Cells are a label and its value in turn. A short row's last cell spans the rest."""

    rows: tuple[tuple[str, ...], ...]
    is_tall: bool = False
    stays_with_next: bool = False

    @property
    def widths_mm(self) -> list[float]:
        pairs = max(map(len, self.rows)) // 2
        label = 27
        return [label, TEXT_WIDTH_MM / pairs - label] * pairs


@dataclass(frozen=True)
class PageBreak:
    pass


Block = Heading | Paragraph | Table | PageBreak


@dataclass(frozen=True)
class Document:
    title: str
    blocks: tuple[Block, ...]
    size: float = 9.5
