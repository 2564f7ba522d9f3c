"""What the nodes of the graph share during one turn."""

from dataclasses import dataclass, field
from typing import Any, TypedDict

from bokdeok.agent.dialogue.meaning import Meaning
from bokdeok.agent.dialogue.state import Consultation
from bokdeok.agent.execution.executor import Skips
from bokdeok.agent.execution.teams import PlanProgress, StepState
from bokdeok.agent.memory.remembering import Background
from bokdeok.core import clock
from bokdeok.core.answer import Answer
from bokdeok.core.drafts import Decision
from bokdeok.core.trace import StepTrace, Trace
from bokdeok.korean.masking import mask_personal_numbers
from bokdeok.llm.calls import Calls
from bokdeok.storage.drafts import Pending
from bokdeok.storage.runs import Run, Write

_REQUESTS_PER_TURN = 2
_LOGGED_CHARS = 200


class TurnState(TypedDict, total=False):
    """What is checkpointed: small, and JSON only."""

    as_of: str
    plan: dict[str, Any]
    outcomes: dict[str, Any]
    approval_id: str


@dataclass
class Turn:
    """What belongs to one run and is too large or too alive to checkpoint."""

    run: Run
    skips: Skips = field(default_factory=Skips)
    background: Background = field(default_factory=Background)
    meaning: Meaning | None = None
    # The background's consultation once the message's commands are applied.
    consultation: Consultation = field(default_factory=Consultation)
    progress: PlanProgress | None = None
    answer: Answer | None = None
    writes: list[Write] = field(default_factory=list)
    calls: Calls = field(default_factory=lambda: Calls(_REQUESTS_PER_TURN))
    # The draft that this turn decides on, and the decision until it has been acted on.
    pending: Pending | None = None
    decision: Decision | None = None
    trace: Trace = field(init=False)

    def __post_init__(self) -> None:
        self.trace = Trace(
            turn_id=self.run.turn_id,
            session_id=self.run.conversation_id,
            question=_start_of(self.run.question),
            started_at=clock.now(),
        )

    def closed_trace(self, answer: Answer) -> Trace:
        trace = self.trace
        trace.milliseconds = round(1000 * (clock.now() - trace.started_at).total_seconds(), 1)
        trace.steps = (
            [_traced(state) for state in self.progress.steps.values()] if self.progress else []
        )
        trace.model_calls, trace.ending = self.calls.made, answer.error or answer.type
        return trace


def _start_of(text: str) -> str:
    """Masked first, because a number that is cut short is no longer recognised."""
    return mask_personal_numbers(text)[:_LOGGED_CHARS]


def _traced(state: StepState) -> StepTrace:
    ended = state.completed_at or clock.now()
    return StepTrace(
        tool=state.step.tool,
        team=state.step.team,
        arguments={
            name: _start_of(value) if isinstance(value, str) else value
            for name, value in state.step.arguments.items()
        },
        status="reused" if state.reused_from is not None else state.status,
        outcome=state.result.outcome if state.result else None,
        error=state.error,
        milliseconds=round(1000 * (ended - (state.started_at or ended)).total_seconds(), 1),
    )
