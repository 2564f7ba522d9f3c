"""Carrying each turn from its stored question to its stored answer, whoever is listening."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field

from bokdeok.agent.execution.frames import closing
from bokdeok.agent.execution.graph import Supervisor
from bokdeok.agent.execution.turn import Turn
from bokdeok.core.answer import Answer
from bokdeok.core.errors import BokdeokError, BusyError, UnavailableError
from bokdeok.storage.frames import Frame
from bokdeok.storage.runs import Orders, Run, Runs, Write
from bokdeok.storage.traces import write_trace

Listener = Callable[[Frame], None]

_HEARTBEAT_SECONDS = 0.5
_DRAIN_SECONDS = 20
# Frames come in bursts, and each transaction costs more than a step does.
_GATHER_SECONDS = 0.05
_STORING_TRIES = 60
# A question that has killed its process twice is not given a third one.
_MOST_ATTEMPTS = 2
_FAILED = "답변을 만드는 중에 문제가 생겼습니다. 잠시 뒤 다시 질문해 주세요."
_log = logging.getLogger(__name__)


@dataclass
class _Live:
    turn: Turn
    listener: Listener | None
    cancelled: asyncio.Event = field(default_factory=asyncio.Event)
    unpublished: list[Frame] = field(default_factory=list)
    publishing: asyncio.Task[None] | None = None
    # Set when the unpublished frames are not to wait for more.
    due: asyncio.Event = field(default_factory=asyncio.Event)
    is_answered: bool = False


class TurnRunner:
    """Turns run on an event loop of their own, so none depends on its caller staying."""

    def __init__(self, runs: Runs, supervisor: Supervisor) -> None:
        # Told the conversation's id whenever frames have been stored for it.
        self.on_published: Callable[[str], None] = lambda conversation_id: None
        self._runs = runs
        self._supervisor = supervisor
        self._live: dict[str, _Live] = {}
        self._futures: set[Future[Answer]] = set()
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._serve, name="turns", daemon=True)
        self._thread.start()

    def start(self, run: Run, listener: Listener | None = None) -> Future[Answer]:
        """Store the question and begin."""
        try:
            self._runs.begin(run)
        except BusyError:
            self.recover()
            raise
        return self._launch(_Live(Turn(run), listener))

    def recover(self) -> None:
        """Finish the turns of processes that died."""
        for run in self._runs.take_abandoned(list(self._live)):
            self._launch(_Live(Turn(run), None))

    def order(
        self, conversation_id: str, owner: str, *, cancel: bool = False, skip: str | None = None
    ) -> bool:
        """Cancel the running turn or skip one of its steps. False if none is running."""
        orders = self._runs.order(conversation_id, owner, cancel=cancel, skip=skip)
        if orders:
            self._loop.call_soon_threadsafe(self._obey, orders)
        return orders is not None

    def drain(self) -> None:
        """Wait for the turns now under way. One that takes too long is left to the next process."""
        wait(list(self._futures), timeout=_DRAIN_SECONDS)

    def close(self) -> None:
        self.drain()
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
        self._supervisor.close()

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._keep_leases())
            runner.run(self._supervisor.disconnect())

    def _launch(self, live: _Live) -> Future[Answer]:
        self._live[live.turn.run.turn_id] = live
        future = asyncio.run_coroutine_threadsafe(self._carry(live), self._loop)
        self._futures.add(future)
        future.add_done_callback(self._futures.discard)
        return future

    async def _carry(self, live: _Live) -> Answer:
        run = live.turn.run
        try:
            answer = await self._answer_unless_cancelled(live)
            answer.as_of, answer.session_id = run.as_of, run.conversation_id
            answer.turn_id, answer.llm_calls = run.turn_id, len(live.turn.calls.made)
            live.is_answered = True
            live.due.set()
            if live.publishing:
                await live.publishing
            last = closing(answer, resumed=run.decision is not None)
            frames = [*live.unpublished, last] if run.publishes_frames else []
            trace = live.turn.closed_trace(answer)
            writes: list[Write] = [lambda db: write_trace(db, run.owner, trace)]
            writes += [] if answer.type == "error" else live.turn.writes
            await _once_possible(self._runs.finish, run, last["response"], frames, writes)
        except Exception:
            # The lease now lapses, and the turn is tried again from its stored question.
            _log.exception("could not store the answer of turn %s", run.turn_id)
            raise
        finally:
            del self._live[run.turn_id]
        self.on_published(run.conversation_id)
        self._tell(live, last)
        self._supervisor.after(live.turn)
        return answer

    async def _answer_unless_cancelled(self, live: _Live) -> Answer:
        if live.turn.run.attempt > _MOST_ATTEMPTS:
            return Answer.failure(_FAILED, "INTERNAL_SERVER_ERROR")
        work = asyncio.create_task(
            self._supervisor.answer(live.turn, lambda frame: self._emit(live, frame))
        )
        cancellation = asyncio.create_task(live.cancelled.wait())
        await asyncio.wait([work, cancellation], return_when=asyncio.FIRST_COMPLETED)
        work.cancel()
        cancellation.cancel()
        try:
            return await work
        except asyncio.CancelledError:
            return Answer.failure("요청에 따라 답변을 중단했습니다.", "CANCELLED")
        except BokdeokError as error:
            return Answer.failure(str(error), error.code)
        except Exception:
            _log.exception("turn %s failed", live.turn.run.turn_id)
            return Answer.failure(_FAILED, "INTERNAL_SERVER_ERROR")

    def _emit(self, live: _Live, frame: Frame) -> None:
        self._tell(live, frame)
        if live.turn.run.publishes_frames:
            live.unpublished.append(frame)
            if frame["type"] in ("plan_ready", "answer_evidence", "answer_delta"):
                live.due.set()
            if live.publishing is None or live.publishing.done():
                live.publishing = asyncio.create_task(self._publish(live))

    @staticmethod
    def _tell(live: _Live, frame: Frame) -> None:
        try:
            if live.listener:
                live.listener(frame)
        except Exception:
            _log.exception("a progress listener failed")

    async def _publish(self, live: _Live) -> None:
        while live.unpublished and not live.is_answered:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GATHER_SECONDS):
                    await live.due.wait()
            live.due.clear()
            if live.is_answered:
                return
            batch, live.unpublished = live.unpublished, []
            try:
                await asyncio.to_thread(self._runs.publish, live.turn.run, batch)
            except UnavailableError:
                # They go out with the next frames, or with the answer.
                live.unpublished[:0] = batch
                return
            self.on_published(live.turn.run.conversation_id)

    async def _keep_leases(self) -> None:
        while not self._closing.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), _HEARTBEAT_SECONDS)
            try:
                if self._live:
                    await self._renew(list(self._live))
            except UnavailableError:
                _log.warning("the database is away, so the leases were not renewed")
            except Exception:
                _log.exception("could not renew the leases")

    async def _renew(self, turn_ids: list[str]) -> None:
        held = {
            orders.turn_id: orders for orders in await asyncio.to_thread(self._runs.renew, turn_ids)
        }
        for turn_id in turn_ids:
            # A run with no row was finished elsewhere, or its conversation was deleted.
            self._obey(held.get(turn_id, Orders(turn_id, cancelled=True, skipped_steps=[])))

    def _obey(self, orders: Orders) -> None:
        if live := self._live.get(orders.turn_id):
            for step_id in orders.skipped_steps:
                live.turn.skips[step_id].set()
            if orders.cancelled:
                live.cancelled.set()


async def _once_possible(store: Callable[..., object], *arguments: object) -> None:
    """An answer in hand waits out a database restart or a full disk."""
    for _ in range(_STORING_TRIES - 1):
        with suppress(UnavailableError):
            await asyncio.to_thread(store, *arguments)
            return
        await asyncio.sleep(_HEARTBEAT_SECONDS)
    await asyncio.to_thread(store, *arguments)
