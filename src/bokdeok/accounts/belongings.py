"""Finding and deleting what belongs to a user. Tables are discovered, so none is forgotten."""

from collections.abc import Iterator
from datetime import timedelta

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.storage.database import Database
from bokdeok.storage.tables import metadata
from bokdeok.storage.tables.chat import conversations

_BATCH = 200


def owned_by(owner: str) -> Iterator[tuple[sa.Table, sa.ColumnElement[bool]]]:
    """Each table that holds users' rows, parents first, and which of its rows are this user's."""
    found: dict[sa.Table, sa.ColumnElement[bool]] = {}
    for table in metadata.sorted_tables:
        through_parents = [
            key.parent.in_(sa.select(key.column).where(found[key.column.table]))
            for key in table.foreign_keys
            if key.column.table in found
        ]
        if "owner" in table.c:
            found[table] = table.c.owner == owner
        elif through_parents:
            found[table] = sa.or_(*through_parents)
    yield from found.items()


def delete_rows(connection: sa.Connection, owner: str, *, keep_choices: bool = False) -> None:
    # Running turns lock their conversation first, so the same order avoids a deadlock.
    connection.execute(sa.select(conversations.c.id).filter_by(owner=owner).with_for_update()).all()
    for table, own in reversed(list(owned_by(owner))):
        is_choice = table.c.keys() == ["owner"]
        if not (keep_choices and is_choice):
            connection.execute(table.delete().where(own))


def erase(database: Database, owner: str) -> None:
    """A row that holds nothing but its owner stays: deleting must not turn memory back on."""
    with database.erase() as connection:
        delete_rows(connection, owner, keep_choices=True)


def expire(database: Database, days: int) -> int:
    """Delete the conversations idle for so long, and whatever is as old and belongs to none."""
    cutoff = clock.now() - timedelta(days=days)
    idle = conversations.c.updated_at < cutoff
    batch = conversations.c.id.in_(sa.select(conversations.c.id).where(idle).limit(_BATCH))
    total, deleted = 0, _BATCH
    # Short transactions, so that turns go on meanwhile.
    while deleted == _BATCH:
        with database.erase() as connection:
            deleted = connection.execute(conversations.delete().where(batch, idle)).rowcount
        total += deleted
    for table in reversed(metadata.sorted_tables):
        parents = [key.parent for key in table.foreign_keys]
        stands_alone = table is not conversations and all(parent.nullable for parent in parents)
        dated = table.c.get("updated_at", table.c.get("created_at"))
        if stands_alone and "owner" in table.c and dated is not None:
            removal = table.delete().where(
                dated < cutoff, *(parent.is_(None) for parent in parents)
            )
            with database.erase() as connection:
                connection.execute(removal)
    return total
