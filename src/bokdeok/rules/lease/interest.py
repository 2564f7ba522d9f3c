"""Simple interest on a deposit that was returned late."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import floor

from bokdeok.rules.lease.periods import DAY
from bokdeok.rules.rulebook import Rulebook

DAYS_A_YEAR = 365


@dataclass(frozen=True)
class Stretch:
    """Days or months at one rate."""

    rate: Fraction
    length: int
    per_year: int = DAYS_A_YEAR

    def interest(self, principal: int) -> Fraction:
        return principal * self.rate * self.length / self.per_year


def late_rate(agreed: Fraction | None, rules: Rulebook, *, is_served: bool) -> Fraction:
    """After service a creditor may take the higher of the agreed rate and the court's."""
    rate = rules.rate("interest.civil_rate") if agreed is None else agreed
    return max(rate, rules.rate("interest.litigation_rate")) if is_served else rate


def stretches(
    due: date, paid: date, served: date | None, agreed: Fraction | None, rules: Rulebook
) -> list[Stretch]:
    """From the day after `due` through the day paid."""
    turn = min(max(served, due), paid) if served else paid
    return [
        Stretch(late_rate(agreed, rules.on(start + DAY), is_served=is_served), (end - start).days)
        for start, end, is_served in ((due, turn, False), (turn, paid, True))
        if end > start
    ]


def total_interest(principal: int, parts: Iterable[Stretch]) -> int:
    return floor(sum(part.interest(principal) for part in parts))
