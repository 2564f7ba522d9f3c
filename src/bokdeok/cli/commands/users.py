"""Commands that manage accounts. They work whether or not a server is running."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bokdeok.cli.commands import AsJson

if TYPE_CHECKING:
    from bokdeok.accounts.reception import Reception
    from bokdeok.accounts.users import User

commands = typer.Typer(help="계정을 관리합니다.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="아이디")]


@commands.command()
def add(
    name: Name, admin: Annotated[bool, typer.Option("--admin", help="관리자로 만듭니다.")] = False
) -> None:
    """계정을 만듭니다. 비밀번호는 직접 입력하거나 표준 입력으로 넘깁니다."""
    with _reception() as reception:
        typer.echo(_line(reception.users.add(name, _password(), "admin" if admin else "user")))
        if not reception.settings.accounts:
            typer.echo("로그인을 받으려면 BOKDEOK_ACCOUNTS=true로 서버를 여세요.", err=True)


@commands.command("list")
def list_(as_json: AsJson = False) -> None:
    """계정을 모두 보여 줍니다."""
    with _reception() as reception:
        users = reception.users.listed()
    if as_json:
        typer.echo(json.dumps([user.model_dump(mode="json") for user in users], ensure_ascii=False))
    else:
        typer.echo("\n".join(map(_line, users)) or "계정이 없습니다.")


@commands.command()
def password(name: Name) -> None:
    """비밀번호를 새로 정하고, 그 계정의 로그인과 API 토큰을 모두 해지합니다."""
    with _reception() as reception:
        reception.reset_password(reception.users.named(name), _password())
    typer.echo("비밀번호를 바꿨습니다.")


@commands.command("set")
def set_(
    name: Name,
    role: Annotated[Literal["user", "admin"] | None, typer.Option(help="역할")] = None,
    disabled: Annotated[
        bool | None, typer.Option("--disable/--enable", help="사용을 중지하거나 다시 허용합니다.")
    ] = None,
) -> None:
    """역할을 바꾸거나 사용을 중지합니다."""
    with _reception() as reception:
        users = reception.users
        typer.echo(_line(users.change(users.named(name), role=role, disabled=disabled)))


@commands.command()
def token(
    name: Name,
    days: Annotated[
        int | None, typer.Option(min=1, max=36_500, help="유효 기간. 비우면 만료되지 않습니다.")
    ] = None,
) -> None:
    """API 토큰을 만들어 한 번만 보여 줍니다."""
    with _reception() as reception:
        user = reception.users.named(name)
        typer.echo(reception.credentials.issue_token(user, "터미널에서 만든 토큰", days).secret)


@commands.command()
def remove(
    name: Name, yes: Annotated[bool, typer.Option("--yes", help="묻지 않고 삭제합니다.")] = False
) -> None:
    """계정과 그 계정의 모든 자료를 삭제합니다."""
    with _reception() as reception:
        user = reception.users.named(name)
        if not yes:
            typer.confirm(f"{user.name}의 대화와 파일도 모두 삭제됩니다. 계속할까요?", abort=True)
        reception.users.remove(user)
    typer.echo("계정과 모든 자료를 삭제했습니다.")


@contextmanager
def _reception() -> Iterator["Reception"]:
    from bokdeok.accounts.reception import Reception
    from bokdeok.core.settings import load_settings
    from bokdeok.storage.database import Database

    settings = load_settings()
    with closing(Database(settings)) as database:
        yield Reception(database, settings)


def _password() -> str:
    """Never an argument, which the shell's history and the process list would keep."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt("비밀번호", hide_input=True, confirmation_prompt="한 번 더"))


def _line(user: "User") -> str:
    role = "관리자" if user.role == "admin" else "사용자"
    state = "중지됨" if user.disabled else "사용 중"
    return f"{user.name}\t{role}\t{state}\t{user.created_at:%Y-%m-%d}"
