"""A zip of every table as JSON Lines, which either kind of database can write and read.

Columns are read from the database itself, so that an older schema can be saved as it stands.
"""

import base64
import json
import os
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import UnreadableFileError
from bokdeok.storage import schema
from bokdeok.storage.old_numbers import mask_for_old_rows
from bokdeok.storage.tables import metadata
from bokdeok.storage.tables.masked import Mask, masked, masked_lines

MANIFEST = "bokdeok-backup.json"
OVERRIDES = "parameters.yaml"
# The copy that is kept of an older schema must not keep its resident numbers.
_FIRST_MASKED = "0009"
_BATCH_BYTES = 1024**2
_BATCH_ROWS = 2000
_DECODERS: dict[type, Callable[[Any], Any]] = {
    sa.DateTime: datetime.fromisoformat,
    sa.Date: date.fromisoformat,
    sa.LargeBinary: base64.b64decode,
}


@dataclass(frozen=True)
class Manifest:
    schema: str
    created_at: str
    rows: dict[str, int]
    files: list[str]


def write_archive(connection: sa.Connection, target: Path, overrides: Path) -> Manifest:
    """`target` appears only once it is whole, and only its owner may read it."""
    version = schema.stored_version(connection)
    assert version
    files = {OVERRIDES: overrides} if overrides.is_file() else {}
    unfinished = target.with_name(f"{target.name}.partial")
    try:
        with open(unfinished, "wb", opener=lambda path, mode: os.open(path, mode, 0o600)) as out:
            with zipfile.ZipFile(
                out, "w", zipfile.ZIP_DEFLATED, compresslevel=3, strict_timestamps=False
            ) as archive:
                tables = stored_tables(connection)
                mask = mask_for_old_rows(connection) if version < _FIRST_MASKED else None
                rows = {
                    table.name: _write_table(connection, table, archive, mask) for table in tables
                }
                for name, path in files.items():
                    archive.write(path, name)
                manifest = Manifest(version, clock.now().isoformat(), rows, list(files))
                archive.writestr(MANIFEST, json.dumps(asdict(manifest), indent=2))
            out.flush()
            os.fsync(out.fileno())
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)
    return manifest


def load_tables(connection: sa.Connection, archive: zipfile.ZipFile, manifest: Manifest) -> None:
    """Fill the empty tables of the manifest's schema."""
    for table in stored_tables(connection):
        count = 0
        for batch in _read_table(archive, table):
            connection.execute(table.insert(), batch)
            count += len(batch)
        if count != manifest.rows[table.name]:
            raise UnreadableFileError(f"백업 파일의 {table.name} 표에서 행이 빠졌습니다.")
        serial = table.autoincrement_column
        if serial is not None and count and connection.dialect.name == "postgresql":
            sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
            connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(serial))))


def stored_tables(connection: sa.Connection) -> list[sa.Table]:
    """Our tables as the database has them, each after those that it refers to."""
    current = schema.stored_version(connection) == schema.SCHEMA_VERSION

    def is_ours(name: str, _: sa.MetaData) -> bool:
        if current:
            return name in metadata.tables
        return name != "alembic_version" and not name.startswith("checkpoint")

    found = sa.MetaData()
    found.reflect(connection, only=is_ours)
    for table in found.tables.values():
        for column in table.columns:
            if isinstance(column.type, sa.JSON):
                column.type = sa.JSON(none_as_null=bool(column.nullable))
    return found.sorted_tables


def _write_table(
    connection: sa.Connection, table: sa.Table, archive: zipfile.ZipFile, mask: Mask | None
) -> int:
    mask = mask if "owner" in table.c else None
    holds_files = any(isinstance(column.type, sa.LargeBinary) for column in table.columns)
    query = table.select().order_by(*table.primary_key)
    query = query.execution_options(yield_per=1 if holds_files else 500)
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text).encode
    count = 0
    with archive.open(_member(table), "w", force_zip64=True) as member:
        member.write(f"{encode(table.columns.keys())}\n".encode())
        for rows in connection.execute(query).partitions():
            values = (_masked_row(table, row, mask) if mask else tuple(row) for row in rows)
            member.write("".join(f"{encode(row)}\n" for row in values).encode())
            count += len(rows)
    return count


def _masked_row(table: sa.Table, row: Sequence[Any], mask: Mask) -> tuple[Any, ...]:
    return tuple(
        masked_lines(value, mask) if str(column) == "frames.payload" else masked(value, mask)
        for column, value in zip(table.columns, row, strict=True)
    )


def _read_table(archive: zipfile.ZipFile, table: sa.Table) -> Iterator[list[dict[str, Any]]]:
    decoders = {
        column.name: decode
        for column in table.columns
        for kind, decode in _DECODERS.items()
        if isinstance(column.type, kind)
    }
    with archive.open(_member(table)) as member:
        names = json.loads(member.readline())
        batch: list[dict[str, Any]] = []
        size = 0
        for line in member:
            row = dict(zip(names, json.loads(line), strict=True))
            for name, decode in decoders.items():
                if row[name] is not None:
                    row[name] = decode(row[name])
            batch.append(row)
            size += len(line)
            if size >= _BATCH_BYTES or len(batch) >= _BATCH_ROWS:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch


def _member(table: sa.Table) -> str:
    return f"tables/{table.name}.jsonl"


def _as_text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, Decimal):
        return str(value)
    raise TypeError(f"a backup cannot hold {type(value).__name__}")
