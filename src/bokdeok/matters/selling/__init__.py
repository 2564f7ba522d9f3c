"""Whether selling a home is taxed, and which date or period decides it."""

from dataclasses import replace
from datetime import date

from bokdeok.korean.places import places_meant
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.costs.capital_gains import filing_deadline, months_between
from bokdeok.rules.costs.schedules import in_force
from bokdeok.rules.lease.periods import add_months
from bokdeok.rules.regions import is_regulated, was_regulated

Span = tuple[date, date]
_RIGHT_DATE = "selling_right_date"
# A 분양권 got earlier does not bar the exemption (소득세법 부칙 of 2020-08-18, 제4조).
_RIGHTS_COUNT_FROM = date(2021, 1, 1)
_SPECIAL = (
    "selling_right_itself",
    "selling_union_right",
    "inherited",
    "gifted",
    "registered_landlord",
    "good_landlord",
    "lives_abroad",
)


def decide(case: Known) -> Ruling:
    sold, today = _sale(case), case.rules.day
    if sold is None:
        return _rule(case, (today, today))
    first, last = (filing_deadline(day, case.rules) for day in sold)
    filing: dict[str, Computed] = {"file_by": last} if first == last else {}
    if last < today:
        return Ruling("filing_passed", values=filing)
    ruling = _rule(case, sold)
    # The planned day is late enough, but an earlier one might not be.
    is_early = _is_held_long_enough(case, (today, today)) is False
    if is_early and ruling.verdict in ("exempt", "partly_taxed", "residence_decides"):
        ruling = replace(ruling, values=_matures(case))
    return replace(ruling, values={**ruling.values, **filing})


def _sale(case: Known) -> Span | None:
    """A past date from someone who has yet to close is that of the contract, or a misreading."""
    span = case.span("sale_date")
    is_open = case.value("selling_stage") in ("planning", "signed")
    return None if span and is_open and span[1] < case.rules.day else span


def _rule(case: Known, sold: Span) -> Ruling:
    if any(map(case.flag, _SPECIAL)):
        return Ruling("special_case")
    if case.flag("presale_right") or case.span(_RIGHT_DATE):
        return _beside_a_right(case, sold)
    price, paid = case.number("price"), case.number("purchase_price")
    if price and paid and price <= paid:
        return Ruling("no_gain")
    if case.value("selling_stage") == "closed" and case.span("sale_date") is None:
        return Ruling("file_after_sale", case.first_to_ask("sale_date"))
    held = _is_held_long_enough(case, sold)
    if held is False:
        return Ruling("held_too_short", case.first_to_ask("purchase_date"), _matures(case))
    moved, others = case.span("new_home_date"), case.number("homes_owned")
    if moved and _sale(case) and moved[0] > sold[1]:
        moved = None
    # "남편 명의 집이 하나" can be read as the household's only home, so any other is asked for apart.
    if moved or case.flag("selling_family_home"):
        others = max(others or 0, 1)
    if others is None:
        return Ruling("count_homes", case.first_to_ask("homes_owned"))
    if others == 1 and case.flag("selling_joined"):
        return Ruling("joined_homes")
    is_moving = case.flag("selling_old_home") and not case.flag("selling_family_home")
    if others == 1 and (moved or is_moving):
        return _between_homes(case, sold, moved)
    if others:
        causes = ("selling_joined",) if case.flag("selling_family_home") else ()
        ask = case.first_to_ask("place", *((*causes, "new_home_date") if others == 1 else ()))
        is_due = sold[0] > case.rules.date_of("capital_gains.suspension_end")
        return Ruling("surcharged" if is_due and _is_regulated(case) else "several_homes", ask)
    if held is None:
        return Ruling("periods_decide", case.first_to_ask("purchase_date", "sale_date"))
    return _only_home(case)


def _beside_a_right(case: Known, sold: Span) -> Ruling:
    """One home and one 분양권 (소득세법 시행령 제156조의3)."""
    got, bought = case.span(_RIGHT_DATE), case.span("purchase_date")
    # A right that came first may be the very one that became this home.
    if (case.number("homes_owned") or 0) > 1 or (got and bought and got[0] <= bought[1]):
        return Ruling("special_case")
    if got and got[1] < _RIGHTS_COUNT_FROM:
        return Ruling("right_uncounted")
    if got is None or bought is None or got[0] < _RIGHTS_COUNT_FROM:
        return Ruling("right_dates_decide", case.first_to_ask(_RIGHT_DATE, "purchase_date"))
    gap, period = (
        12 * case.rules.whole(f"capital_gains.{name}")
        for name in ("replacement_gap", "disposal_period")
    )
    if got[1] < add_months(bought[0], gap):
        return Ruling("right_too_soon")
    first, last = (add_months(day, period) for day in got)
    if got[0] <= add_months(bought[1], gap) or (first < sold[1] and sold[0] <= last):
        ask = case.first_to_ask(_RIGHT_DATE, "purchase_date")
        return Ruling("right_dates_decide", ask)
    if sold[0] > last:
        return Ruling("right_deadline_missed")
    if _meets_residence(case) is False:
        return Ruling("not_lived_in")
    if first == last:
        return Ruling("right_in_time", None, {"right_sell_by": last})
    is_one_month = (first.year, first.month) == (last.year, last.month)
    within = f"{last.year}년 {last.month}월" if is_one_month else f"{last.year}년"
    return Ruling("right_in_time", case.first_to_ask(_RIGHT_DATE), {"right_sell_in": within})


