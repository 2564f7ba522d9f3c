"""The outbox of protocol frames: runs write to it, and sockets in any process read from it."""

import json
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.storage.database import Database
from bokdeok.storage.tables.chat import frames

Frame = dict[str, Any]

# Long enough for a second tab to catch up.
_KEEP_DELIVERED = timedelta(minutes=1)
# After this the answer is still among the messages, which clients reload.
_KEEP_UNDELIVERED = timedelta(days=1)


def encode_frame(frame: Frame) -> str:
    return json.dumps({**frame, "timestamp": clock.now().isoformat()}, ensure_ascii=False)


def insert_frames(
    connection: sa.Connection, conversation_id: str, owner: str, batch: list[Frame]
) -> None:
    shared = {"conversation_id": conversation_id, "owner": owner, "created_at": clock.now()}
    if batch:
        rows = [{**shared, "payload": encode_frame(frame), "delivered": False} for frame in batch]
        connection.execute(frames.insert(), rows)


class Outbox:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner

    def delivered_through(self, conversation_id: str) -> int:
        """The id after which a new socket starts to read."""
        last = sa.select(sa.func.max(frames.c.id)).where(self._of(conversation_id))
        with self._database.read() as connection:
            return connection.scalar(last.where(frames.c.delivered)) or 0

    def after(self, conversation_id: str, frame_id: int) -> list[tuple[int, str]]:
        query = sa.select(frames.c.id, frames.c.payload).order_by(frames.c.id)
        query = query.where(self._of(conversation_id), frames.c.id > frame_id)
        with self._database.read() as connection:
            return [(row.id, row.payload) for row in connection.execute(query)]

    def mark_delivered(self, conversation_id: str, through: int) -> None:
        sent = sa.and_(self._of(conversation_id), frames.c.id <= through, ~frames.c.delivered)
        with self._database.write() as connection:
            connection.execute(frames.update().where(sent).values(delivered=True))

    def newest_since(self, frame_id: int) -> dict[str, int]:
        """For each conversation with a frame after this id, its latest frame's id."""
        query = sa.select(frames.c.conversation_id, frames.c.id).order_by(frames.c.id)
        query = query.where(frames.c.id > frame_id)
        with self._database.read() as connection:
            return {row.conversation_id: row.id for row in connection.execute(query)}

    def prune(self) -> None:
        now = clock.now()
        old = sa.or_(
            sa.and_(frames.c.delivered, frames.c.created_at < now - _KEEP_DELIVERED),
            frames.c.created_at < now - _KEEP_UNDELIVERED,
        )
        with self._database.write() as connection:
            connection.execute(frames.delete().where(old))

    def _of(self, conversation_id: str) -> sa.ColumnElement[bool]:
        return sa.and_(frames.c.conversation_id == conversation_id, frames.c.owner == self._owner)
