"""PDF files."""

import io

import pdfplumber

from bokdeok.documents.reading.document import Document
from bokdeok.documents.reading.limits import Limits


def read_pdf(data: bytes, limits: Limits) -> Document:
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        limits.check_pages(len(pdf.pages))
        return Document(text="\n".join(p.extract_text() for p in pdf.pages), pages=len(pdf.pages))
