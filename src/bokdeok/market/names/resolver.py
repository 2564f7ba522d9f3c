"""From a message to the places that it names."""

import re
from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from bokdeok.core.settings import Settings
from bokdeok.korean.name_spans import Span, lot_after, road_addresses
from bokdeok.korean.reading.areas import find_areas
from bokdeok.market.names.directory import Directory
from bokdeok.market.names.location import Building, Location, Resolution
from bokdeok.market.names.matching import Entry, match_names, unknown_name
from bokdeok.market.names.regions import find_regions, locations_of
from bokdeok.storage.database import Database
from bokdeok.storage.tables.base import revisions
from bokdeok.storage.tables.deals import DATASET

_LONGEST_TEXT = 1000
_MOST_PLACES = 5
# After a 동 these are sizes, not lots, unless a size is given as well.
_USUAL_SIZES = ("59", "74", "84")
_LARGEST_SIZE = 200
_JOINT = re.compile(r"(?<=[가-힣\d)])(?:이랑|랑|하고|와|과|,) | vs\.? |; ", re.IGNORECASE)


class Names:
    """Get it with `resources.open(Names)`."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._cached: tuple[str, Directory] | None = None

    def stamp(self) -> str:
        """Changes whenever the deals do."""
        query = sa.select(revisions.c.stamp).where(revisions.c.dataset == DATASET)
        with self._database.read() as connection:
            return str(connection.scalar(query) or "")

    def loaded_districts(self) -> list[str]:
        return list(self._directory().dongs)

    def resolve(
        self, text: str, *, near: Sequence[str] = (), home_type: str | None = None
    ) -> Resolution:
        """`near` (districts) and `home_type` settle what would otherwise be ambiguous.

        Regions resolve whether or not they are loaded; buildings only if they have a deal.
        """
        text, directory = text[:_LONGEST_TEXT], self._directory()
        regions = find_regions(text, directory, near)[:_MOST_PLACES]
        options = [locations_of(region, directory) for region in regions]
        spans = [region.span for region in regions]
        for index, span in enumerate(spans):
            home = _home(text, directory, options[index], span, spans, home_type)
            if home and len(spans) == 1:
                return home
            if home and home.location and home.location.buildings:
                # "위례 래미안" may be a name that holds a place.
                return home
        if not regions:
            nearby = [Location("", tuple(near))] if near else []
            for scope in (nearby, []) if near else ([],):
                if home := _home(text, directory, scope, None, [], home_type):
                    return home
        unknown = unknown_name(text, spans)
        return Resolution(
            locations=tuple(dict.fromkeys(each[0] for each in options if len(each) == 1)),
            choices=next((tuple(each) for each in options if len(each) > 1), ()),
            unknown=unknown.text if unknown else None,
            spans=(*spans, *filter(None, [unknown])),
        )

    def resolve_each(
        self, text: str, *, near: Sequence[str] = (), home_type: str | None = None
    ) -> Resolution:
        """For a comparison, whose places may be buildings: "파크뷰랑 시범한양"."""
        whole = self.resolve(text, near=near, home_type=home_type)
        joints = list(_JOINT.finditer(text[:_LONGEST_TEXT]))[:_MOST_PLACES]
        starts, ends = [0, *(j.end() for j in joints)], [*(j.start() for j in joints), len(text)]
        each = Resolution()
        for start, end in zip(starts, ends, strict=True) if joints else ():
            # Padding keeps the positions of the spans.
            one = self.resolve(" " * start + text[start:end], near=near, home_type=home_type)
            near = one.location.districts if one.location else near
            each = Resolution(
                tuple(dict.fromkeys(each.locations + one.locations)),
                each.choices or one.choices,
                each.unknown or one.unknown,
                each.spans + one.spans,
            )
        homes = sum(place.is_home for place in (*each.locations, *each.choices[:1]))
        is_listed = "; " in text or homes > 1 or (homes and "비교" in text)
        return each if is_listed and len(each.locations) + bool(each.choices) > 1 else whole

    def _directory(self) -> Directory:
        stamp, cached = self.stamp(), self._cached
        if cached is None or cached[0] != stamp:
            cached = self._cached = stamp, Directory(self._database)
        return cached[1]


def _home(
    text: str,
    directory: Directory,
    scope: list[Location],
    region: Span | None,
    taken: list[Span],
    home_type: str | None,
) -> Resolution | None:
    districts = [district for place in scope for district in place.districts]
    dongs = {dong for place in scope for dong in place.dongs}
    everything = directory.entries(districts or None)
    entries = [entry for entry in everything if not dongs or entry.building.dong in dongs]

    if region and dongs and (lot := _lot(text, region, entries)):
        on_lot = [entry for entry in entries if entry.building.lot == lot.text]
        if on_lot:
            return _at_address(text, on_lot, [*taken, lot], home_type)
        places = [replace(p, label=f"{p.label} {lot.text}번지", lot=lot.text) for p in scope]
        return _among(places, [*taken, lot])
    for road in road_addresses(text):
        if on_road := [entry for entry in everything if entry.building.road_address == road.text]:
            return _at_address(text, on_road, [*taken, road], home_type)
        street = road.text.split()[0] + " "
        along = [e.building for e in entries if e.building.road_address.startswith(street)]
        if along and len({building.district for building in along}) == 1:
            district, towns = along[0].district, tuple(sorted({b.dong for b in along}))
            place = Location(f"{district} {road.text}", (district,), towns, "", road.text)
            return _among([place], [*taken, road])
    if match := match_names(text, entries, taken):
        return _among(_by_lot(match.buildings, home_type), [*taken, *match.spans])
    return None


def _lot(text: str, region: Span, entries: list[Entry]) -> Span | None:
    if not (found := lot_after(text, region.end)):
        return None
    lot, is_certain = found
    if is_certain or any(find_areas(text)) or "전용" in text:
        return lot
    is_held = any(entry.building.lot == lot.text for entry in entries)
    is_a_size = lot.text in _USUAL_SIZES or (not is_held and int(lot.text) <= _LARGEST_SIZE)
    return None if is_a_size else lot


def _at_address(
    text: str, entries: list[Entry], spans: list[Span], home_type: str | None
) -> Resolution:
    match = match_names(text, entries, spans)
    buildings = match.buildings if match else [entry.building for entry in entries]
    places = _by_lot(buildings, home_type, is_by_name=False)
    return _among(places, [*spans, *(match.spans if match else ())])


def _by_lot(
    buildings: list[Building], home_type: str | None, *, is_by_name: bool = True
) -> list[Location]:
    if is_by_name or home_type:
        # Of an estate and a villa with the same name, the estate is the one known by it.
        buildings = [b for b in buildings if b.home_type == (home_type or "apartment")] or buildings
    lots: dict[tuple[str, str, str], list[Building]] = {}
    for building in buildings:
        lots.setdefault((building.district, building.dong, building.lot), []).append(building)
    places = []
    for (district, dong, lot), its in lots.items():
        names = {building.name for building in its}
        name = its[0].name if len(names) == 1 and not its[0].name.startswith("(") else ""
        number = f"{lot}번지" if lot[-1:].isdigit() else lot
        label = " ".join(filter(None, (district, dong, number, name)))
        places.append(Location(label, (district,), (dong,), lot, its[0].road_address, tuple(its)))
    return places


def _among(places: list[Location], spans: list[Span]) -> Resolution:
    if len(places) == 1:
        return Resolution(locations=tuple(places), spans=tuple(spans))
    return Resolution(choices=tuple(places), spans=tuple(spans))
