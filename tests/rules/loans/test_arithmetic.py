from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokdeok.rules.loans import mortgage, returns, subscription
from bokdeok.rules.loans.mortgage import Borrowing, Household
from bokdeok.rules.loans.purchase import Home
from bokdeok.rules.loans.schedule import Loan, by_year, instalments, total_interest
from bokdeok.rules.loans.zones import STRICTEST_FIRST
from bokdeok.rules.rulebook import Rulebook

EOK = 10**8
RULES = Rulebook(date(2026, 12, 25))
amounts = st.integers(10**6, 50 * EOK)
rates = st.integers(0, 2000).map(lambda points: Fraction(points, 10_000))
methods = st.sampled_from(["level", "equal_principal", "bullet"])


@given(amounts, rates, st.integers(1, 600), methods, st.integers(0, 120))
def test_a_schedule_repays_the_loan_exactly(amount, rate, months, method, grace):
    rows = instalments(Loan(amount, rate, months, method, min(grace, months - 1)))
    assert len(rows) == months
    assert all(row.principal >= 0 for row in rows)
    assert sum(year.principal for year in by_year(rows)) == amount
    assert rows[-1].balance == 0


@given(amounts, st.integers(100, 2000), st.integers(24, 600))
def test_repaying_sooner_costs_less(amount, points, months):
    costs = [
        total_interest(Loan(amount, Fraction(points, 10_000), months, method))
        for method in ("equal_principal", "level", "bullet")
    ]
    assert costs == sorted(costs)


@given(amounts, amounts, rates, st.sampled_from(STRICTEST_FIRST), st.booleans())
def test_a_dearer_home_never_needs_less_cash(price, more, rate, zone, first_home):
    who, loan = Household(first_home=first_home, is_modest=True), Borrowing(EOK, rate, 360)
    low, high = (
        it - min(mortgage.limits(it, who, loan, zone, RULES).values())
        for it in (price, price + more)
    )
    assert 0 < low <= high


@pytest.mark.parametrize(
    ("months", "no_home", "account"),
    [
        (0, 2, 1),
        (5, 2, 1),
        (6, 2, 2),
        (11, 2, 2),
        (12, 4, 3),
        (179, 30, 16),
        (180, 32, 17),
        (400, 32, 17),
    ],
)
def test_points_by_time(months, no_home, account):
    assert subscription.no_home_points(months, RULES) == no_home
    assert subscription.account_points(months, None, RULES) == account


@pytest.mark.parametrize(("spouse", "added"), [(11, 1), (12, 2), (23, 2), (24, 3), (200, 3)])
def test_a_spouses_account_counts_half_and_only_from_its_start(spouse, added):
    assert subscription.account_points(12, spouse, RULES.on(date(2024, 3, 25))) == 3 + added
    assert subscription.account_points(12, spouse, RULES.on(date(2024, 3, 24))) == 3
    assert subscription.account_points(180, spouse, RULES) == 17


def test_irr_matches_known_growth():
    assert returns.irr(EOK, Fraction(0), 121 * 10**6, 24) == pytest.approx(0.1, abs=1e-4)
    assert returns.irr(EOK, Fraction(500_000), EOK, 60) == pytest.approx(1.005**12 - 1, abs=1e-4)
    assert returns.irr(EOK, Fraction(0), -1, 24) is None


def test_rent_is_taxed_unless_it_is_from_one_modest_home():
    assert returns.rental_income_tax(10**7, 12 * EOK, 0, RULES) == 0
    assert returns.rental_income_tax(10**7, 12 * EOK + 1, 0, RULES) == 770_000
    assert returns.rental_income_tax(10**7, EOK, 1, RULES) == 770_000


def test_a_sale_is_exempt_only_after_two_years_and_residence_where_required():
    def tax(months, **home):
        return returns.sell(6 * EOK, 5 * EOK, months, Home(**home), RULES).tax

    assert tax(24) == 0
    assert tax(23) > tax(24, regulated=True) > 0
