"""What was read from users' files. The files themselves are not kept."""

import sqlalchemy as sa

from bokdeok.storage.tables.base import Instant, metadata, required
from bokdeok.storage.tables.masked import MaskedJson, MaskedText

uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    required("owner", sa.String),
    # Null until a question is asked about the file.
    sa.Column(
        "conversation_id",
        sa.String,
        sa.ForeignKey("conversations.id", ondelete="CASCADE"),
        index=True,
    ),
    required("name", MaskedText()),
    required("kind", sa.String),
    required("size", sa.Integer),
    required("pages", sa.Integer),
    required("is_ocr", sa.Boolean),
    required("document", MaskedJson()),
    required("created_at", Instant),
)
