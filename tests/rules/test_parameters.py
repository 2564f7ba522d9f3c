from datetime import date
from fractions import Fraction

import pytest

from bokdeok.core.errors import InvalidInputError, NoRuleError
from bokdeok.rules.dated import Parameter, load_parameters
from bokdeok.rules.rulebook import Rulebook

FIELDS = {
    "label": "상한",
    "unit": "percent",
    "basis": [],
    "source": "test",
    "confidence": "high",
    "checked": "2021-06-01",
}


def book(day, **fields):
    values = {date(2020, 1, 1): 0.1, date(2021, 1, 1): 5, date(2022, 1, 1): None}
    return Rulebook(
        date.fromisoformat(day), {"cap": Parameter(**{**FIELDS, "values": values, **fields})}
    )


def test_values_are_exact_and_change_on_their_day():
    assert [book(day).rate("cap") for day in ("2020-12-31", "2021-01-01")] == [
        Fraction(1, 1000),
        Fraction(1, 20),
    ]


@pytest.mark.parametrize("day", ["2019-12-31", "2022-01-01"])
def test_a_day_before_or_after_a_rule_is_an_error(day):
    with pytest.raises(NoRuleError, match="상한은 확인된 값이 없습니다"):
        book(day).rate("cap")


def test_doubt_and_age_are_reported_only_for_what_was_read():
    rules = book("2021-12-01", confidence="low", recheck="2021-11-30")
    assert (rules.is_estimate, rules.caveats()) == (False, [])
    rules.rate("cap")
    assert rules.is_estimate and len(rules.caveats()) == 2
    on_the_day = book("2021-11-30", recheck="2021-11-30")
    on_the_day.rate("cap")
    assert on_the_day.caveats() == []


def test_a_malformed_parameter_is_named(tmp_path):
    (tmp_path / "lease.yaml").write_text("cap: {label: x}")
    with pytest.raises(InvalidInputError, match=r"lease\.cap"):
        load_parameters(tmp_path)


def test_an_override_reaches_calculators_and_cards_without_a_restart(empty):
    def cap(day):
        result = empty.run_tool("rent_increase", {"deposit": 100_000_000, "as_of": day})
        return next(figure.value for figure in result.figures if figure.name == "max_deposit")

    assert cap("2027-01-01") == 105_000_000
    empty.settings.override_file.write_text("lease.increase_cap:\n  values:\n    2027-01-01: 3\n")
    assert (cap("2026-12-31"), cap("2027-01-01")) == (105_000_000, 103_000_000)
    question = empty.resources.guide.cards["increase_cap"].question
    assert "3%까지만" in empty.ask(question, as_of=date(2027, 1, 1)).answer


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("lease.cap: {values: {2027-01-01: 3}}", "lease.cap"),
        ("lease.increase_cap: {values: {2027-01-01: 많이}}", "values"),
        ("lease.increase_cap: 3", "values"),
        ("{", "YAML"),
    ],
)
def test_a_bad_override_is_refused_not_ignored(empty, content, cause):
    empty.settings.override_file.write_text(content, encoding="utf-8")
    with pytest.raises(InvalidInputError, match=cause):
        empty.run_tool("rent_increase", {"deposit": 100_000_000})
