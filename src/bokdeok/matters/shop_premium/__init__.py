"""A shop's 권리금: whether the chance to recover it is protected, and what obstruction costs."""

from bokdeok.core.months import month_end
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import add_months

_TROUBLE = "shop_premium_trouble"
_ARREARS = "shop_premium_arrears"
_INTRODUCED = "shop_premium_introduced"
_VACATED = "shop_premium_vacated"
_EXCLUDED = "shop_premium_excluded"

# Those in which the landlord's words settle the verdict, whether or not anyone was introduced.
_BY_TROUBLE = {"own_use": "flat_refusal", "rebuilding": "rebuilding", "left_idle": "left_idle"}


def decide(case: Known) -> Ruling:
    trouble, values = case.value(_TROUBLE), _dates(case) | _damages(case)
    if trouble == "refund":
        return Ruling("no_refund", None, values)
    if case.flag(_EXCLUDED):
        return Ruling("excluded")
    if case.flag(_ARREARS):
        return Ruling("arrears")
    if _is_time_barred(case):
        return Ruling("time_barred")
    is_past = case.is_by("lease_end", case.rules.day)
    ask = case.first_to_ask(_ARREARS, "lease_end", *([_VACATED] if is_past else []))
    if verdict := _BY_TROUBLE.get(str(trouble)):
        return Ruling(verdict, ask, values)
    if _is_too_early(case):
        return Ruling("too_early", None, values)
    if trouble is None:
        return Ruling("protected", case.first_to_ask(_TROUBLE) or ask, values)
    if case.flag(_INTRODUCED) is False:
        return Ruling(
            "nobody_introduced" if case.flag(_VACATED) else "introduce_first", ask, values
        )
    if trouble == "none":
        return Ruling("protected", ask, values)
    return Ruling(str(trouble), case.first_to_ask(_INTRODUCED) or ask, values)


def _is_time_barred(case: Known) -> bool:
    """A term that is long past shows nothing by itself, since the lease may have run on."""
    term = case.span("lease_end")
    if term is None or not case.flag(_VACATED):
        return False
    return add_months(term[1], case.rules.whole("shop_premium.limitation")) < case.rules.day


def _is_too_early(case: Known) -> bool:
    term = case.span("lease_end")
    if term is None or case.flag(_VACATED):
        return False
    return case.rules.day < add_months(term[0], -case.rules.whole("shop_premium.protection"))


def _dates(case: Known) -> dict[str, Computed]:
    end = case.day("lease_end")
    if end is None:
        return {}
    is_past = end < case.rules.day
    # One who left before the term, or stayed on after it, has a lease that ends on another day.
    if is_past != bool(case.flag(_VACATED)):
        return {}
    claim_by = add_months(end, case.rules.whole("shop_premium.limitation"))
    opens_on = add_months(end, -case.rules.whole("shop_premium.protection"))
    dates: dict[str, Computed] = (
        {"claim_by": claim_by} if is_past else {"opens_on": opens_on, "claim_by_at_term": claim_by}
    )
    if case.value(_TROUBLE) == "left_idle":
        idle = sum(case.rules.whole(f"shop_premium.idle_{part}") for part in ("year", "months"))
        # It runs from the next day, so after a month's last day it ends on a month's last day.
        until = add_months(end, idle)
        dates["idle_until"] = month_end(until) if end == month_end(end) else until
    return dates


def _damages(case: Known) -> dict[str, Computed]:
    offer, appraised = case.number("shop_premium_offer"), case.number("shop_premium_appraised")
    return {"most_damages": min(offer, appraised)} if offer and appraised else {}
