import contextlib
import io

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.readers import docx, read_law_file
from tests.law import replay
from tests.law.readers import samples
from tests.law.readers.samples import EXPORT, JSON_LINE, MARKDOWN, XML


def blank_pdf():
    buffer = io.BytesIO()
    with contextlib.closing(pypdfium2.PdfDocument.new()) as document:
        document.new_page(595, 842)
        document.save(buffer)
    return buffer.getvalue()


def locked_pdf():
    zeros = "00" * 32
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{zeros}>/U<{zeros}>>>"
    head, _, tail = blank_pdf().rpartition(b"/Root")
    return head + lock.encode() + b"/Root" + tail


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


OTHER_FILES = {
    "empty": "",
    "readme": "# 자료\n\n제3조(대항력 등)를 보세요. 머리글은 `[시행 2023. 7. 19.]`입니다.\n",
    "blog-post": "---\ntitle: 전세 이야기\n---\n\n##### 제1조 (목적)\n",
    "deals": "단지,거래금액\n한빛,50000\n".encode("cp949"),
    "test-set": '{"question": "보증금은?", "사건번호": "2031나12"}\n',
    "broken-other-json": '{"question": "보증',
    "search-list": "<LawSearch><totalCnt>0</totalCnt></LawSearch>",
    "web-page": "<!DOCTYPE html><html><body>법령</body></html>",
    "image": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "form-pdf": blank_pdf(),
    "letter-docx": samples.docx("임대차 계약서\n제1조(목적) 빌린다."),
    "spreadsheet": samples.zipped("xl/workbook.xml", "<workbook/>"),
}

DAMAGED = {
    "cut-export": (EXPORT[: EXPORT.index("제3장")], "중간에 끊겼"),
    "cut-markdown": (MARKDOWN[: MARKDOWN.index("## 제3장")], "중간에 끊겼"),
    "cut-front-matter": (MARKDOWN[:60], "본문이 없"),
    "cut-xml": (XML[: XML.index("</조문>")], r"\d+번째 줄에서 끊겼"),
    "cut-pdf": (blank_pdf()[:200], "PDF 파일이 손상"),
    "cut-docx": (samples.docx(EXPORT)[:300], "DOCX 파일이 손상"),
    "locked-pdf": (locked_pdf(), "암호"),
    "cut-first-row": (JSON_LINE[:50], "1번째 줄"),
    "bad-row": ("\n" + JSON_LINE + JSON_LINE[:50] + "\n" + JSON_LINE, "3번째 줄.*JSON"),
    "row-without-date": (JSON_LINE + JSON_LINE.replace("2031-05-06", ""), "2번째 줄에 '선고일자'"),
    "no-effective-date": (MARKDOWN.replace("시행일자: 2030-04-01\n", ""), "'시행일자' 값이 없"),
    "impossible-date": (EXPORT.replace("시행 2030. 4. 1.", "시행 2030. 13. 1."), "날짜로 읽을 수"),
    "bad-header": (EXPORT.replace("제123호, 2030. 3. 10., ", ""), "공포번호가 적힌 줄"),
    "bad-yaml": (MARKDOWN.replace("법령구분: 법률", "법령구분: 법률: 또"), "5번째 줄"),
    "bad-bytes": (EXPORT.encode().replace("바랭이".encode(), b"\xff\xfe"), "16번째 줄에 깨진"),
    "entities": (XML.replace("<법령 ", '<!DOCTYPE 법령 [<!ENTITY a "b">]><법령 '), "엔티티"),
    "refused-key": (replay.REFUSED_KEY.body, "오류 응답.*검증에 실패"),
    "no-such-law": (replay.NO_SUCH_DOCUMENT.body, "오류 응답.*일치하는"),
    "api-json": ('{"법령": {"기본정보": {}}}', "type=XML"),
}


@pytest.mark.parametrize("name", OTHER_FILES)
def test_other_files_are_passed_over(name):
    assert read_law_file(as_bytes(OTHER_FILES[name])) is None


@pytest.mark.parametrize("name", DAMAGED)
def test_damage_is_named(name):
    content, cause = DAMAGED[name]
    with pytest.raises(UnreadableFileError, match=cause):
        read_law_file(as_bytes(content))


def test_a_docx_is_not_unpacked_beyond_the_cap(monkeypatch):
    monkeypatch.setattr(docx, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(UnreadableFileError, match="넘어"):
        read_law_file(samples.docx(EXPORT))


@given(
    st.sampled_from([MARKDOWN.encode(), EXPORT.encode(), XML.encode(), samples.docx(EXPORT)]),
    st.integers(0, 2500),
    st.integers(0, 200),
    st.binary(max_size=4),
)
def test_no_damage_causes_a_crash(content, start, length, noise):
    with contextlib.suppress(UnreadableFileError):
        read_law_file(content[:start] + noise + content[start + length :])
