"""Files that a user sends to be read."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect

from bokdeok.core.errors import InvalidInputError
from bokdeok.documents.reading.isolation import check_size
from bokdeok.documents.uploads import Upload, Uploads
from bokdeok.server.callers import Caller

router = APIRouter(prefix="/api/v1", tags=["uploads"])

_FILE = {"type": "string", "format": "binary"}
_FORM = {"type": "object", "properties": {"file": _FILE}, "required": ["file"]}
_BODY = {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}
_HOW = "파일 하나를 multipart/form-data의 file 항목으로 보내 주세요."
_FORM_OVERHEAD_BYTES = 16 * 1024
_SILENT_SECONDS = 30


class DeletedUpload(BaseModel):
    id: str


async def _own_uploads(caller: Caller) -> Uploads:
    return Uploads(caller.database, caller.settings, caller.resources.owner)


OwnUploads = Annotated[Uploads, Depends(_own_uploads)]


@router.post("/uploads", openapi_extra={"requestBody": _BODY})
async def upload_file(request: Request, caller: Caller, uploads: OwnUploads) -> Upload:
    """Read a file. Pass its `id` in a question's `files`; unused, it is deleted after a day."""
    async with request.app.state.upload_queue.turn(caller.resources.owner):
        name, data = await _sent_file(request, caller)
        # A thread of its own, so that slow files cannot use up those that serve other requests.
        return await to_thread.run_sync(uploads.add, name, data, limiter=CapacityLimiter(1))


@router.get("/uploads/{upload_id}")
def get_upload(upload_id: str, uploads: OwnUploads) -> Upload:
    return uploads.get(upload_id)


@router.delete("/uploads/{upload_id}")
def delete_upload(upload_id: str, uploads: OwnUploads) -> DeletedUpload:
    uploads.delete(upload_id)
    return DeletedUpload(id=upload_id)


async def _sent_file(request: Request, caller: Caller) -> tuple[str, bytes]:
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        raise InvalidInputError(_HOW)

    async def limited() -> AsyncGenerator[bytes]:
        size, chunks = 0, request.stream()
        # A sender that has gone quiet must not keep its place.
        while chunk := await asyncio.wait_for(anext(chunks, b""), _SILENT_SECONDS):
            size += len(chunk)
            check_size(size - _FORM_OVERHEAD_BYTES, caller.settings)
            yield chunk

    parser = MultiPartParser(request.headers, limited(), max_files=1, max_fields=10)
    # The unmasked file must not be spooled to disk.
    parser.spool_max_size = caller.settings.max_upload_bytes + _FORM_OVERHEAD_BYTES
    try:
        form = await parser.parse()
    except (MultiPartException, ValueError) as error:
        raise InvalidInputError(_HOW) from error
    except (ClientDisconnect, TimeoutError) as error:
        raise InvalidInputError("파일을 끝까지 받지 못했습니다. 다시 올려 주세요.") from error
    try:
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise InvalidInputError(_HOW)
        return file.filename or "", await file.read()
    finally:
        await form.close()
