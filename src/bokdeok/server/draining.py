"""Letting the answers under way reach their sockets before the server stops."""

import asyncio
import signal
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import FrameType

from bokdeok.server.relay import Relay

_FLUSH_SECONDS = 2


def drain_before_stopping(finish_turns: Callable[[], Awaitable[None]], relay: Relay) -> None:
    """Uvicorn closes every socket first, so it hears of a signal only after the drain.

    A second signal is passed on at once.
    """
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    draining: list[object] = []

    def pass_on(number: int) -> None:
        if callable(handler := handlers[signal.Signals(number)]):
            handler(number, None)

    async def drain(number: int) -> None:
        try:
            await finish_turns()
            with suppress(TimeoutError):
                async with asyncio.timeout(_FLUSH_SECONDS):
                    while not relay.is_idle:  # noqa: ASYNC110
                        await asyncio.sleep(0.02)
        finally:
            pass_on(number)

    def on_signal(number: int, frame: FrameType | None) -> None:
        if draining:
            pass_on(number)
        else:
            draining.append(asyncio.run_coroutine_threadsafe(drain(number), loop))

    for number, handler in handlers.items():
        if callable(handler):
            signal.signal(number, on_signal)
