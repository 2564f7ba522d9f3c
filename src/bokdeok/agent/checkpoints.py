"""LangGraph's checkpointer for the database in use, made usable from async code."""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from bokdeok.core.settings import Settings
from bokdeok.storage.database import Database
from bokdeok.storage.engines import BUSY_SECONDS, POSTGRES_OPTIONS, database_url

# State is plain JSON, so no class may be revived from a checkpoint.
_SERIALIZER = JsonPlusSerializer(allowed_msgpack_modules=None)


class Checkpoints(BaseCheckpointSaver[str]):
    """The library's async savers own a thread or need a selector loop; these need neither."""

    def __init__(self, saver: BaseCheckpointSaver[str], close: Callable[[], None]) -> None:
        super().__init__(serde=_SERIALIZER)
        self._saver = saver
        self.close = close

    def get_next_version(self, current: str | None, channel: None) -> str:
        return self._saver.get_next_version(current, channel)

    async def aget_tuple(self, *args: Any, **kwargs: Any) -> CheckpointTuple | None:
        return await asyncio.to_thread(self._saver.get_tuple, *args, **kwargs)

    async def aput(self, *args: Any, **kwargs: Any) -> Any:
        return await asyncio.to_thread(self._saver.put, *args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        await asyncio.to_thread(self._saver.put_writes, *args, **kwargs)

    async def adelete_thread(self, thread_id: str) -> None:
        await asyncio.to_thread(self.delete_thread, thread_id)

    def delete_thread(self, thread_id: str) -> None:
        self._saver.delete_thread(thread_id)


def open_checkpoints(settings: Settings) -> Checkpoints:
    if database_url(settings).get_backend_name() == "sqlite":
        return _in_sqlite(settings)
    return _in_postgres(settings)


def _in_sqlite(settings: Settings) -> Checkpoints:
    from langgraph.checkpoint.sqlite import SqliteSaver

    path = settings.home / "checkpoints.db"
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
    connection.executescript("PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON")
    return Checkpoints(SqliteSaver(connection, serde=_SERIALIZER), connection.close)


def _in_postgres(settings: Settings) -> Checkpoints:
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg.rows import dict_row
    from psycopg_pool import ConnectionPool

    database = Database(settings)
    _, address = database.engine.dialect.create_connect_args(database.engine.url)
    pool: ConnectionPool[Any] = ConnectionPool(
        kwargs={**POSTGRES_OPTIONS, **address, "autocommit": True, "row_factory": dict_row},
        min_size=1,
        check=ConnectionPool.check_connection,
        timeout=BUSY_SECONDS,
        open=True,
    )
    saver = PostgresSaver(pool, serde=_SERIALIZER)
    with database.alone():
        saver.setup()
    database.close()
    return Checkpoints(saver, pool.close)
