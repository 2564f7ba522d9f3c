"""`bokdeok ask --batch`: an answer for each line, in order, whatever the line holds."""

import codecs
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from bokdeok.assistant import Assistant
from bokdeok.cli.documents import save_downloads
from bokdeok.core.answer import Answer
from bokdeok.core.case import Value
from bokdeok.core.drafts import Decision
from bokdeok.core.errors import BokdeokError, InvalidInputError
from bokdeok.core.validation import describe_problems


class _Line(BaseModel):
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


def read_lines(path: Path) -> Iterable[bytes]:
    if str(path) == "-":
        return sys.stdin.buffer
    try:
        content = path.read_bytes()
    except OSError as error:
        raise InvalidInputError(f"{path} 파일을 열 수 없습니다({error.strerror}).") from error
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16", errors="replace").encode()
    return content.splitlines()


def answer_lines(
    assistant: Assistant, lines: Iterable[bytes], as_of: date | None, save_to: Path
) -> Iterator[Answer]:
    """A batch's conversations are its own: none is left in the user's list."""
    sessions: dict[str | int | None, str] = {}
    try:
        for number, raw in enumerate(lines, 1):
            if not raw.strip():
                continue
            try:
                answer = _answer(assistant, _parse(raw), sessions, as_of)
                save_downloads(assistant, answer, save_to)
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


def _parse(raw: bytes) -> _Line:
    for encoding in ("utf-8-sig", "cp949"):
        try:
            with suppress(UnicodeDecodeError):
                return _Line.model_validate_json(raw.decode(encoding))
        except ValidationError as error:
            raise InvalidInputError("; ".join(describe_problems(error.errors()))) from error
    raise InvalidInputError("글자를 읽을 수 없습니다. UTF-8로 저장해 주세요.")
