from dataclasses import astuple
from datetime import date, timedelta
from fractions import Fraction

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from bokdeok.korean.places import places_meant
from bokdeok.rules.lease.auction import Claims, distribute
from bokdeok.rules.lease.guarantee import Home, fee_rate
from bokdeok.rules.lease.interest import stretches
from bokdeok.rules.lease.periods import last_day_of_term, next_working_day
from bokdeok.rules.lease.rent import IncreaseCap, Terms, conversion_cap
from bokdeok.rules.lease.small_tenant import possible_limits
from bokdeok.rules.rulebook import Rulebook

TODAY = Rulebook(date(2026, 12, 25))
AMOUNTS = st.integers(0, 10**9)
day = date.fromisoformat


@pytest.mark.parametrize(
    ("change", "before", "after"),
    [("2020-09-29", "4", "2.5"), ("2026-08-27", "4.75", "5"), ("2026-11-26", "5", "5.25")],
)
def test_the_conversion_cap_changes_on_the_day(change, before, after):
    days = (day(change) - timedelta(1), day(change))
    assert [conversion_cap(Rulebook(d)) * 100 for d in days] == [Fraction(before), Fraction(after)]


@seed(1)
@given(AMOUNTS, st.integers(0, 10**7), AMOUNTS)
def test_the_highest_rent_is_allowed_and_one_won_more_is_not(deposit, rent, new_deposit):
    cap = IncreaseCap(Terms(deposit, rent), Fraction(1, 20), TODAY)
    most = cap.max_rent(new_deposit)
    assert most < 0 or cap.allows(Terms(new_deposit, most))
    assert not cap.allows(Terms(new_deposit, max(most + 1, 0)))


@pytest.mark.parametrize(
    ("start", "months", "last"),
    [
        ("2025-03-01", 24, "2027-02-28"),
        ("2024-02-29", 24, "2026-02-28"),
        ("2025-08-31", 12, "2026-08-30"),
    ],
)
def test_a_term_counts_its_first_day(start, months, last):
    assert last_day_of_term(day(start), months) == day(last)


@pytest.mark.parametrize(
    ("last", "deadline"),
    [("2026-02-13", "2026-02-13"), ("2026-02-14", "2026-02-19"), ("2026-03-01", "2026-03-03")],
)
def test_a_deadline_moves_off_weekends_and_holidays(last, deadline):
    assert next_working_day(day(last)) == day(deadline)


def limits(place, on):
    found = {each for meant in places_meant(place) for each in possible_limits(meant, Rulebook(on))}
    return [(each.ceiling // 10_000, each.protected // 10_000) for each in sorted(found)]


@pytest.mark.parametrize(
    ("place", "change", "before", "after"),
    [
        ("서울", "1995-10-19", (2000, 700), (3000, 1200)),
        ("울산 남구", "1997-07-15", (2000, 800), (3000, 1200)),
        ("수원", "2001-09-15", (2000, 800), (4000, 1600)),
        ("대전", "2008-08-21", (3500, 1400), (5000, 1700)),
        ("안산", "2010-07-26", (4000, 1400), (5500, 1900)),
        ("인천 송도동", "2010-07-26", (4000, 1400), (5500, 1900)),
        ("서울", "2014-01-01", (7500, 2500), (9500, 3200)),
        ("세종", "2016-03-31", (4500, 1500), (6000, 2000)),
        ("화성시", "2018-09-18", (5000, 1700), (10000, 3400)),
        ("이천시", "2021-05-11", (5000, 1700), (7000, 2300)),
        ("강화군", "2023-02-21", (6000, 2000), (7500, 2500)),
        ("남양주 호평동", "2023-02-21", (13000, 4300), (14500, 4800)),
        ("남양주 화도읍", "2023-02-21", (6000, 2000), (7500, 2500)),
    ],
)
def test_small_tenant_limits_change_on_the_day(place, change, before, after):
    assert limits(place, day(change) - timedelta(1)) == [before]
    assert limits(place, day(change)) == [after]


def test_a_town_on_the_boundary_keeps_both_bands():
    assert limits("시흥 정왕동", TODAY.day) == [(7500, 2500), (14500, 4800)]


RANKS = st.sampled_from(["first", "later", "equal", None])


@seed(1)
@given(
    AMOUNTS, st.builds(Claims, AMOUNTS, AMOUNTS, AMOUNTS, AMOUNTS, RANKS, st.booleans()), AMOUNTS
)
def test_a_distribution_adds_up_and_overpays_nobody(pool, claims, protected):
    shares = distribute(pool, claims, protected, TODAY)
    assert sum(astuple(shares)) == pool
    assert min(astuple(shares)) >= 0
    assert shares.tenant <= claims.deposit
    assert shares.mortgagee <= claims.mortgage
    assert shares.top_priority * 2 <= pool
    assert distribute(pool + 1000, claims, protected, TODAY).tenant >= shares.tenant


def test_the_tax_gives_way_without_touching_the_mortgage():
    plain, eased = (
        distribute(100, Claims(50, 95, property_tax=20, tax_gives_way=gives_way), 0, TODAY)
        for gives_way in (False, True)
    )
    assert (plain.tenant, plain.mortgagee, eased.tenant, eased.mortgagee) == (0, 80, 20, 80)


@pytest.mark.parametrize(
    ("served", "expected"),
    [("2026-01-01", [(12, 10)]), ("2026-03-04", [(5, 3), (12, 7)]), ("2026-03-11", [(5, 10)])],
)
def test_the_higher_rate_runs_from_the_day_after_service(served, expected):
    parts = stretches(day("2026-03-01"), day("2026-03-11"), day(served), None, TODAY)
    assert [(part.rate * 100, part.length) for part in parts] == expected


@pytest.mark.parametrize(
    ("deposit", "mortgage", "rate"),
    [
        (100_000_000, 0, "0.097"),
        (100_000_001, 0, "0.102"),
        (630_000_000, 0, "0.113"),
        (630_000_001, 0, "0.138"),
        (720_000_001, 0, "0.164"),
        (100_000_000, 450_000_000, "0.097"),
        (100_000_000, 450_000_001, "0.1067"),
    ],
)
def test_the_guarantee_fee_steps_at_each_bracket(deposit, mortgage, rate):
    assert fee_rate(deposit, Home(10**9, mortgage), TODAY, is_apartment=True) * 100 == Fraction(
        rate
    )
