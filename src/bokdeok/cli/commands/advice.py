"""Commands that answer."""

from pathlib import Path
from typing import Annotated

import typer

from bokdeok.cli.commands import AsJson

commands = typer.Typer()


@commands.command()
def ask(
    question: Annotated[list[str] | None, typer.Argument(help="비우면 대화를 시작합니다.")] = None,
    file: Annotated[list[Path] | None, typer.Option(hidden=True)] = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="이 날짜의 법으로 답합니다.")
    ] = None,
    as_json: AsJson = False,
    batch: Annotated[
        Path | None, typer.Option(help="한 줄에 질문 하나인 JSON Lines 파일(-는 표준 입력)")
    ] = None,
) -> None:
    """질문에 근거 조문과 함께 답합니다."""
    from bokdeok.cli import asking

    asking.run(" ".join(question) if question else None, file, as_of, as_json, batch)


@commands.command()
def tool(
    name: Annotated[str | None, typer.Argument(help="비우면 목록을 보여 줍니다.")] = None,
    arguments: Annotated[
        str | None, typer.Argument(metavar="[JSON]", help="비우면 설명을 보여 줍니다.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """도구를 나열하거나, 설명하거나, 실행합니다."""
    from bokdeok.cli import tooling

    tooling.run(name, arguments, as_json)
