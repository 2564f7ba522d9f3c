"""Conversations, their runs and frames, and the law library."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _serial_id() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True)


def _long_serial_id() -> sa.Column[int]:
    return sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True)


def _conversation_id(**options: Any) -> sa.Column[str]:
    parent = sa.ForeignKey("conversations.id", ondelete="CASCADE")
    return sa.Column("conversation_id", sa.String, parent, nullable=False, **options)


def upgrade() -> None:
    _create_chat_tables()
    _create_law_tables()


def _create_chat_tables() -> None:
    op.create_table(
        "conversations",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("title", sa.Text),
        sa.Column("case_file", sa.JSON),
        *_required(owner=sa.String, client_metadata=sa.JSON),
        *_required(created_at=sa.DateTime, updated_at=sa.DateTime),
    )
    op.create_index("ix_conversations_owner", "conversations", ["owner", "updated_at"])
    op.create_table(
        "messages",
        _long_serial_id(),
        _conversation_id(),
        *_required(owner=sa.String, role=sa.String, content=sa.Text, created_at=sa.DateTime),
        sa.Column("response", sa.JSON),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "runs",
        _conversation_id(primary_key=True),
        *_required(owner=sa.String, turn_id=sa.String, question=sa.Text, as_of=sa.Date),
        *_required(publishes_frames=sa.Boolean, attempt=sa.Integer, leased_until=sa.DateTime),
        *_required(cancelled=sa.Boolean, skipped_steps=sa.JSON),
        *_required(files=sa.JSON, uses_memory=sa.Boolean),
        sa.Column("decision", sa.JSON),
    )
    op.create_table(
        "frames",
        _long_serial_id(),
        _conversation_id(),
        *_required(owner=sa.String, payload=sa.Text, delivered=sa.Boolean, created_at=sa.DateTime),
        sqlite_autoincrement=True,
    )
    for table in ("messages", "frames"):
        op.create_index(f"ix_{table}_conversation_id", table, ["conversation_id", "id"])


def _create_law_tables() -> None:
    op.create_table(
        "statutes",
        _serial_id(),
        *_required(law_key=sa.String, name=sa.Text, short_name=sa.Text, kind=sa.String),
        *_required(number=sa.String, promulgated=sa.Date, effective=sa.Date),
        *_required(article_count=sa.Integer, is_excerpt=sa.Boolean),
        sa.UniqueConstraint("law_key", "number", "effective", name="uq_statutes_version"),
        sqlite_autoincrement=True,
    )
    statute = sa.ForeignKey("statutes.id", ondelete="CASCADE")
    op.create_table(
        "articles",
        _serial_id(),
        sa.Column("statute_id", sa.Integer, statute, nullable=False),
        *_required(label=sa.String, title=sa.Text, text=sa.Text, chapter=sa.Text),
        *_required(deleted=sa.Boolean),
        sa.Column("effective", sa.Date),
        sa.Column("partly_pending_until", sa.Date),
    )
    op.create_index("ix_articles_statute", "articles", ["statute_id", "label"])
    op.create_table(
        "decisions",
        _serial_id(),
        *_required(case_number=sa.String, court=sa.String, decided=sa.Date, name=sa.Text),
        *_required(issues=sa.Text, holding=sa.Text, references=sa.Text, serial=sa.String),
        sa.UniqueConstraint("case_number", "decided", name="uq_decisions_case"),
    )
    op.create_table(
        "synced_parameters",
        sa.Column("name", sa.String, primary_key=True),
        *_required(fields=sa.JSON),
    )
    op.create_table(
        "revisions",
        sa.Column("dataset", sa.String, primary_key=True),
        *_required(stamp=sa.String, changed_at=sa.DateTime),
    )
