"""Who may apply for a new flat, and what a win, a place in line or a rejection means."""

from bokdeok.matters.ruling import Known, Ruling


def decide(case: Known) -> Ruling:
    match case.value("subscription_stage"):
        case "won":
            return Ruling("win_counts", case.first_to_ask("subscription_restricted"))
        case "waitlisted" | "signed" | "disqualified" as stage:
            return Ruling(str(stage))
    return _before_applying(case)


def _before_applying(case: Known) -> Ruling:
    owner, supply = case.value("subscription_owner"), case.value("subscription_supply")
    if owner == "couple":
        return Ruling("owner")
    if supply == "newlywed" and _married_too_long(case):
        return Ruling("newlywed_too_late")
    if owner == "parent":
        return _parents_home(case)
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
