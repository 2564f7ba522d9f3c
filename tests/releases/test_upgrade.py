"""What release 0.1.0 stored opens whole. Its own code wrote the two archives in `0.1.0/`."""

import zipfile
from datetime import date
from pathlib import Path

import pytest

from bokdeok import Assistant
from bokdeok.storage.backups import restore

STORED = Path(__file__).parent / "0.1.0"
DAY = date(2026, 12, 25)


@pytest.fixture(params=["data folder", "backup"])
def upgraded(request, home_settings):
    if request.param == "backup":
        restore(home_settings, STORED / "backup.zip")
    elif home_settings.database_url:
        pytest.skip("a data folder holds a SQLite database")
    else:
        with zipfile.ZipFile(STORED / "home.zip") as archive:
            archive.extractall(home_settings.home)
    with Assistant(home_settings) as assistant:
        assistant.ids = {each.title: each.id for each in assistant.conversations.recent(20)}
        yield assistant


def go_on(assistant, title, message):
    return assistant.ask(message, session_id=assistant.ids[title], as_of=DAY)


def figures(answer):
    return {figure.name: figure.value for figure in answer.figures}


def test_a_case_keeps_its_facts_and_goes_on(upgraded):
    file = upgraded.cases.read(upgraded.ids["deposit"])
    assert file.facts["deposit"].value == 180_000_000
    assert (file.facts["matter"].value, file.cases[0].side) == ("deposit_return", "tenant")
    assert file.facts["notice_date"].precision == "month"
    assert len(upgraded.conversations.messages(upgraded.ids["deposit"], 10)) == 4
    warned = go_on(upgraded, "deposit", "내일 본가로 전입신고 옮기려고요")
    assert "moving_out_unprotected" in [finding.code for finding in warned.findings]


def test_a_question_that_was_open_can_still_be_answered(upgraded):
    assert figures(go_on(upgraded, "awaiting", "5억이요"))["max_fee"] == 2_000_000


def test_drafts_still_wait_and_approved_files_still_download(upgraded):
    pending = upgraded.drafts.pending_in(upgraded.ids["draft"])
    approved = upgraded.decide(pending.id, "approve")
    assert "90,000,000" in approved.draft.text
    earlier = upgraded.conversations.latest_messages(upgraded.ids["approved"], 1)[0].response
    assert upgraded.document(earlier["downloads"][0]["id"], "pdf").startswith(b"%PDF")


def test_an_upload_is_a_paper_of_its_case(upgraded):
    (paper,) = upgraded.cases.read(upgraded.ids["upload"]).cases[0].papers
    assert paper.name == "계약서.txt"
    assert "계약갱신요구권" in upgraded.uploads.document(paper.id).text


def test_memory_keeps_its_preferences_and_its_correction(upgraded):
    kept = {each.name: each.value for each in upgraded.memory.overview().preferences}
    assert kept["income"] == 60_000_000
    answer = upgraded.ask("지난번에 물어본 송파구 집 복비는 얼마예요?", as_of=DAY)
    assert figures(answer)["max_fee"] == 600_000


def test_overridden_parameters_still_apply(upgraded):
    converted = upgraded.run_tool("rent_conversion", {"converted_deposit": 10**8, "as_of": DAY})
    assert figures(converted)["conversion_cap"] == 5.0
