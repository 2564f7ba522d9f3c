"""What a tool is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bokdeok.core import clock
from bokdeok.core.case import Earlier, Value, fact_types
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.intents import Intent
from bokdeok.core.settings import Settings
from bokdeok.core.validation import describe_problems
from bokdeok.law.guide.guide import Guide
from bokdeok.law.library import LawLibrary
from bokdeok.rules.overrides import Parameters
from bokdeok.storage.conversations import LOCAL_OWNER
from bokdeok.storage.database import Database

TeamName = Literal["search", "analysis", "document"]
Outcome = Literal["found", "empty", "unavailable", "needs_input"]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    as_of: date = Field(default_factory=clock.today, description="기준일. 비우면 오늘")


class Result(BaseModel):
    outcome: Outcome
    message: str | None = Field(None, description="What the user should know about this result")


_Shared = TypeVar("_Shared")


@dataclass(frozen=True)
class Resources:
    """What tools may draw on."""

    library: LawLibrary
    guide: Guide
    parameters: Parameters
    database: Database
    settings: Settings
    # Whose uploads and drafts may be read.
    owner: str = LOCAL_OWNER
    _opened: dict[object, Any] = field(default_factory=dict)

    def open(self, kind: Callable[[Database, Settings], _Shared]) -> _Shared:
        """The one instance of something that all users share, built on first use."""
        if kind not in self._opened:
            self._opened.setdefault(kind, kind(self.database, self.settings))
        return cast(_Shared, self._opened[kind])


@dataclass(frozen=True)
class Attachment:
    id: str
    name: str
    kind: Literal["registry", "contract", "other"]


@dataclass(frozen=True)
class Request:
    """One thing that the user asked, as the planner offers it to each tool."""

    # Empty when the message only supplies a fact.
    text: str
    intent: Intent
    # The law last cited in the conversation, which "같은 법" means.
    last_law: str | None = None
    # The text names articles or cases and asks nothing else.
    is_look_up: bool = False
    # The calculator that it calls for, and the case file's values.
    calculator: str | None = None
    facts: Mapping[str, Value] = field(default_factory=dict)
    today: date = field(default_factory=clock.today)
    # Sent with this message, and with earlier ones about the same case.
    files: tuple[Attachment, ...] = ()
    earlier_files: tuple[Attachment, ...] = ()
    # None once the user has changed the subject.
    earlier: Earlier | None = None
    # The `goes_on` of the earlier tool took this message, so `intent` is the earlier one.
    continues: bool = False


@dataclass(frozen=True)
class CaseMessage:
    """A message as a tool that works on the whole case weighs it."""

    text: str
    # The case file with this message's facts, and the names of those.
    facts: Mapping[str, Value]
    told: frozenset[str]
    is_asking: bool
    has_a_sure_card: bool
    # A card or another tool has a good answer to it.
    is_answered: bool
    # It supplies or changes an input of the last calculation.
    continues_a_sum: bool
    # The tool that gave the last answer.
    after: str | None


@dataclass(frozen=True)
class ResultOf:
    """An argument that is a field of another tool's result."""

    tool: str
    field: str


A = TypeVar("A", bound=Arguments)
R = TypeVar("R", bound=Result)


@dataclass(frozen=True)
class Tool(Generic[A, R]):
    name: str
    team: TeamName
    # Shown as the step's name while it runs.
    task: str
    description: str
    arguments: type[A]
    result: type[R]
    run: Callable[[A, Resources], R]
    # The arguments with which this tool would serve a request, or None if it has no part in it.
    propose: Callable[[Request, Resources], Mapping[str, Any] | None] = lambda request, resources: (
        None
    )
    # The intents that this tool can answer, as opposed to merely support.
    intents: tuple[Intent, ...] = ()
    # Whether a message only answers, corrects or varies this tool's last report.
    goes_on: Callable[[str, Earlier, Resources], bool] = lambda text, earlier, resources: False
    # Whether a message is this tool's whatever the router says, as a pasted extract is.
    claims: Callable[[str, Resources], bool] = lambda text, resources: False
    # Set for a tool that works on the whole case file: it is offered only what it takes, alone.
    takes: Callable[[CaseMessage], bool] | None = None
    # A message less any document pasted into it, whose numbers are not facts about the user.
    own_words: Callable[[str], str] = lambda text: text
    # While this stays the same, a follow-up with the same arguments reuses the stored result.
    data_stamp: Callable[[Resources], str] | None = None

    # Facts that it can read from an upload, which the other tools of the same turn then have.
    reads: Callable[[Attachment, Resources], Mapping[str, Value]] = lambda file, resources: {}

    @cached_property
    def fact_names(self) -> list[str]:
        """Its arguments that are named after facts of the case file."""
        return [name for name in self.arguments.model_fields if name in fact_types()]

    def parse(self, arguments: object) -> A:
        try:
            return self.arguments.model_validate(arguments)
        except ValidationError as error:
            problems = "; ".join(describe_problems(error.errors()))
            raise InvalidInputError(
                f"{self.name}의 인자가 올바르지 않습니다. {problems}"
            ) from error


AnyTool = Tool[Any, Any]
