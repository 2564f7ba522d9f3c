"""The areas that tax and lending rules treat differently."""

from bokdeok.korean.places import Place
from bokdeok.rules.rulebook import Rulebook

_CAPITAL_AREA = ("서울", "인천", "경기")


def is_capital_area(place: Place) -> bool:
    return place.province in _CAPITAL_AREA


def is_regulated(place: Place, rules: Rulebook) -> bool:
    """Whether it is a 조정대상지역 on the rulebook's day."""
    return any(map(place.is_in, rules.table("regions.regulated")))


def was_regulated(place: Place, rules: Rulebook) -> bool | None:
    """As `is_regulated`, but None for a past day whose list we hold only in part."""
    if rules.day >= min(rules.parameters["regions.regulated"].values):
        return is_regulated(place, rules)
    if rules.day < min(rules.parameters["regions.regulated_earlier"].values):
        return None
    return any(map(place.is_in, rules.table("regions.regulated_earlier"))) or None
