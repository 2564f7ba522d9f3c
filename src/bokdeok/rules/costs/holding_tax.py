"""A person's 종합부동산세 on homes (종합부동산세법 제8조, 제9조), before the cap on yearly growth."""

from dataclasses import dataclass
from fractions import Fraction

from bokdeok.rules.costs.property_tax import market_ratio, property_tax
from bokdeok.rules.costs.schedules import payable, progressive, rate_reached
from bokdeok.rules.rulebook import Rulebook


@dataclass(frozen=True)
class HoldingTax:
    deduction: int
    base: int = 0
    gross: int = 0
    overlap: int = 0
    credit_rate: Fraction = Fraction(0)
    main: int = 0
    rural: int = 0

    @property
    def total(self) -> int:
        return self.main + self.rural


def holding_tax(
    total_price: int, rules: Rulebook, *, homes: int, age: int = 0, years_held: int = 0
) -> HoldingTax:
    """`total_price` is the 공시가격 of all the homes; one home means a 1세대 1주택자."""
    one_home = homes == 1
    deduction = deduction_for(rules, one_home=one_home)
    if total_price <= deduction:
        return HoldingTax(deduction)
    base = int((total_price - deduction) * rules.rate("holding_tax.ratio"))
    many = homes >= rules.whole("holding_tax.many_homes")
    rates = rules.table("holding_tax.many_home_rates" if many else "holding_tax.rates")
    gross = int(progressive(base, rates))
    overlap = _overlap(total_price, base, homes, rules)
    credit_rate = _credit_rate(age, years_held, rules) if one_home else Fraction(0)
    main = payable((gross - overlap) * (1 - credit_rate))
    rural = payable(main * rules.rate("holding_tax.rural_share"))
    return HoldingTax(deduction, base, gross, overlap, credit_rate, main, rural)


def deduction_for(rules: Rulebook, *, one_home: bool) -> int:
    return rules.whole(f"holding_tax.{'one_home_deduction' if one_home else 'deduction'}")


def _overlap(total_price: int, base: int, homes: int, rules: Rulebook) -> int:
    """The 재산세 already paid on the base, taking the homes to be of equal price."""
    ratio = market_ratio(total_price, rules, one_home=homes == 1)
    levied = homes * property_tax(total_price // homes, rules, one_home=homes == 1).main
    combined = progressive(total_price * ratio, rules.table("property_tax.rates"))
    return int(levied * base * ratio * rules.rate("holding_tax.overlap_rate") / combined)


def _credit_rate(age: int, years_held: int, rules: Rulebook) -> Fraction:
    for_age = rate_reached(age, rules.table("holding_tax.age_credits"))
    for_holding = rate_reached(years_held, rules.table("holding_tax.holding_credits"))
    return min(for_age + for_holding, rules.rate("holding_tax.credit_cap"))
