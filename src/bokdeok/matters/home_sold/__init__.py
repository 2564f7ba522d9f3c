"""The home is sold, or for sale, with the tenant in it."""

from dataclasses import replace

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.renewal import renewal_window


def decide(case: Known) -> Ruling:
    return replace(_ruling(case), values=_days(case))


def _days(case: Known) -> dict[str, Computed]:
    end, today = case.day("lease_end"), case.rules.day
    # A day that is past may be the end of a term that has since been renewed.
    if end is None or end < today:
        return {}
    window = renewal_window(end, case.rules)
    days: dict[str, Computed] = {
        "runs_until": end,
        "opens_on": window.opens,
        "closes_on": window.nominal_deadline,
        "safe_on": max(window.safe_deadline, today),
    }
    if today > window.nominal_deadline:
        days["closed_on"] = window.nominal_deadline
    return days


def _ruling(case: Known) -> Ruling:
    if case.flag("in_auction"):
        return Ruling("auction")
    stage = case.value("home_sold_stage")
    if not case.flag("has_registered_right"):
        if case.flag("home_sold_before_registering"):
            return Ruling("unprotected")
        if case.flag("is_resident") is False:
            verdict = "unprotected" if stage == "transferred" else "register_today"
            return Ruling(verdict, case.first_to_ask("home_sold_stage"))
    if case.value("home_sold_wish") == "leave":
        return _leaving(case)
    if case.flag("home_sold_buyer_moves_in"):
        return _buyer_moving_in(case)
    # The wish comes before the papers because the right to object lapses.
    ask = case.first_to_ask("home_sold_stage", "home_sold_wish", "is_resident")
    return Ruling("sale_ahead" if stage in ("for_sale", "contracted") else "carries_on", ask)


def _leaving(case: Known) -> Ruling:
    if case.value("home_sold_stage") in ("for_sale", "contracted"):
        return Ruling("object_ahead")
    if case.flag("home_sold_accepted") or case.value("home_sold_learnt") == "long_ago":
        return Ruling("objection_doubtful")
    ask = case.first_to_ask("home_sold_stage", "home_sold_learnt", "home_sold_accepted")
    return Ruling("object_now", ask)


def _buyer_moving_in(case: Known) -> Ruling:
    if case.kind == "registered_rental":
        return Ruling("registered_rental")
    if not (days := _days(case)):
        return Ruling("buyer_may_refuse", case.first_to_ask("lease_end"))
    return Ruling("refusal_closed" if "closed_on" in days else "buyer_may_refuse")
