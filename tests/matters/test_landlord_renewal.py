from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.landlord_renewal import decide
from tests.matters.cases import known

TODAY = date(2026, 12, 15)
LATE = {"lease_end": "2027-02-14"}
OWN = ("wish", "mover", "tenant", "in_time", "short_term", "arrears")


def named(name):
    return f"landlord_renewal_{name}" if name in OWN else name


def own(facts):
    return {named(name): value for name, value in facts.items()}


def ruling_on(facts, kind="home"):
    return decide(known("landlord", today=TODAY, kind=kind, **own(facts)))


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "window", "wish"),
        ({"wish": "keep"}, "same_terms", None),
        ({"wish": "raise"}, "capped", "right_spent"),
        ({"wish": "raise", "right_spent": False}, "capped", "lease_end"),
        ({"wish": "raise", "right_spent": True}, "free", "lease_end"),
        ({"wish": "sell"}, "no_ground", "right_spent"),
        ({"wish": "move_in", "lease_end": "2027-02-16"}, "may_move_in", "mover"),
        ({"wish": "move_in", "mover": "other"}, "no_ground", "right_spent"),
        ({"wish": "move_in", "lease_end": "2027-02-15"}, "closing_day", None),
        ({"wish": "move_in", **LATE}, "window_closed", "in_time"),
        ({"wish": "move_in", "lease_end": "2027-02"}, "may_move_in", "lease_end"),
        ({"wish": "move_in", "lease_end": "2027-01"}, "window_closed", "in_time"),
        ({"wish": "sell", "lease_end": "2026-06-16"}, "window_closed", "in_time"),
        ({"wish": "sell", "lease_end": "2026-06-15"}, "no_ground", "right_spent"),
        ({"term_is_over": True}, "window_closed", "in_time"),
        ({"in_time": False, "right_spent": True, **LATE}, "missed", "tenant"),
        ({"in_time": True, **LATE}, "turns_on_request", "tenant"),
        ({"in_time": True, "tenant": "staying", **LATE}, "turns_on_request", "right_spent"),
        ({"in_time": True, "tenant": "silent", **LATE}, "ends", None),
        ({"in_time": True, "tenant": "staying", "right_spent": True, **LATE}, "ends", None),
        ({"in_time": True, "wish": "move_in", **LATE}, "ends_by_moving_in", "mover"),
        ({"wish": "end", "arrears": True}, "arrears_ground", "lease_end"),
        ({"wish": "end", "arrears": False}, "no_ground", "right_spent"),
        ({"wish": "move_in", "short_term": True}, "short_term", None),
        ({"short_term": True, "right_spent": True}, "free", "lease_end"),
        ({"tenant": "leaving", **LATE}, "tenant_leaving", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = ruling_on(facts)
    assert (ruling.verdict, ruling.ask) == (verdict, named(ask))


def test_a_spent_right_does_not_free_a_registered_landlord():
    facts = {"wish": "move_in", "right_spent": True}
    assert ruling_on(facts, "registered_rental").verdict == "registered"


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        ({"lease_end": "2027-07-20"}, {"opens": date(2027, 1, 20), "deadline": date(2027, 5, 19)}),
        ({"lease_end": "2027-02-16"}, {"deadline": TODAY}),
        ({"lease_end": "2027-02-15"}, {}),
        (LATE, {"closed_on": date(2026, 12, 14)}),
        ({"lease_end": "2027-04"}, {}),
        (
            {"deposit": 10_000_000, "rent": 600_000},
            {"most_deposit": 10_500_000, "most_rent": 630_000, "raise_as_rent": 2_187},
        ),
    ],
)
def test_figures(facts, values):
    assert ruling_on(facts).values == values


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("월세를 좀 올리고 싶어요", {"wish": "raise"}),
        ("제가 들어가 살려고 내보내려고요", {"wish": "move_in", "mover": "lineal"}),
        ("아들이 들어갈 거예요", {"wish": "move_in", "mover": "lineal"}),
        ("장모님이 들어와 살 예정이에요", {"wish": "move_in", "mover": "other"}),
        ("시어머니가 들어올 거예요", {"wish": "move_in", "mover": "other"}),
        ("집을 팔려고 해요", {"wish": "sell"}),
        ("팔 생각은 없어요", {}),
        ("그냥 내보내고 싶어요", {"wish": "end"}),
        ("그대로 연장할 생각이에요", {"wish": "keep"}),
        ("더 살겠대요", {"tenant": "staying"}),
        ("더 살겠다고 하면 어떡하죠", {}),
        ("세입자가 만기에 나간대요", {"tenant": "leaving"}),
        ("세입자가 안 나간대요", {}),
        ("기간 안에 통보했어요", {"in_time": True}),
        ("통보를 못 했어요", {"in_time": False}),
        ("1년 계약이에요", {"short_term": True}),
        ("1년 계약으로 들어와서 5년째예요", {}),
        ("두 달 치 밀린 적 있어요", {"arrears": True}),
        ("두 달 치 밀린 적은 없어요", {}),
    ],
)
def test_cues(text, facts):
    stated = read(text, today=TODAY, wanted=read_matter("landlord_renewal").outline.facts).facts
    assert {name: fact.value for name, fact in stated.items()} == own(facts)


@pytest.mark.parametrize(
    ("facts", "over"),
    [
        ({"new_deposit": 210_000_000}, None),
        ({"new_deposit": 220_000_000}, 10_000_000),
        ({"deposit_raise": 30_000_000}, 20_000_000),
        ({"new_deposit": 220_000_000, "rent": 500_000}, None),
    ],
)
def test_how_far_a_wanted_deposit_is_over_the_cap(facts, over):
    assert ruling_on({"deposit": 200_000_000, **facts}).values.get("deposit_over") == over


@pytest.mark.parametrize(
    ("text", "is_read"),
    [("세입자한테 아무 말도 안 했어요", True), ("세입자가 아무 말도 안 했어요", False)],
)
def test_only_the_landlords_own_silence_is_a_notice_not_given(text, is_read):
    stated = read(text, today=TODAY, wanted=read_matter("landlord_renewal").outline.facts).facts
    assert (named("in_time") in stated) == is_read
