"""Connecting to SQLite or PostgreSQL, and naming what went wrong with either."""

import json
import sqlite3
from functools import cache, partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from bokdeok.core.errors import InvalidInputError, UnavailableError
from bokdeok.core.settings import Settings

BUSY_SECONDS = 30
# Without keepalives, a server that vanished would hold a connection for hours.
POSTGRES_OPTIONS: dict[str, Any] = {
    "connect_timeout": 10,
    "keepalives_idle": 30,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "client_encoding": "utf8",
    # PgBouncer cannot follow prepared statements.
    "prepare_threshold": None,
}
_BAD_URL = "BOKDEOK_DATABASE_URL은 postgresql://사용자:암호@호스트/이름 또는 sqlite:///파일 꼴이어야 합니다."
DAMAGED = (
    "데이터베이스 파일이 손상되었습니다. `bokdeok restore 백업파일 --replace`로 되살릴 수 있습니다."
)
_POSTGRES_DISK_FULL = "53100"
_SHARED_OPTIONS: dict[str, Any] = {
    "json_serializer": partial(json.dumps, ensure_ascii=False),
    "hide_parameters": True,
}


def database_url(settings: Settings) -> sa.URL:
    text = settings.database_url or f"sqlite:///{settings.home / 'bokdeok.db'}"
    if text.startswith("sqlite:///"):
        # Not parsed, because a path may hold ? or %.
        return sa.URL.create("sqlite", database=text.removeprefix("sqlite:///"))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise InvalidInputError(_BAD_URL) from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise InvalidInputError(_BAD_URL)
    return url.set(drivername="postgresql+psycopg")


def database_file(settings: Settings) -> Path | None:
    """None on PostgreSQL."""
    url = database_url(settings)
    return Path(url.database or "").resolve() if url.get_backend_name() == "sqlite" else None


def create_engine(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() == "sqlite":
        engine = sa.create_engine(
            url,
            connect_args={"timeout": BUSY_SECONDS},
            pool_size=16,
            max_overflow=-1,
            # The connection used last has the warmest page cache.
            pool_use_lifo=True,
            **_SHARED_OPTIONS,
        )
        sa.event.listen(engine, "connect", _configure_sqlite)
        return engine
    engine = sa.create_engine(
        url,
        connect_args={
            key: value for key, value in POSTGRES_OPTIONS.items() if key not in url.query
        },
        pool_size=10,
        max_overflow=10,
        pool_timeout=BUSY_SECONDS,
        pool_pre_ping=True,
        **_SHARED_OPTIONS,
    )
    sa.event.listen(engine, "connect", _configure_postgres)
    return engine


def is_damage(error: BaseException) -> bool:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def outage(error: Exception) -> UnavailableError | None:
    """The error to show if the database is damaged, full, busy or away; None if the fault is ours."""
    if is_damage(error):
        return UnavailableError(DAMAGED)
    cause = getattr(error, "orig", None) or error
    if isinstance(cause, sqlite3.Error):
        # The low byte is the primary result code.
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        full = code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        away = code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
    else:
        full = getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
        away = isinstance(error, sa.exc.OperationalError | sa.exc.TimeoutError)
    if full:
        return UnavailableError(
            "저장 공간이 부족하거나 디스크에 쓸 수 없습니다. 공간을 확보한 뒤 다시 시도해 주세요."
        )
    if away:
        return UnavailableError("지금은 데이터베이스를 쓸 수 없습니다. 잠시 뒤 다시 시도해 주세요.")
    return None


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _configure_postgres(connection: Any, _record: object) -> None:
    connection.adapters.register_dumper(str, _text_dumper())


@cache
def _text_dumper() -> type:
    from psycopg.types.string import StrDumperUnknown

    class WithoutNul(StrDumperUnknown):
        """PostgreSQL refuses the NUL character, which a pasted document or an address may hold."""

        def dump(self, obj: str) -> Any:
            return super().dump(obj.replace("\0", "\ufffd"))

    return WithoutNul
