"""Saving everything to one file, and bringing it back on either kind of database."""

import json
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import InvalidInputError, UnavailableError, UnreadableFileError
from bokdeok.core.settings import Settings
from bokdeok.storage import schema
from bokdeok.storage.archive import (
    MANIFEST,
    OVERRIDES,
    Manifest,
    load_tables,
    stored_tables,
    write_archive,
)
from bokdeok.storage.database import Database
from bokdeok.storage.tables import metadata

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError)


def back_up(settings: Settings, target: Path) -> Manifest:
    """One moment of the database, and the operator's overrides. Servers may keep running."""
    if target.exists():
        raise InvalidInputError(f"{target} 파일이 이미 있습니다. 다른 이름을 정해 주세요.")
    with closing(Database(settings)) as database:
        return _save(database, settings, target)


def restore(settings: Settings, source: Path, *, replace: bool = False) -> Manifest:
    """All or nothing. What `replace` replaces is first saved in the home's backups folder."""
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = Manifest(**json.loads(archive.read(MANIFEST)))
            schema.refuse_newer(manifest.schema)
            overrides = archive.read(OVERRIDES) if OVERRIDES in manifest.files else None
            with closing(Database(settings)) as database, database.alone():
                if _holds_data(database) or (overrides and settings.override_file.exists()):
                    _set_aside(database, settings, replace)
                _replace_tables(database, archive, manifest)
        if overrides is not None:
            settings.override_file.write_bytes(overrides)
        elif replace and not settings.parameters_file:
            settings.override_file.unlink(missing_ok=True)
    except _DAMAGE as error:
        raise UnreadableFileError(
            f"{source}: bokdeok의 백업 파일이 아니거나 손상되었습니다. 데이터는 그대로입니다."
        ) from error
    except sa.exc.StatementError as error:
        cause = str(error.orig).partition("\n")[0]
        raise UnreadableFileError(
            f"{source}: 데이터베이스가 받지 않는 값이 있습니다({cause}). 데이터는 그대로입니다."
        ) from error
    except OSError as error:
        raise UnavailableError(f"{error.filename or source}: {error.strerror}") from error
    return manifest


def _save(database: Database, settings: Settings, target: Path) -> Manifest:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with database.snapshot() as connection:
            return write_archive(connection, target, settings.override_file)
    except OSError as error:
        raise UnavailableError(f"{target}에 백업을 쓸 수 없습니다: {error.strerror}") from error


def _holds_data(database: Database) -> bool:
    with database.read() as connection:
        return any(
            connection.scalar(sa.select(sa.literal(1)).select_from(table).limit(1))
            for table in metadata.tables.values()
        )


def _set_aside(database: Database, settings: Settings, replace: bool) -> None:
    if not replace:
        raise InvalidInputError(
            "이미 데이터가 있습니다. 백업의 내용으로 바꾸려면 --replace를 붙이세요. "
            "지금 데이터는 데이터 폴더의 backups에 남겨 둡니다."
        )
    name = f"before-restore-{clock.now():%Y%m%d-%H%M%S}.zip"
    _save(database, settings, settings.home / "backups" / name)


def _replace_tables(database: Database, archive: zipfile.ZipFile, manifest: Manifest) -> None:
    from alembic.util import CommandError

    with database.reshape() as connection:
        for table in reversed(stored_tables(connection)):
            table.drop(connection)
        connection.execute(sa.text("DROP TABLE alembic_version"))
        try:
            # The rows go into the tables that they came from, and are then migrated with them.
            schema.upgrade(connection, manifest.schema)
        except CommandError as error:
            raise ValueError("the manifest names no known schema") from error
        load_tables(connection, archive, manifest)
        schema.upgrade(connection)
