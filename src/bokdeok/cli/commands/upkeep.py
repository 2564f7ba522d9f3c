"""Commands that look after the stored data."""

from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def backup(
    path: Annotated[
        Path, typer.Argument(help="만들 파일. 폴더를 주면 그 안에 날짜를 붙여 만듭니다.")
    ] = Path(),
) -> None:
    """대화, 올린 파일, 계정, 불러온 자료를 파일 하나에 담습니다. 서버를 켜 둔 채로 해도 됩니다."""
    from bokdeok.core import clock
    from bokdeok.core.settings import load_settings
    from bokdeok.storage.backups import back_up

    if path.is_dir():
        path /= f"bokdeok-{clock.now():%Y%m%d-%H%M%S}.zip"
    manifest = back_up(load_settings(), path)
    typer.echo(f"{sum(manifest.rows.values()):,}행을 백업했습니다: {path}")


@commands.command()
def restore(
    path: Annotated[Path, typer.Argument(help="bokdeok backup으로 만든 파일", readable=False)],
    replace: Annotated[
        bool, typer.Option("--replace", help="지금 있는 데이터를 따로 남기고 바꿉니다.")
    ] = False,
) -> None:
    """백업을 되살립니다. SQLite와 PostgreSQL 사이에서 옮길 때도 씁니다. 서버를 먼저 끄세요."""
    from bokdeok.core.settings import load_settings
    from bokdeok.storage import backups

    manifest = backups.restore(load_settings(), path, replace=replace)
    moment = manifest.created_at[:16].replace("T", " ")
    typer.echo(f"{moment}의 백업에서 {sum(manifest.rows.values()):,}행을 되살렸습니다.")
