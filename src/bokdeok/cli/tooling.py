"""`bokdeok tool`."""

import json

from bokdeok.assistant import Assistant
from bokdeok.cli.display import progress_bars, results
from bokdeok.core.errors import InvalidInputError
from bokdeok.tools.registry import ToolRegistry, describe


def run(name: str | None, arguments: str | None, as_json: bool) -> None:
    tools = ToolRegistry.shipped()
    if name is None and as_json:
        print(json.dumps([describe(tool).model_dump() for tool in tools], ensure_ascii=False))
    elif name is None:
        for tool in tools:
            results.print(f"{tool.name} ({tool.team}): {tool.description}")
    elif arguments is None:
        print(describe(tools.get(name)).model_dump_json(indent=2))
    else:
        try:
            values = json.loads(arguments)
        except ValueError as error:
            raise InvalidInputError(f"인자가 JSON 형식이 아닙니다({error}).") from error
        tools.get(name).parse(values)
        with Assistant() as assistant:
            with progress_bars() as progress:
                assistant.resources.library.refresh_index(progress)
            print(assistant.run_tool(name, values).model_dump_json(indent=2))
