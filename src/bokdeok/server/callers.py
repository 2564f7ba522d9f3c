"""Who is calling. Routes take these, and so see only that person's data."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from bokdeok.accounts.credentials import Identity
from bokdeok.accounts.errors import ForbiddenError, NotSignedInError
from bokdeok.accounts.reception import Reception
from bokdeok.assistant import Assistant

SIGN_IN_FIRST = (
    "로그인이 필요합니다. 프로그램에서는 API 토큰을 Authorization: Bearer 헤더로 보내세요."
)


async def _reception(connection: HTTPConnection) -> Reception:
    reception: Reception = connection.app.state.reception
    return reception


async def _identity(connection: HTTPConnection) -> Identity:
    identity: Identity | None = connection.state.identity
    if identity is None:
        raise NotSignedInError(SIGN_IN_FIRST)
    return identity


Desk = Annotated[Reception, Depends(_reception)]
Who = Annotated[Identity, Depends(_identity)]


async def _caller(connection: HTTPConnection, who: Who) -> Assistant:
    assistant: Assistant = connection.app.state.assistant
    return assistant.as_user(who.owner)


Caller = Annotated[Assistant, Depends(_caller)]


async def require_admin(caller: Caller, who: Who) -> Assistant:
    if not who.is_admin:
        raise ForbiddenError("관리자만 할 수 있습니다.")
    return caller


Admin = Annotated[Assistant, Depends(require_admin)]
