"""Laying a document out as plain text, DOCX or PDF. All text is literal: nothing is markup."""

from bokdeok.documents.rendering.blocks import Block, Document, Heading, PageBreak, Paragraph, Table
from bokdeok.documents.rendering.plain import as_text

__all__ = ["Block", "Document", "Heading", "PageBreak", "Paragraph", "Table", "as_text"]
