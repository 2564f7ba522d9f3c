"""Whose upload is taken next. One that waits has not been received, so it takes no memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bokdeok.core.errors import UnavailableError
from bokdeok.core.settings import Settings
from bokdeok.documents.reading.isolation import BUSY, READERS


class UploadQueue:
    def __init__(self, settings: Settings) -> None:
        self._patience = settings.parse_timeout_seconds
        # Without accounts there is nobody else to leave room for.
        self._share = 1 if settings.accounts else READERS
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        # More than there are readers, so that slow senders do not leave those idle.
        self._places = asyncio.Semaphore(2 * READERS)

    @asynccontextmanager
    async def turn(self, owner: str) -> AsyncIterator[None]:
        """A user's files wait behind their own first, so the shared line has one of each user."""
        async with self._shares.setdefault(owner, asyncio.Semaphore(self._share)):
            try:
                async with asyncio.timeout(self._patience):
                    await self._places.acquire()
            except TimeoutError:
                raise UnavailableError(BUSY) from None
            try:
                yield
            finally:
                self._places.release()
