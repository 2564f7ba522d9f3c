"""Statutes, decisions and synced legal figures."""

import sqlalchemy as sa

from bokdeok.storage.tables.base import metadata, required

statutes = sa.Table(
    "statutes",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    required("law_key", sa.String),
    required("name", sa.Text),
    required("short_name", sa.Text),
    required("kind", sa.String),
    required("number", sa.String),
    required("promulgated", sa.Date),
    required("effective", sa.Date),
    required("article_count", sa.Integer),
    required("is_excerpt", sa.Boolean),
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
    required("label", sa.String),
    required("title", sa.Text),
    required("text", sa.Text),
    required("chapter", sa.Text),
    required("deleted", sa.Boolean),
    sa.Column("effective", sa.Date),
    sa.Column("partly_pending_until", sa.Date),
    sa.Index("ix_articles_statute", "statute_id", "label"),
)

decisions = sa.Table(
    "decisions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    required("case_number", sa.String),
    required("court", sa.String),
    required("decided", sa.Date),
    required("name", sa.Text),
    required("issues", sa.Text),
    required("holding", sa.Text),
    required("references", sa.Text),
    required("serial", sa.String),
    sa.UniqueConstraint("case_number", "decided", name="uq_decisions_case"),
)

# Dated values fetched from a public service, laid over the shipped ones.
synced_parameters = sa.Table(
    "synced_parameters",
    metadata,
    sa.Column("name", sa.String, primary_key=True),
    required("fields", sa.JSON),
)
