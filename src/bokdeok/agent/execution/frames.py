"""The progress frames of the chat protocol. The camelCase names are the protocol's own."""

from typing import Any, Literal

from bokdeok.agent.execution.plan import Plan
from bokdeok.agent.execution.teams import PlanProgress, StepState, TeamState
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


def plan_ready(plan: Plan, progress: PlanProgress) -> list[Frame]:
    teams = [_team_initialised(team) for team in progress.teams.values()]
    return [*_reuse(progress), {"type": "plan_ready", **_plan_fields(plan, progress)}, *teams]


def execution_started(plan: Plan, progress: PlanProgress) -> list[Frame]:
    message = "자료를 찾고 있습니다"
    return [
        phase_change("executing", 30, message),
        {"type": "execution_start", "message": message, **_plan_fields(plan, progress)},
    ]


def step_changed(state: StepState, progress: PlanProgress) -> list[Frame]:
    team = progress.teams[state.step.team]
    index = team.steps.index(state)
    todos = {"type": "todo_updated", "execution_steps": _steps(progress)}
    moved: list[Frame] = [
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
    return [*moved, todos] if state.is_over else [todos, *moved]


def evidence_ready(answer: Answer) -> Frame:
    """What code has made, for the client to show while a model writes."""
    made = {"figures", "citations", "precedents", "findings", "exhibits", "inputs"}
    return {"type": "answer_evidence", **answer.model_dump(mode="json", include=made)}


def answer_delta(text: str, *, withdraws: bool = False) -> Frame:
    return {"type": "answer_delta", "text": text, "withdraws": withdraws}


def closing(answer: Answer, *, resumed: bool = False) -> Frame:
    """The one frame that ends a turn."""
    response = answer.model_dump(mode="json")
    if answer.type != "draft" or answer.draft is None:
        frame = {"type": "final_response", "response": response}
        return frame | {"resumed": True} if resumed else frame
    message = "초안을 읽어 보고 승인, 수정, 취소 가운데 하나를 골라 주세요."
    warnings = [f"[주의] {f.message}" for f in answer.findings if f.severity != "info"]
    return {
        "type": "workflow_interrupted",
        "interrupted_by": "aggregate",
        "interrupt_type": "approval",
        "approval_id": answer.approval_id,
        "message": message,
        "interrupt_data": {
            "approval_id": answer.approval_id,
            "aggregated_content": "\n\n".join([*warnings, answer.draft.text]),
            "search_results_count": len(answer.citations),
            "message": message,
            "options": {
                "approve": "이대로 DOCX와 PDF 파일을 만듭니다",
                "modify": "고칠 내용을 적으면 바꾼 초안을 다시 보여 드립니다",
                "reject": "문서를 만들지 않습니다",
            },
        },
        "response": response,
    }


def _reuse(progress: PlanProgress) -> list[Frame]:
    reused = [state for state in progress.steps.values() if state.reused_from is not None]
    if not reused:
        return []
    return [
        {
            "type": "data_reuse_notification",
            "message": "앞에서 찾은 자료를 다시 씁니다",
            "reused_teams": list(dict.fromkeys(state.step.team for state in reused)),
            "reused_from_message": reused[0].reused_from,
        }
    ]


def _plan_fields(plan: Plan, progress: PlanProgress) -> dict[str, Any]:
    return {
        "intent": plan.intent.label,
        "confidence": plan.confidence,
        "execution_steps": _steps(progress),
        "execution_strategy": plan.strategy,
        "estimated_total_time": 1 if plan.steps else 0,
        "keywords": plan.keywords,
    }


def _steps(progress: PlanProgress) -> list[dict[str, Any]]:
    return [
        {
            "step_id": state.step.id,
            "step_type": state.step.team,
            "agent_name": f"{state.step.team}_team",
            "team": state.step.team,
            "task": state.step.task,
            "description": progress.teams[state.step.team].team.capability,
            "status": state.status,
            "progress_percentage": 100 if state.is_over else 0,
            "started_at": state.started_at and state.started_at.isoformat(),
            "completed_at": state.completed_at and state.completed_at.isoformat(),
            "result": state.result
            and {"outcome": state.result.outcome, "message": state.result.message},
            "error": state.error,
        }
        for state in progress.steps.values()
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
        "isReused": all(state.reused_from is not None for state in team.steps),
    }


def _agent(team: TeamState) -> dict[str, str]:
    return {"agentName": team.team.name, "agentType": team.team.name}


def _team_step_id(team: TeamState, index: int) -> str:
    return f"{team.team.name}_step_{index + 1}"
