from datetime import date
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bokdeok.core.case import fact_types

# Without these, most examples would end at a tool's first question.
CORE_FACTS = {
    "mortgage_limit": ["price", "place"],
    "affordable_price": ["cash", "place"],
    "loan_schedule": ["loan_amount", "loan_rate", "loan_term"],
    "loan_comparison": ["loan_amount", "loan_rate"],
    "policy_match": [],
    "rent_tax_credit": ["rent"],
    "subscription_points": ["account_months"],
    "rental_return": ["price", "rent"],
    "tenure_comparison": ["jeonse_deposit", "price"],
}


def believable(name):
    fact = fact_types()[name]
    least, most = int(fact.least), int(fact.most)
    match fact.kind:
        case "yes_no":
            return st.booleans()
        case "choice":
            return st.sampled_from(list(fact.choices))
        case "place":
            return st.sampled_from(["서울", "인천", "부산", "수원", "광주", "아무데나"])
        case "date":
            return st.dates(date(2024, 1, 1), date(2028, 1, 1))
        case "percent" | "square_metres":
            return st.decimals(Decimal(least), Decimal(most), places=2)
        case "won":
            usual = st.integers(1, 999).map(lambda times: min(most, least * times))
            return usual | st.sampled_from([0, least, most])
        case _:
            return st.integers(least, most)


@pytest.mark.parametrize("tool", CORE_FACTS)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(data=st.data())
def test_every_input_gets_an_answer_or_a_question(empty, run, tool, data):
    names = empty.tools.get(tool).arguments.fact_names()
    chosen = CORE_FACTS[tool] + data.draw(st.lists(st.sampled_from(names), min_size=2, max_size=9))
    result = run(tool, **{name: data.draw(believable(name)) for name in chosen})
    assert result.message
    assert result.missing is None or result.missing in names
    assert len({figure.name for figure in result.figures}) == len(result.figures)
