"""A landlord who has died, vanished or gone bankrupt: whom to claim from, and how to reach them."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.landlord_gone import decide
from tests.matters.cases import TODAY, known

HOW, HEIRS = "landlord_gone_how", "landlord_gone_heirs"
ARRIVED = "landlord_gone_notice_arrived"
DIED, SILENT = {HOW: "died"}, {HOW: "unreachable"}
UNTOLD, TOLD = SILENT | {ARRIVED: False}, SILENT | {ARRIVED: True}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "rights_remain", HOW),
        (DIED | {"in_auction": True}, "auction", None),
        (DIED, "heirs_take_over", HEIRS),
        (DIED | {HEIRS: "inherit"}, "heirs_take_over", None),
        (DIED | {HEIRS: "limited"}, "heirs_limited", None),
        (DIED | {HEIRS: "untraced"}, "no_heirs", None),
        ({HEIRS: "renounced"}, "heirs_renounced", None),
        ({HOW: "bankrupt"}, "bankrupt", None),
        ({HOW: "rehabilitation"}, "rehabilitation", None),
        (SILENT, "notice_must_arrive", ARRIVED),
        ({HOW: "detained", "gave_notice": True}, "notice_must_arrive", ARRIVED),
        (SILENT | {"gave_notice": False}, "serve_notice", "lease_end"),
        (UNTOLD | {"lease_end": "2027-03"}, "serve_notice", "lease_end"),
        (UNTOLD | {"lease_end": "2027-03-10", "today": date(2027, 1, 10)}, "serve_notice", None),
        (UNTOLD | {"lease_end": "2027-03-10", "today": date(2027, 1, 11)}, "notice_late", None),
        (UNTOLD | {"term_is_over": True}, "notice_late", None),
        (TOLD, "ready_for_the_end", "term_is_over"),
        (TOLD | {"lease_end": "2027-01-01"}, "ready_for_the_end", None),
        (TOLD | {"lease_end": "2026-11"}, "ready_for_the_end", "term_is_over"),
        (TOLD | {"term_is_over": True}, "register_and_sue", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


def test_the_notice_is_due_before_the_last_two_months():
    case = known("tenant", lease_end="2027-03-28", **UNTOLD)
    assert decide(case).values == {"safe_on": date(2027, 1, 27)}


def test_on_the_last_day_the_deadline_is_not_yesterday():
    last = date(2027, 1, 10)
    case = known("tenant", **UNTOLD, lease_end="2027-03-10", today=last)
    assert decide(case).values == {"safe_on": last}


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("집주인이 돌아가셨대요", HOW, "died"),
        ("집주인이 사망하면 어떻게 돼요?", HOW, None),
        ("집주인 어머니가 돌아가셨대요", HOW, None),
        ("주인이 잠수탔어요", HOW, "unreachable"),
        ("유족이랑 연락이 안 돼요", HOW, None),
        ("임대인이 석 달째 연락두절입니다", HOW, "unreachable"),
        ("연락이 안 되면 어떡하죠", HOW, None),
        ("연락이 끊겼는데 알고 보니 파산했대요", HOW, "bankrupt"),
        ("파산했는지 모르겠어요", HOW, None),
        ("파산한 건 아니에요", HOW, None),
        ("개인회생 신청했대요", HOW, "rehabilitation"),
        ("지금 구치소에 있대요", HOW, "detained"),
        ("자식들이 상속을 포기했대요", HEIRS, "renounced"),
        ("상속 포기하면요?", HEIRS, None),
        ("아들이 상속받는대요", HEIRS, "inherit"),
        ("내용증명이 반송됐어요", ARRIVED, False),
        ("나간다고 했더니 알겠다고 답장 왔어요", ARRIVED, True),
    ],
)
def test_reading(text, name, value):
    wanted = list(read_matter("landlord_gone").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(("end", "day"), [("2027-05-10", date(2027, 3, 9)), ("2027-02-15", None)])
def test_the_day_for_notice_to_heirs(end, day):
    assert decide(known("tenant", lease_end=end, **DIED)).values.get("safe_on") == day
