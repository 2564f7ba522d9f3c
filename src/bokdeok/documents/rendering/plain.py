"""A document as plain text, a line for each paragraph or cell pair."""

from collections.abc import Iterator

from bokdeok.documents.rendering.blocks import Block, Document, Heading, Paragraph, Table


def as_text(document: Document) -> str:
    return "\n".join(
        [document.title, *(line for block in document.blocks for line in _lines(block))]
    )


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Heading(text):
            yield from ("", f"[{text}]")
        case Paragraph(text, marker):
            yield f"{marker} {text}".lstrip()
        case Table(rows):
            for row in rows:
                for label, value in zip(row[::2], row[1::2], strict=True):
                    yield f"{label}: {value}".rstrip()
