"""What a let home earns, with an interest-only loan, a steady rent and today's taxes."""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from bokdeok.rules.costs import capital_gains
from bokdeok.rules.loans.purchase import Home, sale_fee
from bokdeok.rules.loans.schedule import annuity
from bokdeok.rules.rulebook import Rulebook

# Rates are searched in millionths.
_GRAIN = 1_000_000


@dataclass(frozen=True)
class Investment:
    price: int
    closing_costs: int
    deposit: int
    loan: int
    # A year's.
    rent: int
    running_costs: int
    interest: int
    income_tax: int

    @property
    def equity(self) -> int:
        return self.price + self.closing_costs - self.deposit - self.loan

    @property
    def cash_flow(self) -> int:
        return self.rent - self.running_costs - self.interest - self.income_tax

    @property
    def net_yield(self) -> Fraction:
        """Before the loan and income tax."""
        return Fraction(self.rent - self.running_costs, self.equity + self.loan)


@dataclass(frozen=True)
class Sale:
    price: int
    fee: int
    tax: int

    @property
    def proceeds(self) -> int:
        return self.price - self.fee - self.tax


def rental_income_tax(rent: int, official_price: int, other_homes: int, rules: Rulebook) -> int:
    """Taxed separately, with no basic deduction, and with the local tax on it."""
    if not other_homes and official_price <= rules.whole("income_tax.one_home_rent_price"):
        return 0
    profit = rent * (1 - rules.rate("income_tax.separate_taxation_expenses"))
    tax = profit * rules.rate("income_tax.separate_taxation_rate")
    return floor(tax * (1 + rules.rate("income_tax.local_surtax")))


def grown(price: int, growth: Fraction, months: int) -> int:
    """Compounded by the year, and in proportion within one."""
    years, rest = divmod(months, 12)
    return floor(price * (1 + growth) ** years * (1 + growth * rest / 12))


def sell(
    price: int,
    cost: int,
    months: int,
    home: Home,
    rules: Rulebook,
    *,
    other_homes: int = 0,
    lived_in: bool = False,
) -> Sale:
    """`cost` is the purchase price with its closing costs."""
    fee = sale_fee(price, home, rules)
    is_exempt = (
        not other_homes
        and months >= 12 * rules.whole("capital_gains.exempt_holding")
        and (lived_in or not home.regulated)
    )
    tax = capital_gains.capital_gains_tax(
        price - fee - cost,
        rules,
        months_held=months,
        months_lived=months * lived_in,
        exempt_at_price=price if is_exempt else None,
        surcharge=capital_gains.surcharge_rate(other_homes if home.regulated else 0, rules),
    )
    return Sale(price, fee, tax.total)


def irr(paid: int, monthly: Fraction, returned: int, months: int) -> Fraction | None:
    """Yearly, compounded. None when the sale leaves a debt, for then no one rate describes it."""
    if returned + monthly <= 0:
        return None

    def is_too_high(grains: int) -> bool:
        rate = Fraction(grains, _GRAIN)
        return monthly * annuity(12 * rate, months) + returned / (1 + rate) ** months <= paid

    rates = range(-_GRAIN // 2, _GRAIN)
    index = bisect_left(rates, True, key=is_too_high)
    if not 0 < index < len(rates):
        return None
    return (1 + Fraction(rates[index], _GRAIN)) ** 12 - 1
