"""A home or money that passes within a family: by gift, inheritance, a cheap sale or a loan."""

from dataclasses import replace
from datetime import date
from fractions import Fraction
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
_DEBT, _PRICE = "family_transfer_debt", "family_transfer_price"
_SHARE, _MINOR = "family_transfer_share", "family_transfer_minor"
_EARLIER_AMOUNT, _WEDDING = "family_transfer_earlier_amount", "family_transfer_wedding"


def decide(case: Known) -> Ruling:
    ruling = _ruling(case)
    return replace(ruling, values={**ruling.values, **_dates(case)})


def _way(case: Known) -> str | None:
    """As said, or as a day of death or a price below the market shows it."""
    if way := case.value(_WAY):
        return str(way)
    if case.flag("inherited") and case.span(_DIED) and not case.flag("gifted"):
        return "inheritance"
    return "sale" if 0 < (case.number(_PRICE) or 0) < (case.number(_VALUE) or 0) else None


def _dates(case: Known) -> dict[str, Computed]:
    """Deadlines that follow from a date alone, even while the verdict waits for the way."""
    way = _way(case)
    dates = _time_to_renounce(case) if way is None else {}
    due = _deadline(case, _GIVEN, "family_transfer.gift_filing")
    if due and way in (None, "share", "burdened"):
        dates["gift_due_on"] = due
    if died := case.day(_DIED):
        months = case.rules.whole("family_transfer.reserved_share_period")
        dates["reserved_by"] = add_months(died, months)
    return dates


def _ruling(case: Known) -> Ruling:
    match _way(case):
        case "gift":
            return _gift(case)
        case "inheritance":
            ruling = _inheritance(case)
            return replace(ruling, values={**ruling.values, **_acquisition_tax(case)})
        case "sale":
            return _sale(case)
        case "loan":
            return _loan(case)
        case "share":
            return Ruling("share", values=_share_figures(case))
        case "burdened":
            return Ruling("burdened")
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
    recipient, value = case.value(_RECIPIENT), case.number(_VALUE)
    is_whole = not (case.number(_SHARE) or case.number(_DEBT))
    if _has_earlier_gifts(case):
        ask = case.first_to_ask(_EARLIER_AMOUNT, _RECIPIENT, _VALUE)
        return Ruling("gift_adds_up", ask, values | _tax_on(value if is_whole else None, case))
    if recipient == "grandchild":
        ask = case.first_to_ask(_VALUE, _MINOR)
        return Ruling(
            "gift_to_grandchild", ask, values | _tax_on(value if is_whole else None, case)
        )
    if case.number(_SHARE):
        return Ruling("share", values=values | _share_figures(case))
    if case.number(_DEBT) and case.value("family_transfer_asset") != "money":
        return Ruling("burdened", values=values)
    if recipient is None or not value:
        return Ruling("gift", case.first_to_ask(_RECIPIENT, _VALUE), values)

    gift = taxes.Gift(
        value,
        cast(taxes.Recipient, recipient),
        is_minor=bool(case.flag(_MINOR)),
        for_wedding=bool(case.flag(_WEDDING)),
    )
    tax = taxes.gift_tax(gift, case.rules)
    values |= {"deduction": tax.deduction + tax.wedding_deduction, "tax": tax.due}
    verdict = "gift_taxed" if tax.due else "gift_untaxed"
    verdict = "gift_for_wedding" if tax.wedding_deduction else verdict
    return Ruling(verdict, case.first_to_ask(_EARLIER), values)


def _has_earlier_gifts(case: Known) -> bool:
    years = case.rules.whole("family_transfer.look_back")
    given = case.span("family_transfer_earlier_date")
    if given and given[1] < add_months(case.day(_GIVEN) or case.rules.day, -12 * years):
        return False
    return bool(case.flag(_EARLIER) or case.number(_EARLIER_AMOUNT))


def _tax_on(amount: int | None, case: Known) -> dict[str, Computed]:
    """Nothing while the tax turns on a fact that is not known or that the sayings do not state."""
    recipient, is_minor = case.value(_RECIPIENT), case.flag(_MINOR)
    earlier = case.number(_EARLIER_AMOUNT) if _has_earlier_gifts(case) else 0
    if not amount or recipient is None or earlier is None or case.flag(_WEDDING):
        return {}
    if case.flag("lives_abroad") or (recipient == "grandchild" and is_minor is None):
        return {}
    gift = taxes.Gift(
        amount,
        cast(taxes.Recipient, recipient),
        earlier=earlier,
        is_same_giver=case.flag("family_transfer_same_giver") is not False,
        is_minor=bool(is_minor),
        parent_died=bool(case.flag("family_transfer_parent_died")),
    )
    return {"tax": taxes.gift_tax(gift, case.rules).due}


def _share_figures(case: Known) -> dict[str, Computed]:
    value, share = case.number(_VALUE), case.value(_SHARE)
    if not value or not share or case.number(_DEBT):
        return {}
    part = floor(value * Fraction(str(share)) / 100)
    return {"share_value": part, **_tax_on(part, case)}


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
    values: dict[str, Computed] = {"discount": discount, "lowest_price": value - discount}
    gap = value - (case.number(_PRICE) or value)
    # Between strangers another threshold applies.
    if gap <= 0 or case.value(_RECIPIENT) == "unrelated":
        return Ruling("sale", case.first_to_ask(_PRICE), values)
    values["gap"] = gap
    if gap <= discount:
        return Ruling("sale_untaxed" if gap < discount else "sale_on_the_line", values=values)
    values |= {"deemed_gift": gap - discount, **_tax_on(gap - discount, case)}
    return Ruling("sale_too_cheap", case.first_to_ask(_RECIPIENT), values)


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
