"""The one object that the terminal, the server and Python programs call."""

import asyncio
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from copy import copy
from dataclasses import replace
from datetime import date
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from bokdeok.agent.execution.frames import closing
from bokdeok.agent.memory.case_file import CaseFiles
from bokdeok.agent.memory.overview import OwnMemory
from bokdeok.agent.understanding.interpreter import Interpreter
from bokdeok.core import clock
from bokdeok.core.answer import Answer
from bokdeok.core.case import Value
from bokdeok.core.days import check_days
from bokdeok.core.drafts import Decision
from bokdeok.core.errors import InvalidInputError, NotFoundError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress, no_progress
from bokdeok.core.settings import Settings, load_settings
from bokdeok.core.text import checked_question
from bokdeok.documents.uploads import Uploads
from bokdeok.korean.masking import mask_resident_numbers
from bokdeok.law.guide.guide import Guide
from bokdeok.law.library import LawLibrary
from bokdeok.loading.loader import Loader
from bokdeok.loading.status import Status
from bokdeok.rules.override_file import read_overrides
from bokdeok.rules.overrides import Parameters
from bokdeok.storage.conversations import LOCAL_OWNER, Conversations
from bokdeok.storage.database import Database
from bokdeok.storage.drafts import NOTHING_PENDING, Drafts
from bokdeok.storage.frames import Frame
from bokdeok.storage.runs import Run, Runs
from bokdeok.storage.traces import Traces
from bokdeok.tools.base import Resources, Result
from bokdeok.tools.case.calendar_file import calendar_file
from bokdeok.tools.case.case_timeline import TOOL as TIMELINE
from bokdeok.tools.registry import ToolRegistry

if TYPE_CHECKING:
    from bokdeok.agent.execution.runner import TurnRunner

OnEvent = Callable[[dict[str, Any]], None]

_MOST_FILES = 6
_READ_THE_FILES = "올린 서류를 검토해 주세요."
_DECISIONS = {
    "approve": "승인합니다.",
    "modify": "입력한 값으로 고쳐 주세요.",
    "reject": "취소합니다.",
}


