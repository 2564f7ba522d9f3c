from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokdeok.core.errors import NoRuleError
from bokdeok.rules.costs import acquisition_tax as acquisition
from bokdeok.rules.costs.brokerage import lease_ceiling, sale_ceiling
from bokdeok.rules.costs.stamp_tax import loan_duty, sale_duty
from bokdeok.rules.rulebook import Rulebook

RULES = Rulebook(date(2026, 12, 25))
EOK = 100_000_000
amounts = st.integers(1, 100 * EOK)


@pytest.mark.parametrize(
    ("bound", "below", "at"),
    [
        (EOK // 2, 250_000, 250_000),
        (2 * EOK, 800_000, 800_000),
        (9 * EOK, 3_599_999, 4_500_000),
        (12 * EOK, 5_999_999, 7_200_000),
        (15 * EOK, 8_999_999, 10_500_000),
    ],
)
def test_sale_fee_bands(bound, below, at):
    assert [sale_ceiling(price, RULES).fee for price in (bound - 1, bound)] == [below, at]


@pytest.mark.parametrize(
    ("bound", "below", "at"),
    [
        (EOK // 2, 200_000, 200_000),
        (EOK, 300_000, 300_000),
        (6 * EOK, 1_799_999, 2_400_000),
        (12 * EOK, 4_799_999, 6_000_000),
        (15 * EOK, 7_499_999, 9_000_000),
    ],
)
def test_lease_fee_bands(bound, below, at):
    assert [lease_ceiling(sum_, 0, RULES).fee for sum_ in (bound - 1, bound)] == [below, at]


def test_a_small_lease_counts_seventy_rents():
    assert lease_ceiling(20_000_000, 300_000, RULES).amount == 50_000_000
    assert lease_ceiling(19_999_999, 300_000, RULES).amount == 40_999_999


def test_the_fee_table_has_a_first_day():
    assert sale_ceiling(3 * EOK, RULES.on(date(2021, 10, 19))).fee == 1_200_000
    with pytest.raises(NoRuleError):
        sale_ceiling(3 * EOK, RULES.on(date(2021, 10, 18)))


@pytest.mark.parametrize(
    ("price", "basis_points"),
    [
        (6 * EOK, 100),
        (600_749_999, 100),
        (600_750_000, 101),
        (750_000_000, 200),
        (8 * EOK, 233),
        (899_249_999, 299),
        (9 * EOK, 300),
        (9 * EOK + 1, 300),
    ],
)
def test_the_sliding_rate_rounds_half_up(price, basis_points):
    assert acquisition.standard_rate(price, RULES) * 10_000 == basis_points


@pytest.mark.parametrize(
    ("homes", "regulated", "elsewhere"),
    [
        (0, "standard", "standard"),
        (1, "surcharge", "standard"),
        (2, "top_surcharge", "surcharge"),
        (3, "top_surcharge", "top_surcharge"),
    ],
)
def test_tiers(homes, regulated, elsewhere):
    assert acquisition.household_tier(homes, regulated=True) == regulated
    assert acquisition.household_tier(homes, regulated=False) == elsewhere


@pytest.mark.parametrize(
    ("tier", "small", "large"),
    [
        ("standard", 1_100_000, 1_300_000),
        ("surcharge", 8_400_000, 9_000_000),
        ("top_surcharge", 12_400_000, 13_400_000),
        ("non_housing", 4_600_000, 4_600_000),
    ],
)
def test_totals_with_surtaxes(tier, small, large):
    assert acquisition.acquisition_tax(EOK, RULES, tier=tier).total == small
    assert acquisition.acquisition_tax(EOK, RULES, tier=tier, is_large=True).total == large


def test_reliefs_by_price_and_date():
    assert acquisition.first_home_relief(12 * EOK, RULES) == 2_000_000
    assert acquisition.first_home_relief(12 * EOK + 1, RULES) == 0
    assert acquisition.childbirth_relief(12 * EOK, RULES) == 5_000_000
    assert acquisition.childbirth_relief(12 * EOK + 1, RULES) == 0
    for day, limit in ((date(2024, 12, 31), 2_000_000), (date(2025, 1, 1), 3_000_000)):
        assert acquisition.first_home_relief(EOK, RULES.on(day), favoured=True) == limit
    with pytest.raises(NoRuleError):
        acquisition.first_home_relief(EOK, RULES.on(date(2029, 1, 1)))


def test_the_provincial_cheap_home_limit_rose():
    for day, limit in ((date(2025, 1, 1), EOK), (date(2025, 1, 2), 2 * EOK)):
        assert acquisition.cheap_home_limit(RULES.on(day), capital_area=False) == limit


@pytest.mark.parametrize(
    ("bound", "at", "above"),
    [
        (10_000_000, 0, 20_000),
        (30_000_000, 20_000, 40_000),
        (50_000_000, 40_000, 70_000),
        (EOK, 70_000, 150_000),
        (10 * EOK, 150_000, 350_000),
    ],
)
def test_stamp_duty_bands(bound, at, above):
    assert [sale_duty(price, RULES, is_housing=False) for price in (bound, bound + 1)] == [
        at,
        above,
    ]


def test_stamp_duty_exemptions():
    assert [sale_duty(price, RULES) for price in (EOK, EOK + 1)] == [0, 150_000]
    assert [loan_duty(loan, RULES) for loan in (50_000_000, 50_000_001)] == [0, 70_000]


@given(amounts, amounts)
def test_a_dearer_home_never_costs_less(price, more):
    assert sale_ceiling(price, RULES).fee <= sale_ceiling(price + more, RULES).fee
    cheaper, dearer = (acquisition.acquisition_tax(one, RULES) for one in (price, price + more))
    assert cheaper.total <= dearer.total


@given(amounts, st.booleans())
def test_relief_comes_off_the_main_tax(price, is_large):
    full = acquisition.acquisition_tax(price, RULES, is_large=is_large)
    relieved = acquisition.acquisition_tax(price, RULES, is_large=is_large, relief_limit=2_000_000)
    assert relieved.main == max(0, full.main - 2_000_000)
    assert relieved.total <= full.total
