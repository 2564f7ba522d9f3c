"""A tenant asked for more: whether the cap binds, and how the demand stands against it."""

from datetime import date
from fractions import Fraction
from math import floor

from bokdeok.core.months import months_apart
from bokdeok.korean.spelling import percent
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.matters.tenant_renewal.window import sure_window
from bokdeok.rules.lease.renewal import renewal_window
from bokdeok.rules.lease.rent import (
    IncreaseCap,
    Terms,
    conversion_cap,
    increase_barred_until,
    raised,
    rent_for,
)

_WHEN, _FORM, _HEARD_ON = "increase_when", "increase_form", "increase_heard_on"


def decide(case: Known) -> Ruling:
    when, values = case.value(_WHEN), _figures(case)
    if case.value(_FORM) == "fee":
        return Ruling("fee", values=values)
    capped = values | _excess(case)
    if case.kind == "registered_rental" or case.flag("registered_landlord"):
        return Ruling("registered", values=capped)
    if when == "paid":
        return Ruling("paid", values=capped)
    is_at_renewal = when in (None, "renewal")
    if is_at_renewal and (deadline := _deadline_missed_by_landlord(case)):
        return Ruling("silent", values=values | {"landlord_by": deadline})
    if is_at_renewal and case.flag("right_spent"):
        return Ruling("uncapped", case.first_to_ask(_WHEN), values)
    is_near = when is None and _is_near_the_end(case)
    if (when == "renewal" or is_near) and _window_has_closed(case):
        return Ruling("closed", case.first_to_ask(_HEARD_ON), values)
    standing: tuple[str, ...] = ("right_spent", "lease_end") if is_at_renewal else ()
    if is_at_renewal and not is_near:
        standing = (_WHEN, *standing)
    if case.value(_FORM) == "to_rent" or _turns_deposit_into_rent(case):
        return Ruling("conversion", case.first_to_ask(*standing), values)
    if when == "silent":
        return Ruling("silent", values=values)
    lived = case.number("months_lived")
    if when != "renewal" and lived and lived < case.rules.whole("lease.increase_interval"):
        # In the first year a demand can only be one for the next term, or too soon.
        return Ruling("too_soon", case.first_to_ask(_WHEN), values)
    if when == "mid_term":
        is_too_soon = _is_too_soon(case)
        if is_too_soon:
            return Ruling("too_soon", values=values)
        standing = ("months_since_raise",) if is_too_soon is None else ()
    verdict, lacking = _against_the_cap(case)
    return Ruling(verdict, case.first_to_ask(*lacking, *standing), capped)


def _is_too_soon(case: Known) -> bool | None:
    """Whether the interval since the last rise is still running; None if that is not settled."""
    if (months := case.number("months_since_raise")) is not None:
        return months < case.rules.whole("lease.increase_interval")
    days = case.span("last_raise_date") or ()
    answers = {case.rules.day <= increase_barred_until(day, case.rules) for day in days}
    return answers.pop() if len(answers) == 1 else None


def _excess(case: Known) -> dict[str, Computed]:
    """What is over the cap, by the 렌트홈 method, which is the kinder one to the landlord."""
    old = Terms(case.number("deposit") or 0, case.number("rent") or 0)
    new = Terms(_demanded(case, "deposit"), _demanded(case, "rent"))
    is_converted = case.value(_FORM) == "to_rent" or _turns_deposit_into_rent(case)
    if is_converted or (new.rent and not old.rent) or (new.deposit and not old.deposit):
        return {}
    cap = IncreaseCap(old, case.rules.rate("lease.increase_cap"), case.rules)
    # Each sum may take up what the other leaves of its own share.
    deposit = cap.max_deposit(min(new.rent, raised(old.rent, cap.rate)))
    rent = cap.max_rent(min(new.deposit, raised(old.deposit, cap.rate)))
    rent = max(rent, raised(old.rent, cap.rate))
    deposit = max(deposit, raised(old.deposit, cap.rate))
    values: dict[str, Computed] = {}
    if new.deposit > deposit:
        values["excess_deposit"] = new.deposit - deposit
    if new.rent > rent:
        values |= {"lawful_rent": rent, "excess_rent": new.rent - rent}
        if months := _months_paid(case):
            values |= {"paid_for": f"{months}개월", "excess_total": (new.rent - rent) * months}
    return values


