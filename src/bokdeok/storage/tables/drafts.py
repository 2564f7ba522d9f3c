"""Drafts that await approval, and the files that approved ones became."""

import sqlalchemy as sa

from bokdeok.storage.tables.base import Instant, conversation_key, metadata, required
from bokdeok.storage.tables.masked import MaskedJson, MaskedText

# Its primary key allows one pending draft per conversation.
pending_drafts = sa.Table(
    "pending_drafts",
    metadata,
    conversation_key(primary_key=True),
    required("owner", sa.String),
    sa.Column("id", sa.String, nullable=False, unique=True),
    required("content", MaskedJson()),
    # The answer that showed it, to be sent again on reconnecting.
    required("response", MaskedJson()),
    required("created_at", Instant),
)

documents = sa.Table(
    "documents",
    metadata,
    sa.Column("approval_id", sa.String, primary_key=True),
    sa.Column("format", sa.String, primary_key=True),
    conversation_key(index=True),
    required("owner", sa.String),
    required("name", MaskedText()),
    required("content", sa.LargeBinary),
    required("created_at", Instant),
)
