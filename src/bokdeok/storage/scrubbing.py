"""Clearing SQLite's files of what was deleted.

SQLite zeroes a deleted row, but its write-ahead log keeps old copies until it is emptied, and a
page from which a row once moved may keep a scrap of it until the file is rewritten.
"""

import sqlalchemy as sa
from tenacity import Retrying, retry_if_result, stop_after_delay, wait_fixed

from bokdeok.storage.engines import BUSY_SECONDS

# Writers wait during each try.
_TRY_MILLISECONDS = 100


def empty_log(connection: sa.Connection, seconds: float) -> None:
    """Gives up after so long: a reader such as a backup needs the log until it ends."""
    # A checkpoint answers 1 when it was kept from finishing.
    retrying = Retrying(
        retry=retry_if_result(bool),
        stop=stop_after_delay(seconds),
        wait=wait_fixed(0.05),
        retry_error_callback=lambda _: None,
    )
    _pragma(connection, f"busy_timeout={_TRY_MILLISECONDS}")
    try:
        retrying(_pragma, connection, "wal_checkpoint(TRUNCATE)")
    finally:
        _pragma(connection, f"busy_timeout={1000 * BUSY_SECONDS}")


def erasures(connection: sa.Connection) -> int:
    """Those since the file was last rewritten, counted in its header for all processes to see."""
    return _pragma(connection, "user_version")


def count_erasures(connection: sa.Connection, change: int) -> None:
    _pragma(connection, f"user_version={max(0, erasures(connection) + change)}")


def _pragma(connection: sa.Connection, pragma: str) -> int:
    result = connection.exec_driver_sql(f"PRAGMA {pragma}")
    return int(result.scalar() or 0) if result.returns_rows else 0
