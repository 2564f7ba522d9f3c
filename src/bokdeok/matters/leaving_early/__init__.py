"""A tenant who wants to leave before the term is out: whether notice alone ends the lease, and when."""

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import add_months

_TERM, _SHORT, _TOLD_ON = "leaving_early_term", "leaving_early_short", "leaving_early_told_on"
_CLAUSE, _CONSENT = "leaving_early_clause", "leaving_early_consent"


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
        return Ruling("depends", case.first_to_ask(_TERM))
    if case.value(_CONSENT) == "conditional":
        return Ruling("conditional", case.first_to_ask(_CLAUSE))
    return Ruling("bound", case.first_to_ask(_CLAUSE, _CONSENT))


def _by_notice(case: Known, first: tuple[str, ...]) -> Ruling:
    today, told_on = case.rules.day, case.day(_TOLD_ON)
    months = case.rules.whole("lease.termination_notice")
    if told_on and told_on <= today:
        ends_on = add_months(told_on, months)
        verdict = "ended" if ends_on < today else "notice_running"
        return Ruling(verdict, case.first_to_ask(*first), {"ends_on": ends_on})
    if case.flag("gave_notice") or case.is_by(_TOLD_ON, today):
        return Ruling("notice_running", case.first_to_ask(*first, _TOLD_ON))
    values: dict[str, Computed] = {"ends_if_told_today": add_months(today, months)}
    return Ruling("give_notice", case.first_to_ask(*first, "gave_notice"), values)
