"""Putting the server together, and running it."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from bokdeok.accounts.reception import Reception
from bokdeok.assistant import Assistant
from bokdeok.core.errors import InvalidInputError, UnavailableError
from bokdeok.core.logs import logging_to_stderr
from bokdeok.core.settings import Settings
from bokdeok.core.telemetry import exporting
from bokdeok.server import (
    account,
    admin,
    approvals,
    data,
    laws,
    mcp_route,
    memory,
    sessions,
    uploads,
)
from bokdeok.server.access import Access
from bokdeok.server.api import api_routes
from bokdeok.server.chat_socket import socket_route
from bokdeok.server.draining import drain_before_stopping
from bokdeok.server.errors import Problem, handle_errors
from bokdeok.server.guard import BodyLimit, OwnSiteOnly, is_loopback
from bokdeok.server.health import Readiness, health_routes
from bokdeok.server.observing import Observing
from bokdeok.server.pages import add_pages
from bokdeok.server.relay import Relay
from bokdeok.server.upload_queue import UploadQueue
from bokdeok.storage.presence import serving

# Uvicorn closes the socket on a frame above its own limit; below it we can refuse politely.
_FRAME_HEADROOM = 16
_TIDY_SECONDS = 3600
_log = logging.getLogger(__name__)


def create_app(assistant: Assistant | None = None) -> FastAPI:
    """The app takes the assistant over, and closes it when it stops."""
    assistant = assistant or Assistant()
    settings = assistant.settings
    relay = Relay(assistant.database)
    reception = Reception(assistant.database, settings)
    reception.check_mode()
    readiness = Readiness(assistant.database, assistant.resources.parameters)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        watching = ExitStack()
        presence = ExitStack()
        presence.enter_context(serving(settings))
        watching.enter_context(logging_to_stderr(settings))
        watching.enter_context(exporting(settings.otlp_endpoint))
        await asyncio.to_thread(assistant.warm_up)
        await readiness.probe()
        loop, runner = asyncio.get_running_loop(), assistant.runner

        def wake(conversation_id: str) -> None:
            loop.call_soon_threadsafe(relay.wake, conversation_id)

        async def finish_turns() -> None:
            readiness.is_stopping = True
            await asyncio.to_thread(runner.drain)

        runner.on_published = wake
        drain_before_stopping(finish_turns, relay)
        chores = [
            asyncio.create_task(_every(0.1, relay.poll)),
            asyncio.create_task(_every(1, lambda: asyncio.to_thread(runner.recover))),
            asyncio.create_task(_every(30, relay.prune)),
            asyncio.create_task(_every(30, lambda: asyncio.to_thread(assistant.database.scrub))),
            asyncio.create_task(_every(1, readiness.probe)),
            asyncio.create_task(_every(_TIDY_SECONDS, lambda: asyncio.to_thread(reception.tidy))),
        ]
        yield
        for chore in chores:
            chore.cancel()
        readiness.close()
        await asyncio.to_thread(assistant.close)
        presence.close()
        await asyncio.to_thread(watching.close)

    app = FastAPI(
        title="bokdeok",
        version=version("bokdeok"),
        lifespan=lifespan,
        responses={"4XX": {"model": Problem}},
        # Both documentation pages would load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        # Its own spans and logs would hold addresses and exception text.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.assistant, app.state.reception, app.state.relay = assistant, reception, relay
    app.state.upload_queue = UploadQueue(settings)
    handle_errors(app)
    for feature in (account, admin, approvals, data, laws, mcp_route, memory, uploads, sessions):
        app.include_router(feature.router)
    app.include_router(api_routes(assistant))
    app.include_router(health_routes(readiness))
    app.include_router(socket_route(relay))
    add_pages(app)
    # The last one added is the first to see a request.
    app.add_middleware(BodyLimit, limit=settings.max_frame_bytes)
    app.add_middleware(Access, reception=reception)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.allowed_origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Content-Disposition", "Retry-After", "X-Request-ID"],
    )
    app.add_middleware(OwnSiteOnly, settings=settings)
    app.add_middleware(Observing)
    return app


def check_address(host: str, port: int, settings: Settings) -> None:
    """Fail before the slow start, not after it."""
    if not settings.accounts and not is_loopback(host):
        raise InvalidInputError(
            f"{host} 주소로는 열 수 없습니다. 계정 없이는 루프백 주소(127.0.0.1, localhost, ::1)만 됩니다. "
            "다른 사람에게 열려면 BOKDEOK_ACCOUNTS=true로 설정하세요."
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
        # A client that never reads would otherwise keep the server from stopping.
        timeout_graceful_shutdown=10,
        forwarded_allow_ips=assistant.settings.trusted_proxies,
        server_header=False,
        # Its lines go through our log instead, which keeps addresses and exception text out.
        log_config=None,
        access_log=False,
    )


async def _every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await chore()
        except UnavailableError:
            _log.warning("a background chore is waiting for the database")
            await asyncio.sleep(1)
        except Exception:
            _log.exception("a background chore failed")
        await asyncio.sleep(seconds)
