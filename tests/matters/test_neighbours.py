"""Whom a trouble between neighbours goes to next, and who pays for a leak."""

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.neighbours import decide
from tests.matters.cases import TODAY, known

OWN = "neighbours_"
NOISE = {"trouble": "noise", "role": "suffering"}
SMOKE = {"trouble": "smoke", "role": "suffering"}
LEAK = {"trouble": "leak", "role": "suffering"}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "in_general", "trouble"),
        ({"trouble": "noise"}, "noise", "role"),
        (NOISE, "noise", "building"),
        (NOISE | {"building": "office"}, "noise", "reported"),
        (NOISE | {"building": "office", "reported": False}, "noise", None),
        (NOISE | {"reported": True}, "noise_goes_on", None),
        (NOISE | {"building": "no_office"}, "no_office", None),
        (NOISE | {"building": "one_landlord", "reported": True}, "one_landlord", None),
        (NOISE | {"role": "accused", "building": "one_landlord"}, "noise_accused", None),
        (SMOKE, "smoke", "building"),
        (SMOKE | {"reported": True}, "smoke_goes_on", None),
        (SMOKE | {"role": "accused"}, "smoke_accused", None),
        ({"trouble": "leak"}, "leak_untraced", "role"),
        (LEAK, "leak_untraced", "leak_source"),
        (LEAK | {"leak_source": "unit"}, "leak_unit", None),
        (LEAK | {"leak_source": "careless"}, "leak_careless", None),
        (LEAK | {"leak_source": "common"}, "leak_common", None),
        ({"trouble": "nuisance"}, "nuisance", None),
        ({"trouble": "parking"}, "parking", None),
        ({"trouble": "common_parts"}, "common_parts", None),
        ({"trouble": "works"}, "works", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **{OWN + name: value for name, value in facts.items()}))
    assert (ruling.verdict, ruling.ask) == (verdict, ask and OWN + ask)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("발망치가 심해요", "trouble", "noise"),
        ("옆집 개가 종일 짖어요", "trouble", "nuisance"),
        ("공사장 소음이 심해요", "trouble", "works"),
        ("천장에서 물이 떨어져요", "trouble", "leak"),
        ("윗집이 너무 시끄러워요", "role", "suffering"),
        ("아랫집에서 시끄럽다고 올라와요", "role", "accused"),
        ("옆집이 시끄럽대요", "role", "accused"),
        ("윗집에 시끄럽다고 했더니 화를 내요", "role", None),
        ("관리실 없는 빌라예요", "building", "no_office"),
        ("옆방도 집주인이 같아요", "building", "one_landlord"),
        ("관리실에 여러 번 말했어요", "reported", True),
        ("관리실에는 아직 말 안 했어요", "reported", False),
        ("난방 배관이 터졌대요", "leak_source", "unit"),
        ("공용 배관이 원인이래요", "leak_source", "common"),
        ("외벽이 원인이면 누가 내요?", "leak_source", None),
        ("세탁기 호스가 빠졌어요", "leak_source", "careless"),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("neighbours").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(OWN + name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("수리 견적 350만원인데 윗집이 안 해줘요", "loss", 3500000),
        ("바닥 배관이 터진 거래요", "leak_source", "unit"),
        ("500만원이요", "loss", 5000000),
        ("윗집 층간소음이 6개월째예요", "role", "suffering"),
    ],
)
def test_what_a_story_tells_in_passing(text, name, value):
    wanted = list(read_matter("neighbours").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(f"neighbours_{name}")
    assert (fact and fact.value) == value


def test_court_fee_follows_the_loss():
    assert decide(known("owner", neighbours_loss=3_500_000)).values["suit_stamp"] == 17_500
    assert decide(known("owner")).values == {}
