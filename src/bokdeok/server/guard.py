"""Refusing what comes from the wrong place, or is too large."""

import ipaddress
import re

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bokdeok.accounts.errors import ForbiddenError
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.settings import Settings
from bokdeok.server.errors import turn_away

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d+)?")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def host_name(headers: Headers) -> str | None:
    host = _HOST.fullmatch(headers.get("host", "").lower())
    return (host[1] or host[2]) if host else None


def too_large(limit: int) -> str:
    return f"보낸 내용이 너무 큽니다. 한 번에 {limit:,}바이트까지 보낼 수 있습니다(BOKDEOK_MAX_FRAME_BYTES)."


class OwnSiteOnly:
    """Origin stops other sites from using the visitor's browser.

    Without accounts, Host stops DNS rebinding. With them a rebound name has no cookie.
    """

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif refusal := self._refusal(Headers(scope=scope)):
            await turn_away(ForbiddenError(refusal), scope, receive, send)
        elif "\x00" in scope["path"] or b"%00" in scope["query_string"]:
            # PostgreSQL cannot even look such a value up.
            unreadable = InvalidInputError("주소에 읽을 수 없는 문자가 들어 있습니다.")
            await turn_away(unreadable, scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _refusal(self, headers: Headers) -> str | None:
        if not self._settings.accounts and not is_loopback(host_name(headers) or ""):
            return "이 서버는 localhost 주소(Host)로만 접속할 수 있습니다."
        origin, host = headers.get("origin"), headers.get("host", "").lower()
        if origin is None or origin in self._settings.allowed_origins:
            return None
        if origin.lower() in (f"http://{host}", f"https://{host}"):
            return None
        return "허용되지 않은 출처(Origin)입니다. BOKDEOK_ALLOWED_ORIGINS에 추가하세요."


class BodyLimit:
    """Stops reading an oversized request."""

    def __init__(self, app: ASGIApp, limit: int) -> None:
        self._app = app
        self._limit = limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def counting() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > self._limit and not _takes_files(scope):
                # The one kind of exception that FastAPI lets out of its body parser.
                raise HTTPException(413, too_large(self._limit))
            return message

        await self._app(scope, counting if scope["type"] == "http" else receive, send)


def _takes_files(scope: Scope) -> bool:
    """An upload has a limit of its own, and an admin's import has none."""
    if "json" in Headers(scope=scope).get("content-type", "").lower():
        return False
    tags = getattr(scope.get("route"), "tags", ())
    return "uploads" in tags or ("data" in tags and scope["state"]["identity"].is_admin)
