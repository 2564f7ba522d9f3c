"""The money that is gone for good after some years of jeonse, wolse or owning."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from bokdeok.rules.costs import brokerage
from bokdeok.rules.loans.mortgage import Household
from bokdeok.rules.loans.purchase import Home, closing_costs
from bokdeok.rules.loans.returns import grown, sell
from bokdeok.rules.rulebook import Rulebook


@dataclass(frozen=True)
class Funding:
    """Cash is used first and forgoes interest; the rest is borrowed. Interest is simple."""

    cash: int
    loan_rate: Fraction
    savings_rate: Fraction

    def cost(self, amount: int, months: int) -> int:
        own = min(amount, self.cash)
        return round((own * self.savings_rate + (amount - own) * self.loan_rate) * months / 12)


@dataclass(frozen=True)
class Outlay:
    capital: int
    # Rent, or what owning costs in tax and upkeep.
    running: int
    # Fees and taxes on moving in and out.
    one_off: int
    gain: int = 0

    @property
    def total(self) -> int:
        return self.capital + self.running + self.one_off - self.gain


def renting(deposit: int, rent: int, months: int, funding: Funding, rules: Rulebook) -> Outlay:
    fee = brokerage.with_vat(brokerage.lease_ceiling(deposit, rent, rules).fee, rules)
    return Outlay(funding.cost(deposit, months), rent * months, fee)


def owning(
    price: int, yearly_costs: int, growth: Fraction, months: int, funding: Funding, rules: Rulebook
) -> Outlay:
    """A household's one home, lived in and sold at the end."""
    closing = closing_costs(price, Household(), Home(), rules).total
    sale = sell(grown(price, growth, months), price + closing, months, Home(), rules, lived_in=True)
    return Outlay(
        funding.cost(price, months),
        yearly_costs * months // 12,
        closing + sale.fee + sale.tax,
        sale.price - price,
    )


def break_even_growth(owning_cost: Callable[[Fraction], int], rival: int) -> Fraction | None:
    """The yearly change in price, to a tenth of a percent, from which owning is no dearer."""
    rates = [Fraction(tenths, 1000) for tenths in range(-200, 501)]
    index = bisect_left(rates, True, key=lambda rate: owning_cost(rate) <= rival)
    return rates[index] if 0 < index < len(rates) else None
