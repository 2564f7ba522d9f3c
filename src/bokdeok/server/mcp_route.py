"""MCP over streamable HTTP, for the same callers as every other route."""

import asyncio
from importlib import import_module

from fastapi import APIRouter, Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bokdeok.server.callers import Caller, Desk, Who

router = APIRouter()


class _Delegated(Response):
    def __init__(self, app: ASGIApp) -> None:
        super().__init__()
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)


@router.post("/mcp", include_in_schema=False)
async def mcp(request: Request, caller: Caller, who: Who, desk: Desk) -> Response:
    # Read here, so that an oversized body gets our own refusal.
    unread: list[Message] = [{"type": "http.request", "body": await request.body()}]
    tools = await asyncio.to_thread(import_module, "bokdeok.server.mcp_tools")

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await tools.serve_request(caller, desk, who, scope, replay, send)

    return _Delegated(serve)
