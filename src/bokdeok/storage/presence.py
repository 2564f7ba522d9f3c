"""The lock that running servers share, and that a restore needs to itself.

The system or the database releases it, so a server that was killed leaves none behind.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from filelock import ReadWriteLock, Timeout

from bokdeok.core.errors import UnavailableError
from bokdeok.core.settings import Settings
from bokdeok.storage.database import try_lock
from bokdeok.storage.engines import create_engine, database_file, database_url, outage
from bokdeok.storage.files import create_private

_RENEW_SECONDS = 5
_SERVING = (
    "서버(bokdeok serve나 mcp)가 이 데이터를 쓰고 있습니다. 서버를 모두 끈 뒤 다시 실행해 주세요."
)
_RESTORING = "백업을 되살리는 중입니다. 끝난 뒤 다시 실행해 주세요."


@contextmanager
def serving(settings: Settings) -> Iterator[None]:
    with _locked(settings, shared=True):
        yield


@contextmanager
def no_server(settings: Settings) -> Iterator[None]:
    with _locked(settings, shared=False):
        yield


@contextmanager
def _locked(settings: Settings, *, shared: bool) -> Iterator[None]:
    with ExitStack() as held:
        if file := database_file(settings):
            is_taken = _lock_file(held, file.with_name(f".{file.name}.servers"), shared)
        else:
            is_taken = _lock_postgres(held, settings, shared)
        if not is_taken:
            raise UnavailableError(_RESTORING if shared else _SERVING)
        yield


def _lock_file(held: ExitStack, path: Path, shared: bool) -> bool:
    create_private(path)
    lock = held.enter_context(closing(ReadWriteLock(path, timeout=1, is_singleton=False)))
    try:
        held.enter_context(lock.read_lock() if shared else lock.write_lock())
    except Timeout:
        return False
    return True


def _lock_postgres(held: ExitStack, settings: Settings, shared: bool) -> bool:
    engine = create_engine(database_url(settings))
    held.callback(engine.dispose)
    try:
        connection = held.enter_context(engine.connect())
    except sa.exc.SQLAlchemyError as error:
        raise outage(error) or error from error
    if not try_lock(connection, "servers", shared=shared):
        return False
    if shared:
        stopped = threading.Event()
        renewing = threading.Thread(target=_renew, args=(connection, stopped), daemon=True)
        renewing.start()
        held.callback(renewing.join)
        held.callback(stopped.set)
    return True


def _renew(connection: sa.Connection, stopped: threading.Event) -> None:
    """PostgreSQL forgets its locks when it restarts."""
    while not stopped.wait(_RENEW_SECONDS):
        with suppress(sa.exc.SQLAlchemyError):
            try_lock(connection, "servers", shared=True)
    connection.invalidate()
