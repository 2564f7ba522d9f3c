"""The decision log. Every query is limited to one owner."""

from typing import Any

import sqlalchemy as sa

from bokdeok.core.errors import NotFoundError
from bokdeok.core.trace import Trace
from bokdeok.storage.database import Database
from bokdeok.storage.tables.memory import traces

_INSERT = traces.insert()


class Traces:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner

    def recent(self, limit: int, conversation_id: str | None = None) -> list[Trace]:
        """Newest first."""
        where = [traces.c.conversation_id == conversation_id] if conversation_id else []
        return self._select(where, limit)

    def get(self, turn_id: str) -> Trace:
        """The start of an id is enough."""
        found = self._select([traces.c.turn_id.startswith(turn_id, autoescape=True)], 1)
        if not found:
            raise NotFoundError("그 질문의 처리 기록을 찾을 수 없습니다.")
        return found[0]

    def _select(self, where: list[sa.ColumnElement[Any]], limit: int) -> list[Trace]:
        query = sa.select(traces.c.entry).where(traces.c.owner == self._owner, *where)
        with self._database.read() as connection:
            rows = connection.scalars(query.order_by(traces.c.created_at.desc()).limit(limit))
            return [Trace.model_validate(entry) for entry in rows]


def write_trace(connection: sa.Connection, owner: str, trace: Trace) -> None:
    row = {"turn_id": trace.turn_id, "conversation_id": trace.session_id, "owner": owner}
    connection.execute(
        _INSERT, row | {"entry": trace.model_dump(mode="json"), "created_at": trace.started_at}
    )
