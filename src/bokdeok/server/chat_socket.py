"""The chat protocol's WebSocket."""

import asyncio
import json
import logging
from datetime import date
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError

from bokdeok.accounts.credentials import Identity
from bokdeok.accounts.errors import NotSignedInError
from bokdeok.accounts.reception import Reception
from bokdeok.assistant import Assistant
from bokdeok.core.errors import BokdeokError, InvalidInputError, NotFoundError
from bokdeok.core.text import refuse_files
from bokdeok.core.validation import describe_problems
from bokdeok.server.api import Files
from bokdeok.server.callers import Caller, Desk, Who
from bokdeok.server.errors import INTERNAL_ERROR, POLICY_VIOLATION
from bokdeok.server.guard import too_large
from bokdeok.server.observing import observed
from bokdeok.server.relay import Relay
from bokdeok.storage.frames import Frame, encode_frame

_UNKNOWN_SESSION = 4004
_NO_GOODBYE = (1005, 1006)
# A client that reads nothing for this long is let go, and its frames wait in the database.
_UNREAD_SECONDS = 30
_FRAME_TYPES = ("query", "interrupt_response", "todo_skip", "cancel")
_log = logging.getLogger(__name__)


class _Query(BaseModel):
    query: str = ""
    as_of: date | None = None
    files: Files | None = None


class _Skip(BaseModel):
    todo_id: str = Field(max_length=50, pattern=r"^\w+$")


class _Connection:
    def __init__(
        self,
        socket: WebSocket,
        session_id: str,
        assistant: Assistant,
        relay: Relay,
        who: Identity,
        reception: Reception,
    ) -> None:
        self._socket = socket
        self._session_id = session_id
        self._assistant = assistant
        self._relay = relay
        self._who = who
        self._reception = reception

    async def serve(self) -> None:
        try:
            await self._converse()
        except* NotSignedInError as ended:
            # Signed out, expired or revoked since the handshake.
            await self._send_error(str(ended.exceptions[0]), NotSignedInError.code)
            await self._socket.close(POLICY_VIOLATION)

    async def _converse(self) -> None:
        still_signed_in = partial(self._reception.credentials.confirm, self._who)
        async with self._relay.feed(self._session_id, self._who.owner, still_signed_in) as feed:
            await self._socket.accept()
            await feed.catch_up(self._send_text)
            await self._send({"type": "connected", "session_id": self._session_id})
            async with asyncio.TaskGroup() as group:
                forwarding = group.create_task(feed.follow(self._send_text))
                while (message := await self._socket.receive())["type"] == "websocket.receive":
                    feed.confirm()
                    await self._handle(message.get("text"))
                # Uvicorn gives a reason, if only an empty one, when the client said goodbye.
                if "reason" in message or message["code"] not in _NO_GOODBYE:
                    feed.confirm()
                forwarding.cancel()

    async def _handle(self, text: str | None) -> None:
        with observed("frame", "-") as span:
            span.set(owner=self._who.owner)
            try:
                frame = self._parse(text)
                span.name = frame["type"] if frame.get("type") in _FRAME_TYPES else "-"
                await asyncio.to_thread(self._act_on, frame)
                return
            except NotSignedInError:
                raise
            except ValidationError as error:
                problems = "; ".join(describe_problems(error.errors()))
                message, code = f"메시지가 올바르지 않습니다. {problems}", "INVALID_INPUT"
            except BokdeokError as error:
                message, code = str(error), error.code
            except Exception:
                _log.exception("could not act on a frame")
                message, code = INTERNAL_ERROR, "INTERNAL_SERVER_ERROR"
            span.set(outcome=code)
            await self._send_error(message, code)

    def _parse(self, text: str | None) -> dict[str, Any]:
        limit = self._assistant.settings.max_frame_bytes
        if text is None:
            raise InvalidInputError("바이너리 프레임은 받지 않습니다. JSON 텍스트로 보내 주세요.")
        if len(text.encode()) > limit:
            raise InvalidInputError(too_large(limit))
        try:
            frame = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InvalidInputError("JSON 형식이 아닙니다.") from error
        if not isinstance(frame, dict):
            raise InvalidInputError("메시지는 type이 있는 JSON 객체여야 합니다.")
        return frame

    def _act_on(self, frame: dict[str, Any]) -> None:
        self._reception.credentials.confirm(self._who)
        runner, owner = self._assistant.runner, self._who.owner
        # An order that comes too late gets no reply: an `error` would be a second closing frame.
        match frame.get("type"):
            case "query":
                query = _Query.model_validate(frame)
                self._reception.count_question(self._who)
                refuse_files(query.files)
                self._assistant.start_turn(query.query, self._session_id, query.as_of, publish=True)
            case "todo_skip":
                runner.order(self._session_id, owner, skip=_Skip.model_validate(frame).todo_id)
            case "cancel":
                runner.order(self._session_id, owner, cancel=True)
            case "interrupt_response":
                raise NotFoundError("승인을 기다리는 문서가 없습니다.")
            case other:
                raise InvalidInputError(f"알 수 없는 메시지 종류(type)입니다: {ascii(other)[:40]}")

    async def _send_error(self, message: str, code: str) -> None:
        await self._send(
            {"type": "error", "error": message, "message": message, "error_code": code}
        )

    async def _send(self, frame: Frame) -> None:
        await self._send_text(encode_frame(frame))

    async def _send_text(self, payload: str) -> None:
        async with asyncio.timeout(_UNREAD_SECONDS):
            await self._socket.send_text(payload)


def socket_route(relay: Relay) -> APIRouter:
    router = APIRouter()

    @router.websocket("/api/v1/chat/ws/{session_id}")
    async def chat(
        socket: WebSocket, session_id: str, caller: Caller, who: Who, desk: Desk
    ) -> None:
        try:
            await asyncio.to_thread(caller.conversations.get, session_id)
        except NotFoundError:
            # Before accepting: clients reset their retry count on every open.
            await socket.close(_UNKNOWN_SESSION)
            return
        try:
            await _Connection(socket, session_id, caller, relay, who, desk).serve()
        except* (WebSocketDisconnect, RuntimeError, TimeoutError):
            # Starlette raises RuntimeError for a send after the client has left.
            _log.debug("a client left while frames were being sent")

    return router
