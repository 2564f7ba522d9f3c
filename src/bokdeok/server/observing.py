"""What every request gets: an id, a span, a log line, safe headers and a plain error."""

import logging
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bokdeok.core import telemetry
from bokdeok.server.errors import INTERNAL_ERROR, problem

_ID_HEADER = "X-Request-ID"
_PROXY_ID = re.compile(r"[0-9a-fA-F-]{16,64}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
# Pages replace these with their own.
_SAFE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_log = logging.getLogger(__name__)


@contextmanager
def observed(
    kind: str, name: str, request_id: str | None = None, level: int = logging.INFO
) -> Iterator[telemetry.Span]:
    """One request, socket frame or MCP call. The turn that it starts inherits its id."""
    token = telemetry.request_id.set(request_id or secrets.token_hex(8))
    started = time.perf_counter()
    try:
        with telemetry.span(kind, name) as span:
            yield span
        fields = {**span.attributes, "ms": round(1000 * (time.perf_counter() - started), 1)}
        _log.log(level, "%s %s", kind, span.name, extra={"fields": fields})
    finally:
        telemetry.request_id.reset(token)


class Observing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        status: int | None = None

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                headers[_ID_HEADER] = telemetry.request_id.get() or ""
                for name, value in _SAFE_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        given = _PROXY_ID.fullmatch(Headers(scope=scope).get(_ID_HEADER, ""))
        method = scope["method"] if scope["method"] in _METHODS else "OTHER"
        level = logging.DEBUG if scope["path"].startswith(("/health", "/app/")) else logging.INFO
        with observed("request", method, given[0] if given else None, level) as span:
            try:
                await self._app(scope, receive, sending)
            except ClientDisconnect:
                _log.debug("a client left while sending its request")
            except Exception:
                _log.exception("a request failed")
                if status is None:
                    failure = problem(500, "INTERNAL_SERVER_ERROR", INTERNAL_ERROR)
                    await failure(scope, receive, sending)
            # The route's pattern, never the path or query: those may hold a user's words.
            span.name = f"{method} {getattr(scope.get('route'), 'path', '-')}"
            identity = scope.get("state", {}).get("identity")
            span.set(outcome=str(status or "abandoned"), owner=identity and identity.owner)
