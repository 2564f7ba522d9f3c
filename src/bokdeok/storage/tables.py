"""The schema. A change here needs a migration; a test compares the two."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from bokdeok.core.clock import SEOUL


class Instant(sa.TypeDecorator[datetime]):
    """Stored as UTC, because SQLite keeps no offset, and read back in Seoul time."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC).astimezone(SEOUL)


metadata = sa.MetaData()


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _conversation_id(**options: Any) -> sa.Column[str]:
    parent = sa.ForeignKey("conversations.id", ondelete="CASCADE")
    return sa.Column("conversation_id", sa.String, parent, nullable=False, **options)


conversations = sa.Table(
    "conversations",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    _required("owner", sa.String),
    sa.Column("title", sa.Text),
    _required("client_metadata", sa.JSON),
    sa.Column("case_file", sa.JSON(none_as_null=True)),
    _required("created_at", Instant),
    _required("updated_at", Instant),
    sa.Index("ix_conversations_owner", "owner", "updated_at"),
)

messages = sa.Table(
    "messages",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _conversation_id(index=True),
    _required("owner", sa.String),
    _required("role", sa.String),
    _required("content", sa.Text),
    sa.Column("response", sa.JSON(none_as_null=True)),
    _required("created_at", Instant),
    sqlite_autoincrement=True,
)

# The turn being answered. Its primary key is what allows one run per conversation.
runs = sa.Table(
    "runs",
    metadata,
    _conversation_id(primary_key=True),
    _required("owner", sa.String),
    _required("turn_id", sa.String),
    _required("question", sa.Text),
    _required("as_of", sa.Date),
    _required("publishes_frames", sa.Boolean),
    _required("attempt", sa.Integer),
    _required("leased_until", Instant),
    _required("cancelled", sa.Boolean),
    _required("skipped_steps", sa.JSON),
)

frames = sa.Table(
    "frames",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _conversation_id(index=True),
    _required("owner", sa.String),
    _required("payload", sa.Text),
    _required("delivered", sa.Boolean),
    _required("created_at", Instant),
    sqlite_autoincrement=True,
)

statutes = sa.Table(
    "statutes",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _required("law_key", sa.String),
    _required("name", sa.Text),
    _required("short_name", sa.Text),
    _required("kind", sa.String),
    _required("number", sa.String),
    _required("promulgated", sa.Date),
    _required("effective", sa.Date),
    _required("article_count", sa.Integer),
    _required("is_excerpt", sa.Boolean),
    sa.UniqueConstraint("law_key", "number", "effective", name="uq_statutes_version"),
    sqlite_autoincrement=True,
)

articles = sa.Table(
    "articles",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column(
        "statute_id", sa.Integer, sa.ForeignKey("statutes.id", ondelete="CASCADE"), nullable=False
    ),
    _required("label", sa.String),
    _required("title", sa.Text),
    _required("text", sa.Text),
    _required("chapter", sa.Text),
    _required("deleted", sa.Boolean),
    sa.Column("effective", sa.Date),
    sa.Column("partly_pending_until", sa.Date),
    sa.Index("ix_articles_statute", "statute_id", "label"),
)

decisions = sa.Table(
    "decisions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _required("case_number", sa.String),
    _required("court", sa.String),
    _required("decided", sa.Date),
    _required("name", sa.Text),
    _required("issues", sa.Text),
    _required("holding", sa.Text),
    _required("references", sa.Text),
    _required("serial", sa.String),
    sa.UniqueConstraint("case_number", "decided", name="uq_decisions_case"),
)

# Dated values fetched from a public service, laid over the shipped ones.
synced_parameters = sa.Table(
    "synced_parameters",
    metadata,
    sa.Column("name", sa.String, primary_key=True),
    _required("fields", sa.JSON),
)

# A new stamp for a data set tells every process that its caches of it are old.
revisions = sa.Table(
    "revisions",
    metadata,
    sa.Column("dataset", sa.String, primary_key=True),
    _required("stamp", sa.String),
    _required("changed_at", Instant),
)
