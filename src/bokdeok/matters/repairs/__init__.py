"""Who must mend a leak, mould or a breakdown, and what follows if they do not."""

from bokdeok.matters.ruling import Known, Ruling

# As often the tenant's doing as the building's, so nobody is presumed to answer for them.
_EITHER_SIDES_DOING = ("mould", "frozen", "pests")


def decide(case: Known) -> Ruling:
    defect, cause = case.value("repairs_defect"), case.value("repairs_cause")
    use = case.value("repairs_use")
    if cause == "tenant":
        return Ruling("tenant_at_fault")
    if defect == "minor" and use in (None, "usable"):
        return Ruling("minor")
    if defect in _EITHER_SIDES_DOING and cause is None:
        return Ruling("turns_on_cause", case.first_to_ask("repairs_cause"))
    if case.flag("repairs_paid"):
        return Ruling("refund", case.first_to_ask("repairs_defect", "repairs_cause"))

    ask = _next_question(case)
    if use == "unusable":
        return Ruling("may_terminate" if case.flag("repairs_refused") else "unusable", ask)
    if use == "partly":
        return Ruling("partly_unusable", ask)
    if case.flag("repairs_refused"):
        return Ruling("left_unrepaired", ask)
    if case.side == "tenant" and case.flag("repairs_told") is False:
        return Ruling("tell_first", ask)
    return Ruling("landlord_repairs", ask)


def _next_question(case: Known) -> str | None:
    response: tuple[str, ...] = ()
    if case.side == "tenant" and case.flag("repairs_refused") is None:
        response = ("repairs_refused",) if case.flag("repairs_told") else ("repairs_told",)
    return case.first_to_ask("repairs_defect", *response, "repairs_use", "repairs_cause")
