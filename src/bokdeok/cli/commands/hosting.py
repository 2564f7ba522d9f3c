"""Commands that serve others."""

from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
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
