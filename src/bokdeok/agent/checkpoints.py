"""LangGraph's SQLite checkpointer, made usable from async code."""

import asyncio
import sqlite3
from pathlib import Path
from typing import Any

from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from bokdeok.core.settings import Settings
from bokdeok.storage.database import BUSY_SECONDS


class Checkpoints(SqliteSaver):
    """The library's async saver owns a thread that keeps an unclosed program from exiting."""

    def __init__(self, path: Path) -> None:
        connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
        connection.executescript("PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON")
        # State is plain JSON, so no class may be revived from a checkpoint.
        super().__init__(connection, serde=JsonPlusSerializer(allowed_msgpack_modules=None))

    async def aget_tuple(self, *args: Any, **kwargs: Any) -> CheckpointTuple | None:
        return await asyncio.to_thread(self.get_tuple, *args, **kwargs)

    async def aput(self, *args: Any, **kwargs: Any) -> Any:
        return await asyncio.to_thread(self.put, *args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        await asyncio.to_thread(self.put_writes, *args, **kwargs)

    async def adelete_thread(self, thread_id: str) -> None:
        await asyncio.to_thread(self.delete_thread, thread_id)

    def close(self) -> None:
        self.conn.close()


def open_checkpoints(settings: Settings) -> Checkpoints:
    return Checkpoints(settings.home / "checkpoints.db")
