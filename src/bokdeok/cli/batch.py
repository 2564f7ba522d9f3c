"""`bokdeok ask --batch`: an answer for each line, in order, whatever the line holds."""

import codecs
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from pydantic import BaseModel, JsonValue, ValidationError

from bokdeok.assistant import Assistant
from bokdeok.core.answer import Answer
from bokdeok.core.errors import BokdeokError, InvalidInputError, NotFoundError
from bokdeok.core.text import refuse_files
from bokdeok.core.validation import describe_problems


class _Line(BaseModel):
    question: str = ""
    as_of: date | None = None
    files: list[str] | None = None
    conversation: str | int | None = None
    action: JsonValue = None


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
    assistant: Assistant, lines: Iterable[bytes], as_of: date | None
) -> Iterator[Answer]:
    """A batch's conversations are its own: none is left in the user's list."""
    sessions: dict[str | int | None, str] = {}
    try:
        for number, raw in enumerate(lines, 1):
            if not raw.strip():
                continue
            try:
                answer = _answer(assistant, _parse(raw), sessions, as_of)
            except BokdeokError as error:
                answer = Answer.failure(f"{number}번째 줄: {error}", error.code)
            if None in sessions:
                assistant.conversations.delete(sessions.pop(None))
            yield answer.model_copy(update={"session_id": None})
    finally:
        for session_id in sessions.values():
            assistant.conversations.delete(session_id)


def _answer(
    assistant: Assistant, line: _Line, sessions: dict[str | int | None, str], as_of: date | None
) -> Answer:
    refuse_files(line.files)
    if line.action is not None:
        raise NotFoundError("승인을 기다리는 문서가 없습니다.")
    if line.conversation not in sessions:
        sessions[line.conversation] = assistant.conversations.create().id
    return assistant.ask(
        line.question, session_id=sessions[line.conversation], as_of=line.as_of or as_of
    )


def _parse(raw: bytes) -> _Line:
    for encoding in ("utf-8-sig", "cp949"):
        try:
            with suppress(UnicodeDecodeError):
                return _Line.model_validate_json(raw.decode(encoding))
        except ValidationError as error:
            raise InvalidInputError("; ".join(describe_problems(error.errors()))) from error
    raise InvalidInputError("글자를 읽을 수 없습니다. UTF-8로 저장해 주세요.")
