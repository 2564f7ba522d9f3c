"""Commands that serve others."""

from typing import Annotated

import typer

from bokdeok.cli.commands import users
from bokdeok.core.errors import InvalidInputError

commands = typer.Typer()
commands.add_typer(users.commands, name="user")


@commands.command()
def serve(
    host: Annotated[
        str, typer.Option(help="계정을 쓰지 않으면(BOKDEOK_ACCOUNTS) 루프백 주소만 됩니다.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="프로세스 수")] = 1,
    demo: Annotated[
        bool, typer.Option("--demo", help="지어낸 도시의 자료를 담은 별도 폴더로 엽니다.")
    ] = False,
) -> None:
    """웹 앱(/app/)과 API, MCP(/mcp)를 엽니다."""
    from bokdeok.accounts.reception import Reception
    from bokdeok.assistant import Assistant
    from bokdeok.cli.display import progress_bars, remarks
    from bokdeok.core.settings import load_settings
    from bokdeok.loading.demo import demo_settings
    from bokdeok.server import app as server
    from bokdeok.storage.presence import serving

    settings = load_settings()
    server.check_address(host, port, settings)
    if demo:
        if workers > 1:
            # Workers read their own settings, and would open the real data.
            raise InvalidInputError("--demo는 --workers와 함께 쓸 수 없습니다.")
        settings = demo_settings(settings)
        remarks.print(f"시연용입니다. 시세와 매물은 지어낸 자료입니다({settings.home}).")
    with Assistant(settings) as assistant, serving(settings):
        reception = Reception(assistant.database, settings)
        reception.check_mode()
        with progress_bars() as progress:
            assistant.warm_up(progress)
        if settings.accounts and not reception.users.has_admin():
            remarks.print("관리자가 없습니다. `bokdeok user add 아이디 --admin`으로 만드세요.")
        remarks.print(f"웹 앱: http://{f'[{host}]' if ':' in host else host}:{port}/app/")
        server.serve(assistant, host, port, workers)


@commands.command()
def mcp() -> None:
    """표준 입출력으로 MCP 서버를 엽니다. 계정을 쓰면 BOKDEOK_API_TOKEN이 필요합니다."""
    import asyncio

    from bokdeok.accounts.credentials import Identity
    from bokdeok.accounts.errors import NotSignedInError
    from bokdeok.accounts.reception import Reception
    from bokdeok.assistant import Assistant
    from bokdeok.core.logs import logging_to_stderr
    from bokdeok.core.telemetry import exporting
    from bokdeok.server.mcp_tools import serve_stdio
    from bokdeok.storage.presence import serving

    with Assistant() as assistant, serving(assistant.settings):
        settings = assistant.settings
        reception, who = Reception(assistant.database, settings), Identity()
        reception.check_mode()
        if settings.accounts:
            if settings.api_token is None:
                raise NotSignedInError(
                    "BOKDEOK_API_TOKEN이 필요합니다. `bokdeok user token 아이디`로 만드세요."
                )
            who = reception.credentials.identify("token", settings.api_token.get_secret_value())
        with logging_to_stderr(settings), exporting(settings.otlp_endpoint):
            asyncio.run(serve_stdio(assistant, reception, who))