def _months_paid(case: Known) -> int | None:
    if months := case.number("increase_months_paid"):
        return months
    since = case.span("last_raise_date")
    # Of a rise that is only demanded, that date is the one before it.
    if case.value(_WHEN) != "paid" or not since or since[0].month != since[1].month:
        return None
    return max(months_apart(since[1], case.rules.day), 0)


def _against_the_cap(case: Known) -> tuple[str, tuple[str, ...]]:
    """The verdict on the sums, and the sum that it lacks."""
    cap = case.rules.rate("lease.increase_cap")
    deposit = case.number("deposit")
    rent = case.number("rent") if "rent" in case.facts or case.value("deal") != "jeonse" else 0
    for name, now in (("deposit", deposit), ("rent", rent)):
        if now is None and {f"new_{name}", f"{name}_raise", f"increase_of_{name}"} & set(
            case.facts
        ):
            return "cap", (name,)
    old = Terms(deposit or 0, rent or 0)
    new = Terms(_demanded(case, "deposit"), _demanded(case, "rent"))
    if new == old:
        if (stated := case.value("raise_rate")) is None:
            return "cap", ()
        rate = Fraction(str(stated)) / 100
        if rate <= cap:
            # People name the cap itself as often as they are asked for exactly that.
            return "within" if rate < cap else "cap", ()
        if not (deposit and rent):
            return "over", ()
        # A rate is taken to be of the rent alone, the reading kinder to the landlord.
        new = Terms(deposit, raised(rent, rate))
    if new.deposit <= raised(old.deposit, cap) and new.rent <= raised(old.rent, cap):
        return "within", ()
    if deposit is None or rent is None:
        return "over_alone", ("deposit", "rent")
    return ("within_together" if IncreaseCap(old, cap, case.rules).allows(new) else "over"), ()


def _demanded(case: Known, name: str) -> int:
    """The present sum, unless a higher one is demanded."""
    now = case.number(name) or 0
    rise = case.number(f"{name}_raise") or case.number(f"increase_of_{name}") or 0
    # "3억 올려 달래요" of a deposit of 3억 named the deposit and no rise.
    return max(case.number(f"new_{name}") or 0, now if rise == now else now + rise)


def _turns_deposit_into_rent(case: Known) -> bool:
    if not case.number("new_rent"):
        return False
    is_jeonse = case.value("deal") == "jeonse" and not case.number("rent")
    return is_jeonse or _deposit_given_back(case) > 0


def _deposit_given_back(case: Known) -> int:
    deposit, kept = case.number("deposit"), case.number("new_deposit")
    return 0 if deposit is None or kept is None else max(deposit - kept, 0)


def _window_has_closed(case: Known) -> bool:
    ends = case.span("lease_end")
    return ends is not None and renewal_window(ends[1], case.rules).timing(case.rules.day) == "late"


def _is_near_the_end(case: Known) -> bool:
    """In the last months of a term, a demand is taken to be one for the next."""
    ends = case.span("lease_end")
    if ends is None:
        return False
    return renewal_window(ends[1], case.rules).opens <= case.rules.day <= ends[1]


def _deadline_missed_by_landlord(case: Known) -> date | None:
    """The latest that it can be, if the demand first came between it and the expiry."""
    ends, heard = case.span("lease_end"), case.span(_HEARD_ON)
    if not (ends and heard):
        return None
    deadline = renewal_window(ends[1], case.rules).nominal_deadline
    return deadline if deadline < heard[0] <= min(ends[1], case.rules.day) else None


def _figures(case: Known) -> dict[str, Computed]:
    rules = case.rules
    values: dict[str, Computed] = {"conversion_rate": percent(conversion_cap(rules))}
    for name in ("deposit", "rent"):
        if amount := case.number(name):
            values[f"max_{name}"] = raised(amount, rules.rate("lease.increase_cap"))
    if converted := _deposit_given_back(case):
        values |= {"converted": converted, "converted_rent": floor(rent_for(converted, rules))}
    if (last := case.span("last_raise_date")) and last[0] <= rules.day:
        first, latest = (increase_barred_until(day, rules) for day in last)
        if latest >= rules.day and first.month == latest.month:
            values["barred_until"] = first if first == latest else f"{first.year}년 {first.month}월"
    if lease_end := case.day("lease_end"):
        window = renewal_window(lease_end, rules)
        if window.timing(rules.day) == "inside":
            values["request_by"] = window.safe_deadline
    return values | sure_window(case)
