"""Where the loaded stations, schools, parks and complexes are, held in memory."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from statistics import median
from typing import NamedTuple

import sqlalchemy as sa

from bokdeok.core.settings import Settings
from bokdeok.korean.name_spans import is_ordinary, name_key
from bokdeok.market.names import Building, Location
from bokdeok.market.names.matching import Entry, entry_of
from bokdeok.market.reference.addresses import (
    EITHER,
    districts_meant,
    is_same_town,
    legal_spelling,
    split_address,
)
from bokdeok.market.reference.store import DATASET
from bokdeok.storage.database import Database
from bokdeok.storage.tables.base import revisions
from bokdeok.storage.tables.reference import complexes, facilities, listings

_METRES_PER_DEGREE = 111_195
_CELLS_PER_DEGREE = 100
_NARROWEST_CELL_METRES = 860
# Two sources put the same estate this far apart at most.
SAME_SITE_METRES = 400


class Point(NamedTuple):
    latitude: float
    longitude: float

    def metres_to(self, other: "Point") -> int:
        """In a straight line. Over a city's distances the earth is flat to within a metre."""
        shrink = math.cos(math.radians((self.latitude + other.latitude) / 2))
        north, east = self.latitude - other.latitude, (self.longitude - other.longitude) * shrink
        return round(math.hypot(north, east) * _METRES_PER_DEGREE)


class Facility(NamedTuple):
    kind: str
    name: str
    detail: str
    address: str
    point: Point


class Estate(NamedTuple):
    """A named building or complex, from a table of complexes or of listings."""

    name: str
    district: str
    dong: str
    lot: str
    road_address: str
    point: Point | None
    households: int | None
    buildings: int | None = None
    parking: int | None = None
    approved: date | None = None
    # The nearest station by a listing's own account, and its distance.
    station: str | None = None
    station_metres: int | None = None

    @property
    def label(self) -> str:
        parts = (self.district, self.dong)
        return " ".join([*(part for part in parts if part and EITHER not in part), self.name])


def lies_in(district: str, dong: str, region: Location) -> bool:
    in_district = not districts_meant(district, dong).isdisjoint(region.districts)
    towns = (is_same_town(f"{district} {dong}", wanted) for wanted in region.dongs)
    return in_district and (not region.dongs or any(towns))


def point_of(latitude: float | None, longitude: float | None) -> Point | None:
    return Point(latitude, longitude) if latitude and longitude else None


