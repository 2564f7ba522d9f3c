"""What a tool is."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bokdeok.core import clock
from bokdeok.core.case import fact_types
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
    # The intents that this tool can answer, as opposed to merely support.
    intents: tuple[Intent, ...] = ()
    # While this stays the same, a follow-up with the same arguments reuses the stored result.
    data_stamp: Callable[[Resources], str] | None = None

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
