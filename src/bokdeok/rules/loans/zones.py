"""The three kinds of place that lending rules tell apart."""

from typing import Literal

from bokdeok.korean.places import Place
from bokdeok.rules.regions import is_capital_area, is_regulated
from bokdeok.rules.rulebook import Rulebook

# `capital` is the unregulated part of 수도권. It and `regulated` together are called metro.
Zone = Literal["regulated", "capital", "provincial"]
STRICTEST_FIRST: tuple[Zone, ...] = ("regulated", "capital", "provincial")


def zone_of(place: Place, rules: Rulebook) -> Zone:
    if is_regulated(place, rules):
        return "regulated"
    return "capital" if is_capital_area(place) else "provincial"
