"""Opening the database, bringing its schema up to date, and its transactions."""

import logging
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import sqlalchemy as sa
from filelock import FileLock

from bokdeok.core import clock
from bokdeok.core.errors import UnavailableError
from bokdeok.core.settings import Settings
from bokdeok.storage import schema
from bokdeok.storage.engines import create_engine, database_url, outage

_log = logging.getLogger(__name__)


class Database:
    """A database that is full, busy or out of reach raises `UnavailableError`."""

    def __init__(self, settings: Settings) -> None:
        self.engine = create_engine(database_url(settings))
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self._settings = settings
        # Threads queue on a lock, which is fairer than SQLite's polling.
        self._writer = threading.Lock() if self.is_sqlite else nullcontext()
        try:
            settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._prepare()
        except BaseException as error:
            self.close()
            if not isinstance(error, OSError | sa.exc.DBAPIError):
                raise
            url = self.engine.url
            place = url.database if self.is_sqlite else f"{url.host or ''}/{url.database}"
            cause = getattr(error, "orig", error)
            raise UnavailableError(f"데이터베이스를 열 수 없습니다({place}): {cause}") from error

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        with _naming_outages(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Several reads that all see the same moment, and hold up no writer."""
        with self.read() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    @contextmanager
    def write(self, lock: str | None = None) -> Iterator[sa.Connection]:
        """One transaction.

        SQLite runs them one at a time. PostgreSQL queues only those that name the same `lock`,
        so name one when what you write depends on what you read.
        """
        with _naming_outages(), self._writer, self.engine.begin() as connection:
            if self.is_sqlite:
                # A transaction that reads first and locks later fails at once under contention.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif lock:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_lock_key(lock))))
            yield connection

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keep every other process from changing the schema meanwhile."""
        if self.is_sqlite:
            with FileLock(self._settings.home / ".migrate.lock"):
                yield
            return
        take = sa.select(sa.func.pg_try_advisory_xact_lock(_lock_key("schema")))
        with self.engine.connect() as connection:
            # Waiting inside a statement would deadlock with CREATE INDEX CONCURRENTLY.
            while not connection.scalar(take):
                connection.rollback()
                time.sleep(0.1)
            # This transaction sits idle for as long as the work takes.
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield

    @contextmanager
    def reshape(self) -> Iterator[sa.Connection]:
        """One transaction in which tables may be dropped and rebuilt."""
        with _naming_outages(), self._writer, self.engine.connect() as connection:
            if self.is_sqlite:
                # SQLite alters a table by copying it, and dropping the old one would cascade.
                connection.detach()
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def close(self) -> None:
        self.engine.dispose()

    def _prepare(self) -> None:
        with self.alone():
            with self.engine.connect() as connection:
                version = schema.stored_version(connection)
                if not self.is_sqlite:
                    _require_utf8(connection)
            if version == schema.SCHEMA_VERSION:
                return
            schema.refuse_newer(version)
            if version:
                self._keep_copy(version)
            with self.reshape() as connection:
                schema.upgrade(connection)

    def _keep_copy(self, version: str) -> None:
        from bokdeok.storage.archive import write_archive

        name = f"schema-{version}-{clock.now():%Y%m%d-%H%M%S}.zip"
        target = self._settings.home / "backups" / name
        target.parent.mkdir(exist_ok=True)
        with self.snapshot() as connection:
            write_archive(connection, target, self._settings.override_file)
        _log.warning("saved the data to %s before upgrading its schema", target)


@contextmanager
def _naming_outages() -> Iterator[None]:
    try:
        yield
    except sa.exc.SQLAlchemyError as error:
        if named := outage(error):
            raise named from error
        raise


def _lock_key(name: str) -> sa.Cast[int]:
    return sa.cast(zlib.crc32(f"bokdeok {name}".encode()), sa.BigInteger)


def _require_utf8(connection: sa.Connection) -> None:
    if (encoding := connection.scalar(sa.text("SHOW server_encoding"))) != "UTF8":
        raise UnavailableError(
            f"데이터베이스의 인코딩이 {encoding}입니다. 한글을 담을 수 있게 UTF8로 만들어 주세요."
        )
