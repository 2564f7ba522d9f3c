import io
import shutil
import zipfile

import docx
import pytest
from reportlab.pdfgen.canvas import Canvas

from benchmarks.registry import scanned
from bokdeok import Settings
from bokdeok.core.errors import InvalidInputError
from bokdeok.documents.reading import read_document
from tests.conftest import skip_outside_ci
from tests.documents.extracts import extract_pdf, mortgage, owner


def read(data, **limits):
    return read_document(data, Settings(_env_file=None, **limits))


def word_file():
    document, file = docx.Document(), io.BytesIO()
    document.add_paragraph("임차인 900101-1234567")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "보증금", "금 일억 원정"
    document.save(file)
    return file.getvalue()


def pdf_file(pages=1, **options):
    file = io.BytesIO()
    canvas = Canvas(file, **options)
    for _ in range(pages):
        canvas.drawString(50, 700, "a lease of some length, written out as text " * 2)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 5_000_000)
    return file.getvalue()


def test_tables_are_read_and_resident_numbers_masked():
    text = read(word_file()).text
    assert "보증금\t금 일억 원정" in text
    assert "900101-*******" in text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_text_in_any_usual_encoding(encoding):
    assert read("보증금은 일억 원으로 한다.".encode(encoding)).text == "보증금은 일억 원으로 한다."


@pytest.mark.parametrize(
    ("make", "limits", "cause"),
    [
        (bytes, {}, "빈 파일"),
        (lambda: pdf_file(encrypt="secret"), {}, "암호"),
        (lambda: pdf_file(3)[:900], {}, "손상"),
        (lambda: word_file()[:5000], {}, "손상"),
        (pdf_file, {"max_upload_bytes": 100}, "BOKDEOK_MAX_UPLOAD_BYTES"),
        (lambda: pdf_file(3), {"max_upload_pages": 2}, "BOKDEOK_MAX_UPLOAD_PAGES"),
        (bomb, {"max_unpacked_bytes": 1_000_000}, "BOKDEOK_MAX_UNPACKED_BYTES"),
        (pdf_file, {"parse_timeout_seconds": 0.01}, "BOKDEOK_PARSE_TIMEOUT_SECONDS"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, limits, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read(make(), **limits)


@pytest.fixture
def scan(tmp_path):
    path = tmp_path / "scan.pdf"
    path.write_bytes(scanned(extract_pdf([owner("1", "홍길동")], [mortgage("1", 120_000_000)])))
    return path


def test_a_scan_is_read_and_marked_for_checking(empty, scan):
    if not shutil.which("tesseract"):
        skip_outside_ci("Tesseract is not installed")
    answer = empty.ask("봐 주세요", files=[scan])
    assert {figure.name: figure.value for figure in answer.figures}[
        "live_mortgage_total"
    ] == 120_000_000
    assert "ocr" in {finding.code for finding in answer.findings}


def test_without_tesseract_a_scan_is_refused_and_not_called_clean(empty, scan, monkeypatch):
    monkeypatch.setenv("PATH", "")
    answer = empty.ask("봐 주세요", files=[scan])
    assert [finding.code for finding in answer.findings] == ["unreadable"]
    assert "Tesseract" in answer.answer
    assert not answer.figures
