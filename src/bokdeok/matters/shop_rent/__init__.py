"""A shop's rent: how far and how soon it may rise, reductions, and the management fee."""

from math import floor

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.matters.shop_renewal import ARREARS_PERIODS
from bokdeok.matters.shop_renewal.ceiling import (
    ask_for_ceiling,
    converted_deposit,
    is_under_ceiling,
)

_ISSUE = "shop_rent_issue"
_MOMENT = "shop_rent_moment"
_AGREED = "shop_rent_agreed"
# Each sum, with the facts that say what it becomes and what is added to it.
_SUMS = {"rent": ("new_rent", "rent_raise"), "deposit": ("new_deposit", "deposit_raise")}


def decide(case: Known) -> Ruling:
    values, is_under = _figures(case), is_under_ceiling(case)
    if case.value(_ISSUE) == "reduction":
        return Ruling("reduction", None, values)
    if case.value(_ISSUE) == "fees":
        ask = ask_for_ceiling(case) if is_under is None else None
        return Ruling("fees_over_ceiling" if is_under is False else "fees", ask, values)
    if case.value(_MOMENT) == "fresh":
        return Ruling("fresh_terms", None, values)
    if is_under is False:
        return Ruling("over_ceiling", None, values)
    if _turns_deposit_into_rent(case):
        return Ruling("conversion", None, values)
    exceeds = _exceeds_cap(case)
    if case.flag(_AGREED) and exceeds is not False:
        return Ruling("already_agreed", None, values)
    if is_under is None:
        return Ruling("cap_if_under", case.first_to_ask(_ISSUE) or ask_for_ceiling(case), values)
    return _capped(case, exceeds, values)


def _capped(case: Known, exceeds: bool | None, values: dict[str, Computed]) -> Ruling:
    ask = case.first_to_ask(_ISSUE, _MOMENT)
    months = case.number("months_since_raise")
    is_recent = months is not None and months < case.rules.whole("shop_rent.increase_interval")
    # At a renewal the year may have passed by the day that the new rent begins.
    if is_recent and case.value(_MOMENT) is None and case.value(_ISSUE) == "increase":
        return Ruling("too_soon_if_running", ask, values)
    if case.value(_MOMENT) == "running":
        if is_recent:
            return Ruling("too_soon", None, values)
        ask = case.first_to_ask("months_since_raise")
    if exceeds is None:
        return Ruling("cap", ask, values)
    return Ruling("over_cap" if exceeds else "within_cap", ask, values)


def _exceeds_cap(case: Known) -> bool | None:
    # Until the issue is known, a higher sum may be the management fee, and a rate the VAT.
    if case.value(_ISSUE) != "increase":
        return None
    cap = case.rules.rate("commercial.increase_cap")
    answers = []
    for name, (becomes, added) in _SUMS.items():
        now, new, rise = case.number(name), case.number(becomes), case.number(added)
        if now is not None and new is not None:
            rise = new - now
        if now is not None and rise is not None and rise > 0:
            answers.append(rise > now * cap)
    rate = case.value("raise_rate")
    percent = case.rules.number("commercial.increase_cap")
    # The cap's own figure is as often quoted ("5% 넘게") as asked for.
    if rate is not None and float(rate) != percent:
        answers.append(float(rate) > percent)
    return any(answers) if answers else None


def _turns_deposit_into_rent(case: Known) -> bool:
    deposit, new = case.number("deposit"), case.number("new_deposit")
    return deposit is not None and new is not None and new < deposit


def _figures(case: Known) -> dict[str, Computed]:
    most = 1 + case.rules.rate("commercial.increase_cap")
    figures: dict[str, Computed] = {
        f"highest_{name}": floor(now * most) for name in _SUMS if (now := case.number(name))
    }
    if converted := converted_deposit(case):
        figures["converted"] = converted
    if rent := case.number("rent"):
        highest = floor(rent * most)
        figures |= {"most_rent_raise": highest - rent, "arrears_line": rent * ARREARS_PERIODS}
        asked = case.number("new_rent") or rent + (case.number("rent_raise") or 0)
        if asked > highest:
            figures["excess_rent"] = asked - highest
    return figures
