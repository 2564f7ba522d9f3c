"""A tenant who wants to leave before the term is out: whether notice alone ends the lease, and when."""

from datetime import date

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import (
    DAY,
    add_months,
    last_day_of_term,
    months_after,
    nearest_months,
)
from bokdeok.rules.lease.renewal import renewal_window

_TERM, _SHORT, _TOLD_ON = "leaving_early_term", "leaving_early_short", "leaving_early_told_on"
_CLAUSE, _CONSENT = "leaving_early_clause", "leaving_early_consent"
_LEAVE_ON, _RENEWS_ON = "leaving_early_leave_on", "leaving_early_renews_on"


def decide(case: Known) -> Ruling:
    term = case.value(_TERM)
    if case.value(_CONSENT) == "agreed":
        return Ruling("settled")
    if term == "silent" and case.flag(_SHORT):
        return Ruling("short_lease")
    if term in ("silent", "by_right"):
        return _by_notice(case, (_SHORT,) if term == "silent" else ())
    if case.flag(_CLAUSE):
        return Ruling("clause")
    if case.flag("leaving_early_unfit"):
        return Ruling("unfit", case.first_to_ask(_TERM))
    if term is None:
        return Ruling("depends", case.first_to_ask(_TERM), _if_renewed(case))
    if case.value(_CONSENT) == "conditional":
        return Ruling("conditional", case.first_to_ask(_CLAUSE), _until_expiry(case))
    return Ruling("bound", case.first_to_ask(_CLAUSE, _CONSENT), _until_expiry(case))


def _by_notice(case: Known, first: tuple[str, ...]) -> Ruling:
    today, told_on = case.rules.day, case.day(_TOLD_ON)
    months = case.rules.whole("lease.termination_notice")
    if _expires_first(case):
        return Ruling("at_expiry", case.first_to_ask(*first))
    if expiry := _original_expiry_to_wait_for(case):
        verdict = "notice_running" if told_on and told_on <= today else "give_notice"
        return Ruling(verdict, values={"ends_at_expiry": expiry})
    if _may_end_before_the_renewal(case):
        first = (*first, _RENEWS_ON)
    if told_on and told_on <= today:
        ends_on = months_after(told_on, months)
        verdict = "ended" if ends_on < today else "notice_running"
        return Ruling(verdict, case.first_to_ask(*first), {"ends_on": ends_on})
    if not told_on and (case.flag("gave_notice") or case.is_by(_TOLD_ON, today)):
        return Ruling("notice_running", case.first_to_ask(*first, _TOLD_ON))
    values: dict[str, Computed] = {"ends_if_told_today": months_after(today, months)}
    if told_on:
        values["ends_if_told_then"] = months_after(told_on, months)
    return Ruling("give_notice", case.first_to_ask(*first, "gave_notice"), values | _to_leave(case))


def _arrival(case: Known) -> date | None:
    """The day that the notice arrived or will; today if none has been given."""
    is_untold = _TOLD_ON not in case.facts and not case.flag("gave_notice")
    return case.rules.day if is_untold else case.day(_TOLD_ON)


def _expires_first(case: Known) -> bool:
    """Of a lease renewed by right, the date given may be that of the term before the renewal."""
    end, arrival = case.day("lease_end"), _arrival(case)
    if case.value(_TERM) != "silent" or not (end and arrival) or end < case.rules.day:
        return False
    by_notice = months_after(arrival, case.rules.whole("lease.termination_notice"))
    return arrival <= renewal_window(end, case.rules).safe_deadline and end < by_notice


def _falls_short_of(case: Known, expiry: date) -> bool:
    """Whether notice given after the window of a renewal by right opened runs out before a day."""
    if case.value(_TERM) != "by_right" or not (arrival := _arrival(case)):
        return False
    by_notice = months_after(arrival, case.rules.whole("lease.termination_notice"))
    return renewal_window(expiry, case.rules).opens <= arrival and by_notice < expiry


def _original_expiry_to_wait_for(case: Known) -> date | None:
    """No decision has ended a renewed lease before the term that it renews."""
    start = case.day(_RENEWS_ON)
    if not start or start <= case.rules.day:
        return None
    return start - DAY if _falls_short_of(case, start - DAY) else None


def _may_end_before_the_renewal(case: Known) -> bool:
    """An expiry that is near may be that of the original term or of the renewed one."""
    ends = case.span("lease_end")
    return ends is not None and ends[1] >= case.rules.day and _falls_short_of(case, ends[1])


def _to_leave(case: Known) -> dict[str, Computed]:
    """The last day for a notice that ends the lease by the day of the move, unless it is past."""
    if not (leave_on := case.day(_LEAVE_ON)):
        return {}
    months = case.rules.whole("lease.termination_notice")
    notify_by = add_months(leave_on, -months)
    # A period that starts on the first of a month runs to a month's end (민법 제160조).
    if last_day_of_term(notify_by + DAY, months) > leave_on:
        notify_by -= DAY
    return {"notify_by": notify_by} if notify_by >= case.rules.day else {}


def _if_renewed(case: Known) -> dict[str, Computed]:
    if not (arrival := _arrival(case)):
        return {}
    return {"ends_if_renewed": months_after(arrival, case.rules.whole("lease.termination_notice"))}


def _until_expiry(case: Known) -> dict[str, Computed]:
    today, end = case.rules.day, case.day("lease_end")
    if not end or end <= today:
        return {}
    values: dict[str, Computed] = {}
    if (deadline := renewal_window(end, case.rules).safe_deadline) >= today:
        values["deadline"] = deadline
    if (rent := case.number("rent")) and (months := nearest_months(today, end)):
        values |= {"months_left": f"{months}개월", "rent_left": rent * months}
    return values