class Chart:
    """Valid for one stamp of the reference data."""

    def __init__(self, connection: sa.Connection) -> None:
        self.named = defaultdict[str, list[Facility]](list)
        self.lines: set[str] = set()
        self.kinds: set[str] = set()
        self._cells = defaultdict[tuple[str, int, int], list[Facility]](list)
        self._in_town = defaultdict[str, list[tuple[str, str, Point]]](list)
        columns = facilities.c["kind", "name", "detail", "address", "latitude", "longitude"]
        for kind, name, detail, address, *position in connection.execute(sa.select(*columns)):
            self._add(Facility(kind, name, detail, address, Point(*position)))

        on_offer = sa.select(*listings.c["district", "dong"]).where(listings.c.offers > 0)
        self.listed_areas = sorted((a, b) for a, b in connection.execute(on_offer.distinct()))
        self.estates: dict[Entry, Estate] = {}
        self._by_key = defaultdict[str, list[Estate]](list)
        for estate in _estates(connection):
            entry = _entry(estate)
            if self.estates.setdefault(entry, estate) is estate:
                self._by_key[entry.bare_key].append(estate)
                if estate.point and EITHER not in estate.dong:
                    self._place(estate.district, estate.dong, estate.point)

    def around(self, point: Point, kind: str, metres: int) -> list[tuple[int, Facility]]:
        """Nearest first, each with its distance."""
        row, column = _cell(point)
        reach = math.ceil(metres / _NARROWEST_CELL_METRES)
        found = (
            (point.metres_to(facility.point), facility)
            for north in range(row - reach, row + reach + 1)
            for east in range(column - reach, column + reach + 1)
            for facility in self._cells.get((kind, north, east), ())
        )
        return sorted(pair for pair in found if pair[0] <= metres)

    def middle_of(self, region: Location) -> Point | None:
        """Of the places that we know in a 동, which is only roughly its middle."""
        points = [
            point
            for town in region.dongs
            for district, dong, point in self._in_town.get(_town_key(town), ())
            if lies_in(district, dong, region)
        ]
        return Point(*map(median, zip(*points, strict=True))) if points else None

    def estates_of(self, building: Building) -> list[Estate]:
        """Those that are the same as a building that has deals, by name within its 동."""
        region = Location("", (building.district,), (building.dong,))
        named = self._by_key.get(entry_of(building).bare_key, [])
        return [estate for estate in named if lies_in(estate.district, estate.dong, region)]

    def estates_at(self, place: Location) -> list[Estate]:
        return [
            estate
            for estate in self.estates.values()
            if (
                (place.lot and estate.lot == place.lot)
                or (place.road_address and estate.road_address.endswith(f" {place.road_address}"))
            )
            and lies_in(estate.district, estate.dong, place)
        ]

    def with_twins(self, estates: Sequence[Estate]) -> list[Estate]:
        """With the same estates as other tables name them: 헬리오시티 and 헬리오시티아파트."""
        twins = (
            other
            for estate in estates
            for other in self._by_key.get(_entry(estate).bare_key, ())
            if are_one(estate, other)
        )
        return list(dict.fromkeys([*estates, *twins]))

    def _add(self, facility: Facility) -> None:
        self._cells[facility.kind, *_cell(facility.point)].append(facility)
        self.kinds.add(facility.kind)
        self.named[facility.name.replace(" ", "")].append(facility)
        if facility.kind == "station" and facility.detail:
            self.lines.add(facility.detail)
        district, dong, _ = split_address(facility.address)
        self._place(district, dong, facility.point)

    def _place(self, district: str, dong: str, point: Point) -> None:
        keys = {_town_key(dong), *(word for word in district.split() if word[-1] in "읍면")}
        for key in keys - {""}:
            self._in_town[key].append((district, dong, point))


class Atlas:
    """Get it with `resources.open(Atlas)`."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._cached: tuple[str | None, Chart] | None = None

    def chart(self) -> Chart:
        with self._database.read() as connection:
            stamp = connection.scalar(sa.select(revisions.c.stamp).filter_by(dataset=DATASET))
            cached = self._cached
            if cached is None or cached[0] != stamp:
                cached = self._cached = stamp, Chart(connection)
        return cached[1]


def are_one(estate: Estate, other: Estate) -> bool:
    if _entry(estate).bare_key != _entry(other).bare_key:
        return False
    if estate.point and other.point:
        # Sources mark a large estate at different corners.
        is_same_town = bool(estate.dong) and estate.dong == other.dong
        return estate.point.metres_to(other.point) <= SAME_SITE_METRES * (1 + 2 * is_same_town)
    region = Location("", tuple(districts_meant(other.district, other.dong)), (other.dong,))
    return lies_in(estate.district, estate.dong, region)


def _estates(connection: sa.Connection) -> Iterator[Estate]:
    for row in connection.execute(sa.select(complexes).order_by(complexes.c.key)):
        place = (row.name, row.district, row.dong, row.lot, row.road_address)
        sizes = (row.households, row.buildings, row.parking, row.approved)
        yield Estate(*place, point_of(row.latitude, row.longitude), *sizes)
    # A portal's single rooms are named only by their kind.
    is_named = listings.c.is_range | ~listings.c.key.startswith("portal ")
    for row in connection.execute(sa.select(listings).where(is_named).order_by(listings.c.key)):
        if not is_ordinary(name_key(row.name)):
            yield Estate(
                *(row.name, row.district, row.dong, split_address(row.address).lot, ""),
                point_of(row.latitude, row.longitude),
                row.households,
                station=row.station,
                station_metres=row.station_metres,
            )


def _entry(estate: Estate) -> Entry:
    place = (estate.dong, estate.lot, estate.name, estate.road_address)
    return entry_of(Building(estate.district, "", *place, None))


def _cell(point: Iterable[float]) -> tuple[int, int]:
    row, column = (math.floor(degrees * _CELLS_PER_DEGREE) for degrees in point)
    return row, column


def _town_key(dong: str) -> str:
    return legal_spelling(dong.rpartition(" ")[2].rstrip("0123456789가"))
