"""Writing reference rows, and the stamp that tells other processes of it."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.storage.database import Database
from bokdeok.storage.tables.base import revisions

DATASET = "reference"
_BATCH = 500

Record = Mapping[str, Any]


def merge(database: Database, table: sa.Table, records: Sequence[Record]) -> int:
    """Add or replace by key, all or none, and count the changes. A column left out is null."""
    with database.write() as connection:
        if changed := write_records(connection, table, records):
            restamp(connection)
    return len(changed)


def write_records(
    connection: sa.Connection, table: sa.Table, records: Sequence[Record]
) -> list[Record]:
    """Returns those that changed something."""
    changed: list[Record] = []
    for start in range(0, len(records), _BATCH):
        batch = [
            {name: record.get(name) for name in table.columns.keys()}  # noqa: SIM118
            for record in records[start : start + _BATCH]
        ]
        query = sa.select(table).where(table.c.key.in_([it["key"] for it in batch]))
        stored = {row.key: row._asdict() for row in connection.execute(query)}
        if fresh := [it for it in batch if _supersedes(it, stored.get(it["key"]))]:
            connection.execute(table.delete().where(table.c.key.in_([it["key"] for it in fresh])))
            connection.execute(table.insert(), fresh)
            changed += fresh
    return changed


def restamp(connection: sa.Connection) -> None:
    connection.execute(revisions.delete().filter_by(dataset=DATASET))
    revision = {"dataset": DATASET, "stamp": uuid4().hex, "changed_at": clock.now()}
    connection.execute(revisions.insert(), revision)


def market_stamp(database: Database) -> str:
    """Changes with any import, since these answers draw on deals as well."""
    with database.read() as connection:
        stamps = connection.scalars(sa.select(revisions.c.stamp).order_by(revisions.c.dataset))
        return " ".join(stamps)


def _supersedes(record: Record, stored: Record | None) -> bool:
    if stored is None:
        return True
    # Last month's file must not bring back last month's price.
    is_older = record.get("seen") and stored.get("seen") and record["seen"] < stored["seen"]
    return record != stored and not is_older
