"""What is remembered across conversations, results kept for reuse, and the decision log."""

import sqlalchemy as sa

from bokdeok.korean.masking import mask_personal_numbers
from bokdeok.storage.tables.base import Instant, conversation_key, metadata, required
from bokdeok.storage.tables.masked import MaskedJson, MaskedText

# A conversation with no row here is never recalled.
recollections = sa.Table(
    "recollections",
    metadata,
    conversation_key(primary_key=True),
    required("owner", sa.String),
    required("first_message", sa.Integer),
    sa.Column("summary", MaskedText(mask_personal_numbers)),
    sa.Column("brief", MaskedText(mask_personal_numbers)),
    required("is_corrected", sa.Boolean),
    # The last message before the user corrected it. What they say later outranks the correction.
    sa.Column("corrected_after", sa.Integer),
    required("updated_at", Instant),
    sa.Index("ix_recollections_owner", "owner", "updated_at"),
)

preferences = sa.Table(
    "preferences",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("owner", sa.String, nullable=False, index=True),
    # Null once the user has set it themselves.
    sa.Column(
        "conversation_id",
        sa.String,
        sa.ForeignKey("conversations.id", ondelete="CASCADE"),
        index=True,
    ),
    required("name", sa.String),
    required("value", MaskedJson(mask_personal_numbers)),
    required("updated_at", Instant),
)

memory_opt_outs = sa.Table(
    "memory_opt_outs", metadata, sa.Column("owner", sa.String, primary_key=True)
)

kept_results = sa.Table(
    "kept_results",
    metadata,
    conversation_key(primary_key=True),
    # A digest of the tool, its arguments and the stamp of its data.
    sa.Column("digest", sa.String, primary_key=True),
    required("owner", sa.String),
    required("message_id", sa.Integer),
    required("result", MaskedJson()),
)

traces = sa.Table(
    "traces",
    metadata,
    sa.Column("turn_id", sa.String, primary_key=True),
    conversation_key(index=True),
    required("owner", sa.String),
    required("entry", MaskedJson(mask_personal_numbers)),
    required("created_at", Instant),
    sa.Index("ix_traces_owner", "owner", "created_at"),
)
