"""Putting the server together, and running it."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from bokdeok.assistant import Assistant
from bokdeok.core.errors import InvalidInputError, UnavailableError
from bokdeok.server import approvals, data, laws, memory, uploads
from bokdeok.server.api import api_routes
from bokdeok.server.chat_socket import socket_route
from bokdeok.server.errors import Problem, handle_errors
from bokdeok.server.guard import BodyLimit, LocalOnly, is_loopback
from bokdeok.server.pages import add_pages
from bokdeok.server.relay import Relay
from bokdeok.server.sessions import session_routes
from bokdeok.storage.frames import Outbox

# Uvicorn closes the socket on a frame above its own limit; below it we can refuse politely.
_FRAME_HEADROOM = 16
_log = logging.getLogger(__name__)


def create_app(assistant: Assistant | None = None) -> FastAPI:
    """The app takes the assistant over, and closes it when it stops."""
    assistant = assistant or Assistant()
    settings = assistant.settings
    relay = Relay(Outbox(assistant.database, assistant.conversations.owner))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await asyncio.to_thread(assistant.warm_up)
        loop, runner = asyncio.get_running_loop(), assistant.runner

        def wake(conversation_id: str) -> None:
            loop.call_soon_threadsafe(relay.wake, conversation_id)

        runner.on_published = wake
        chores = [
            asyncio.create_task(_every(0.1, relay.poll)),
            asyncio.create_task(_every(1, lambda: asyncio.to_thread(runner.recover))),
            asyncio.create_task(_every(30, lambda: asyncio.to_thread(relay.outbox.prune))),
        ]
        yield
        for chore in chores:
            chore.cancel()
        await asyncio.to_thread(assistant.close)

    app = FastAPI(
        title="bokdeok",
        version=version("bokdeok"),
        lifespan=lifespan,
        responses={"4XX": {"model": Problem}},
        # Both documentation pages would load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
    )
    app.state.assistant = assistant
    handle_errors(app)
    for feature in (approvals, data, laws, memory, uploads):
        app.include_router(feature.router)
    app.include_router(api_routes(assistant))
    app.include_router(session_routes(assistant.conversations, relay))
    app.include_router(socket_route(assistant, relay))
    add_pages(app)
    app.add_middleware(BodyLimit, limit=settings.max_frame_bytes)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.allowed_origins,
        allow_methods=["*"],
        allow_headers=["*"],
    )
    app.add_middleware(LocalOnly, settings=settings)
    return app


def check_address(host: str, port: int) -> None:
    """Fail before the slow start, not after it."""
    if not is_loopback(host):
        raise InvalidInputError(
            f"{host} 주소로는 열 수 없습니다. 로그인 기능이 없어서 루프백 주소(127.0.0.1, localhost, ::1)만 됩니다."
        )
    try:
        socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        ).close()
    except OSError as error:
        raise UnavailableError(
            f"{port}번 포트를 열 수 없습니다({error.strerror}). --port로 바꿔 보세요."
        ) from error


def serve(assistant: Assistant, host: str, port: int, workers: int) -> None:
    uvicorn.run(
        create_app(assistant) if workers == 1 else f"{__name__}:{create_app.__name__}",
        factory=workers > 1,
        host=host,
        port=port,
        workers=workers,
        ws_max_size=_FRAME_HEADROOM * assistant.settings.max_frame_bytes,
        # Loading the morpheme analyser holds up a new worker's reply to its parent.
        timeout_worker_healthcheck=60,
        access_log=False,
    )


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            _log.exception("a background chore failed")
        await asyncio.sleep(seconds)
