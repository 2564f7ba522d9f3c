"""A result that carries its own wording, so that the composer need not know the tool."""

from pydantic import Field, JsonValue

from bokdeok.core.answer import Citation, Figure, Finding, Input, Precedent
from bokdeok.core.case import Value
from bokdeok.core.exhibits import Exhibit
from bokdeok.tools.base import Result


class Report(Result):
    """`message` is the conclusion. All text is plain; the composer escapes it."""

    plain: str | None = Field(None, description="The conclusion with no legal term")
    why: str | None = None
    figures: list[Figure] = []
    findings: list[Finding] = []
    working: list[str] = Field([], description="The arithmetic or method, a line for each step")
    tables: list[list[list[str]]] = Field([], description="Each table's first row is its header")
    lists: dict[str, list[str]] = Field({}, description="Further lists, by heading")
    exhibits: list[Exhibit] = []
    notes: list[str] = []
    steps: list[str] = Field([], description="What to do next")
    caveats: list[str] = Field([], description="On the age and certainty of the rules and data")
    inputs: list[Input] = []
    is_estimate: bool = False
    missing: str | None = Field(None, description="The argument that `question` asks for")
    question: str | None = None
    choices: list[str] = Field([], description="Replies to `question` that can be sent as they are")
    suggestions: list[str] = Field([], description="Questions to ask next")
    citations: list[Citation] = []
    precedents: list[Precedent] = []
    learnt: dict[str, Value] = Field({}, description="Facts for the case file, read from a file")
    context: dict[str, JsonValue] = Field({}, description="What a follow-up may build on")
