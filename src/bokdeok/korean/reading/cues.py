"""The words that give a mention its role, from `cues/*.yaml`. `cues/common.yaml` explains the notation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bokdeok.core.case import Kind, Value, fact_types
from bokdeok.core.datafiles import MATTERS, read_yaml
from bokdeok.korean.reading.scanning import MARKS

ANY_MARK = "".join(MARKS.values())
PARTICLE = r"(?: ?(?:정도|쯤|가량|씩|경|께))?(?:[은는이가을를도만]|만을|이나)?[ :=]{0,3}"
_BUILT_IN = {
    "won": f"[{MARKS['won']}{MARKS['number']}]",
    "date": f"[{MARKS['date']}{MARKS['last_year']}]",
    "lastyear": MARKS["last_year"],
    "span": f"[{MARKS['months']}{MARKS['days']}]",
    "rate": MARKS["percent"],
    "area": MARKS["square_metres"],
    "count": MARKS["count"],
}


class Cue(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Kind
    words: str = ""
    before: str = ""
    after: str = ""
    phrases: str = ""
    hints: str = ""
    never: str = ""
    unless: str = ""
    is_own: bool = False
    says: dict[Value, str] = {}
    suggests: dict[Value, str] = {}
    instead: list[str] = []
    plain: bool = False
    only_if_wanted: bool = False
    deals: list[str] = []
    presumes_deal: str | None = None
    usual: tuple[float, float] | None = None
    too_large: int | None = None
    units: list[str] = []
    bare: Literal["won", "eok", "years"] | None = None
    per: Literal["month", "year"] | None = None
    twin: str | None = None
    needs_period: bool = False
    of: str | None = None
    becomes: str | None = None
    adds_up: str = ""
    earliest: str = ""
    benefit: bool = False
    incidental: bool = False
    together: bool = False
    lean: Literal[-1, 0, 1] = 0
    year_suffices: bool = False
    beside: str = ""
    in_a_story: str = ""
    may_be_old: bool = False
    counts_all_with: list[str] = []
    says_of_all: dict[Value, str] = {}
    implies: dict[str, Value] = {}
    if_none: dict[str, Value] = {}


@cache
def _files() -> tuple[dict[str, str], dict[str, Cue]]:
    macros, cues = dict(_BUILT_IN), {}
    shared = sorted((Path(__file__).parent / "cues").glob("*.yaml"))
    for path in [*shared, *sorted(MATTERS.glob("*/cues.yaml"))]:
        entries = read_yaml(path)
        macros |= entries.pop("macros", {})
        for name, fields in entries.items():
            if name in cues:
                raise ValueError(f"the cues of {name} are given again in {path.name}")
            kind = {"kind": fact_types()[name].kind} if name in fact_types() else {}
            cues[name] = Cue.model_validate(kind | fields)
    return macros, {name: Cue(kind=fact.kind) for name, fact in fact_types().items()} | cues


def all_cues() -> Mapping[str, Cue]:
    return _files()[1]


def wanted_as(name: str, wanted: Sequence[str]) -> str | None:
    """The wanted fact that takes what was said of `name`, if any does."""
    return next((fact for fact in (name, *all_cues()[name].instead) if fact in wanted), None)


def is_named_in(name: str, text: str) -> bool:
    """Whether a text could state the fact in so many words, and not only by a hint."""
    cue = all_cues()[name]
    if cue.says or cue.kind in ("place", "text"):
        return True
    return any(
        any_of(listed).search(text) for listed in (cue.words, cue.before, cue.after) if listed
    )


def counts_all(name: str, wanted: Sequence[str]) -> bool:
    """Whether "2채" includes the home in question, as it does for one who sells but not one who buys."""
    return any(fact in wanted for fact in all_cues()[name].counts_all_with)


@cache
def patterns(listed: str) -> list[re.Pattern[str]]:
    """One for each item of a list. Its only group is the mention that @ stands for."""
    return [re.compile(_expanded(item)) for item in listed.split(", ") if item]


@cache
def any_of(listed: str) -> re.Pattern[str]:
    """One for a whole list, longer items first."""
    items = sorted(listed.split(", "), key=len, reverse=True)
    return re.compile("|".join(map(_expanded, items)) if listed else "(?!)")


def overlapping(listed: str, outline: str) -> Iterator[re.Match[str]]:
    """Both halves of "2000/55로" stand in one phrase, so a match may start inside another."""
    for pattern in patterns(listed):
        position = 0
        while match := pattern.search(outline, position):
            position = match.start() + 1
            yield match


def _expanded(item: str) -> str:
    macros = _files()[0]
    while (expanded := re.sub(r"<([a-z]+)>", lambda name: f"(?:{macros[name[1]]})", item)) != item:
        item = expanded
    item = re.sub(r"(?<!\\)\((?!\?)", "(?:", item).replace(" ", " ?")
    item = item.replace("_", PARTICLE).replace("~", f"[^{ANY_MARK}.,?!\\n]{{0,14}}?")
    # A match that began with the space before it would seem to overlap the word before.
    return "(?! )(?:" + item.replace("@", f"([{ANY_MARK}])") + ")"
