"""The cash that closing on a home takes, and the highest price that some cash can close on."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass

from bokdeok.rules.costs import acquisition_tax, brokerage, stamp_tax
from bokdeok.rules.costs.schedules import in_force
from bokdeok.rules.loans.mortgage import Household
from bokdeok.rules.rulebook import Rulebook

PRICE_STEP = 1_000_000


@dataclass(frozen=True)
class Home:
    regulated: bool = False
    is_large: bool = False
    is_officetel: bool = False


@dataclass(frozen=True)
class ClosingCosts:
    tax: int
    fee: int
    stamp: int

    @property
    def total(self) -> int:
        return self.tax + self.fee + self.stamp


def sale_fee(price: int, home: Home, rules: Rulebook) -> int:
    """The ceiling, with VAT."""
    premises: brokerage.Premises = "housing"
    if home.is_officetel:
        premises = "other" if home.is_large else "officetel"
    return brokerage.with_vat(brokerage.sale_ceiling(price, rules, premises).fee, rules)


def closing_costs(price: int, who: Household, home: Home, rules: Rulebook) -> ClosingCosts:
    tier = acquisition_tax.household_tier(
        who.homes, regulated=home.regulated, selling_old_home=who.sells_old_home
    )
    relief = 0
    if home.is_officetel:
        tier = "non_housing"
    elif who.first_home and in_force("acquisition_tax.first_home_relief", rules):
        relief = acquisition_tax.first_home_relief(price, rules)
    tax = acquisition_tax.acquisition_tax(
        price, rules, tier=tier, is_large=home.is_large, relief_limit=relief
    )
    stamp = stamp_tax.sale_duty(price, rules, is_housing=not home.is_officetel)
    return ClosingCosts(tax.total, sale_fee(price, home, rules), stamp)


def highest_price(cash: int, cash_needed: Callable[[int], int]) -> int:
    """In whole steps. A dearer home never needs less cash, and no loan is nine tenths of one."""
    prices = range(PRICE_STEP, 10 * cash + 1, PRICE_STEP)
    return PRICE_STEP * bisect_right(prices, cash, key=cash_needed)
