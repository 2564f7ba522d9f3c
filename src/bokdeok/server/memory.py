"""What is kept about the caller: memory across conversations, and the decision log."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, Field

from bokdeok.agent.memory.overview import MemoryOverview, Remembered
from bokdeok.core import clock
from bokdeok.core.case import Value
from bokdeok.core.trace import Trace
from bokdeok.server.callers import Caller

router = APIRouter(prefix="/api/v1", tags=["memory"])

Limit = Annotated[int, Query(ge=1, le=1000)]
_ID = r"^[\w-]{1,80}$"


class MemoryChange(BaseModel):
    is_on: bool | None = None
    preferences: dict[str, Value | None] = Field({}, description="Null erases one")


class Correction(BaseModel):
    summary: str


class History(BaseModel):
    user_id: str
    count: int
    memories: list[Remembered]
    timestamp: datetime


@router.get("/memory")
def get_memory(caller: Caller) -> MemoryOverview:
    return caller.memory.overview()


@router.patch("/memory")
def change_memory(change: MemoryChange, caller: Caller) -> MemoryOverview:
    caller.memory.set_preferences(change.preferences)
    if change.is_on is not None:
        caller.memory.switch(on=change.is_on)
    return caller.memory.overview()


@router.delete("/memory")
def erase_memory(caller: Caller) -> MemoryOverview:
    caller.memory.erase()
    return caller.memory.overview()


@router.put("/memory/{session_id}")
def correct_recollection(session_id: str, correction: Correction, caller: Caller) -> MemoryOverview:
    caller.memory.correct(session_id, correction.summary)
    return caller.memory.overview()


@router.delete("/memory/{session_id}")
def erase_recollection(session_id: str, caller: Caller) -> MemoryOverview:
    caller.memory.erase(session_id)
    return caller.memory.overview()


@router.get("/chat/memory/history")
def memory_history(caller: Caller, limit: Limit = 10) -> History:
    memories = caller.memory.overview().conversations[:limit]
    owner = caller.conversations.owner
    return History(user_id=owner, count=len(memories), memories=memories, timestamp=clock.now())


@router.get("/traces")
def list_traces(
    caller: Caller, limit: Limit = 20, session_id: Annotated[str | None, Query(pattern=_ID)] = None
) -> list[Trace]:
    return caller.traces.recent(limit, session_id)


@router.get("/traces/{turn_id}")
def get_trace(turn_id: Annotated[str, Path(pattern=_ID)], caller: Caller) -> Trace:
    return caller.traces.get(turn_id)
