"""The stamps by which every process notices that a data set has changed."""

from uuid import uuid4

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.storage.database import Database
from bokdeok.storage.tables.base import revisions

_STAMP = sa.select(revisions.c.stamp).where(revisions.c.dataset == sa.bindparam("dataset"))


def read_stamp(database: Database, dataset: str) -> str:
    """Empty until something has been loaded."""
    with database.read() as connection:
        return str(connection.scalar(_STAMP, {"dataset": dataset}) or "")


def renew_stamp(connection: sa.Connection, dataset: str) -> None:
    """Call it in the transaction that makes the change, opened with the data set as its lock."""
    connection.execute(revisions.delete().filter_by(dataset=dataset))
    revision = {"dataset": dataset, "stamp": uuid4().hex, "changed_at": clock.now()}
    connection.execute(revisions.insert(), revision)
