"""A tenant whose lease nears its end: the notice window, and how to stay or to leave."""

from dataclasses import replace
from datetime import date
from typing import Literal

from bokdeok.korean.spelling import spell_date
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.matters.tenant_renewal.window import sure_window
from bokdeok.rules.lease.periods import DAY, last_day_of_term
from bokdeok.rules.lease.renewal import renewal_window, termination_day
from bokdeok.rules.lease.rent import raised

WISH = "tenant_renewal_wish"
REQUESTED = "tenant_renewal_requested"
SPOKE = "tenant_renewal_landlord_spoke"
TIMING = "tenant_renewal_landlord_timing"
UNTOLD = "tenant_renewal_untold"

Phase = Literal["ahead", "open", "last_day", "closed"]


def decide(case: Known) -> Ruling:
    wish = case.value(WISH) or ("leave" if case.flag("gave_notice") or case.flag(UNTOLD) else None)
    phase = _phase(case)
    if case.value(WISH) == "leave" and _has_renewed_by_right(case, phase):
        return _leaving_after_the_request(case)
    if wish == "leave":
        ruling = _leaving(case, phase)
    elif phase == "closed":
        ruling = _after_the_window(case)
    elif wish == "stay" or case.flag(REQUESTED):
        ruling = _staying(case, phase)
    elif phase:
        ruling = Ruling(f"window_{phase}", case.first_to_ask(WISH))
    else:
        ruling = Ruling("general", case.first_to_ask("lease_end", WISH))
    return replace(ruling, values={**_dates(case), **_caps(case), **ruling.values})


def _phase(case: Known) -> Phase | None:
    """Where today stands in the window; None if the known days of expiry disagree on it."""
    if case.flag("term_is_over"):
        return "closed"
    phases: set[Phase] = set()
    for end in case.span("lease_end") or ():
        match renewal_window(end, case.rules).timing(case.rules.day):
            case "early" | "opening_day":
                phases.add("ahead")
            case "inside":
                phases.add("open")
            case "closing_day":
                phases.add("last_day")
            case "late":
                phases.add("closed")
    return phases.pop() if len(phases) == 1 else None


def _staying(case: Known, phase: Phase | None) -> Ruling:
    if case.flag("registered_landlord"):
        return Ruling("registered_rental")
    if case.flag("right_spent"):
        return Ruling("no_right", case.first_to_ask("lease_end", SPOKE))
    ask = case.first_to_ask("lease_end", "right_spent")
    if case.flag(REQUESTED) and phase != "ahead":
        return Ruling("requested", ask)
    if phase == "last_day":
        return Ruling("window_last_day", ask)
    return Ruling(f"stay_{phase or 'general'}", ask)


def _after_the_window(case: Known) -> Ruling:
    if case.flag(REQUESTED) and not case.flag("right_spent"):
        return Ruling("requested", case.first_to_ask("right_spent"))
    if case.value(TIMING) == "in_time":
        if case.flag("registered_landlord"):
            return Ruling("registered_rental")
        unasked = None if case.flag("right_spent") else case.first_to_ask(REQUESTED)
        return Ruling("missed", unasked)
    if case.value(TIMING) == "late" or case.flag(SPOKE) is False:
        return Ruling("silently_renewed")
    return Ruling("probably_renewed", case.first_to_ask(TIMING if case.flag(SPOKE) else SPOKE))


def _has_renewed_by_right(case: Known, phase: Phase | None) -> bool:
    return bool(case.flag(REQUESTED)) and not case.flag("right_spent") and phase != "ahead"


def _leaving_after_the_request(case: Known) -> Ruling:
    today, day = case.rules.day, case.day("notice_date")
    has_told = case.flag("gave_notice") and not case.flag(UNTOLD)
    # A past date may be that of the request, unless the tenant has also said that they will leave.
    arrival = day if day and (has_told or day >= today) else None
    if has_told and not arrival:
        return Ruling("leave_after_request", case.first_to_ask("notice_date"))
    # No decision has ended a renewed lease before the term that it renews.
    ends = max(termination_day(arrival or today, case.rules), case.day("lease_end") or date.min)
    if (expiry := case.span("lease_end")) and ends < expiry[1]:
        return Ruling("leave_after_request", case.first_to_ask("lease_end"))
    return Ruling("leave_after_request", values={"ends_on" if arrival else "if_told_today": ends})


def _leaving(case: Known, phase: Phase | None) -> Ruling:
    has_told = False if case.flag(UNTOLD) else case.flag("gave_notice")
    if phase in ("ahead", "open"):
        return Ruling("leave_told" if has_told else "leave_notify", case.first_to_ask("lease_end"))
    if has_told and (ruling := _by_day_of_notice(case)):
        return ruling
    if phase == "last_day":
        return Ruling("window_last_day")
    if phase == "closed" and case.value(TIMING) == "in_time":
        return Ruling("leave_told")
    if phase == "closed" and (has_told is False or "gave_notice" in case.not_yet):
        return Ruling("leave_renewed")
    if phase == "closed":
        return Ruling(
            "leave_depends", case.first_to_ask("notice_date" if has_told else "gave_notice")
        )
    return Ruling("leave_general", case.first_to_ask("lease_end"))


def _by_day_of_notice(case: Known) -> Ruling | None:
    told, end = case.span("notice_date"), case.span("lease_end")
    if not (told and end) or told[0] > case.rules.day:
        return None
    if told[1] <= renewal_window(end[0], case.rules).safe_deadline:
        return Ruling("leave_told")
    if told[0] <= renewal_window(end[1], case.rules).nominal_deadline:
        return None
    if case.value(TIMING) == "in_time":
        return Ruling("leave_told")
    day = case.day("notice_date")
    values: dict[str, Computed] = {"ends_on": termination_day(day, case.rules)} if day else {}
    return Ruling("leave_late", case.first_to_ask("notice_date"), values)


def _caps(case: Known) -> dict[str, Computed]:
    cap = case.rules.rate("lease.increase_cap")
    sums = {name: case.number(name) for name in ("deposit", "rent")}
    return {f"max_{name}": raised(amount, cap) for name, amount in sums.items() if amount}


def _dates(case: Known) -> dict[str, Computed]:
    today, end = case.rules.day, case.day("lease_end")
    dates: dict[str, Computed] = {"if_told_today": termination_day(today, case.rules)}
    if (planned := case.day("notice_date")) and planned >= today:
        ends = case.span("lease_end")
        if not ends or planned > renewal_window(ends[1], case.rules).nominal_deadline:
            dates["if_told_then"] = termination_day(planned, case.rules)
    if not end or (case.flag("term_is_over") and end > today):
        return dates | sure_window(case)
    window = renewal_window(end, case.rules)
    dates |= {"opens": window.opens + DAY, "deadline": window.safe_deadline}
    dates["landlord_by"] = spell_date(window.nominal_deadline)
    next_end = last_day_of_term(end + DAY, case.rules.whole("lease.renewal_term"))
    # A shorter first term is stretched to the minimum, not renewed.
    is_short = (case.number("lease_term") or 0) in range(1, case.rules.whole("lease.minimum_term"))
    return dates if is_short or next_end < today else dates | {"next_end": next_end}
