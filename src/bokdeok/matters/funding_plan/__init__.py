"""Whether a buyer must declare where the money comes from, and what a family's share of it costs."""

from dataclasses import replace
from datetime import timedelta
from math import floor

from bokdeok.korean.places import places_meant
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.costs.family_taxes import Gift, filing_deadline, gift_tax
from bokdeok.rules.lease.periods import next_working_day
from bokdeok.rules.regions import is_regulated

_SOURCE, _AMOUNT = "funding_plan_source", "funding_plan_amount"
_EARLIER, _WEDDING = "funding_plan_earlier_gift", "funding_plan_wedding"
_PERMIT = "funding_plan_permit_zone"
_MAN = 10_000


def decide(case: Known) -> Ruling:
    ruling = _rule(case)
    return replace(ruling, values={**_filing(case), **_gift_figures(case), **ruling.values})


def _filing(case: Known) -> dict[str, Computed]:
    """The duty to file and its day hold whatever the verdict is about."""
    duty = _duty(case)
    values = dict(duty.values)
    signed = case.day("funding_plan_signed_on")
    if signed and duty.verdict in ("must_file", "depends"):
        values["file_by"] = due = signed + timedelta(days=case.rules.whole("sale.report_period"))
        if duty.verdict == "must_file" and next_working_day(due) < case.rules.day:
            values["was_due"] = due
    return values


def _gift_figures(case: Known) -> dict[str, Computed]:
    """What the parents' sum costs if it is a gift, and the first in ten years."""
    rules = case.rules
    values: dict[str, Computed] = {}
    if received := case.span("funding_plan_received_on"):
        months = rules.whole("family_transfer.gift_filing")
        if (due := filing_deadline(received[0], months)) == filing_deadline(received[1], months):
            values["gift_due"] = due
    amount = case.number(_AMOUNT)
    if not amount or case.flag(_EARLIER):
        return values
    wed = gift_tax(Gift(amount, "child", for_wedding=True), rules).due
    tax = wed if case.flag(_WEDDING) else gift_tax(Gift(amount, "child"), rules).due
    if not tax:
        return values | {"untaxed_gift": amount}
    if case.flag(_WEDDING) is None:
        values["wedding_tax"] = wed
    return values | {"gift_tax": tax}


def _rule(case: Known) -> Ruling:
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
    is_dear = (price or 0) >= case.rules.whole("sale.funding_plan_price")
    grounds = {
        "토지거래허가를 받아 사는 집": case.flag(_PERMIT),
        "규제지역의 집": regulated,
        f"{case.rules.spelled('sale.funding_plan_price')} 이상인 집": is_dear,
    }
    if ground := next((words for words, holds in grounds.items() if holds), None):
        return Ruling("must_file", case.first_to_ask(_SOURCE), {"filing_ground": ground})
    if regulated is None:
        return Ruling("depends", case.first_to_ask("place", "price", "regulated_area"))
    if not price:
        return Ruling("depends", case.first_to_ask("price"))
    return Ruling("need_not_file", case.first_to_ask(_PERMIT, _SOURCE), {"exempt_price": price})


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
    excess = interest - case.rules.whole("family_transfer.loan_benefit_floor")
    if excess < 0:
        return Ruling("loan_may_be_free", values={"yearly_interest": interest})
    # Paying just the excess would leave a benefit equal to the floor, which is taxed.
    least = (excess // _MAN + 1) * _MAN
    return Ruling(
        "loan_needs_interest", values={"yearly_interest": interest, "least_interest": least}
    )
