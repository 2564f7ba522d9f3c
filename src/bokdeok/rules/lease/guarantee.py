"""HUG's limits and fee for guaranteeing the return of a deposit."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import floor
from typing import Literal

from bokdeok.core.months import add_months
from bokdeok.korean.places import Place
from bokdeok.rules.lease.periods import DAY
from bokdeok.rules.rulebook import Rulebook

_CAPITAL_REGION = ("서울", "경기", "인천")


@dataclass(frozen=True)
class Home:
    price: int
    mortgage: int = 0
    senior_deposits: int = 0

    @property
    def senior_debt(self) -> int:
        return self.mortgage + self.senior_deposits

    def value(self, rules: Rulebook) -> int:
        """주택가액, which every limit is measured against."""
        return floor(self.price * rules.rate("guarantee.price_share"))


@dataclass(frozen=True)
class Limit:
    name: Literal["total", "mortgage", "senior_debt", "ceiling"]
    amount: int
    limit: int

    @property
    def excess(self) -> int:
        return max(self.amount - self.limit, 0)


def price_from_official(official_price: int, rules: Rulebook) -> int:
    return floor(official_price * rules.rate("guarantee.official_price_factor"))


def ceiling(place: Place, rules: Rulebook) -> int:
    region = "capital" if place.province in _CAPITAL_REGION else "elsewhere"
    return rules.whole(f"guarantee.ceiling_{region}")


def rent_as_deposit(rent: int, rules: Rulebook) -> int:
    return floor(rent * 12 / rules.rate("guarantee.rent_conversion")) if rent else 0


def senior_limits(home: Home, rules: Rulebook) -> list[Limit]:
    """Limits that no smaller deposit can cure."""
    value, limits = home.value(rules), []
    if home.mortgage:
        most = floor(value * rules.rate("guarantee.senior_debt_share"))
        limits.append(Limit("mortgage", home.mortgage, most))
    if home.senior_deposits:
        most = floor(value * rules.rate("guarantee.senior_total_share"))
        limits.append(Limit("senior_debt", home.senior_debt, most))
    return limits


def room_for_deposit(home: Home, rules: Rulebook) -> int:
    """The highest deposit that the home can carry, before the regional ceiling."""
    if any(limit.excess for limit in senior_limits(home, rules)):
        return 0
    return home.value(rules) - home.senior_debt


def half_way(start: date, months: int, rules: Rulebook) -> date:
    """The first day on which it is too late to apply."""
    whole, part = divmod(months * rules.rate("guarantee.application_share"), 1)
    day = add_months(start, whole)
    return day + DAY * floor((add_months(start, whole + 1) - day).days * part)


def fee_rates(deposit: int, rules: Rulebook, *, is_apartment: bool) -> list[Fraction]:
    """A year's rate at each debt ratio, lowest first."""
    rows = rules.table("guarantee.fee_rates")["rows"]
    row = next(row for row in rows if row["up_to"] is None or deposit <= row["up_to"])
    return [Fraction(rate) / 100 for rate in row["apartment" if is_apartment else "other"]]


def fee_rate(deposit: int, home: Home, rules: Rulebook, *, is_apartment: bool) -> Fraction:
    """With the surcharge for heavy senior debt, and before any discount."""
    table, value = rules.table("guarantee.fee_rates"), home.value(rules)
    debt = deposit + home.senior_debt
    column = sum(debt * 100 > value * ratio for ratio in table["debt_ratios"])
    rate: Fraction = fee_rates(deposit, rules, is_apartment=is_apartment)[column]
    if home.senior_debt * 100 > value * table["surcharge"]["senior_debt_over"]:
        rate *= 1 + Fraction(table["surcharge"]["adds"], 100)
    return rate


def discount(income: int | None, children: int, rules: Rulebook, *, newlywed: bool) -> Fraction:
    """The best one; they do not add up."""
    table = rules.table("guarantee.fee_rates")
    earned = {
        "low_income": income is not None and income <= table["low_income"]["income"],
        "newlywed": newlywed and income is not None and income <= table["newlywed"]["income"],
        "large_family": children >= table["large_family"]["children"],
    }
    return Fraction(max((table[key]["takes_off"] for key in earned if earned[key]), default=0), 100)
