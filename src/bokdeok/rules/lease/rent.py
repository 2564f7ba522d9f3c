"""Raising a rent, and turning a deposit into rent."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import floor

from bokdeok.core.months import add_months
from bokdeok.rules.rulebook import Rulebook


@dataclass(frozen=True)
class Terms:
    deposit: int
    rent: int

    def as_deposit(self, rules: Rulebook) -> Fraction:
        # A pure jeonse must not depend on the base rate being known.
        return self.deposit + (deposit_for(self.rent, rules) if self.rent else Fraction(0))

    def as_rent(self, rules: Rulebook) -> Fraction:
        return self.rent + (rent_for(self.deposit, rules) if self.deposit else Fraction(0))


def conversion_cap(rules: Rulebook) -> Fraction:
    floating = rules.rate("interest.base_rate") + rules.rate("lease.conversion_spread")
    return min(floating, rules.rate("lease.conversion_ceiling"))


def rent_for(deposit: int | Fraction, rules: Rulebook) -> Fraction:
    return deposit * conversion_cap(rules) / 12


def deposit_for(rent: int, rules: Rulebook) -> Fraction:
    return rent * 12 / conversion_cap(rules)


def raised(amount: int, rate: Fraction) -> int:
    return floor(amount * (1 + rate))


@dataclass(frozen=True)
class IncreaseCap:
    """The 렌트홈 method: the cap applies to deposit and rent together, valued as one deposit."""

    old: Terms
    rate: Fraction
    rules: Rulebook

    @property
    def total(self) -> Fraction:
        return self.old.as_deposit(self.rules) * (1 + self.rate)

    def max_deposit(self, rent: int) -> int:
        """Negative if that rent alone is over the cap."""
        return floor(self.total - Terms(0, rent).as_deposit(self.rules))

    def max_rent(self, deposit: int) -> int:
        """Negative if that deposit alone is over the cap."""
        if not deposit and not self.old.deposit:
            return raised(self.old.rent, self.rate)
        return floor(rent_for(self.total - deposit, self.rules))

    def allows(self, new: Terms) -> bool:
        if not new.deposit:
            return new.rent <= self.max_rent(0)
        return new.deposit <= self.max_deposit(new.rent)


def increase_barred_until(since: date, rules: Rulebook) -> date:
    return add_months(since, rules.whole("lease.increase_interval"))


@dataclass(frozen=True)
class Damages:
    months_of_rent: int
    landlords_gain: int
    actual_loss: int

    @property
    def amount(self) -> int:
        return max(self.months_of_rent, self.landlords_gain, self.actual_loss)


def false_move_in_damages(old: Terms, new: Terms, actual_loss: int, rules: Rulebook) -> Damages:
    """`rules` is opened at the day of the refusal."""
    before = old.as_rent(rules)
    gain = max(new.as_rent(rules) - before, Fraction(0))
    return Damages(
        floor(before * rules.whole("lease.damages_rent_months")),
        floor(gain * rules.whole("lease.damages_gain_months")),
        actual_loss,
    )
