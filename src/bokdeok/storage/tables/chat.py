"""Conversations, their messages, and the turn being answered."""

import sqlalchemy as sa

from bokdeok.korean.masking import mask_personal_numbers
from bokdeok.storage.tables.base import Instant, conversation_key, metadata, required
from bokdeok.storage.tables.masked import MaskedJson, MaskedJsonLines, MaskedText

# SQLite numbers only a column declared INTEGER, which there has 64 bits already.
_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")

conversations = sa.Table(
    "conversations",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    required("owner", sa.String),
    sa.Column("title", MaskedText(mask_personal_numbers)),
    required("client_metadata", MaskedJson()),
    sa.Column("case_file", MaskedJson(none_as_null=True)),
    required("created_at", Instant),
    required("updated_at", Instant),
    sa.Index("ix_conversations_owner", "owner", "updated_at"),
)

messages = sa.Table(
    "messages",
    metadata,
    sa.Column("id", _SERIAL, primary_key=True),
    conversation_key(),
    required("owner", sa.String),
    required("role", sa.String),
    required("content", MaskedText()),
    sa.Column("response", MaskedJson(none_as_null=True)),
    required("created_at", Instant),
    sa.Index("ix_messages_conversation_id", "conversation_id", "id"),
    sqlite_autoincrement=True,
)

# The turn being answered. Its primary key is what allows one run per conversation.
runs = sa.Table(
    "runs",
    metadata,
    conversation_key(primary_key=True),
    required("owner", sa.String),
    required("turn_id", sa.String),
    required("question", MaskedText()),
    required("as_of", sa.Date),
    required("files", MaskedJson()),
    sa.Column("decision", MaskedJson(none_as_null=True)),
    required("uses_memory", sa.Boolean),
    required("publishes_frames", sa.Boolean),
    required("attempt", sa.Integer),
    required("leased_until", Instant),
    required("cancelled", sa.Boolean),
    required("skipped_steps", MaskedJson()),
)

frames = sa.Table(
    "frames",
    metadata,
    sa.Column("id", _SERIAL, primary_key=True),
    conversation_key(),
    required("owner", sa.String),
    required("payload", MaskedJsonLines()),
    required("delivered", sa.Boolean),
    required("created_at", Instant),
    sa.Index("ix_frames_conversation_id", "conversation_id", "id"),
    sqlite_autoincrement=True,
)