class Assistant:
    """Safe to share between threads. Use it as a context manager, or call `close`.

    Its public methods are `ask`, `ask_async`, `decide`, `document`, `run_tool`, `import_files`,
    `sync`, `status`, `warm_up` and `close`; the other members serve bokdeok's own doors and may change.
    """

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or load_settings()
        # A mistake in it stops the start, and not some later calculation.
        read_overrides(self.settings.override_file)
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
        self.interpreter = Interpreter(self.settings.caches, self.resources.guide, self.tools)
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
        files: Iterable[str | PathLike[str]] = (),
        remember: bool = True,
        on_event: OnEvent | None = None,
    ) -> Answer:
        """Answer a question. An earlier answer's `session_id` continues its conversation.

        A file that cannot be read gives an `error` answer with an `unreadable` finding.
        Without `remember`, memory across conversations is neither read nor written.
        `on_event` receives each progress frame, on another thread.
        """
        return self._start_with_files(
            question, session_id, as_of, files, remember, on_event
        ).result()

    async def ask_async(
        self,
        question: str,
        *,
        session_id: str | None = None,
        as_of: date | None = None,
        files: Iterable[str | PathLike[str]] = (),
        remember: bool = True,
        on_event: OnEvent | None = None,
    ) -> Answer:
        turn = await asyncio.to_thread(
            self._start_with_files, question, session_id, as_of, files, remember, on_event
        )
        # A caller that gives up must not take the turn down with it.
        return await asyncio.shield(asyncio.wrap_future(turn))

    def decide(
        self,
        approval_id: str,
        action: Literal["approve", "modify", "reject"],
        feedback: str | None = None,
        fields: Mapping[str, Value | None] | None = None,
    ) -> Answer:
        """Answer a draft. `modify` gives another draft, with a new `approval_id`."""
        decision = Decision(action=action, feedback=feedback, fields=dict(fields or {}))
        return self.start_decision(None, decision, approval_id).result()

    def document(self, download_id: str, file_format: Literal["docx", "pdf", "ics"]) -> bytes:
        """One of an answer's `downloads`: an approved draft, or the calendar of a case."""
        if file_format != "ics":
            return self.drafts.document(download_id, file_format).content
        file = self.cases.read(download_id)
        facts, case = file.facts, file.cases[-1] if file.cases else None
        standing = {"side": case.side, "property_kind": case.kind} if case else {}
        exact = {name: fact.value for name, fact in facts.items() if fact.precision == "exact"}
        known = {name: exact[name] for name in TIMELINE.fact_names if name in exact}
        arguments = TIMELINE.parse(known | standing)
        check_days(arguments)
        timeline = TIMELINE.run(arguments, self.resources)
        if not timeline.deadlines:
            raise NotFoundError(timeline.question or timeline.message)
        return calendar_file(timeline.deadlines, download_id)

    def run_tool(self, name: str, arguments: Mapping[str, Any] | None = None) -> Result:
        tool = self.tools.get(name)
        parsed = tool.parse({} if arguments is None else arguments)
        check_days(parsed)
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
        self.interpreter.warm_up(progress)
        self.resources.library.refresh_index(progress)
        self._warm.set()

    def close(self) -> None:
        with self._starting:
            if self._runner:
                self._runner.close()
                self._runner = None
        self.database.close()
        # A web framework may keep a closed assistant alive, and these are most of its memory.
        self.interpreter.release()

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
        uploads: Iterable[str] = (),
        remember: bool = True,
    ) -> Future[Answer]:
        check_days(as_of, "as_of")
        files = [self.uploads.get(upload_id).id for upload_id in dict.fromkeys(uploads)]
        _check_file_count(len(files))
        question = self._checked(question if question.strip() or not files else _READ_THE_FILES)
        if not self._warm.is_set():
            self.warm_up()
        session_id = self.conversations.create().id if session_id is None else session_id
        self.uploads.attach(files, session_id)
        owner, day = self.conversations.owner, as_of or clock.today()
        run = Run(session_id, owner, question, day, publish, files, uses_memory=remember)
        return self.runner.start(run, on_event)

    def start_decision(
        self,
        session_id: str | None,
        decision: Decision,
        approval_id: str | None = None,
        *,
        publish: bool = True,
    ) -> Future[Answer]:
        """With no `approval_id`, the draft that is pending in the conversation is meant."""
        drafts = self.drafts
        pending = (
            drafts.pending(approval_id) if approval_id else drafts.pending_in(session_id or "")
        )
        if pending is None or session_id not in (None, pending.conversation_id):
            raise NotFoundError(NOTHING_PENDING)
        feedback = (decision.feedback or "").strip()
        given = {
            "approval_id": pending.id,
            "action": decision.action,
            "feedback": self._checked(feedback) if feedback else None,
            "fields": {
                self._checked(name): self._checked(v) if isinstance(v, str) and v.strip() else v
                for name, v in decision.fields.items()
            },
        }
        if decision.action == "modify" and not feedback and not decision.fields:
            raise InvalidInputError("무엇을 고칠지 feedback이나 fields에 적어 주세요.")
        said = decision.action == "modify" and given["feedback"]
        run = Run(
            pending.conversation_id,
            self.conversations.owner,
            str(said or _DECISIONS[decision.action]),
            date.fromisoformat(pending.response["as_of"]),
            publish,
            decision=given,
        )
        return self.runner.start(run)

    def pending_interrupt(self, session_id: str) -> Frame | None:
        pending = self.drafts.pending_in(session_id)
        return closing(Answer.model_validate(pending.response)) if pending else None

    @property
    def uploads(self) -> Uploads:
        return Uploads(self.database, self.settings, self.conversations.owner)

    @property
    def drafts(self) -> Drafts:
        return Drafts(self.database, self.conversations.owner)

    @property
    def cases(self) -> CaseFiles:
        return CaseFiles(self.database, self.conversations.owner)

    @property
    def memory(self) -> OwnMemory:
        return OwnMemory(self.database, self.conversations.owner)

    @property
    def traces(self) -> Traces:
        return Traces(self.database, self.conversations.owner)

    def _checked(self, text: str) -> str:
        return mask_resident_numbers(checked_question(text, self.settings.max_message_chars))

    def _start_with_files(
        self,
        question: str,
        session_id: str | None,
        as_of: date | None,
        files: Iterable[str | PathLike[str]],
        remember: bool,
        on_event: OnEvent | None,
    ) -> Future[Answer]:
        paths = [Path(file) for file in files]
        _check_file_count(len(paths))
        contents = [(path.name, self._content_of(path)) for path in paths]
        try:
            ids = [self.uploads.add(*named).id for named in contents]
        except InvalidInputError as refusal:
            refused: Future[Answer] = Future()
            refused.set_result(Answer.unreadable(refusal, session_id))
            return refused
        return self.start_turn(
            question, session_id, as_of, on_event, uploads=ids, remember=remember
        )

    def _content_of(self, path: Path) -> bytes:
        try:
            with path.open("rb") as file:
                # One byte over is enough for the refusal that names the limit.
                return file.read(self.settings.max_upload_bytes + 1)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", "경로가 올바르지 않습니다")
            raise InvalidInputError(f"{path} 파일을 열 수 없습니다({cause}).") from error

    @property
    def runner(self) -> "TurnRunner":
        if self._root is not self:
            return self._root.runner
        with self._starting:
            if self._runner is None:
                # LangGraph takes a second to import, which `status` and `import` need not pay.
                from bokdeok.agent.execution.checkpoints import open_checkpoints
                from bokdeok.agent.execution.graph import Supervisor
                from bokdeok.agent.execution.runner import TurnRunner

                checkpoints = open_checkpoints(self.settings)
                supervisor = Supervisor(checkpoints, self.interpreter, self.tools, self.resources)
                self._runner = TurnRunner(Runs(self.database), supervisor)
            return self._runner


def _check_file_count(count: int) -> None:
    if count > _MOST_FILES:
        raise InvalidInputError(f"파일은 질문 하나에 {_MOST_FILES}개까지 보낼 수 있습니다.")
