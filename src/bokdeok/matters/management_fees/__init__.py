"""관리비: whether a charge, a rise or someone else's arrears must be paid, and what comes back."""

from calendar import monthrange
from dataclasses import replace

from bokdeok.matters.ruling import Computed, Known, Ruling

_TROUBLE = "management_fees_trouble"
_COLLECTOR = "management_fees_collector"
_TERMS = "management_fees_terms"
_LEASE_OVER = "management_fees_lease_over"
_FUND_CLAUSE = "management_fees_fund_clause"


def decide(case: Known) -> Ruling:
    return replace(_who_pays(case), values=_last_month(case))


def _last_month(case: Known) -> dict[str, Computed]:
    """The fee from the first of the month to the day of leaving, both included."""
    fee, left = case.number("management_fee"), case.day("handover_date")
    if not fee or left is None:
        return {}
    return {"last_month_fee": round(fee * left.day // monthrange(left.year, left.month)[1], -1)}


def _who_pays(case: Known) -> Ruling:
    match case.value(_TROUBLE):
        case "too_high":
            return _too_high(case)
        case "repair_fund" if case.flag(_FUND_CLAUSE):
            return Ruling("fund_waived")
        case "repair_fund":
            return Ruling("fund_returns", case.first_to_ask(_FUND_CLAUSE))
        case "vacant":
            return _vacant(case)
        case "tenant_behind" if case.side == "tenant":
            return Ruling("predecessor")
        case None:
            return Ruling("in_general", case.first_to_ask(_TROUBLE))
        case trouble:
            return Ruling(str(trouble))


def _too_high(case: Known) -> Ruling:
    collector = case.value(_COLLECTOR)
    if collector == "office" or case.side == "owner":
        return Ruling("open_the_books")
    if collector is None:
        return Ruling("depends_on_collector", case.first_to_ask(_COLLECTOR))
    terms = case.value(_TERMS)
    if terms is None:
        return Ruling("depends_on_terms", case.first_to_ask(_TERMS))
    return Ruling(str(terms))


def _vacant(case: Known) -> Ruling:
    if case.side == "owner":
        return Ruling("vacant")
    match case.flag(_LEASE_OVER):
        case True:
            return Ruling("vacant_after_lease")
        case False:
            return Ruling("vacant_during_lease")
    return Ruling("vacant", case.first_to_ask(_LEASE_OVER))
