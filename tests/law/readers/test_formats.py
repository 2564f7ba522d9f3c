import json
import unicodedata
from datetime import date

import pytest

from bokdeok.law.readers import read_law_file
from tests.law.readers import samples
from tests.law.readers.samples import ARTICLES, DECISION, EXPORT, MARKDOWN, XML, read_one

TEXTS = {
    "markdown": MARKDOWN,
    "export": EXPORT,
    "xml": XML,
    "json-lines": samples.JSON_LINE,
    "decision-markdown": samples.DECISION_MARKDOWN,
    "decision-xml": samples.DECISION_XML,
}
SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "cp949": lambda text: text.encode("cp949"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "lone-cr": lambda text: text.replace("\n", "\r").encode(),
    "padded": lambda text: text.replace("다.", "다.\x00").encode(),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank-lines": lambda text: ("\n\n" + text.replace("\n", " \n\n")).encode(),
}


@pytest.mark.parametrize(
    "content", [MARKDOWN, EXPORT, XML, samples.docx(EXPORT)], ids=["md", "txt", "xml", "docx"]
)
def test_every_format_gives_the_same_statute(content):
    statute = read_one(content)
    assert (statute.name, statute.form, statute.number) == ("텃밭 임대차법", "법률", "123")
    assert (statute.promulgated, statute.effective) == (date(2030, 3, 10), date(2030, 4, 1))
    assert statute.articles == ARTICLES
    assert not statute.repealed


@pytest.mark.parametrize("name", ["json-lines", "decision-markdown", "decision-xml"])
def test_every_format_gives_the_same_decision(name):
    assert read_one(TEXTS[name]) == DECISION


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("name", TEXTS)
def test_how_a_file_was_saved_changes_nothing(name, way):
    assert read_one(SAVED_AS[way](TEXTS[name])) == read_one(TEXTS[name])


def test_decisions_may_be_pasted_with_a_fence_and_a_comment():
    assert read_one(f"```json\n# 판례\n{samples.JSON_LINE}```\n") == DECISION


def test_decisions_may_be_an_indented_array_with_escapes():
    content = json.dumps([samples.DECISION_ROW] * 2, indent=2).encode()
    assert read_law_file(content) == [DECISION, DECISION]


@pytest.mark.parametrize("text", [EXPORT, XML], ids=["txt", "xml"])
def test_the_official_abbreviation_is_kept(text):
    assert read_one(text).short_name == "텃밭법"


def test_joined_exports_are_all_read():
    joined = EXPORT + EXPORT.replace("텃밭 임대차법", "꽃밭 임대차법")
    assert [law.name for law in read_law_file(joined.encode())] == [
        "텃밭 임대차법",
        "꽃밭 임대차법",
    ]


def test_an_export_saved_without_addenda_does_not_end_in_its_own_title():
    text = EXPORT[: EXPORT.index("부칙")] + "텃밭 임대차법\n법제처 국가법령정보센터"
    assert read_one(text).articles[-1] == ARTICLES[-1]


def test_an_untitled_article_is_told_from_a_reference_by_its_place():
    text = EXPORT.replace("제3조 삭제 <2029. 1. 5.>", "제3조 밭은 나눈다.\n제1조 및 제2조와 같다.")
    assert read_one(text).articles[-1].text == "밭은 나눈다.\n제1조 및 제2조와 같다."


def test_a_table_keeps_its_words_and_loses_its_drawing():
    table = '<img src="x" alt="img1" >\n┌──┬──┐\n│넓이│<세율>│\n└──┴──┘\n</img>\n[넓이 - 1] × 2'
    article = read_one(MARKDOWN.replace("임대인은 울타리를 세운다.", table)).articles[2]
    assert article.text == "넓이 <세율>\n[넓이 - 1] × 2"


def test_the_label_left_by_a_moved_article_counts_as_deleted():
    text = EXPORT.replace("제3조 삭제 <2029. 1. 5.>", "제3조\n[제9조로 이동 <2029. 1. 5.>]")
    article = read_one(text).articles[-1]
    assert (article.text, article.deleted) == ("", True)


@pytest.mark.parametrize(
    ("text", "repealed"),
    [
        (MARKDOWN.replace("상태: 시행", "상태: 폐지"), True),
        (EXPORT.replace("일부개정", "타법폐지"), True),
        (XML.replace("일부개정", "폐지"), True),
        (XML.replace("일부개정", "폐지제정"), False),
    ],
    ids=["md", "txt", "xml", "replaced"],
)
def test_a_repeal_is_reported(text, repealed):
    assert read_one(text).repealed is repealed


def test_article_zero_is_no_article():
    head = MARKDOWN[: MARKDOWN.index("## 제1장")]
    assert read_one(head + "##### 제0조\n\n옛 법은 폐지함.\n\n## 부칙\n").articles == ()
