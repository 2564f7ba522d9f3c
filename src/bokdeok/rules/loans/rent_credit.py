"""월세 세액공제, by 조세특례제한법 제95조의2."""

from fractions import Fraction
from math import floor

from bokdeok.rules.rulebook import Rulebook

LARGE_FAMILY = 3


def credit_rate(salary: int, global_income: int, rules: Rulebook) -> Fraction:
    """Zero when either income is too high."""

    def within(salary_limit: str, global_limit: str) -> bool:
        return salary <= rules.whole(salary_limit) and global_income <= rules.whole(global_limit)

    if within("income_tax.rent_credit_low_salary", "income_tax.rent_credit_low_global_income"):
        return rules.rate("income_tax.rent_credit_high_rate")
    if within("income_tax.rent_credit_salary", "income_tax.rent_credit_global_income"):
        return rules.rate("income_tax.rent_credit_rate")
    return Fraction(0)


def counted_rent(yearly_rent: int, rules: Rulebook) -> int:
    return min(yearly_rent, rules.whole("income_tax.rent_credit_ceiling"))


def credit(yearly_rent: int, rate: Fraction, rules: Rulebook) -> int:
    return floor(counted_rent(yearly_rent, rules) * rate)


def area_limit(children: int, rules: Rulebook) -> int:
    name = "rent_credit_family_area" if children >= LARGE_FAMILY else "rent_credit_area"
    return rules.whole(f"income_tax.{name}")
