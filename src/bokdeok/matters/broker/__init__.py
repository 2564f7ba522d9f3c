"""A broker's fee, and a broker's fault: what is owed, and what can be claimed."""

from fractions import Fraction

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.costs import brokerage

_BASIS = {
    "housing": "주택",
    "officetel": "부엌과 욕실을 갖춘 중소형 오피스텔",
    "other": "주택 외 부동산",
}


def decide(case: Known) -> Ruling:
    match case.value("broker_trouble"):
        case "price":
            return _price(case)
        case "collapsed":
            return _collapsed(case)
        case "fault":
            return _fault(case)
        case "bypassed" | "renewal" | "unlicensed" as trouble:
            return Ruling(str(trouble))
    if case.value("broker_wrong"):
        return _fault(case)
    # Too much is too much, whatever else may have happened.
    if (priced := _price(case)).verdict == "over_cap":
        return priced
    return Ruling("in_general", case.first_to_ask("broker_trouble"))


def _price(case: Known) -> Ruling:
    unsettled = "excess_returns" if case.flag("broker_paid") else "ceiling"
    # The sum on which the fee for a 분양권 is reckoned is not its price.
    if case.flag("presale_right"):
        return Ruling(unsettled)
    amounts = _amounts(case)
    if lacking := [name for name in amounts if case.value(name) is None]:
        return Ruling(unsettled, case.first_to_ask(lacking[0]))
    premises, rules = _premises(case), case.rules
    price, deposit, rent = (case.number(name) or 0 for name in ("price", "deposit", "rent"))
    if "price" in amounts:
        cap = brokerage.sale_ceiling(price, rules, premises).fee
    else:
        cap = brokerage.lease_ceiling(deposit, rent, rules, premises).fee
    if not cap:
        return Ruling(unsettled)
    gross, fee = brokerage.with_vat(cap, rules), case.number("demanded_fee")
    values: dict[str, Computed] = {"cap": cap, "cap_with_vat": gross, "basis": _BASIS[premises]}
    if not fee:
        return Ruling("cap_known", case.first_to_ask("demanded_fee"), values)
    if fee <= cap:
        return Ruling("within_cap", None, values)
    if fee <= gross:
        return Ruling("vat_decides", None, values | {"excess": fee - cap})
    return Ruling("over_cap", None, values | {"excess": fee - cap, "least_excess": fee - gross})


def _amounts(case: Known) -> tuple[str, ...]:
    """The facts from which the ceiling follows."""
    deal = case.value("deal")
    if deal == "sale" or (deal is None and case.side in ("buyer", "seller")):
        return ("price",)
    if deal == "jeonse" and not case.number("rent"):
        return ("deposit",)
    is_lease = deal or case.number("deposit") or case.number("rent")
    return ("deposit", "rent") if is_lease else ("deal",)


def _premises(case: Known) -> brokerage.Premises:
    home_type, area = case.value("home_type"), case.value("area")
    if case.kind == "shop" or home_type == "non_housing":
        return "other"
    if home_type != "officetel":
        return "housing"
    is_large = area and Fraction(str(area)) > case.rules.number("brokerage.officetel_area")
    return "other" if is_large or case.flag("office_use") else "officetel"


def _collapsed(case: Known) -> Ruling:
    if case.flag("broker_to_blame"):
        return Ruling("fee_lost")
    match case.flag("broker_contracted"):
        case True:
            return Ruling("fee_stands", case.first_to_ask("broker_to_blame"))
        case False:
            return Ruling("no_contract")
    return Ruling("depends_on_contract", case.first_to_ask("broker_contracted"))


def _fault(case: Known) -> Ruling:
    if case.flag("broker_has_loss") is False:
        return Ruling("no_loss_yet")
    return Ruling("damages", case.first_to_ask("broker_wrong", "broker_has_loss"))
