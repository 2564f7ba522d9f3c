"""The jeonse fraud act: its cut-off, its tests and the stage of an application."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.fraud_support import decide
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

STAGE, SIGNED = "fraud_support_stage", "fraud_support_first_signed"
MET = {
    SIGNED: "2025-05-31",
    "deposit": 500_000_000,
    "fraud_suspected": True,
    "many_victims": True,
    "is_resident": True,
    "has_fixed_date": True,
    "has_guarantee": False,
}
UNSETTLED = {"is_resident": False, "has_fixed_date": False}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "may_qualify", SIGNED),
        ({SIGNED: "2025-05"}, "may_qualify", "deposit"),
        ({SIGNED: "2023-04-01", "deposit": 10**8}, "may_qualify", "fraud_suspected"),
        ({"unknown": [SIGNED]}, "may_qualify", "deposit"),
        (MET, "qualifies", None),
        (MET | {SIGNED: "2025-06-01"}, "signed_too_late", None),
        (MET | {"today": date(2027, 5, 31)}, "qualifies", None),
        (MET | {"today": date(2027, 6, 1)}, "act_expired", STAGE),
        (MET | {"deposit": 500_000_001}, "committee_decides", None),
        (MET | {"deposit": 700_000_000}, "committee_decides", None),
        (MET | {"deposit": 700_000_001}, "deposit_too_large", None),
        (MET | {"has_guarantee": True}, "guaranteed", None),
        (MET | {"fraud_suspected": False}, "no_sign_of_fraud", None),
        (MET | {"many_victims": False}, "only_victim", None),
        ({"many_victims": False}, "only_victim", SIGNED),
        (MET | UNSETTLED, "not_registered", None),
        (MET | UNSETTLED | {"has_registered_right": True}, "qualifies", None),
        (MET | UNSETTLED | {"many_victims": False, "auction_ended": True}, "may_qualify", None),
        (MET | {"is_resident": False, "auction_ended": True}, "qualifies", None),
        (MET | {"has_trust": True}, "trust", None),
        ({STAGE: "applied"}, "applied", None),
        ({STAGE: "rejected"}, "rejected", None),
        ({STAGE: "recognised", "today": date(2027, 6, 1)}, "recognised", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("피해자 신청은 아직 안 했어요", STAGE, "not_applied"),
        ("피해자 신청 넣었어요", STAGE, "applied"),
        ("피해자 신청했는데 부결됐어요", STAGE, "rejected"),
        ("피해자로 인정받았어요", STAGE, "recognised"),
        ("피해자로 인정받을 수 있나요", STAGE, None),
        ("피해자로 인정됐는지 모르겠어요", STAGE, None),
        ("옆집은 피해자로 인정받았대요", STAGE, None),
        ("불인정되면 어떡해요", STAGE, None),
        ("첫 계약은 2023년 4월 2일이에요", SIGNED, "2023-04-02"),
        ("2022년 8월 5일에 처음 계약했고 2026년 8월 5일에 재계약했어요", SIGNED, "2022-08-05"),
        ("2026년 3월 2일에 재계약했어요", SIGNED, None),
        ("2026년 3월 2일에 경매 통지가 왔어요", SIGNED, None),
    ],
)
def test_reading(text, name, value):
    wanted = list(read_matter("fraud_support").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


def answer_to(point, **facts):
    case = known("tenant", **facts)
    says = read_matter("fraud_support").points[point].says
    return Standing(case, decide(case)).first_fitting(says).answer


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({}, "4,000만 원까지"),
        ({"recovered": 15_000_000}, "2,500만 원을 신청"),
        ({"recovered": 40_000_000}, "더 받을 돈은 없습니다"),
        ({SIGNED: "2025-06-01"}, "받을 수 없습니다"),
    ],
)
def test_the_minimum_for_a_deposit(facts, words):
    assert words in answer_to("minimum", deposit=120_000_000, **facts)


@pytest.mark.parametrize(
    ("served", "words"), [("2026-12-01", "12월 31일까지"), ("2026-11-30", "12월 30일이 지나")]
)
def test_the_last_day_to_object(served, words):
    assert words in answer_to("appeal_deadline", fraud_support_served=served)


@pytest.mark.parametrize(
    ("day", "name", "last"), [(9, "appeal_by", 9), (11, "appeal_by", 11), (12, "appeal_closed", 11)]
)
def test_a_period_that_ends_on_a_saturday_runs_to_monday(day, name, last):
    case = known("tenant", today=date(2027, 1, day), fraud_support_served="2026-12-10")
    assert decide(case).values == {name: date(2027, 1, last)}


@pytest.mark.parametrize("text", ["결정문은 12월 10일에 받았어요", "12월 10일에 결정문 왔어요"])
def test_the_day_of_service_is_read(text):
    wanted = list(read_matter("fraud_support").outline.facts)
    facts = read(text, today=TODAY, wanted=wanted).facts
    assert facts["fraud_support_served"].value == "2026-12-10"


@pytest.mark.parametrize(
    ("day", "ask", "figure"),
    [("2025-05-31", "deposit", "signed_in_time"), ("2025-06-01", SIGNED, "signed_late")],
)
def test_any_signing_by_the_cut_off_will_do(day, ask, figure):
    ruling = decide(known("tenant", contract_date=day))
    assert (ruling.verdict, ruling.ask, set(ruling.values)) == ("may_qualify", ask, {figure})


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("불인정 통지를 12월 15일에 받았어요", "fraud_support_served", "2026-12-15"),
        ("피해자 신청을 11월 20일에 했는데 결과가 없어요", STAGE, "applied"),
    ],
)
def test_a_step_told_with_its_day(text, name, value):
    wanted = list(read_matter("fraud_support").outline.facts)
    assert read(text, today=TODAY, wanted=wanted).facts[name].value == value
