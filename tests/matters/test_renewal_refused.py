"""The verdict on a refused renewal, and the words that state its facts."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from tests.matters.cases import TODAY, known

MATTER = read_matter("renewal_refused")
OPEN = {"right_spent": False, "lease_end": "2027-04-20"}
CLOSED = {"right_spent": False, "lease_end": "2027-01-31"}


def full(name):
    own = f"renewal_refused_{name}"
    return own if own in MATTER.outline.facts else name


def decide(facts):
    return MATTER.decide(known("tenant", **{full(name): value for name, value in facts.items()}))


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "unexplained", "reason"),
        ({"reason": "move_in"}, "move_in", "who"),
        ({"who": "owner"}, "move_in", "right_spent"),
        ({"who": "owner", **OPEN}, "move_in", None),
        ({"who": "other", **OPEN}, "no_ground", None),
        ({"who": "spouse_side", **OPEN}, "spouse_side", None),
        ({"who": "buyer", "reason": "sale", **OPEN}, "buyer", "title_on"),
        ({"who": "buyer", "title_on": "2027-02-19", **OPEN}, "buyer_in_time", None),
        ({"who": "buyer", "title_on": "2027-02-20", **OPEN}, "buyer", None),
        ({"who": "buyer", "title_on": "2027-02-21", **OPEN}, "buyer_too_late", None),
        ({"who": "buyer", "title_on": "2027-02", **OPEN}, "buyer", "title_on"),
        ({"reason": "sale", "title_on": "2027-03", **OPEN}, "buyer_too_late", None),
        ({"who": "buyer", "title_on": "2027-03", "right_spent": False}, "buyer", "lease_end"),
        ({"who": "owner", "title_on": "2027-03", **OPEN}, "move_in", None),
        ({"who": "buyer", "title_on": "2027-03", **OPEN, "right_spent": True}, "spent", None),
        ({"reason": "sale", **OPEN}, "no_ground", None),
        ({"reason": "none", "right_spent": False}, "no_ground", "lease_end"),
        ({"reason": "rebuilding", **OPEN}, "rebuilding", None),
        ({"reason": "breach", "refusal_date": "2026-12-20", **CLOSED}, "breach", None),
        ({"reason": "sale", "right_spent": True}, "spent", "lease_end"),
        ({"who": "owner", "registered_landlord": True}, "registered", None),
        ({"who": "owner", **CLOSED}, "move_in", "refusal_date"),
        ({"who": "owner", "refusal_date": "2026-11-30", **CLOSED}, "move_in", "requested"),
        ({"who": "owner", "refusal_date": "2026-12-01", **CLOSED}, "late", None),
        ({"lease_end": "2027-01-15", "refusal_date": "2026-11"}, "unexplained", "reason"),
        ({"lease_end": "2027-01", "refusal_date": "2026-12", "right_spent": True}, "late", None),
        ({"reason": "sale", "requested": False, **CLOSED}, "missed", "refusal_date"),
        ({"reason": "sale", "requested": False, **OPEN}, "no_ground", None),
        ({"lease_end": "2025-03-31", "refusal_date": "2026-12-01"}, "unexplained", "reason"),
        ({"after": "staying"}, "unexplained", "reason"),
        ({"after": "moved"}, "moved", "right_spent"),
        ({"after": "relet", "right_spent": False}, "relet", None),
        ({"after": "relet", "right_spent": True}, "left_without_right", None),
        ({"after": "sold"}, "sold", "right_spent"),
        ({"after": "empty"}, "empty", "right_spent"),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(facts)
    assert (ruling.verdict, ruling.ask) == (verdict, full(ask))


@pytest.mark.parametrize(
    ("lease_end", "request_by"),
    [
        ("2027-04-20", date(2027, 2, 19)),
        ("2027-03-01", date(2026, 12, 31)),
        ("2027-02-28", None),
        ("2027-04", None),
        ("2027-09-01", None),
    ],
)
def test_a_last_day_is_named_only_while_a_request_would_count(lease_end, request_by):
    assert decide({"lease_end": lease_end}).values.get("request_by") == request_by


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("주인 아들이 들어온대요", {"reason": "move_in", "who": "owner"}),
        ("집주인 동생이 들어와 산대요", {"reason": "move_in", "who": "other"}),
        ("동생 아들이 들어온대요", {"reason": "move_in"}),
        ("시어머니가 들어오신다고 하네요", {"reason": "move_in", "who": "spouse_side"}),
        ("새 집주인이 실거주한대요", {"reason": "move_in", "who": "buyer"}),
        ("잔금은 2월 20일이래요", {"title_on": "2027-02-20"}),
        ("11월 20일에 소유권 이전됐어요", {"title_on": "2026-11-20"}),
        ("새집 잔금이 2월 10일이에요", {}),
        ("집 판다고 나가래요", {"reason": "sale"}),
        ("리모델링한다고 비우래요", {"reason": "rebuilding"}),
        ("월세 밀렸다고 안 해 준대요", {"reason": "breach"}),
        ("더 살겠다고 했는데 그냥 나가래요", {"requested": True, "reason": "none"}),
        ("갱신 요구는 아직 안 했어요", {"requested": False}),
        ("나왔는데 새 세입자가 살고 있어요", {"after": "relet"}),
        ("내보내고 팔아버렸어요", {"after": "sold"}),
        ("내보내고 팔았으면 어떻게 돼요?", {}),
        ("그래 놓고 전세를 내놨어요", {}),
        ("만약 동생이 들어온다면요?", {}),
        ("새 세입자가 들어온대요", {}),
    ],
)
def test_reading(text, facts):
    reading = read(text, today=TODAY, wanted=list(MATTER.outline.facts))
    stated = {name: fact.value for name, fact in reading.facts.items()}
    assert stated == {full(name): value for name, value in facts.items()}


def test_letting_is_barred_for_the_term_that_was_refused():
    values = decide({"after": "empty", "lease_end": "2026-02-14"}).values
    assert values == {"no_letting_until": date(2028, 2, 14)}


def test_an_expiry_known_by_month_has_a_day_that_is_sure():
    assert decide({"lease_end": "2027-05"}).values["sure_by"] == date(2027, 2, 28)
