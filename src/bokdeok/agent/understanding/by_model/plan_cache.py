"""A model's plans, kept for five minutes in this process or in Redis."""

import asyncio
import logging
import time
from collections import OrderedDict
from typing import Protocol

from bokdeok.core.settings import Settings
from bokdeok.llm.breaker import Breaker

SECONDS = 300
_MOST_PLANS = 1000
_REDIS_PATIENCE_SECONDS = 0.3
_log = logging.getLogger(__name__)


class PlanCache(Protocol):
    async def get(self, key: str) -> str | None: ...

    async def put(self, key: str, plan: str) -> None: ...


def open_plan_cache(settings: Settings) -> PlanCache:
    return _InRedis(settings.redis_url.get_secret_value()) if settings.redis_url else _InProcess()


class _InProcess:
    def __init__(self) -> None:
        self._plans: OrderedDict[str, tuple[float, str]] = OrderedDict()

    async def get(self, key: str) -> str | None:
        expires, plan = self._plans.get(key, (0, None))
        return plan if time.monotonic() < expires else None

    async def put(self, key: str, plan: str) -> None:
        self._plans.pop(key, None)
        self._plans[key] = (time.monotonic() + SECONDS, plan)
        if len(self._plans) > _MOST_PLANS:
            self._plans.popitem(last=False)


class _InRedis:
    """A Redis that is away is a cache that misses."""

    def __init__(self, url: str) -> None:
        from redis import Redis
        from redis.backoff import NoBackoff
        from redis.retry import Retry

        self._breaker = Breaker()
        self._redis = Redis.from_url(
            url,
            socket_timeout=_REDIS_PATIENCE_SECONDS,
            socket_connect_timeout=_REDIS_PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 1),
        )

    async def get(self, key: str) -> str | None:
        found = await self._call("GET", f"bokdeok:plan:{key}")
        return found.decode(errors="replace") if isinstance(found, bytes) else None

    async def put(self, key: str, plan: str) -> None:
        await self._call("SETEX", f"bokdeok:plan:{key}", SECONDS, plan)

    async def _call(self, *command: str | int) -> object:
        from redis import RedisError

        if not self._breaker.admits():
            return None
        try:
            reply = await asyncio.to_thread(self._redis.execute_command, *command)
        except RedisError as error:
            _log.warning("the plan cache is away (%s)", type(error).__name__)
            self._breaker.failed()
            return None
        self._breaker.succeeded()
        return reply
