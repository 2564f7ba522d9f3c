"""What a landlord may do at the end of the term: renew, raise the rent or refuse."""

from contextlib import suppress
from math import floor
from typing import Literal

from bokdeok.core.errors import NoRuleError
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import add_months
from bokdeok.rules.lease.renewal import renewal_window
from bokdeok.rules.lease.rent import raised, rent_for

_WISH = "landlord_renewal_wish"
_MOVER = "landlord_renewal_mover"
_TENANT = "landlord_renewal_tenant"
_IN_TIME = "landlord_renewal_in_time"
_MONTHS_UNTIL_STALE = 6

_Timing = Literal["in_time", "closing_day", "late"]


def decide(case: Known) -> Ruling:
    verdict, wanted = _verdict(case)
    return Ruling(verdict, case.first_to_ask(*wanted), _dates(case) | _ceilings(case))


def _verdict(case: Known) -> tuple[str, tuple[str, ...]]:
    """With the facts that could change it, the most telling first."""
    if case.value(_TENANT) == "leaving":
        return "tenant_leaving", ()
    if case.kind == "registered_rental":
        return "registered", (_WISH,)
    if case.flag("landlord_renewal_short_term") and not case.flag("right_spent"):
        return "short_term", ()
    if case.flag("landlord_renewal_arrears") and case.value(_WISH) not in ("keep", "raise"):
        return "arrears_ground", ("lease_end",)
    if case.value(_WISH) == "keep":
        return "same_terms", ()
    match _timing(case):
        case "late":
            return _after_the_window(case)
        case "closing_day" if not case.flag(_IN_TIME):
            return "closing_day", ()
    return _while_there_is_time(case)


def _while_there_is_time(case: Known) -> tuple[str, tuple[str, ...]]:
    wish = case.value(_WISH)
    if case.flag("right_spent"):
        return "free", ("lease_end",)
    if wish is None:
        return "window", (_WISH, "lease_end")
    if wish == "raise":
        return "capped", ("right_spent", "lease_end")
    if _moves_in(case):
        return "may_move_in", ("lease_end", _MOVER)
    return "no_ground", ("right_spent", "lease_end")


def _after_the_window(case: Known) -> tuple[str, tuple[str, ...]]:
    was_in_time = case.flag(_IN_TIME)
    if was_in_time is None:
        return "window_closed", (_IN_TIME,)
    if not was_in_time:
        return "missed", (_TENANT,)
    if case.flag("right_spent") or case.value(_TENANT) == "silent":
        return "ends", ()
    if _moves_in(case):
        return "ends_by_moving_in", (_MOVER,)
    return "turns_on_request", (_TENANT, "right_spent", _WISH)


def _moves_in(case: Known) -> bool:
    return case.value(_WISH) == "move_in" and case.value(_MOVER) != "other"


def _timing(case: Known) -> _Timing:
    """A month of expiry is late only once it is late for its last day."""
    span = case.span("lease_end")
    if span is None or _is_an_earlier_term(case):
        return "late" if case.flag("term_is_over") else "in_time"
    timing = renewal_window(span[1], case.rules).timing(case.rules.day)
    if timing == "late":
        return "late"
    return "closing_day" if timing == "closing_day" and span[0] == span[1] else "in_time"


def _is_an_earlier_term(case: Known) -> bool:
    """An expiry long past says nothing about the window of the term that is now running."""
    return bool(case.is_by("lease_end", add_months(case.rules.day, -_MONTHS_UNTIL_STALE)))


def _dates(case: Known) -> dict[str, Computed]:
    end = case.day("lease_end")
    if end is None or _is_an_earlier_term(case):
        return {}
    window = renewal_window(end, case.rules)
    if case.rules.day > window.nominal_deadline:
        return {"closed_on": window.nominal_deadline}
    if case.rules.day > window.safe_deadline:
        return {}
    if case.rules.day > window.opens:
        return {"deadline": window.safe_deadline}
    return {"opens": window.opens, "deadline": window.safe_deadline}


def _ceilings(case: Known) -> dict[str, Computed]:
    law = "registered_landlord" if case.kind == "registered_rental" else "lease"
    cap = case.rules.rate(f"{law}.increase_cap")
    amounts = {name: case.number(name) for name in ("deposit", "rent")}
    most = {f"most_{name}": raised(amount, cap) for name, amount in amounts.items() if amount}
    if deposit := amounts["deposit"]:
        # The other figures do not need the base rate, which may not be known for the day.
        with suppress(NoRuleError):
            most["raise_as_rent"] = floor(rent_for(most["most_deposit"] - deposit, case.rules))
    # Beside a rent, the deposit alone does not show whether the cap is passed.
    if (deposit := amounts["deposit"]) and not amounts["rent"]:
        wanted = case.number("new_deposit") or deposit + (case.number("deposit_raise") or 0)
        if wanted > most["most_deposit"]:
            most["deposit_over"] = wanted - most["most_deposit"]
    return {**most}
