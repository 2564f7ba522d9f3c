"""Who must mend a leak, mould or a breakdown, and what follows if they do not."""

from dataclasses import replace
from fractions import Fraction

from bokdeok.matters.claim_period import claim_period
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.costs.court import service_fee, stamp_fee

# As often the tenant's doing as the building's, so nobody is presumed to answer for them.
_EITHER_SIDES_DOING = ("mould", "frozen", "pests")
_SHARES = {
    "quarter": Fraction(1, 4),
    "third": Fraction(1, 3),
    "half": Fraction(1, 2),
    "two_thirds": Fraction(2, 3),
}
_DAYS_IN_A_MONTH = 30


def decide(case: Known) -> Ruling:
    return replace(
        _who_mends(case), values=_rent_cut(case) | claim_period(case) | _court_fees(case)
    )


def _court_fees(case: Known) -> dict[str, Computed]:
    """Of a suit on paper for the repair bill, against one person."""
    claim = case.number("repairs_cost")
    if not claim:
        return {}
    return {
        "suit_stamp": stamp_fee("suit", claim, case.rules),
        "suit_service": service_fee("suit", claim, parties=2, rules=case.rules),
    }


def _rent_cut(case: Known) -> dict[str, Computed]:
    rent = case.number("rent")
    if not rent or case.value("deal") == "jeonse" or case.value("repairs_cause") == "tenant":
        return {}
    daily = Fraction(rent, _DAYS_IN_A_MONTH)
    sums = {"daily_rent": daily}
    share = _SHARES.get(str(case.value("repairs_share")))
    if share and case.value("repairs_use") != "unusable":
        sums |= {"monthly_cut": rent * share, "daily_cut": daily * share}
    # These only open a negotiation, so they are given to the nearest hundred won.
    return {name: int(round(amount, -2)) for name, amount in sums.items()}


def _who_mends(case: Known) -> Ruling:
    defect, cause = case.value("repairs_defect"), case.value("repairs_cause")
    use = case.value("repairs_use")
    if cause == "tenant":
        return Ruling("tenant_at_fault")
    if defect == "minor" and use in (None, "usable"):
        return Ruling("minor")
    if defect in _EITHER_SIDES_DOING and cause is None:
        return Ruling("turns_on_cause", case.first_to_ask("repairs_cause"))
    if case.flag("repairs_paid"):
        return Ruling("refund", case.first_to_ask("repairs_defect", "repairs_cause"))

    ask = _next_question(case)
    if use == "unusable":
        return Ruling("may_terminate" if case.flag("repairs_refused") else "unusable", ask)
    if use == "partly":
        # Heating or hot water that is out is no share of the floor.
        is_by_area = defect not in ("equipment", "frozen") and _rent_cut(case)
        share = case.first_to_ask("repairs_share") if is_by_area else None
        return Ruling("partly_unusable", ask or share)
    if case.flag("repairs_refused"):
        return Ruling("left_unrepaired", ask)
    if case.side == "tenant" and case.flag("repairs_told") is False:
        return Ruling("tell_first", ask)
    return Ruling("landlord_repairs", ask)


def _next_question(case: Known) -> str | None:
    response: tuple[str, ...] = ()
    if case.side == "tenant" and case.flag("repairs_refused") is None:
        response = ("repairs_refused",) if case.flag("repairs_told") else ("repairs_told",)
    return case.first_to_ask("repairs_defect", *response, "repairs_use", "repairs_cause")
