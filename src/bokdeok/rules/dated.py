"""Legal numbers, each looked up as of a date."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from bokdeok.core.datafiles import read_yaml
from bokdeok.core.errors import InvalidInputError, NoRuleError
from bokdeok.korean.spelling import spell_date, spell_number, spell_won, with_particle

_FOLDER = Path(__file__).parent / "parameters"

Unit = Literal[
    "won",
    "percent",
    "percentage_point",
    "days",
    "months",
    "years",
    "square_metres",
    "points",
    "decibels",
    "count",
    "age",
    "date",
    "table",
]
# A table holds brackets, lists of places and the like; its comments give its units.
Value = Decimal | date | list[Any] | dict[Any, Any]
_SUFFIXES: dict[Unit, str] = {
    "percent": "%",
    "percentage_point": "%p",
    "days": "일",
    "months": "개월",
    "years": "년",
    "square_metres": "㎡",
    "points": "점",
    "decibels": "dB",
    "count": "",
    "age": "세",
}


class Parameter(BaseModel):
    """One legal number and its history. A null value ends the rule."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    label: str
    unit: Unit
    basis: tuple[str, ...]
    source: str
    confidence: Literal["high", "medium", "low"]
    checked: date
    recheck: date | None = None
    values: dict[date, Value | None] = Field(min_length=1)

    @model_validator(mode="after")
    def _values_fit_the_unit(self) -> Self:
        expected = {"date": (date,), "table": (list, dict)}.get(self.unit, (Decimal,))
        for value in self.values.values():
            if value is not None and not isinstance(value, expected):
                raise ValueError(f"{value} is not a value in {self.unit}")
        return self

    def on(self, day: date) -> Value:
        start = max((start for start in self.values if start <= day), default=None)
        value = self.values[start] if start else None
        if value is None:
            subject = with_particle(self.label, "은", "는")
            raise NoRuleError(f"{spell_date(day)} 기준 {subject} 확인된 값이 없습니다.")
        return value

    def spelled_on(self, day: date) -> str:
        value = self.on(day)
        if isinstance(value, date):
            return spell_date(value)
        if not isinstance(value, Decimal):
            raise TypeError(f"{self.label} is a table, which has no spelling")
        if self.unit == "won":
            return spell_won(int(value))
        return spell_number(value) + _SUFFIXES[self.unit]

    def is_due_for_recheck(self, day: date) -> bool:
        return self.recheck is not None and day > self.recheck


def load_parameters(folder: Path) -> Mapping[str, Parameter]:
    """Every parameter in a folder, named `<file>.<key>`."""
    parameters = {}
    for path in sorted(folder.glob("*.yaml")):
        for key, fields in read_yaml(path).items():
            name = f"{path.stem}.{key}"
            try:
                parameters[name] = Parameter.model_validate(fields)
            except ValidationError as error:
                raise InvalidInputError(f"parameter {name} is malformed: {error}") from error
    return parameters


@cache
def shipped_parameters() -> Mapping[str, Parameter]:
    return load_parameters(_FOLDER)
