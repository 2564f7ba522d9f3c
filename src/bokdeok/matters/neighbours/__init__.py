"""Noise, smoke, parking and leaks between neighbours: who must act, and whom to turn to next."""

from bokdeok.matters.ruling import Known, Ruling

_TROUBLE = "neighbours_trouble"
_ROLE = "neighbours_role"
_BUILDING = "neighbours_building"
_REPORTED = "neighbours_reported"
_SOURCE = "neighbours_leak_source"


def decide(case: Known) -> Ruling:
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
