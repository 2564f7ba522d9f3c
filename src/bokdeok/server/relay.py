"""Bringing each socket its conversation's frames, whichever process wrote them."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from bokdeok.core.errors import UnavailableError
from bokdeok.storage.database import Database
from bokdeok.storage.frames import MOST_ROWS, Outbox, prune_frames, rows_after

Send = Callable[[str], Awaitable[None]]

# Uvicorn pings every 20 seconds and waits 20 more, so older frames are known to have arrived.
_DOUBT_SECONDS = 45
# How long a row id that was skipped may still turn up, in a transaction that commits late.
_GAP_SECONDS = 10
_RETRY_SECONDS = 0.5


class Feed:
    """One socket's place in the outbox. What it may have lost is left for the next socket."""

    def __init__(self, outbox: Outbox, check: Callable[[], object]) -> None:
        self.news = asyncio.Event()
        self.taken_through = 0
        self._outbox = outbox
        self._check = check
        self._sent_through = 0
        # When each row went out, and the place before it.
        self._in_doubt: deque[tuple[float, int]] = deque()
        self._is_sending = False

    @property
    def is_idle(self) -> bool:
        return not (self.news.is_set() or self._is_sending)

    def confirm(self) -> None:
        """The client has spoken or said goodbye, so what was sent before has reached it."""
        self._in_doubt.clear()

    async def follow(self, send: Send) -> None:
        while await self.news.wait():
            try:
                await self.catch_up(send)
            except UnavailableError:
                await asyncio.sleep(_RETRY_SECONDS)
                self.news.set()

    async def catch_up(self, send: Send) -> None:
        self._is_sending = True
        try:
            while True:
                self.news.clear()
                rows = await _to_its_end(self._take)
                for row_id, payloads in rows:
                    for payload in payloads:
                        await send(payload)
                    self._forget_the_certain()
                    self._in_doubt.append((time.monotonic(), self._sent_through))
                    self._sent_through = row_id
                if len(rows) < MOST_ROWS:
                    return
        finally:
            self._is_sending = False

    def open(self) -> None:
        self.taken_through = self._sent_through = self._outbox.delivered_through()

    async def hand_back(self) -> None:
        self._forget_the_certain()
        arrived = self._in_doubt[0][1] if self._in_doubt else self._sent_through
        if arrived < self.taken_through:
            with suppress(UnavailableError):
                await asyncio.to_thread(
                    self._outbox.mark, arrived, self.taken_through, delivered=False
                )

    def _take(self) -> list[tuple[int, list[str]]]:
        self._check()
        rows = self._outbox.take(self._sent_through)
        if rows:
            self.taken_through = rows[-1][0]
        return rows

    def _forget_the_certain(self) -> None:
        while self._in_doubt and self._in_doubt[0][0] < time.monotonic() - _DOUBT_SECONDS:
            self._in_doubt.popleft()


class Relay:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._feeds: dict[str, set[Feed]] = defaultdict(set)
        self._settled_through = 0
        # The rows seen beyond that one, and when.
        self._seen: dict[int, float] = {}

    @property
    def connection_count(self) -> int:
        return sum(map(len, self._feeds.values()))

    @property
    def is_idle(self) -> bool:
        return all(feed.is_idle for feeds in self._feeds.values() for feed in feeds)

    @asynccontextmanager
    async def feed(
        self, conversation_id: str, owner: str, check: Callable[[], object]
    ) -> AsyncIterator[Feed]:
        """`check` runs on a thread before each read, and raises if the owner may read no more."""
        feed = Feed(Outbox(self._database, owner, conversation_id), check)
        feeds = self._feeds[conversation_id]
        feeds.add(feed)
        try:
            await asyncio.to_thread(feed.open)
            yield feed
        finally:
            try:
                # Any other socket of the conversation has had these frames too.
                if len(feeds) == 1:
                    await feed.hand_back()
            finally:
                feeds.discard(feed)
                if not feeds:
                    del self._feeds[conversation_id]

    def wake(self, conversation_id: str) -> None:
        for feed in self._feeds.get(conversation_id, ()):
            feed.news.set()

    async def poll(self) -> None:
        """One query serves every socket of this process."""
        if not self._feeds:
            return
        rows = await asyncio.to_thread(rows_after, self._database, self._settled_through)
        now = time.monotonic()
        for row_id in rows.keys() - self._seen.keys():
            self._seen[row_id] = now
            for feed in self._feeds.get(rows[row_id], ()):
                if feed.taken_through < row_id:
                    feed.news.set()
        for row_id in sorted(self._seen):
            if row_id > self._settled_through + 1 and self._seen[row_id] > now - _GAP_SECONDS:
                break
            self._settled_through = row_id
            del self._seen[row_id]

    async def prune(self) -> None:
        await asyncio.to_thread(prune_frames, self._database)


async def _to_its_end(
    take: Callable[[], list[tuple[int, list[str]]]],
) -> list[tuple[int, list[str]]]:
    """Even when cancelled, wait for the thread: what it marks must be known, to be handed back."""
    taking = asyncio.get_running_loop().run_in_executor(None, take)
    try:
        return await asyncio.shield(taking)
    except asyncio.CancelledError:
        await asyncio.gather(taking, return_exceptions=True)
        raise
