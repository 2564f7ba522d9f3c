"""The format of a matter's files."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bokdeok.core.case import Party, Property, Value
from bokdeok.law.guide.content import Reference

# What is asked of any procedure in the same few words: "비용은요?", "어디서 해요?".
Facet = Literal["cost", "time", "place", "papers", "how", "proof", "deadline", "then"]
Stage = Literal["before_paying", "closing"]
# By the name of a fact, or `side`, `kind` or `verdict`: the value, or values, that it must have.
Conditions = dict[str, Value | list[Value]]


class _Content(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Saying(_Content):
    """One thing that we say. `{fact}` is a value of the case, `${file.key}` a dated parameter."""

    when: Conditions = {}
    answer: str
    plain: str = Field(description="The bottom line in one sentence, with no legal term")
    why: str
    step: str | None = Field(None, description="What to do today")
    details: tuple[str, ...] = ()
    articles: tuple[Reference, ...] = Field((), max_length=5)
    decisions: tuple[str, ...] = ()

    @property
    def prose(self) -> str:
        return "\n".join((self.answer, self.plain, self.why, self.step or "", *self.details))


class Point(_Content):
    """Something that people ask or announce once the matter is open."""

    question: str
    sides: tuple[Party, ...] = Field((), description="Who it is for; none means every side")
    about: str | None = Field(None, description="The procedure or thing, shared by its points")
    facet: Facet | None = None
    is_danger: bool = Field(False, description="Its phrasings announce a step that does harm")
    cards: tuple[str, ...] = Field((), description="Cards that answer the same question")
    tool: str | None = Field(None, description="The calculator that puts it in figures")
    given: dict[str, Value] = Field({}, description="What its calculator is told by the question")
    needs: str | None = Field(None, description="The fact to ask for, if it is not yet known")
    says: tuple[Saying, ...] = Field(min_length=1, description="The first that fits is said")
    asks: tuple[str, ...]
    yes_to: tuple[str, ...] = Field((), description="Phrasings whose answer is always 네")
    no_to: tuple[str, ...] = Field((), description="Phrasings whose answer is always 아니요")

    @property
    def phrasings(self) -> list[str]:
        return [self.question, *self.asks, *self.yes_to, *self.no_to]


class RouteStep(_Content):
    do: str
    needs: str | None = None
    basis: str | None = None
    stage: Stage | None = None
    when: Conditions = {}
    unless: Conditions = Field({}, description="It is left out once these are known to hold")


class Route(_Content):
    opening: str
    steps: tuple[RouteStep, ...] = Field(min_length=2)
    lawyer: str
    offers: tuple[str, ...] = Field((), description="Messages that ask for its papers")


class Outline(_Content):
    """`matter.yaml`."""

    title: str
    sides: tuple[Party, ...] = Field(min_length=1, description="The usual one first")
    kinds: tuple[Property, ...] = ("home", "registered_rental")
    facts: tuple[str, ...] = Field(description="All that its decision and its sayings read")
    figures: dict[str, str] = Field({}, description="The label of each value of a ruling")
    cards: tuple[str, ...]
    tools: tuple[str, ...] = Field((), description="Its calculators")
    leads_to: tuple[str, ...] = Field((), description="Matters that the same case often turns to")
    help: tuple[str, ...] = Field(min_length=1)
    routes: dict[Party, Route]
    checked: date
