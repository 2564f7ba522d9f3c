"""Turning a file into text and tables, with resident registration numbers masked."""

from bokdeok.documents.reading.document import Cell, Document, Row
from bokdeok.documents.reading.isolation import read_document

__all__ = ["Cell", "Document", "Row", "read_document"]
