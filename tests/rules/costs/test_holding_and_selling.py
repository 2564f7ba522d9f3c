from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokdeok.rules.costs import capital_gains as gains
from bokdeok.rules.costs.holding_tax import holding_tax
from bokdeok.rules.costs.property_tax import property_tax
from bokdeok.rules.costs.schedules import progressive
from bokdeok.rules.rulebook import Rulebook

RULES = Rulebook(date(2026, 6, 1))
EOK = 100_000_000
amounts = st.integers(1_000_000, 300 * EOK)


# The statutes print the tax at the foot of their top bands, which checks every band below.
@pytest.mark.parametrize(
    ("table", "base", "tax"),
    [
        ("property_tax.rates", 3 * EOK, 570_000),
        ("property_tax.one_home_rates", 3 * EOK, 420_000),
        ("holding_tax.rates", 94 * EOK, 152_000_000),
        ("holding_tax.many_home_rates", 94 * EOK, 286_600_000),
        ("capital_gains.rates", 10 * EOK, 384_060_000),
    ],
)
def test_schedules_match_the_statutes(table, base, tax):
    assert progressive(base, RULES.table(table)) == tax


@pytest.mark.parametrize(
    ("price", "ratio"), [(3 * EOK, 43), (3 * EOK + 1, 44), (6 * EOK, 44), (6 * EOK + 1, 45)]
)
def test_one_home_ratios(price, ratio):
    assert property_tax(price, RULES, one_home=True).ratio * 100 == ratio


def test_reduced_rates_stop_above_their_price():
    assert property_tax(9 * EOK, RULES, one_home=True).main == 787_500
    assert property_tax(9 * EOK + 1, RULES, one_home=True).main == 990_000


def test_the_base_is_capped_only_after_a_rise():
    assert (
        property_tax(5 * EOK, RULES, one_home=False, last_official_price=4 * EOK).base
        == 255_000_000
    )
    assert property_tax(5 * EOK, RULES, one_home=False, last_official_price=6 * EOK).base == 3 * EOK


@pytest.mark.parametrize(("homes", "deduction"), [(1, 12 * EOK), (2, 9 * EOK)])
def test_holding_tax_starts_above_the_deduction(homes, deduction):
    assert holding_tax(deduction, RULES, homes=homes).main == 0
    assert holding_tax(deduction + 1_000_000, RULES, homes=homes).main > 0


@pytest.mark.parametrize(
    ("age", "years", "credit"),
    [
        (59, 4, 0),
        (60, 4, 20),
        (64, 5, 40),
        (65, 9, 50),
        (69, 10, 70),
        (70, 0, 40),
        (0, 14, 40),
        (0, 15, 50),
        (70, 15, 80),
    ],
)
def test_holding_tax_credits(age, years, credit):
    assert (
        holding_tax(20 * EOK, RULES, homes=1, age=age, years_held=years).credit_rate * 100 == credit
    )


@pytest.mark.parametrize(
    ("held", "lived", "rate"),
    [
        (35, 35, 0),
        (36, 0, 6),
        (36, 23, 6),
        (36, 24, 20),
        (179, 0, 28),
        (180, 0, 30),
        (400, 0, 30),
        (119, 119, 72),
        (400, 400, 80),
    ],
)
def test_long_holding_deduction(held, lived, rate):
    assert gains.long_holding_rate(held, lived, RULES) * 100 == rate


@pytest.mark.parametrize(
    ("held", "tax"), [(11, 7_000_000), (12, 6_000_000), (23, 6_000_000), (24, 600_000)]
)
def test_short_holding(held, tax):
    assert gains.capital_gains_tax(12_500_000, RULES, months_held=held).main == tax


def test_the_higher_of_surcharge_and_short_rate_wins():
    thirty = Fraction(30, 100)
    assert (
        gains.capital_gains_tax(12_500_000, RULES, months_held=12, surcharge=thirty).main
        == 6_000_000
    )
    assert (
        gains.capital_gains_tax(1_002_500_000, RULES, months_held=12, surcharge=thirty).main
        == 684_060_000
    )


def test_the_suspension_ends():
    assert gains.is_surcharge_suspended(24, RULES.on(date(2026, 5, 9)))
    assert not gains.is_surcharge_suspended(23, RULES.on(date(2026, 5, 9)))
    assert not gains.is_surcharge_suspended(24, RULES.on(date(2026, 5, 10)))


@pytest.mark.parametrize(
    ("sold", "months"), [(date(2024, 3, 10), 0), (date(2026, 3, 8), 23), (date(2026, 3, 9), 24)]
)
def test_the_day_of_purchase_counts(sold, months):
    assert gains.months_between(date(2024, 3, 10), sold) == months


def test_filing_deadline_skips_a_weekend():
    assert gains.filing_deadline(date(2026, 4, 1), RULES) == date(2026, 6, 30)
    assert gains.filing_deadline(date(2026, 8, 31), RULES) == date(2026, 11, 2)


@given(amounts, amounts, st.integers(0, 400))
def test_tax_rises_with_the_gain_and_stays_below_it(gain, more, held):
    less, greater = (
        gains.capital_gains_tax(one, RULES, months_held=held) for one in (gain, gain + more)
    )
    assert less.total <= greater.total < gain + more
    assert 0 <= less.base * less.rate - less.offset - less.main < 11


@given(amounts, st.integers(1, 10))
def test_the_overlap_never_exceeds_the_holding_tax(price, homes):
    tax = holding_tax(price, RULES, homes=homes)
    assert 0 <= tax.overlap <= tax.gross
