"""The few figures of gift and inheritance tax that need nothing but a sum or a month."""

from calendar import monthrange
from datetime import date
from fractions import Fraction
from math import floor

from bokdeok.rules.lease.periods import add_months, next_working_day
from bokdeok.rules.rulebook import Rulebook


def filing_deadline(event: date, months: int) -> date:
    """Counted from the end of the event's month, so its day does not matter."""
    month = add_months(event, months)
    return next_working_day(month.replace(day=monthrange(month.year, month.month)[1]))


def gift_tax(value: int, deduction: int, rules: Rulebook) -> int:
    """On a resident's first gift in ten years, with no debt attached, filed on time."""
    base = value - deduction
    if base < rules.whole("family_transfer.least_taxed_base"):
        return 0
    tax, bottom = Fraction(0), 0
    for top, percent in rules.table("family_transfer.brackets"):
        reached = base if top is None else min(base, top)
        tax += Fraction((reached - bottom) * percent, 100)
        bottom = reached
    return floor(tax * (1 - rules.rate("family_transfer.filing_credit")))


def untaxed_discount(value: int, rules: Rulebook) -> int:
    """How far below the market a relative may buy before the gap counts as a gift."""
    share = floor(value * rules.rate("family_transfer.bargain_share"))
    return min(share, rules.whole("family_transfer.bargain_cap"))


def forgone_interest(loan: int, rules: Rulebook) -> int:
    """A year's benefit from a loan that bears no interest."""
    return floor(loan * rules.rate("family_transfer.loan_rate"))
