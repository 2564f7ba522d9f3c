"""A tenant whose renewal is refused: whether the ground holds, and what follows if it was false."""

from datetime import date

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.matters.tenant_renewal.window import sure_window
from bokdeok.rules.lease.periods import DAY, add_months, last_day_of_term
from bokdeok.rules.lease.renewal import renewal_window
from bokdeok.rules.rulebook import Rulebook

_REASON, _WHO = "renewal_refused_reason", "renewal_refused_who"
_REQUESTED, _AFTER = "renewal_refused_requested", "renewal_refused_after"
_TITLE_ON = "renewal_refused_title_on"
_BY_REASON = {"sale": "no_ground", "none": "no_ground", "rebuilding": "rebuilding"}
_BY_OCCUPANT = {"other": "no_ground", "spouse_side": "spouse_side", "buyer": "buyer"}


def decide(case: Known) -> Ruling:
    after = case.value(_AFTER)
    if after not in (None, "staying"):
        if case.flag("right_spent"):
            return Ruling("left_without_right")
        return Ruling(str(after), case.first_to_ask("right_spent"), _after_leaving(case))
    if case.kind == "registered_rental" or case.flag("registered_landlord"):
        return Ruling("registered")
    # A tenant in breach gets no silent renewal, so a late refusal does not help them.
    if case.value(_REASON) == "breach":
        return Ruling("breach")
    values = sure_window(case)
    is_closed = False
    ends = case.span("lease_end")
    if ends and not _is_of_an_earlier_term(ends[1], case.rules):
        window = renewal_window(ends[1], case.rules)
        is_closed = window.timing(case.rules.day) == "late"
        if case.day("lease_end"):
            values["refuse_by"] = window.nominal_deadline
            if window.timing(case.rules.day) == "inside":
                values["request_by"] = window.safe_deadline
        if case.is_by("refusal_date", window.nominal_deadline) is False:
            return Ruling("late", values=values)
    dates = ("lease_end", "refusal_date") if is_closed else ("lease_end",)
    if case.flag("right_spent"):
        return Ruling("spent", case.first_to_ask(*dates), values)
    if is_closed and (case.flag(_REQUESTED) is False or _REQUESTED in case.not_yet):
        return Ruling("missed", case.first_to_ask("refusal_date"), values)
    verdict, lacking = _ground(case)
    asked_in_time = (_REQUESTED,) if is_closed else ()
    ask = case.first_to_ask(*lacking, "right_spent", *dates, *asked_in_time)
    return Ruling(verdict, ask, values)


def _after_leaving(case: Known) -> dict[str, Computed]:
    if not (end := case.day("lease_end")):
        return {}
    return {"no_letting_until": last_day_of_term(end + DAY, case.rules.whole("lease.renewal_term"))}


def _is_of_an_earlier_term(lease_end: date, rules: Rulebook) -> bool:
    """The paper's date says nothing once the window of a renewed term has opened."""
    renewed_end = add_months(lease_end, rules.whole("lease.renewal_term"))
    return renewal_window(renewed_end, rules).opens <= rules.day


def _ground(case: Known) -> tuple[str, tuple[str, ...]]:
    """The verdict on the landlord's reason, and what is not yet known of it."""
    who, reason = case.value(_WHO), case.value(_REASON)
    may_be_a_sale = who == "buyer" or (who is None and reason in (None, "sale"))
    if may_be_a_sale and (verdict := _by_day_of_title(case)):
        return verdict, ()
    if who:
        lacking = ("lease_end", _TITLE_ON) if who == "buyer" else ()
        return _BY_OCCUPANT.get(str(who), "move_in"), lacking
    if reason is None:
        return "unexplained", (_REASON,)
    return _BY_REASON.get(str(reason), "move_in"), (_WHO,) if reason == "move_in" else ()


def _by_day_of_title(case: Known) -> str | None:
    """A buyer can refuse only as the landlord, and so only if the title passes within the window."""
    title, ends = case.span(_TITLE_ON), case.span("lease_end")
    if not (title and ends) or _is_of_an_earlier_term(ends[1], case.rules):
        return None
    if title[0] > renewal_window(ends[1], case.rules).nominal_deadline:
        return "buyer_too_late"
    if title[1] <= renewal_window(ends[0], case.rules).safe_deadline:
        return "buyer_in_time"
    return None
