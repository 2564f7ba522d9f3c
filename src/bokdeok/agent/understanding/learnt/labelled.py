"""The examples that the matchers and the ranker learn from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

EXAMPLES = Path(__file__).parent.parent / "examples"
# The day on which their "next March" and "last year" are read.
WRITTEN_ON = date(2026, 12, 31)
# The mark of a number whose role only the conversation shows.
UNTOLD = "?"
_CASE_LABELS = ("new", "back", "remembered")
_MARK = re.compile(r"\[([^\[\]]+)\]\(([\w?]+)(?:=(\w+))?\)")


class Mark(NamedTuple):
    """Words that state a fact: `[500](deposit)`, `[짐만 두고 사라졌어요](arrears_occupancy=vanished)`."""

    start: int
    end: int
    fact: str
    value: str | None


@dataclass(frozen=True)
class LabelledTurn:
    text: str
    # The key of each move that would answer it; `fact` if it only gives or corrects a fact.
    moves: tuple[str, ...]
    case: str = "stay"
    # The dangers that it announces in passing, as "matter/point".
    warnings: tuple[str, ...] = ()
    # Who is writing, and whether of a "home" or a "shop", where its labels say.
    side: str | None = None
    kind: str | None = None


class MarkedMessage(NamedTuple):
    """Every fact that it states is marked, so whatever is not marked states none."""

    text: str
    marks: tuple[Mark, ...]
    matter: str
    # The first message of its conversation: those of one are held out together.
    opening: str


def lines_in(folder: str) -> Iterator[tuple[str, str]]:
    """Each line of each file, with the file's name."""
    for path in sorted((EXAMPLES / folder).glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.strip():
                yield line, path.stem


def conversations() -> Iterator[list[LabelledTurn]]:
    for folder in ("conversations", "marked"):
        yield from ([_turn(line) for line in lines] for lines, _ in _blocks_in(folder))


def marked_messages() -> Iterator[MarkedMessage]:
    """A file of these is named after its matter."""
    for line, matter in lines_in("facts"):
        text, marks = without_marks(line)
        yield MarkedMessage(text, marks, matter, text)
    for lines, matter in _blocks_in("marked"):
        for line in lines:
            if _turn(line).case != "stay":
                # From here on it may be about another matter, whose facts were not marked.
                break
            text, marks = without_marks(line.split(" | ", 1)[1])
            yield MarkedMessage(text, marks, matter, _turn(lines[0]).text)


def without_marks(marked: str) -> tuple[str, tuple[Mark, ...]]:
    text, marks, done = "", [], 0
    marked = marked.strip()
    for match in _MARK.finditer(marked):
        text += marked[done : match.start()]
        marks.append(Mark(len(text), len(text) + len(match[1]), match[2], match[3]))
        text, done = text + match[1], match.end()
    return text + marked[done:], tuple(marks)


def _blocks_in(folder: str) -> Iterator[tuple[list[str], str]]:
    """A blank line ends a conversation."""
    for path in sorted((EXAMPLES / folder).glob("*.txt")):
        for block in path.read_text(encoding="utf-8").split("\n\n"):
            if lines := [line for line in block.splitlines() if line.strip()]:
                yield lines, path.stem


def _turn(line: str) -> LabelledTurn:
    """A line is labels, " | " and the message."""
    labels, text = line.split(" | ", 1)
    turn = LabelledTurn(without_marks(text)[0], ())
    for label in labels.split():
        prefix, _, name = label.partition(":")
        if label in _CASE_LABELS:
            turn = replace(turn, case=label)
        elif label == "shop":
            turn = replace(turn, kind="shop")
        elif prefix == "as":
            turn = replace(turn, side=name, kind=turn.kind or "home")
        elif prefix == "warn":
            turn = replace(turn, warnings=(*turn.warnings, name))
        else:
            turn = replace(turn, moves=(*turn.moves, label))
    return turn
