import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bokdeok.core.case import fact_types

QUESTIONS = Path(__file__).parents[2] / "questions" / "costs.jsonl"
ROWS = [json.loads(line) for line in QUESTIONS.read_text(encoding="utf-8").splitlines()]
EOK = 100_000_000
SECOND_HOME = {"price": 5 * EOK, "homes_owned": 1}
# A base of 1억 before any long-holding deduction.
SALE = {"price": 602_500_000, "purchase_price": 5 * EOK, "purchase_date": "2024-01-10"}
PLAIN, SURCHARGED = 19_560_000, 39_560_000
IN_GRACE = SALE | {"homes_owned": 1, "contract_date": "2026-05-01"}
MOVING = SALE | {"months_lived": 24, "regulated_area": False}


@pytest.fixture
def run(empty):
    return lambda tool, facts: empty.run_tool(tool, {"as_of": "2026-12-25", **facts})


def figures(result):
    return {figure.name: figure.value for figure in result.figures}


def test_labelled_questions(run):
    for row in ROWS:
        found = figures(run(row["tool"], {"as_of": row["as_of"], **row["facts"]}))
        assert {name: found.get(name) for name in row["expected"]} == row["expected"], row[
            "question"
        ]


def test_acquisition_tax_at_its_thresholds(run):
    first_villa = {"first_home": True, "home_type": "villa", "price": 4 * EOK}
    cheap = {"price": 3 * EOK, "homes_owned": 3}
    for facts, tax in [
        (SECOND_HOME | {"place": "구리", "purchase_date": "2026-06-30"}, 5_000_000),
        (SECOND_HOME | {"place": "구리", "purchase_date": "2026-07-01"}, 40_000_000),
        (SECOND_HOME | {"place": "구리", "contract_date": "2026-07-01"}, 5_000_000),
        (SECOND_HOME | {"place": "구리", "contract_date": "2026-07-02"}, 40_000_000),
        (cheap | {"place": "대전", "official_price": 2 * EOK}, 3_000_000),
        (cheap | {"place": "대전", "official_price": 2 * EOK + 1}, 36_000_000),
        (cheap | {"place": "인천", "official_price": EOK + 1}, 36_000_000),
        (first_villa | {"place": "서울", "area": 60}, 1_000_000),
        (first_villa | {"place": "서울", "area": 60.01}, 2_000_000),
        (first_villa | {"place": "대전", "area": 60}, 2_000_000),
        (first_villa | {"will_live_in": False}, 4_000_000),
    ]:
        assert figures(run("acquisition_tax", facts))["acquisition_tax"] == tax, facts
    for area, rural in ((85, 0), (85.01, 200_000)):
        assert figures(run("acquisition_tax", {"price": EOK, "area": area}))["rural_tax"] == rural


def test_capital_gains_at_its_dates(run):
    for facts, tax in [
        (SALE | {"homes_owned": 1, "place": "마포구", "sale_date": "2026-05-09"}, PLAIN),
        (SALE | {"homes_owned": 1, "place": "마포구", "sale_date": "2026-05-10"}, SURCHARGED),
        (IN_GRACE | {"place": "서초구", "sale_date": "2026-09-01"}, PLAIN),
        (IN_GRACE | {"place": "서초구", "sale_date": "2026-09-02"}, SURCHARGED),
        (IN_GRACE | {"place": "마포구", "sale_date": "2026-11-01"}, PLAIN),
        (IN_GRACE | {"place": "마포구", "sale_date": "2026-11-02"}, SURCHARGED),
        (SALE | {"place": "마포구", "months_lived": 0}, 0),
        (SALE | {"place": "서초구", "months_lived": 23}, PLAIN),
        (SALE | {"place": "서초구", "months_lived": 24}, 0),
        (MOVING | {"new_home_date": "2025-01-10"}, PLAIN),
        (MOVING | {"new_home_date": "2025-01-11"}, 0),
        (MOVING | {"new_home_date": "2025-01-11", "sale_date": "2028-01-11"}, 0),
        (MOVING | {"new_home_date": "2025-01-11", "sale_date": "2028-01-12"}, 16_690_000),
    ]:
        assert figures(run("capital_gains_tax", facts))["capital_gains_tax"] == tax, facts


