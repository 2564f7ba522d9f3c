"""The districts, 동 and buildings that have a loaded deal."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache

import sqlalchemy as sa

from bokdeok.korean.places import all_places
from bokdeok.market.names.location import Building
from bokdeok.market.names.matching import Entry, entry_of
from bokdeok.storage.database import Database
from bokdeok.storage.tables.deals import deal_buildings

# Beyond this many districts, villas are too many and too alike to be found by name.
_NARROW = 6
_DISTRICTS_KEPT = 32


class Directory:
    """Valid for one stamp of the deals."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._in_district = lru_cache(_DISTRICTS_KEPT)(self._read_district)
        self.dongs = defaultdict[str, list[str]](list)
        # For each word that names a 동, 읍, 면 or 리: the district, and the town as it is labelled.
        self.towns = defaultdict[str, list[tuple[str, str]]](list)
        query = sa.select(*deal_buildings.c["district", "dong"]).distinct()
        with database.read() as connection:
            for district, dong in sorted(connection.execute(query)):
                self.dongs[district].append(dong)
                parts = dong.split()
                for index, word in enumerate(parts, 1):
                    if (town := (district, " ".join(parts[:index]))) not in self.towns[word]:
                        self.towns[word].append(town)
        # The words of districts that the gazetteer lacks, such as the demo city's.
        self.other_districts = defaultdict[str, list[str]](list)
        for district in sorted(self.dongs.keys() - set(map(str, all_places()))):
            for word in district.split():
                for name in {word, word[:-1] if len(word) > 2 else word}:
                    self.other_districts[name].append(district)

    def entries(self, districts: Sequence[str] | None) -> list[Entry]:
        held = [name for name in districts or self.dongs if name in self.dongs]
        if len(held) <= _NARROW:
            return [entry for district in held for entry in self._in_district(district)]
        wanted = set(held)
        return [entry for entry in self._complexes if entry.building.district in wanted]

    @cached_property
    def _complexes(self) -> list[Entry]:
        return self._read(deal_buildings.c.home_type.in_(("apartment", "officetel")))

    def _read_district(self, district: str) -> list[Entry]:
        return self._read(deal_buildings.c.district == district)

    def _read(self, condition: sa.ColumnElement[bool]) -> list[Entry]:
        query = (
            sa.select(*deal_buildings.c[Building._fields])
            .where(condition, deal_buildings.c.home_type != "detached")
            .order_by(*deal_buildings.c["district", "dong", "name", "lot"])
        )
        with self._database.read() as connection:
            return [entry_of(Building(*row)) for row in connection.execute(query)]
