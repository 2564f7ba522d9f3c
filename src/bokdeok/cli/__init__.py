"""The `bokdeok` command. Each command imports what it needs, so that `--help` is quick."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from bokdeok.core.errors import BokdeokError

app = typer.Typer(
    help="집을 빌리고, 빌려주고, 사고팔 때 묻는 상담 도우미",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

AsJson = Annotated[bool, typer.Option("--json", help="JSON으로 출력합니다.")]


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="루프백 주소만 됩니다.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="프로세스 수")] = 1,
) -> None:
    """웹 앱(/app/)과 API를 엽니다."""
    from bokdeok.assistant import Assistant
    from bokdeok.cli.display import progress_bars, remarks
    from bokdeok.server import app as server

    server.check_address(host, port)
    with Assistant() as assistant:
        with progress_bars() as progress:
            assistant.warm_up(progress)
        remarks.print(f"웹 앱: http://{f'[{host}]' if ':' in host else host}:{port}/app/")
        server.serve(assistant, host, port, workers)


@app.command()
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


@app.command("import")
def import_(
    paths: Annotated[list[Path], typer.Argument(help="파일이나 폴더", readable=False)],
) -> None:
    """가지고 있는 법령·판례 파일을 불러옵니다."""
    from bokdeok.cli import loading

    loading.load(lambda assistant, progress: assistant.import_files(paths, progress))


@app.command()
def sync(
    source: Annotated[str, typer.Argument(help="laws: 법령과 판례, rates: 한국은행 기준금리")],
    only: Annotated[
        list[str] | None, typer.Option(help="이 법령만 받습니다. 여러 번 쓸 수 있습니다.")
    ] = None,
) -> None:
    """공개 서비스에서 자료를 내려받습니다."""
    from bokdeok.cli import loading

    loading.load(lambda assistant, progress: assistant.sync(source, only or (), progress))


@app.command()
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


@app.command()
def status(as_json: AsJson = False) -> None:
    """무엇이 들어 있고 얼마나 새것인지, 다음에 할 일을 보여 줍니다."""
    from bokdeok.cli import loading

    loading.show_status(as_json)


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
