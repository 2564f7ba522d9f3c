"""Commands that load data and say what is loaded."""

from pathlib import Path
from typing import Annotated

import typer

from bokdeok.cli.commands import AsJson

commands = typer.Typer()


@commands.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(help="파일이나 폴더", readable=False)],
) -> None:
    """법령, 판례, 실거래가, 매물, 학교·역·공원 같은 파일을 내용으로 알아보고 불러옵니다."""
    from bokdeok.cli import loading

    loading.load(lambda assistant, progress: assistant.loader.import_each(paths, progress))


@commands.command()
def sync(
    source: Annotated[
        str,
        typer.Argument(
            help="laws: 법령과 판례, rates: 기준금리, deals: 실거래가, loans: 대출 상품"
        ),
    ],
    only: Annotated[
        list[str] | None,
        typer.Option(help="이 법령이나 거래 종류(apartment-sale)만. 여러 번 쓸 수 있습니다."),
    ] = None,
    region: Annotated[
        list[str] | None,
        typer.Option(help="실거래가의 지역(분당구, 서울, 41135). 없으면 이미 들어 있는 지역."),
    ] = None,
    since: Annotated[str | None, typer.Option(help="첫 달(2026-01). 없으면 12개월 전.")] = None,
    until: Annotated[str | None, typer.Option(help="마지막 달. 없으면 이번 달.")] = None,
) -> None:
    """공개 서비스에서 자료를 내려받습니다."""
    from bokdeok.cli import loading

    loading.load(
        lambda assistant, progress: assistant.sync(
            source, only or (), progress, regions=region or (), since=since, until=until
        )
    )


@commands.command()
def status(as_json: AsJson = False) -> None:
    """무엇이 들어 있고 얼마나 새것인지, 다음에 할 일을 보여 줍니다."""
    from bokdeok.cli import loading

    loading.show_status(as_json)
