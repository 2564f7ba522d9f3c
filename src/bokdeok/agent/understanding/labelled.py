"""The examples that the matchers and the ranker learn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

EXAMPLES = Path(__file__).parent / "examples"
_CASE_LABELS = ("new", "back", "remembered")


@dataclass(frozen=True)
class LabelledTurn:
    text: str
    # The key of each move that would answer it; `fact` if it only gives or corrects a fact.
    moves: tuple[str, ...]
    case: str = "stay"
    # The dangers that it announces in passing, as "matter/point".
    warnings: tuple[str, ...] = ()


def lines_in(folder: str) -> Iterator[tuple[str, str]]:
    """Each line of each file, with the file's name."""
    for path in sorted((EXAMPLES / folder).glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.strip():
                yield line, path.stem


def conversations() -> Iterator[list[LabelledTurn]]:
    """A line is labels, " | " and the message. A blank line ends a conversation."""
    for path in sorted((EXAMPLES / "conversations").glob("*.txt")):
        for block in path.read_text(encoding="utf-8").split("\n\n"):
            if turns := [_turn(line) for line in block.splitlines() if line.strip()]:
                yield turns


def _turn(line: str) -> LabelledTurn:
    labels, text = line.split(" | ", 1)
    named = labels.split()
    return LabelledTurn(
        text.strip(),
        tuple(
            label for label in named if label not in _CASE_LABELS and not label.startswith("warn:")
        ),
        next((label for label in named if label in _CASE_LABELS), "stay"),
        tuple(label.removeprefix("warn:") for label in named if label.startswith("warn:")),
    )
