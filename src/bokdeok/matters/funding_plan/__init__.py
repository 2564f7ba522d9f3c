"""Whether a buyer must declare where the money comes from, and what a family's share of it costs."""

from dataclasses import replace
from datetime import timedelta
from math import floor

from bokdeok.korean.places import places_meant
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.regions import is_regulated

_SOURCE, _AMOUNT = "funding_plan_source", "funding_plan_amount"
_EARLIER, _WEDDING = "funding_plan_earlier_gift", "funding_plan_wedding"


def decide(case: Known) -> Ruling:
    stage = case.value("funding_plan_stage")
    if stage == "questioned":
        return Ruling("questioned")
    match case.value(_SOURCE):
        case "gift":
            return _gift(case)
        case "loan":
            return _loan(case)
        case "spouse" | "partner" as source:
            return Ruling(str(source))
    if stage == "filed":
        return Ruling("filed", case.first_to_ask(_SOURCE))
    duty = _duty(case)
    # A sum from parents was named, but not whether it is to be repaid.
    if case.number(_AMOUNT) and case.first_to_ask(_SOURCE):
        return replace(duty, ask=_SOURCE)
    return duty


def _duty(case: Known) -> Ruling:
    if case.value("home_type") in ("officetel", "non_housing"):
        return Ruling("not_a_house")
    price, regulated = case.number("price"), _is_regulated(case)
    if regulated or (price or 0) >= case.rules.whole("sale.funding_plan_price"):
        values: dict[str, Computed] = {}
        if signed := case.day("funding_plan_signed_on"):
            values["file_by"] = signed + timedelta(days=case.rules.whole("sale.report_period"))
        return Ruling("must_file", case.first_to_ask(_SOURCE), values)
    if regulated is None:
        return Ruling("depends", case.first_to_ask("place", "price", "regulated_area"))
    if not price:
        return Ruling("depends", case.first_to_ask("price"))
    return Ruling("need_not_file", case.first_to_ask(_SOURCE))


def _is_regulated(case: Known) -> bool | None:
    places = places_meant(str(case.value("place") or ""))
    answers = {is_regulated(place, case.rules) for place in places}
    stated = case.flag("regulated_area")
    # A needless filing costs nothing, so either word for it is enough.
    if stated or answers == {True}:
        return True
    return False if answers == {False} else stated


def _gift(case: Known) -> Ruling:
    amount = case.number(_AMOUNT)
    if case.flag(_EARLIER):
        return Ruling("gifts_add_up")
    if not amount:
        return Ruling("gift", case.first_to_ask(_AMOUNT))
    allowance = case.rules.whole("family_transfer.child_deduction")
    if amount > allowance and case.flag(_WEDDING) is None:
        return Ruling("gift", case.first_to_ask(_WEDDING))
    if case.flag(_WEDDING):
        allowance += case.rules.whole("family_transfer.wedding_deduction")
    ask = case.first_to_ask(_EARLIER)
    if amount - allowance < case.rules.whole("family_transfer.least_taxed_base"):
        return Ruling("gift_untaxed", ask, {"allowance": allowance})
    return Ruling("gift_taxed", ask, {"allowance": allowance, "taxable": amount - allowance})


def _loan(case: Known) -> Ruling:
    if not (amount := case.number(_AMOUNT)):
        return Ruling("loan", case.first_to_ask(_AMOUNT))
    interest = floor(amount * case.rules.rate("family_transfer.loan_rate"))
    is_free = interest < case.rules.whole("family_transfer.loan_benefit_floor")
    verdict = "loan_may_be_free" if is_free else "loan_needs_interest"
    return Ruling(verdict, values={"yearly_interest": interest})
