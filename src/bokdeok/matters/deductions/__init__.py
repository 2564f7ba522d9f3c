"""What may be taken from a deposit at the end of a lease, for either side."""

from bokdeok.matters.claim_period import claim_period
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.costs.court import service_fee, stamp_fee

_ITEM, _CLAUSE, _WAS_THERE = "deductions_item", "deductions_clause", "deductions_was_there"
# The landlord's costs, unless a clause moves them to the tenant.
_LANDLORDS = ("wear", "cleaning", "repair_fund")
_MAY_PREDATE = ("damage", "mould", "fittings")


def decide(case: Known) -> Ruling:
    item, values = case.value(_ITEM), _figures(case) | claim_period(case) | _court_fees(case)
    if case.flag("deductions_holds_all"):
        return Ruling("held_whole", values=values)
    # The verdict on one item would be taken for a verdict on the whole sum.
    if case.flag("deductions_several"):
        return Ruling("several", values=values)
    if case.flag(_WAS_THERE) and item in (None, "wear", *_MAY_PREDATE):
        return Ruling("was_there", values=values)
    if item is None:
        return Ruling("general", case.first_to_ask(_ITEM), values)
    if item in _LANDLORDS:
        verdict = "clause" if case.flag(_CLAUSE) else str(item)
        return Ruling(verdict, case.first_to_ask(_CLAUSE), values)
    ask = case.first_to_ask(_WAS_THERE) if item in _MAY_PREDATE else None
    return Ruling(str(item), ask, values)


def _figures(case: Known) -> dict[str, Computed]:
    deposit, amount = case.number("deposit"), case.number("deductions_amount")
    return {"undisputed": deposit - amount} if deposit and amount and amount < deposit else {}


def _court_fees(case: Known) -> dict[str, Computed]:
    """Of a suit on paper for the sum deducted, against one person."""
    claim = case.number("deductions_amount")
    if not claim or case.flag("deductions_holds_all"):
        return {}
    return {
        "suit_stamp": stamp_fee("suit", claim, case.rules),
        "suit_service": service_fee("suit", claim, parties=2, rules=case.rules),
    }
