"""Every tool, and the assistant itself, for an MCP client. Imported on first use: the SDK is slow."""

import asyncio
import logging
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar

from mcp import types
from mcp.server import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import BaseModel, Field, ValidationError
from pydantic.json_schema import JsonSchemaMode
from starlette.types import Receive, Scope, Send

from bokdeok.accounts.credentials import Identity
from bokdeok.accounts.reception import Reception
from bokdeok.assistant import Assistant
from bokdeok.core import telemetry
from bokdeok.core.answer import Answer
from bokdeok.core.drafts import Decision
from bokdeok.core.errors import BokdeokError, InvalidInputError
from bokdeok.core.validation import describe_problems
from bokdeok.server.api import Id, Question, answer_question, finished
from bokdeok.server.errors import INTERNAL_ERROR
from bokdeok.server.observing import observed

_INSTRUCTIONS = (
    "한국의 주택 임대차와 매매를 상담합니다. 일상적인 질문은 ask에 그대로 넘기고, 값이 다 정해진 계산이나 조회는 "
    "해당 도구를 부르세요. 금액은 원 단위 정수입니다. outcome이 found가 아니거나 type이 clarification이면 "
    "답을 지어내지 말고 그 내용을 사용자에게 전하세요."
)
_ASK = (
    "집을 빌리고, 빌려주고, 사고팔 때의 질문에 법령 근거와 계산을 붙여 답합니다. "
    "계약서나 등기부 본문을 붙여 넣어도 됩니다. 답의 session_id를 다시 보내면 대화가 이어집니다."
)
_DECIDE = "ask가 만든 문서 초안(type이 draft)을 사용자의 뜻에 따라 승인하거나 고치거나 버립니다."
_BESIDE_THE_TEXT = {"type", "session_id", "approval_id", "downloads"}
_Model = TypeVar("_Model", bound=BaseModel)
_VERSION = version("bokdeok")
_log = logging.getLogger(__name__)


class DraftReply(Decision):
    session_id: Id
    approval_id: Id = Field(description="Of the draft that the user saw")


class _Tools:
    def __init__(self, assistant: Assistant, reception: Reception, who: Identity) -> None:
        self._caller = assistant.as_user(who.owner)
        self._reception = reception
        self._who = who

    def server(self) -> Server[Any]:
        return Server(
            "bokdeok",
            version=_VERSION,
            instructions=_INSTRUCTIONS,
            on_list_tools=self._list,
            on_call_tool=self._call,
        )

    async def _list(
        self, context: ServerRequestContext[Any], params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        return types.ListToolsResult(tools=await asyncio.to_thread(self._described))

    def _described(self) -> list[types.Tool]:
        return [
            _tool("ask", "질문하기", _ASK, Question, Answer, only_reads=False),
            _tool("decide_draft", "초안에 답하기", _DECIDE, DraftReply, Answer, only_reads=False),
            *(
                _tool(tool.name, tool.task, tool.description, tool.arguments, tool.result)
                for tool in self._caller.tools
            ),
        ]

    async def _call(
        self, context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        names = {"ask", "decide_draft", *(tool.name for tool in self._caller.tools)}
        name = params.name if params.name in names else "-"
        with observed("mcp", name, telemetry.request_id.get()) as span:
            span.set(owner=self._who.owner)
            try:
                return _result(await self._run(params.name, params.arguments or {}))
            except BokdeokError as error:
                span.set(outcome=error.code)
                return _failure(str(error))
            except Exception:
                _log.exception("an MCP call failed")
                span.set(outcome="INTERNAL_SERVER_ERROR")
                return _failure(INTERNAL_ERROR)

    async def _run(self, name: str, arguments: dict[str, Any]) -> BaseModel:
        caller, reception, who = self._caller, self._reception, self._who
        await asyncio.to_thread(reception.credentials.confirm, who)
        if name == "ask":
            return await answer_question(_parsed(Question, arguments), caller, who, reception)
        if name == "decide_draft":
            reply = _parsed(DraftReply, arguments)
            decision = Decision(**reply.model_dump(include=set(Decision.model_fields)))
            return await finished(
                lambda: caller.start_decision(reply.session_id, decision, reply.approval_id)
            )
        return await asyncio.to_thread(caller.run_tool, name, arguments)


async def serve_stdio(assistant: Assistant, reception: Reception, who: Identity) -> None:
    server = _Tools(assistant, reception, who).server()
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


async def serve_request(
    assistant: Assistant,
    reception: Reception,
    who: Identity,
    scope: Scope,
    receive: Receive,
    send: Send,
) -> None:
    """Each request gets a server bound to its caller and keeps no state, so any node can serve it."""
    manager = StreamableHTTPSessionManager(
        _Tools(assistant, reception, who).server(),
        json_response=True,
        stateless=True,
        max_request_body_size=assistant.settings.max_frame_bytes,
    )
    async with manager.run():
        await manager.handle_request(scope, receive, send)


@cache
def _schema(model: type[BaseModel], mode: JsonSchemaMode) -> dict[str, Any]:
    return model.model_json_schema(mode=mode)


def _tool(
    name: str,
    title: str,
    description: str,
    arguments: type[BaseModel],
    result: type[BaseModel],
    only_reads: bool = True,
) -> types.Tool:
    return types.Tool(
        name=name,
        title=title,
        description=description,
        input_schema=_schema(arguments, "validation"),
        output_schema=_schema(result, "serialization"),
        annotations=types.ToolAnnotations(read_only_hint=only_reads, destructive_hint=False),
    )


def _parsed(model: type[_Model], arguments: object) -> _Model:
    try:
        return model.model_validate(arguments)
    except ValidationError as error:
        problems = "; ".join(describe_problems(error.errors()))
        raise InvalidInputError(f"인자가 올바르지 않습니다. {problems}") from error


def _result(result: BaseModel) -> types.CallToolResult:
    """The text is for clients that ignore structured content, so it must be enough alone."""
    text = result.model_dump_json(exclude_none=True)
    if isinstance(result, Answer):
        ids = result.model_dump_json(include=_BESIDE_THE_TEXT, exclude_none=True)
        text = f"{result.answer}\n\n{ids}"
    return types.CallToolResult(
        content=[types.TextContent(text=text)],
        structured_content=result.model_dump(mode="json"),
        is_error=isinstance(result, Answer) and result.type == "error",
    )


def _failure(message: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=message)], is_error=True)
