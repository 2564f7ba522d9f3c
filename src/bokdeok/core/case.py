"""The typed facts of a case, each with where it came from."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bokdeok.core.datafiles import MATTERS, read_yaml
from bokdeok.core.days import is_in_range
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.months import month_end

_FACTS = Path(__file__).parent / "facts"

Kind = Literal[
    "won",
    "date",
    "months",
    "days",
    "percent",
    "square_metres",
    "count",
    "yes_no",
    "choice",
    "place",
    "text",
]
NUMBER_KINDS = ("won", "months", "days", "percent", "square_metres", "count")
Origin = Literal["message", "earlier_turn", "file", "memory", "assumption"]
# Won, months, days and counts are integers; dates, choices and places are text.
Value = bool | int | float | str
Precision = Literal["exact", "month", "year"]
# An owner is one who is neither letting nor selling: a neighbour, an heir, a taxpayer.
Party = Literal["tenant", "landlord", "buyer", "seller", "owner"]
Property = Literal["home", "shop", "registered_rental"]


class FactType(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    label: str
    kind: Kind
    question: str
    choices: dict[str, str] = {}
    # What to tell someone who answers "몰라요".
    find_out: str | None = None
    # Zero is believable for any amount: "보증금 없이".
    least: float = 0
    most: float = 10**12

    def admits(self, value: Value) -> bool:
        match self.kind, value:
            case "yes_no", _:
                return isinstance(value, bool)
            case "choice", str(choice):
                return choice in self.choices
            case "place", str(place):
                return place.isprintable() and 0 < len(place) <= 100
            case "text", str(words):
                return words.isprintable() and 0 < len(words) <= 200
            case "date", str(day):
                with suppress(ValueError):
                    parsed = date.fromisoformat(day)
                    return parsed.isoformat() == day and is_in_range(parsed)
            case "percent" | "square_metres", float(number):
                return 0 <= number <= self.most
            case kind, int(number) if kind in NUMBER_KINDS and not isinstance(number, bool):
                return 0 <= number <= self.most
        return False


class Fact(BaseModel):
    value: Value
    origin: Origin = "message"
    quote: str = Field("", description="The words that it was read from")
    guess: str | None = Field(
        None, description="How an unclear mention was taken, for the user to check"
    )
    is_role_guessed: bool = Field(False, description="No word said what this number is")
    turn: int = Field(0, description="The id of the message that it came with")
    precision: Precision = Field(
        "exact", description="Of a date: `value` is then only some day of that month or year"
    )

    @property
    def span(self) -> tuple[date, date]:
        """Of a date: the first and last day that it may be."""
        day = date.fromisoformat(str(self.value))
        match self.precision:
            case "month":
                return day.replace(day=1), month_end(day)
            case "year":
                return date(day.year, 1, 1), date(day.year, 12, 31)
        return day, day


def checked_facts(changes: Mapping[str, Value | None]) -> dict[str, Fact]:
    """The facts among values that a user typed into a form."""
    for name, value in changes.items():
        if name not in fact_types():
            raise InvalidInputError(f"알 수 없는 항목입니다: {ascii(name)[:50]}")
        if value is not None and not fact_types()[name].admits(value):
            raise InvalidInputError(
                f"{name}: {fact_types()[name].kind} 형식에 맞지 않거나 범위를 벗어난 값입니다."
            )
    return {name: Fact(value=value) for name, value in changes.items() if value is not None}


@cache
def fact_types() -> Mapping[str, FactType]:
    types: dict[str, FactType] = {}
    for path in [*sorted(_FACTS.glob("*.yaml")), *sorted(MATTERS.glob("*/facts.yaml"))]:
        for name, fields in read_yaml(path).items():
            if name in types:
                raise ValueError(f"the fact {name} is defined again in {path.name}")
            types[name] = FactType.model_validate(fields)
    titles = {path.parent.name: read_yaml(path)["title"] for path in MATTERS.glob("*/matter.yaml")}
    types["matter"] = types["matter"].model_copy(update={"choices": dict(sorted(titles.items()))})
    return types
