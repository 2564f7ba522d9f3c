"""취득세 on a purchase, with the two taxes that ride on it."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Literal

from bokdeok.rules.costs.schedules import in_force, payable
from bokdeok.rules.rulebook import Rulebook

Tier = Literal["standard", "surcharge", "top_surcharge", "non_housing"]


@dataclass(frozen=True)
class AcquisitionTax:
    rate: Fraction
    education_rate: Fraction
    rural_rate: Fraction
    relief: int
    main: int
    education: int
    rural: int

    @property
    def total(self) -> int:
        return self.main + self.education + self.rural


def acquisition_tax(
    price: int,
    rules: Rulebook,
    *,
    tier: Tier = "standard",
    is_large: bool = False,
    relief_limit: int = 0,
) -> AcquisitionTax:
    """`is_large` is for a home above `acquisition_tax.rural_free_area`."""
    if tier == "standard":
        rate = standard_rate(price, rules)
        education_rate = rate * rules.rate("acquisition_tax.education_share")
    else:
        rate = rules.rate(f"acquisition_tax.{tier}_rate")
        education_rate = rules.rate("acquisition_tax.flat_education_rate")
    if tier != "non_housing" and not is_large:
        rural_rate = Fraction(0)
    elif tier in ("standard", "non_housing"):
        rural_rate = rules.rate("acquisition_tax.rural_rate")
    else:
        rural_rate = rules.rate(f"acquisition_tax.{tier}_rural_rate")

    full = payable(price * rate)
    relief = min(full, relief_limit)
    # In practice the surtaxes shrink with the main tax, and 농어촌특별세 then takes back a part.
    kept = 1 - Fraction(relief, full or 1)
    taken_back = relief * rules.rate("acquisition_tax.relief_rural_share") if rural_rate else 0
    education = payable(price * education_rate * kept)
    rural = payable(price * rural_rate * kept + taken_back)
    return AcquisitionTax(rate, education_rate, rural_rate, relief, full - relief, education, rural)


def standard_rate(price: int, rules: Rulebook) -> Fraction:
    """The statute's formula is the straight line between its two flat rates, rounded half up."""
    low, high = (rules.whole(f"acquisition_tax.{end}_price") for end in ("low", "high"))
    least, most = (rules.rate(f"acquisition_tax.{end}_rate") for end in ("low", "high"))
    rate = least + (most - least) * Fraction(min(max(price, low), high) - low, high - low)
    scale = 10 ** rules.whole("acquisition_tax.rate_decimals")
    return Fraction(floor(rate * scale + Fraction(1, 2)), scale)


def household_tier(homes_owned: int, *, regulated: bool, selling_old_home: bool = False) -> Tier:
    """`homes_owned` leaves out the home being bought (지방세법 제13조의2 제1항)."""
    if homes_owned == 0 or (homes_owned == 1 and (selling_old_home or not regulated)):
        return "standard"
    return "surcharge" if homes_owned == (1 if regulated else 2) else "top_surcharge"


def cheap_home_limit(rules: Rulebook, *, capital_area: bool) -> int:
    """The 시가표준액 up to which a home escapes the surcharge."""
    return rules.whole(f"acquisition_tax.cheap_home_{'capital' if capital_area else 'elsewhere'}")


def first_home_relief(price: int, rules: Rulebook, *, favoured: bool = False) -> int:
    """The most that is deducted. A small non-apartment or a home in a 인구감소지역 is favoured."""
    if price > rules.whole("acquisition_tax.first_home_price"):
        return 0
    if favoured and in_force("acquisition_tax.first_home_small_relief", rules):
        return rules.whole("acquisition_tax.first_home_small_relief")
    return rules.whole("acquisition_tax.first_home_relief")


def childbirth_relief(price: int, rules: Rulebook) -> int:
    if price > rules.whole("acquisition_tax.childbirth_price"):
        return 0
    return rules.whole("acquisition_tax.childbirth_relief")
