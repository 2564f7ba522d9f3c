"""Each command imports what it needs when it runs, so that `--help` is quick."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="JSON으로 출력합니다.")]
