"""The frames that a client sends."""

import json
from datetime import date
from typing import Any, Literal

from pydantic import BaseModel, Field

from bokdeok.core.case import Value
from bokdeok.core.drafts import Decision
from bokdeok.core.errors import InvalidInputError
from bokdeok.server.api import Files, Id
from bokdeok.server.guard import too_large

FRAME_TYPES = ("query", "interrupt_response", "todo_skip", "cancel")


class Query(BaseModel):
    query: str = ""
    as_of: date | None = None
    files: Files | None = None


class Skip(BaseModel):
    todo_id: str = Field(max_length=50, pattern=r"^\w+$")


class _Feedback(BaseModel):
    modifications: str | None = None


class InterruptResponse(BaseModel):
    """Clients of the protocol put the requested change in any of three places."""

    action: Literal["approve", "modify", "reject"] | None = None
    feedback: str | _Feedback | None = None
    modifications: str | None = None
    fields: dict[str, Value | None] | None = None
    approval_id: Id | None = None

    def decision(self) -> Decision:
        inner = self.feedback
        text = (
            inner.modifications if isinstance(inner, _Feedback) else inner
        ) or self.modifications
        if not (self.action or text or self.fields):
            raise InvalidInputError("action에 approve, modify, reject 가운데 하나를 적어 주세요.")
        return Decision(action=self.action or "modify", feedback=text, fields=self.fields or {})


def parse_frame(text: str | None, limit: int) -> dict[str, Any]:
    if text is None:
        raise InvalidInputError("바이너리 프레임은 받지 않습니다. JSON 텍스트로 보내 주세요.")
    if len(text.encode()) > limit:
        raise InvalidInputError(too_large(limit))
    try:
        frame = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InvalidInputError("JSON 형식이 아닙니다.") from error
    if not isinstance(frame, dict):
        raise InvalidInputError("메시지는 type이 있는 JSON 객체여야 합니다.")
    if (kind := frame.get("type")) not in FRAME_TYPES:
        raise InvalidInputError(f"알 수 없는 메시지 종류(type)입니다: {ascii(kind)[:40]}")
    return frame
