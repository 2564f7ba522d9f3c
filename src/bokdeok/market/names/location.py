"""What a name can stand for."""

from dataclasses import dataclass
from typing import NamedTuple

from bokdeok.korean.name_spans import Span


class Building(NamedTuple):
    district: str
    home_type: str
    dong: str
    lot: str
    name: str
    road_address: str
    built: int | None


@dataclass(frozen=True)
class Location:
    """A region, a 동 or one lot. Resolving its label gives it back."""

    label: str
    # As the tables of deals write them, loaded or not.
    districts: tuple[str, ...]
    # Empty for whole districts.
    dongs: tuple[str, ...] = ()
    lot: str = ""
    road_address: str = ""
    # Those on the lot that were meant. Empty for a lot that has no deal.
    buildings: tuple[Building, ...] = ()

    @property
    def is_home(self) -> bool:
        return bool(self.lot or self.road_address)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(building.name for building in self.buildings))

    @property
    def short_label(self) -> str:
        """Enough to tell it from its neighbours in a table."""
        return self.names[0] if len(self.names) == 1 else self.label.split()[-1]


@dataclass(frozen=True)
class Resolution:
    # Each separate place that the text names, in its order.
    locations: tuple[Location, ...] = ()
    # What an ambiguous name may mean; `locations` then lacks it.
    choices: tuple[Location, ...] = ()
    # A building's name that matches nothing loaded; `locations` has its region, if one was given.
    unknown: str | None = None
    # Where the names stand in the text.
    spans: tuple[Span, ...] = ()

    @property
    def location(self) -> Location | None:
        return self.locations[0] if self.locations else None
