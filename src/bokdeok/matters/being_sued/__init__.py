"""Served with a court's paper or a demand letter: what to file, and by which day."""

from dataclasses import replace
from datetime import date, timedelta
from math import floor

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import add_months, next_working_day

_PAPER = "being_sued_paper"
_RECEIVED = "being_sued_received"
_ANSWERED = "being_sued_answered"
_CLAIM = "being_sued_claim"
# A letter and a provisional order start no such rate, and a settlement names its own.
_NO_COURT_RATE = ("letter", "provisional", "settlement")


def decide(case: Known) -> Ruling:
    ruling = _on_the_paper(case)
    return replace(ruling, values={**ruling.values, **_interest(case)})


def _interest(case: Known) -> dict[str, Computed]:
    """Only a claim for the deposit is for a sum that the case holds."""
    deposit = case.number("deposit")
    if not deposit or case.value(_CLAIM) != "deposit" or case.value(_PAPER) in _NO_COURT_RATE:
        return {}
    yearly = deposit * case.rules.rate("interest.litigation_rate")
    return {"yearly_interest": floor(yearly), "monthly_interest": floor(yearly / 12)}


def _on_the_paper(case: Known) -> Ruling:
    paper = case.value(_PAPER)
    if paper is None:
        return Ruling("which_paper", case.first_to_ask(_PAPER))
    if paper == "letter":
        return Ruling("letter", case.first_to_ask(_CLAIM))
    if paper == "provisional":
        return Ruling("provisional")
    if case.flag(_ANSWERED):
        return Ruling("answered", case.first_to_ask(_CLAIM))

    span, today = case.span(_RECEIVED), case.rules.day
    # A day still to come is a hearing or a moving day, and no day of service.
    if span is None or span[0] > today or _year_is_doubtful(case, span[1]):
        return Ruling("respond", case.first_to_ask(_RECEIVED))
    earliest, latest = (_last_day(case, day) for day in span)
    values: dict[str, Computed] = {"last_day": latest} if earliest == latest else {}
    if latest < today:
        return Ruling("late", case.first_to_ask(_ANSWERED), values)
    return Ruling("respond", case.first_to_ask(_RECEIVED), values)


def _year_is_doubtful(case: Known, received: date) -> bool:
    """A bare "12월 7일" may have taken its year from a "작년" earlier in the story."""
    quote = case.facts[_RECEIVED].quote
    return bool(quote) and "년" not in str(quote) and add_months(received, 12) <= case.rules.day


def _last_day(case: Known, received: date) -> date:
    """The first day is not counted, and a last day on a day off moves on (민법 제157조, 제161조)."""
    period = "answer_period" if case.value(_PAPER) == "complaint" else "objection_period"
    return next_working_day(received + timedelta(days=case.rules.whole(f"being_sued.{period}")))
