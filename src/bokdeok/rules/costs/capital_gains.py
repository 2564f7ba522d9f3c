"""양도소득세 on a resident's sale of a home (소득세법 제89조, 제95조, 제103조, 제104조)."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from bokdeok.core.months import add_months, months_apart
from bokdeok.rules.costs.schedules import marginal_rate, payable, progressive
from bokdeok.rules.lease.periods import DAY, last_day_of_term, next_working_day
from bokdeok.rules.rulebook import Rulebook


@dataclass(frozen=True)
class GainsTax:
    taxable_gain: int
    deduction_rate: Fraction
    deduction: int
    base: int
    # The tax is base × rate − offset, where the offset is the 누진공제.
    rate: Fraction
    offset: int
    is_short_term: bool
    main: int
    local: int

    @property
    def total(self) -> int:
        return self.main + self.local


def capital_gains_tax(
    gain: int,
    rules: Rulebook,
    *,
    months_held: int,
    months_lived: int = 0,
    exempt_at_price: int | None = None,
    surcharge: Fraction = Fraction(0),
) -> GainsTax:
    """`exempt_at_price` is the selling price of a home that meets the one-home exemption."""
    taxable = max(0, gain)
    if exempt_at_price is not None:
        excess = max(0, exempt_at_price - rules.whole("capital_gains.exempt_price"))
        taxable = taxable * excess // exempt_at_price
    lived = 0 if exempt_at_price is None else months_lived
    deduction_rate = Fraction(0) if surcharge else long_holding_rate(months_held, lived, rules)
    deduction = int(taxable * deduction_rate)
    base = max(0, taxable - deduction - rules.whole("capital_gains.basic_deduction"))

    schedule = rules.table("capital_gains.rates")
    rate = marginal_rate(base, schedule) + surcharge
    tax = progressive(base, schedule) + base * surcharge
    short_rate = _short_term_rate(months_held, rules)
    is_short = base * short_rate > tax
    if is_short:
        rate, tax = short_rate, base * short_rate
    main = payable(tax)
    local = payable(main * rules.rate("capital_gains.local_share"))
    offset = int(base * rate - tax)
    return GainsTax(taxable, deduction_rate, deduction, base, rate, offset, is_short, main, local)


def long_holding_rate(months_held: int, months_lived: int, rules: Rulebook) -> Fraction:
    """Residence counts only in a household's one home; pass zero for any other."""
    held, lived = months_held // 12, months_lived // 12
    if held < rules.whole("capital_gains.long_holding_start"):
        return Fraction(0)
    if lived < rules.whole("capital_gains.exempt_residence"):
        yearly = rules.rate("capital_gains.long_holding_yearly")
        return min(held * yearly, rules.rate("capital_gains.long_holding_maximum"))
    yearly = rules.rate("capital_gains.one_home_yearly")
    most = rules.rate("capital_gains.one_home_part_maximum")
    return min(held * yearly, most) + min(lived * yearly, most)


def surcharge_rate(other_homes: int, rules: Rulebook) -> Fraction:
    """For a sale in a 조정대상지역 that is not spared."""
    if other_homes == 0:
        return Fraction(0)
    return rules.rate(f"capital_gains.{'two' if other_homes == 1 else 'three'}_home_surcharge")


def is_surcharge_suspended(months_held: int, rules: Rulebook) -> bool:
    return may_be_spared(months_held, rules) and rules.day <= rules.date_of(
        "capital_gains.suspension_end"
    )


def may_be_spared(months_held: int, rules: Rulebook) -> bool:
    """Whether it was held long enough for the suspension, or for the grace that followed."""
    return months_held >= 12 * rules.whole("capital_gains.suspension_holding")


def grace_ends(contract: date, rules: Rulebook, *, longer: bool) -> date:
    """The last day to close a contract made during the suspension."""
    months = rules.whole(f"capital_gains.{'longer_grace_period' if longer else 'grace_period'}")
    return add_months(contract, months)


def months_between(bought: date, sold: date) -> int:
    """Whole months held. The day of purchase counts, as does the day of sale."""
    months = months_apart(bought, sold) + 1
    while last_day_of_term(bought, months) > sold:
        months -= 1
    return months


def filing_deadline(sold: date, rules: Rulebook) -> date:
    months = rules.whole("capital_gains.filing_period")
    return next_working_day(add_months(sold.replace(day=1), months + 1) - DAY)


def _short_term_rate(months_held: int, rules: Rulebook) -> Fraction:
    if months_held < 12:
        return rules.rate("capital_gains.under_one_year_rate")
    return rules.rate("capital_gains.under_two_years_rate") if months_held < 24 else Fraction(0)
