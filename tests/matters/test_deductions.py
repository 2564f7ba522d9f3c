"""The verdict on a deduction from the deposit, and the words that state its facts."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

MATTER = read_matter("deductions")


def full(name):
    own = f"deductions_{name}"
    return own if own in MATTER.outline.facts else name


def standing(side, facts):
    case = known(side, **{full(name): value for name, value in facts.items()})
    return Standing(case, MATTER.decide(case))


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "general", "item"),
        ({"item": "wear"}, "wear", "clause"),
        ({"item": "wear", "clause": False}, "wear", None),
        ({"item": "wear", "clause": True}, "clause", None),
        ({"item": "cleaning", "clause": False}, "cleaning", None),
        ({"item": "cleaning", "clause": True}, "clause", None),
        ({"item": "repair_fund"}, "repair_fund", "clause"),
        ({"item": "repair_fund", "clause": True}, "clause", None),
        ({"item": "damage"}, "damage", "was_there"),
        ({"item": "damage", "was_there": False, "clause": True}, "damage", None),
        ({"item": "damage", "was_there": True}, "was_there", None),
        ({"item": "fittings", "was_there": False}, "fittings", None),
        ({"item": "mould"}, "mould", "was_there"),
        ({"item": "pet_or_smoke"}, "pet_or_smoke", None),
        ({"item": "unpaid", "was_there": True}, "unpaid", None),
        ({"item": "wear", "several": True}, "several", None),
        ({"item": "wear", "several": False}, "wear", "clause"),
        ({"several": True, "holds_all": True}, "held_whole", None),
        ({"item": "damage", "holds_all": True}, "held_whole", None),
    ],
)
def test_each_side_gets_the_same_verdict_and_its_own_step(facts, verdict, ask):
    steps = set()
    for side in MATTER.outline.sides:
        each = standing(side, facts)
        assert (each.ruling.verdict, each.ruling.ask) == (verdict, full(ask))
        steps.add(each.first_fitting(MATTER.verdicts[verdict]).step)
    assert len(steps) == 2


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        ({"deposit": 10_000_000, "amount": 800_000}, {"undisputed": 9_200_000}),
        ({"deposit": 3_000_000, "amount": 3_000_000}, {}),
        ({"amount": 800_000}, {}),
    ],
)
def test_undisputed_rest(facts, values):
    assert standing("tenant", facts).ruling.values.get("undisputed") == values.get("undisputed")


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("보증금에서 50만원 뺐어요", {"amount": 500_000}),
        (
            "보증금 2000인데 수리비로 300만 원을 뺀대요",
            {"deposit": 20_000_000, "amount": 3_000_000},
        ),
        ("도배비 80만 원 달래요", {"item": "wear", "amount": 800_000}),
        ("고양이가 벽지를 긁어서 도배비 달래요", {"item": "pet_or_smoke"}),
        ("변기가 깨졌어요", {"item": "damage"}),
        ("변기가 깨졌으면요?", {}),
        ("장충금 달래요", {"item": "repair_fund"}),
        ("청소비 특약이 있어요", {"item": "cleaning", "clause": True}),
        ("청소비 특약은 없어요", {"item": "cleaning", "clause": False}),
        ("충당금 특약 있으면요?", {}),
        ("고양이 키웠는데 도배비 달래요", {}),
        ("보증금 2000만원 빼준대요", {"deposit": 20_000_000}),
        ("계약서에 원상복구라고 적혀 있어요", {}),
        ("입주 때부터 있던 거예요", {"was_there": True}),
        ("세입자는 원래 그랬다고 우겨요", {}),
        ("보증금 전부 못 준대요", {"holds_all": True}),
        ("보증금 전부 안 줘도 되나요", {}),
    ],
)
def test_reading(text, facts):
    reading = read(text, today=TODAY, wanted=list(MATTER.outline.facts))
    stated = {name: fact.value for name, fact in reading.facts.items()}
    assert stated == {full(name): value for name, value in facts.items()}


@pytest.mark.parametrize(
    ("handed_over", "values"),
    [
        ("2026-07-01", {"claim_by": date(2027, 1, 4)}),
        ("2026-06-30", {"claim_by": date(2026, 12, 31)}),
        ("2026-06-15", {"claim_ended": date(2026, 12, 15)}),
        ("2026-09", {}),
    ],
)
def test_last_day_to_claim_for_damage(handed_over, values):
    assert standing("landlord", {"handover_date": handed_over}).ruling.values == values


@pytest.mark.parametrize(
    ("text", "is_several"),
    [
        ("도배비랑 청소비를 뺀대요", True),
        ("청소비 20만원에 도배비 50만원 달래요", True),
        ("이것저것 다 뺀대요", True),
        ("도배 장판 값을 달래요", False),
        ("도배랑 청소비 특약은 없어요", False),
    ],
)
def test_several_items_are_noticed(text, is_several):
    stated = read(text, today=TODAY, wanted=MATTER.outline.facts).facts
    assert ("deductions_several" in stated) == is_several


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("특약에 청소비 10만원 있네요", "clause", True),
        ("특약에 청소비 있으면요", "clause", None),
        ("전체 도배 150만원 내래요", "amount", 1500000),
        ("보증금 5000만원을 통째로 안 준대요", "holds_all", True),
    ],
)
def test_what_a_story_tells_in_passing(text, name, value):
    wanted = list(read_matter("deductions").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(f"deductions_{name}")
    assert (fact and fact.value) == value


@pytest.mark.parametrize(("holds_all", "stamp"), [(False, 4_000), (True, None)])
def test_court_fee_is_on_the_deduction_unless_all_is_held(holds_all, stamp):
    case = known("tenant", deductions_amount=800_000, deductions_holds_all=holds_all)
    assert MATTER.decide(case).values.get("suit_stamp") == stamp
