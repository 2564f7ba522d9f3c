"""Joining a guarantee of the deposit's return, and claiming on it."""

from dataclasses import replace
from datetime import date

from bokdeok.korean.fact_wording import spell_stated
from bokdeok.korean.spelling import spell_date
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.guarantee import half_way
from bokdeok.rules.lease.periods import DAY, add_months, last_day_of_term
from bokdeok.rules.lease.renewal import renewal_window

_IN_TIME, _HALF = "guarantee_claim_notice_in_time", "guarantee_claim_half_passed"
# Half of a year, the shortest term that is guaranteed.
_SHORTEST_HALF_MONTHS = 6


def decide(case: Known) -> Ruling:
    case = _with_notice_date(case)
    ruling = _standing(case)
    if ruling.verdict in ("overview", "join", "join_late"):
        return replace(ruling, values=_joining_days(case))
    dated = _dated_in_time(case)
    if dated is not None and not case.flag(_IN_TIME):
        told = spell_stated("notice_date", case.facts["notice_date"])
        ruling = replace(
            ruling, values={**ruling.values, "told_on" if dated else "told_late": told}
        )
    end, is_hug = case.day("lease_end"), case.value("guarantee_claim_insurer") in (None, "hug")
    if end and is_hug and ruling.verdict in ("claim_steps", "before_the_end", "register_first"):
        return replace(
            ruling, values={**ruling.values, "claim_from": _first_day_to_claim(end, case)}
        )
    return ruling


def _with_notice_date(case: Known) -> Known:
    """The day told in a story stands in until the day of arrival is given."""
    told = case.facts.get("guarantee_claim_told")
    return replace(case, facts={"notice_date": told, **case.facts}) if told else case


def _joining_days(case: Known) -> dict[str, Computed]:
    """Words, because the saying must name the start and the term that they suppose."""
    start = case.day("lease_start") or case.day("move_in_date")
    months = case.number("lease_term") or case.rules.whole("lease.minimum_term")
    # A term that has run out was renewed, and the half is counted anew from a day not known.
    if not start or add_months(start, months) <= case.rules.day:
        return {}
    last = half_way(start, months, case.rules) - DAY
    is_late = last < case.rules.day
    if case.flag("guarantee_claim_half_passed") not in (None, is_late):
        return {}
    return {
        "join_from": spell_date(start),
        "join_term": f"{months}개월" if months % 12 else f"{months // 12}년",
        "join_closed" if is_late else "join_by": spell_date(last),
    }


def _first_day_to_claim(end: date, case: Known) -> date:
    return last_day_of_term(end + DAY, case.rules.whole("guarantee.claim_wait")) + DAY


def _standing(case: Known) -> Ruling:
    aim, is_covered = case.value("guarantee_claim_aim"), case.flag("has_guarantee")
    if aim in ("join_refused", "claim_refused"):
        return Ruling(str(aim))
    if aim == "claim" and is_covered is False:
        return Ruling("no_cover")
    if aim == "join" or is_covered is False:
        return _joining(case)
    if aim == "claim" or is_covered or case.value("guarantee_claim_insurer"):
        return _claiming(case)
    return Ruling("overview", case.first_to_ask("guarantee_claim_aim"))


def _joining(case: Known) -> Ruling:
    if case.flag("term_is_over") and case.flag("guarantee_claim_notice_in_time"):
        return Ruling("no_cover")
    if case.flag("in_auction"):
        return Ruling("no_cover")
    if case.flag(_HALF) is None:
        if case.flag("term_is_over") and not _is_renewed(case):
            return Ruling("join_over")
        if _ends_soon(case):
            return Ruling("join_late")
    if case.flag(_HALF):
        return Ruling("join_late")
    return Ruling("join", None if _joining_days(case) else case.first_to_ask(_HALF))


def _ends_soon(case: Known) -> bool:
    end, today = case.span("lease_end"), case.rules.day
    return end is not None and today <= end[1] < add_months(today, _SHORTEST_HALF_MONTHS)


def _is_renewed(case: Known) -> bool:
    return case.value("lease_stage") in ("silent", "by_right")


def _dated_in_time(case: Known) -> bool | None:
    """What the day or month of the notice shows. One after the expiry may be a later demand."""
    told, end = case.span("notice_date"), case.span("lease_end")
    if not (told and end) or told == end or told[0] > case.rules.day or _is_renewed(case):
        return None
    if case.flag("term_is_over") and end[0] > case.rules.day:
        return None
    if told[1] <= renewal_window(end[0], case.rules).safe_deadline:
        return True
    is_late = renewal_window(end[1], case.rules).nominal_deadline < told[0] < end[0]
    return False if is_late else None


def _in_time(case: Known) -> bool | None:
    stated, dated = case.flag(_IN_TIME), _dated_in_time(case)
    if stated is None:
        return dated
    # A month given in reply may be taken for a no. The sayings then suppose that it arrived.
    if dated and not stated and (end := case.span("lease_end")):
        return renewal_window(end[1], case.rules).nominal_deadline < case.rules.day
    return stated


def _claiming(case: Known) -> Ruling:
    is_registered = case.flag("has_registered_right")
    if case.flag("is_resident") is False and not is_registered:
        return Ruling("cover_at_risk", case.first_to_ask("has_registered_right"))
    if case.flag("in_auction"):
        return Ruling("auction")
    in_time = _in_time(case)
    is_untold = case.flag("gave_notice") is False
    if in_time is False or (in_time is None and is_untold):
        return _without_notice(case)
    is_over = case.flag("term_is_over")
    if is_over is None and case.is_by("lease_end", case.rules.day) is False:
        is_over = False
    if is_over is None and _dated_in_time(case) and case.is_by("lease_end", case.rules.day - DAY):
        is_over = True
    if is_over and is_registered:
        return _when_to_claim(case)
    if in_time is None:
        lacks_end = case.span("notice_date") and not case.span("lease_end")
        ask = case.first_to_ask("lease_end", _IN_TIME) if lacks_end else case.first_to_ask(_IN_TIME)
        return Ruling("claim_steps", ask)
    if is_over is None:
        return Ruling("claim_steps", case.first_to_ask("term_is_over"))
    if is_over:
        return Ruling("register_first", case.first_to_ask("has_registered_right"))
    return Ruling("before_the_end")


def _without_notice(case: Known) -> Ruling:
    if case.flag("term_is_over") or _dated_in_time(case) is False:
        return Ruling("notice_missed")
    end = case.day("lease_end")
    if end is None or end < case.rules.day:
        return Ruling("notice_first", case.first_to_ask("lease_end"))
    window = renewal_window(end, case.rules)
    if case.rules.day > window.nominal_deadline:
        return Ruling("notice_missed")
    return Ruling("notice_first", values={"safe_on": max(window.safe_deadline, case.rules.day)})


def _when_to_claim(case: Known) -> Ruling:
    if case.value("guarantee_claim_insurer") not in (None, "hug"):
        return Ruling("ask_the_insurer")
    end = case.day("lease_end")
    if end is None or end > case.rules.day:
        return Ruling("claim", case.first_to_ask("lease_end"))
    claim_from = _first_day_to_claim(end, case)
    return Ruling(
        "claim" if claim_from <= case.rules.day else "claim_soon",
        case.first_to_ask("guarantee_claim_insurer"),
        {"claim_from": claim_from},
    )
