"""Which management fees are owed, and by whom."""

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.management_fees import decide
from tests.matters.cases import TODAY, known

OWN = "management_fees_"
HIGH = {"trouble": "too_high"}
LANDLORDS = HIGH | {"collector": "landlord"}
FUND = {"trouble": "repair_fund"}
VACANT = {"trouble": "vacant"}


@pytest.mark.parametrize(
    ("side", "facts", "verdict", "ask"),
    [
        ("tenant", {}, "in_general", "trouble"),
        ("tenant", HIGH, "depends_on_collector", "collector"),
        ("owner", HIGH, "open_the_books", None),
        ("tenant", HIGH | {"collector": "office"}, "open_the_books", None),
        ("tenant", LANDLORDS, "depends_on_terms", "terms"),
        ("tenant", LANDLORDS | {"terms": "fixed"}, "fixed", None),
        ("tenant", LANDLORDS | {"terms": "by_use"}, "by_use", None),
        ("tenant", LANDLORDS | {"terms": "not_agreed"}, "not_agreed", None),
        ("tenant", FUND, "fund_returns", "fund_clause"),
        ("owner", FUND | {"fund_clause": False}, "fund_returns", None),
        ("tenant", FUND | {"fund_clause": True}, "fund_waived", None),
        ("tenant", VACANT, "vacant", "lease_over"),
        ("tenant", VACANT | {"lease_over": True}, "vacant_after_lease", None),
        ("tenant", VACANT | {"lease_over": False}, "vacant_during_lease", None),
        ("owner", VACANT | {"lease_over": True}, "vacant", None),
        ("owner", {"trouble": "predecessor"}, "predecessor", None),
        ("owner", {"trouble": "tenant_behind"}, "tenant_behind", None),
        ("tenant", {"trouble": "tenant_behind"}, "predecessor", None),
        ("tenant", {"trouble": "behind"}, "behind", None),
        ("tenant", {"trouble": "cut_off"}, "cut_off", None),
    ],
)
def test_verdict(side, facts, verdict, ask):
    ruling = decide(known(side, **{OWN + name: value for name, value in facts.items()}))
    assert (ruling.verdict, ruling.ask) == (verdict, ask and OWN + ask)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("관리비를 3만원 올린대요", "trouble", "too_high"),
        ("전 세입자가 관리비를 안 냈대요", "trouble", "predecessor"),
        ("세입자가 관리비를 석 달째 안 내요", "trouble", "tenant_behind"),
        ("제가 관리비를 밀렸는데 물을 끊겠대요", "trouble", "cut_off"),
        ("장충금을 안 줘요", "trouble", "repair_fund"),
        ("집주인한테 내요", "collector", "landlord"),
        ("관리사무소에 내요", "collector", "office"),
        ("관리실에 물어봐야 하나요?", "collector", None),
        ("정액이에요", "terms", "fixed"),
        ("쓴 만큼 내기로 했어요", "terms", "by_use"),
        ("계약은 이미 끝났어요", "lease_over", True),
        ("만기가 아직 남았어요", "lease_over", False),
        ("장기수선충당금은 임차인이 부담한다고 적혀 있어요", "fund_clause", True),
        ("관리비는 임차인이 부담한다고 적혀 있어요", "fund_clause", None),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("management_fees").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(OWN + name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("left", "values"),
    [
        ("2027-01-12", {"last_month_fee": 46_450}),
        ("2027-02-28", {"last_month_fee": 120_000}),
        ("2027-01", {}),
    ],
)
def test_the_last_month_is_split_by_days(left, values):
    assert decide(known("tenant", management_fee=120_000, handover_date=left)).values == values


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("경매로 아파트 낙찰받았는데 전 주인이 밀린 관리비를 내래요", "bought", True),
        ("집주인이 경매로 낙찰받았는데 관리비를 저보고 내래요", "bought", None),
        ("낙찰받은 집에 월세로 들어왔어요", "bought", None),
        ("관리비를 올린대요. 계약서에 7만원이라고 적혀 있어요", "terms", "fixed"),
    ],
)
def test_what_a_story_tells_in_passing(text, name, value):
    wanted = list(read_matter("management_fees").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(f"management_fees_{name}")
    assert (fact and fact.value) == value
