"""Accounts, the secrets that stand for them, and what limits them."""

import sqlalchemy as sa

from bokdeok.storage.tables.base import Instant, metadata, required
from bokdeok.storage.tables.masked import MaskedText

# An account's id is the `owner` of its rows elsewhere.
accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("name", sa.String, nullable=False, unique=True),
    required("password_hash", sa.String),
    required("role", sa.String),
    required("disabled", sa.Boolean),
    required("created_at", Instant),
)

# Sign-ins and API tokens. Only a digest of each secret is kept.
credentials = sa.Table(
    "credentials",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column(
        "account_id",
        sa.String,
        sa.ForeignKey("accounts.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    required("kind", sa.String),
    sa.Column("digest", sa.String, nullable=False, unique=True),
    required("label", MaskedText()),
    required("created_at", Instant),
    sa.Column("last_used_at", Instant),
    sa.Column("expires_at", Instant),
)

throttles = sa.Table(
    "throttles",
    metadata,
    sa.Column("key", sa.String, primary_key=True),
    required("used", sa.Integer),
    required("resets_at", Instant),
)

# Settings that an admin has changed while the server runs.
policy_overrides = sa.Table(
    "policy_overrides",
    metadata,
    sa.Column("name", sa.String, primary_key=True),
    required("value", sa.Integer),
)
