"""Arithmetic that every tax shares."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from bokdeok.core.errors import NoRuleError
from bokdeok.rules.rulebook import Rulebook

# Rows of a lower bound and a percentage, in rising order.
Schedule = Sequence[Sequence[Any]]


def payable(tax: Fraction | int) -> int:
    """Units under ten won are not collected (국고금 관리법 제47조)."""
    return max(0, tax // 10 * 10)


def progressive(base: Fraction | int, schedule: Schedule) -> Fraction:
    """Each rate applies to the slice of the base above its bound."""
    tops = [floor for floor, _ in schedule[1:]] + [base]
    slices = zip(schedule, tops, strict=True)
    return Fraction(
        sum(max(0, min(base, top) - floor) * rate for (floor, rate), top in slices), 100
    )


def marginal_rate(base: Fraction | int, schedule: Schedule) -> Fraction:
    """The rate of the last bound that is exceeded."""
    rates = [rate for floor, rate in schedule if base > floor]
    return Fraction(rates[-1] if rates else schedule[0][1], 100)


def rate_reached(count: int, schedule: Schedule) -> Fraction:
    """The rate of the last bound that is reached, or zero."""
    return Fraction(max((rate for floor, rate in schedule if count >= floor), default=0), 100)


def in_force(name: str, rules: Rulebook) -> bool:
    """For a relief, which simply does not apply before it begins or after it ends."""
    try:
        rules.parameters[name].on(rules.day)
    except NoRuleError:
        return False
    return True
