import re
from dataclasses import replace
from datetime import date

import pytest

from bokdeok.core.errors import UnreadableFileError
from bokdeok.law.catalogue import decision_entries, statute_entries
from bokdeok.law.readers import read_law_file
from tests.law.readers.samples import read_one

LEFTOVER = re.compile(r"<(?:개정|신설|/?img)|\*\*|\\|\[(?:본조|전문|제목|시행일)|국가법령정보센터")


@pytest.fixture(scope="module")
def laws(shared_data):
    return shared_data / "laws"


@pytest.fixture(scope="module")
def statutes(laws):
    paths = [*laws.glob("current/*/*"), *laws.glob("history/*/*/*"), *laws.glob("formats/*/*")]
    paths += laws.glob("more/*/*")
    paths.append(laws / "api/service_law_형법_21450.xml")
    return {path.relative_to(laws): read_one(path.read_bytes()) for path in paths}


def find(statutes, pattern):
    [statute] = [statute for path, statute in statutes.items() if path.match(pattern)]
    return statute


def by_label(statute):
    return {article.label: article for article in statute.articles}


def test_no_markup_or_note_is_left(statutes):
    for path, statute in statutes.items():
        for article in statute.articles:
            assert not LEFTOVER.search(article.chapter + article.title + article.text), path
            assert article.text or not article.title, (path, article.label)


def test_a_pdf_reads_like_the_text_export_of_the_same_version(statutes):
    pdf, txt = (find(statutes, f"{kind}/주택임대차보호법(*") for kind in ("pdf", "txt"))
    assert replace(pdf, articles=()) == replace(txt, articles=())
    pairs = list(zip(pdf.articles, txt.articles, strict=True))
    for printed, typed in pairs:
        assert replace(printed, text=printed.text.replace(" ", "")) == replace(
            typed, text=typed.text.replace(" ", "")
        )
    # Whether a space stood at a wrap is a guess.
    assert sum(printed == typed for printed, typed in pairs) >= 0.9 * len(pairs)


@pytest.mark.parametrize(
    ("export", "markdown"),
    [
        ("txt/주택임대차보호법(*", "법률/2023-04-18_19356.md"),
        ("txt/주택임대차보호법 시행령*", "시행령/2024-12-31_35161.md"),
        ("txt/부동산등기법*", "부동산등기법/법률.md"),
    ],
)
def test_a_text_export_reads_like_the_markdown(statutes, export, markdown):
    # An export carries only the last addendum, so it may know fewer dates.
    first, second = (
        [replace(article, effective=None) for article in find(statutes, pattern).articles]
        for pattern in (export, markdown)
    )
    assert first == second


def test_delayed_articles_are_dated(statutes):
    articles = by_label(find(statutes, "전세사기*/법률.md"))
    assert articles["제25조의9"].effective == date(2026, 11, 13)
    assert articles["제25조의8"].partly_pending_until == date(2026, 11, 13)
    assert articles["제25조의8"].effective is articles["제25조의13"].effective is None


def test_a_version_knows_the_earlier_amendment_it_carries(statutes):
    articles = by_label(find(statutes, "2020-07-31_17470.md"))
    assert articles["제6조"].partly_pending_until == date(2020, 12, 10)
    assert articles["제6조의3"].partly_pending_until is None


def test_a_twice_printed_article(statutes):
    articles = find(statutes, "txt/공인중개사법(법률)*").articles
    assert [a.effective for a in articles if a.label == "제25조"] == [None, date(2026, 2, 15)]


def test_saved_api_replies(laws):
    for name in ("error_bad_oc", "prec_not_found"):
        with pytest.raises(UnreadableFileError, match="오류 응답"):
            read_law_file((laws / f"api/{name}.xml").read_bytes())
    for name in ("search_none", "versions_serious", "prec_search_case_number"):
        assert read_law_file((laws / f"api/{name}.xml").read_bytes()) is None


def test_the_catalogue_lists_every_usable_statute(statutes):
    usable = {
        (statute.name, "/".join(["kr", *path.parts[1:]]))
        for path, statute in statutes.items()
        if path.parts[0] in ("current", "more") and statute.articles
    }
    assert {(entry.name, entry.path) for entry in statute_entries()} == usable


def test_the_catalogue_lists_every_decision(laws):
    held = [item for path in laws.glob("precedents/*") for item in read_law_file(path.read_bytes())]
    assert {(d.case_number, d.court, d.decided, d.serial) for d in held} == {
        entry[:4] for entry in decision_entries()
    }
