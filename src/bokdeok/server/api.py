"""REST routes for programs: ask, tools and status."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import AfterValidator, AliasChoices, BaseModel, Field

from bokdeok.accounts.credentials import Identity
from bokdeok.accounts.reception import Reception
from bokdeok.assistant import Assistant
from bokdeok.core.answer import Answer
from bokdeok.core.case import FactType, fact_types
from bokdeok.core.text import storable
from bokdeok.loading.status import Status
from bokdeok.server.callers import Caller, Desk, Who
from bokdeok.tools.base import AnyTool, Result
from bokdeok.tools.registry import ToolDescription, describe

Id = Annotated[str, Field(max_length=100), AfterValidator(storable)]
Files = Annotated[list[Id], Field(max_length=100)]


class Question(BaseModel):
    question: str = Field(validation_alias=AliasChoices("question", "query"))
    as_of: date | None = None
    session_id: Id | None = Field(None, description="Continues that conversation")
    files: Files | None = Field(None, description="Upload ids")


async def finished(start: Callable[[], Future[Answer]]) -> Answer:
    # A caller that gives up must not take the turn down with it.
    return await asyncio.shield(asyncio.wrap_future(await asyncio.to_thread(start)))


async def answer_question(
    body: Question, caller: Assistant, who: Identity, reception: Reception
) -> Answer:
    def start() -> Future[Answer]:
        reception.count_question(who)
        return caller.start_turn(
            body.question, body.session_id, body.as_of, uploads=body.files or ()
        )

    return await finished(start)


def api_routes(assistant: Assistant) -> APIRouter:
    router = APIRouter(prefix="/api/v1")

    @router.post("/ask", tags=["ask"])
    async def ask(body: Question, caller: Caller, who: Who, desk: Desk) -> Answer:
        return await answer_question(body, caller, who, desk)

    @router.get("/status", tags=["ask"])
    def status(caller: Caller, who: Who) -> Status:
        """Only an admin is told where the data folder is."""
        return caller.status().model_copy(update={} if who.is_admin else {"home": ""})

    @router.get("/facts", tags=["tools"])
    def list_facts() -> dict[str, FactType]:
        """What a case file can hold. A tool's argument of the same name is the same fact."""
        return dict(fact_types())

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
        )(_endpoint(tool))

    @router.post("/tools/{name}", tags=["tools"], response_model=None)
    def run_tool(caller: Caller, name: str, arguments: dict[str, Any] | None = None) -> Result:
        """Any tool by name; an unknown one is a 404 that lists the others."""
        return caller.run_tool(name, arguments)

    return router


def _endpoint(tool: AnyTool) -> Callable[..., Result]:
    def run(caller: Caller, arguments: Any) -> Result:
        return caller.run_tool(tool.name, arguments)

    run.__annotations__["arguments"] = tool.arguments
    return run
