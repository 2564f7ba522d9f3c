"""A year's 재산세 on one home (지방세법 제110조 to 제112조)."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from bokdeok.rules.costs.schedules import marginal_rate, payable, progressive
from bokdeok.rules.rulebook import Rulebook


@dataclass(frozen=True)
class PropertyTax:
    ratio: Fraction
    uncapped_base: int
    base: int
    is_reduced: bool
    main: int
    urban: int
    education: int

    @property
    def total(self) -> int:
        return self.main + self.urban + self.education


def assessment_day(year: int) -> date:
    """Whoever owns the home on this day pays the whole year's 재산세 and 종합부동산세."""
    return date(year, 6, 1)


def market_ratio(official_price: int, rules: Rulebook, *, one_home: bool) -> Fraction:
    if one_home:
        return marginal_rate(official_price, rules.table("property_tax.one_home_ratios"))
    return rules.rate("property_tax.ratio")


def property_tax(
    official_price: int,
    rules: Rulebook,
    *,
    one_home: bool,
    last_official_price: int | None = None,
    urban: bool = True,
) -> PropertyTax:
    ratio = market_ratio(official_price, rules, one_home=one_home)
    base = uncapped = official_price * ratio
    if last_official_price is not None:
        growth = uncapped * rules.rate("property_tax.base_growth_cap")
        base = min(uncapped, last_official_price * ratio + growth)
    is_reduced = one_home and official_price <= rules.whole("property_tax.one_home_price")
    rates = rules.table("property_tax.one_home_rates" if is_reduced else "property_tax.rates")
    main = payable(progressive(base, rates))
    levy = payable(base * rules.rate("property_tax.urban_rate")) if urban else 0
    education = payable(main * rules.rate("property_tax.education_share"))
    return PropertyTax(ratio, int(uncapped), int(base), is_reduced, main, levy, education)
