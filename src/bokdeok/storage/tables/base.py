"""What all tables share."""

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


def required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def conversation_key(**options: Any) -> sa.Column[str]:
    parent = sa.ForeignKey("conversations.id", ondelete="CASCADE")
    return sa.Column("conversation_id", sa.String, parent, nullable=False, **options)


# A new stamp for a data set tells every process that its caches of it are old.
revisions = sa.Table(
    "revisions",
    metadata,
    sa.Column("dataset", sa.String, primary_key=True),
    required("stamp", sa.String),
    required("changed_at", Instant),
)
