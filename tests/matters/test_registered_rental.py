"""A registered landlord's duties from both sides, and the words that state the facts."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.registered_rental import decide
from tests.matters.cases import TODAY, known

ISSUE, STATUS = "registered_rental_issue", "registered_rental_status"
GROUND, INSURED = "registered_rental_ground", "registered_rental_insured"
OVER, TAKEN = "registered_rental_period_over", "registered_rental_taken_over"
LATELY, SIGNED = "registered_rental_raised_lately", "registered_rental_signed_on"
RAISE = {ISSUE: "raise", STATUS: "registered"}
JEONSE = RAISE | {"deal": "jeonse", "deposit": 200_000_000}
WOLSE = RAISE | {"deposit": 10_000_000, "rent": 500_000}


def ruling_on(facts, side="landlord"):
    return decide(known(side, kind="registered_rental", **facts))


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "duties", ISSUE),
        (JEONSE | {STATUS: "cancelled"}, "cancelled", None),
        (JEONSE | {STATUS: "tax_only"}, "tax_only", None),
        ({ISSUE: "raise"}, "capped", STATUS),
        (RAISE | {"rent": 500_000, "new_rent": 600_000}, "capped", "deposit"),
        (JEONSE | {"new_deposit": 210_000_000}, "capped", None),
        (JEONSE | {"new_deposit": 210_000_001}, "over_cap", None),
        (JEONSE | {"rent": 0, "new_rent": 300_000}, "capped", None),
        (WOLSE | {"new_rent": 527_187}, "capped", None),
        (WOLSE | {"new_rent": 527_188}, "over_cap", None),
        (JEONSE | {LATELY: True}, "too_soon", None),
        (JEONSE | {LATELY: False}, "capped", None),
        ({ISSUE: "renewal", STATUS: "registered"}, "must_renew", GROUND),
        ({ISSUE: "renewal", GROUND: "none"}, "must_renew", STATUS),
        ({ISSUE: "renewal", GROUND: "arrears"}, "may_refuse", None),
        ({ISSUE: "renewal", GROUND: "breach"}, "may_refuse", None),
        ({ISSUE: "guarantee"}, "must_insure", INSURED),
        ({ISSUE: "guarantee", INSURED: True}, "must_insure", None),
        ({ISSUE: "guarantee", INSURED: False}, "uninsured", STATUS),
        ({ISSUE: "selling"}, "sale_barred", OVER),
        ({ISSUE: "selling", OVER: True}, "free_to_sell", None),
        ({ISSUE: "selling", OVER: False, TAKEN: True}, "sell_to_successor", None),
        ({ISSUE: "selling", OVER: False, TAKEN: False}, "sale_barred", None),
        ({ISSUE: "report", SIGNED: "2026-09"}, "report_due", SIGNED),
        ({ISSUE: "report", SIGNED: "2026-10-01"}, "report_due", None),
        ({ISSUE: "report", SIGNED: "2026-09-30"}, "report_late", None),
    ],
)
def test_decide(facts, verdict, ask):
    ruling = ruling_on(facts)
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


def test_a_tenant_is_told_of_the_lease_and_not_of_how_to_sell():
    assert ruling_on({ISSUE: "selling"}, "tenant").verdict == "lease_survives_sale"


def test_a_last_day_to_report_on_a_day_off_moves_on():
    assert ruling_on({ISSUE: "report", SIGNED: "2026-10-01"}).values == {
        "report_by": date(2027, 1, 4)
    }


def test_the_ceiling_is_given_for_the_sum_that_would_rise():
    assert ruling_on(JEONSE).values["max_deposit"] == 210_000_000
    assert ruling_on(WOLSE).values["max_rent"] == 527_187


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("월세를 올려 달래요", ISSUE, "raise"),
        ("재계약을 안 해준대요", ISSUE, "renewal"),
        ("렌트홈 신고를 깜빡했어요", ISSUE, "report"),
        ("작년에 자동 말소됐대요", STATUS, "cancelled"),
        ("말소됐는지 모르겠어요", STATUS, None),
        ("근저당은 말소됐어요", STATUS, None),
        ("말소는 아직 안 됐어요", STATUS, "registered"),
        ("세무서에만 등록했어요", STATUS, "tax_only"),
        ("석 달째 밀렸어요", GROUND, "arrears"),
        ("두 달 밀렸어요", GROUND, None),
        ("보증보험을 안 들었대요", INSURED, False),
        ("보증보험 안 들었으면 어떻게 돼요", INSURED, None),
        ("보증서 받았어요", INSURED, True),
        ("의무기간은 다 채웠어요", OVER, True),
        ("의무기간이 3년 남았어요", OVER, False),
        ("의무기간이 아직 안 끝났어요", OVER, False),
        ("의무기간 끝났나요?", OVER, None),
        ("올린 지 1년도 안 됐어요", LATELY, True),
        ("넉 달째 월세를 안 내요", LATELY, None),
        ("10월 20일에 계약했는데 신고를 깜빡했어요", SIGNED, "2026-10-20"),
        ("어제 구청에서 우편이 왔어요", SIGNED, None),
        ("매수인이 승계한대요", TAKEN, True),
        ("일반인한테 팔려고요", TAKEN, False),
    ],
)
def test_cues(text, name, value):
    wanted = read_matter("registered_rental").outline.facts
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("facts", "name", "value"),
    [
        ({"deposit": 140_000_000}, "max_uninsured_fine", 14_000_000),
        ({"deposit": 400_000_000}, "max_uninsured_fine", 30_000_000),
        ({"deposit": 140_000_000, STATUS: "tax_only"}, "max_uninsured_fine", None),
        ({"deposit": 200_000_000}, "max_jeonse", 210_000_000),
        (WOLSE, "max_jeonse", None),
        (WOLSE | {"new_rent": 580_000}, "excess_rent", 52_813),
        (WOLSE | {"new_rent": 527_187}, "excess_rent", None),
        (WOLSE | {"new_rent": 580_000, "new_deposit": 5_000_000}, "excess_rent", None),
        ({ISSUE: "raise", SIGNED: "2026-10-01"}, "report_by", date(2027, 1, 4)),
        ({ISSUE: "raise", SIGNED: "2025-10-01"}, "report_by", None),
    ],
)
def test_figures_beside_the_issue(facts, name, value):
    assert ruling_on(facts).values.get(name) == value


def test_asking_whether_one_may_sell_names_the_issue():
    wanted = read_matter("registered_rental").outline.facts
    stated = read("지금 팔아도 되나요", today=TODAY, wanted=wanted).facts
    assert stated["registered_rental_issue"].value == "selling"
