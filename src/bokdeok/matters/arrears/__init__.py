"""Whether unpaid rent ends a lease, and how the property and the money are recovered."""

from bokdeok.matters.ruling import Computed, Known, Ruling

_NUMERALS = {2: "두", 3: "석"}


def decide(case: Known) -> Ruling:
    periods = case.rules.whole(f"arrears.{case.kind}_periods")
    verdict, ask = _verdict(case, _reaches(case, periods))
    return Ruling(verdict, ask, _values(case, periods))


def _verdict(case: Known, is_reached: bool | None) -> tuple[str, str | None]:
    is_notified = case.flag("arrears_terminated")
    if case.value("arrears_occupancy") == "handed_back":
        return "only_money_left", case.first_to_ask("arrears_amount", "deposit")
    if case.flag("arrears_paid_up"):
        verdict = "paid_and_notified" if is_notified else "paid_up"
        return verdict, case.first_to_ask("arrears_terminated")
    if case.side == "landlord" and case.value("arrears_occupancy") == "vanished":
        return "vanished", _size_question(case) if is_reached is None else None
    if is_reached is None:
        return "rule", _size_question(case)
    if not is_reached:
        return "notice_in_doubt" if is_notified else "too_little", None

    wanted = ["arrears_terminated"]
    if case.kind == "registered_rental":
        if case.flag("arrears_consecutive") is False:
            return "not_consecutive", None
        wanted.insert(0, "arrears_consecutive")
    return "terminated" if is_notified else "may_terminate", case.first_to_ask(*wanted)


def _reaches(case: Known, periods: int) -> bool | None:
    """The sum counts, not the months: three months of part payments may fall short."""
    amount, rent = case.number("arrears_amount"), case.number("rent")
    if amount is not None and rent:
        return amount >= rent * periods
    months = case.number("arrears_months")
    if months is not None:
        return months >= periods
    return True if _least_months(case) >= periods else None


def _least_months(case: Known) -> int:
    """Since the rent stopped, leaving out this month's, which may not be due yet."""
    span, today = case.span("arrears_since"), case.rules.day
    if span is None or case.number("arrears_months") is not None or case.number("arrears_amount"):
        return 0
    # Rent that was paid on and off, or up to a handover, cannot be counted from the calendar.
    if case.flag("arrears_consecutive") is False or case.flag("arrears_paid_up"):
        return 0
    if case.value("arrears_occupancy") == "handed_back":
        return 0
    return max(0, (today.year - span[1].year) * 12 + today.month - span[1].month)


def _size_question(case: Known) -> str | None:
    if case.number("arrears_amount") is not None:
        return case.first_to_ask("rent", "arrears_months")
    return case.first_to_ask("arrears_months", "arrears_amount")


def _values(case: Known, periods: int) -> dict[str, Computed]:
    values: dict[str, Computed] = {"periods": f"{_NUMERALS.get(periods, periods)} 달 치"}
    if rent := case.number("rent"):
        values["threshold"] = rent * periods
    owed = case.number("arrears_amount") or (case.number("arrears_months") or 0) * (rent or 0)
    # After a notice or a handover, what is owed today no longer decides whether the lease ends.
    is_open = (
        not case.flag("arrears_terminated") and case.value("arrears_occupancy") != "handed_back"
    )
    if is_open and rent and 0 < owed < rent * periods and not case.flag("arrears_paid_up"):
        values["below_threshold"] = rent * periods - owed
    deposit = case.number("deposit")
    if least := _least_months(case):
        values["least_months"] = f"{least}개월 치"
        if deposit and rent and deposit > least * rent:
            values["most_left"] = deposit - least * rent
    if owed and deposit and owed != deposit and not case.flag("arrears_paid_up"):
        values["deposit_left" if deposit > owed else "shortfall"] = abs(deposit - owed)
        values["owed"] = owed
        if rent and deposit - owed >= rent and case.value("arrears_occupancy") != "handed_back":
            values["months_covered"] = f"{(deposit - owed) // rent}개월 치"
    return values
