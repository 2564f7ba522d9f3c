"""The one shape of HTTP errors. Exception text never reaches a client."""

from datetime import datetime
from typing import Literal

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from bokdeok.accounts.errors import ThrottledError
from bokdeok.core import clock, telemetry
from bokdeok.core.errors import BokdeokError
from bokdeok.core.validation import describe_problems

INTERNAL_ERROR = "서버에서 문제가 생겼습니다. 잠시 뒤 다시 시도해 주세요."
POLICY_VIOLATION = 1008
_STATUSES = {
    "NOT_SIGNED_IN": 401,
    "FORBIDDEN": 403,
    "NOT_FOUND": 404,
    "CONVERSATION_BUSY": 409,
    "TOO_MANY_REQUESTS": 429,
    "UNAVAILABLE": 503,
}
# What the framework refuses by itself, in our words.
_FRAMEWORK_REFUSALS = {
    400: ("INVALID_INPUT", "요청 본문을 읽을 수 없습니다. UTF-8 JSON으로 보내 주세요."),
    404: ("NOT_FOUND", "그런 주소는 없습니다. API 명세는 /openapi.json에 있습니다."),
    405: ("INVALID_INPUT", "이 주소에는 쓸 수 없는 메서드입니다."),
}


class Problem(BaseModel):
    status: Literal["error"] = "error"
    error_code: str
    message: str
    detail: str = Field(description="The message again, where clients look for it on a 404")
    details: list[str] = []
    request_id: str | None = Field(
        default_factory=lambda: telemetry.request_id.get(),
        description="Finds the request in the log",
    )
    timestamp: datetime = Field(default_factory=clock.now)


def problem(status: int, code: str, message: str, details: list[str] | None = None) -> JSONResponse:
    body = Problem(error_code=code, message=message, detail=message, details=details or [])
    return JSONResponse(body.model_dump(mode="json"), status)


def refusal(error: BokdeokError) -> JSONResponse:
    response = problem(_STATUSES.get(error.code, 400), error.code, str(error))
    if isinstance(error, ThrottledError):
        response.headers["Retry-After"] = str(error.retry_seconds)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def turn_away(error: BokdeokError, scope: Scope, receive: Receive, send: Send) -> None:
    """For middleware, which exception handlers do not reach."""
    if scope["type"] == "websocket":
        await send({"type": "websocket.close", "code": POLICY_VIOLATION})
    else:
        await refusal(error)(scope, receive, send)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(BokdeokError)
    async def refused(request: Request, error: BokdeokError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        details = describe_problems(error.errors())
        return problem(
            400, "INVALID_INPUT", f"요청이 올바르지 않습니다. {'; '.join(details)}", details
        )

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> JSONResponse:
        if error.status_code == 413:
            # The chat protocol has one status for all bad input.
            return problem(400, "INVALID_INPUT", error.detail)
        words = _FRAMEWORK_REFUSALS.get(error.status_code, ("VALUE_ERROR", "처리할 수 없습니다."))
        response = problem(error.status_code, *words)
        response.headers.update(error.headers or {})
        return response
