"""인지세 on one document (인지세법 제3조, 제6조)."""

from bokdeok.rules.rulebook import Rulebook

_BANDS_FROM_THE_TOP = ("top", "middle", "lower", "low", "lowest")


def sale_duty(price: int, rules: Rulebook, *, is_housing: bool = True) -> int:
    if is_housing and price <= rules.whole("stamp_tax.home_exempt"):
        return 0
    return _duty(price, rules)


def loan_duty(amount: int, rules: Rulebook) -> int:
    return 0 if amount <= rules.whole("stamp_tax.loan_exempt") else _duty(amount, rules)


def _duty(amount: int, rules: Rulebook) -> int:
    for band in _BANDS_FROM_THE_TOP:
        if amount > rules.whole(f"stamp_tax.{band}_floor"):
            return rules.whole(f"stamp_tax.{band}_duty")
    return 0
