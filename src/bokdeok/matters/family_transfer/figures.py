"""The figures of a cheap sale and of a free loan within a family."""

from math import floor

from bokdeok.rules.rulebook import Rulebook


def untaxed_discount(value: int, rules: Rulebook) -> int:
    """How far below the market a relative may buy before the gap counts as a gift."""
    share = floor(value * rules.rate("family_transfer.bargain_share"))
    return min(share, rules.whole("family_transfer.bargain_cap"))


def forgone_interest(loan: int, rules: Rulebook) -> int:
    """A year's benefit from a loan that bears no interest."""
    return floor(loan * rules.rate("family_transfer.loan_rate"))
