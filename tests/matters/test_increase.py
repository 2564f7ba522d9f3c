"""The verdict on a demand for more, and the words that state its facts."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from tests.matters.cases import TODAY, known

MATTER = read_matter("increase")
JEONSE = {"deal": "jeonse", "deposit": 300_000_000}
WOLSE = {"deposit": 100_000_000, "rent": 500_000}
RENEWAL = {"when": "renewal", "right_spent": False, "lease_end": "2027-04-15"}


def full(name):
    own = f"increase_{name}"
    return own if own in MATTER.outline.facts else name


def decide(facts):
    return MATTER.decide(known("tenant", **{full(name): value for name, value in facts.items()}))


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "cap", "when"),
        ({"deposit_raise": 500_000_000}, "cap", "deposit"),
        ({"new_rent": 600_000}, "cap", "rent"),
        ({**JEONSE, **RENEWAL, "deposit_raise": 15_000_000}, "within", None),
        ({**JEONSE, **RENEWAL, "deposit_raise": 15_000_001}, "over", None),
        ({**JEONSE, **RENEWAL, "deposit_raise": 300_000_000}, "cap", None),
        ({**JEONSE, **RENEWAL, "new_deposit": 30_000_000}, "cap", None),
        ({**JEONSE, "when": "renewal", "new_deposit": 400_000_000}, "over", "right_spent"),
        ({"rent": 500_000, "new_rent": 525_000}, "within", "when"),
        ({"rent": 500_000, "new_rent": 540_000}, "over_alone", "deposit"),
        ({**WOLSE, **RENEWAL, "new_rent": 540_000}, "within_together", None),
        ({**WOLSE, **RENEWAL, "new_rent": 550_000}, "over", None),
        ({**WOLSE, **RENEWAL, "raise_rate": 8.0}, "within_together", None),
        ({"raise_rate": 4.9}, "within", "when"),
        ({"raise_rate": 5.0}, "cap", "when"),
        ({"of_deposit": 100_000_000}, "cap", "deposit"),
        ({**JEONSE, **RENEWAL, "of_deposit": 100_000_000}, "over", None),
        ({"raise_rate": 5.1}, "over", "when"),
        ({"raise_rate": 20.0, "right_spent": True}, "uncapped", "when"),
        (
            {"raise_rate": 20.0, "right_spent": True, "when": "mid_term"},
            "over",
            "months_since_raise",
        ),
        ({"when": "mid_term", "months_since_raise": 11}, "too_soon", None),
        ({"when": "mid_term", "months_since_raise": 12}, "cap", None),
        ({**RENEWAL, "months_since_raise": 10}, "cap", None),
        ({**RENEWAL, "lease_end": "2027-02-27"}, "closed", "heard_on"),
        ({**RENEWAL, "lease_end": "2027-03-01"}, "cap", None),
        ({**RENEWAL, "form": "to_rent"}, "conversion", None),
        ({**JEONSE, "new_rent": 300_000}, "conversion", "when"),
        ({"form": "to_rent", "when": "renewal", "right_spent": True}, "uncapped", None),
        ({"when": "silent", "right_spent": True}, "silent", None),
        ({"when": "paid"}, "paid", None),
        ({"when": "mid_term", "last_raise_date": "2026-05"}, "too_soon", None),
        ({"when": "mid_term", "last_raise_date": "2025-12-31"}, "too_soon", None),
        ({"when": "mid_term", "last_raise_date": "2025-12-30"}, "cap", None),
        ({"when": "mid_term", "last_raise_date": "2025-12"}, "cap", "months_since_raise"),
        ({"form": "fee"}, "fee", None),
        ({"registered_landlord": True, "right_spent": True}, "registered", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(facts)
    assert (ruling.verdict, ruling.ask) == (verdict, full(ask))


def test_figures():
    ruling = decide({**JEONSE, **RENEWAL, "new_deposit": 200_000_000, "new_rent": 600_000})
    assert ruling.values == {
        "max_deposit": 315_000_000,
        "converted": 100_000_000,
        "converted_rent": 437_500,
        "conversion_rate": "5.25%",
        "request_by": date(2027, 2, 14),
    }


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("전세금 2억 인상 통보 받았어요", {"of_deposit": 200_000_000}),
        ("보증금 1억 올려달래요", {"of_deposit": 100_000_000}),
        ("월세 30만원 올린대요", {"of_rent": 300_000}),
        ("월세 10만원 올린대요", {"rent_raise": 100_000}),
        ("5% 넘게 올려 줬어요", {"when": "paid"}),
        ("전세 3억인데 1억 올려달래요", {"deposit": 300_000_000, "deposit_raise": 100_000_000}),
        ("전세 4억으로 올린대요", {"new_deposit": 400_000_000}),
        ("연장하려면 더 내래요", {"when": "renewal"}),
        ("지난번 재계약 때도 올렸어요", {}),
        ("계약 기간 중인데 올린대요", {"when": "mid_term"}),
        ("자동 연장됐는데 더 달래요", {"when": "silent"}),
        ("자동 연장됐다면 어떻게 돼요?", {}),
        ("모르고 올려 줬어요", {"when": "paid"}),
        ("모르고 올려 줬는데 또 올린대요", {}),
        ("반전세로 돌리재요", {"form": "to_rent"}),
        ("14달 더 낸거 받을수 있죠", {"months_paid": 14}),
        ("오른 월세를 8개월 냈어요", {"months_paid": 8}),
        ("2년 동안 월세 잘 냈어요", {}),
        ("월세로 바꾼다면 얼마예요?", {}),
        ("관리비만 올린대요", {"form": "fee"}),
    ],
)
def test_reading(text, facts):
    reading = read(text, today=TODAY, wanted=list(MATTER.outline.facts))
    stated = {name: fact.value for name, fact in reading.facts.items() if name != "deal"}
    assert stated == {full(name): value for name, value in facts.items()}


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [
        ({"months_lived": 11}, "too_soon"),
        ({"months_lived": 12}, "within"),
        ({"months_lived": 11, "when": "renewal"}, "within"),
    ],
)
def test_no_rise_may_be_demanded_in_the_first_year(facts, verdict):
    assert decide({**JEONSE, "deposit_raise": 3_000_000, **facts}).verdict == verdict


OVERPAID = {"when": "paid", "rent": 600_000, "new_rent": 700_000}


@pytest.mark.parametrize(
    ("facts", "figures"),
    [
        (OVERPAID, {"lawful_rent": 630_000, "excess_rent": 70_000, "excess_total": None}),
        ({**OVERPAID, "months_paid": 14}, {"excess_total": 980_000}),
        ({**OVERPAID, "last_raise_date": "2025-04"}, {"excess_total": 1_400_000}),
        ({**OVERPAID, "when": "renewal", "last_raise_date": "2025-04"}, {"excess_total": None}),
        ({**OVERPAID, "deposit": 48_000_000}, {"lawful_rent": 640_500, "excess_deposit": None}),
        ({**OVERPAID, "new_rent": 630_000}, {"excess_rent": None}),
        ({**OVERPAID, "when": "renewal", "right_spent": True}, {"excess_rent": None}),
        ({**JEONSE, "when": "paid", "deposit_raise": 20_000_000}, {"excess_deposit": 5_000_000}),
        ({**JEONSE, "when": "paid", "new_rent": 500_000}, {"excess_rent": None}),
        (
            {**WOLSE, "when": "paid", "new_deposit": 110_000_000, "new_rent": 550_000},
            {"excess_deposit": 5_000_000, "excess_rent": 25_000},
        ),
        ({"last_raise_date": "2026-05-10"}, {"barred_until": date(2027, 5, 10)}),
        ({"last_raise_date": "2026-05"}, {"barred_until": "2027년 5월"}),
    ],
)
def test_what_is_over_the_cap_and_until_when(facts, figures):
    values = decide(facts).values
    assert {name: values.get(name) for name in figures} == figures


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "closed", "heard_on"),
        ({"heard_on": "2026-11-20"}, "closed", None),
        ({"heard_on": "2026-11-21"}, "silent", None),
        ({"heard_on": "2026-12", "right_spent": True}, "silent", None),
        ({"heard_on": "2026-12-30", "lease_end": "2025-03-31"}, "cap", "when"),
        ({"lease_end": "2027-04-30"}, "cap", "right_spent"),
    ],
)
def test_a_demand_near_the_end(facts, verdict, ask):
    ruling = decide({"lease_end": "2027-01-20"} | facts)
    assert (ruling.verdict, ruling.ask) == (verdict, full(ask))


@pytest.mark.parametrize(
    ("text", "day"), [("어제 처음 연락왔어요", "2026-12-30"), ("어제 또 연락왔어요", None)]
)
def test_the_day_that_the_demand_first_came(text, day):
    fact = read(text, today=TODAY, wanted=list(MATTER.outline.facts)).facts.get(full("heard_on"))
    assert (fact and fact.value) == day
