"""Write docs/tools.md from the tool registry: `make tools-page`."""

from pathlib import Path

from bokdeok.tools.base import AnyTool
from bokdeok.tools.registry import ToolRegistry

PAGE = Path(__file__).parent.parent / "docs" / "tools.md"

_OPENING = """# Tools

`make tools-page` writes this page from the registry; titles and descriptions are those that users read.
Each tool is reached by a question, by `bokdeok tool NAME JSON`, at `POST /api/v1/tools/NAME`, over MCP
and as a form in the web app. `bokdeok tool NAME` prints its schemas. All take `as_of`; required
arguments are in bold. [Calculators](calculators.md) says what is left out.
"""
_HEADINGS = {
    "law": "Law",
    "lease": "Leases",
    "costs": "Fees and taxes",
    "loans": "Loans and support",
    "market": "Market",
    "documents": "Documents",
    "case": "The case",
}


def _row(tool: AnyTool) -> str:
    arguments = ", ".join(
        f"**`{name}`**" if field.is_required() else f"`{name}`"
        for name, field in tool.arguments.model_fields.items()
        if name != "as_of"
    )
    description = " ".join(tool.description.split()).replace("|", "\\|")
    return f"| `{tool.name}` {tool.task} | {description} | {arguments} |"


def render() -> str:
    lines = [_OPENING]
    for package, heading in _HEADINGS.items():
        lines += [f"## {heading}\n", "| Tool | Does | Arguments |", "|---|---|---|"]
        lines += [_row(tool) for tool in ToolRegistry.shipped() if _package(tool) == package]
        lines.append("")
    return "\n".join(lines)


def _package(tool: AnyTool) -> str:
    return tool.arguments.__module__.split(".")[2]


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
