"""What is remembered of one owner across conversations."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from uuid import uuid4

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.case import Value
from bokdeok.core.errors import NotFoundError
from bokdeok.storage.database import Database
from bokdeok.storage.tables.chat import conversations
from bokdeok.storage.tables.memory import memory_opt_outs, preferences, recollections

_UNKNOWN = "그런 기억은 없습니다."
_OPTED_OUT = sa.select(memory_opt_outs).where(memory_opt_outs.c.owner == sa.bindparam("owner"))
_PREFERENCES = (
    sa.select(*preferences.c["name", "value"])
    .where(preferences.c.owner == sa.bindparam("owner"))
    .order_by(preferences.c.updated_at)
)
_TOUCH = (
    recollections.update()
    .where(recollections.c.conversation_id == sa.bindparam("key"))
    .values(
        {
            column: sa.case((recollections.c.is_corrected, column))
            for column in recollections.c["summary", "brief"]
        }
    )
)


@dataclass(frozen=True)
class Recollection:
    conversation_id: str
    # What was said before this message was erased, or said with memory off.
    first_message: int
    summary: str | None
    brief: str | None
    is_corrected: bool
    corrected_after: int | None
    updated_at: datetime
    title: str | None


class Memories:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner

    def is_on(self) -> bool:
        with self._database.read() as connection:
            return connection.scalar(_OPTED_OUT, {"owner": self._owner}) is None

    def switch(self, *, on: bool) -> None:
        with self._database.write(lock=f"memory {self._owner}") as connection:
            connection.execute(memory_opt_outs.delete().filter_by(owner=self._owner))
            if not on:
                connection.execute(memory_opt_outs.insert(), {"owner": self._owner})

    def preferences(self) -> dict[str, Value]:
        with self._database.read() as connection:
            return dict(connection.execute(_PREFERENCES, {"owner": self._owner}).all())

    def set_preferences(self, changes: Mapping[str, Value | None]) -> None:
        with self._database.erase() as connection:
            self.write_preferences(connection, changes, None)

    def recent(self, limit: int, only: str | None = None) -> list[Recollection]:
        """Newest first; or `only` that of one conversation."""
        own = recollections.c[
            "conversation_id",
            "first_message",
            "summary",
            "brief",
            "is_corrected",
            "corrected_after",
            "updated_at",
        ]
        query = sa.select(*own, conversations.c.title).join(conversations)
        query = query.where(recollections.c.owner == self._owner)
        query = query.where(own.conversation_id == only) if only else query
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(own.updated_at.desc()).limit(limit))
            return [Recollection(**row._asdict()) for row in rows]

    def store_summary(self, of: Recollection, summary: str, brief: str) -> None:
        """Does nothing if the conversation went on, or was corrected or erased, meanwhile."""
        change = recollections.update().filter_by(
            conversation_id=of.conversation_id, updated_at=of.updated_at, is_corrected=False
        )
        with self._database.write() as connection:
            connection.execute(change.values(summary=summary, brief=brief))

    def correct(self, conversation_id: str, summary: str, last_message: int) -> None:
        change = recollections.update().values(
            summary=summary,
            brief=summary,
            is_corrected=True,
            corrected_after=last_message,
            updated_at=clock.now(),
        )
        self._change_one(change.filter_by(conversation_id=conversation_id, owner=self._owner))

    def erase(self, conversation_id: str) -> None:
        own = {"conversation_id": conversation_id, "owner": self._owner}
        self._change_one(recollections.delete().filter_by(**own))
        with self._database.erase() as connection:
            connection.execute(preferences.delete().filter_by(**own))

    def erase_all(self) -> None:
        with self._database.erase() as connection:
            for table in (recollections, preferences):
                connection.execute(table.delete().filter_by(owner=self._owner))

    def write_turn(self, connection: sa.Connection, conversation_id: str, message_id: int) -> None:
        """The conversation is now the latest, and our summary of it is out of date. A correction holds."""
        now = clock.now()
        if not connection.execute(_TOUCH, {"key": conversation_id, "updated_at": now}).rowcount:
            key = {"conversation_id": conversation_id, "owner": self._owner, "updated_at": now}
            first = {"first_message": message_id, "is_corrected": False}
            connection.execute(recollections.insert(), key | first)

    def write_preferences(
        self,
        connection: sa.Connection,
        changes: Mapping[str, Value | None],
        conversation_id: str | None,
    ) -> None:
        source = {"owner": self._owner, "conversation_id": conversation_id}
        for name, value in changes.items():
            connection.execute(preferences.delete().filter_by(owner=self._owner, name=name))
            if value is not None:
                row = {"id": str(uuid4()), "name": name, "value": value, "updated_at": clock.now()}
                connection.execute(preferences.insert(), source | row)

    def _change_one(self, change: sa.Update | sa.Delete) -> None:
        with self._database.erase() as connection:
            if not connection.execute(change).rowcount:
                raise NotFoundError(_UNKNOWN)
