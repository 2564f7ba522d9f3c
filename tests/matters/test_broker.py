"""When a broker's fee is owed, and when a broker owes damages."""

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.broker import decide
from bokdeok.matters.catalogue import read_matter
from tests.matters.cases import TODAY, known

OWN = "broker_"
COLLAPSED = {"trouble": "collapsed"}
FAULT = {"trouble": "fault"}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "in_general", "trouble"),
        (COLLAPSED, "depends_on_contract", "contracted"),
        (COLLAPSED | {"contracted": False}, "no_contract", None),
        (COLLAPSED | {"contracted": True}, "fee_stands", "to_blame"),
        (COLLAPSED | {"contracted": True, "to_blame": False}, "fee_stands", None),
        (COLLAPSED | {"contracted": True, "to_blame": True}, "fee_lost", None),
        ({"wrong": "money"}, "damages", "has_loss"),
        (FAULT, "damages", "wrong"),
        (FAULT | {"wrong": "seniors"}, "damages", "has_loss"),
        (FAULT | {"wrong": "seniors", "has_loss": True}, "damages", None),
        (FAULT | {"has_loss": False}, "no_loss_yet", None),
        ({"trouble": "bypassed"}, "bypassed", None),
        ({"trouble": "renewal"}, "renewal", None),
        ({"trouble": "unlicensed"}, "unlicensed", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **{OWN + name: value for name, value in facts.items()}))
    assert (ruling.verdict, ruling.ask) == (verdict, ask and OWN + ask)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("복비 50만원 냈는데 많이 낸 건가요", "trouble", "price"),
        ("복비가 너무 비싸요", "trouble", "price"),
        ("계약이 깨졌는데 수수료를 달래요", "trouble", "collapsed"),
        ("부동산에서 근저당 얘기를 안 해줬어요", "trouble", "fault"),
        ("중개사가 설명을 안 하면 어떻게 돼요?", "trouble", None),
        ("연장하는데 복비를 달래요", "trouble", "renewal"),
        ("계약서까지 썼어요", "contracted", True),
        ("계약서는 안 썼어요", "contracted", False),
        ("계약서 썼으면 내야 하나요?", "contracted", None),
        ("중개사 실수로 계약이 취소됐어요", "to_blame", True),
        ("중개사 잘못으로 깨진 건 아니에요", "to_blame", None),
        ("복비를 너무 많이 낸 것 같아요", "paid", True),
        ("복비는 이미 냈어요", "paid", True),
        ("복비는 아직 안 냈어요", "paid", False),
        ("손해는 아직 없어요", "has_loss", False),
        ("보증금을 날릴까 봐 걱정이에요", "has_loss", None),
        ("신탁이라는 걸 숨겼어요", "wrong", "rights"),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("broker").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(OWN + name)
    assert (fact and fact.value) == value


JEONSE = {"deal": "jeonse", "deposit": 300_000_000}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask", "cap"),
    [
        ({}, "ceiling", "deal", None),
        ({"broker_paid": True, "deal": "sale"}, "excess_returns", "price", None),
        ({"deposit": 10_000_000}, "ceiling", "rent", None),
        (JEONSE, "cap_known", "demanded_fee", 900_000),
        (JEONSE | {"demanded_fee": 900_000}, "within_cap", None, 900_000),
        (JEONSE | {"demanded_fee": 990_000}, "vat_decides", None, 900_000),
        (JEONSE | {"demanded_fee": 990_001}, "over_cap", None, 900_000),
        (JEONSE | {"home_type": "officetel"}, "cap_known", "demanded_fee", 1_200_000),
        (JEONSE | {"kind": "shop"}, "cap_known", "demanded_fee", 2_700_000),
        (JEONSE | {"presale_right": True}, "ceiling", None, None),
    ],
)
def test_the_cap_is_computed_or_its_input_asked_for(facts, verdict, ask, cap):
    ruling = decide(known("tenant", broker_trouble="price", **facts))
    assert (ruling.verdict, ruling.ask, ruling.values.get("cap")) == (verdict, ask, cap)


def test_a_fee_over_the_cap_needs_no_stated_trouble():
    values = decide(known("tenant", demanded_fee=1_500_000, **JEONSE)).values
    assert (values["excess"], values["least_excess"]) == (600_000, 510_000)
