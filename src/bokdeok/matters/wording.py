"""Choosing the saying that fits a case, and putting the case's values into it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from bokdeok.core.case import Value
from bokdeok.core.errors import NoRuleError
from bokdeok.korean.fact_wording import spell_stated
from bokdeok.korean.spelling import spell_date, spell_won
from bokdeok.law.guide.wording import fill
from bokdeok.matters.content import Conditions, Route, RouteStep, Saying
from bokdeok.matters.ruling import Known, Ruling

CASE_VALUE = re.compile(r"(?<!\$)\{(\w+)\}")


@dataclass(frozen=True)
class Standing:
    """A case together with its matter's ruling on it."""

    known: Known
    ruling: Ruling

    def holds(self, conditions: Conditions) -> bool:
        """A condition on a fact that is not known does not hold."""
        return all(
            self._value(name) in (wanted if isinstance(wanted, list) else [wanted])
            for name, wanted in conditions.items()
        )

    def first_fitting(self, sayings: Iterable[Saying]) -> Saying | None:
        """Filled in. One fits if its conditions hold and every value that it names is at hand."""
        for saying in sayings:
            names = CASE_VALUE.findall(saying.prose)
            if self.holds(saying.when) and all(map(self._spelt, names)):
                try:
                    return self._filled(saying)
                except NoRuleError:
                    continue
        return None

    def speaks_of_the_case(self, sayings: Sequence[Saying]) -> bool:
        """Whether the one that fits rests on this person's facts, and is no general rule."""
        fitting = next((each for each in sayings if self.first_fitting([each])), None)
        if fitting is None:
            return False
        return bool(fitting.when.keys() - {"side", "kind"} or CASE_VALUE.search(fitting.answer))

    def route(self, route: Route) -> list[RouteStep]:
        """Its steps that apply and are not known to be done, filled in."""
        return [
            step.model_copy(
                update={"do": self.fill(step.do), "needs": step.needs and self.fill(step.needs)}
            )
            for step in route.steps
            if self.holds(step.when) and not (step.unless and self.holds(step.unless))
        ]

    def fill(self, text: str) -> str:
        # Parameters go first, so that a user's words are never taken for a placeholder.
        return CASE_VALUE.sub(lambda name: self._spelt(name[1]), fill(text, self.known.rules))

    def _filled(self, saying: Saying) -> Saying:
        return saying.model_copy(
            update={
                "answer": self.fill(saying.answer),
                "plain": self.fill(saying.plain),
                "why": self.fill(saying.why),
                "step": saying.step and self.fill(saying.step),
                "details": tuple(map(self.fill, saying.details)),
            }
        )

    def _value(self, name: str) -> Value | None:
        own = {"side": self.known.side, "kind": self.known.kind}
        return (own | {"verdict": self.ruling.verdict}).get(name, self.known.value(name))

    def _spelt(self, name: str) -> str:
        match self.ruling.values.get(name):
            case date() as day:
                return spell_date(day)
            case int() as amount:
                return spell_won(amount)
            case str() as words:
                return words
        fact = self.known.facts.get(name)
        return spell_stated(name, fact) if fact else ""
