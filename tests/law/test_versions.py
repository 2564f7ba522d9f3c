from datetime import date

import pytest

from bokdeok.law.model import Article, ArticleRef, Statute
from bokdeok.law.store import store

LAW = "텃밭법"


def version(number, promulgated, effective, *articles):
    days = date.fromisoformat(promulgated), date.fromisoformat(effective)
    return Statute(LAW, "법률", number, *days, (Article("제1조", "목적", "목적"), *articles))


@pytest.fixture
def look(empty):
    def look(label, day, law=LAW):
        corpus = empty.resources.library.shelf().corpus
        return corpus.provision(ArticleRef(law, label), date.fromisoformat(day))

    return look


def test_each_day_gets_the_text_then_in_force(empty, look):
    old = version("1", "2010-01-01", "2010-02-01", Article("제2조", "기간", "옛글"))
    new = version("2", "2020-01-01", "2020-02-01", Article("제2조", "기간", "새글"))
    store(empty.database, [new, old])
    assert look("제2조", "2020-01-31").article.text == "옛글"
    assert (look("제2조", "2020-02-01").article.text, look("제2조", "2020-02-01").note) == (
        "새글",
        None,
    )


def test_a_slow_amendment_does_not_undo_a_later_quick_one(empty, look):
    slow = version("10", "2020-06-09", "2020-12-10", Article("제2조", "기간", "글"))
    quick = version(
        "11",
        "2020-07-31",
        "2020-07-31",
        Article("제2조", "기간", "글"),
        Article("제3조", "갱신", "글"),
    )
    store(empty.database, [slow, quick])
    assert (look("제3조", "2021-01-01").standing, look("제3조", "2021-01-01").note) == (
        "in_force",
        None,
    )
    assert "2020년 12월 10일" in look("제2조", "2020-08-01").note


def test_a_future_only_version_says_so(empty, look):
    store(
        empty.database, [version("1", "2026-03-17", "2028-03-01", Article("제2조", "기간", "글"))]
    )
    provision = look("제2조", "2026-12-25")
    assert provision.standing == "future"
    assert "2028년 3월 1일부터 시행" in provision.note


def test_an_article_printed_twice_changes_on_its_day(empty, look):
    wordings = (
        Article("제2조", "기간", "지금"),
        Article("제2조", "기간", "나중", effective=date(2026, 2, 15)),
    )
    store(empty.database, [version("1", "2024-01-01", "2024-01-01", *wordings)])
    assert [look("제2조", day).article.text for day in ("2026-02-14", "2026-02-15")] == [
        "지금",
        "나중",
    ]


def test_an_article_may_start_ahead_of_its_amendment(empty, look):
    early = Article("제3조", "정보", "글", effective=date(2023, 4, 18))
    base = Article("제2조", "기간", "글")
    store(
        empty.database,
        [
            version("1", "2020-01-01", "2020-01-01", base),
            version("2", "2023-04-18", "2023-07-19", base, early),
        ],
    )
    assert [look("제3조", day).standing for day in ("2023-04-17", "2023-04-18")] == [
        "absent",
        "in_force",
    ]


def test_a_single_downloaded_article_hides_nothing(empty, look):
    whole = version(
        "1",
        "2020-01-01",
        "2020-01-01",
        Article("제2조", "기간", "글"),
        Article("제3조", "갱신", "옛글"),
    )
    excerpt = Statute(
        LAW, "법률", "2", date(2021, 1, 1), date(2021, 1, 1), (Article("제3조", "갱신", "새글"),)
    )
    store(empty.database, [whole, excerpt])
    assert [look(label, "2022-01-01").article.text for label in ("제2조", "제3조")] == [
        "글",
        "새글",
    ]


def test_the_real_history_of_the_renewal_right(empty, look, shared_data):
    act = "주택임대차보호법"
    empty.import_files([shared_data / "laws" / "history" / act])
    assert look("제6조의3", "2020-07-30", act).standing == "absent"
    assert look("제6조의3", "2021-01-01", act).standing == "in_force"
    assert "1개월 전" in look("제6조", "2019-01-01", act).article.text
    assert "2개월 전" in look("제6조", "2021-01-01", act).article.text


def test_an_outdated_copy_is_called_so(empty, look, shared_data):
    empty.import_files((shared_data / "laws/formats/txt").glob("주택임대차보호법(*"))
    assert look("제7조", "2024-01-01", "주택임대차보호법").note is None
    assert "새로운 개정" in look("제7조", "2026-12-25", "주택임대차보호법").note
