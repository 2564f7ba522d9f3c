"""Keeping a server with no accounts to its own machine and its own pages."""

import ipaddress
import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bokdeok.core.settings import Settings
from bokdeok.server.errors import problem

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::\d+)?")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def too_large(limit: int) -> str:
    return f"보낸 내용이 너무 큽니다. 한 번에 {limit:,}바이트까지 보낼 수 있습니다(BOKDEOK_MAX_FRAME_BYTES)."


class LocalOnly:
    """Host stops DNS rebinding; Origin stops other sites from using the visitor's browser."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._origins = settings.allowed_origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(Headers(scope=scope))
        if refusal is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await problem(403, "FORBIDDEN", refusal)(scope, receive, send)

    def _refusal(self, headers: Headers) -> str | None:
        host = _HOST.fullmatch(headers.get("host", "").lower())
        if not host or not is_loopback(host[1] or host[2]):
            return "이 서버는 localhost 주소(Host)로만 접속할 수 있습니다."
        origin = headers.get("origin")
        if origin is None or origin.lower() == f"http://{host[0]}" or origin in self._origins:
            return None
        return "허용되지 않은 출처(Origin)입니다. BOKDEOK_ALLOWED_ORIGINS에 추가하세요."


class BodyLimit:
    """Refuses an oversized request without holding it in memory."""

    def __init__(self, app: ASGIApp, limit: int) -> None:
        self._app = app
        self._limit = limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        received: list[Message] = []
        size = 0
        while not received or received[-1].get("more_body"):
            received.append(await receive())
            size += len(received[-1].get("body", b""))
            if size > self._limit:
                await problem(400, "INVALID_INPUT", too_large(self._limit))(scope, receive, send)
                return

        async def replay() -> Message:
            return received.pop(0) if received else await receive()

        await self._app(scope, replay, send)
