import logging
import traceback
from datetime import date

import pytest

from bokdeok.core.errors import InvalidInputError, UnavailableError
from bokdeok.law import sync
from bokdeok.law.catalogue import decision_entries, statute_entries, statute_names
from tests.law import replay as replies
from tests.law import replay_documents as documents
from tests.law.replay import KEY, Reply, replay
from tests.law.replay_documents import CURRENT, UPCOMING

ENTRIES = {entry.name: entry for entry in statute_entries()}
LAWS = ["민법", "주택법", "건축법", "신탁법"]
either_source = pytest.mark.parametrize("key", [None, KEY], ids=["mirror", "api"])


@pytest.fixture
def server():
    with replay() as running:
        yield running


@pytest.fixture
def two_cases(monkeypatch):
    cases = decision_entries()[:2]
    monkeypatch.setattr(sync, "statute_entries", tuple)
    monkeypatch.setattr(sync, "decision_entries", lambda: cases)
    return cases


def download(server, key=None, **options):
    return list(sync.download_laws(key=key, retry_wait=0, **server.urls, **options))


@either_source
def test_the_whole_catalogue_arrives(server, key):
    steps = []
    results = download(server, key, progress=lambda *step: steps.append(step))
    total = len(statute_entries()) + len(decision_entries())
    assert [(len(result.items), result.error) for result in results] == [(1, None)] * total
    assert tuple(result.items[0].name for result in results[: len(ENTRIES)]) == statute_names()
    assert steps == [(result.name, n, total) for n, result in enumerate(results, start=1)]


def test_both_sources_give_the_same_items(server, two_cases):
    assert download(server) == download(server, KEY)


def test_only_takes_any_spacing_and_skips_decisions(server):
    results = download(server, only=["주택임대차보호법시행령", "주택 임대차 보호법 시행령"])
    assert [result.name for result in results] == ["주택임대차보호법 시행령"]


def test_an_unknown_name_is_refused_before_any_request(server):
    with pytest.raises(InvalidInputError, match="비슷한 이름: 주택임대차보호법"):
        sync.download_laws(key=None, only=["민법", "주택임대보호법"], **server.urls)
    assert server.requests == []


def test_the_earlier_decision_layout_is_tried_too(server, two_cases):
    server.old_decision_layout = True
    assert [result.error for result in download(server)] == [None, None]
    case = two_cases[0]
    assert server.requests[0].endswith(f"/{case.court}_{case.decided}_{case.case_number}.md")


def test_the_api_gives_upcoming_versions_across_pages(server):
    server.versions["민법"] = [UPCOMING, CURRENT]
    server.page_size = 1
    [result] = download(server, KEY, only=["민법"])
    assert [law.effective for law in result.items] == [date(2020, 2, 3), date(2099, 1, 1)]


def test_a_missing_upcoming_version_does_not_lose_the_current_one(server):
    server.versions["민법"] = [CURRENT, UPCOMING]
    server.fail(f"efYd={UPCOMING.effective}", replies.NOT_FOUND)
    [result] = download(server, KEY, only=["민법"])
    assert [law.number for law in result.items] == [CURRENT.number]
    assert "404" in result.error


def test_a_law_with_a_new_id_is_found_by_its_exact_name(server):
    server.fail("LID=", replies.NO_MATCH)
    [result] = download(server, KEY, only=["주택법"])
    assert [law.name for law in result.items] == ["주택법"]


@pytest.mark.parametrize(
    ("key", "reply", "cause"),
    [
        (None, replies.NOT_FOUND, "파일이 없습니다"),
        (None, replies.SERVER_ERROR, "HTTP 503"),
        (None, Reply("# 옮겼습니다"), "법령이 아닙니다"),
        (None, Reply(documents.law_markdown(ENTRIES["신탁법"], CURRENT)), "다른 법령"),
        (None, Reply(documents.law_markdown(ENTRIES["민법"], CURRENT)[:-15]), "끊겼"),
        (KEY, replies.NO_SUCH_DOCUMENT, "자료가 없습니다"),
        (KEY, Reply("<법령><기본정보>"), "온전하지 않"),
        (KEY, Reply(documents.law_xml(ENTRIES["민법"], UPCOMING)), "제101호를 받았"),
    ],
    ids=["missing", "failing", "no-law", "other-law", "cut", "api-missing", "api-cut", "api-other"],
)
def test_one_bad_item_does_not_stop_the_run(server, key, reply, cause):
    server.fail(f"MST={ENTRIES['민법'].law_id}" if key else "/민법/", reply)
    first, *others = download(server, key, only=LAWS)
    assert first.items == []
    assert cause in first.error
    assert [result.error for result in others] == [None] * 3


def test_another_case_than_the_one_asked_for_is_an_error(server, two_cases):
    server.fail(f"ID={two_cases[0].serial}", Reply(documents.decision_xml(two_cases[1])))
    first, second = download(server, KEY)
    assert "다른 판례" in first.error
    assert second.error is None


def test_passing_faults_are_retried(server):
    server.fail("lawSearch", replies.EMPTY, replies.MAINTENANCE, replies.NOT_FOUND, times=1)
    server.fail("lawService", replies.CUT_SHORT, replies.SERVER_ERROR, times=1)
    assert download(server, KEY, only=["민법"])[0].error is None


@either_source
@pytest.mark.parametrize(
    ("reply", "cause"),
    [(replies.MAINTENANCE, "점검"), (replies.EMPTY, "빈 응답"), (replies.BOT_CHECK, "봇 확인")],
    ids=["maintenance", "empty", "bot-check"],
)
@pytest.mark.parametrize("only", [[], ["민법"]], ids=["all", "one"])
def test_an_outage_ends_the_run_with_its_cause(server, key, reply, cause, only):
    server.fail("/", reply)
    with pytest.raises(UnavailableError, match=cause):
        download(server, key, only=only)
    assert len(server.requests) <= 12


def test_a_refused_key_is_named_at_once(server):
    with pytest.raises(UnavailableError, match="인증키"):
        download(server, "wrong-key")
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "reply",
    [
        Reply(f"<Response><result>{KEY} 검증 실패</result></Response>"),
        Reply("", 302, (("Location", f"/DRF/lawService.do?OC={KEY}"),)),
        replies.CUT_SHORT,
    ],
    ids=["echoed", "redirected", "cut"],
)
def test_the_key_stays_out_of_errors_and_logs(server, caplog, reply):
    caplog.set_level(logging.DEBUG)
    server.fail("lawService", reply)
    with pytest.raises(UnavailableError) as raised:
        download(server, KEY, only=["민법"])
    assert "OC=***" in caplog.text
    assert KEY not in caplog.text + "".join(traceback.format_exception(raised.value))
