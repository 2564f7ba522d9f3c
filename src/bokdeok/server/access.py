"""Naming the caller of every request. What is not listed here as public needs a credential."""

import hmac

from anyio import to_thread
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from bokdeok.accounts.credentials import Identity, digest
from bokdeok.accounts.errors import ForbiddenError, NotSignedInError
from bokdeok.accounts.reception import Reception
from bokdeok.core.errors import BokdeokError
from bokdeok.core.settings import Settings
from bokdeok.server.callers import SIGN_IN_FIRST
from bokdeok.server.errors import turn_away
from bokdeok.server.guard import host_name, is_loopback

COOKIE = "bokdeok_session"
CSRF_HEADER = "X-CSRF-Token"

_READING = {"GET", "HEAD"}
_WHO_AM_I = "/api/v1/account"
_PUBLIC_READS = {"/", "/app", "/health", "/health/live", "/openapi.json"}
_PUBLIC_POSTS = {f"{_WHO_AM_I}/sign-in", f"{_WHO_AM_I}/sign-up"}


class Access:
    """Runs before any body is read, so a stranger cannot make the server hold one."""

    def __init__(self, app: ASGIApp, reception: Reception) -> None:
        self._app = app
        self._reception = reception

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            connection = HTTPConnection(scope)
            try:
                connection.state.identity = await self._caller(connection)
            except BokdeokError as error:
                await turn_away(error, scope, receive, send)
                return
        await self._app(scope, receive, send)

    async def _caller(self, connection: HTTPConnection) -> Identity | None:
        if not self._reception.settings.accounts:
            return Identity()
        method, path = connection.scope.get("method"), connection.scope["path"]
        if method in _READING and (path in _PUBLIC_READS or path.startswith("/app/")):
            return None
        if method == "POST" and path in _PUBLIC_POSTS:
            return None
        try:
            return await to_thread.run_sync(self._identify, connection)
        except NotSignedInError:
            if (method, path) == ("GET", _WHO_AM_I):
                return None
            raise

    def _identify(self, connection: HTTPConnection) -> Identity:
        credentials = self._reception.credentials
        # A browser always names the origin of a socket, and the guard has checked it.
        changes = connection.scope.get("method", "GET") not in _READING
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            identity = credentials.identify("token", token.strip())
        elif secret := connection.cookies.get(COOKIE):
            identity = credentials.identify("session", secret)
            sent = connection.headers.get(CSRF_HEADER, "")
            if changes and not hmac.compare_digest(sent.encode(), csrf_token(secret).encode()):
                raise ForbiddenError(
                    f"{CSRF_HEADER} 헤더가 없거나 맞지 않습니다. 페이지를 새로 고쳐 주세요."
                )
        else:
            raise NotSignedInError(SIGN_IN_FIRST)
        if changes:
            self._reception.count_change(identity)
        return identity


def csrf_token(session_secret: str) -> str:
    """Tied to the cookie, which scripts cannot read and this does not reveal."""
    return digest(f"csrf {session_secret}")


def needs_secure_cookie(connection: HTTPConnection, settings: Settings) -> bool:
    """Plain HTTP on loopback is spared: not every client sends a Secure cookie there."""
    origin = connection.headers.get("origin", "")
    if connection.scope["scheme"] == "https" or origin.startswith("https:"):
        return True
    return settings.secure_cookies and not is_loopback(host_name(connection.headers) or "")


def set_session_cookie(response: Response, secret: str, secure: bool) -> None:
    # No Max-Age: on a shared computer, closing the browser signs out.
    response.set_cookie(COOKIE, secret, secure=secure, httponly=True, samesite="strict")
