"""The matters that ship in the package."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from pydantic import TypeAdapter

from bokdeok.core.case import Party
from bokdeok.core.datafiles import MATTERS, read_yaml
from bokdeok.matters.content import Outline, Point, Saying
from bokdeok.matters.ruling import Known, Ruling

# The message that we offer for opening the list of matters.
ASKS_FOR_THE_LIST = "목록에서 고를게요"

_VERDICTS = TypeAdapter(dict[str, tuple[Saying, ...]])
_POINTS = TypeAdapter(dict[str, Point])
_REPLIES = TypeAdapter(dict[str, dict[str, tuple[str, ...]]])
_STORIES = TypeAdapter(dict[Party, tuple[str, ...]])


@dataclass(frozen=True)
class Matter:
    id: str
    outline: Outline
    verdicts: Mapping[str, tuple[Saying, ...]]
    points: Mapping[str, Point]
    decide: Callable[[Known], Ruling]


def folders() -> list[Path]:
    return sorted(path.parent for path in MATTERS.glob("*/matter.yaml"))


@cache
def read_matter(name: str) -> Matter:
    folder = MATTERS / name
    return Matter(
        name,
        Outline.model_validate(read_yaml(folder / "matter.yaml")),
        _VERDICTS.validate_python(read_yaml(folder / "verdicts.yaml")),
        _POINTS.validate_python(read_yaml(folder / "points.yaml")),
        import_module(f"bokdeok.matters.{name}").decide,
    )


def read_stories(name: str) -> dict[Party, tuple[str, ...]]:
    """Needed only to fit the matcher."""
    return _STORIES.validate_python(read_yaml(MATTERS / name / "stories.yaml"))


@cache
def read_replies(name: str) -> dict[str, dict[str, tuple[str, ...]]]:
    """How people state each value of its choice facts."""
    path = MATTERS / name / "replies.yaml"
    return _REPLIES.validate_python(read_yaml(path)) if path.exists() else {}


@cache
def matters() -> Mapping[str, Matter]:
    return {folder.name: read_matter(folder.name) for folder in folders()}
