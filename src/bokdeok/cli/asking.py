"""`bokdeok ask` and `approve`: one question, a chat, a batch, or a decision on a draft."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import typer

from bokdeok.assistant import Assistant
from bokdeok.cli.batch import answer_lines, read_lines
from bokdeok.cli.display import progress_bars, remarks, show_answer, turn_progress
from bokdeok.cli.documents import save_downloads
from bokdeok.core.answer import Answer
from bokdeok.core.errors import BokdeokError, InvalidInputError
from bokdeok.core.text import checked_question

_GOODBYES = ("exit", "quit", "종료", "끝")
_ATTACH = "/파일 "


@dataclass
class _Terminal:
    assistant: Assistant
    as_of: date | None
    as_json: bool
    save_to: Path | None
    session_id: str | None = None

    def ask(self, question: str, files: list[Path]) -> Answer:
        with turn_progress() as on_event:
            answer = self.assistant.ask(
                question,
                session_id=self.session_id,
                as_of=self.as_of,
                files=files,
                on_event=on_event,
            )
        self.session_id = answer.session_id
        self.show(answer)
        return answer

    def show(self, answer: Answer) -> None:
        save_downloads(self.assistant, answer, self.save_to, Path())
        if self.as_json:
            print(answer.model_dump_json(), flush=True)
            return
        show_answer(answer)
        for download in answer.downloads:
            remarks.print(
                f"저장했습니다: {download.path}"
                if download.path
                else "달력 파일(.ics)로 받으려면 --save-to 폴더를 덧붙이세요."
            )

    def show_how_to_decide(self, answer: Answer) -> None:
        if answer.approval_id and not self.as_json:
            remarks.print(f"\n승인: bokdeok approve {answer.approval_id}")
            remarks.print('고치려면 --modify "고칠 내용", 취소하려면 --reject를 덧붙이세요.')

    def chat(self, files: list[Path]) -> None:
        """`files` go with the first question."""
        # Without it, a backspace erases one byte of a Hangul syllable.
        with suppress(ImportError):
            import readline  # noqa: F401

        remarks.print(
            f"집에 관해 궁금한 점을 물어보세요. 서류는 '{_ATTACH}경로'로 올리고, 끝내려면 '종료'를 입력하세요."
        )
        with suppress(EOFError, KeyboardInterrupt):
            while (
                line := input("\n질문> " if sys.stdin.isatty() else "").strip()
            ) not in _GOODBYES:
                try:
                    if line.startswith(_ATTACH):
                        self.ask("", [Path(line.removeprefix(_ATTACH).strip("'\" ")).expanduser()])
                    elif line:
                        sent, files = files, []
                        self.ask(line, sent)
                except BokdeokError as error:
                    remarks.print(f"오류: {error}")


def run(
    question: str | None,
    files: list[Path] | None,
    as_of: str | None,
    as_json: bool,
    batch: Path | None,
    save_to: Path | None,
) -> None:
    with _errors_as_answers(as_json):
        if batch and (question is not None or files):
            raise InvalidInputError("질문이나 --file은 --batch와 함께 쓸 수 없습니다.")
        day, lines = _day(as_of), read_lines(batch) if batch else None
        with Assistant() as assistant:
            if question is not None and not files:
                checked_question(question, assistant.settings.max_message_chars)
            with progress_bars() as progress:
                assistant.warm_up(progress)
            terminal = _Terminal(assistant, day, as_json, save_to)
            if lines is not None:
                for answer in answer_lines(assistant, lines, day, save_to):
                    print(answer.model_dump_json(), flush=True)
            elif question is None:
                terminal.chat(files or [])
            else:
                answer = terminal.ask(question, files or [])
                terminal.show_how_to_decide(answer)
                if answer.type == "error":
                    raise typer.Exit(1)


def decide(
    approval_id: str, modify: str | None, reject: bool, as_json: bool, save_to: Path | None
) -> None:
    with _errors_as_answers(as_json), Assistant() as assistant:
        if reject and modify is not None:
            raise InvalidInputError("--modify와 --reject는 함께 쓸 수 없습니다.")
        answer = assistant.decide(
            approval_id, "reject" if reject else "approve" if modify is None else "modify", modify
        )
        terminal = _Terminal(assistant, None, as_json, save_to)
        terminal.show(answer)
        terminal.show_how_to_decide(answer)
        if answer.type == "error":
            raise typer.Exit(1)


@contextmanager
def _errors_as_answers(as_json: bool) -> Iterator[None]:
    try:
        yield
    except BokdeokError as error:
        if as_json:
            print(Answer.failure(str(error), error.code).model_dump_json())
        raise


def _day(text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except ValueError as error:
        raise InvalidInputError("--as-of에는 2026-03-01 같은 실제 날짜를 적어 주세요.") from error
