"""`bokdeok ask`: one question, a chat, or a batch."""

import sys
from contextlib import suppress
from datetime import date
from pathlib import Path

import typer

from bokdeok.assistant import Assistant
from bokdeok.cli.batch import answer_lines, read_lines
from bokdeok.cli.display import progress_bars, remarks, show_answer, turn_progress
from bokdeok.core.answer import Answer
from bokdeok.core.errors import BokdeokError, InvalidInputError
from bokdeok.core.text import checked_question, refuse_files

_GOODBYES = ("exit", "quit", "종료", "끝")


def run(
    question: str | None,
    files: list[Path] | None,
    as_of: str | None,
    as_json: bool,
    batch: Path | None,
) -> None:
    try:
        refuse_files(files)
        _run(question, _day(as_of), as_json, batch)
    except BokdeokError as error:
        if as_json:
            print(Answer.failure(str(error), error.code).model_dump_json())
        raise


def _run(question: str | None, as_of: date | None, as_json: bool, batch: Path | None) -> None:
    if batch and question is not None:
        raise InvalidInputError("질문과 --batch는 함께 쓸 수 없습니다.")
    lines = read_lines(batch) if batch else None
    with Assistant() as assistant:
        if question is not None:
            checked_question(question, assistant.settings.max_message_chars)
        with progress_bars() as progress:
            assistant.warm_up(progress)
        if lines is not None:
            for answer in answer_lines(assistant, lines, as_of):
                print(answer.model_dump_json(), flush=True)
        elif question is None:
            _chat(assistant, as_of, as_json)
        elif _ask(assistant, question, None, as_of, as_json).type == "error":
            raise typer.Exit(1)


def _day(text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except ValueError as error:
        raise InvalidInputError("--as-of에는 2026-03-01 같은 실제 날짜를 적어 주세요.") from error


def _ask(
    assistant: Assistant, question: str, session_id: str | None, as_of: date | None, as_json: bool
) -> Answer:
    with turn_progress() as on_event:
        answer = assistant.ask(question, session_id=session_id, as_of=as_of, on_event=on_event)
    if as_json:
        print(answer.model_dump_json(), flush=True)
    else:
        show_answer(answer)
    return answer


def _chat(assistant: Assistant, as_of: date | None, as_json: bool) -> None:
    # Without it, a backspace erases one byte of a Hangul syllable.
    with suppress(ImportError):
        import readline  # noqa: F401

    remarks.print("집에 관해 궁금한 점을 물어보세요. 끝내려면 '종료'를 입력하세요.")
    session_id = None
    with suppress(EOFError, KeyboardInterrupt):
        while (
            question := input("\n질문> " if sys.stdin.isatty() else "").strip()
        ) not in _GOODBYES:
            try:
                if question:
                    session_id = _ask(assistant, question, session_id, as_of, as_json).session_id
            except BokdeokError as error:
                remarks.print(f"오류: {error}")
