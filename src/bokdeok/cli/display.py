"""The terminal: results go to standard output, progress and remarks to standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rich import progress as bars
from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from bokdeok.core.answer import Answer
from bokdeok.core.progress import Progress

results = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
remarks = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def show_answer(answer: Answer) -> None:
    if results.is_terminal:
        results.print(Markdown(answer.answer), soft_wrap=False)
    else:
        print(answer.answer, flush=True)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    if not remarks.is_terminal:
        yield _progress_lines()
        return
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
    )
    with bars.Progress(*columns, console=remarks, transient=True) as display:
        task = display.add_task("준비 중", total=None)
        yield lambda label, done, total: display.update(
            task, description=label, completed=done, total=total
        )


def _progress_lines() -> Progress:
    """For logs: a line at each quarter."""
    last = None

    def report(label: str, done: int, total: int) -> None:
        nonlocal last
        mark = (total, 4 * done // max(total, 1))
        if mark != last:
            remarks.print(f"{label}: {done:,}/{total:,}")
        last = mark

    return report


@contextmanager
def turn_progress() -> Iterator[Callable[[dict[str, Any]], None]]:
    """A spinner with both layers: the supervisor's phase, and the step that a team is on."""
    phase = ""
    with remarks.status("") as spinner:

        def show(frame: dict[str, Any]) -> None:
            nonlocal phase
            if frame["type"] == "supervisor_phase_change":
                phase = f"{frame['supervisorProgress']}% {frame['message']}"
                spinner.update(Text(phase))
            elif frame["type"] == "agent_step_change":
                spinner.update(Text(f"{phase} · {frame['message']}"))
                if remarks.is_terminal and frame["status"] != "in_progress":
                    mark = "✓" if frame["status"] == "completed" else "–"
                    remarks.print(f"{mark} {frame['message']}", style="dim")

        yield show
