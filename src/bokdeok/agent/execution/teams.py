"""The teams: what each can do, and the state of its steps during one turn."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from bokdeok.agent.execution.plan import Plan, Step
from bokdeok.tools.base import Result, TeamName

Status = Literal["pending", "in_progress", "completed", "failed", "skipped"]


@dataclass(frozen=True)
class Team:
    name: TeamName
    label: str
    capability: str
    # What the protocol calls this team's working stage.
    stage: Literal["search", "analyze", "finalize"]


TEAMS: dict[TeamName, Team] = {
    "search": Team("search", "검색팀", "안내, 법령, 판례를 찾습니다", "search"),
    "analysis": Team("analysis", "분석팀", "찾은 자료를 연결하고 따져 봅니다", "analyze"),
    "document": Team("document", "문서팀", "계약서와 서류를 읽고 씁니다", "finalize"),
}


@dataclass
class StepState:
    step: Step
    status: Status = "pending"
    started_at: datetime | None = None
    completed_at: datetime | None = None
    result: Result | None = None
    # For the user: why there is no result.
    error: str | None = None
    # The message whose stored result stands in for running the step.
    reused_from: int | None = None

    @property
    def is_over(self) -> bool:
        return self.status not in ("pending", "in_progress")


@dataclass
class TeamState:
    team: Team
    steps: list[StepState] = field(default_factory=list)

    @property
    def progress(self) -> int:
        return 100 * sum(state.is_over for state in self.steps) // len(self.steps)


class PlanProgress:
    """The state of every step of one plan, in plan order and by team."""

    def __init__(self, plan: Plan) -> None:
        self.steps = {step.id: StepState(step) for step in plan.steps}
        self.teams: dict[TeamName, TeamState] = {}
        for state in self.steps.values():
            team = TEAMS[state.step.team]
            self.teams.setdefault(team.name, TeamState(team)).steps.append(state)
