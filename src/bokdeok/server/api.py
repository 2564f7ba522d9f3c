"""REST routes for programs: ask, tools and status."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import AfterValidator, AliasChoices, BaseModel, Field

from bokdeok.assistant import Assistant
from bokdeok.core.answer import Answer
from bokdeok.core.text import refuse_files, storable
from bokdeok.loading.status import Status
from bokdeok.tools.base import AnyTool, Result
from bokdeok.tools.registry import ToolDescription, describe


class Question(BaseModel):
    question: str = Field(validation_alias=AliasChoices("question", "query"))
    as_of: date | None = None
    session_id: Annotated[str, AfterValidator(storable)] | None = Field(
        None, description="Continues that conversation"
    )
    files: list[str] | None = Field(None, description="Refused: documents cannot be read yet")


def api_routes(assistant: Assistant) -> APIRouter:
    router = APIRouter(prefix="/api/v1")

    @router.post("/ask", tags=["ask"])
    async def ask(body: Question) -> Answer:
        refuse_files(body.files)
        return await assistant.ask_async(
            body.question, session_id=body.session_id, as_of=body.as_of
        )

    @router.get("/status", tags=["ask"])
    def status() -> Status:
        return assistant.status()

    @router.get("/tools", tags=["tools"])
    def list_tools() -> list[ToolDescription]:
        return [describe(tool) for tool in assistant.tools]

    @router.get("/tools/{name}", tags=["tools"])
    def describe_tool(name: str) -> ToolDescription:
        return describe(assistant.tools.get(name))

    # A route for each tool puts its own schemas into OpenAPI.
    for tool in assistant.tools:
        router.post(
            f"/tools/{tool.name}",
            name=tool.name,
            description=tool.description,
            response_model=tool.result,
            tags=["tools"],
        )(_endpoint(assistant, tool))

    @router.post("/tools/{name}", tags=["tools"], response_model=None)
    def run_tool(name: str, arguments: dict[str, Any] | None = None) -> Result:
        """Any tool by name; an unknown one is a 404 that lists the others."""
        return assistant.run_tool(name, arguments)

    return router


def _endpoint(assistant: Assistant, tool: AnyTool) -> Callable[..., Result]:
    def run(arguments: Any) -> Result:
        return assistant.run_tool(tool.name, arguments)

    run.__annotations__["arguments"] = tool.arguments
    return run
