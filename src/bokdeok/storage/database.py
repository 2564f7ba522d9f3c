"""Opening the database, bringing its schema up to date, and its transactions."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from bokdeok.core.errors import InvalidInputError, UnavailableError
from bokdeok.core.settings import Settings

# Known here so that an ordinary start need not import Alembic; a test keeps it at the head.
SCHEMA_VERSION = "0007"
MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_SECONDS = 30


class Database:
    def __init__(self, settings: Settings) -> None:
        url = settings.database_url or f"sqlite:///{settings.home / 'bokdeok.db'}"
        if not url.startswith("sqlite:///"):
            raise InvalidInputError("BOKDEOK_DATABASE_URL에는 아직 SQLite 주소만 쓸 수 있습니다.")
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=url.removeprefix("sqlite:///")),
            connect_args={"timeout": BUSY_SECONDS},
            json_serializer=partial(json.dumps, ensure_ascii=False),
            hide_parameters=True,
            max_overflow=-1,
        )
        sa.event.listen(self.engine, "connect", _configure)
        self._writer = threading.Lock()
        try:
            settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
            with FileLock(settings.home / ".migrate.lock"):
                self._migrate()
        except (OSError, sa.exc.DatabaseError) as error:
            cause = getattr(error, "orig", error)
            raise UnavailableError(
                f"데이터 폴더를 열 수 없습니다({settings.home}): {cause}"
            ) from error

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        with self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """One transaction. Threads queue on a lock, which is fairer than SQLite's polling."""
        with self._writer, self.engine.begin() as connection:
            # A transaction that reads first and locks later fails at once under contention.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        with self.read() as connection:
            version = None
            if sa.inspect(connection).has_table("alembic_version"):
                version = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
        if version == SCHEMA_VERSION:
            return
        if version and version > SCHEMA_VERSION:
            raise UnavailableError(
                "더 새로운 bokdeok이 만든 데이터입니다. bokdeok을 업데이트하세요."
            )

        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.write() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
