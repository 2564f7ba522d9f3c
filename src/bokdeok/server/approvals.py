"""Deciding on a draft, and fetching the documents of an approved one."""

import asyncio
from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Response

from bokdeok.core.answer import Answer
from bokdeok.core.drafts import Decision
from bokdeok.server.callers import Caller

router = APIRouter(prefix="/api/v1/approvals", tags=["approvals"])

_MEDIA_TYPES = {
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}


@router.get("/{approval_id}")
def pending_draft(approval_id: str, caller: Caller) -> Answer:
    return Answer.model_validate(caller.drafts.pending(approval_id).response)


@router.post("/{approval_id}")
async def decide(approval_id: str, decision: Decision, caller: Caller) -> Answer:
    """A stale or repeated decision is 404 and changes nothing. `modify` gives a new approval id."""
    turn = await asyncio.to_thread(caller.start_decision, None, decision, approval_id)
    return await asyncio.shield(asyncio.wrap_future(turn))


@router.get("/{approval_id}/{file_format}", response_class=Response)
def download(approval_id: str, file_format: Literal["docx", "pdf"], caller: Caller) -> Response:
    document = caller.drafts.document(approval_id, file_format)
    names = f"filename=\"document.{file_format}\"; filename*=UTF-8''{quote(document.name)}"
    return Response(
        document.content,
        media_type=_MEDIA_TYPES[file_format],
        headers={"Content-Disposition": f"attachment; {names}", "Cache-Control": "no-store"},
    )
