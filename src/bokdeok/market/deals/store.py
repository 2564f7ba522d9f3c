"""Taking a batch of deals into the database, whole or not at all."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter, itemgetter
from pathlib import Path

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.progress import Progress, no_progress
from bokdeok.market.deals.batch import Batch, Values
from bokdeok.market.deals.model import Deal, Scope, SegmentKey
from bokdeok.market.deals.revising import Changes, Coverage, coverage, revise
from bokdeok.market.deals.staging import BUILDING_COLUMNS, Staging, staged
from bokdeok.storage.database import Database
from bokdeok.storage.tables.deals import LIVE, buildings, rows, segments

_address_of = itemgetter(*map(Deal._fields.index, BUILDING_COLUMNS[2:]))
_is_cancelled = itemgetter(Deal._fields.index("cancelled"))


def store(
    database: Database, home: Path, batch: Batch, scope: Scope, progress: Progress = no_progress
) -> Changes:
    changes, done = Changes(), 0
    with staged(database, home) as staging:
        for name, keys in groupby(batch.segments(), attrgetter("district")):
            district = _District(database, name)
            for key in keys:
                deals = batch.deals(key)
                district.stage(staging, key, deals, scope, changes)
                done += len(deals)
            progress("실거래가 저장", done, batch.count)
        staging.publish()
    return changes


class _District:
    """What one district holds already."""

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        months = sa.select(*segments.c[(*SegmentKey._fields, *Coverage._fields, "id")])
        addresses = sa.select(*buildings.c[BUILDING_COLUMNS[1:6]]).filter_by(district=name)
        with database.read() as connection:
            self._months = {
                SegmentKey(*row[:4]): (row.id, Coverage(*row[4:8]))
                for row in connection.execute(months.filter_by(state=LIVE, district=name))
            }
            self._addresses = {tuple(row) for row in connection.execute(addresses)}

    def stage(
        self, staging: Staging, key: SegmentKey, new: list[Values], scope: Scope, changes: Changes
    ) -> None:
        held_id, before = self._months.get(key, (None, None))
        after = coverage(key.month, scope, before)
        deals: Sequence[Values] = new
        if held_id is None or before is None:
            changes.added += len(new) - sum(map(_is_cancelled, new))
            changes.any |= bool(new)
        else:
            held = self._deals(held_id)
            revised = revise(held, before, list(map(Deal._make, new)), scope, changes)
            if revised is None and after == before:
                return
            deals = held if revised is None else revised
        segment = {
            **key._asdict(),
            **after._asdict(),
            "deal_count": len(deals) - sum(map(_is_cancelled, deals)),
            "replaces": held_id,
            "loaded_at": clock.now(),
        }
        staging.add(segment, deals, list(self._new_buildings(key, deals)))

    def _deals(self, segment_id: int) -> list[Deal]:
        query = sa.select(*rows.c[Deal._fields]).filter_by(segment_id=segment_id)
        with self._database.read() as connection:
            return [
                Deal(dong, day.isoformat(), *rest) for dong, day, *rest in connection.execute(query)
            ]

    def _new_buildings(self, key: SegmentKey, deals: Sequence[Values]) -> Iterator[Values]:
        for dong, lot, name, road, built in dict.fromkeys(map(_address_of, deals)):
            is_masked = key.home_type == "detached" or not (lot or name)
            address = (key.home_type, dong, *(("", "", "") if is_masked else (lot, name, road)))
            if address not in self._addresses:
                self._addresses.add(address)
                yield key.district, *address, None if is_masked else built
