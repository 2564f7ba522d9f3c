"""The most that a broker may charge each party (공인중개사법 시행규칙 제20조)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from bokdeok.rules.rulebook import Rulebook

# "officetel" is one that is small and fitted for living in; any other is "other".
Premises = Literal["housing", "officetel", "other"]
_BANDS = ("first", "second", "third", "fourth", "fifth")
_CAPPED_BANDS = ("first", "second")


@dataclass(frozen=True)
class Ceiling:
    amount: int
    rate: Fraction
    cap: int | None = None

    @property
    def uncapped(self) -> int:
        return int(self.amount * self.rate)

    @property
    def fee(self) -> int:
        """Without VAT."""
        return self.uncapped if self.cap is None else min(self.uncapped, self.cap)


def sale_ceiling(price: int, rules: Rulebook, premises: Premises = "housing") -> Ceiling:
    return _ceiling("sale", price, premises, rules)


def lease_ceiling(
    deposit: int, rent: int, rules: Rulebook, premises: Premises = "housing"
) -> Ceiling:
    return _ceiling("lease", deposit + rent * rent_multiple(deposit, rent, rules), premises, rules)


def rent_multiple(deposit: int, rent: int, rules: Rulebook) -> int:
    usual = rules.whole("brokerage.rent_multiple")
    if deposit + rent * usual < rules.whole("brokerage.small_lease_below"):
        return rules.whole("brokerage.small_lease_multiple")
    return usual


def with_vat(fee: int, rules: Rulebook) -> int:
    return int(fee * (1 + rules.rate("brokerage.vat_rate")))


def _ceiling(deal: str, amount: int, premises: Premises, rules: Rulebook) -> Ceiling:
    if premises == "other":
        return Ceiling(amount, rules.rate("brokerage.other_rate"))
    if premises == "officetel":
        return Ceiling(amount, rules.rate(f"brokerage.officetel_{deal}_rate"))
    for band in _BANDS:
        name = f"brokerage.{deal}_{band}"
        if amount < rules.whole(f"{name}_below"):
            cap = rules.whole(f"{name}_cap") if band in _CAPPED_BANDS else None
            return Ceiling(amount, rules.rate(f"{name}_rate"), cap)
    return Ceiling(amount, rules.rate(f"brokerage.{deal}_top_rate"))
