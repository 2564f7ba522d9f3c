"""The end of a shop's lease: the right to renew, its refusal, silent renewal and leaving."""

from dataclasses import replace
from datetime import timedelta
from math import floor

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.matters.shop_renewal.ceiling import (
    ask_for_ceiling,
    converted_deposit,
    is_under_ceiling,
)
from bokdeok.rules.lease.periods import add_months, months_after
from bokdeok.rules.lease.renewal import Window
from bokdeok.rules.lease.shop import shop_window

_WISH = "shop_renewal_wish"
_TEN_YEARS = "shop_renewal_ten_years"
_ARREARS = "shop_renewal_arrears"
_GROUND = "shop_renewal_ground"
_REQUESTED = "shop_renewal_requested"
_REFUSED = "shop_renewal_refused"
_SILENT = "shop_renewal_silent"
# "3기": the number of periods' rent that costs a tenant the act's protection.
ARREARS_PERIODS = 3


def decide(case: Known) -> Ruling:
    ruling = _ruling(case)
    return replace(ruling, values={**ruling.values, **_figures(case)})


def _ruling(case: Known) -> Ruling:
    if case.value(_WISH) == "leave":
        return _leaving(case)
    if case.flag(_ARREARS):
        return Ruling("arrears")
    if case.value(_GROUND) == "sublet":
        return Ruling("sublet")
    is_late = _is_window_closed(case)
    # A year that was added in silence ends like any other term.
    has_next_term = is_under_ceiling(case) and _is_over(case) is False
    is_unspoken = is_late and case.flag(_REFUSED) is False and not case.flag(_REQUESTED)
    if is_unspoken or (case.flag(_SILENT) and not has_next_term):
        return _silently_renewed(case)
    if _has_had_ten_years(case):
        return Ruling("ten_years", case.first_to_ask(_REFUSED) if is_late else None, _dates(case))
    if is_late and not case.flag(_REQUESTED):
        if case.flag(_REFUSED) and case.flag(_REQUESTED) is False:
            return Ruling("missed")
        return Ruling("window_closed", case.first_to_ask(_REQUESTED, _REFUSED))
    return _may_stay(case)


def _has_had_ten_years(case: Known) -> bool:
    """Dates can only prove it: a later start may be that of the present contract."""
    if (said := case.flag(_TEN_YEARS)) is not None:
        return said
    start, end = case.span("lease_start"), case.span("lease_end")
    if start is None or end is None:
        return False
    full = add_months(start[1], case.rules.whole("shop_renewal.longest_term"))
    return full <= end[0] + timedelta(days=1)


def _may_stay(case: Known) -> Ruling:
    dates, window = _dates(case), _window(case)
    bars = (_TEN_YEARS, _ARREARS)
    if case.value(_GROUND) == "rebuilding":
        return Ruling("rebuilding", case.first_to_ask(*bars, "lease_end"), dates)
    if window and case.rules.day < window.opens:
        return Ruling("not_yet", case.first_to_ask(*bars), dates)
    if case.flag(_REQUESTED):
        return Ruling("requested", case.first_to_ask(*bars), dates)
    has_no_ground = case.value(_GROUND) in ("own_use", "sale", "rent")
    is_disputed = case.value(_GROUND) or case.flag(_REFUSED) or case.flag("shop_renewal_old_limit")
    wish = () if is_disputed else (_WISH,)
    ask = case.first_to_ask(*wish, *bars, "lease_end")
    return Ruling("no_ground" if has_no_ground else "may_renew", ask, dates)


def _silently_renewed(case: Known) -> Ruling:
    is_under = is_under_ceiling(case)
    if is_under is None:
        return Ruling("silent", ask_for_ceiling(case))
    if is_under:
        return Ruling("silent_year", None, _dates(case))
    # Above the ceiling, a request made in time is all that keeps the lease on a fixed term.
    ask = None if case.flag(_SILENT) else case.first_to_ask(_REQUESTED)
    return Ruling("silent_open_ended", ask, _dates(case))


def _leaving(case: Known) -> Ruling:
    if not case.flag(_SILENT):
        if _is_over(case):
            return Ruling("leave_after_end", case.first_to_ask(_SILENT))
        return Ruling("leave_at_end", case.first_to_ask(_SILENT, "lease_end"))
    is_under = is_under_ceiling(case)
    if is_under is None:
        return Ruling("leave_silent", ask_for_ceiling(case))
    verdict = "leave_silent_year" if is_under else "leave_open_ended"
    if not case.flag("gave_notice"):
        return Ruling(verdict)
    arrival = case.day("notice_date")
    if arrival is None:
        return Ruling(verdict, case.first_to_ask("notice_date"))
    notice = "termination_notice" if is_under else "open_ended_notice"
    ends_on = months_after(arrival, case.rules.whole(f"shop_renewal.{notice}"))
    term = case.span("lease_end")
    if term and term[0] < ends_on and arrival <= term[1]:
        # Notice given before a term runs out ends the lease with that term, which is sooner.
        return Ruling("leave_at_end", case.first_to_ask("lease_end"))
    return Ruling(verdict, None, {"ends_on": ends_on})


def _is_over(case: Known) -> bool | None:
    term = case.span("lease_end")
    if term and not term[0] < case.rules.day <= term[1]:
        return term[1] < case.rules.day
    return case.flag("term_is_over")


def _is_window_closed(case: Known) -> bool:
    term = case.span("lease_end")
    if term is None:
        return bool(case.flag("term_is_over"))
    return add_months(term[1], -case.rules.whole("shop_renewal.window_closes")) < case.rules.day


def _window(case: Known) -> Window | None:
    end = case.day("lease_end")
    return shop_window(end, case.rules) if end else None


def _dates(case: Known) -> dict[str, Computed]:
    window = _window(case)
    if window is None or case.rules.day > window.nominal_deadline:
        return {}
    # On the nominal day itself, notice may still count.
    return {"opens_on": window.opens, "last_day": max(window.safe_deadline, case.rules.day)}


def _figures(case: Known) -> dict[str, Computed]:
    figures: dict[str, Computed] = {}
    if rent := case.number("rent"):
        figures["arrears_line"] = rent * ARREARS_PERIODS
        figures["highest_rent"] = floor(rent * (1 + case.rules.rate("commercial.increase_cap")))
    if is_under_ceiling(case) is False and (converted := converted_deposit(case)):
        figures["over_ceiling"] = converted
        figures.pop("highest_rent", None)
    start = case.span("lease_start")
    if start and start[0].month == start[1].month:
        last = add_months(start[0], case.rules.whole("shop_renewal.longest_term"))
        if last > case.rules.day:
            figures["tenth_year"] = f"{last.year}년 {last.month}월"
    return figures
