"""The one object that the terminal, the server and Python programs call."""

import asyncio
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from copy import copy
from dataclasses import replace
from datetime import date
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

from bokdeok.agent.planner import LocalPlanner
from bokdeok.core import clock
from bokdeok.core.answer import Answer
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress, no_progress
from bokdeok.core.settings import Settings, load_settings
from bokdeok.core.text import checked_question
from bokdeok.law.guide.guide import Guide
from bokdeok.law.library import LawLibrary
from bokdeok.loading.loader import Loader
from bokdeok.loading.status import Status
from bokdeok.rules.overrides import Parameters
from bokdeok.storage.conversations import LOCAL_OWNER, Conversations
from bokdeok.storage.database import Database
from bokdeok.storage.runs import Run, Runs
from bokdeok.tools.base import Resources, Result
from bokdeok.tools.registry import ToolRegistry

if TYPE_CHECKING:
    from bokdeok.agent.runner import TurnRunner

OnEvent = Callable[[dict[str, Any]], None]


class Assistant:
    """Safe to share between threads. Use it as a context manager, or call `close`.

    Its public methods are `ask`, `ask_async`, `run_tool`, `import_files`, `sync`, `status`,
    `warm_up` and `close`; the other members serve bokdeok's own doors and may change.
    """

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or load_settings()
        self.database = Database(self.settings)
        self.conversations = Conversations(self.database, LOCAL_OWNER)
        self.tools = ToolRegistry.shipped()
        self.resources = Resources(
            LawLibrary(self.database, self.settings),
            Guide(self.settings.caches),
            Parameters(self.database, self.settings.override_file),
            self.database,
            self.settings,
        )
        self.loader = Loader(self.resources)
        self.planner = LocalPlanner(self.tools, self.resources, self.settings)
        self._runner: TurnRunner | None = None
        self._starting = threading.Lock()
        self._warm = threading.Event()
        # The views that `as_user` makes share the first one's runner.
        self._root = self

    def ask(
        self,
        question: str,
        *,
        session_id: str | None = None,
        as_of: date | None = None,
        on_event: OnEvent | None = None,
    ) -> Answer:
        """Answer a question. An earlier answer's `session_id` continues its conversation.

        `on_event` receives each progress frame, on another thread.
        """
        return self.start_turn(question, session_id, as_of, on_event).result()

    async def ask_async(
        self,
        question: str,
        *,
        session_id: str | None = None,
        as_of: date | None = None,
        on_event: OnEvent | None = None,
    ) -> Answer:
        turn = await asyncio.to_thread(self.start_turn, question, session_id, as_of, on_event)
        # A caller that gives up must not take the turn down with it.
        return await asyncio.shield(asyncio.wrap_future(turn))

    def run_tool(self, name: str, arguments: Mapping[str, Any] | None = None) -> Result:
        tool = self.tools.get(name)
        parsed = tool.parse({} if arguments is None else arguments)
        if not self._warm.is_set():
            self.resources.library.refresh_index()
        result: Result = tool.run(parsed, self.resources)
        return result

    def import_files(
        self, paths: Iterable[str | PathLike[str]], progress: Progress = no_progress
    ) -> list[Imported]:
        """Read files and folders by their content. Each file is taken whole or not at all."""
        return self.loader.import_files(paths, progress)

    def sync(
        self,
        source: str,
        only: Iterable[str] = (),
        progress: Progress = no_progress,
        *,
        regions: Iterable[str] = (),
        since: date | str | None = None,
        until: date | str | None = None,
    ) -> Iterator[Imported]:
        """Download laws, rates, deals or loans, yielding each item as it is stored."""
        return self.loader.sync(source, only, progress, regions=regions, since=since, until=until)

    def status(self) -> Status:
        return self.loader.status()

    def as_user(self, owner: str) -> "Assistant":
        """The same assistant, seeing only what belongs to `owner`."""
        view = copy(self)
        view.conversations = Conversations(self.database, owner)
        view.resources = replace(self.resources, owner=owner)
        return view

    def warm_up(self, progress: Progress = no_progress) -> None:
        """Load or build the indexes now, and not during the first question."""
        self.planner.warm_up(progress)
        self.resources.library.refresh_index(progress)
        self._warm.set()

    def close(self) -> None:
        with self._starting:
            if self._runner:
                self._runner.close()
                self._runner = None
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def start_turn(
        self,
        question: str,
        session_id: str | None,
        as_of: date | None,
        on_event: OnEvent | None = None,
        *,
        publish: bool = False,
    ) -> Future[Answer]:
        question = checked_question(question, self.settings.max_message_chars)
        if not self._warm.is_set():
            self.warm_up()
        run = Run(
            self.conversations.create().id if session_id is None else session_id,
            self.conversations.owner,
            question,
            as_of or clock.today(),
            publish,
        )
        return self.runner.start(run, on_event)

    @property
    def runner(self) -> "TurnRunner":
        if self._root is not self:
            return self._root.runner
        with self._starting:
            if self._runner is None:
                # LangGraph takes a second to import, which `status` and `import` need not pay.
                from bokdeok.agent.checkpoints import open_checkpoints
                from bokdeok.agent.runner import TurnRunner
                from bokdeok.agent.supervisor import Supervisor

                checkpoints = open_checkpoints(self.settings)
                supervisor = Supervisor(
                    self.database, checkpoints, self.planner, self.tools, self.resources
                )
                self._runner = TurnRunner(Runs(self.database), supervisor)
            return self._runner
