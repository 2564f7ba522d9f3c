"""LangGraph's checkpointer for the database in use, made usable from async code."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.serde.types import INTERRUPT

from bokdeok.core.settings import Settings
from bokdeok.storage.database import Database
from bokdeok.storage.engines import BUSY_SECONDS, POSTGRES_OPTIONS, database_url

# State is plain JSON, so no class may be revived from a checkpoint.
_SERIALIZER = JsonPlusSerializer(allowed_msgpack_modules=None)


class Checkpoints(BaseCheckpointSaver[str]):
    """Stores a thread only if it pauses: one that runs to its end would be deleted at once.

    It wraps the blocking savers, since the async ones own a thread or need a selector loop.
    """

    def __init__(self, saver: BaseCheckpointSaver[str], close: Callable[[], None]) -> None:
        super().__init__(serde=_SERIALIZER)
        self._saver = saver
        self.close = close
        # For each thread that the database has never seen, the writes put off so far.
        self._deferred: dict[str, list[Callable[[], object]]] = {}

    def get_next_version(self, current: str | None, channel: None) -> str:
        return self._saver.get_next_version(current, channel)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        await self._store_deferred(config)
        found = await asyncio.to_thread(self._saver.get_tuple, config)
        if found is None:
            self._deferred[_thread_of(config)] = []
        return found

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        put = partial(self._saver.put, config, checkpoint, metadata, new_versions)
        await self._write(config, put)
        place = {key: config["configurable"][key] for key in ("thread_id", "checkpoint_ns")}
        return {"configurable": {**place, "checkpoint_id": checkpoint["id"]}}

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        if any(channel == INTERRUPT for channel, _ in writes):
            await self._store_deferred(config)
        put = partial(self._saver.put_writes, config, writes, task_id, task_path)
        await self._write(config, put)

    async def adelete_thread(self, thread_id: str) -> None:
        if self._deferred.pop(thread_id, None) is None:
            await asyncio.to_thread(self.delete_thread, thread_id)

    def delete_thread(self, thread_id: str) -> None:
        self._saver.delete_thread(thread_id)

    async def _write(self, config: RunnableConfig, write: Callable[[], object]) -> None:
        if (deferred := self._deferred.get(_thread_of(config))) is None:
            await asyncio.to_thread(write)
        else:
            deferred.append(write)

    async def _store_deferred(self, config: RunnableConfig) -> None:
        for write in self._deferred.pop(_thread_of(config), ()):
            await asyncio.to_thread(write)


def _thread_of(config: RunnableConfig) -> str:
    return str(config["configurable"]["thread_id"])


def open_checkpoints(settings: Settings) -> Checkpoints:
    if database_url(settings).get_backend_name() == "sqlite":
        return _in_sqlite(settings)
    return _in_postgres(settings)


def _in_sqlite(settings: Settings) -> Checkpoints:
    from langgraph.checkpoint.sqlite import SqliteSaver

    class Scrubbing(SqliteSaver):
        def delete_thread(self, thread_id: str) -> None:
            super().delete_thread(thread_id)
            # The write-ahead log would keep the user's words after they delete them.
            with self.cursor() as cursor:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    path = settings.home / "checkpoints.db"
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
    connection.executescript("PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON")
    return Checkpoints(Scrubbing(connection, serde=_SERIALIZER), connection.close)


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
