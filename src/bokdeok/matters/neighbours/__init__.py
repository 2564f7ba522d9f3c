"""Noise, smoke, parking and leaks between neighbours: who must act, and whom to turn to next."""

from dataclasses import replace

from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.costs.court import service_fee, stamp_fee

_TROUBLE = "neighbours_trouble"
_ROLE = "neighbours_role"
_BUILDING = "neighbours_building"
_REPORTED = "neighbours_reported"
_SOURCE = "neighbours_leak_source"


def decide(case: Known) -> Ruling:
    return replace(_who_acts(case), values=_court_fees(case))


def _court_fees(case: Known) -> dict[str, Computed]:
    """Of a suit on paper for the loss, against one person."""
    claim = case.number("neighbours_loss")
    if not claim:
        return {}
    return {
        "suit_stamp": stamp_fee("suit", claim, case.rules),
        "suit_service": service_fee("suit", claim, parties=2, rules=case.rules),
    }


def _who_acts(case: Known) -> Ruling:
    trouble = case.value(_TROUBLE)
    if trouble is None:
        return Ruling("in_general", case.first_to_ask(_TROUBLE))
    if trouble == "leak":
        source = case.value(_SOURCE) or "untraced"
        return Ruling(f"leak_{source}", case.first_to_ask(_ROLE, _SOURCE))
    if trouble not in ("noise", "smoke"):
        return Ruling(str(trouble))
    if case.value(_ROLE) == "accused":
        return Ruling(f"{trouble}_accused")

    building = case.value(_BUILDING)
    if building in ("one_landlord", "no_office"):
        return Ruling(str(building), case.first_to_ask(_ROLE))
    if case.flag(_REPORTED):
        return Ruling(f"{trouble}_goes_on", case.first_to_ask(_ROLE))
    return Ruling(str(trouble), case.first_to_ask(_ROLE, _BUILDING, _REPORTED))
