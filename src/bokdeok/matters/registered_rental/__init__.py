"""What a home's registration as a rental binds its landlord to."""

from dataclasses import replace
from datetime import date
from math import floor

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import add_months, next_working_day
from bokdeok.rules.lease.rent import IncreaseCap, Terms, raised

_STATUS, _SIGNED = "registered_rental_status", "registered_rental_signed_on"


def decide(case: Known) -> Ruling:
    if (status := case.value(_STATUS)) in ("cancelled", "tax_only"):
        return Ruling(str(status))
    ruling = _on_the_issue(case)
    return replace(ruling, values={**_side_figures(case), **ruling.values})


def _side_figures(case: Known) -> dict[str, Computed]:
    """What people go on to ask for, whichever issue they came about."""
    values: dict[str, Computed] = {}
    if (last := _report_by(case)) and last >= case.rules.day:
        values["report_by"] = last
    if deposit := case.number("deposit"):
        share = floor(deposit * case.rules.rate("registered_landlord.uninsured_fine_share"))
        values["max_uninsured_fine"] = min(share, case.rules.whole("registered_landlord.fine_max"))
        rate = case.rules.rate("registered_landlord.increase_cap")
        if rent := case.number("rent"):
            most = IncreaseCap(Terms(deposit, rent), rate, case.rules).max_rent(deposit)
            values["max_rent"] = most
            new_rent = case.number("new_rent") or 0
            if new_rent > most and case.number("new_deposit") in (None, deposit):
                values["excess_rent"] = new_rent - most
        else:
            values["max_jeonse"] = raised(deposit, rate)
    return values


def _on_the_issue(case: Known) -> Ruling:
    match case.value("registered_rental_issue"):
        case "raise":
            return _raise(case)
        case "renewal":
            return _renewal(case)
        case "guarantee":
            if case.flag("registered_rental_insured") is False:
                return Ruling("uninsured", case.first_to_ask(_STATUS))
            return Ruling("must_insure", case.first_to_ask("registered_rental_insured"))
        case "selling":
            return _selling(case)
        case "report":
            return _report(case)
    return Ruling("duties", case.first_to_ask("registered_rental_issue"))


def _raise(case: Known) -> Ruling:
    if case.flag("registered_rental_raised_lately"):
        return Ruling("too_soon", case.first_to_ask(_STATUS))
    deposit, rent = case.number("deposit"), case.number("rent")
    if rent is None and case.value("deal") == "jeonse" and not case.number("new_rent"):
        rent = 0
    if deposit is None or rent is None:
        return Ruling("capped", case.first_to_ask(_STATUS, "deposit", "rent"))
    rate = case.rules.rate("registered_landlord.increase_cap")
    cap = IncreaseCap(Terms(deposit, rent), rate, case.rules)
    values: dict[str, Computed] = (
        {"max_rent": cap.max_rent(deposit)} if rent else {"max_deposit": cap.max_deposit(0)}
    )
    new_deposit, new_rent = case.number("new_deposit"), case.number("new_rent")
    new = Terms(
        deposit if new_deposit is None else new_deposit, rent if new_rent is None else new_rent
    )
    # A rent added to a jeonse may replace a part of the deposit that has not been named.
    is_whole = rent or not new_rent or new_deposit is not None
    verdict = "over_cap" if is_whole and not cap.allows(new) else "capped"
    return Ruling(verdict, case.first_to_ask(_STATUS), values)


def _renewal(case: Known) -> Ruling:
    if case.value("registered_rental_ground") in ("arrears", "breach"):
        return Ruling("may_refuse")
    return Ruling("must_renew", case.first_to_ask(_STATUS, "registered_rental_ground"))


def _selling(case: Known) -> Ruling:
    if case.side == "tenant":
        return Ruling("lease_survives_sale")
    if case.flag("registered_rental_period_over"):
        return Ruling("free_to_sell")
    if case.flag("registered_rental_taken_over"):
        return Ruling("sell_to_successor")
    ask = case.first_to_ask("registered_rental_period_over", "registered_rental_taken_over")
    return Ruling("sale_barred", ask)


def _report(case: Known) -> Ruling:
    if (last := _report_by(case)) is None:
        ask = case.first_to_ask(_SIGNED) if case.side == "landlord" else None
        return Ruling("report_due", ask)
    verdict = "report_late" if last < case.rules.day else "report_due"
    return Ruling(verdict, values={"report_by": last})


def _report_by(case: Known) -> date | None:
    if (signed := case.day(_SIGNED)) is None:
        return None
    return next_working_day(add_months(signed, case.rules.whole("registered_rental.report_period")))
