"""What a defendant must file, and the last day for it."""

from dataclasses import replace
from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.being_sued import decide
from bokdeok.matters.catalogue import read_matter
from tests.matters.cases import TODAY, known

OWN = "being_sued_"


def ruling_on(**facts):
    return decide(known("tenant", **{OWN + name: value for name, value in facts.items()}))


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "which_paper", "paper"),
        ({"paper": "letter", "received": "2026-01-05"}, "letter", "claim"),
        ({"paper": "provisional"}, "provisional", None),
        ({"paper": "complaint"}, "respond", "received"),
        ({"paper": "complaint", "received": "2026-10-01"}, "late", "answered"),
        ({"paper": "complaint", "received": "2026-10-01", "answered": False}, "late", None),
        ({"paper": "complaint", "received": "2026-10-01", "answered": True}, "answered", "claim"),
        ({"paper": "payment_order", "received": "2026-12"}, "respond", "received"),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = ruling_on(**facts)
    assert (ruling.verdict, ruling.ask) == (verdict, ask and OWN + ask)


@pytest.mark.parametrize(
    ("paper", "received", "verdict", "last_day"),
    [
        ("complaint", "2026-12-01", "respond", date(2026, 12, 31)),
        ("complaint", "2026-11-30", "late", date(2026, 12, 30)),
        ("payment_order", "2026-12-17", "respond", date(2026, 12, 31)),
        ("payment_order", "2026-12-16", "late", date(2026, 12, 30)),
        # New Year's Day, then a weekend.
        ("recommendation", "2026-12-18", "respond", date(2027, 1, 4)),
        ("judgment", "2026-12-29", "respond", date(2027, 1, 12)),
        ("settlement", "2026-12-01", "late", date(2026, 12, 15)),
        ("payment_order", "2026-11", "late", None),
        ("payment_order", "2026-12", "respond", None),
        ("complaint", "2027-01-20", "respond", None),
    ],
)
def test_last_day(paper, received, verdict, last_day):
    ruling = ruling_on(paper=paper, received=received)
    assert (ruling.verdict, ruling.values.get("last_day")) == (verdict, last_day)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("소장이 날아왔어요", "paper", "complaint"),
        ("소장은 12월 10일에 받았어요", "paper", "complaint"),
        ("관리소장이 왔어요", "paper", None),
        ("지급명령 받으면 어떻게 해요?", "paper", None),
        ("내용증명을 받았고 어제는 소장이 왔어요", "paper", "complaint"),
        ("내용증명이 왔었고 이번엔 법원에서 뭐가 왔어요", "paper", None),
        ("소장이 왔는데 앞에 이행권고결정이라고 써 있어요", "paper", "recommendation"),
        ("12월 21일에 지급명령을 받았어요", "received", "2026-12-21"),
        ("내용증명은 11월 3일에 받았고 소장도 왔어요", "received", None),
        ("소장이 왔어요. 재판은 1월 20일이래요", "received", None),
        ("이의신청은 벌써 했어요", "answered", True),
        ("답변서는 아직 안 냈어요", "answered", False),
        ("답변서 냈는데 져서 판결문이 왔어요", "answered", None),
        ("명도소송을 당했어요", "claim", "handover"),
        ("보증금 5천을 돌려달래요", "claim", "deposit"),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("being_sued").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(OWN + name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("text", "is_late"),
    [
        ("작년에 이사를 나왔어요. 그런데 12월 28일에 지급명령이 왔어요", False),
        ("작년 12월 28일에 지급명령이 왔어요", True),
    ],
)
def test_a_borrowed_year_does_not_make_a_paper_late(text, is_late):
    facts = read(text, today=TODAY, wanted=list(read_matter("being_sued").outline.facts)).facts
    assert (decide(replace(known("tenant"), facts=facts)).verdict == "late") is is_late


@pytest.mark.parametrize(
    ("paper", "claim", "values"),
    [
        ("complaint", "deposit", {"yearly_interest": 10_800_000, "monthly_interest": 900_000}),
        ("complaint", "money", {}),
        ("letter", "deposit", {}),
        ("provisional", "deposit", {}),
        ("settlement", "deposit", {}),
    ],
)
def test_interest_on_a_deposit_that_is_sued_for(paper, claim, values):
    case = known("landlord", deposit=90_000_000, being_sued_paper=paper, being_sued_claim=claim)
    assert decide(case).values == values
