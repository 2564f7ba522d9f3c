"""The text of a statute's PDF, as if it had been saved as text."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.readers.normalising import normalise
from bokdeok.law.readers.unwrap import PrintedLine, unwrap

_FOOTER = re.compile(r"법제처 +\d+ +국가법령정보센터")
_LINE = re.compile(r"[^\r\n]+")
# The running title stands in this top share of the page, above the text.
_HEADER_SHARE = 0.055
# PDFium is not thread-safe, even across documents.
_PDFIUM = threading.Lock()


def pdf_text(content: bytes) -> str:
    """Empty for a PDF whose first page is not that of a statute."""
    import pypdfium2

    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(content)) as document:
            if not any("[시행" in line.text for line in _page_lines(document, 0)):
                return ""
            lines = [line for n in range(len(document)) for line in _page_lines(document, n)]
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise UnreadableFileError(
                "암호가 걸린 PDF라서 열 수 없습니다. 암호를 푼 파일을 넣어 주세요."
            ) from None
        raise UnreadableFileError(
            "PDF 파일이 손상되었거나 중간에 잘려 열 수 없습니다. 다시 내려받아 주세요."
        ) from None
    return "\n".join(unwrap(lines))


def _page_lines(document: Any, number: int) -> list[PrintedLine]:
    with closing(document[number]) as page, closing(page.get_textpage()) as text_page:
        return list(_body_lines(text_page, page.get_height()))


def _body_lines(text_page: Any, height: float) -> Iterator[PrintedLine]:
    last = text_page.count_chars() - 1
    page_text = text_page.get_text_range()
    # The extracted order is footer, running title, body.
    follows_footer = False
    for match in _LINE.finditer(page_text):
        text = normalise(match[0]).strip()
        left, bottom, _, _ = text_page.get_charbox(min(match.start(), last), loose=True)
        right = text_page.get_charbox(min(match.end() - 1, last), loose=True)[2]
        if _FOOTER.fullmatch(text):
            follows_footer = True
        elif follows_footer and bottom > height * (1 - _HEADER_SHARE):
            continue
        else:
            follows_footer = False
            yield PrintedLine(text, left, right)
