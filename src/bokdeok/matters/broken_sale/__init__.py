"""A defect found after a sale, or a sale that one side delays or breaks."""

from dataclasses import replace
from datetime import date

from bokdeok.matters.ruling import Known, Ruling
from bokdeok.rules.lease.periods import add_months, next_working_day

_TROUBLE, _FOUND = "broken_sale_trouble", "broken_sale_found_date"
_ORIGIN, _WAIVER = "broken_sale_origin", "broken_sale_waiver"
_PART_PAID, _DEMANDED = "broken_sale_part_paid", "broken_sale_demanded"


def decide(case: Known) -> Ruling:
    ruling, earnest = _rule(case), case.number("earnest_money")
    return replace(ruling, values={**ruling.values, "doubled": 2 * earnest}) if earnest else ruling


def _rule(case: Known) -> Ruling:
    match case.value(_TROUBLE):
        case None:
            return Ruling("overview", case.first_to_ask(_TROUBLE))
        case "defect":
            return _defect(case)
        case "buyer_quits" | "seller_quits" as trouble:
            return _withdrawal(case, str(trouble))
        case "buyer_late" if case.side == "seller":
            if case.flag(_DEMANDED):
                return Ruling("may_rescind")
            return Ruling("buyer_late", case.first_to_ask(_DEMANDED))
        case trouble:
            return Ruling(str(trouble))


def _defect(case: Known) -> Ruling:
    origin = case.value(_ORIGIN)
    if origin in ("disclosed", "later"):
        return Ruling(f"defect_{origin}")
    if case.value(_WAIVER) == "waived":
        return Ruling("defect_waived")
    found = case.span(_FOUND)
    if found and _last_day(found[1], case) < case.rules.day:
        return Ruling("defect_late")
    day = case.day(_FOUND)
    values = {"claim_by": _last_day(day, case)} if day else {}
    return Ruling("defect", case.first_to_ask(_FOUND, _ORIGIN, _WAIVER), values)


def _withdrawal(case: Known, verdict: str) -> Ruling:
    if case.flag(_PART_PAID):
        return Ruling("bound")
    return Ruling(verdict, case.first_to_ask(_PART_PAID))


def _last_day(found: date, case: Known) -> date:
    return next_working_day(add_months(found, case.rules.whole("broken_sale.defect_claim_period")))
