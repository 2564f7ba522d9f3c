"""An applicant for housing support, and conditions that may be met, missed or not yet known."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal

from bokdeok.rules.rulebook import Rulebook

Subject = Literal[
    "no_home",
    "income",
    "each_income",
    "monthly_income",
    "net_assets",
    "area",
    "deposit",
    "price",
    "youth",
    "newlywed",
    "newborn",
    "first_home",
    "not_young_single",
    "parents",
    "private_landlord",
    "open_round",
    "pays_rent",
]
# What would let an applicant through whose income is over the usual limit.
WayOut = Literal["two_earners", "one_income", "earnings_deduction", "larger_household"]


@dataclass(frozen=True)
class Applicant:
    """None is not known."""

    income: int | None = None
    # The smaller of a couple's two incomes.
    lower_income: int | None = None
    two_earners: bool | None = None
    net_assets: int | None = None
    age: int | None = None
    married: bool | None = None
    newlywed: bool | None = None
    newborn: bool | None = None
    children: int = 0
    homes: int | None = None
    sells_old_home: bool = False
    first_home: bool | None = None
    area: Decimal | None = None
    deposit: int | None = None
    price: int | None = None
    rent: int | None = None
    registered_landlord: bool | None = None
    # A loan keeps the limits in force when the home was contracted for.
    contracted: date | None = None

    @property
    def is_alone(self) -> bool:
        return not (self.married or self.newlywed or self.newborn or self.children)

    def is_youth(self, rules: Rulebook) -> bool | None:
        ages = rules.table("policy_loans.youth_ages")
        return None if self.age is None else bool(ages["least"] <= self.age <= ages["most"])

    def groups(self, rules: Rulebook) -> set[str]:
        """Those that the known facts earn."""
        single_under = rules.table("policy_loans.youth_ages")["single_under"]
        earned = {
            "anyone": True,
            "newlywed": self.newlywed,
            "first_home": self.first_home,
            "one_child": self.children >= 1 or self.newborn,
            "two_children": self.children >= 2,
            "young_single": self.is_alone and self.age is not None and self.age < single_under,
        }
        return {group for group, is_in in earned.items() if is_in}


@dataclass(frozen=True)
class Condition:
    subject: Subject
    met: bool | None
    actual: int | Decimal | None = None
    limit: int | None = None
    way_out: WayOut | None = None
    way_out_limit: int = 0


def at_most(subject: Subject, actual: int | Decimal | None, limit: int) -> Condition:
    return Condition(subject, None if actual is None else actual <= limit, actual, limit)


def owns_no_home(applicant: Applicant) -> Condition:
    if applicant.homes is None:
        return Condition("no_home", applicant.first_home or None)
    return Condition("no_home", applicant.homes == 0)


@dataclass(frozen=True)
class Match:
    product: str
    conditions: tuple[Condition, ...]
    # The most that it lends or pays, were every condition met.
    amount: int
    ceiling: int
    # Percent of the deposit or price.
    share: int | None = None

    @property
    def missed(self) -> list[Condition]:
        return [condition for condition in self.conditions if condition.met is False]

    @property
    def unknown(self) -> list[Condition]:
        return [condition for condition in self.conditions if condition.met is None]

    @property
    def hinges_on(self) -> Condition | None:
        """A limit that is exceeded, unless an exception applies."""
        return next((condition for condition in self.unknown if condition.way_out), None)
