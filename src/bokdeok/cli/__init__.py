"""The `bokdeok` command."""

import io
import sys

import typer

from bokdeok.cli.commands import advice, data, hosting, upkeep
from bokdeok.core.errors import BokdeokError

app = typer.Typer(
    help="집을 빌리고, 빌려주고, 사고팔 때 묻는 상담 도우미",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _group in (advice, data, hosting, upkeep):
    app.add_typer(_group.commands)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Pipes on Windows default to a code page that JSON readers do not expect.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="bokdeok")
    except BokdeokError as error:
        typer.echo(f"오류: {error}", err=True)
        sys.exit(1)