def test_what_changes_the_result_is_asked(run):
    for tool, facts, missing in [
        ("brokerage_fee", {}, "deal"),
        ("brokerage_fee", {"rent": 500_000}, "deposit"),
        ("acquisition_tax", {"price": 0}, "price"),
        ("acquisition_tax", SECOND_HOME, "place"),
        ("acquisition_tax", SECOND_HOME | {"place": "수원"}, "place"),
        ("acquisition_tax", SECOND_HOME | {"first_home": True}, "first_home"),
        ("acquisition_tax", {"price": EOK, "homes_owned": 3}, "official_price"),
        ("property_tax", {"price": 5 * EOK}, "official_price"),
        ("capital_gains_tax", SALE, "months_lived"),
        ("capital_gains_tax", SALE | {"months_lived": 0}, "regulated_when_bought"),
        ("capital_gains_tax", SALE | {"months_lived": 60}, "months_lived"),
        ("capital_gains_tax", SALE | {"sale_date": "2023-12-01"}, "sale_date"),
    ]:
        assert run(tool, facts).missing == missing, facts


def test_unmodelled_cases_give_no_figure(run):
    for tool, facts in [
        ("acquisition_tax", {"price": EOK, "gifted": True}),
        ("acquisition_tax", {"price": EOK, "purchase_date": "2019-12-31"}),
        ("property_tax", {"official_price": EOK, "tax_year": 2027}),
        ("property_tax", {"official_price": EOK, "as_of": "2027-06-01"}),
        ("holding_tax", {"official_price": 18 * EOK + 1, "joint_owners": True}),
        ("capital_gains_tax", SALE | {"inherited": True}),
        ("capital_gains_tax", SALE | {"homes_owned": 1, "place": "대전", "joint_owners": True}),
    ]:
        result = run(tool, facts)
        assert (result.outcome, result.figures) == ("unavailable", []), facts


def test_only_uncertain_methods_are_estimates(run):
    assert run("acquisition_tax", {"price": 4 * EOK, "first_home": True}).is_estimate
    assert not run("acquisition_tax", SECOND_HOME | {"selling_old_home": True}).is_estimate
    assert run("holding_tax", {"official_price": 13 * EOK}).is_estimate
    assert not run("holding_tax", {"official_price": 12 * EOK}).is_estimate


def test_last_years_property_tax_is_given_until_the_new_ratios_are_set(run):
    assert run("property_tax", {"official_price": EOK, "as_of": "2027-05-31"}).message.startswith(
        "2026년"
    )


def test_a_demand_that_turns_on_vat_gets_no_verdict(run):
    facts = {"price": 3 * EOK, "demanded_fee": 1_320_000}
    assert "within_cap" not in figures(run("brokerage_fee", facts))
    for included in (True, False):
        assert (
            figures(run("brokerage_fee", facts | {"vat_included": included}))["within_cap"]
            is included
        )


def values_of(name):
    fact = fact_types()[name]
    if fact.kind == "won":
        return st.sampled_from([0, 1_000_000, 90_000_000, 3 * EOK, 13 * EOK, 40 * EOK]).filter(
            lambda won: won <= fact.most
        )
    if fact.kind == "choice":
        return st.sampled_from(list(fact.choices))
    return {
        "date": st.dates(date(2015, 1, 1), date(2030, 1, 1)),
        "yes_no": st.sampled_from([False, False, True]),
        "place": st.sampled_from(["서울", "중구", "구리", "대전", "없는 곳"]),
        "months": st.integers(0, 200),
    }.get(fact.kind, st.integers(int(fact.least), int(fact.least) + 4))


@pytest.mark.parametrize("tool", sorted({row["tool"] for row in ROWS}))
@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_no_change_to_a_question_crashes_a_tool(empty, tool, data):
    facts = dict(data.draw(st.sampled_from([row["facts"] for row in ROWS if row["tool"] == tool])))
    names = empty.tools.get(tool).arguments.fact_names()
    for name in data.draw(st.lists(st.sampled_from(names), max_size=5)):
        facts[name] = data.draw(st.none() | values_of(name))
    result = empty.run_tool(tool, {"as_of": "2026-12-25", **facts})
    assert result.message
    assert all(figure.value >= 0 for figure in result.figures if figure.unit == "원")


@pytest.mark.parametrize(
    "name",
    [
        "acquisition_tax",
        "brokerage_fee",
        "capital_gains_tax",
        "holding_tax",
        "property_tax",
        "stamp_tax",
    ],
)
def test_the_description_is_korean(empty, name):
    assert empty.tools.get(name).description.endswith("니다.")
