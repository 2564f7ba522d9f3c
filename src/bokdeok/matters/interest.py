"""What a late deposit costs by the year and by the month, for both sides' sayings."""

from math import floor

from bokdeok.korean.spelling import spell_won
from bokdeok.matters.ruling import Computed
from bokdeok.rules.lease.interest import late_rate
from bokdeok.rules.rulebook import Rulebook


def interest_in_words(principal: int, rules: Rulebook) -> dict[str, Computed]:
    """Words, since an amount is listed beside every verdict, even one under which none is due."""
    words: dict[str, Computed] = {}
    for suffix, is_served in (("", False), ("_sued", True)):
        yearly = principal * late_rate(None, rules, is_served=is_served)
        words[f"year_interest{suffix}"] = spell_won(floor(yearly))
        words[f"month_interest{suffix}"] = spell_won(floor(yearly / 12))
    return words
