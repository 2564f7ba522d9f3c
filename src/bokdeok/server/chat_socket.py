"""The chat protocol's WebSocket."""

import asyncio
import json
import logging
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from bokdeok.accounts.credentials import Identity
from bokdeok.accounts.errors import NotSignedInError
from bokdeok.accounts.reception import Reception
from bokdeok.assistant import Assistant
from bokdeok.core.errors import BokdeokError, NotFoundError
from bokdeok.core.validation import describe_problems
from bokdeok.server.callers import Caller, Desk, Who
from bokdeok.server.client_frames import InterruptResponse, Query, Skip, parse_frame
from bokdeok.server.errors import INTERNAL_ERROR, POLICY_VIOLATION
from bokdeok.server.observing import observed
from bokdeok.server.relay import Feed, Relay
from bokdeok.storage.frames import Frame, encode_frame

_UNKNOWN_SESSION = 4004
_NO_GOODBYE = (1005, 1006)
# A client that reads nothing for this long is let go, and its frames wait in the database.
_UNREAD_SECONDS = 30
_DRAFT = "workflow_interrupted"
_log = logging.getLogger(__name__)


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
        # A reply that names no draft means the one that this client was shown, and no other.
        self._draft_shown: str | None = None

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
            pending = await self._replay(feed)
            await self._send({"type": "connected", "session_id": self._session_id})
            if pending:
                await self._send(pending)
            async with asyncio.TaskGroup() as group:
                forwarding = group.create_task(feed.follow(self._send_text))
                while (message := await self._socket.receive())["type"] == "websocket.receive":
                    feed.confirm()
                    await self._handle(message.get("text"))
                # Uvicorn gives a reason, if only an empty one, when the client said goodbye.
                if "reason" in message or message["code"] not in _NO_GOODBYE:
                    feed.confirm()
                forwarding.cancel()

    async def _replay(self, feed: Feed) -> Frame | None:
        """Send what was missed, except drafts, which may be stale. Returns the pending one."""
        turn_ended = True

        async def send(payload: str) -> None:
            nonlocal turn_ended
            kind = json.loads(payload)["type"]
            turn_ended |= kind in (_DRAFT, "final_response")
            if kind != _DRAFT:
                await self._send_text(payload)

        # A turn may end between the two reads. If none did, the draft and the feed agree.
        while turn_ended:
            turn_ended = False
            pending = await asyncio.to_thread(self._assistant.pending_interrupt, self._session_id)
            await feed.catch_up(send)
        return pending

    async def _handle(self, text: str | None) -> None:
        with observed("frame", "-") as span:
            span.set(owner=self._who.owner)
            try:
                frame = parse_frame(text, self._assistant.settings.max_frame_bytes)
                span.name = frame["type"]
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

    def _act_on(self, frame: dict[str, Any]) -> None:
        assistant, session_id, who = self._assistant, self._session_id, self._who
        self._reception.credentials.confirm(who)
        # An order that comes too late gets no reply: an `error` would be a second closing frame.
        match frame["type"]:
            case "query":
                query = Query.model_validate(frame)
                self._reception.count_question(who)
                assistant.start_turn(
                    query.query, session_id, query.as_of, publish=True, uploads=query.files or ()
                )
            case "interrupt_response":
                reply = InterruptResponse.model_validate(frame)
                self._reception.count_change(who)
                approval_id = reply.approval_id or self._draft_shown
                assistant.start_decision(session_id, reply.decision(), approval_id)
            case "todo_skip":
                assistant.runner.order(
                    session_id, who.owner, skip=Skip.model_validate(frame).todo_id
                )
            case "cancel":
                assistant.runner.order(session_id, who.owner, cancel=True)

    async def _send_error(self, message: str, code: str) -> None:
        await self._send(
            {"type": "error", "error": message, "message": message, "error_code": code}
        )

    async def _send(self, frame: Frame) -> None:
        await self._send_text(encode_frame(frame))

    async def _send_text(self, payload: str) -> None:
        if _DRAFT in payload and (frame := json.loads(payload))["type"] == _DRAFT:
            self._draft_shown = frame["approval_id"]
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
