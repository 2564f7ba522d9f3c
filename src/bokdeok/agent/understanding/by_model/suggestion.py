"""The plan that a model suggests: how it is asked for, and its check against the registry."""

from datetime import date
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from bokdeok.agent.dialogue.commands import Calculate
from bokdeok.agent.dialogue.meaning import Meaning
from bokdeok.agent.memory.context import earlier_within, message_within
from bokdeok.agent.memory.remembering import Background
from bokdeok.core.case import Value, fact_types
from bokdeok.core.intents import Intent
from bokdeok.llm.calls import ModelError
from bokdeok.llm.prompting import Prompt, prompt
from bokdeok.llm.schemas import TEXT, Schema, closed, list_of, one_of
from bokdeok.llm.tokens import whole_items
from bokdeok.tools.registry import ToolRegistry

REPLY_TOKENS = 500
DECLINED = (Intent.IRRELEVANT, Intent.UNCLEAR)
_INTENTS = [intent.name for intent in Intent]
_COMMON_FACTS = (
    "deal deposit rent price new_deposit new_rent lease_end mortgage_amount place area income"
)
SIMPLE_SCHEMA = closed(intent=one_of(_INTENTS), question=TEXT)


class Argument(BaseModel):
    name: str
    value: Value
    quote: str = ""


class SuggestedAsk(BaseModel):
    question: str = Field(min_length=2, max_length=300)
    intent: Intent
    tool: str | None = None
    arguments: list[Argument] = Field([], max_length=20)


class Suggestion(BaseModel):
    intent: Intent
    keywords: list[str] = []
    asks: list[SuggestedAsk] = Field([], max_length=4)


def full_schema(tools: ToolRegistry) -> Schema:
    ask = closed(
        question=TEXT,
        intent=one_of(_INTENTS),
        tool=one_of(["", *(tool.name for tool in tools)]),
        arguments=list_of(closed(name=TEXT, value=TEXT, quote=TEXT)),
    )
    return closed(intent=one_of(_INTENTS), keywords=list_of(TEXT), asks=list_of(ask))


def full_prompt(
    question: str, guess: Meaning, known: Background, today: date, tools: ToolRegistry, room: int
) -> Prompt:
    """Every tool is listed, but only the common facts and those of the ranker's guess."""
    sums = (ask.move for ask in guess.asks if isinstance(ask.move, Calculate))
    likely = [name for move in sums for name in tools.get(move.tool).fact_names]
    facts = map(_described, dict.fromkeys([*_COMMON_FACTS.split(), *likely]))
    fixed = {
        "intents": ", ".join(_INTENTS),
        "tools": "\n".join(f"{tool.name}: {tool.task}" for tool in tools),
        "facts": "\n".join(whole_items(facts, room // 10)),
        "today": today.isoformat(),
    }
    room -= REPLY_TOKENS + prompt("plan", **fixed, earlier="", message="").tokens
    message = message_within(question, max(100, room * 2 // 3))
    return prompt("plan", **fixed, earlier=earlier_within(known, room // 4), message=message)


def simple_prompt(question: str, room: int) -> Prompt:
    message = message_within(question, room // 2)
    return prompt("plan_simply", intents=", ".join(_INTENTS), message=message)


def from_simple(reply: dict[str, Any]) -> dict[str, Any]:
    is_declined = reply.get("intent") in DECLINED
    return {"intent": reply.get("intent"), "asks": [] if is_declined else [reply]}


def validated(reply: dict[str, Any], tools: ToolRegistry) -> Suggestion:
    try:
        suggestion = Suggestion.model_validate(reply)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise ModelError(f"the plan has a bad {where}") from None
    suggestion.asks = [ask for ask in suggestion.asks if ask.intent not in DECLINED]
    if not suggestion.asks and suggestion.intent not in DECLINED:
        raise ModelError("the plan asks nothing")
    known = {tool.name: tool for tool in tools}
    for ask in suggestion.asks:
        if ask.tool and ask.tool not in known:
            raise ModelError("the plan names a tool that does not exist")
        if any(argument.name not in fact_types() for argument in ask.arguments):
            raise ModelError("the plan names an argument that does not exist")
    return suggestion


def _described(name: str) -> str:
    fact = fact_types()[name]
    return f"{name}: {fact.label} ({'|'.join(fact.choices) or fact.kind})"
