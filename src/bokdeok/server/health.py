"""Liveness says that the process responds; readiness, that it can answer questions."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa
from fastapi import APIRouter

from bokdeok.core.errors import InvalidInputError, UnavailableError
from bokdeok.rules.overrides import Parameters
from bokdeok.server.errors import Problem
from bokdeok.storage.database import Database
from bokdeok.storage.tables.base import revisions

# A probe that hangs this long counts as failed.
_STALE_SECONDS = 10
_log = logging.getLogger(__name__)


class Readiness:
    """Probed in the background, so that a health check never waits behind real work."""

    def __init__(self, database: Database, parameters: Parameters) -> None:
        self.is_stopping = False
        self.has_rules = True
        self._database = database
        self._parameters = parameters
        self._thread = ThreadPoolExecutor(1, "readiness")
        self._reached_at: float | None = None

    @property
    def has_database(self) -> bool:
        return self._reached_at is not None and time.monotonic() - self._reached_at < _STALE_SECONDS

    async def probe(self) -> None:
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._read)
        except (UnavailableError, sa.exc.SQLAlchemyError):
            if self._reached_at is not None:
                _log.exception("the database cannot be read")
            self._reached_at = None
        else:
            self._reached_at = time.monotonic()

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    def _read(self) -> None:
        with self._database.read() as connection:
            connection.scalar(sa.select(sa.func.count()).select_from(revisions))
        try:
            self._parameters.check()
        except InvalidInputError as error:
            if self.has_rules:
                # As text, since the log hides an exception's words, and these are the operator's.
                _log.error("no calculation can run: %s", str(error))
            self.has_rules = False
        else:
            self.has_rules = True


def health_routes(readiness: Readiness) -> APIRouter:
    router = APIRouter(tags=["service"])

    @router.get("/health", responses={503: {"model": Problem}})
    async def ready() -> dict[str, str]:
        """The port opens only once the indexes are loaded, so it need not check them."""
        if readiness.is_stopping:
            raise UnavailableError("서버를 종료하는 중입니다.")
        if not readiness.has_database:
            raise UnavailableError("데이터베이스에 연결할 수 없습니다.")
        if not readiness.has_rules:
            raise UnavailableError(
                "파라미터 파일에 잘못이 있습니다. `bokdeok status`로 원인을 확인해 주세요."
            )
        return {"status": "healthy"}

    @router.get("/health/live")
    async def alive() -> dict[str, str]:
        return {"status": "alive"}

    return router
