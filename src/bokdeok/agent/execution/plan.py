"""A validated plan: what was asked, and the steps that answer it."""

from graphlib import CycleError, TopologicalSorter
from typing import Literal, Self

from pydantic import BaseModel, Field, JsonValue, model_validator

from bokdeok.agent.dialogue.commands import StoredMove
from bokdeok.agent.dialogue.state import Asked
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent
from bokdeok.tools.base import TeamName


class StepField(BaseModel):
    step: str
    field: str


class Step(BaseModel):
    id: str
    team: TeamName
    tool: str
    task: str
    # Which of the plan's parts it serves.
    part: int = 0
    arguments: dict[str, JsonValue] = {}
    # Arguments that earlier steps supply.
    references: dict[str, StepField] = {}
    depends_on: list[str] = []
    timeout: float = Field(gt=0)
    retries: int = Field(1, ge=0)
    # If an optional step fails, a step that depends on it goes on, unless it is optional too.
    optional: bool = False


class Part(BaseModel):
    """One of the things that a message asks."""

    move: StoredMove
    intent: Intent
    confidence: float = 1
    # Its calculator's arguments, each with where it came from.
    facts: dict[str, Fact] = {}
    # What must be settled before that calculator's figure can lead.
    doubt: Asked | None = None


class Plan(BaseModel):
    intent: Intent
    confidence: float = Field(ge=0, le=1)
    keywords: list[str] = []
    parts: list[Part] = []
    steps: list[Step] = []

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        ids = {step.id for step in self.steps}
        if len(ids) < len(self.steps):
            raise ValueError("two steps share an id")
        for step in self.steps:
            if unknown := set(step.depends_on) - ids:
                raise ValueError(f"{step.id} depends on {sorted(unknown)}, which are not planned")
            if any(source.step not in step.depends_on for source in step.references.values()):
                raise ValueError(f"{step.id} uses a result that it does not wait for")
        try:
            TopologicalSorter({step.id: step.depends_on for step in self.steps}).prepare()
        except CycleError as error:
            raise ValueError(f"steps wait for each other: {error.args[1]}") from error
        return self

    @property
    def strategy(self) -> Literal["sequential", "parallel", "pipeline"]:
        starters = sum(not step.depends_on for step in self.steps)
        if starters <= 1:
            return "sequential"
        return "parallel" if starters == len(self.steps) else "pipeline"
