"""The graph of one turn."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, cast

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from bokdeok.agent.answering.composer import compose, guidance_for, replies_to
from bokdeok.agent.answering.draft_reply import show_draft
from bokdeok.agent.answering.model_wording import worded_by_model
from bokdeok.agent.answering.model_writing import Writer
from bokdeok.agent.answering.record import record_of
from bokdeok.agent.answering.reply import Reply
from bokdeok.agent.answering.results import results_by_part
from bokdeok.agent.dialogue.meaning import described
from bokdeok.agent.dialogue.reducer import Replied, applied, concluded
from bokdeok.agent.execution import frames
from bokdeok.agent.execution.approval import Approval, with_worded_term
from bokdeok.agent.execution.checkpoints import Checkpoints
from bokdeok.agent.execution.executor import Execution
from bokdeok.agent.execution.model_tasks import judge_clauses, word_term
from bokdeok.agent.execution.plan import Plan
from bokdeok.agent.execution.planning import Planner
from bokdeok.agent.execution.reuse import Reuse
from bokdeok.agent.execution.teams import PlanProgress
from bokdeok.agent.execution.turn import Turn, TurnState
from bokdeok.agent.memory.remembering import background_of, keeping, storing
from bokdeok.agent.memory.summaries import Summariser
from bokdeok.agent.understanding.by_model.producer import ModelProducer
from bokdeok.agent.understanding.interpreter import Interpreter
from bokdeok.agent.understanding.situation import Situation
from bokdeok.core.answer import Answer
from bokdeok.core.telemetry import span
from bokdeok.documents import drafting
from bokdeok.storage.frames import Frame
from bokdeok.tools.base import Resources
from bokdeok.tools.case.calendar_file import calendar_download
from bokdeok.tools.registry import ToolRegistry

if TYPE_CHECKING:
    from bokdeok.llm.client import Model

Node = Callable[[TurnState, Runtime[Turn]], Awaitable[TurnState]]

# Tools get threads of their own, so that a stuck one cannot starve the database calls.
_TOOL_THREADS = 32
_ONE_AT_A_TIME = "초안은 한 번에 하나씩 만듭니다. 앞의 초안을 마친 뒤 이 서류를 다시 요청해 주세요."


class Supervisor:
    def __init__(
        self,
        checkpoints: Checkpoints,
        interpreter: Interpreter,
        tools: ToolRegistry,
        resources: Resources,
    ) -> None:
        self._checkpoints = checkpoints
        self._tools = tools
        self._resources = resources
        self._threads = ThreadPoolExecutor(_TOOL_THREADS, thread_name_prefix="tool")
        self._model: Model | None = None
        if resources.settings.llm_model:
            from bokdeok.llm import client

            self._model = client.Model(resources.settings)
        self._interpreter = interpreter
        self._producer = (
            ModelProducer(self._model, interpreter, resources.settings) if self._model else None
        )
        self._writer = Writer(self._model, resources) if self._model else None
        self._summariser = Summariser(resources.database, self._model)

        graph = StateGraph(TurnState, context_schema=Turn)
        nodes: dict[str, Node] = {
            "initialize": self._initialize,
            "planning": self._plan,
            "execute_teams": self._execute_teams,
            "aggregate": self._aggregate,
            "generate_response": self._generate_response,
            "revise": self._revise,
            "settle": self._settle,
        }
        for name, node in nodes.items():
            graph.add_node(name, _timed(name, node))
        graph.add_node("approve", _approve)
        graph.add_edge(START, "initialize")
        graph.add_conditional_edges("initialize", _after_initializing)
        graph.add_conditional_edges("planning", _after_planning)
        graph.add_edge("execute_teams", "aggregate")
        graph.add_edge("aggregate", "generate_response")
        graph.add_conditional_edges("generate_response", _after_responding)
        graph.add_conditional_edges("approve", _after_approval)
        graph.add_edge("revise", "approve")
        graph.add_edge("settle", END)
        self._graph = graph.compile(checkpointer=checkpoints)

    async def answer(self, turn: Turn, on_frame: Callable[[Frame], None]) -> Answer:
        run = turn.run
        stream = self._graph.astream(
            TurnState(as_of=run.as_of.isoformat()),
            {"configurable": {"thread_id": run.turn_id}},
            context=turn,
            stream_mode="custom",
            # The run's row already holds all that a restart needs.
            durability="exit",
        )
        try:
            async for batch in stream:
                for frame in cast(list[Frame], batch):
                    on_frame(frame)
        finally:
            await self._checkpoints.adelete_thread(run.turn_id)
        assert turn.answer
        return turn.answer

    def after(self, turn: Turn) -> None:
        """Once the answer is stored. A new conversation pushes older ones down the tiers."""
        if turn.background.memory and not turn.background.exchanges:
            self._summariser.catch_up(turn.run.owner)

    async def disconnect(self) -> None:
        if self._model:
            await self._model.close()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._checkpoints.close()

    async def _initialize(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer([frames.phase_change("dispatching", 5, "질문을 받았습니다")])
        turn = runtime.context

        def load() -> None:
            has_model = self._model is not None
            turn.background = background_of(turn.run, self._resources, for_a_model=has_model)
            self._approval(turn).find_decision()

        await asyncio.to_thread(load)
        if turn.decision and turn.pending:
            turn.trace.rung = "decision"
            return {"approval_id": turn.pending.id}
        return {}

    async def _plan(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer(frames.planning_started())
        turn, loop = runtime.context, asyncio.get_running_loop()
        run, known, trace = turn.run, turn.background, turn.trace
        situation = Situation(
            known.consultation,
            run.as_of,
            self._tools,
            self._own(turn),
            known.papers,
            known.preferences,
            known.memory,
        )
        interpret = self._interpreter.interpret
        meaning = await loop.run_in_executor(self._threads, interpret, run.question, situation)
        trace.rung = "local_guess" if meaning.doubt else "local"
        trace.reasons.append(meaning.doubt or "the ranker is sure")
        trace.candidates = meaning.chances
        if meaning.doubt and self._producer:
            meaning = await self._producer.improve(meaning, situation, turn)

        def planned() -> Plan:
            after = applied(known.consultation, meaning.commands)
            turn.consultation = known.memory.linked(after) if known.memory else after
            return Planner(self._tools, self._own(turn), turn.consultation, run.as_of).plan(meaning)

        turn.meaning, plan = meaning, await loop.run_in_executor(self._threads, planned)
        trace.intent, trace.confidence, trace.keywords = plan.intent, plan.confidence, plan.keywords
        trace.asks = [part.intent for part in plan.parts]
        trace.commands = list(map(described, meaning.commands))
        turn.progress = PlanProgress(plan)
        reuse = Reuse(turn.progress, self._tools, run)
        if reuse.candidates:
            await asyncio.to_thread(reuse.fill_in, self._own(turn))
            turn.writes.append(lambda db: reuse.keep(db, known.consultation.turn))
        runtime.stream_writer(frames.plan_ready(plan, turn.progress))
        return {"plan": plan.model_dump(mode="json")}

    async def _execute_teams(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        turn, write = runtime.context, runtime.stream_writer
        progress = turn.progress
        assert progress
        write(frames.execution_started(Plan.model_validate(state["plan"]), progress))
        execution = Execution(
            progress,
            self._tools,
            self._own(turn),
            self._threads,
            turn.skips,
            on_change=lambda step: write(frames.step_changed(step, progress)),
        )
        await execution.run()
        return {}

    async def _aggregate(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer(
            [frames.phase_change("finalizing", 75, "찾은 내용을 정리하고 있습니다")]
        )
        turn = runtime.context
        assert turn.progress
        if self._model:
            for step in turn.progress.steps.values():
                await judge_clauses(self._model, step, turn, self._own(turn))
        outcomes = {
            step_id: {
                "tool": step.step.tool,
                "team": step.step.team,
                "task": step.step.task,
                "status": step.status,
                "outcome": step.result.outcome if step.result else "unavailable",
            }
            for step_id, step in turn.progress.steps.items()
        }
        return {"outcomes": outcomes}

    async def _generate_response(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer([frames.phase_change("finalizing", 95, "답변을 쓰고 있습니다")])
        turn, plan = runtime.context, Plan.model_validate(state["plan"])
        assert turn.progress and turn.meaning
        parts = results_by_part(
            plan, turn.progress, turn.background.consultation, turn.consultation
        )
        update: TurnState = {}
        if turned_away := guidance_for(parts[0]):
            turned_away.original_query = turn.run.question
            turn.answer, replied = turned_away, Replied(printed=turn.consultation.printed)
        else:
            replies = replies_to(parts, turn.meaning)
            update = await self._offer_draft(plan, replies, turn)
            replied = record_of(parts, replies, turn.meaning)
            turn.answer = turn.answer or compose(plan, replies)
            if self._writer and not update:
                await worded_by_model(plan, replies, turn, self._writer, runtime.stream_writer)
        turn.writes.append(storing(concluded(turn.consultation, replied), turn.run))
        turn.writes += keeping(turn.run, turn.background, turn.meaning, self._resources)
        if any(exhibit.kind == "timeline" for exhibit in turn.answer.exhibits):
            turn.answer.downloads.append(calendar_download(turn.run.conversation_id))
        turn.answer.data = state.get("outcomes", {})
        return update

    async def _offer_draft(self, plan: Plan, replies: list[Reply], turn: Turn) -> TurnState:
        assert turn.progress
        drafted = [
            (state.step.part, draft)
            for state in turn.progress.steps.values()
            if isinstance(draft := getattr(state.result, "draft", None), drafting.Draft)
        ]
        if not drafted:
            return {}
        (part, draft), *others = drafted
        for other, _ in others:
            replies[other] = Reply(lead=[_ONE_AT_A_TIME])
        if term := await self._worded_term(turn.run.question, turn):
            draft, replies[part].findings = with_worded_term(draft, None, term), []
        view = await asyncio.to_thread(drafting.view, draft)
        await asyncio.to_thread(show_draft, replies[part], draft, view)
        turn.answer = compose(plan, replies)
        turn.answer.draft = view
        return {"approval_id": self._approval(turn).offer(draft, turn.answer)}

    async def _revise(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer([frames.phase_change("finalizing", 75, "초안을 고치고 있습니다")])
        turn = runtime.context
        decision, turn.decision = turn.decision, None
        assert decision
        term = await self._worded_term(decision.feedback or "", turn)
        return {"approval_id": await asyncio.to_thread(self._approval(turn).revise, decision, term)}

    async def _settle(self, state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        runtime.stream_writer([frames.phase_change("finalizing", 95, "마무리하고 있습니다")])
        turn = runtime.context
        assert turn.decision
        await asyncio.to_thread(self._approval(turn).settle, turn.decision)
        return {}

    async def _worded_term(self, request: str, turn: Turn) -> str | None:
        return await word_term(self._model, request, turn, self._resources) if self._model else None

    def _approval(self, turn: Turn) -> Approval:
        return Approval(self._resources.database, turn)

    def _own(self, turn: Turn) -> Resources:
        return replace(self._resources, owner=turn.run.owner)


def _timed(name: str, node: Node) -> Any:
    async def timed(state: TurnState, runtime: Runtime[Turn]) -> TurnState:
        started = time.perf_counter()
        try:
            with span("node", name):
                return await node(state, runtime)
        finally:
            runtime.context.trace.nodes[name] = round(1000 * (time.perf_counter() - started), 1)

    return timed


async def _approve(state: TurnState, runtime: Runtime[Turn]) -> TurnState:
    """A decision is a turn of its own that enters here, so none depends on a checkpoint surviving."""
    if runtime.context.decision is None:
        interrupt(state["approval_id"])
    return {}


async def _after_initializing(state: TurnState) -> Literal["approve", "planning"]:
    return "approve" if "approval_id" in state else "planning"


async def _after_planning(state: TurnState) -> Literal["execute_teams", "generate_response"]:
    return "execute_teams" if state["plan"]["steps"] else "generate_response"


async def _after_responding(state: TurnState) -> Literal["approve", "__end__"]:
    return "approve" if "approval_id" in state else "__end__"


async def _after_approval(state: TurnState, runtime: Runtime[Turn]) -> Literal["revise", "settle"]:
    decision = runtime.context.decision
    return "revise" if decision and decision.action == "modify" else "settle"
