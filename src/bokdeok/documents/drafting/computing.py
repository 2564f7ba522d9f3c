"""What follows from a draft's stated values. Nothing here is stored, so nothing goes stale."""

from collections.abc import Callable
from datetime import date
from fractions import Fraction

from bokdeok.core.case import Value
from bokdeok.documents.drafting.draft import Draft
from bokdeok.rules.lease.periods import DAY, last_day_of_term
from bokdeok.rules.lease.renewal import renewal_window, termination_day
from bokdeok.rules.lease.rent import raised
from bokdeok.rules.lease.shop import converted, is_within_ceiling
from bokdeok.rules.rulebook import Rulebook

FEE_ITEMS = (
    "general_fee",
    "electricity_fee",
    "water_fee",
    "gas_fee",
    "heating_fee",
    "internet_fee",
    "tv_fee",
    "other_fee",
)
PAID_BEFORE_BALANCE = ("earnest_money", "interim_payment", "assumed_loan", "assumed_deposit")


class Values(dict[str, Value]):
    def day(self, name: str) -> date | None:
        return date.fromisoformat(str(self[name])) if name in self else None

    def number(self, name: str) -> int:
        """Zero when it is blank."""
        return int(self.get(name, 0))

    def fill(self, name: str, value: Value | date | None) -> None:
        if value is not None:
            self.setdefault(name, value.isoformat() if isinstance(value, date) else value)


def total_name(draft: Draft) -> str:
    return "price" if draft.kind == "sale" else "deposit"


def completed(draft: Draft) -> Values:
    values, rules = Values(draft.values), Rulebook(draft.written)
    values.fill("written_date", draft.written)
    values["is_monthly"] = draft.kind == "wolse"
    if any(item in values for item in FEE_ITEMS):
        values.fill("management_fee", sum(map(values.number, FEE_ITEMS)))
    _STEPS.get(draft.kind, _existing_lease)(values, rules)
    values.fill("property_kind", draft.property_kind)
    if draft.property_kind == "shop":
        deposit, rent = (values.number(n) if n in values else None for n in ("deposit", "rent"))
        amount, where = converted(deposit, rent, rules), str(values.get("address", ""))
        values.fill("is_within_ceiling", is_within_ceiling(amount, where, rules))
    return values


def _payments(values: Values, total: str) -> None:
    if total in values and "earnest_rate" in values:
        values.fill("earnest_money", int(values.number(total) * _share(values["earnest_rate"])))
    if total in values and "earnest_money" in values:
        paid = sum(map(values.number, PAID_BEFORE_BALANCE))
        values["balance_payment"] = values.number(total) - paid


def _new_lease(values: Values, rules: Rulebook) -> None:
    _payments(values, "deposit")
    values.fill("lease_start", values.get("balance_date"))
    values.fill("balance_date", values.get("lease_start"))
    if "lease_end" not in values:
        values.fill("lease_term", rules.whole("lease.minimum_term"))
    if start := values.day("lease_start"):
        if "lease_term" in values:
            values.fill("lease_end", last_day_of_term(start, values.number("lease_term")))
        registered = max(start, values.day("resident_date") or start)
        values["resident_date"] = registered.isoformat()
        values.fill("lien_free_until", registered + DAY)


def _renewal(values: Values, rules: Rulebook) -> None:
    for name in ("deposit", "rent"):
        if name in values:
            rate = _share(values.get(f"{name}_rate", 0))
            values.fill(
                f"new_{name}", raised(values.number(name), rate) + values.number(f"{name}_raise")
            )
    if "deposit" in values and (change := values.number("new_deposit") - values.number("deposit")):
        values["deposit_raise" if change > 0 else "deposit_cut"] = abs(change)
    if end := values.day("lease_end"):
        values.fill("renewal_start", end + DAY)
    if "renewal_end" not in values:
        values.fill("lease_term", rules.whole("lease.renewal_term"))
    if start := values.day("renewal_start"):
        values.fill("lease_end", start - DAY)
        if "lease_term" in values:
            values.fill("renewal_end", last_day_of_term(start, values.number("lease_term")))
        if values.get("deposit_raise") or values.get("deposit_cut"):
            values.fill("balance_date", start)


def _existing_lease(values: Values, rules: Rulebook) -> None:
    if (start := values.day("lease_start")) and "lease_term" in values:
        values.fill("lease_end", last_day_of_term(start, values.number("lease_term")))
    if "deposit" in values:
        values.fill("unpaid_deposit", values.number("deposit") - values.number("repaid_on_time"))
        values["is_partly_repaid"] = values["unpaid_deposit"] != values["deposit"]
    written = values.day("written_date") or rules.day
    end, notice = values.day("lease_end"), values.day("notice_date")
    if end:
        values.fill("renewal_start", end + DAY)
        values.fill("renewal_end", last_day_of_term(end + DAY, rules.whole("lease.renewal_term")))
        values["is_too_late"] = written > renewal_window(end, rules).nominal_deadline
    if values.get("end_reason") == "after_renewal":
        end = termination_day(notice, rules) if notice else None
    values.fill("ends_on", end)
    values["is_running"] = end is not None and end >= written
    handed_over = values.day("handover_date")
    values["has_left"] = handed_over is not None and handed_over <= written
    if end and handed_over and values["has_left"] and not values["is_running"]:
        # Until the home is handed over, the landlord may hold the deposit without being late.
        values.fill("interest_from", max(end, handed_over) + DAY)


def _share(percentage: Value) -> Fraction:
    return Fraction(str(percentage)) / 100


_STEPS: dict[str, Callable[[Values, Rulebook], None]] = {
    "jeonse": _new_lease,
    "wolse": _new_lease,
    "renewal": _renewal,
    "sale": lambda values, rules: _payments(values, "price"),
}
