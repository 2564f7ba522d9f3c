"""Saving everything to one file, and bringing it back on either kind of database."""

import json
import logging
import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import (
    InvalidInputError,
    NotFoundError,
    UnavailableError,
    UnreadableFileError,
)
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
from bokdeok.storage.engines import database_file, is_damage
from bokdeok.storage.files import files_of
from bokdeok.storage.presence import no_server
from bokdeok.storage.tables import metadata

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError)
_NOTHING_TO_SAVE = "백업할 데이터가 없습니다. BOKDEOK_HOME과 BOKDEOK_DATABASE_URL을 확인해 주세요."
_log = logging.getLogger(__name__)


def back_up(settings: Settings, target: Path) -> Manifest:
    """One moment of the database, and the operator's overrides. Servers may keep running."""
    if target.exists():
        raise InvalidInputError(f"{target} 파일이 이미 있습니다. 다른 이름을 정해 주세요.")
    file = database_file(settings)
    # Opening it would make a new, empty one, and a scheduled backup of that would look healthy.
    if not (file.is_file() if file else settings.home.is_dir()):
        raise NotFoundError(f"{file or settings.home}에 {_NOTHING_TO_SAVE}")
    with closing(Database(settings)) as database:
        if not _holds_data(database) and not settings.override_file.exists():
            raise NotFoundError(f"{file or database.engine.url.database}에 {_NOTHING_TO_SAVE}")
        manifest = _save(database, settings, target)
        # What was deleted meanwhile had to stay in the log for this snapshot.
        database.empty_log()
        return manifest


def restore(settings: Settings, source: Path, *, replace: bool = False) -> Manifest:
    """All or nothing. What `replace` replaces is first saved in the home's backups folder."""
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = Manifest(**json.loads(archive.read(MANIFEST)))
            schema.refuse_newer(manifest.schema)
            overrides = archive.read(OVERRIDES) if OVERRIDES in manifest.files else None
            settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
            with no_server(settings):
                if (file := database_file(settings)) and _is_damaged(file):
                    _require(replace, "데이터베이스 파일이 손상되었습니다.")
                    _replace_file(settings, file, archive, manifest)
                else:
                    with closing(Database(settings)) as database, database.alone():
                        if _holds_data(database) or (overrides and settings.override_file.exists()):
                            _require(replace, "이미 데이터가 있습니다.")
                            _save(database, settings, _kept(settings, "before-restore", ".zip"))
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


def _is_damaged(file: Path) -> bool:
    if not file.exists():
        return False
    try:
        # Read-only, so that the file and its log are set aside just as they were found.
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")
    except sqlite3.Error as error:
        return is_damage(error)


def _require(replace: bool, cause: str) -> None:
    if not replace:
        raise InvalidInputError(
            f"{cause} 백업의 내용으로 바꾸려면 --replace를 붙이세요. "
            "지금 데이터는 데이터 폴더의 backups에 남겨 둡니다."
        )


def _kept(settings: Settings, name: str, suffix: str = "") -> Path:
    folder = settings.home / "backups"
    folder.mkdir(exist_ok=True, mode=0o700)
    return folder / f"{name}-{clock.now():%Y%m%d-%H%M%S-%f}{suffix}"


def _replace_file(
    settings: Settings, file: Path, archive: zipfile.ZipFile, manifest: Manifest
) -> None:
    """The damaged file moves only once the backup has loaded whole into a new one."""
    with TemporaryDirectory(prefix=".restoring-", dir=file.parent) as scratch:
        fresh = Path(scratch, file.name)
        elsewhere = {"home": fresh.parent, "database_url": f"sqlite:///{fresh}"}
        with closing(Database(settings.model_copy(update=elsewhere))) as database:
            _replace_tables(database, archive, manifest)
        aside = _kept(settings, "damaged")
        aside.mkdir(mode=0o700)
        if settings.override_file.is_file():
            shutil.copy(settings.override_file, aside)
        # The log goes first: left beside the new file, it would be replayed into it.
        for part in reversed(files_of(file)):
            if part.exists():
                shutil.move(part, aside)
        fresh.replace(file)
    _log.warning("손상된 데이터베이스는 %s에 옮겨 두었습니다.", aside)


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
    database.rewrite()
