from contextlib import suppress
from datetime import date
from decimal import Decimal
from importlib import import_module
from pkgutil import iter_modules

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bokdeok.core.case import fact_types
from bokdeok.core.errors import NoRuleError
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools import lease
from bokdeok.tools.worksheet import NeedsInputError, NotModelledError, Worksheet

MODULES = [import_module(f"{lease.__name__}.{each.name}") for each in iter_modules(lease.__path__)]
PLACES = [
    "서울",
    "중구",
    "광주",
    "남양주",
    "시흥 정왕동",
    "인천",
    "홍천군",
    "경기",
    "화성",
    "달나라",
]
DAYS = st.dates(date(2019, 1, 1), date(2028, 1, 1)) | st.dates(date(1900, 1, 1), date(2100, 12, 31))


def values(name):
    fact = fact_types()[name]
    numbers = st.integers(int(fact.least), int(fact.most))
    usual_amounts = st.integers(0, 40).map(lambda n: int(min(n * fact.least * 100, fact.most)))
    return {
        "won": usual_amounts | numbers,
        "date": DAYS,
        "yes_no": st.booleans(),
        "choice": st.sampled_from(list(fact.choices) or [""]),
        "place": st.sampled_from(PLACES),
        "percent": numbers.map(lambda n: n + Decimal("0.1")),
    }.get(fact.kind, numbers)


@pytest.mark.parametrize(
    "module", [m for m in MODULES if hasattr(m, "TOOL")], ids=lambda m: m.TOOL.name
)
@seed(1)
@settings(max_examples=150, deadline=None, database=None)
@given(data=st.data())
def test_no_believable_input_crashes_or_gives_a_negative_figure(module, data):
    arguments = module.TOOL.arguments
    optional = {name: values(name) for name in arguments.fact_names()}
    facts = arguments(
        **data.draw(
            st.fixed_dictionaries({"as_of": st.just(date(2026, 12, 25))}, optional=optional)
        )
    )
    sheet = Worksheet(Rulebook(facts.as_of))
    with suppress(NeedsInputError, NotModelledError, NoRuleError):
        module.calculate(facts, sheet)
        assert sheet.conclusion
    names = [figure.name for figure in sheet.figures]
    assert len(names) == len(set(names))
    assert all(isinstance(figure.value, str) or figure.value >= 0 for figure in sheet.figures)
