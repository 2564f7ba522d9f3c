"""The format of the guide's cards and terms, and reading them from the package."""

import re
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bokdeok.core.case import Property
from bokdeok.core.datafiles import read_yaml
from bokdeok.law.model import ArticleRef

FOLDER = Path(__file__).parent
# The cards were checked against statutes promulgated up to this day.
TEXTS_THROUGH = date(2026, 6, 5)
PLACEHOLDER = re.compile(r"\$\{([\w.]+)\}")

Side = Literal["tenant", "landlord", "buyer", "seller", "any"]
Reference = Annotated[
    ArticleRef, BeforeValidator(lambda ref: ArticleRef.parse(ref) if isinstance(ref, str) else ref)
]


class Card(BaseModel):
    """The prepared answer to one question. `${file.key}` stands for a dated parameter."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    topic: str
    question: str
    # The only side, and the only kind of property, for which the answer holds.
    side: Side
    kind: Property | Literal["any"] = "any"
    answer: str
    plain: str = Field("", description="The answer in one sentence, with no legal term")
    why: str = Field("", description="The reason for it")
    details: tuple[str, ...] = Field(min_length=1)
    steps: tuple[str, ...] = Field(min_length=1)
    help: tuple[str, ...] = Field(min_length=1)
    articles: tuple[Reference, ...] = Field(max_length=5)
    decisions: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None
    checked: date
    # Ways people ask it, by the batch in which they were written.
    asks: dict[str, tuple[str, ...]]

    @property
    def phrasings(self) -> list[str]:
        return [ask for batch in self.asks.values() for ask in batch]

    @property
    def prose(self) -> str:
        return "\n".join((self.answer, self.plain, self.why, *self.details, *self.steps))


class Term(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    term: str
    aliases: tuple[str, ...] = ()
    meaning: str
    articles: tuple[Reference, ...] = ()
    card: str | None = None
    checked: date


def card_files() -> list[Path]:
    return sorted(FOLDER.glob("cards/*/*.yaml"))


def term_files() -> list[Path]:
    return sorted(FOLDER.glob("terms/*.yaml"))


def read_card(path: Path) -> Card:
    return Card.model_validate({"id": path.stem, "topic": path.parent.name, **read_yaml(path)})


def read_terms(path: Path) -> list[Term]:
    return [Term.model_validate(fields) for fields in read_yaml(path)]


@cache
def common_card_ids() -> frozenset[str]:
    return frozenset(read_yaml(FOLDER / "common.yaml"))


@cache
def help_desks() -> dict[str, str]:
    return dict(read_yaml(FOLDER / "desks.yaml"))
