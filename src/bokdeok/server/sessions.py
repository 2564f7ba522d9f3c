"""The chat protocol's HTTP routes. A session and a conversation are the same thing."""

import json
import unicodedata
from datetime import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from bokdeok.accounts import export
from bokdeok.agent.memory.case_file import CaseFile
from bokdeok.core import clock
from bokdeok.core.answer import Answer, StructuredData
from bokdeok.core.case import Value
from bokdeok.core.text import storable
from bokdeok.server.callers import Caller, Desk, require_admin
from bokdeok.storage.conversations import Conversation, Conversations
from bokdeok.storage.conversations import Message as StoredMessage

router = APIRouter(prefix="/api/v1/chat", tags=["chat"])

_UNTITLED = "새 대화"


def _storable_json(value: dict[str, Any]) -> dict[str, Any]:
    storable(json.dumps(value, ensure_ascii=False, allow_nan=False))
    return value


Title = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=200),
    AfterValidator(storable),
]
ClientMetadata = Annotated[dict[str, Any], AfterValidator(_storable_json)]
Limit = Annotated[int, Query(ge=1, le=10_000)]
Offset = Annotated[int, Query(ge=0, le=10**9)]
Search = Annotated[
    str,
    Query(max_length=100),
    AfterValidator(lambda text: unicodedata.normalize("NFC", storable(text))),
]


async def _own(caller: Caller) -> Conversations:
    return caller.conversations


Own = Annotated[Conversations, Depends(_own)]


class NewSession(BaseModel):
    title: Title | None = None
    metadata: ClientMetadata | None = None
    user_id: str | None = Field(None, description="Ignored: a client cannot choose its owner")


class Rename(BaseModel):
    title: Title


class SessionInfo(BaseModel):
    session_id: str
    created_at: datetime
    expires_at: datetime
    last_activity: datetime
    metadata: dict[str, Any]


class Session(BaseModel):
    id: str
    title: str
    created_at: datetime
    updated_at: datetime
    last_message: str | None
    message_count: int


class Deleted(BaseModel):
    message: str = "대화를 삭제했습니다."
    session_id: str
    deleted_at: datetime = Field(default_factory=clock.now)


class Message(BaseModel):
    id: int
    role: Literal["user", "assistant"]
    content: str
    structured_data: StructuredData | None
    response: Answer | None = Field(description="The whole answer, for an assistant's message")
    created_at: datetime


class Transcript(BaseModel):
    session: Session
    case_file: CaseFile
    messages: list[Message]


def _message(message: StoredMessage) -> Message:
    return Message(**vars(message), structured_data=(message.response or {}).get("structured_data"))


def _session(conversation: Conversation) -> Session:
    return Session(**vars(conversation) | {"title": conversation.title or _UNTITLED})


def _info(conversation: Conversation) -> SessionInfo:
    return SessionInfo(
        session_id=conversation.id,
        created_at=conversation.created_at,
        expires_at=conversation.expires_at,
        last_activity=conversation.updated_at,
        metadata=conversation.client_metadata,
    )


def _create(conversations: Conversations, body: NewSession | None) -> Conversation:
    body = body or NewSession(user_id=None)
    return conversations.create(None if body.title == _UNTITLED else body.title, body.metadata)


@router.post("/start")
def start_session(conversations: Own, body: NewSession | None = None) -> SessionInfo:
    return _info(_create(conversations, body))


@router.post("/sessions")
def create_session(conversations: Own, body: NewSession | None = None) -> Session:
    return _session(_create(conversations, body))


@router.get("/sessions")
def list_sessions(
    conversations: Own, limit: Limit = 50, offset: Offset = 0, q: Search = ""
) -> list[Session]:
    """`q` keeps the conversations that contain each of its words."""
    return list(map(_session, conversations.recent(limit, offset, containing=q)))


@router.patch("/sessions/{session_id}")
def rename_session(conversations: Own, session_id: str, body: Rename) -> Session:
    return _session(conversations.rename(session_id, body.title))


@router.get("/sessions/{session_id}/messages")
def list_messages(
    conversations: Own, session_id: str, limit: Limit = 100, offset: Offset = 0
) -> list[Message]:
    return list(map(_message, conversations.messages(session_id, limit, offset)))


@router.get(
    "/sessions/{session_id}/export",
    response_model=Transcript,
    responses={200: {"content": {"text/markdown": {}}}},
)
def export_session(
    caller: Caller,
    conversations: Own,
    session_id: str,
    format: Literal["markdown", "json"] = "markdown",
) -> Response:
    """The whole conversation as a file."""
    conversation = conversations.get(session_id)
    if format == "markdown":
        text, kind, suffix = export.transcript(conversations, session_id), "text/markdown", "md"
    else:
        whole = Transcript(
            session=_session(conversation),
            case_file=caller.cases.read(session_id),
            messages=list(map(_message, export.all_messages(conversations, session_id))),
        )
        text, kind, suffix = whole.model_dump_json(indent=2), "application/json", "json"
    name = f"bokdeok-{conversation.created_at:%Y%m%d-%H%M%S}.{suffix}"
    return Response(text, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, kind)


@router.get("/sessions/{session_id}/calendar", response_class=Response)
def download_calendar(caller: Caller, session_id: str) -> Response:
    """The case file's deadlines as an iCalendar file."""
    saved_as = {"Content-Disposition": 'attachment; filename="bokdeok.ics"'}
    return Response(caller.document(session_id, "ics"), 200, saved_as, "text/calendar")


@router.get("/sessions/{session_id}/case")
def get_case_file(caller: Caller, session_id: str) -> CaseFile:
    """The facts that the next question may draw on, and every case of the conversation."""
    return caller.cases.read(session_id)


@router.patch("/sessions/{session_id}/case")
def correct_case_file(
    caller: Caller, session_id: str, changes: dict[str, Value | None]
) -> CaseFile:
    """Set facts of the active case by name; null erases one."""
    return caller.cases.correct(session_id, changes)


@router.delete("/sessions/{session_id}/case")
def erase_case_file(caller: Caller, session_id: str) -> CaseFile:
    """Erases every case of the conversation."""
    return caller.cases.erase(session_id)


@router.get("/stats/sessions")
def count_sessions(conversations: Own) -> dict[str, int | datetime]:
    return {"active_sessions": conversations.count(active_only=True), "timestamp": clock.now()}


@router.get("/stats/websockets", dependencies=[Depends(require_admin)])
async def count_websockets(request: Request) -> dict[str, int | datetime]:
    """The sockets of the process that answers."""
    return {
        "active_connections": request.app.state.relay.connection_count,
        "timestamp": clock.now(),
    }


@router.post("/cleanup/sessions", dependencies=[Depends(require_admin)])
def clean_up_sessions(desk: Desk) -> dict[str, int | datetime]:
    """Apply the retention setting now. Expiry alone never deletes a conversation."""
    return {"cleaned_sessions": desk.tidy(), "timestamp": clock.now()}


@router.get("/{session_id}")
def get_session(conversations: Own, session_id: str) -> SessionInfo:
    return _info(conversations.get(session_id))


@router.delete("/{session_id}")
@router.delete("/sessions/{session_id}")
def delete_session(conversations: Own, session_id: str) -> Deleted:
    """Always deletes for good, whatever `hard_delete` says."""
    conversations.delete(session_id)
    return Deleted(session_id=session_id)
