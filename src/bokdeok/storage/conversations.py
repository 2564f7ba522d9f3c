"""Conversations and their messages. Every query is limited to one owner."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import uuid4

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import NotFoundError
from bokdeok.korean.masking import mask_personal_numbers
from bokdeok.storage.database import Database
from bokdeok.storage.tables.chat import conversations, messages

# The one person who uses an install that has no accounts.
LOCAL_OWNER = "local"
# Being idle this long ends a session, which neither locks nor deletes its conversation.
SESSION_LENGTH = timedelta(hours=24)
_TITLE_CHARS = 40
_PREVIEW_CHARS = 100
_UNKNOWN = "대화를 찾을 수 없습니다."

# Every turn runs these, and building a statement takes longer than running it.
_OWNED = sa.and_(
    conversations.c.id == sa.bindparam("conversation"), conversations.c.owner == sa.bindparam("of")
)
_HOLD = sa.select(conversations.c.id).filter_by(id=sa.bindparam("id")).with_for_update()
_CONSULTATION = sa.select(conversations.c.case_file).where(_OWNED)
_CHANGE = conversations.update().where(_OWNED)
_TOUCH = _CHANGE.values(title=sa.func.coalesce(conversations.c.title, sa.bindparam("first_words")))
_APPEND = messages.insert()
_PAGE = (
    sa.select(*messages.c["id", "role", "content", "response", "created_at"])
    .filter_by(conversation_id=sa.bindparam("conversation"), owner=sa.bindparam("of"))
    .limit(sa.bindparam("limit", type_=sa.BigInteger))
    .offset(sa.bindparam("offset", type_=sa.BigInteger))
)
_OLDEST_FIRST = _PAGE.order_by(messages.c.id)
_NEWEST_FIRST = _PAGE.order_by(messages.c.id.desc())


@dataclass(frozen=True)
class Conversation:
    id: str
    title: str | None
    client_metadata: dict[str, Any]
    created_at: datetime
    updated_at: datetime
    last_message: str | None = None
    message_count: int = 0

    @property
    def expires_at(self) -> datetime:
        return self.updated_at + SESSION_LENGTH


@dataclass(frozen=True)
class Message:
    id: int
    role: Literal["user", "assistant"]
    content: str
    response: dict[str, Any] | None
    created_at: datetime


class Conversations:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self.owner = owner

    def create(
        self, title: str | None = None, client_metadata: dict[str, Any] | None = None
    ) -> Conversation:
        now = clock.now()
        row: dict[str, Any] = {
            "id": f"session-{uuid4()}",
            "title": title,
            "client_metadata": client_metadata or {},
            "created_at": now,
            "updated_at": now,
        }
        with self._database.write() as connection:
            connection.execute(conversations.insert(), {**row, "owner": self.owner})
        return self.get(row["id"])

    def get(self, conversation_id: str) -> Conversation:
        with self._database.read() as connection:
            row = connection.execute(self._select().filter_by(id=conversation_id)).first()
        if row is None:
            raise NotFoundError(_UNKNOWN)
        return Conversation(*row)

    def recent(self, limit: int, offset: int = 0, *, containing: str = "") -> list[Conversation]:
        """`containing` keeps those with each of its words in the title or in some message."""
        query = self._select().order_by(conversations.c.updated_at.desc())
        for word in containing.split():
            said = sa.exists().where(
                messages.c.conversation_id == conversations.c.id,
                messages.c.content.icontains(word, autoescape=True),
            )
            query = query.where(conversations.c.title.icontains(word, autoescape=True) | said)
        with self._database.read() as connection:
            return [
                Conversation(*row)
                for row in connection.execute(query.slice(offset, offset + limit))
            ]

    def count(self, *, active_only: bool = False) -> int:
        query = sa.select(sa.func.count()).where(conversations.c.owner == self.owner)
        if active_only:
            query = query.where(conversations.c.updated_at > clock.now() - SESSION_LENGTH)
        with self._database.read() as connection:
            return connection.execute(query).scalar_one()

    def rename(self, conversation_id: str, title: str) -> Conversation:
        change = conversations.update().filter_by(id=conversation_id, owner=self.owner)
        with self._database.erase() as connection:
            connection.execute(change.values(title=title, updated_at=clock.now()))
        return self.get(conversation_id)

    def delete(self, conversation_id: str) -> None:
        removal = conversations.delete().filter_by(id=conversation_id, owner=self.owner)
        with self._database.erase() as connection:
            if not connection.execute(removal).rowcount:
                raise NotFoundError(_UNKNOWN)

    def consultation(self, conversation_id: str) -> dict[str, Any]:
        with self._database.read() as connection:
            row = connection.execute(_CONSULTATION, _key(conversation_id, self.owner)).first()
        if row is None:
            raise NotFoundError(_UNKNOWN)
        return dict(row.case_file or {})

    def replace_consultation(self, conversation_id: str, state: dict[str, Any]) -> None:
        with self._database.erase() as connection:
            write_consultation(connection, conversation_id, self.owner, state)

    def messages(self, conversation_id: str, limit: int, offset: int = 0) -> list[Message]:
        self.get(conversation_id)
        return self._messages(conversation_id, _OLDEST_FIRST, limit, offset)

    def latest_messages(self, conversation_id: str, limit: int) -> list[Message]:
        """The end of a conversation, oldest first."""
        return self._messages(conversation_id, _NEWEST_FIRST, limit, 0)[::-1]

    def _messages(
        self, conversation_id: str, query: sa.Executable, limit: int, offset: int
    ) -> list[Message]:
        page = {**_key(conversation_id, self.owner), "limit": limit, "offset": offset}
        with self._database.read() as connection:
            return [Message(*row) for row in connection.execute(query, page)]

    def _select(self) -> sa.Select[*tuple[Any, ...]]:
        own = messages.c.conversation_id == conversations.c.id
        preview = sa.func.substr(messages.c.content, 1, _PREVIEW_CHARS)
        return (
            sa.select(
                *conversations.c["id", "title", "client_metadata", "created_at", "updated_at"],
                sa.select(preview)
                .where(own)
                .order_by(messages.c.id.desc())
                .limit(1)
                .scalar_subquery(),
                sa.select(sa.func.count()).select_from(messages).where(own).scalar_subquery(),
            )
            .select_from(conversations)
            .filter_by(owner=self.owner)
        )


def hold_conversation(connection: sa.Connection, conversation_id: str) -> bool:
    """Queue behind the conversation's other writers. False if it has been deleted meanwhile.

    Taking its row first, as a new question and a deletion do, rules out a deadlock and
    makes its frames commit in the order of their ids. SQLite has only one writer anyway.
    """
    if connection.dialect.name == "sqlite":
        return True
    return connection.scalar(_HOLD, {"id": conversation_id}) is not None


def write_consultation(
    connection: sa.Connection, conversation_id: str, owner: str, state: dict[str, Any]
) -> None:
    change = {**_key(conversation_id, owner), "case_file": state}
    if not connection.execute(_CHANGE, change).rowcount:
        raise NotFoundError(_UNKNOWN)


def append_message(
    connection: sa.Connection,
    conversation_id: str,
    owner: str,
    content: str,
    response: dict[str, Any] | None = None,
) -> None:
    """Add a question, or an answer with its `response`. The first one names the conversation."""
    now = clock.now()
    if response is None:
        # An answer keeps them: it may be a draft, or give an office's phone number.
        content = mask_personal_numbers(content)
    touch = {"updated_at": now, "first_words": " ".join(content.split())[:_TITLE_CHARS]}
    if not connection.execute(_TOUCH, _key(conversation_id, owner) | touch).rowcount:
        raise NotFoundError(_UNKNOWN)
    connection.execute(
        _APPEND,
        {
            "conversation_id": conversation_id,
            "owner": owner,
            "role": "user" if response is None else "assistant",
            "content": content,
            "response": response,
            "created_at": now,
        },
    )


def _key(conversation_id: str, owner: str) -> dict[str, Any]:
    return {"conversation": conversation_id, "of": owner}
