"""Commands that answer."""

from pathlib import Path
from typing import Annotated

import typer

from bokdeok.cli.commands import AsJson

commands = typer.Typer()

SaveTo = Annotated[Path | None, typer.Option(help="승인한 문서와 달력 파일을 저장할 폴더")]


@commands.command()
def ask(
    question: Annotated[list[str] | None, typer.Argument(help="비우면 대화를 시작합니다.")] = None,
    file: Annotated[
        list[Path] | None, typer.Option(help="함께 읽을 등기부나 계약서. 여러 번 쓸 수 있습니다.")
    ] = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="이 날짜의 법으로 답합니다.")
    ] = None,
    as_json: AsJson = False,
    batch: Annotated[
        Path | None, typer.Option(help="한 줄에 질문 하나인 JSON Lines 파일(-는 표준 입력)")
    ] = None,
    save_to: SaveTo = None,
) -> None:
    """질문에 근거 조문과 함께 답합니다."""
    from bokdeok.cli import asking

    asking.run(" ".join(question) if question else None, file, as_of, as_json, batch, save_to)


@commands.command()
def approve(
    approval_id: Annotated[str, typer.Argument(help="초안과 함께 받은 승인 ID")],
    modify: Annotated[str | None, typer.Option(help="승인하지 않고 이렇게 고칩니다.")] = None,
    reject: Annotated[bool, typer.Option("--reject", help="초안을 취소합니다.")] = False,
    save_to: SaveTo = None,
    as_json: AsJson = False,
) -> None:
    """초안을 승인해 DOCX와 PDF로 저장하거나, 고치거나, 취소합니다."""
    from bokdeok.cli import asking

    asking.decide(approval_id, modify, reject, as_json, save_to)


@commands.command()
def memory(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[on | off | set 항목 값 | correct 대화ID 내용 | erase all|항목|대화ID]"
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """지난 대화에서 기억한 것을 보고, 고치고, 지우고, 끕니다."""
    from bokdeok.cli import remembering

    remembering.run(words or [], as_json)


@commands.command()
def trace(
    turn_id: Annotated[str | None, typer.Argument(help="답의 turn_id. 비우면 마지막 질문")] = None,
    slowest: Annotated[bool, typer.Option("--slowest", help="느린 단계부터 보여 줍니다.")] = False,
    turns: Annotated[int, typer.Option(min=1, help="--slowest가 살펴볼 최근 질문 수")] = 500,
    owner: Annotated[str | None, typer.Option(help="계정을 쓸 때, 그 사용자의 ID")] = None,
    as_json: AsJson = False,
) -> None:
    """질문을 어떻게 처리했는지 보여 줍니다: 계획, 도구, 모델 호출."""
    from bokdeok.cli import tracing

    tracing.run(turn_id, slowest, turns, as_json, owner)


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
