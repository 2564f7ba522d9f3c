"""Opening the database, bringing its schema up to date, and its transactions."""

import logging
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

import sqlalchemy as sa
from filelock import FileLock
from tenacity import Retrying, retry_if_not_result, wait_fixed

from bokdeok.core import clock
from bokdeok.core.errors import UnavailableError
from bokdeok.core.settings import Settings
from bokdeok.storage import schema, scrubbing
from bokdeok.storage.engines import (
    DAMAGED,
    create_engine,
    database_file,
    database_url,
    is_damage,
    outage,
)
from bokdeok.storage.files import create_private, keep_private

# Rewriting the file holds writers up, so it takes at most a thousandth of a server's time.
_REST_FACTOR = 1000
_log = logging.getLogger(__name__)


class Database:
    """A database that is full, busy or out of reach raises `UnavailableError`."""

    def __init__(self, settings: Settings) -> None:
        self.engine = create_engine(database_url(settings))
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self._settings = settings
        self._has_erased = False
        self._next_rewrite = 0.0
        # Threads queue on a lock, which is fairer than SQLite's polling.
        self._writer = threading.Lock() if self.is_sqlite else nullcontext()
        try:
            settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._keep_files_private()
            self._prepare()
        except BaseException as error:
            self.close()
            if not isinstance(error, OSError | sa.exc.DBAPIError):
                raise
            url = self.engine.url
            place = url.database if self.is_sqlite else f"{url.host or ''}/{url.database}"
            cause = DAMAGED if is_damage(error) else getattr(error, "orig", error)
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
    def erase(self) -> Iterator[sa.Connection]:
        """A transaction that deletes or replaces a user's words, and clears the disk of them."""
        with self.write() as connection:
            changed_before = _total_changes(connection) if self.is_sqlite else None
            yield connection
            is_erased = self.is_sqlite and _total_changes(connection) != changed_before
            if is_erased:
                scrubbing.count_erasures(connection, 1)
        if is_erased:
            self._has_erased = True
            self.empty_log()

    def empty_log(self, seconds: float = 2) -> None:
        if self.is_sqlite:
            with self.read() as connection:
                scrubbing.empty_log(connection, seconds)

    def scrub(self) -> None:
        """For a server to call often: finish what `erase` had to leave for later."""
        if self.is_sqlite and time.monotonic() >= self._next_rewrite:
            with self.read() as connection:
                is_due = scrubbing.erasures(connection)
            if is_due:
                started = time.monotonic()
                self.rewrite()
                self._next_rewrite = started + _REST_FACTOR * (time.monotonic() - started)
        self.empty_log(0)

    def rewrite(self) -> None:
        """Copy SQLite's rows to fresh pages. Writers wait meanwhile."""
        if not self.is_sqlite:
            return
        with self._writer, self.read() as connection:
            covered = scrubbing.erasures(connection)
            connection.exec_driver_sql("VACUUM")
        with self.write() as connection:
            scrubbing.count_erasures(connection, -covered)
        self.empty_log()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keep every other process from changing the schema meanwhile."""
        if self.is_sqlite:
            with FileLock(self._settings.home / ".migrate.lock"):
                yield
            return
        with self.engine.connect() as connection:
            # Waiting inside a statement would deadlock with CREATE INDEX CONCURRENTLY.
            Retrying(retry=retry_if_not_result(bool), wait=wait_fixed(0.1))(
                try_lock, connection, "schema"
            )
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
        if self._has_erased:
            self._has_erased = False
            # The count of erasures stays, so a server or a later command does it instead.
            with suppress(UnavailableError):
                self.rewrite()
        self.engine.dispose()

    def _keep_files_private(self) -> None:
        """The home itself may be a folder that others share, so its own mode is left alone."""
        home = self._settings.home
        if file := database_file(self._settings):
            create_private(file)
            create_private(home / "checkpoints.db")
        keep_private(home / "backups", home / "documents")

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
            if version:
                self.rewrite()

    def _keep_copy(self, version: str) -> None:
        from bokdeok.storage.archive import write_archive

        name = f"schema-{version}-{clock.now():%Y%m%d-%H%M%S}.zip"
        target = self._settings.home / "backups" / name
        target.parent.mkdir(exist_ok=True, mode=0o700)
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


def try_lock(connection: sa.Connection, name: str, *, shared: bool = False) -> bool:
    """On PostgreSQL, begin a new transaction that holds this lock, if it is free."""
    take = sa.func.pg_try_advisory_xact_lock_shared if shared else sa.func.pg_try_advisory_xact_lock
    connection.rollback()
    is_taken = bool(connection.scalar(sa.select(take(_lock_key(name)))))
    # The transaction sits idle for as long as the lock is needed. Coming last, this statement also
    # ends the query's snapshot, for which CREATE INDEX CONCURRENTLY would wait.
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    return is_taken


def _total_changes(connection: sa.Connection) -> int:
    return int(connection.scalar(sa.select(sa.func.total_changes())) or 0)


def _lock_key(name: str) -> sa.Cast[int]:
    return sa.cast(zlib.crc32(f"bokdeok {name}".encode()), sa.BigInteger)


def _require_utf8(connection: sa.Connection) -> None:
    if (encoding := connection.scalar(sa.text("SHOW server_encoding"))) != "UTF8":
        raise UnavailableError(
            f"데이터베이스의 인코딩이 {encoding}입니다. 한글을 담을 수 있게 UTF8로 만들어 주세요."
        )
