"""The verdict on leaving before the term is out, and the words that state its facts."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from tests.matters.cases import TODAY, known

MATTER = read_matter("leaving_early")


def full(name):
    own = f"leaving_early_{name}"
    return own if own in MATTER.outline.facts else name


def decide(facts):
    return MATTER.decide(known("tenant", **{full(name): value for name, value in facts.items()}))


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "depends", "term"),
        ({"consent": "conditional"}, "depends", "term"),
        ({"term": "first"}, "bound", "clause"),
        ({"term": "first", "clause": False}, "bound", "consent"),
        ({"term": "agreed", "clause": False, "consent": "refused"}, "bound", None),
        ({"term": "first", "clause": False, "consent": "conditional"}, "conditional", None),
        ({"term": "first", "consent": "agreed"}, "settled", None),
        ({"term": "first", "clause": True}, "clause", None),
        ({"term": "first", "unfit": True}, "unfit", None),
        ({"term": "silent"}, "give_notice", "short"),
        ({"term": "silent", "short": True}, "short_lease", None),
        ({"term": "silent", "short": False, "gave_notice": False}, "give_notice", None),
        ({"term": "by_right", "short": True, "consent": "refused"}, "give_notice", "gave_notice"),
        ({"term": "silent", "lease_end": "2027-03-15"}, "at_expiry", "short"),
        ({"term": "silent", "lease_end": "2027-02-28"}, "give_notice", "short"),
        ({"term": "silent", "lease_end": "2027-04-01"}, "give_notice", "short"),
        ({"term": "by_right", "lease_end": "2027-03-15"}, "give_notice", "gave_notice"),
        ({"term": "by_right", "gave_notice": True}, "notice_running", "told_on"),
        ({"term": "by_right", "told_on": "2026-08"}, "notice_running", "told_on"),
        ({"term": "by_right", "told_on": "2026-10-01"}, "notice_running", None),
        ({"term": "by_right", "told_on": "2026-09-30"}, "notice_running", None),
        ({"term": "by_right", "told_on": "2026-09-29"}, "ended", None),
        ({"term": "by_right", "told_on": "2027-02-01"}, "give_notice", "gave_notice"),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(facts)
    assert (ruling.verdict, ruling.ask) == (verdict, full(ask))


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        ({"term": "by_right"}, {"ends_if_told_today": date(2027, 3, 31)}),
        ({"term": "by_right", "told_on": "2026-11-30"}, {"ends_on": date(2027, 2, 28)}),
        ({"term": "by_right", "told_on": "2026-11"}, {}),
        ({"term": "first", "told_on": "2026-11-30"}, {}),
        (
            {"term": "by_right", "told_on": "2027-01-05"},
            {"ends_if_told_today": date(2027, 3, 31), "ends_if_told_then": date(2027, 4, 5)},
        ),
        (
            {"term": "by_right", "leave_on": "2027-05-20"},
            {"ends_if_told_today": date(2027, 3, 31), "notify_by": date(2027, 2, 20)},
        ),
        (
            {"term": "by_right", "leave_on": "2027-05-30"},
            {"ends_if_told_today": date(2027, 3, 31), "notify_by": date(2027, 2, 27)},
        ),
        ({"term": "by_right", "leave_on": "2027-03-20"}, {"ends_if_told_today": date(2027, 3, 31)}),
        ({"told_on": "2027-01-05"}, {"ends_if_renewed": date(2027, 4, 5)}),
        ({"gave_notice": True}, {}),
        (
            {"term": "first", "lease_end": "2027-08-31", "rent": 500_000},
            {"deadline": date(2027, 6, 29), "months_left": "8개월", "rent_left": 4_000_000},
        ),
    ],
)
def test_end_of_the_lease(facts, values):
    assert decide(facts).values == values


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("첫 계약이에요", {"term": "first"}),
        ("들어온 지 석 달 됐어요", {"term": "first"}),
        ("자동 연장됐어요", {"term": "silent"}),
        ("묵시적 갱신인가요?", {}),
        ("자동 연장된 건지 모르겠어요", {}),
        ("갱신권 이미 써서 살고 있어요", {"term": "by_right"}),
        ("갱신권 쓰고 싶어요", {}),
        ("갱신권 안 쓰고 재계약했어요", {"term": "agreed"}),
        ("1년 계약이었어요", {"short": True}),
        ("중도해지 특약이 있어요", {"clause": True}),
        ("중도해지 특약은 없어요", {"clause": False}),
        ("다음 세입자 구해지면 준대요", {"consent": "conditional"}),
        ("기간 다 채우래요", {"consent": "refused"}),
        ("누수 때문에 살 수가 없어요", {"unfit": True}),
        ("10월 15일에 해지 통보 했어요", {"told_on": "2026-10-15", "gave_notice": True}),
        (
            "11월 20일에 집주인한테 나간다고 말했어요",
            {"told_on": "2026-11-20", "gave_notice": True},
        ),
        ("1월 5일에 말하면 며칠에 끝나요", {"told_on": "2027-01-05"}),
        ("5월 20일에 나가려면 언제 말해야 돼요", {"leave_on": "2027-05-20"}),
        ("만기일에 보증금 주기로 했어요", {}),
        ("3월 5일에 나간다고 문자 보냈어요", {"gave_notice": True}),
    ],
)
def test_reading(text, facts):
    reading = read(text, today=TODAY, wanted=list(MATTER.outline.facts))
    stated = {name: fact.value for name, fact in reading.facts.items()}
    assert stated == {full(name): value for name, value in facts.items()}


def test_a_date_in_reply_is_the_day_of_the_notice():
    wanted, awaiting = list(MATTER.outline.facts), full("told_on")
    reading = read("11월 3일이요", today=TODAY, wanted=wanted, awaiting=awaiting)
    assert reading.facts[awaiting].value == "2026-11-03"


@pytest.mark.parametrize(
    ("facts", "values", "ask"),
    [
        ({"renews_on": "2027-03-01"}, {"ends_at_expiry": date(2027, 2, 28)}, None),
        ({"renews_on": "2027-02-01"}, {"ends_on": date(2027, 2, 10)}, None),
        ({"lease_end": "2027-02-28"}, {"ends_on": date(2027, 2, 10)}, "renews_on"),
        ({"lease_end": "2028-02-28"}, {"ends_on": date(2027, 2, 10)}, None),
    ],
)
def test_a_renewed_lease_does_not_end_before_the_original_expiry(facts, values, ask):
    ruling = decide({"term": "by_right", "told_on": "2026-11-10"} | facts)
    assert (ruling.values, ruling.ask) == (values, full(ask))


@pytest.mark.parametrize(
    ("text", "name", "day"),
    [
        ("연장된 계약은 2027년 3월 1일부터예요", "renews_on", "2027-03-01"),
        ("어제 중도에 나간다고 통보했어요", "told_on", "2026-12-30"),
    ],
)
def test_reading_of_days(text, name, day):
    assert read(text, today=TODAY, wanted=list(MATTER.outline.facts)).facts[full(name)].value == day
