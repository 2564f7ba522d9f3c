"""How much may be lent to buy a home: LTV, the cap by price, DTI and stress DSR."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Literal

from bokdeok.rules.loans.schedule import annuity
from bokdeok.rules.loans.zones import Zone
from bokdeok.rules.rulebook import Rulebook

Buyer = Literal["ordinary", "first_home", "modest", "additional"]
RateType = Literal["variable", "mixed", "periodic", "fixed"]
# Limits by income are quoted in whole 만 원.
LOAN_UNIT = 10_000


@dataclass(frozen=True)
class Household:
    homes: int = 0
    sells_old_home: bool = False
    first_home: bool = False
    # Whether its income is that of a 서민·실수요자.
    is_modest: bool = False

    def buyer(self, price: int | None, rules: Rulebook) -> Buyer:
        if self.homes:
            return "ordinary" if self.homes == 1 and self.sells_old_home else "additional"
        if self.first_home:
            return "first_home"
        if self.is_modest and price and price <= rules.whole("lending.modest_price"):
            return "modest"
        return "ordinary"


@dataclass(frozen=True)
class Borrowing:
    """What the tests of income need."""

    income: int
    rate: Fraction
    months: int
    rate_type: RateType = "variable"
    fixed_months: int = 0
    equal_principal: bool = False
    non_bank: bool = False
    # A year's, on other loans.
    other_payments: int = 0
    other_interest: int = 0
    # In place of the official stress rate.
    stress: Fraction | None = None


@dataclass(frozen=True)
class IncomeTest:
    ratio: Fraction
    stress: Fraction
    months: int
    # What is left in a year for the new loan, and what each won of it takes.
    room: int
    yearly_cost: Fraction

    @property
    def limit(self) -> int:
        return floor(self.room / self.yearly_cost / LOAN_UNIT) * LOAN_UNIT


def ltv(buyer: Buyer, zone: Zone, rules: Rulebook) -> Fraction:
    return Fraction(rules.table("lending.ltv")[buyer][zone], 100)


def ltv_limit(price: int, buyer: Buyer, zone: Zone, rules: Rulebook) -> int:
    """The first-home ratio is capped, but never leaves a buyer worse off than the ordinary one."""
    limit = floor(price * ltv(buyer, zone, rules))
    if buyer != "first_home" or price_cap(price, zone, rules):
        return limit
    if limit <= aside(rules).whole("lending.first_home_cap"):
        return limit
    return max(rules.whole("lending.first_home_cap"), ltv_limit(price, "ordinary", zone, rules))


def price_cap(price: int | None, zone: Zone, rules: Rulebook) -> int | None:
    """With no price, the highest cap that any price could have."""
    caps = [] if zone == "provincial" else rules.table("lending.price_caps")
    return next((cap for most, cap in caps if most is None or (price or 0) <= most), None)


def metro_conditions(zone: Zone, rules: Rulebook) -> dict[str, int]:
    return {} if zone == "provincial" else dict(rules.table("lending.metro_conditions"))


def allowed_term(months: int, zone: Zone, rules: Rulebook) -> int:
    return min(months, metro_conditions(zone, rules).get("longest_term", months))


def stress_rate(loan: Borrowing, zone: Zone, rules: Rulebook) -> Fraction:
    if loan.stress is not None:
        return loan.stress
    if loan.rate_type == "fixed":
        return Fraction(0)
    area = "provincial" if zone == "provincial" else "metro"
    full, bands = rules.rate(f"lending.stress_rate_{area}"), rules.table("lending.stress_bands")
    if loan.rate_type == "variable" or loan.fixed_months < bands["least_months"]:
        return full
    fixed_share = Fraction(100 * loan.fixed_months, allowed_term(loan.months, zone, rules))
    band = sum(fixed_share >= edge for edge in bands["shares_of_term"])
    if band == len(bands["shares_of_term"]):
        return Fraction(0)
    if area == "metro" and band == 0:
        share = rules.table("lending.stress_share_usual")[loan.rate_type]
    else:
        share = rules.table("lending.stress_share_other")[area][loan.rate_type][band]
    return full * Fraction(share, 100)


def credit_loan_burden(balance: int, rate: Fraction, rules: Rulebook) -> int:
    """What DSR counts in a year for a credit loan, whatever is really repaid."""
    if balance > rules.whole("lending.credit_stress_balance"):
        rate += rules.rate("lending.credit_stress_rate")
    return floor(Fraction(balance, rules.whole("lending.credit_loan_years")) + balance * rate)


def dsr_test(loan: Borrowing, zone: Zone, rules: Rulebook) -> IncomeTest:
    ratio = rules.rate("lending.dsr_non_bank" if loan.non_bank else "lending.dsr_bank")
    months = allowed_term(loan.months, zone, rules)
    return _test(loan, ratio, stress_rate(loan, zone, rules), months, loan.other_payments)


def dti_test(loan: Borrowing, buyer: Buyer, zone: Zone, rules: Rulebook) -> IncomeTest | None:
    ratio = rules.table("lending.dti")[buyer].get(zone)
    if ratio is None:
        return None
    months = allowed_term(loan.months, zone, rules)
    return _test(loan, Fraction(ratio, 100), Fraction(0), months, loan.other_interest)


def _test(
    loan: Borrowing, ratio: Fraction, stress: Fraction, months: int, others: int
) -> IncomeTest:
    rate = loan.rate + stress
    if loan.equal_principal:
        # The first year is the heaviest, and is the one tested.
        owed = (1 - Fraction(month, months) for month in range(12))
        cost = Fraction(12, months) + sum(owed) * rate / 12
    else:
        cost = 12 / annuity(rate, months)
    return IncomeTest(ratio, stress, months, max(0, floor(loan.income * ratio) - others), cost)


def limits(
    price: int | None, household: Household, loan: Borrowing | None, zone: Zone, rules: Rulebook
) -> dict[str, int]:
    """Each limit that the facts allow to be worked out, under `ltv`, `cap`, `dsr` or `dti`."""
    buyer, found = household.buyer(price, rules), {}
    if price or not ltv(buyer, zone, rules):
        found["ltv"] = ltv_limit(price or 0, buyer, zone, rules)
    if cap := price_cap(price, zone, rules):
        found["cap"] = cap
    if loan:
        found["dsr"] = dsr_test(loan, zone, rules).limit
        # The DTI ratios are uncertain, which should taint a result only when one decides it.
        dti = dti_test(loan, buyer, zone, aside(rules))
        if dti and dti.limit < min(found.values()):
            rules.table("lending.dti")
            found["dti"] = dti.limit
    return found


def aside(rules: Rulebook) -> Rulebook:
    """The same rules, for figures that the main result does not rest on."""
    return Rulebook(rules.day, rules.parameters)
