"""What a matter's `decide` is given, and what it returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from bokdeok.core.case import Fact, Party, Property, Value
from bokdeok.rules.rulebook import Rulebook

# A date, an amount in won, or words that are ready to be printed.
Computed = date | int | str


@dataclass(frozen=True)
class Known:
    """A case as a matter sees it. Whatever the user has not said is None."""

    side: Party
    rules: Rulebook
    facts: Mapping[str, Fact] = field(default_factory=dict)
    kind: Property = "home"
    # The facts to which the user answered "몰라요", and those answered "아직요".
    unknown: frozenset[str] = frozenset()
    not_yet: frozenset[str] = frozenset()

    def value(self, name: str) -> Value | None:
        fact = self.facts.get(name)
        return fact.value if fact else None

    def flag(self, name: str) -> bool | None:
        value = self.value(name)
        return None if value is None else bool(value)

    def number(self, name: str) -> int | None:
        """Won, months, days or a count."""
        value = self.value(name)
        return None if value is None else int(value)

    def day(self, name: str) -> date | None:
        """None too if only the month is known."""
        span = self.span(name)
        return span[0] if span and span[0] == span[1] else None

    def span(self, name: str) -> tuple[date, date] | None:
        """The first and last day that a date may be: "8월" is all of August."""
        fact = self.facts.get(name)
        return fact.span if fact else None

    def is_by(self, name: str, limit: date) -> bool | None:
        """Whether a date is on or before the limit; None if what is known does not settle it."""
        span = self.span(name)
        if span is None or span[0] <= limit < span[1]:
            return None
        return span[1] <= limit

    def first_to_ask(self, *names: str) -> str | None:
        """The first of these that the user has neither given exactly nor said that they cannot."""
        settled = self.unknown | self.not_yet
        lacking = (n for n in names if n not in self.facts or self.facts[n].precision != "exact")
        return next((name for name in lacking if name not in settled), None)


@dataclass(frozen=True)
class Ruling:
    """A key of `verdicts.yaml`, the one fact that would change it, and the values that it names."""

    verdict: str
    ask: str | None = None
    values: Mapping[str, Computed] = field(default_factory=dict)
