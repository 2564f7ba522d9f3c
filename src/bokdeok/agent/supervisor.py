"""The graph of one turn: initialize, planning, execute_teams, aggregate, generate_response."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, TypedDict, cast

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from bokdeok.agent import events
from bokdeok.agent.case_keeping import case_after
from bokdeok.agent.checkpoints import Checkpoints
from bokdeok.agent.composer import compose, replies_to
from bokdeok.agent.guidance import guidance
from bokdeok.agent.executor import Execution, Skips
from bokdeok.agent.history import Memory, recall
from bokdeok.agent.plan import Plan
from bokdeok.agent.planner import LocalPlanner
from bokdeok.agent.teams import Board
from bokdeok.core.answer import Answer
from bokdeok.storage.conversations import Conversations, write_case_file
from bokdeok.storage.database import Database
from bokdeok.storage.frames import Frame
from bokdeok.storage.runs import Run, Write
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry

# Tools get threads of their own, so that a stuck one cannot starve the database calls.
_TOOL_THREADS = 32


class TurnState(TypedDict, total=False):
    """What is checkpointed: small, and JSON only."""

    question: str
    as_of: str
    plan: dict[str, Any]
    outcomes: dict[str, Any]


@dataclass
class Turn:
    """What belongs to one run and is too large or too alive to checkpoint."""

    run: Run
    skips: Skips = field(default_factory=Skips)
    memory: Memory = field(default_factory=Memory)
    board: Board | None = None
    answer: Answer | None = None
    writes: list[Write] = field(default_factory=list)


class Supervisor:
    def __init__(
        self,
        database: Database,
        checkpoints: Checkpoints,
        planner: LocalPlanner,
        tools: ToolRegistry,
        resources: Resources,
    ) -> None:
        self._database = database
        self._checkpoints = checkpoints
        self._planner = planner
        self._tools = tools
        self._resources = resources
        self._threads = ThreadPoolExecutor(_TOOL_THREADS, thread_name_prefix="tool")

        graph = StateGraph(TurnState, context_schema=Turn)
        graph.add_node("initialize", self._initialize)
        graph.add_node("planning", self._plan)
        graph.add_node("execute_teams", self._execute_teams)
        graph.add_node("aggregate", self._aggregate)
        graph.add_node("generate_response", self._generate_response)
        graph.add_edge(START, "initialize")
        graph.add_edge("initialize", "planning")
        graph.add_conditional_edges("planning", _after_planning)
        graph.add_edge("execute_teams", "aggregate")
        graph.add_edge("aggregate", "generate_response")
        graph.add_edge("generate_response", END)
        self._graph = graph.compile(checkpointer=checkpoints)

    async def answer(self, turn: Turn, on_frame: Callable[[Frame], None]) -> Answer:
        run = turn.run
        stream = self._graph.astream(
            TurnState(question=run.question, as_of=run.as_of.isoformat()),
            {"configurable": {"thread_id": run.turn_id}},
            context=turn,
            stream_mode="custom",
            # The run's row already holds all that a restart needs.
            durability="exit",
        )
        try:
            async for frames in stream:
                for frame in cast(list[Frame], frames):
                    on_frame(frame)
        finally:
            await self._checkpoints.adelete_thread(run.turn_id)
        assert turn.answer
        return turn.answer

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._checkpoints.close()

    async def _initialize(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer([events.phase_change("dispatching", 5, "질문을 받았습니다")])
        turn = runtime.context
        conversations = Conversations(self._database, turn.run.owner)
        turn.memory = await asyncio.to_thread(recall, conversations, turn.run.conversation_id)
        return {}

    async def _plan(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer(events.planning_started())
        turn, as_of = runtime.context, date.fromisoformat(state["as_of"])
        plan = await asyncio.get_running_loop().run_in_executor(
            self._threads, self._planner.plan, state["question"], turn.memory, as_of
        )
        turn.board = Board(plan)
        runtime.stream_writer(events.plan_ready(plan, turn.board))
        return {"plan": plan.model_dump(mode="json")}

    async def _execute_teams(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        board, write = runtime.context.board, runtime.stream_writer
        assert board
        write(events.execution_started(Plan.model_validate(state["plan"]), board))
        execution = Execution(
            board,
            self._tools,
            self._resources,
            self._threads,
            runtime.context.skips,
            on_change=lambda step: write(events.step_changed(step, board)),
        )
        await execution.run()
        return {}

    async def _aggregate(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer(
            [events.phase_change("finalizing", 75, "찾은 내용을 정리하고 있습니다")]
        )
        turn = runtime.context
        assert turn.board
        if case := case_after(Plan.model_validate(state["plan"]), turn.board, turn.memory):
            run = turn.run
            turn.writes.append(lambda db: write_case_file(db, run.conversation_id, run.owner, case))
        outcomes = {
            step_id: {
                "tool": step.step.tool,
                "team": step.step.team,
                "task": step.step.task,
                "status": step.status,
                "outcome": step.result.outcome if step.result else "unavailable",
            }
            for step_id, step in turn.board.steps.items()
        }
        return {"outcomes": outcomes}

    async def _generate_response(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer([events.phase_change("finalizing", 95, "답변을 쓰고 있습니다")])
        turn = runtime.context
        assert turn.board
        plan = Plan.model_validate(state["plan"])
        turn.answer = compose(plan, replies_to(plan, turn.board, self._tools), self._tools) if plan.parts else guidance(state["question"], plan.intent)
        turn.answer.data = state.get("outcomes", {})
        return {}


async def _after_planning(state: TurnState) -> Literal["execute_teams", "generate_response"]:
    return "execute_teams" if state["plan"]["steps"] else "generate_response"
