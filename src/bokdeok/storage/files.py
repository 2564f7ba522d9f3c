"""SQLite's files, and keeping them from the machine's other users."""

import logging
from contextlib import suppress
from pathlib import Path

_log = logging.getLogger(__name__)


def files_of(database: Path) -> list[Path]:
    """The database with its write-ahead log and that log's index, whether or not they exist."""
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm")]


def create_private(database: Path) -> None:
    """SQLite gives the files that it adds the database's own mode."""
    with suppress(FileExistsError):
        database.touch(0o600, exist_ok=False)
    keep_private(*files_of(database))


def keep_private(*paths: Path) -> None:
    """Take the group's and others' rights from those that exist."""
    for path in paths:
        try:
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)
        except FileNotFoundError:
            continue
        except PermissionError:
            # Some mounted folders have no modes to set.
            _log.warning("could not make %s private", path)
