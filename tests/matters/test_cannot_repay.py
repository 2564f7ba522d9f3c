from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.cannot_repay import decide
from bokdeok.matters.catalogue import read_matter
from tests.matters.cases import TODAY, known

TIMING, VACATED, ACTION = "cannot_repay_timing", "cannot_repay_vacated", "cannot_repay_action"


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "must_repay", TIMING),
        ({"lease_end": "2026-12-31"}, "must_repay", TIMING),
        ({"lease_end": "2027-01-01"}, "upcoming", None),
        ({TIMING: "upcoming"}, "upcoming", None),
        ({TIMING: "midterm"}, "not_due", "lease_stage"),
        ({TIMING: "midterm", "lease_stage": "agreed"}, "not_due", None),
        ({TIMING: "midterm", "lease_stage": "silent"}, "renewed", "notice_date"),
        ({TIMING: "renewed", "notice_date": "2026-11"}, "renewed", "notice_date"),
        ({TIMING: "renewed", "notice_date": "2026-10-01"}, "renewed", None),
        ({TIMING: "renewed", "notice_date": "2026-09-30"}, "overdue", VACATED),
        ({TIMING: "ended", ACTION: "letter"}, "overdue", VACATED),
        ({TIMING: "ended", VACATED: True}, "interest_runs", ACTION),
        ({TIMING: "ended", VACATED: False, ACTION: "none"}, "tenant_stays", None),
        ({ACTION: "registration"}, "registration", None),
        ({ACTION: "attachment"}, "attachment", None),
        ({ACTION: "payment_order", TIMING: "ended"}, "payment_order", None),
        ({ACTION: "lawsuit"}, "lawsuit", None),
        ({ACTION: "enforcement"}, "enforcement", None),
        ({ACTION: "guarantor_paid"}, "guarantor_paid", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("landlord", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        ({TIMING: "renewed", "notice_date": "2026-12-10"}, {"ends_on": date(2027, 3, 10)}),
        ({TIMING: "renewed", "notice_date": "2026-12-10", "lease_end": "2027-02-20"}, {}),
        ({TIMING: "upcoming", "deposit": 300, "market_deposit": 240}, {"shortfall": 60}),
        ({TIMING: "upcoming", "deposit": 300, "market_deposit": 300}, {}),
        ({"deposit": 300}, {"owed": 300}),
        ({"deposit": 0}, {}),
    ],
)
def test_figures(facts, values):
    found = decide(known("landlord", **facts)).values
    assert {name: value for name, value in found.items() if not isinstance(value, str)} == values


def test_interest_is_on_what_is_left():
    values = decide(known("landlord", deposit=200_000_000, repaid_on_time=80_000_000)).values
    assert (values["year_interest"], values["month_interest"]) == ("600만 원", "50만 원")
    assert values["month_interest_sued"] == "120만 원"


def test_reverse_rent_is_on_the_fall_in_price():
    values = decide(known("landlord", deposit=300_000_000, market_deposit=240_000_000)).values
    assert values["gap_month"] == "25만 원"


@pytest.mark.parametrize(
    ("action", "served", "values"),
    [
        ("payment_order", "2026-12-17", {"answer_by": date(2026, 12, 31)}),
        ("payment_order", "2026-12-16", {"answer_was_due": date(2026, 12, 30)}),
        ("payment_order", "2026-12-18", {"answer_by": date(2027, 1, 4)}),
        ("lawsuit", "2026-12-15", {"answer_by": date(2027, 1, 14)}),
        ("lawsuit", "2026-12", {}),
        ("attachment", "2026-12-15", {}),
    ],
)
def test_last_day_to_answer_the_court(action, served, values):
    assert decide(known("landlord", served_date=served, **{ACTION: action})).values == values


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("만기가 벌써 지났는데 못 줬어요", TIMING, "ended"),
        ("만기가 지났고 자동 연장된 상태예요", TIMING, None),
        ("다음 달이 만기예요", TIMING, "upcoming"),
        ("만기 전에 나간대요", TIMING, "midterm"),
        ("만기 전에 나간다고 하면요?", TIMING, None),
        ("묵시적 갱신 중인데 나가겠대요", TIMING, "renewed"),
        ("비번까지 받았어요", VACATED, True),
        ("세입자는 아직 살고 있어요", VACATED, False),
        ("비밀번호를 안 알려줘요", VACATED, False),
        ("내용증명 보내더니 임차권등기를 했대요", ACTION, "registration"),
        ("임차권등기 하겠대요", ACTION, None),
        ("임차권등기는 안 했어요", ACTION, None),
        ("지급명령이 왔어요", ACTION, "payment_order"),
        ("소장을 받았으면 어떻게 해요?", ACTION, None),
        ("허그가 대신 갚았대요", ACTION, "guarantor_paid"),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("cannot_repay").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("left", "verdict"),
    [("2026-10-01", "interest_runs"), ("2026-09-01", "must_repay"), ("2026-12-01", "must_repay")],
)
def test_a_move_at_the_expiry_shows_the_end(left, verdict):
    assert decide(known("landlord", lease_end="2026-09-30", handover_date=left)).verdict == verdict


def test_a_part_repaid_is_not_the_deposit():
    wanted = list(read_matter("cannot_repay").outline.facts)
    facts = read("5천은 먼저 줬어요", today=TODAY, wanted=wanted).facts
    assert {name: fact.value for name, fact in facts.items()} == {"cannot_repay_repaid": 50_000_000}
    case = known("landlord", deposit=200_000_000, cannot_repay_repaid=50_000_000)
    assert decide(case).values["owed"] == 150_000_000
