"""How far and how soon a shop's rent may change."""

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.shop_rent import decide
from tests.matters.cases import TODAY, known

FACTS = list(read_matter("shop_rent").outline.facts)
SMALL = {"issue": "increase", "deposit": 20_000_000, "rent": 1_000_000}
MIDDLING = {"issue": "increase", "deposit": 50_000_000, "rent": 5_000_000}
LARGE = {"issue": "increase", "deposit": 200_000_000, "rent": 10_000_000}
RUNNING = SMALL | {"moment": "running"}


def named(name):
    return name if name in FACTS else f"shop_rent_{name}"


def shop(**facts):
    return known("tenant", kind="shop", **{named(name): value for name, value in facts.items()})


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "cap_if_under", "issue"),
        ({"issue": "increase"}, "cap_if_under", "rent"),
        (MIDDLING, "cap_if_under", "place"),
        (MIDDLING | {"place": "서울"}, "cap", "moment"),
        (MIDDLING | {"place": "대전"}, "over_ceiling", None),
        (LARGE | {"agreed": True}, "over_ceiling", None),
        (SMALL | {"new_rent": 1_050_000}, "within_cap", "moment"),
        (SMALL | {"new_rent": 1_050_001, "moment": "renewal"}, "over_cap", None),
        (SMALL | {"rent_raise": 50_000, "deposit_raise": 1_000_001}, "over_cap", "moment"),
        (SMALL | {"raise_rate": 4.0}, "within_cap", "moment"),
        (SMALL | {"raise_rate": 5.0}, "cap", "moment"),
        (SMALL | {"raise_rate": 5.5}, "over_cap", "moment"),
        ({"deposit": 20_000_000, "rent": 1_000_000, "raise_rate": 10.0}, "cap", "issue"),
        (RUNNING, "cap", "months_since_raise"),
        (RUNNING | {"months_since_raise": 11}, "too_soon", None),
        (RUNNING | {"months_since_raise": 12}, "cap", None),
        (SMALL | {"moment": "renewal", "months_since_raise": 11}, "cap", None),
        (SMALL | {"moment": "fresh", "new_rent": 2_000_000}, "fresh_terms", None),
        (SMALL | {"agreed": True, "new_rent": 1_200_000}, "already_agreed", None),
        (SMALL | {"agreed": True, "new_rent": 1_030_000}, "within_cap", "moment"),
        (SMALL | {"new_deposit": 10_000_000, "new_rent": 1_100_000}, "conversion", None),
        ({"issue": "reduction"}, "reduction", None),
        ({"issue": "fees"}, "fees", "rent"),
        (SMALL | {"issue": "fees"}, "fees", None),
        (LARGE | {"issue": "fees"}, "fees_over_ceiling", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(shop(**facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask and named(ask))


def test_figures():
    assert decide(shop(**SMALL)).values == {
        "highest_rent": 1_050_000,
        "highest_deposit": 21_000_000,
        "converted": 120_000_000,
        "most_rent_raise": 50_000,
        "arrears_line": 3_000_000,
    }


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("가게 임대료를 확 올리겠대요", "issue", "increase"),
        ("월세좀깎아달라고했어요", "issue", "reduction"),
        ("월세는 그대로인데 관리비를 올린대요", "issue", "fees"),
        ("월세를 올린대서 좀 깎아 달라고 하려고요", "issue", "increase"),
        ("계약 도중에 올린대요", "moment", "running"),
        ("이제 10년을 채웠어요", "moment", "fresh"),
        ("10년 넘었으면 상한이 없나요", "moment", None),
        ("월세 안 올린 지 10년 넘었어요", "moment", None),
        ("모르고 올려 줬어요", "agreed", True),
        ("작년에 올려 줬는데 또 올린대요", "agreed", None),
        ("사인은 아직 안 했어요", "agreed", False),
        ("월세 100인데 120으로 올려달래요", "new_rent", 1_200_000),
    ],
)
def test_cues(text, name, value):
    fact = read(text, today=TODAY, wanted=FACTS).facts.get(named(name))
    assert (fact and fact.value) == value


def test_a_stated_converted_deposit_is_not_the_deposit():
    facts = read("환산보증금은 10억이에요", today=TODAY, wanted=FACTS).facts
    assert {name: fact.value for name, fact in facts.items()} == {named("converted"): 10**9}
    assert decide(shop(converted=10**9)).verdict == "over_ceiling"


@pytest.mark.parametrize(
    ("asked", "excess"),
    [
        ({"new_rent": 1_300_000}, 250_000),
        ({"rent_raise": 60_000}, 10_000),
        ({"new_rent": 1_050_000}, None),
    ],
)
def test_what_is_asked_above_the_cap(asked, excess):
    assert decide(shop(**SMALL, **asked)).values.get("excess_rent") == excess


@pytest.mark.parametrize(("months", "verdict"), [(11, "too_soon_if_running"), (12, "cap")])
def test_a_recent_raise_counts_before_the_moment_is_known(months, verdict):
    ruling = decide(shop(**SMALL, months_since_raise=months))
    assert (ruling.verdict, ruling.ask) == (verdict, "shop_rent_moment")
