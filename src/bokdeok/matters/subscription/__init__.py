"""Who may apply for a new flat, and what a win, a place in line or a rejection means."""

from dataclasses import replace
from math import floor

from bokdeok.korean.places import places_meant
from bokdeok.korean.spelling import spell_months
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import DAY, add_months
from bokdeok.rules.loans.mortgage import aside
from bokdeok.rules.loans.zones import zone_of

_RANK_AREAS = {
    "regulated": "규제지역을 포함해 어디서나",
    "capital": "규제지역이 아닌 곳에서",
    "elsewhere": "수도권과 규제지역이 아닌 곳에서만",
}


def decide(case: Known) -> Ruling:
    rules, values = aside(case.rules), _income_test(case)
    if price := case.number("price"):
        values["usual_earnest"] = floor(price * rules.rate("sale.customary_earnest"))
        values["most_earnest"] = floor(price * rules.rate("subscription_supply.earnest_cap"))
    if won := case.day("subscription_won_on"):
        for area, months in rules.table("subscription_supply.disqualified_wait").items():
            values[f"again_{area}"] = add_months(won, months) + DAY
    needed = rules.table("subscription_supply.first_rank_months")
    held = case.number("account_months") or 0
    if area := next((words for key, words in _RANK_AREAS.items() if held >= needed[key]), None):
        values["rank_area"] = area
    return replace(_rule(case), values=values | _rank_at_place(case, needed))


def _rank_at_place(case: Known, needed: dict[str, int]) -> dict[str, Computed]:
    """The account's age against the place that was named, if all of that place is of one kind."""
    held = case.number("account_months")
    areas = {"regulated": "regulated", "capital": "capital", "provincial": "elsewhere"}
    places = places_meant(str(case.value("place") or ""))
    periods = {needed[areas[zone_of(place, case.rules)]] for place in places}
    if held is None or len(periods) != 1:
        return {}
    period = periods.pop()
    if held >= period:
        return {"rank_met": spell_months(period)}
    return {"rank_wait": spell_months(period - held)}


def _income_test(case: Known) -> dict[str, Computed]:
    """Only what holds for one earner and for two, and for any size that the household may be."""
    if not (own := case.number("income")):
        return {}
    income, size = own + (case.number("spouse_income") or 0), case.number("household_size")
    rules = aside(case.rules)
    table = "urban_income_four" if (size or 0) >= 4 else "urban_income"
    yearly = 12 * rules.whole(f"subscription_supply.{table}")
    if income <= yearly * rules.rate("subscription_supply.newlywed_income"):
        return {"income_within": income}
    names = ("newlywed_income_two_earners", "first_home_income")
    widest = max(rules.rate(f"subscription_supply.{name}") for name in names)
    return {"income_over": income} if size and size <= 4 and income > yearly * widest else {}


def _rule(case: Known) -> Ruling:
    match case.value("subscription_stage"):
        case "won":
            return Ruling("win_counts", case.first_to_ask("subscription_restricted"))
        case "waitlisted" | "signed" | "disqualified" as stage:
            return Ruling(str(stage))
    return _before_applying(case)


def _before_applying(case: Known) -> Ruling:
    owner, supply = case.value("subscription_owner"), case.value("subscription_supply")
    has_share = case.flag("subscription_inherited_share")
    if owner == "couple" and not has_share:
        return Ruling("owner")
    if supply == "newlywed" and _married_too_long(case):
        return Ruling("newlywed_too_late")
    if owner == "parent":
        return _parents_home(case)
    if has_share:
        return Ruling("inherited_share")
    ask = case.first_to_ask("subscription_owner")
    if supply in (None, "general"):
        return Ruling("general", ask or case.first_to_ask("subscription_supply"))
    if supply == "newlywed":
        ask = case.first_to_ask("months_married") or ask
    return Ruling("special", ask)


def _parents_home(case: Known) -> Ruling:
    if case.value("subscription_supply") == "parents":
        return Ruling("parents_home_bars_supply")
    is_old = case.flag("subscription_parent_is_old")
    if is_old is None:
        return Ruling("parents_age_decides", case.first_to_ask("subscription_parent_is_old"))
    return Ruling("parents_home_ignored" if is_old else "parents_home_counts")


def _married_too_long(case: Known) -> bool:
    months = case.number("months_married") or 0
    return months > 12 * case.rules.whole("subscription_supply.newlywed_period")
