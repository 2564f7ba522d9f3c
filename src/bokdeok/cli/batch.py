"""`bokdeok ask --batch`: an answer for each line, in order, whatever the line holds."""

import io
import sys
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from bokdeok.assistant import Assistant
from bokdeok.cli.documents import save_downloads
from bokdeok.core.answer import Answer
from bokdeok.core.case import Value
from bokdeok.core.drafts import Decision
from bokdeok.core.encoding import decode_text
from bokdeok.core.errors import BokdeokError, InvalidInputError, UnreadableFileError
from bokdeok.core.validation import describe_problems, unknown_name


class _Line(BaseModel):
    model_config = ConfigDict(extra="forbid")

    question: str = ""
    as_of: date | None = None
    files: list[str] | None = None
    conversation: str | int | None = None
    action: Literal["approve", "modify", "reject"] | Decision | None = None
    feedback: str | None = None
    fields: dict[str, Value | None] = {}

    @property
    def decision(self) -> Decision | None:
        """Beside `modify`, the question says what to change."""
        if not isinstance(self.action, str):
            return self.action
        feedback = self.feedback or self.question or None
        return Decision(action=self.action, feedback=feedback, fields=self.fields)


def read_lines(path: Path) -> Iterable[str | bytes]:
    """Standard input stays in bytes, since each of its lines is answered as it comes."""
    if str(path) == "-":
        return sys.stdin.buffer
    try:
        return io.StringIO(decode_text(path.read_bytes()), newline=None)
    except OSError as error:
        raise InvalidInputError(f"{path} 파일을 열 수 없습니다({error.strerror}).") from error


def answer_lines(
    assistant: Assistant, lines: Iterable[str | bytes], as_of: date | None, save_to: Path | None
) -> Iterator[Answer]:
    """A batch's conversations are its own: none is left in the user's list."""
    sessions: dict[str | int | None, str] = {}
    try:
        for number, raw in enumerate(lines, 1):
            if not raw.strip():
                continue
            try:
                answer = _answer(assistant, _parse(raw), sessions, as_of)
                save_downloads(assistant, answer, save_to, assistant.settings.home / "documents")
            except BokdeokError as error:
                answer = Answer.failure(f"{number}번째 줄: {error}", error.code)
            if None in sessions:
                assistant.conversations.delete(sessions.pop(None))
            yield answer.model_copy(update={"session_id": None, "turn_id": None})
    finally:
        for session_id in sessions.values():
            assistant.conversations.delete(session_id)


def _answer(
    assistant: Assistant, line: _Line, sessions: dict[str | int | None, str], as_of: date | None
) -> Answer:
    if line.conversation not in sessions:
        sessions[line.conversation] = assistant.conversations.create().id
    session_id = sessions[line.conversation]
    if decision := line.decision:
        return assistant.start_decision(session_id, decision, publish=False).result()
    return assistant.ask(
        line.question,
        session_id=session_id,
        as_of=line.as_of or as_of,
        files=line.files or (),
        remember=False,
    )


def _parse(line: str | bytes) -> _Line:
    try:
        return _Line.model_validate_json(line if isinstance(line, str) else decode_text(line))
    except UnreadableFileError as error:
        raise InvalidInputError("글자를 읽을 수 없습니다. UTF-8로 보내 주세요.") from error
    except ValidationError as error:
        problems = [
            unknown_name(str(each["loc"][0]), _Line.model_fields)
            if each["type"] == "extra_forbidden"
            else describe_problems([each])[0]
            for each in error.errors()
        ]
        raise InvalidInputError(" ".join(problems)) from error
