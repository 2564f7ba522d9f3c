from datetime import date

import pytest

from tests.documents.extracts import Entry, extract_pdf, mortgage, owner

DAY = date(2026, 12, 25)
OWNED = [owner("1", "갑돌")]


def figures(answer):
    return {figure.name: figure.value for figure in answer.figures}


def codes(answer):
    return {finding.code for finding in answer.findings}


@pytest.fixture
def asking(empty, tmp_path):
    def ask(question, ownership=OWNED, charges=()):
        path = tmp_path / "등기부.pdf"
        path.write_bytes(extract_pdf(ownership, charges))
        return empty.ask(question, files=[path], as_of=DAY)

    return ask


def test_the_waterfall_pays_the_mortgage_first_and_adds_up(empty, asking):
    answer = asking("전세 3억, 집값 5억인데 괜찮나요?", charges=[mortgage("1", 240_000_000)])
    [waterfall] = [exhibit for exhibit in answer.exhibits if exhibit.kind == "waterfall"]
    for sale in waterfall.sales:
        assert sale.lost == 300_000_000 - min(300_000_000, sale.price - 240_000_000)
        assert sum(share.amount for share in sale.shares) <= sale.price
    assert figures(answer)["live_mortgage_total"] == 240_000_000
    assert answer.answer.startswith("위험")
    lower = empty.ask("2억이면요?", session_id=answer.session_id, as_of=DAY)
    assert {given.name: given.value for given in lower.inputs}["deposit"] == 200_000_000
    assert figures(lower)["live_mortgage_total"] == 240_000_000


def test_the_best_verdict_speaks_only_of_what_was_checked(asking):
    answer = asking("전세 2억, 집값 6억이에요")
    assert answer.answer.startswith("확인한 범위에서는 문제를 찾지 못했습니다")
    assert figures(answer)["live_mortgage_total"] == 0
    assert "확인하지 못한 것" in answer.answer
    assert "안전합니다" not in answer.answer


def test_half_an_extract_is_not_called_clean(asking):
    answer = asking("전세 2억, 집값 6억이에요", charges=None)
    assert "unreadable" in codes(answer)
    assert "문제를 찾지 못했습니다" not in answer.answer


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        (Entry("2", "압류", "권리자  국"), "seizure"),
        (owner("2", "을순", day="2026년11월30일"), "recent_owner_change"),
    ],
)
def test_a_warning_sign_outweighs_good_sums(asking, entry, code):
    answer = asking("전세 2억, 집값 6억이에요", [*OWNED, entry])
    assert code in codes(answer)
    assert "문제를 찾지 못했습니다" not in answer.answer


def test_a_다가구_is_not_judged_without_the_other_tenants(empty):
    answer = empty.ask("다가구 전세 1억, 건물 시세 15억, 근저당 3억인데 안전한가요?", as_of=DAY)
    assert "먼저 들어온 임차인" in answer.answer
    assert "문제를 찾지 못했습니다" not in answer.answer


def test_a_refused_file_is_an_unreadable_finding(empty, tmp_path):
    path = tmp_path / "등기부.pdf"
    path.write_bytes(extract_pdf(OWNED, [])[:700])
    answer = empty.ask("봐 주세요", files=[path])
    assert codes(answer) == {"unreadable"}
    assert not answer.figures
