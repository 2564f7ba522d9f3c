"""A home or money that passes within a family: by gift, inheritance, a cheap sale or a loan."""

from dataclasses import replace
from datetime import date
from math import floor
from typing import cast

from bokdeok.matters.family_transfer import figures
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.costs import family_taxes as taxes
from bokdeok.rules.lease.periods import add_months

_WAY, _VALUE = "family_transfer_way", "family_transfer_value"
_RECIPIENT, _EARLIER = "family_transfer_recipient", "family_transfer_earlier_gifts"
_GIVEN, _DIED = "family_transfer_gift_date", "family_transfer_death_date"
_HEIRS, _IN_DEBT = "family_transfer_heirs", "family_transfer_in_debt"
_DEBT = "family_transfer_debt"


def decide(case: Known) -> Ruling:
    ruling = _ruling(case)
    return replace(ruling, values={**ruling.values, **_dates(case)})


def _dates(case: Known) -> dict[str, Computed]:
    """Deadlines that follow from a date alone, even while the verdict waits for the way."""
    way = case.value(_WAY)
    dates = _time_to_renounce(case) if way is None else {}
    due = _deadline(case, _GIVEN, "family_transfer.gift_filing")
    if due and way in (None, "share", "burdened"):
        dates["gift_due_on"] = due
    if died := case.day(_DIED):
        months = case.rules.whole("family_transfer.reserved_share_period")
        dates["reserved_by"] = add_months(died, months)
    return dates


def _ruling(case: Known) -> Ruling:
    match case.value(_WAY):
        case "gift":
            return _gift(case)
        case "inheritance":
            ruling = _inheritance(case)
            return replace(ruling, values={**ruling.values, **_acquisition_tax(case)})
        case "sale":
            return _sale(case)
        case "loan":
            return _loan(case)
        case "share" | "burdened" as way:
            return Ruling(str(way))
    # A mere mention of 상속 or 증여 picks the rule to lead with, but is too little to compute on.
    inherited, gifted = case.flag("inherited"), case.flag("gifted")
    if inherited and not gifted:
        return Ruling("inheritance", case.first_to_ask(_WAY))
    return Ruling("gift" if gifted and not inherited else "overview", case.first_to_ask(_WAY))


def _gift(case: Known) -> Ruling:
    due = _deadline(case, _GIVEN, "family_transfer.gift_filing")
    if due and due < case.rules.day:
        return Ruling("gift_overdue", values={"due_on": due})
    values: dict[str, Computed] = {"due_on": due} if due else {}
    if case.flag(_EARLIER) or case.number("family_transfer_earlier_amount"):
        return Ruling("gift_adds_up", values=values)
    recipient, value = case.value(_RECIPIENT), case.number(_VALUE)
    if recipient == "grandchild":
        return Ruling("gift_to_grandchild", values=values)
    if case.number("family_transfer_share"):
        return Ruling("share", values=values)
    if case.number(_DEBT) and case.value("family_transfer_asset") != "money":
        return Ruling("burdened", values=values)
    if recipient is None or not value:
        return Ruling("gift", case.first_to_ask(_RECIPIENT, _VALUE), values)

    gift = taxes.Gift(
        value,
        cast(taxes.Recipient, recipient),
        is_minor=bool(case.flag("family_transfer_minor")),
        for_wedding=bool(case.flag("family_transfer_wedding")),
    )
    tax = taxes.gift_tax(gift, case.rules)
    values |= {"deduction": tax.deduction + tax.wedding_deduction, "tax": tax.due}
    verdict = "gift_taxed" if tax.due else "gift_untaxed"
    verdict = "gift_for_wedding" if tax.wedding_deduction else verdict
    return Ruling(verdict, case.first_to_ask(_EARLIER), values)


def _inheritance(case: Known) -> Ruling:
    values = _time_to_renounce(case)
    if _is_in_debt(case):
        if "renounce_ended" in values:
            return Ruling("estate_in_debt_late", values=values)
        return Ruling("estate_in_debt", case.first_to_ask(_DIED), values)
    due = _deadline(case, _DIED, "family_transfer.estate_filing")
    if due is None:
        return Ruling("inheritance", case.first_to_ask(_DIED, _HEIRS))
    values["due_on"] = due
    if due < case.rules.day:
        return Ruling("estate_overdue", values=values)
    return Ruling("inheritance", case.first_to_ask(_HEIRS, _IN_DEBT), values)


def _is_in_debt(case: Known) -> bool:
    """The user's word comes first. A home's value alone is not the whole estate."""
    if (said := case.flag(_IN_DEBT)) is not None:
        return said
    total = case.number("estate_total")
    return total is not None and (case.number(_DEBT) or 0) > total


def _time_to_renounce(case: Known) -> dict[str, Computed]:
    """As if the heir learnt of the death on its day, which the sayings state."""
    if (died := case.day(_DIED)) is None:
        return {}
    last = taxes.renounce_deadline(died, case.rules)
    return {"renounce_by" if last >= case.rules.day else "renounce_ended": last}


def _acquisition_tax(case: Known) -> dict[str, Computed]:
    """An heir pays it on the official price, whatever the home would sell for."""
    if not (base := case.number("official_price")):
        return {}
    rates = {"heir_s_tax": "inheritance_rate", "heir_s_only_home_tax": "inheritance_one_home_rate"}
    return {
        name: floor(base * case.rules.rate(f"acquisition_tax.{rate}"))
        for name, rate in rates.items()
    }


def _sale(case: Known) -> Ruling:
    value = case.number(_VALUE)
    if not value:
        return Ruling("sale", case.first_to_ask(_VALUE))
    discount = figures.untaxed_discount(value, case.rules)
    return Ruling("sale", values={"discount": discount, "lowest_price": value - discount})


def _loan(case: Known) -> Ruling:
    value = case.number(_VALUE)
    if not value:
        return Ruling("loan", case.first_to_ask(_VALUE))
    interest = figures.forgone_interest(value, case.rules)
    least = interest - case.rules.whole("family_transfer.loan_benefit_floor")
    if least < 0:
        return Ruling("loan_untaxed", values={"interest": interest})
    # The next tenth of a per cent up, since a benefit of exactly the floor is taxed.
    rate = f"{(least * 1000 // value + 1) / 10:g}%"
    values: dict[str, Computed] = {"least_interest": least, "least_rate": rate}
    return Ruling("loan_taxed", values={"interest": interest, **values})


def _deadline(case: Known, event: str, period: str) -> date | None:
    span = case.span(event)
    if span is None or span[0].month != span[1].month:
        return None
    return taxes.filing_deadline(span[0], case.rules.whole(period))
