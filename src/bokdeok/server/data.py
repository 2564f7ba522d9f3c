"""Loading data. Both routes answer with one JSON object a line, as the work goes on."""

import asyncio
import logging
import re
import shutil
import tempfile
import threading
import unicodedata
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, RootModel

from bokdeok.core.errors import BokdeokError, UnavailableError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress
from bokdeok.server.callers import Admin
from bokdeok.server.errors import INTERNAL_ERROR

router = APIRouter(prefix="/api/v1", tags=["data"])

_log = logging.getLogger(__name__)
_LONGEST_NAME = 60
_WITHOUT_A_SERVICE = {
    "laws": "법령 파일을 가지고 있다면 올려서 넣을 수도 있습니다.",
    "rates": "그동안은 들어 있는 기준금리로 계산합니다.",
    "loans": "정책 대출 안내와 대출 계산은 이 자료 없이도 됩니다.",
}


class LoadProgress(BaseModel):
    type: Literal["progress"] = "progress"
    label: str
    done: int
    total: int


class LoadResult(BaseModel):
    """Of one file or one downloaded item."""

    type: Literal["result"] = "result"
    source: str
    outcome: Literal["taken", "unchanged", "skipped", "refused"]
    detail: str


class LoadFailure(BaseModel):
    """The last line of work that stopped. What was reported before it is stored."""

    type: Literal["error"] = "error"
    error_code: str
    message: str


class LoadDone(BaseModel):
    """The last line of work that ran to its end."""

    type: Literal["done"] = "done"


_Event = LoadProgress | LoadResult | LoadFailure | LoadDone


class LoadEvent(RootModel[Annotated[_Event, Field(discriminator="type")]]):
    """One line of the reply."""


class SyncRequest(BaseModel):
    source: Literal["laws", "rates", "deals", "loans"]
    only: list[str] = Field([], description="Laws, or kinds of deal such as apartment-sale")
    regions: list[str] = Field([], description="For deals; by default the districts that are held")
    since: str | None = Field(None, description="For deals: the first month, as 2026-01")
    until: str | None = Field(None, description="For deals: the last month")


_LINES = "application/x-ndjson"
_LINE = {_LINES: {"schema": {"$ref": f"#/components/schemas/{LoadEvent.__name__}"}}}
_STREAM: dict[str, Any] = {
    "response_class": StreamingResponse,
    "responses": {200: {"model": LoadEvent, "content": _LINE}},
}


@router.post("/data/import", **_STREAM)
async def import_data(files: list[UploadFile], admin: Admin) -> StreamingResponse:
    """Take files as `bokdeok import` does. The work goes on if the caller leaves."""
    folder = tempfile.TemporaryDirectory(prefix="bokdeok-import-")
    names = await asyncio.to_thread(_save, files, Path(folder.name))

    def work(progress: Progress) -> Iterator[Imported]:
        with folder:
            for item in admin.loader.import_each(names, progress):
                yield replace(item, source=names[item.source])

    return _stream(work)


@router.post("/data/sync", **_STREAM)
async def sync_data(body: SyncRequest, admin: Admin) -> StreamingResponse:
    """Download as `bokdeok sync` does. The work goes on if the caller leaves."""
    return _stream(
        lambda progress: admin.sync(
            body.source,
            body.only,
            progress,
            regions=body.regions,
            since=body.since,
            until=body.until,
        ),
        instead=_WITHOUT_A_SERVICE.get(body.source, ""),
    )


def _save(files: list[UploadFile], folder: Path) -> dict[str, str]:
    """The name that each was sent under, by its path. A name may tell the housing type."""
    names = {}
    for number, file in enumerate(files):
        sent = unicodedata.normalize("NFC", file.filename or "파일")
        path = folder / str(number) / re.sub(r"[^\w.()-]|^\.", "_", sent[-_LONGEST_NAME:])
        path.parent.mkdir()
        with path.open("wb") as copy:
            shutil.copyfileobj(file.file, copy)
        names[str(path)] = sent
    return names


def _stream(work: Callable[[Progress], Iterator[Imported]], instead: str = "") -> StreamingResponse:
    loop, events = asyncio.get_running_loop(), asyncio.Queue[_Event]()

    def send(event: _Event) -> None:
        # The server may have stopped meanwhile.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(events.put_nowait, event)

    def progress(label: str, done: int, total: int) -> None:
        send(LoadProgress(label=label, done=done, total=total))

    def run() -> None:
        try:
            for item in work(progress):
                send(LoadResult(**asdict(item)))
            send(LoadDone())
        except BokdeokError as error:
            advice = instead if isinstance(error, UnavailableError) else ""
            send(LoadFailure(error_code=error.code, message=f"{error} {advice}".strip()))
        except Exception:
            _log.exception("loading data failed")
            send(LoadFailure(error_code="INTERNAL_SERVER_ERROR", message=INTERNAL_ERROR))

    async def lines() -> AsyncIterator[str]:
        while True:
            event = await events.get()
            yield event.model_dump_json() + "\n"
            if isinstance(event, LoadDone | LoadFailure):
                return

    threading.Thread(target=run, name="loading", daemon=True).start()
    unbuffered = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(lines(), headers=unbuffered, media_type=_LINES)
