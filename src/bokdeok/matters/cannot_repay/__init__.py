"""A landlord who lacks the money to return a deposit: when it is due, and what comes next."""

from dataclasses import replace
from datetime import date

from bokdeok.korean.spelling import spell_won
from bokdeok.matters.interest import interest_in_words
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import DAY, add_months, next_working_day

_TIMING, _VACATED, _ACTION = "cannot_repay_timing", "cannot_repay_vacated", "cannot_repay_action"
# 민사소송법 제470조 and 제256조.
_DAYS_TO_ANSWER = {"payment_order": 14, "lawsuit": 30}


def decide(case: Known) -> Ruling:
    ruling = _standing(case)
    values = {**_interest(case), **_reverse_rent(case), **_answer_day(case), **ruling.values}
    return replace(ruling, values=values)


def _standing(case: Known) -> Ruling:
    action = case.value(_ACTION)
    if action not in (None, "none", "letter"):
        return Ruling(str(action))

    timing = case.value(_TIMING)
    is_renewed = case.value("lease_stage") in ("silent", "by_right")
    if timing == "renewed" or (timing == "midterm" and is_renewed):
        return _after_notice(case)
    if timing == "midterm":
        return Ruling("not_due", case.first_to_ask("lease_stage"))
    if timing == "ended" or (timing is None and not is_renewed and _left_after_the_term(case)):
        return _overdue(case)
    # A last day that has passed proves nothing: the lease may have renewed in silence.
    if timing == "upcoming" or case.is_by("lease_end", case.rules.day) is False:
        return Ruling("upcoming", values=_shortfall(case))
    return Ruling("must_repay", case.first_to_ask(_TIMING), _owed(case))


def _left_after_the_term(case: Known) -> bool:
    """At the expiry or within a month of it; a later move may have ended a renewed lease early."""
    end, left = case.span("lease_end"), case.span("handover_date")
    if not (end and left) or max(end[1], left[1]) >= case.rules.day:
        return False
    return end[0] <= left[0] <= add_months(end[1], 1)


def _overdue(case: Known) -> Ruling:
    vacated = case.flag(_VACATED)
    if vacated is None and _left_after_the_term(case):
        vacated = True
    if vacated is None:
        return Ruling("overdue", case.first_to_ask(_VACATED))
    verdict = "interest_runs" if vacated else "tenant_stays"
    return Ruling(verdict, case.first_to_ask(_ACTION), _owed(case))


def _after_notice(case: Known) -> Ruling:
    notice = case.day("notice_date")
    if notice is None:
        return Ruling("renewed", case.first_to_ask("notice_date"))
    ends_on = add_months(notice, case.rules.whole("lease.termination_notice"))
    if ends_on < case.rules.day:
        return _overdue(case)
    if _term_ends_between(case, notice, ends_on):
        return Ruling("renewed")
    return Ruling("renewed", values={"ends_on": ends_on})


def _term_ends_between(case: Known, first: date, last: date) -> bool:
    span = case.span("lease_end")
    return span is not None and span[0] < last and first <= span[1]


def _answer_day(case: Known) -> dict[str, Computed]:
    served, days = case.day("served_date"), _DAYS_TO_ANSWER.get(str(case.value(_ACTION)))
    if not (served and days) or served > case.rules.day:
        return {}
    last = next_working_day(served + DAY * days)
    return {"answer_by" if last >= case.rules.day else "answer_was_due": last}


def _unpaid(case: Known) -> int:
    repaid = case.number("cannot_repay_repaid") or case.number("repaid_on_time") or 0
    return case.number("unpaid_deposit") or (case.number("deposit") or 0) - repaid


def _interest(case: Known) -> dict[str, Computed]:
    principal = _unpaid(case)
    if principal <= 0:
        return {}
    return {"principal": spell_won(principal), **interest_in_words(principal, case.rules)}


def _reverse_rent(case: Known) -> dict[str, Computed]:
    if not (gap := _shortfall(case).get("shortfall")):
        return {}
    monthly = interest_in_words(gap, case.rules)["month_interest"]
    return {"gap": spell_won(gap), "gap_month": monthly}


def _owed(case: Known) -> dict[str, int]:
    # "전세금이 없어요" is read as a deposit of zero, but here it means that the money is gone.
    unpaid = _unpaid(case)
    return {"owed": unpaid} if unpaid > 0 else {}


def _shortfall(case: Known) -> dict[str, int]:
    deposit, market = case.number("deposit"), case.number("market_deposit")
    return {"shortfall": deposit - market} if deposit and market and market < deposit else {}
