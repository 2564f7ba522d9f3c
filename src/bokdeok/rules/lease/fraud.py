"""The tests of the jeonse fraud act that are numbers, and its minimum recovery."""

from datetime import date

from bokdeok.rules.rulebook import Rulebook


def deposit_qualifies(deposit: int, rules: Rulebook) -> bool | None:
    """None where it is for the committee to decide."""
    ceiling = rules.whole("fraud.deposit_ceiling")
    if deposit <= ceiling:
        return True
    return None if deposit <= ceiling + rules.whole("fraud.ceiling_uplift") else False


def contract_qualifies(first_contract: date, rules: Rulebook) -> bool:
    return first_contract <= rules.date_of("fraud.last_contract_date")


def minimum_recovery(deposit: int, rules: Rulebook) -> int:
    return deposit // rules.whole("fraud.minimum_recovery_divisor")


def top_up(deposit: int, recovered: int, rules: Rulebook) -> int:
    return max(minimum_recovery(deposit, rules) - recovered, 0)
