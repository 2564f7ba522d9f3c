"""A shop's 환산보증금, and whether it is under the ceiling above which only part of the act applies."""

from bokdeok.matters.ruling import Known
from bokdeok.rules.lease.shop import converted, is_within_ceiling


def converted_deposit(case: Known) -> int | None:
    amount = converted(case.number("deposit"), case.number("rent"), case.rules)
    if amount is None:
        return case.number("shop_renewal_converted") or case.number("shop_rent_converted")
    return amount


def is_under_ceiling(case: Known) -> bool | None:
    """None if the sums are not known, or if it depends on where exactly the shop is."""
    return is_within_ceiling(converted_deposit(case), str(case.value("place") or ""), case.rules)


def ask_for_ceiling(case: Known) -> str | None:
    if converted_deposit(case) is not None:
        return case.first_to_ask("place")
    return None if case.unknown & {"deposit", "rent"} else case.first_to_ask("rent", "deposit")
