"""Writing deals in many short transactions, and showing them in one.

Conversations are written to the same SQLite file, so no transaction here may be long. Whatever a
killed import leaves is invisible, and the next one clears it away.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from filelock import FileLock

from bokdeok.core import clock
from bokdeok.core.errors import UnavailableError
from bokdeok.market.deals.batch import Values
from bokdeok.market.deals.model import Deal
from bokdeok.storage.database import Database
from bokdeok.storage.tables import deals as tables
from bokdeok.storage.tables.base import revisions
from bokdeok.storage.tables.deals import DATASET, LIVE, RETIRED, STAGED, segments

BUILDING_COLUMNS = ("district", "home_type", "dong", "lot", "name", "road_address", "built")

_ROWS_AT_ONCE = 10_000
_ROWS_A_STATEMENT = 50
# Another process polls for SQLite's lock, and finds it only if it is free for part of the time.
_REST_SHARE = 0.35
# Names the import that may write. A file lock cannot reach another node.
_WRITER = "deals_writer"


class Staging:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._token = uuid4().hex
        self._segments: list[dict[str, Any]] = []
        self._rows: list[Values] = []
        self._buildings: list[Values] = []
        self._last_id = 0
        self._rest_until = 0.0

    def begin(self) -> None:
        with self._database.write(_WRITER) as connection:
            _stamp(connection, _WRITER, self._token)
        self.clear()
        with self._database.read() as connection:
            self._last_id = connection.scalar(sa.select(sa.func.max(segments.c.id))) or 0

    def add(
        self, segment: dict[str, Any], deals: Sequence[Values], buildings: Sequence[Values]
    ) -> None:
        self._last_id += 1
        own = (self._last_id,)
        self._segments.append({**segment, "id": self._last_id, "state": STAGED})
        self._buildings += [own + building for building in buildings]
        for start in range(0, len(deals) or 1, _ROWS_AT_ONCE):
            self._rows += [own + deal for deal in deals[start : start + _ROWS_AT_ONCE]]
            if len(self._rows) + 5 * len(self._segments) >= _ROWS_AT_ONCE:
                self._flush()

    def publish(self) -> None:
        self._flush()
        staged = segments.alias("staged")
        replaced = sa.select(staged.c.replaces).where(staged.c.state == STAGED)
        with self._writing() as connection:
            retire = segments.update().where(segments.c.id.in_(replaced)).values(state=RETIRED)
            connection.execute(retire)
            show = segments.update().filter_by(state=STAGED).values(state=LIVE, replaces=None)
            if connection.execute(show).rowcount:
                _stamp(connection, DATASET, uuid4().hex)

    def clear(self) -> None:
        """Delete every segment that is not live."""
        dead = sa.select(segments.c.id, segments.c.deal_count).order_by(segments.c.id)
        with self._database.read() as connection:
            found = connection.execute(dead.where(segments.c.state.in_((STAGED, RETIRED)))).all()
            first_staged = connection.scalar(sa.select(tables.first_staged))
        if first_staged is not None:
            unseen = tables.buildings.c.since_segment >= first_staged
            districts = sa.select(segments.c.district).filter_by(state=STAGED).distinct()
            with self._database.read() as connection:
                names = connection.scalars(districts).all()
            for name in names:
                with self._writing() as connection:
                    connection.execute(
                        tables.buildings.delete().filter_by(district=name).where(unseen)
                    )
        ids, weight = [], 0
        for segment_id, count in found:
            ids.append(segment_id)
            weight += count + 20
            if weight >= _ROWS_AT_ONCE or segment_id == found[-1].id:
                self._delete(ids)
                ids, weight = [], 0

    def _delete(self, ids: list[int]) -> None:
        with self._writing() as connection:
            connection.execute(tables.rows.delete().where(tables.rows.c.segment_id.in_(ids)))
            connection.execute(segments.delete().where(segments.c.id.in_(ids)))

    def _flush(self) -> None:
        with self._writing() as connection:
            if self._segments:
                connection.execute(segments.insert(), self._segments)
            _insert(connection, tables.rows, ("segment_id", *Deal._fields), self._rows)
            columns = ("since_segment", *BUILDING_COLUMNS)
            _insert(connection, tables.buildings, columns, self._buildings)
        self._segments, self._rows, self._buildings = [], [], []

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        writer = sa.select(revisions.c.stamp).filter_by(dataset=_WRITER)
        time.sleep(max(0, self._rest_until - time.monotonic()))
        with self._database.write(_WRITER) as connection:
            started = time.monotonic()
            if connection.scalar(writer) != self._token:
                raise UnavailableError(
                    "다른 서버에서 실거래가를 넣기 시작해 이 작업을 멈췄습니다. "
                    "그 작업이 끝난 뒤 다시 실행해 주세요."
                )
            yield connection
        ended = time.monotonic()
        self._rest_until = ended + (ended - started) * _REST_SHARE


@contextmanager
def staged(database: Database, home: Path) -> Iterator[Staging]:
    """Wait for other imports of this data folder. What is not published is discarded."""
    with FileLock(home / ".deals.lock"):
        staging = Staging(database)
        staging.begin()
        try:
            yield staging
        finally:
            with suppress(UnavailableError):
                staging.clear()


def _stamp(connection: sa.Connection, dataset: str, stamp: str) -> None:
    connection.execute(revisions.delete().filter_by(dataset=dataset))
    connection.execute(
        revisions.insert(), {"dataset": dataset, "stamp": stamp, "changed_at": clock.now()}
    )


def _insert(
    connection: sa.Connection, table: sa.Table, columns: Sequence[str], rows: list[Values]
) -> None:
    """Through the driver, many rows a statement: three times as fast as SQLAlchemy's inserts."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    marks = f"({', '.join([mark] * len(columns))})"
    insert = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES "
    grouped = len(rows) - len(rows) % _ROWS_A_STATEMENT
    starts = range(0, grouped, _ROWS_A_STATEMENT)
    if groups := [tuple(chain(*rows[start : start + _ROWS_A_STATEMENT])) for start in starts]:
        connection.exec_driver_sql(insert + ", ".join([marks] * _ROWS_A_STATEMENT), groups)
    if rest := rows[grouped:]:
        connection.exec_driver_sql(insert + marks, rest)
