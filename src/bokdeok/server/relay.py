"""Waking each socket when its conversation has new frames, whichever process wrote them."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from bokdeok.storage.frames import Outbox


class Relay:
    def __init__(self, outbox: Outbox) -> None:
        self.outbox = outbox
        self._waiting: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._newest_seen = 0

    @property
    def connection_count(self) -> int:
        return sum(map(len, self._waiting.values()))

    @contextmanager
    def subscription(self, conversation_id: str) -> Iterator[asyncio.Event]:
        news = asyncio.Event()
        self._waiting[conversation_id].add(news)
        try:
            yield news
        finally:
            self._waiting[conversation_id].discard(news)
            if not self._waiting[conversation_id]:
                del self._waiting[conversation_id]

    def wake(self, conversation_id: str) -> None:
        for news in self._waiting.get(conversation_id, ()):
            news.set()

    async def poll(self) -> None:
        """One query serves every socket of this process."""
        if self._waiting:
            newest = await asyncio.to_thread(self.outbox.newest_since, self._newest_seen)
            self._newest_seen = max(newest.values(), default=self._newest_seen)
            for conversation_id in newest:
                self.wake(conversation_id)