def _only_home(case: Known) -> Ruling:
    lived = _meets_residence(case)
    if lived is None:
        return Ruling(
            "residence_decides", case.first_to_ask("months_lived", "regulated_when_bought")
        )
    if not lived:
        return Ruling("not_lived_in")
    ask = case.first_to_ask("selling_family_home", "price")
    if (case.number("price") or 0) > case.rules.whole("capital_gains.exempt_price"):
        return Ruling("partly_taxed", ask)
    return Ruling("exempt", ask)


def _between_homes(case: Known, sold: Span, moved: Span | None) -> Ruling:
    if moved is None:
        return Ruling("between_homes", case.first_to_ask("new_home_date"))
    gap, period = (
        12 * case.rules.whole(f"capital_gains.{name}")
        for name in ("replacement_gap", "disposal_period")
    )
    bought = case.span("purchase_date")
    if bought and moved[1] <= add_months(bought[0], gap):
        return Ruling("bought_too_soon")
    if sold[0] > add_months(moved[1], period):
        return Ruling("deadline_missed", case.first_to_ask("place"))
    if _meets_residence(case) is False:
        return Ruling("not_lived_in")
    ask = case.first_to_ask("new_home_date", "purchase_date")
    if _meets_residence(case) is None:
        ask = ask or case.first_to_ask("months_lived", "regulated_when_bought")
    is_gap_open = bought and moved[0] <= add_months(bought[1], gap)
    if moved[0] != moved[1] or is_gap_open:
        return Ruling("between_homes", ask)
    values = {"sell_by": add_months(moved[0], period)}
    if _may_be_shorter(case, moved[0]):
        years = case.rules.whole("capital_gains.regulated_disposal_period")
        values["sooner_by"] = add_months(moved[0], 12 * years)
    return Ruling("sell_in_time", ask, values)


def _may_be_shorter(case: Known, moved: date) -> bool:
    return (
        in_force("capital_gains.regulated_disposal_period", case.rules)
        and moved >= case.rules.date_of("capital_gains.regulated_disposal_start")
        and _is_regulated(case) is not False
    )


def _is_held_long_enough(case: Known, sold: Span) -> bool | None:
    needed = 12 * case.rules.whole("capital_gains.exempt_holding")
    bought = case.span("purchase_date")
    if bought and bought[0] <= sold[1]:
        if months_between(bought[1], sold[0]) >= needed:
            return True
        if months_between(bought[0], sold[1]) < needed:
            return False
    held = case.number("months_held")
    if (held or case.number("months_lived") or 0) >= needed:
        return True
    # A length is as of today, and may be enough by the day of the sale.
    return None if held is None or sold[1] > case.rules.day else False


def _matures(case: Known) -> dict[str, Computed]:
    """The anniversary, which is a day later than strictly needed."""
    bought, years = case.span("purchase_date"), case.rules.whole("capital_gains.exempt_holding")
    if bought is None:
        return {}
    first, last = (add_months(day, 12 * years) for day in bought)
    if first != last:
        is_one_month = (first.year, first.month) == (last.year, last.month)
        return {"held_enough_in": f"{last.year}년 {last.month}월"} if is_one_month else {}
    is_free = (
        case.flag("selling_family_home") is False
        and not case.number("homes_owned")
        and case.span("new_home_date") is None
        and case.value("selling_stage") != "closed"
        and _meets_residence(case)
    )
    return {"held_enough_on": last, "tax_free_from": last} if is_free else {"held_enough_on": last}


def _meets_residence(case: Known) -> bool | None:
    lived, applies = case.number("months_lived"), _was_regulated(case)
    if applies is False or (lived or 0) >= 12 * case.rules.whole("capital_gains.exempt_residence"):
        return True
    if lived is None and _has_lived_throughout(case):
        return True
    return False if applies and lived is not None else None


def _has_lived_throughout(case: Known) -> bool:
    """Ever since buying, and that is already long enough."""
    if not case.flag("selling_lived_throughout"):
        return False
    bought, sold = case.span("purchase_date"), _sale(case)
    until = min(sold[0], case.rules.day) if sold else case.rules.day
    held = months_between(bought[1], until) if bought and bought[1] <= until else None
    needed = 12 * case.rules.whole("capital_gains.exempt_residence")
    return (case.number("months_held") or 0 if held is None else held) >= needed


def _was_regulated(case: Known) -> bool | None:
    bought = case.span("purchase_date")
    if bought and bought[1] < case.rules.date_of("capital_gains.residence_rule_start"):
        return False
    if (stated := case.flag("regulated_when_bought")) is not None or bought is None:
        return stated
    places = places_meant(str(case.value("place") or ""))
    listed = {was_regulated(place, case.rules.on(day)) for place in places for day in bought}
    return listed.pop() if len(listed) == 1 else None


def _is_regulated(case: Known) -> bool | None:
    places = places_meant(str(case.value("place") or ""))
    listed = {is_regulated(place, case.rules) for place in places}
    return listed.pop() if len(listed) == 1 else case.flag("regulated_area")
