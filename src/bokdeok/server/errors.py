"""The one shape of HTTP errors. Exception text never reaches a client."""

from datetime import datetime
from typing import Literal

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from bokdeok.core import clock
from bokdeok.core.errors import BokdeokError
from bokdeok.core.validation import describe_problems

INTERNAL_ERROR = "서버에서 문제가 생겼습니다. 잠시 뒤 다시 시도해 주세요."
_STATUSES = {"NOT_FOUND": 404, "CONVERSATION_BUSY": 409, "UNAVAILABLE": 503}


class Problem(BaseModel):
    status: Literal["error"] = "error"
    error_code: str
    message: str
    detail: str = Field(description="The message again, where clients look for it on a 404")
    details: list[str] = []
    timestamp: datetime = Field(default_factory=clock.now)


def problem(status: int, code: str, message: str, details: list[str] | None = None) -> JSONResponse:
    body = Problem(error_code=code, message=message, detail=message, details=details or [])
    return JSONResponse(body.model_dump(mode="json"), status)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(BokdeokError)
    def refused(request: Request, error: BokdeokError) -> JSONResponse:
        return problem(_STATUSES.get(error.code, 400), error.code, str(error))

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        details = describe_problems(error.errors())
        return problem(
            400, "INVALID_INPUT", f"요청이 올바르지 않습니다. {'; '.join(details)}", details
        )

    # FastAPI raises this by itself for a body that is not even text.
    @app.exception_handler(400)
    def undecodable(request: Request, error: Exception) -> JSONResponse:
        return problem(
            400, "INVALID_INPUT", "요청 본문을 읽을 수 없습니다. UTF-8 JSON으로 보내 주세요."
        )

    @app.exception_handler(Exception)
    def crashed(request: Request, error: Exception) -> JSONResponse:
        return problem(500, "INTERNAL_SERVER_ERROR", INTERNAL_ERROR)
