"""A deposit that is not returned: whether the lease has ended, and what to do today."""

from dataclasses import replace
from datetime import date
from fractions import Fraction

from bokdeok.korean.spelling import spell_won
from bokdeok.matters.interest import interest_in_words
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import DAY
from bokdeok.rules.lease.renewal import renewal_window, termination_day
from bokdeok.rules.rulebook import Rulebook

NOTICE = "deposit_return_notice"
AGREED_END = "deposit_return_agreed_end"
REGISTRATION = "deposit_return_registration"
MOVED = "deposit_return_moved"
REPAID = "deposit_return_repaid"
WON = "deposit_return_won"
_PAYABLE = ("ended", "ended_after_notice", "probably_ended", "general")


def decide(case: Known) -> Ruling:
    ruling = _standing(case)
    return replace(ruling, values={**_amounts(case), **ruling.values})


def _standing(case: Known) -> Ruling:
    if case.flag("in_auction"):
        return Ruling("auction")
    registration = case.value(REGISTRATION)
    if registration == "registered":
        return Ruling("registered", case.first_to_ask("has_guarantee"))
    if case.flag(WON):
        return Ruling("judgment")
    if registration == "applied" and not case.flag(MOVED):
        return Ruling("applied", case.first_to_ask("has_guarantee"))
    ending = _ending(case)
    if case.flag(MOVED) and ending.verdict in (*_PAYABLE, "before_end"):
        return Ruling("moved_out", case.first_to_ask(REGISTRATION), ending.values)
    if ending.verdict not in _PAYABLE:
        return ending
    whereabouts = () if case.flag("still_living") else (MOVED,)
    return replace(ending, ask=ending.ask or case.first_to_ask("has_guarantee", *whereabouts))


def _ending(case: Known) -> Ruling:
    notice = _notice(case)
    if notice == "agreed":
        return _agreed(case)
    if notice == "none":
        return _without_notice(case)
    if notice == "late" or (notice and _is_cut_short(case)):
        return _after_notice(case)
    is_over = _is_over(case)
    if notice == "borderline":
        return Ruling("borderline", values=_counted_from_notice(case))
    if notice == "in_time":
        if is_over is None:
            return Ruling("general", case.first_to_ask("lease_end", "term_is_over"))
        return Ruling("ended" if is_over else "due_at_end", values=_term(case))
    if _is_renewed(case):
        return _after_notice(case)
    if is_over is None:
        return Ruling("general", case.first_to_ask("lease_end", "term_is_over", NOTICE))
    verdict = "probably_ended" if is_over else "before_end"
    return Ruling(verdict, case.first_to_ask(NOTICE), _term(case))


def _notice(case: Known) -> str | None:
    """What the user says of the timing outweighs a date, which may be that of a later demand."""
    if case.span(AGREED_END):
        return "agreed"
    if stated := case.value(NOTICE):
        return str(stated)
    end, told = _expiry(case), _told(case)
    if not told:
        is_untold = case.flag("gave_notice") is False or case.not_yet & {NOTICE, "gave_notice"}
        return "none" if is_untold else None
    if not end or told == end:
        return None
    if told[1] <= renewal_window(end[0], case.rules).safe_deadline:
        return "in_time"
    deadline = renewal_window(end[1], case.rules).nominal_deadline
    if told[0] > deadline:
        return "late" if told[0] < end[0] or case.flag("gave_notice") else None
    return "borderline" if case.day("notice_date") and case.day("lease_end") else None


def _agreed(case: Known) -> Ruling:
    has_come = case.is_by(AGREED_END, case.rules.day - DAY)
    day = case.day(AGREED_END)
    values: dict[str, Computed] = {"ends_on": day} if day else {}
    if has_come:
        return Ruling("ended", values=values)
    return Ruling("agreed", case.first_to_ask(AGREED_END), values)


def _without_notice(case: Known) -> Ruling:
    today, end = case.rules.day, _expiry(case)
    earliest = termination_day(today, case.rules)
    renewed = Ruling("renewed", values={"if_told_today": earliest})
    if _is_over(case) or (_is_renewed(case) and (not end or earliest < end[0])):
        return renewed
    if end and renewal_window(end[1], case.rules).nominal_deadline < today:
        return renewed
    return Ruling("give_notice", case.first_to_ask("lease_end"), _term(case))


def _after_notice(case: Known) -> Ruling:
    told, today = _told(case), case.rules.day
    if told and termination_day(told[1], case.rules) < today:
        values = _counted_from_notice(case)
        end = _expiry(case)
        # Some count the period from the expiry when notice came before it.
        if end and not _is_renewed(case) and termination_day(end[1], case.rules) >= today:
            return Ruling("ending_disputed", values=values)
        return Ruling("ended_after_notice", values=values)
    return Ruling("notice_running", case.first_to_ask("notice_date"), _counted_from_notice(case))


def _counted_from_notice(case: Known) -> dict[str, Computed]:
    told, end = case.day("notice_date"), case.day("lease_end")
    if not (told and _told(case)):
        return {}
    values: dict[str, Computed] = {"ends_on": termination_day(told, case.rules)}
    if end and told <= end and not _is_renewed(case):
        values["ends_at_latest"] = termination_day(end, case.rules)
    return values


def _is_cut_short(case: Known) -> bool:
    """Whether notice ends a renewed lease before its term does."""
    told, end = _told(case), _expiry(case)
    if not (_is_renewed(case) and told):
        return False
    return not end or termination_day(told[1], case.rules) < end[0]


def _told(case: Known) -> tuple[date, date] | None:
    """A day still to come is that of something else, such as the move."""
    told = case.span("notice_date")
    return told if told and told[0] <= case.rules.day else None


def _is_renewed(case: Known) -> bool:
    return case.value("lease_stage") in ("silent", "by_right")


def _expiry(case: Known) -> tuple[date, date] | None:
    """None if it is said to be over yet lies ahead, as a date given with no year may."""
    end = case.span("lease_end")
    return None if end and case.flag("term_is_over") and end[0] > case.rules.day else end


def _is_over(case: Known) -> bool | None:
    by_date = case.is_by("lease_end", case.rules.day - DAY) if _expiry(case) else None
    return case.flag("term_is_over") if by_date is None else by_date


def _term(case: Known) -> dict[str, Computed]:
    end = case.day("lease_end")
    if not (end and _expiry(case)):
        return {}
    deadline = renewal_window(end, case.rules).safe_deadline
    if deadline < case.rules.day:
        return {"ends_on": end}
    return {"ends_on": end, "deadline": deadline}


def _amounts(case: Known) -> dict[str, Computed]:
    deposit, repaid = case.number("deposit") or 0, case.number(REPAID) or 0
    owed = case.number("unpaid_deposit") or deposit - repaid
    if owed <= 0:
        return {}
    share = case.rules.rate("deposit_return.payment_order_share")
    is_small = owed <= case.rules.whole("procedure.small_claim_limit")
    return {
        **interest_in_words(owed, case.rules),
        **({"small_sum": spell_won(owed)} if is_small else {}),
        "owed": owed,
        "suit_stamp": _stamp(owed, Fraction(1), case.rules),
        "order_stamp": _stamp(owed, share, case.rules),
    }


def _stamp(claim: int, share: Fraction, rules: Rulebook) -> int:
    table = rules.table("deposit_return.suit_stamp")
    _, rate, added = max(band for band in table["bands"] if band[0] <= claim)
    exact = (Fraction(claim * rate, 10_000) + added) * share
    return int(max(table["least"], exact // table["step"] * table["step"]))
