"""Running a plan's steps: together where independent, each with a time limit and retries."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_fixed

from bokdeok.agent.execution.plan import Step
from bokdeok.agent.execution.teams import PlanProgress, Status, StepState
from bokdeok.core import clock
from bokdeok.core.errors import BokdeokError, UnavailableError
from bokdeok.core.telemetry import span
from bokdeok.tools.base import Resources, Result
from bokdeok.tools.registry import ToolRegistry

_RETRY_PAUSE_SECONDS = 0.1
_log = logging.getLogger(__name__)


class Skips(defaultdict[str, asyncio.Event]):
    """For each step id, whether the user has asked to skip it."""

    def __init__(self) -> None:
        super().__init__(asyncio.Event)


@dataclass
class Execution:
    progress: PlanProgress
    tools: ToolRegistry
    resources: Resources
    threads: Executor
    skips: Skips
    on_change: Callable[[StepState], None]
    _ended: dict[str, asyncio.Event] = field(default_factory=lambda: defaultdict(asyncio.Event))

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            for state in self.progress.steps.values():
                group.create_task(self._run_unless_skipped(state))

    async def _run_unless_skipped(self, state: StepState) -> None:
        if state.reused_from is not None:
            self._end(state, "skipped")
            return
        skip = self.skips[state.step.id]
        if not skip.is_set():
            race = [asyncio.create_task(self._run_step(state)), asyncio.create_task(skip.wait())]
            try:
                await asyncio.wait(race, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in race:
                    task.cancel()
        if not state.is_over:
            self._end(state, "skipped", "요청에 따라 건너뛰었습니다.")

    async def _run_step(self, state: StepState) -> None:
        for earlier in state.step.depends_on:
            await self._ended[earlier].wait()
        needed = (self.progress.steps[earlier] for earlier in state.step.depends_on)
        lacking = [other.step for other in needed if other.result is None]
        if any(state.step.optional or not step.optional for step in lacking):
            self._end(state, "skipped", "앞 단계의 결과가 없어 건너뛰었습니다.")
            return
        state.status, state.started_at = "in_progress", clock.now()
        self.on_change(state)
        try:
            with span("tool", state.step.tool) as measured:
                state.result = await self._attempt_with_retries(state.step)
                measured.set(outcome=state.result.outcome)
        except TimeoutError:
            self._end(state, "failed", f"{state.step.timeout:g}초 안에 끝나지 않았습니다.")
        except BokdeokError as error:
            self._end(state, "failed", str(error))
        except Exception:
            _log.exception("tool %s failed", state.step.tool)
            self._end(state, "failed", "내부 오류가 났습니다.")
        else:
            self._end(state, "completed")

    async def _attempt_with_retries(self, step: Step) -> Result:
        retrying = AsyncRetrying(
            retry=retry_if_exception(_may_pass),
            stop=stop_after_attempt(step.retries + 1),
            wait=wait_fixed(_RETRY_PAUSE_SECONDS),
            before_sleep=lambda _: _log.warning("retrying tool %s", step.tool),
            reraise=True,
        )
        result: Result = await retrying(self._attempt, step)
        return result

    async def _attempt(self, step: Step) -> Result:
        tool = self.tools.get(step.tool)
        arguments = tool.parse(step.arguments | self._supplied_arguments(step))
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(step.timeout):
            result: Result = await loop.run_in_executor(
                self.threads, tool.run, arguments, self.resources
            )
        return result

    def _supplied_arguments(self, step: Step) -> dict[str, Any]:
        return {
            name: result.model_dump(mode="json", include={source.field})[source.field]
            for name, source in step.references.items()
            if (result := self.progress.steps[source.step].result)
        }

    def _end(self, state: StepState, status: Status, error: str | None = None) -> None:
        state.status, state.error, state.completed_at = status, error, clock.now()
        self.on_change(state)
        self._ended[state.step.id].set()


def _may_pass(error: BaseException) -> bool:
    """Bad arguments would only fail the same way again, and a cancelled step must end."""
    if isinstance(error, BokdeokError):
        return isinstance(error, UnavailableError)
    return isinstance(error, Exception)
