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
    """가지고 있는 법령·판례 파일을 불러옵니다."""
    from bokdeok.cli import loading

    loading.load(lambda assistant, progress: assistant.import_files(paths, progress))


@commands.command()
def sync(
    source: Annotated[str, typer.Argument(help="laws: 법령과 판례, rates: 한국은행 기준금리")],
    only: Annotated[
        list[str] | None, typer.Option(help="이 법령만 받습니다. 여러 번 쓸 수 있습니다.")
    ] = None,
) -> None:
    """공개 서비스에서 자료를 내려받습니다."""
    from bokdeok.cli import loading

    loading.load(lambda assistant, progress: assistant.sync(source, only or (), progress))


@commands.command()
def status(as_json: AsJson = False) -> None:
    """무엇이 들어 있고 얼마나 새것인지, 다음에 할 일을 보여 줍니다."""
    from bokdeok.cli import loading

    loading.show_status(as_json)
