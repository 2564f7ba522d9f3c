"""The outbox of protocol frames: runs write to it, and sockets in any process read from it.

A row holds the frames that were published together, one to a line.
"""

import json
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.storage.database import Database
from bokdeok.storage.tables.chat import frames

Frame = dict[str, Any]

# Long enough for a second tab to catch up, and for a dead socket to be noticed.
_KEEP_DELIVERED = timedelta(minutes=2)
# After this the answer is still among the messages, which clients reload.
_KEEP_UNDELIVERED = timedelta(days=1)
MOST_ROWS = 20

_as_json = json.JSONEncoder(ensure_ascii=False).encode
_OWNED = sa.and_(
    frames.c.conversation_id == sa.bindparam("conversation"), frames.c.owner == sa.bindparam("of")
)
_LATER = sa.and_(_OWNED, frames.c.id > sa.bindparam("after"))
_INSERT = frames.insert()
_LAST_DELIVERED = sa.select(sa.func.max(frames.c.id)).where(_OWNED, frames.c.delivered)
_READ = sa.select(*frames.c["id", "payload"]).where(_LATER).order_by("id").limit(MOST_ROWS)
_MARK = frames.update().where(_LATER, frames.c.id <= sa.bindparam("through"))
_NEWS = sa.select(*frames.c["id", "conversation_id"]).where(frames.c.id > sa.bindparam("after"))


def encode_frame(frame: Frame) -> str:
    return _as_json({**frame, "timestamp": clock.now().isoformat()})


def insert_frames(
    connection: sa.Connection, conversation_id: str, owner: str, batch: list[Frame]
) -> None:
    if batch:
        row = {"conversation_id": conversation_id, "owner": owner, "created_at": clock.now()}
        payload = "\n".join(map(encode_frame, batch))
        connection.execute(_INSERT, {**row, "payload": payload, "delivered": False})


def rows_after(database: Database, row_id: int) -> dict[int, str]:
    """The id of every later row, with its conversation's."""
    with database.read() as connection:
        return dict(connection.execute(_NEWS, {"after": row_id}).all())


def prune_frames(database: Database) -> None:
    now = clock.now()
    old = sa.or_(
        sa.and_(frames.c.delivered, frames.c.created_at < now - _KEEP_DELIVERED),
        frames.c.created_at < now - _KEEP_UNDELIVERED,
    )
    with database.write(lock="frames") as connection:
        connection.execute(frames.delete().where(old))


class Outbox:
    """The frames of one conversation."""

    def __init__(self, database: Database, owner: str, conversation_id: str) -> None:
        self._database = database
        self._key = {"conversation": conversation_id, "of": owner}

    def delivered_through(self) -> int:
        """The row after which a new socket starts to read."""
        with self._database.read() as connection:
            return connection.scalar(_LAST_DELIVERED, self._key) or 0

    def take(self, after: int) -> list[tuple[int, list[str]]]:
        """The next few rows. They are marked first, or a quick reconnection would get them again."""
        with self._database.read() as connection:
            rows = connection.execute(_READ, {**self._key, "after": after}).all()
        if rows:
            self.mark(after, rows[-1].id, delivered=True)
        return [(row.id, row.payload.split("\n")) for row in rows]

    def mark(self, after: int, through: int, *, delivered: bool) -> None:
        span = {**self._key, "after": after, "through": through}
        with self._database.write() as connection:
            connection.execute(_MARK, {**span, "delivered": delivered})
