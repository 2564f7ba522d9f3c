"""A turn's entry in the decision log."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field, JsonValue

Rung = Literal["local", "cached", "model", "simpler_prompt", "local_guess", "decision"]


class StepTrace(BaseModel):
    tool: str
    team: str
    arguments: dict[str, JsonValue]
    status: str
    outcome: str | None
    error: str | None
    milliseconds: float


class ModelCall(BaseModel):
    purpose: str
    outcome: str = "ok"
    milliseconds: float = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    is_estimated: bool = Field(True, description="The server reported no usage")


class Trace(BaseModel):
    turn_id: str
    session_id: str
    question: str = Field(description="Its start")
    started_at: datetime
    milliseconds: float = 0
    intent: str | None = None
    confidence: float | None = None
    asks: list[str] = Field([], description="The intent of each part of the plan")
    commands: list[str] = Field([], description="What the message was taken to mean, in order")
    candidates: dict[str, float] = Field({}, description="The likeliest readings and their chances")
    keywords: list[str] = []
    rung: Rung = Field("local", description="What made the plan")
    reasons: list[str] = Field([], description="Why that rung, and why any wording was replaced")
    written_by: Literal["code", "model"] = "code"
    nodes: dict[str, float] = Field({}, description="Milliseconds in each node of the graph")
    steps: list[StepTrace] = []
    model_calls: list[ModelCall] = []
    ending: str | None = Field(None, description="The answer's type, or its error code")
