import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.auction import CLAIM, SOLD, UNREGISTERED, decide
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

MATTER = read_matter("auction")
FILED = {CLAIM: "filed", "mortgage_date": "2023-05-10"}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "claim_unranked", "claim_deadline"),
        ({"claim_deadline": "2026-12-31"}, "claim_unranked", "tenant_rank"),
        ({"claim_deadline": "2026-12"}, "claim_unranked", "claim_deadline"),
        ({"claim_deadline": "2026-12-30"}, "overdue", CLAIM),
        ({"claim_deadline": "2026-12-30", CLAIM: "not_yet"}, "missed_unranked", "tenant_rank"),
        ({"claim_deadline": "2026-12-30", CLAIM: "filed"}, "filed_unranked", "tenant_rank"),
        ({"claim_deadline": "2027-02-01", "tenant_rank": "later"}, "claim_junior", CLAIM),
        ({"has_mortgage": False}, "claim_senior", "claim_deadline"),
        (FILED | {"resident_date": "2023-05-09"}, "filed_senior", None),
        (FILED | {"resident_date": "2023-05-10"}, "filed_junior", None),
        (FILED | {"resident_date": "2023-05"}, "filed_unranked", "tenant_rank"),
        (FILED | {"move_in_date": "2023-01-05"}, "filed_unranked", "tenant_rank"),
        (
            FILED | {"resident_date": "2023-05-01", "move_in_date": "2023-05-11"},
            "filed_junior",
            None,
        ),
        (FILED | {"resident_date": "2024-01", "tenant_rank": "first"}, "filed_junior", None),
        ({CLAIM: "missed", "tenant_rank": "first"}, "missed_senior", None),
        ({CLAIM: "missed", "tenant_rank": "later"}, "missed_junior", None),
        ({SOLD: True, "tenant_rank": "later"}, "sold_junior", None),
        ({UNREGISTERED: True, "tenant_rank": "first"}, "unregistered", None),
        ({UNREGISTERED: True, "has_registered_right": True}, "claim_unranked", "claim_deadline"),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


def said(point, **facts):
    case = known("tenant", **facts)
    return Standing(case, decide(case)).first_fitting(MATTER.points[point].says)


def test_a_junior_tenant_is_never_sent_to_the_buyer():
    assert said("who_owes_rest", tenant_rank="later").answer.startswith("낙찰자에게는 청구할 수 없")


def test_the_deadline_is_a_danger_until_the_claim_is_filed():
    assert "2027년 2월 1일" in said("claim_deadline", claim_deadline="2027-02-01").answer
    assert said("claim_deadline", **FILED) is None


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("배당요구는 했어요", CLAIM, "filed"),
        ("배당요구 신청서 어제 냈습니다", CLAIM, "filed"),
        ("배당요구는 아직 안 했어요", CLAIM, "not_yet"),
        ("배당요구 종기를 놓쳤어요", CLAIM, "missed"),
        ("배당요구 안 했는데 종기가 지났어요", CLAIM, "missed"),
        ("배당요구 어떻게 해요?", CLAIM, None),
        ("배당요구 했으면 이사해도 돼요?", CLAIM, None),
        ("종기를 놓쳤으면 어떻게 돼요?", CLAIM, None),
        ("낙찰됐다고 나가래요", SOLD, True),
        ("경매 끝나면 빚도 끝이에요?", SOLD, None),
        ("전입신고를 안 했어요", UNREGISTERED, True),
        ("주소를 이미 옮겼어요", UNREGISTERED, True),
        ("전출하면 안 되나요?", UNREGISTERED, None),
        ("주소 옮기려고요", UNREGISTERED, None),
    ],
)
def test_cues(text, name, value):
    fact = read(text, today=TODAY, wanted=list(MATTER.outline.facts)).facts.get(name)
    assert (fact and fact.value) == value


def answer_to(point, **facts):
    case = known("tenant", **facts)
    says = read_matter("auction").points[point].says
    return Standing(case, decide(case)).first_fitting(says).answer


SEOUL = {"place": "서울", "deposit": 110_000_000}


@pytest.mark.parametrize("point", ["how_much", "top_priority"])
@pytest.mark.parametrize(
    ("facts", "words"),
    [
        (SEOUL | {"mortgage_date": "2023-02-21"}, "5,500만 원까지"),
        (SEOUL | {"mortgage_date": "2023-02-20"}, "5,000만 원까지"),
        (SEOUL | {"mortgage_date": "2023-02"}, "5,000만 원에서 5,500만 원"),
        (SEOUL | {"mortgage_date": "2017-03"}, "상한인 1억 원을 넘어"),
        (SEOUL, "현행 기준으로 5,500만 원까지"),
        ({"deposit": 60_000_000}, "2,500만 원에서 5,500만 원"),
        ({"deposit": 110_000_000}, "없거나 많아야 5,500만 원"),
        ({"deposit": 200_000_000}, "최우선변제금이 없습니다"),
        (SEOUL | {CLAIM: "missed"}, "받지 못합니다"),
        (SEOUL | {UNREGISTERED: True}, "전입한 적이 없거나"),
    ],
)
def test_what_is_paid_first(point, facts, words):
    assert words in answer_to(point, **facts)


def saying_of(point, **facts):
    case = known("tenant", **facts)
    return Standing(case, decide(case)).first_fitting(MATTER.points[point].says)


@pytest.mark.parametrize(
    ("deposit", "words"), [(50_000_000, "5,000만 원까지는 내가"), (200_000_000, "은행이 먼저 받고")]
)
def test_the_bank_is_not_said_to_come_before_a_small_tenant(deposit, words):
    facts = FILED | {"tenant_rank": "later", "place": "서울", "deposit": deposit}
    assert words in saying_of("rank", **facts).plain


@pytest.mark.parametrize(
    ("facts", "words"),
    [({"has_fixed_date": True}, "이미 받으셨"), ({}, "지금이라도"), ({SOLD: True}, "쓰기 어렵")],
)
def test_a_fixed_date_is_advised_only_while_it_is_lacking_and_of_use(facts, words):
    assert words in saying_of("no_fixed_date", **facts).answer
