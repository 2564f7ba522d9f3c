"""The progress frames of the chat protocol. The camelCase names are the protocol's own."""

from typing import Any, Literal

from bokdeok.agent.plan import Plan
from bokdeok.agent.teams import Board, StepState, TeamState
from bokdeok.core.answer import Answer
from bokdeok.storage.frames import Frame

Phase = Literal["dispatching", "analyzing", "executing", "finalizing"]


def phase_change(phase: Phase, progress: int, message: str) -> Frame:
    return {
        "type": "supervisor_phase_change",
        "supervisorPhase": phase,
        "supervisorProgress": progress,
        "message": message,
    }


def planning_started() -> list[Frame]:
    return [
        phase_change("analyzing", 10, "질문을 살펴보고 있습니다"),
        {"type": "planning_start", "message": "어떻게 답할지 계획하고 있습니다"},
        {"type": "analysis_start", "message": "질문의 뜻을 파악하고 있습니다", "stage": "analysis"},
    ]


def plan_ready(plan: Plan, board: Board) -> list[Frame]:
    teams = [_team_initialised(team) for team in board.teams.values()]
    return [{"type": "plan_ready", **_plan_fields(plan, board)}, *teams]


def execution_started(plan: Plan, board: Board) -> list[Frame]:
    message = "자료를 찾고 있습니다"
    return [
        phase_change("executing", 30, message),
        {"type": "execution_start", "message": message, **_plan_fields(plan, board)},
    ]


def step_changed(state: StepState, board: Board) -> list[Frame]:
    team = board.teams[state.step.team]
    index = team.steps.index(state)
    todos = {"type": "todo_updated", "execution_steps": _steps(board)}
    progress: list[Frame] = [
        {
            "type": "agent_step_progress",
            **_agent(team),
            "stepId": _team_step_id(team, index),
            "stepIndex": index,
            "status": state.status,
            "progress": 100 if state.is_over else 0,
        },
        {
            "type": "agent_step_change",
            "team": team.team.name,
            "step": team.team.stage,
            "status": state.status,
            "message": state.error or state.step.task,
            "progress": team.progress,
        },
    ]
    return [*progress, todos] if state.is_over else [todos, *progress]


def final_response(answer: Answer) -> Frame:
    return {"type": "final_response", "response": answer.model_dump(mode="json")}


def _plan_fields(plan: Plan, board: Board) -> dict[str, Any]:
    return {
        "intent": plan.intent.label,
        "confidence": plan.confidence,
        "execution_steps": _steps(board),
        "execution_strategy": plan.strategy,
        "estimated_total_time": 1 if plan.steps else 0,
        "keywords": plan.keywords,
    }


def _steps(board: Board) -> list[dict[str, Any]]:
    return [
        {
            "step_id": state.step.id,
            "step_type": state.step.team,
            "agent_name": f"{state.step.team}_team",
            "team": state.step.team,
            "task": state.step.task,
            "description": board.teams[state.step.team].team.capability,
            "status": state.status,
            "progress_percentage": 100 if state.is_over else 0,
            "started_at": state.started_at and state.started_at.isoformat(),
            "completed_at": state.completed_at and state.completed_at.isoformat(),
            "result": state.result
            and {"outcome": state.result.outcome, "message": state.result.message},
            "error": state.error,
        }
        for state in board.steps.values()
    ]


def _team_initialised(team: TeamState) -> Frame:
    return {
        "type": "agent_steps_initialized",
        **_agent(team),
        "steps": [
            {"id": _team_step_id(team, index), "name": state.step.task, "status": state.status}
            for index, state in enumerate(team.steps)
        ],
        "currentStepIndex": 0,
        "totalSteps": len(team.steps),
        "overallProgress": 0,
        "status": "idle",
        "isReused": False,
    }


def _agent(team: TeamState) -> dict[str, str]:
    return {"agentName": team.team.name, "agentType": team.team.name}


def _team_step_id(team: TeamState, index: int) -> str:
    return f"{team.team.name}_step_{index + 1}"
