"""Writing statutes and decisions to the database."""

from dataclasses import asdict

import sqlalchemy as sa

from bokdeok.law.model import Decision, Statute, law_key
from bokdeok.storage.database import Database
from bokdeok.storage.revisions import renew_stamp
from bokdeok.storage.tables import law as tables

DATASET = "laws"


def store(database: Database, items: list[Statute | Decision]) -> int:
    """Keep all of these or none, and count those that were new."""
    with database.write(lock=DATASET) as connection:
        added = sum(
            _store_statute(connection, item)
            if isinstance(item, Statute)
            else _store_decision(connection, item)
            for item in items
        )
        if added:
            renew_stamp(connection, DATASET)
    return added


def _store_statute(connection: sa.Connection, statute: Statute) -> bool:
    version = {
        "law_key": law_key(statute.name),
        "number": statute.number,
        "effective": statute.effective,
    }
    count = len({article.label for article in statute.articles})
    held = connection.scalar(sa.select(tables.statutes.c.article_count).filter_by(**version))
    # A version's text never changes, so another copy matters only if it is more complete.
    if held is not None and held >= count:
        return False
    connection.execute(tables.statutes.delete().filter_by(**version))
    statute_id = connection.scalar(
        tables.statutes.insert().returning(tables.statutes.c.id),
        {
            **version,
            "name": statute.name,
            "short_name": statute.short_name,
            "kind": statute.kind,
            "promulgated": statute.promulgated,
            "article_count": count,
            # The API can return a single article, which must not hide the rest of the law.
            "is_excerpt": count == 1 or statute.articles[0].label != "제1조",
        },
    )
    rows = [{**asdict(article), "statute_id": statute_id} for article in statute.articles]
    connection.execute(tables.articles.insert(), rows)
    return True


def _store_decision(connection: sa.Connection, decision: Decision) -> bool:
    same = sa.select(tables.decisions.c.id).filter_by(
        case_number=decision.case_number, decided=decision.decided
    )
    if connection.scalar(same):
        return False
    connection.execute(tables.decisions.insert(), asdict(decision))
    return True
