"""Where a calculator writes down its inputs, arithmetic, figures and conclusion."""

from collections.abc import Callable, Hashable
from datetime import date
from decimal import Decimal
from typing import NoReturn, TypeVar

from bokdeok.core.answer import Figure, Input
from bokdeok.core.case import Origin, Value, fact_types
from bokdeok.core.exhibits import Exhibit
from bokdeok.korean.places import Place, places_meant
from bokdeok.law.model import ArticleRef
from bokdeok.rules.rulebook import Rulebook

_Given = TypeVar("_Given", bound=bool | int | Decimal | str | date)
_Verdict = TypeVar("_Verdict", bound=Hashable)
_MOST_PLACES_NAMED = 6


class NeedsInputError(Exception):
    """Ends a calculation with a question. What was written down before it is still shown."""

    def __init__(self, fact: str, question: str) -> None:
        super().__init__(question)
        self.fact = fact


class NotModelledError(Exception):
    """Ends a calculation whose case we know of but do not compute."""


class Worksheet:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.inputs: dict[str, Input] = {}
        self.figures: list[Figure] = []
        self.conclusion: list[str] = []
        self.working: list[str] = []
        self.notes: list[str] = []
        self.tables: list[list[list[str]]] = []
        self.exhibits: list[Exhibit] = []
        self.articles: list[ArticleRef] = []
        self.decisions: list[str] = []
        # Set it when the method, and not only a parameter, is uncertain.
        self.is_estimate = False

    def given(self, name: str, value: _Given | None) -> _Given | None:
        """Use a fact if it is there. An amount that passes through no method here is pointed out as unused."""
        if value is not None:
            self._record(name, value, "message")
        return value

    def need(self, name: str, value: _Given | None, question: str | None = None) -> _Given:
        if value is None:
            self.ask(name, question)
        self._record(name, value, "message")
        return value

    def assume(self, name: str, value: _Given | None, default: _Given) -> _Given:
        """Use a fact, or a default that the answer shows as an assumption."""
        self._record(
            name, default if value is None else value, "assumption" if value is None else "message"
        )
        return default if value is None else value

    def ask(self, name: str, question: str | None = None) -> NoReturn:
        """Also for a value that contradicts another: say so, and ask for it again."""
        raise NeedsInputError(name, question or fact_types()[name].question)

    def by_place(self, text: str | None, judge: Callable[[Place], _Verdict]) -> _Verdict:
        """Judge every 시군구 that the text may mean, and ask which only if they differ."""
        places = places_meant(self.need("place", text))
        if not places:
            self.ask("place", "어느 지역인지 알아보지 못했습니다. 시·군·구 이름을 알려 주세요.")
        verdicts = {judge(place) for place in places}
        if len(verdicts) > 1:
            names = ", ".join(map(str, places)) if len(places) <= _MOST_PLACES_NAMED else "시·군·구"
            self.ask("place", f"지역에 따라 결과가 다릅니다. {names} 가운데 어디인가요?")
        return verdicts.pop()

    def figure(
        self, name: str, label: str, value: bool | int | float | date, unit: str | None = None
    ) -> None:
        """An integer is in won unless a unit is given."""
        if unit is None:
            unit = (
                "여부" if isinstance(value, bool) else "날짜" if isinstance(value, date) else "원"
            )
        self.figures.append(Figure(name=name, label=label, value=_plain(value), unit=unit))

    def conclude(self, sentence: str) -> None:
        """The first call is the answer's first sentence."""
        self.conclusion.append(sentence)

    def show(self, arithmetic: str) -> None:
        self.working.append(arithmetic)

    def note(self, sentence: str) -> None:
        self.notes.append(sentence)

    def table(self, header: list[str], rows: list[list[str]]) -> None:
        self.tables.append([header, *rows])

    def cite(self, *articles: str, decision: str | None = None) -> None:
        """Deciding article first, and before asking for anything: the rule is given either way."""
        self.articles += [
            ref for ref in map(ArticleRef.parse, articles) if ref not in self.articles
        ]
        self.decisions += [decision] if decision else []

    def _record(self, name: str, value: _Given, origin: Origin) -> None:
        self.inputs[name] = Input(
            name=name, label=fact_types()[name].label, value=_plain(value), origin=origin
        )


def _plain(value: bool | int | float | Decimal | str | date) -> Value:
    if isinstance(value, Decimal):
        return float(value)
    return value.isoformat() if isinstance(value, date) else value
