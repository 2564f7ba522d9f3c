"""The part of a small deposit that is paid before every mortgage."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from math import floor

from bokdeok.korean.places import Place
from bokdeok.rules.rulebook import Rulebook

_BANDS = ("seoul", "overcrowded", "metropolitan", "elsewhere")


@dataclass(frozen=True, order=True)
class Limits:
    ceiling: int
    protected: int
    band: str

    def covers(self, deposit: int) -> bool:
        return deposit <= self.ceiling

    def amount(self, deposit: int) -> int:
        return min(deposit, self.protected) if self.covers(deposit) else 0


def possible_limits(place: Place, rules: Rulebook) -> set[Limits]:
    """Two if the place straddles a boundary. `rules` is opened at the day of the mortgage."""
    if rules.day < min(rules.parameters["small_tenant.areas"].values):
        early = rules.table("small_tenant.early_limits")
        band = "city" if _is_city_among(place, early["cities"]) else "elsewhere"
        ceiling, protected = early[band]
        return {Limits(ceiling, protected, band)}
    return {_limits(band, rules) for band in _bands(place, rules)}


def highest_ceiling(rules: Rulebook) -> int:
    """No place has had a higher one up to this day."""
    return max(_limits(band, rules).ceiling for band in _BANDS)


def revision_days(rules: Rulebook) -> list[date]:
    """The first day of each table that a mortgage standing today may fall under."""
    names = ("small_tenant.seoul_ceiling", "small_tenant.early_limits")
    days = {day for name in names for day in rules.parameters[name].values}
    return sorted(day for day in days if day <= rules.day)


def value_limit(distributable: int, rules: Rulebook) -> int:
    """What all the small tenants of one home can take together."""
    return floor(distributable * rules.rate("small_tenant.value_share"))


def _limits(band: str, rules: Rulebook) -> Limits:
    ceiling, protected = (f"small_tenant.{band}_{key}" for key in ("ceiling", "protected"))
    return Limits(rules.whole(ceiling), rules.whole(protected), band)


def _bands(place: Place, rules: Rulebook) -> set[str]:
    if place.province == "서울":
        return {"seoul"}
    if _is_city_among(place, rules.table("small_tenant.unresolved_areas")):
        return {"metropolitan", "elsewhere"}
    named = rules.table("small_tenant.areas")
    outside = next((band for band in named if _is_city_among(place, named[band])), "elsewhere")
    return {"overcrowded" if inside else outside for inside in _overcrowded(place, rules)}


def _overcrowded(place: Place, rules: Rulebook) -> set[bool]:
    cities = rules.table("small_tenant.overcrowded_cities")
    area = next(filter(place.is_in, cities["partly"]), None)
    if area is None:
        return {_is_city_among(place, cities["wholly"])}
    towns = rules.table("small_tenant.overcrowded_towns")[area]
    if place.town in towns["split"] or (not place.town and (towns["except"] or towns["split"])):
        return {True, False}
    return {towns["mostly_inside"] != (place.town in towns["except"])}


def _is_city_among(place: Place, areas: Iterable[str]) -> bool:
    return not place.district.endswith("군") and any(map(place.is_in, areas))
