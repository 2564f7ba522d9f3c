"""A validated plan: what was asked, and the steps that answer it."""

from graphlib import CycleError, TopologicalSorter
from typing import Literal, Self

from pydantic import BaseModel, Field, JsonValue, model_validator

from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent
from bokdeok.tools.base import TeamName

Wanted = Literal["rule", "rule_and_figure", "figure_and_rule", "figure"]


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
    # If an optional step fails, those that depend on it go on without it.
    optional: bool = False


class Part(BaseModel):
    """One of the things that a message asks."""

    text: str
    intent: Intent
    confidence: float = 1
    is_look_up: bool = False
    # It made no sense alone, so it was read together with the question before.
    leans_on_history: bool = False
    # It resembles a card, but a long message with no housing word may be about some other law.
    may_be_off_topic: bool = False

    calculator: str | None = None
    facts: dict[str, Fact] = {}
    # What it says of the user's home that no tool of this turn used.
    in_passing: dict[str, Fact] = {}
    # Amounts that were given no role, and statements that cannot be right.
    unused: list[str] = []
    problems: list[str] = []
    # It only adds to or corrects the calculation before.
    continues_case: bool = False
    # It answers, corrects or varies the last report of a tool that is no calculator.
    continues_report: bool = False
    # A tool knew it for its own, or a file came with it, so the router had no say.
    is_claimed: bool = False
    # The tool for the whole case that has it to itself.
    taken_by: str | None = None
    # Its text is a model's restatement of the message.
    is_reworded: bool = False
    # What the answer should give, in order.
    wants: Wanted = "rule"
    asks_for_a_figure: bool = False


class Plan(BaseModel):
    intent: Intent
    confidence: float = Field(ge=0, le=1)
    keywords: list[str] = []
    parts: list[Part] = []
    steps: list[Step] = []
    # The message turned to another home or person, so the case file starts again.
    starts_afresh: bool = False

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
