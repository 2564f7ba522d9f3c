"""When the recovery of 권리금 is protected. Today is 2026-12-31."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.shop_premium import decide
from tests.matters.cases import TODAY, known

FACTS = list(read_matter("shop_premium").outline.facts)
REFUSED = {"trouble": "refused", "introduced": True, "arrears": False}


def named(name):
    return name if name in FACTS else f"shop_premium_{name}"


def shop(**facts):
    return known("tenant", kind="shop", **{named(name): value for name, value in facts.items()})


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "protected", "trouble"),
        ({"trouble": "none"}, "protected", "arrears"),
        ({"trouble": "refused"}, "refused", "introduced"),
        (REFUSED, "refused", "lease_end"),
        (REFUSED | {"arrears": True}, "arrears", None),
        (REFUSED | {"excluded": True}, "excluded", None),
        (REFUSED | {"introduced": False}, "introduce_first", "lease_end"),
        (REFUSED | {"introduced": False, "vacated": True}, "nobody_introduced", "lease_end"),
        (REFUSED | {"lease_end": "2027-06-30"}, "refused", None),
        (REFUSED | {"lease_end": "2027-07-01"}, "too_early", None),
        (REFUSED | {"lease_end": "2027-06"}, "refused", "lease_end"),
        (REFUSED | {"lease_end": "2023-12-31", "vacated": True}, "refused", None),
        (REFUSED | {"lease_end": "2023-12-30", "vacated": True}, "time_barred", None),
        (REFUSED | {"lease_end": "2023-12", "vacated": True}, "refused", "lease_end"),
        (REFUSED | {"lease_end": "2020-05-31", "vacated": False}, "refused", None),
        (REFUSED | {"lease_end": "2020-05-31"}, "refused", "vacated"),
        ({"trouble": "own_use", "introduced": False}, "flat_refusal", "arrears"),
        ({"trouble": "high_rent"}, "high_rent", "introduced"),
        ({"trouble": "takes_it", "introduced": True}, "takes_it", "arrears"),
        ({"trouble": "rebuilding"}, "rebuilding", "arrears"),
        ({"trouble": "left_idle"}, "left_idle", "arrears"),
        ({"trouble": "refund"}, "no_refund", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(shop(**facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask and named(ask))


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        (
            {"lease_end": "2027-04-15"},
            {"opens_on": date(2026, 10, 15), "claim_by_at_term": date(2030, 4, 15)},
        ),
        ({"lease_end": "2027-04-15", "vacated": True}, {}),
        ({"lease_end": "2027-04"}, {}),
        ({"lease_end": "2025-09-15", "vacated": True}, {"claim_by": date(2028, 9, 15)}),
        ({"lease_end": "2025-09-15"}, {}),
    ],
)
def test_dates(facts, values):
    assert decide(shop(**facts)).values == values


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("새 세입자를 데려갔는데 거절당했어요", "trouble", "refused"),
        ("주인이 자기가 장사하겠대요", "trouble", "own_use"),
        ("다음 사람한테 월세를 두 배로 불러요", "trouble", "high_rent"),
        ("건물주가 권리금을 가로챘어요", "trouble", "takes_it"),
        ("인수할 사람이 없어요", "trouble", "refund"),
        ("새 세입자를 거절하면 어떻게 되나요", "trouble", None),
        ("인수자를 주인한테 소개했어요", "introduced", True),
        ("들어올 사람은 아직 못 구했어요", "introduced", False),
        ("월세 3개월 연체한 적 있어요", "arrears", True),
        ("두 달 밀린 적 있어요", "arrears", None),
        ("백화점에 입점한 매장이에요", "excluded", True),
        ("이마트 앞에서 장사해요", "excluded", None),
        ("가게는 이미 비웠어요", "vacated", True),
        ("감정가가 1억 8천 나오면 얼마입니까", "appraised", 180_000_000),
        ("감정 결과 3천만원이래요", "appraised", 30_000_000),
        ("감정료가 400만원 든대요", "appraised", None),
        ("건물 감정가 9억이래요", "appraised", None),
        ("권리금 5천만원에 넘기기로 했어요", "offer", 50_000_000),
        ("권리금 5천만원 주고 들어왔어요", "offer", None),
    ],
)
def test_cues(text, name, value):
    fact = read(text, today=TODAY, wanted=FACTS).facts.get(named(name))
    assert (fact and fact.value) == value


def test_the_idle_period_runs_from_the_end_of_the_lease():
    values = decide(shop(trouble="left_idle", lease_end="2027-02-05")).values
    assert values["idle_until"] == date(2028, 8, 5)
    values = decide(shop(trouble="left_idle", lease_end="2027-06-30")).values
    assert values["idle_until"] == date(2028, 12, 31)


@pytest.mark.parametrize(
    ("appraised", "most"), [(50_000_000, 50_000_000), (90_000_000, 80_000_000)]
)
def test_damages_are_capped_at_the_lower_sum(appraised, most):
    assert decide(shop(offer=80_000_000, appraised=appraised)).values == {"most_damages": most}


@pytest.mark.parametrize("text", ["새 세입자는 안 데려왔어요", "새 임차인을 아직 못 데려갔어요"])
def test_nobody_brought_is_not_an_introduction(text):
    assert read(text, today=TODAY, wanted=FACTS).facts["shop_premium_introduced"].value is False
