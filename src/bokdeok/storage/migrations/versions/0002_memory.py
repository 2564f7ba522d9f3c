"""Memory across conversations, results kept for reuse, and the decision log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _conversation(**options: Any) -> sa.Column[str]:
    parent = sa.ForeignKey("conversations.id", ondelete="CASCADE")
    return sa.Column("conversation_id", sa.String, parent, **options)


def upgrade() -> None:
    op.create_table(
        "recollections",
        _conversation(primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("first_message", sa.Integer, nullable=False),
        sa.Column("summary", sa.Text),
        sa.Column("brief", sa.Text),
        sa.Column("is_corrected", sa.Boolean, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Index("ix_recollections_owner", "owner", "updated_at"),
    )
    op.create_table(
        "preferences",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        _conversation(index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("value", sa.JSON, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
    op.create_table("memory_opt_outs", sa.Column("owner", sa.String, primary_key=True))
    op.create_table(
        "kept_results",
        _conversation(primary_key=True),
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("message_id", sa.Integer, nullable=False),
        sa.Column("result", sa.JSON, nullable=False),
    )
    op.create_table(
        "traces",
        sa.Column("turn_id", sa.String, primary_key=True),
        _conversation(nullable=False, index=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("entry", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Index("ix_traces_owner", "owner", "created_at"),
    )
