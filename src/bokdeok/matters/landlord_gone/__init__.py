"""The landlord dies, vanishes or goes bankrupt."""

from dataclasses import replace

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.renewal import renewal_window

_BY_HEIRS = {"limited": "heirs_limited", "renounced": "heirs_renounced", "untraced": "no_heirs"}


def decide(case: Known) -> Ruling:
    ruling = _standing(case)
    return replace(ruling, values={**_notice_day(case), **ruling.values})


def _notice_day(case: Known) -> dict[str, Computed]:
    """The day by which notice must reach whoever stands in the landlord's place."""
    end = case.day("lease_end")
    if not end or case.flag("term_is_over") or case.flag("landlord_gone_notice_arrived"):
        return {}
    safe = renewal_window(end, case.rules).safe_deadline
    return {"safe_on": safe} if case.rules.day <= safe else {}


def _standing(case: Known) -> Ruling:
    if case.flag("in_auction"):
        return Ruling("auction")
    how, heirs = case.value("landlord_gone_how"), case.value("landlord_gone_heirs")
    if how == "died" or (how is None and heirs):
        verdict = _BY_HEIRS.get(str(heirs), "heirs_take_over")
        return Ruling(verdict, case.first_to_ask("landlord_gone_heirs"))
    if how in ("bankrupt", "rehabilitation"):
        return Ruling(str(how))
    if how is None:
        return Ruling("rights_remain", case.first_to_ask("landlord_gone_how"))
    return _out_of_reach(case)


def _out_of_reach(case: Known) -> Ruling:
    arrived, is_over = case.flag("landlord_gone_notice_arrived"), _is_over(case)
    if arrived:
        if is_over:
            return Ruling("register_and_sue")
        ask = case.first_to_ask("term_is_over") if is_over is None else None
        return Ruling("ready_for_the_end", ask)
    if arrived is None and case.flag("gave_notice") is not False:
        return Ruling("notice_must_arrive", case.first_to_ask("landlord_gone_notice_arrived"))
    if is_over:
        return Ruling("notice_late")
    end = case.day("lease_end")
    if end is None or end < case.rules.day:
        return Ruling("serve_notice", case.first_to_ask("lease_end"))
    window = renewal_window(end, case.rules)
    if case.rules.day > window.nominal_deadline:
        return Ruling("notice_late")
    return Ruling("serve_notice", values={"safe_on": max(window.safe_deadline, case.rules.day)})


def _is_over(case: Known) -> bool | None:
    stated = case.flag("term_is_over")
    if stated is None and case.is_by("lease_end", case.rules.day) is False:
        return False
    # A day that is past may be the end of a term that has since been renewed, so it is asked.
    return stated
