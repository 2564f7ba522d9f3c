"""Mask the personal numbers that were stored whole, and close a sign-up of unknown origin."""

from collections.abc import Callable
from functools import partial
from typing import Any

import sqlalchemy as sa
from alembic import op

from bokdeok.korean.masking import mask_cells, mask_personal_numbers
from bokdeok.storage.old_numbers import mask_for_old_rows
from bokdeok.storage.tables.masked import masked, masked_lines

revision = "0009"
down_revision = "0008"

_BATCH = 200


def upgrade() -> None:
    # Nothing tells an admin's choice from one that was stored before there were accounts.
    op.execute("DELETE FROM policy_overrides WHERE name = 'sign_up' AND value <> 0")

    mask = mask_for_old_rows(op.get_bind())
    resident = partial(masked, mask=mask)
    personal = partial(masked, mask=lambda text: mask_personal_numbers(mask(text)))
    _mask("conversations", title=personal, client_metadata=resident, case_file=resident)
    _mask("messages", content=resident, response=resident)
    _mask("messages", sa.column("role") == "user", content=personal)
    _mask("runs", question=resident, decision=resident)
    _mask("frames", payload=partial(masked_lines, mask=mask))
    _mask("recollections", summary=personal, brief=personal)
    _mask("preferences", value=personal)
    _mask("kept_results", result=resident)
    _mask("traces", entry=personal)
    _mask("uploads", name=resident, document=_document)
    _mask("pending_drafts", content=resident, response=resident)
    _mask("documents", name=resident)
    _mask("credentials", label=resident)


def _mask(name: str, /, *where: sa.ColumnElement[bool], **masks: Callable[[Any], Any]) -> None:
    connection = op.get_bind()
    table = sa.Table(name, sa.MetaData(), autoload_with=connection, resolve_fks=False)
    key = sa.tuple_(*table.primary_key)
    keys = [tuple(row) for row in connection.execute(sa.select(*table.primary_key).where(*where))]
    for start in range(0, len(keys), _BATCH):
        query = sa.select(*table.primary_key, *table.c[tuple(masks)])
        query = query.where(key.in_(keys[start : start + _BATCH]))
        for row in connection.execute(query).mappings().all():
            now = {column: mask(row[column]) for column, mask in masks.items()}
            if changed := {column: value for column, value in now.items() if value != row[column]}:
                here = (column == row[column.name] for column in table.primary_key)
                connection.execute(table.update().where(*here).values(changed))


def _document(stored: dict[str, Any]) -> Any:
    document = masked(stored)
    for table in document.get("tables", []):
        for row in table:
            texts = mask_cells([cell.get("text", "") for cell in row])
            for cell, text in zip(row, texts, strict=True):
                cell |= {"text": text} if text else {}
    return document
