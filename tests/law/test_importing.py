from datetime import date

import pytest
import sqlalchemy as sa

from bokdeok import Assistant
from bokdeok.law.model import Article, Statute
from bokdeok.law.store import store
from tests.library import LEASE_ACT, decision, statute, write_library
from tests.serving import wait_until


def outcomes(report):
    return sorted(item.outcome for item in report)


def test_importing_again_changes_nothing(assistant, tmp_path):
    before = assistant.status(), assistant.resources.library.shelf().corpus.stamp
    steps = []
    report = assistant.import_files([tmp_path / "laws"], lambda label, *_: steps.append(label))
    assert outcomes(report) == ["unchanged"] * 4
    assert (assistant.status(), assistant.resources.library.shelf().corpus.stamp) == before
    assert "검색 색인 만들기" not in steps


def test_a_damaged_file_is_refused_whole_and_the_old_data_stays(assistant, tmp_path):
    before = assistant.status()
    (tmp_path / "more.jsonl").write_text(
        decision("2020다1", "새 판례", "") + '{"사건번호": "20', encoding="utf-8"
    )
    [item] = assistant.import_files([tmp_path / "more.jsonl"])
    assert item.outcome == "refused" and "2" in item.detail
    assert assistant.status() == before


def test_a_failed_write_leaves_nothing_behind(empty):
    day = date(2020, 1, 1)
    good = Statute("가법", "법률", "1", day, day, (Article("제1조", "목적", "글"),))
    bad = Statute("나법", "법률", "1", day, day, (Article("제1조", "목적", None),))
    with pytest.raises(sa.exc.IntegrityError):
        store(empty.database, [good, bad])
    assert empty.status().laws == 0


def test_a_folder_may_hold_anything_but_a_named_file_must_be_read(empty, tmp_path):
    folder = tmp_path / "mixed"
    folder.mkdir()
    (folder / "memo.txt").write_text("장보기", encoding="utf-8")
    (folder / "stub.md").write_text(statute("빈법", {}), encoding="utf-8")
    (folder / "old.md").write_text(
        statute("옛법", LEASE_ACT).replace("상태: 시행", "상태: 폐지"), encoding="utf-8"
    )
    assert outcomes(empty.import_files([folder])) == ["skipped"] * 3
    assert (
        outcomes(empty.import_files([folder / "memo.txt", folder / "absent.md"])) == ["refused"] * 2
    )


def test_a_running_assistant_follows_another_one_s_import(empty, home_settings, tmp_path):
    assert empty.ask("주임법 7조").citations == []
    with Assistant(home_settings) as other:
        other.import_files([write_library(tmp_path / "laws")])
    assert "20분의 1" in empty.ask("주임법 7조").citations[0].text
    assert (
        wait_until(lambda: empty.run_tool("law_search", {"query": "벌통"}).articles)[0].article
        == "제12조"
    )


def test_a_damaged_index_is_rebuilt(assistant, home_settings):
    [contents] = home_settings.caches.glob("laws/*/contents.json")
    contents.write_text("{")
    with Assistant(home_settings) as restarted:
        assert restarted.run_tool("law_search", {"query": "벌통"}).articles[0].article == "제12조"
