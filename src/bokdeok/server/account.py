"""A user's own account: signing in, tokens, and taking away or deleting their data."""

import tempfile
from collections.abc import Iterator
from typing import IO, Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from bokdeok.accounts import belongings, export, passwords
from bokdeok.accounts.credentials import IssuedToken, Token
from bokdeok.accounts.errors import ForbiddenError
from bokdeok.accounts.reception import Reception
from bokdeok.accounts.users import User
from bokdeok.core import clock
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.hosting_settings import MOST_DAYS
from bokdeok.core.text import storable
from bokdeok.server.access import (
    COOKIE,
    CSRF_HEADER,
    csrf_token,
    needs_secure_cookie,
    set_session_cookie,
)
from bokdeok.server.callers import Caller, Desk, Who

router = APIRouter(prefix="/api/v1/account", tags=["account"])

_CHUNK_BYTES = 256 * 1024

Name = Annotated[str, StringConstraints(max_length=200)]
Password = Annotated[
    str,
    StringConstraints(max_length=4 * passwords.LONGEST),
    Field(json_schema_extra={"format": "password"}),
]
Label = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=100),
    AfterValidator(storable),
]


class Limits(BaseModel):
    message_chars: int
    upload_bytes: int
    upload_pages: int
    shortest_password: int


class Account(BaseModel):
    mode: Literal["local", "accounts"]
    user: User | None = Field(description="Null when signed out, and always in local mode")
    is_admin: bool
    csrf_token: str | None = Field(description=f"Send it as {CSRF_HEADER} with all but GET")
    sign_up: bool = Field(description="Whether anyone may make an account")
    retention_days: int = Field(description="0 keeps everything")
    limits: Limits


class SignIn(BaseModel):
    name: Name
    password: Password


class PasswordChange(BaseModel):
    password: Password
    new_password: Password


class Confirmation(BaseModel):
    password: Password


class NewToken(BaseModel):
    label: Label
    days: int | None = Field(None, gt=0, le=MOST_DAYS, description="Null never expires")


class Done(BaseModel):
    message: str


async def require_accounts(desk: Desk) -> None:
    if not desk.settings.accounts:
        raise InvalidInputError("계정을 쓰지 않는 서버입니다(BOKDEOK_ACCOUNTS).")


async def _signed_in(who: Who, desk: Desk) -> User:
    await require_accounts(desk)
    if who.user is None or who.kind != "session":
        raise ForbiddenError("API 토큰으로는 계정을 관리할 수 없습니다. 로그인해 주세요.")
    return who.user


async def _cookie_will_return(request: Request, desk: Desk) -> None:
    await require_accounts(desk)
    is_plain = request.headers.get("origin", "").startswith("http:")
    if is_plain and needs_secure_cookie(request, desk.settings):
        raise ForbiddenError(
            "HTTPS로 접속해야 로그인할 수 있습니다. 믿을 수 있는 내부망이라면 BOKDEOK_SECURE_COOKIES=false로 설정하세요."
        )


SignedIn = Annotated[User, Depends(_signed_in)]


@router.get("")
def who_am_i(request: Request, desk: Desk) -> Account:
    """Open to everyone, so that a page can learn whether to ask for a password."""
    who = request.state.identity
    secret = request.cookies[COOKIE] if who and who.kind == "session" else None
    return _account(desk, who.user if who else None, secret)


@router.post("/sign-in", dependencies=[Depends(_cookie_will_return)])
def sign_in(body: SignIn, request: Request, response: Response, desk: Desk) -> Account:
    user = desk.sign_in(body.name, body.password, _address(request))
    return _open_session(desk, user, request, response)


@router.post("/sign-up", dependencies=[Depends(_cookie_will_return)])
def sign_up(body: SignIn, request: Request, response: Response, desk: Desk) -> Account:
    """Makes an account and signs it in."""
    user = desk.sign_up(body.name, body.password, _address(request))
    return _open_session(desk, user, request, response)


@router.post("/sign-out")
def sign_out(user: SignedIn, who: Who, response: Response, desk: Desk) -> Account:
    desk.credentials.revoke(user, who.credential_id)
    response.delete_cookie(COOKIE)
    return _account(desk, None, None)


@router.post("/password")
def change_password(
    body: PasswordChange, user: SignedIn, who: Who, request: Request, desk: Desk
) -> Done:
    desk.confirm_password(user, body.password, _address(request))
    desk.users.set_password(user, body.new_password, keeping=who.credential_id)
    return Done(message="비밀번호를 바꿨습니다. 다른 곳의 로그인과 API 토큰은 모두 해지했습니다.")


@router.get("/tokens")
def list_tokens(user: SignedIn, desk: Desk) -> list[Token]:
    return desk.credentials.tokens(user)


@router.post("/tokens")
def create_token(body: NewToken, user: SignedIn, desk: Desk) -> IssuedToken:
    return desk.credentials.issue_token(user, body.label, body.days)


@router.delete("/tokens/{token_id}")
def revoke_token(token_id: str, user: SignedIn, desk: Desk) -> Done:
    desk.credentials.revoke(user, token_id)
    return Done(message="토큰을 폐기했습니다.")


@router.get(
    "/export", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
def export_everything(caller: Caller, who: Who) -> Response:
    archive = tempfile.TemporaryFile(dir=caller.settings.home)  # noqa: SIM115
    export.write_archive(caller.database, who.owner, who.user, archive)
    headers = {
        "Content-Disposition": f'attachment; filename="bokdeok-{clock.today()}.zip"',
        "Content-Length": str(archive.tell()),
    }
    return StreamingResponse(_drained(archive), media_type="application/zip", headers=headers)


@router.delete("/data")
def delete_data(caller: Caller, who: Who) -> Done:
    """Deletes every conversation, file, draft and memory. The account stays."""
    belongings.erase(caller.database, who.owner)
    return Done(message="대화와 파일, 기억을 모두 삭제했습니다.")


@router.post("/delete")
def delete_account(
    body: Confirmation, user: SignedIn, request: Request, response: Response, desk: Desk
) -> Done:
    """Deletes the account and all of its data."""
    desk.confirm_password(user, body.password, _address(request))
    desk.users.remove(user)
    response.delete_cookie(COOKIE)
    return Done(message="계정과 모든 자료를 삭제했습니다.")


def _open_session(desk: Reception, user: User, request: Request, response: Response) -> Account:
    secret = desk.credentials.open_session(user).secret
    set_session_cookie(response, secret, needs_secure_cookie(request, desk.settings))
    return _account(desk, user, secret)


def _account(desk: Reception, user: User | None, session_secret: str | None) -> Account:
    settings, policy = desk.settings, desk.policies.current()
    return Account(
        mode="accounts" if settings.accounts else "local",
        user=user,
        is_admin=user.role == "admin" if user else not settings.accounts,
        csrf_token=session_secret and csrf_token(session_secret),
        sign_up=settings.accounts and policy.sign_up,
        retention_days=policy.retention_days,
        limits=Limits(
            message_chars=settings.max_message_chars,
            upload_bytes=settings.max_upload_bytes,
            upload_pages=settings.max_upload_pages,
            shortest_password=passwords.SHORTEST,
        ),
    )


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _drained(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
