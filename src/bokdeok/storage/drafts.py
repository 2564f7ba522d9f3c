"""Pending drafts and approved documents. Every query is limited to one owner."""

from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import NotFoundError
from bokdeok.storage.database import Database
from bokdeok.storage.tables.drafts import documents, pending_drafts

NOTHING_PENDING = "승인을 기다리는 문서가 없습니다. 이미 처리했거나 새 초안으로 바뀌었습니다."


@dataclass(frozen=True)
class Pending:
    id: str
    conversation_id: str
    content: dict[str, Any]
    response: dict[str, Any]


@dataclass(frozen=True)
class StoredDocument:
    approval_id: str
    format: str
    name: str
    content: bytes


class Drafts:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner

    def pending_in(self, conversation_id: str) -> Pending | None:
        return self._pending(conversation_id=conversation_id)

    def pending(self, approval_id: str) -> Pending:
        found = self._pending(id=approval_id) if approval_id.isprintable() else None
        if found is None:
            raise NotFoundError(NOTHING_PENDING)
        return found

    def document(self, approval_id: str, file_format: str) -> StoredDocument:
        query = sa.select(*documents.c["approval_id", "format", "name", "content"])
        query = query.filter_by(approval_id=approval_id, format=file_format, owner=self._owner)
        with self._database.read() as connection:
            row = connection.execute(query).first() if approval_id.isprintable() else None
        if row is None:
            raise NotFoundError("문서를 찾을 수 없습니다.")
        return StoredDocument(*row)

    def write_pending(self, connection: sa.Connection, pending: Pending) -> None:
        """It replaces the conversation's earlier draft, whose id is stale from then on."""
        self.write_settled(connection, pending.conversation_id, [])
        connection.execute(pending_drafts.insert(), asdict(pending) | self._stamp())

    def write_settled(
        self, connection: sa.Connection, conversation_id: str, made: list[StoredDocument]
    ) -> None:
        where = {"conversation_id": conversation_id}
        connection.execute(pending_drafts.delete().filter_by(**where, owner=self._owner))
        for document in made:
            connection.execute(documents.insert(), asdict(document) | where | self._stamp())

    def _stamp(self) -> dict[str, Any]:
        return {"owner": self._owner, "created_at": clock.now()}

    def _pending(self, **key: str) -> Pending | None:
        query = sa.select(*pending_drafts.c["id", "conversation_id", "content", "response"])
        with self._database.read() as connection:
            row = connection.execute(query.filter_by(owner=self._owner, **key)).first()
        return Pending(*row) if row else None
