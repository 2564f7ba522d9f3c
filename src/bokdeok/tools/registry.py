"""The tools that the planner, the CLI and REST all draw from."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel

from bokdeok import tools
from bokdeok.core.errors import NotFoundError
from bokdeok.tools.base import AnyTool, TeamName


class ToolDescription(BaseModel):
    name: str
    title: str
    team: TeamName
    description: str
    arguments: dict[str, Any]
    result: dict[str, Any]


@cache
def describe(tool: AnyTool) -> ToolDescription:
    return ToolDescription(
        name=tool.name,
        title=tool.task,
        team=tool.team,
        description=tool.description,
        arguments=tool.arguments.model_json_schema(),
        result=tool.result.model_json_schema(),
    )


class ToolRegistry:
    def __init__(self, members: Iterable[AnyTool]) -> None:
        self._tools: dict[str, AnyTool] = {}
        for tool in members:
            if self._tools.setdefault(tool.name, tool) is not tool:
                raise ValueError(f"two tools are named {tool.name}")

    @classmethod
    def shipped(cls) -> "ToolRegistry":
        found = pkgutil.walk_packages(tools.__path__, f"{tools.__name__}.")
        modules = (importlib.import_module(module.name) for module in found)
        return cls(module.TOOL for module in modules if hasattr(module, "TOOL"))

    def __iter__(self) -> Iterator[AnyTool]:
        return iter(self._tools.values())

    def get(self, name: str) -> AnyTool:
        if name not in self._tools:
            raise NotFoundError(f"그런 도구는 없습니다. 쓸 수 있는 도구: {', '.join(self._tools)}")
        return self._tools[name]
