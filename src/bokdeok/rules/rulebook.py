"""The parameters as calculators see them: exact, for one day, and with a record of what was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Any

from bokdeok.korean.spelling import spell_date, with_particle
from bokdeok.rules.dated import Parameter, shipped_parameters


@dataclass(frozen=True)
class Rulebook:
    day: date
    parameters: Mapping[str, Parameter] = field(default_factory=shipped_parameters)
    # Each parameter that was read, with the latest day that it was read for.
    consulted: dict[str, date] = field(default_factory=dict)

    def on(self, day: date) -> "Rulebook":
        """The same book opened at another day, such as the day of a mortgage."""
        return replace(self, day=day)

    def whole(self, name: str) -> int:
        """Won, days, months, years, points or a count."""
        return int(self.number(name))

    def rate(self, name: str) -> Fraction:
        """A percentage as a share: 5% is 1/20."""
        return self.number(name) / 100

    def number(self, name: str) -> Fraction:
        value = self._read(name)
        assert isinstance(value, Decimal), name
        return Fraction(value)

    def date_of(self, name: str) -> date:
        value = self._read(name)
        assert isinstance(value, date), name
        return value

    def table(self, name: str) -> Any:
        """A table, with each decimal in it as an exact fraction."""
        return _exact(self._read(name))

    def spelled(self, name: str) -> str:
        self._read(name)
        return self.parameters[name].spelled_on(self.day)

    @property
    def is_estimate(self) -> bool:
        return any(self.parameters[name].confidence == "low" for name in self.consulted)

    def caveats(self) -> list[str]:
        """What a reader should know about the age and certainty of the figures read so far."""
        notes = []
        for name, day in self.consulted.items():
            parameter = self.parameters[name]
            subject = with_particle(parameter.label, "은", "는")
            if parameter.is_due_for_recheck(day):
                notes.append(
                    f"{subject} {spell_date(parameter.checked)}에 확인한 값이어서 그 뒤 바뀌었을 수 있습니다."
                )
            if parameter.confidence == "low":
                notes.append(f"{subject} 공식 자료로 확인하지 못한 값이어서 결과는 추정치입니다.")
        return notes

    def _read(self, name: str) -> object:
        value = self.parameters[name].on(self.day)
        self.consulted[name] = max(self.day, self.consulted.get(name, self.day))
        return value


def _exact(value: object) -> object:
    if isinstance(value, float):
        return Fraction(str(value))
    if isinstance(value, list):
        return [_exact(item) for item in value]
    if isinstance(value, dict):
        return {key: _exact(item) for key, item in value.items()}
    return value
