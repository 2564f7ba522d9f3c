"""The answer: one object for the terminal, REST, the WebSocket and Python callers."""

from datetime import date
from typing import Any, Literal

from pydantic import BaseModel, Field

from bokdeok.core.case import Fact, Origin, Precision, Value, fact_types
from bokdeok.core.drafts import Download, DraftView
from bokdeok.core.errors import BokdeokError
from bokdeok.core.exhibits import Exhibit
from bokdeok.core.intents import Intent

# Clients print 검증됨 from this confidence up.
SURE = 0.8


class Citation(BaseModel):
    law: str = Field(description="The full official name")
    article: str = Field(examples=["제6조의3"])
    title: str | None = None
    text: str | None = Field(None, description="Null until the statute is loaded")
    effective: date | None = None
    url: str
    note: str | None = Field(None, description="Why this text may not be the one in force")


class Precedent(BaseModel):
    case_number: str
    court: str | None = None
    decided: date | None = None
    name: str | None = None
    summary: str | None = Field(None, description="Null until the decision is loaded")
    url: str


class Figure(BaseModel):
    name: str
    label: str
    value: Value
    unit: str


class Input(BaseModel):
    name: str
    label: str
    value: Value
    origin: Origin
    precision: Precision = Field(
        "exact", description="Of a date of which only the month or year was said"
    )


def input_of(name: str, fact: Fact) -> Input:
    label = fact_types()[name].label
    return Input(
        name=name, label=label, value=fact.value, origin=fact.origin, precision=fact.precision
    )


class Finding(BaseModel):
    code: str
    severity: Literal["void", "risky", "info"]
    message: str
    quote: str | None = None
    basis: str | None = Field(None, examples=["주택임대차보호법 제10조"])
    replacement: str | None = Field(None, description="Wording to use instead, or to add")


class Section(BaseModel):
    """A part of the answer as plain text, for clients that render no Markdown."""

    title: str
    content: str | list[str]
    icon: str
    priority: Literal["high", "medium", "low"]
    expandable: bool = True
    type: Literal["text", "checklist", "warning"] = "text"


class Choice(BaseModel):
    label: str
    message: str = Field(description="Sending this answers the question")


class Question(BaseModel):
    text: str
    fact: str | None = Field(None, description="The fact of the case that it asks for")
    choices: list[Choice] = []


BlockKind = Literal[
    "warning", "opening", "quote", "reason", "step", "notice", "question", "table", "findings",
    "list", "working", "inputs", "sources", "document",
]  # fmt: skip


class Block(BaseModel):
    """A piece of the reply. Its text is plain, but for a `command` in backticks."""

    kind: BlockKind
    title: str | None = None
    items: list[str] = Field([], description="Paragraphs, or the entries of a list")
    rows: list[list[str]] = Field([], description="Of a table; the first is its header")
    findings: list[Finding] = []
    inputs: list[Input] = Field([], description="What `items` spells out, for a client to correct")
    is_folded: bool = Field(False, description="A client that can fold shows only its title")


class ReplyPart(BaseModel):
    heading: str | None = Field(None, description="Set when the message asked several things")
    blocks: list[Block]


class Metadata(BaseModel):
    confidence: float = Field(0, ge=0, le=1)
    sources: list[str] = []
    intent_type: str


class StructuredData(BaseModel):
    sections: list[Section] = []
    metadata: Metadata


class Verification(BaseModel):
    """What was checked of the words that a model wrote. Their meaning is not checked by code."""

    checked: dict[str, int] = Field(description="How many of each kind were found in the evidence")
    second_check: bool = Field(description="A model also compared the whole with the evidence")


class Answer(BaseModel):
    type: Literal["answer", "guidance", "clarification", "draft", "document", "error"]
    answer: str = Field(description="The whole reply as Markdown, conclusion first")
    reply: list[ReplyPart] = Field([], description="The same reply as data, in the same order")
    question: Question | None = Field(None, description="The one thing that we ask")
    intent: Intent
    citations: list[Citation] = []
    precedents: list[Precedent] = []
    figures: list[Figure] = []
    inputs: list[Input] = []
    findings: list[Finding] = []
    exhibits: list[Exhibit] = Field([], description="What a client can draw")
    approval_id: str | None = Field(None, description="Of a draft that awaits approval")
    draft: DraftView | None = None
    downloads: list[Download] = []
    document_type: str | None = None
    user_approved: bool | None = None
    user_action: str | None = None
    suggestions: list[str] = Field([], description="Questions to ask next")
    llm_calls: int = 0
    verification: Verification | None = Field(
        None, description="Set when a model wrote the opening"
    )
    turn_id: str | None = Field(None, description="Its entry in the decision log")
    as_of: date | None = None
    session_id: str | None = Field(None, description="Pass it back to continue the conversation")
    structured_data: StructuredData
    teams_used: list[str] = []
    data: dict[str, Any] = Field({}, description="How each step of the plan ended")
    message: str | None = Field(None, description="The reply again, for guidance and errors")
    original_query: str | None = None
    detected_intent: str | None = None
    error: str | None = Field(None, description="A code such as INVALID_INPUT")

    @classmethod
    def unreadable(cls, refusal: BokdeokError, session_id: str | None) -> "Answer":
        finding = Finding(code="unreadable", severity="risky", message=str(refusal))
        failure = cls.failure(str(refusal), refusal.code)
        return failure.model_copy(update={"findings": [finding], "session_id": session_id})

    @classmethod
    def failure(cls, message: str, code: str) -> "Answer":
        return cls(
            type="error",
            answer=message,
            message=message,
            error=code,
            intent=Intent.UNCLEAR,
            structured_data=StructuredData(metadata=Metadata(intent_type="error")),
        )
