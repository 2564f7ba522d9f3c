"""A tenant whose renewal is refused: whether the ground holds, and what follows if it was false."""

from datetime import date

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import add_months
from bokdeok.rules.lease.renewal import renewal_window
from bokdeok.rules.rulebook import Rulebook

_REASON, _WHO = "renewal_refused_reason", "renewal_refused_who"
_REQUESTED, _AFTER = "renewal_refused_requested", "renewal_refused_after"
_BY_REASON = {"sale": "no_ground", "none": "no_ground", "rebuilding": "rebuilding"}
_BY_OCCUPANT = {"other": "no_ground", "spouse_side": "spouse_side", "buyer": "buyer"}


def decide(case: Known) -> Ruling:
    after = case.value(_AFTER)
    if after not in (None, "staying"):
        if case.flag("right_spent"):
            return Ruling("left_without_right")
        return Ruling(str(after), case.first_to_ask("right_spent"))
    if case.kind == "registered_rental" or case.flag("registered_landlord"):
        return Ruling("registered")
    # A tenant in breach gets no silent renewal, so a late refusal does not help them.
    if case.value(_REASON) == "breach":
        return Ruling("breach")
    values: dict[str, Computed] = {}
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


def _is_of_an_earlier_term(lease_end: date, rules: Rulebook) -> bool:
    """The paper's date says nothing once the window of a renewed term has opened."""
    renewed_end = add_months(lease_end, rules.whole("lease.renewal_term"))
    return renewal_window(renewed_end, rules).opens <= rules.day


def _ground(case: Known) -> tuple[str, tuple[str, ...]]:
    """The verdict on the landlord's reason, and what is not yet known of it."""
    if who := case.value(_WHO):
        return _BY_OCCUPANT.get(str(who), "move_in"), ()
    reason = case.value(_REASON)
    if reason is None:
        return "unexplained", (_REASON,)
    return _BY_REASON.get(str(reason), "move_in"), (_WHO,) if reason == "move_in" else ()
