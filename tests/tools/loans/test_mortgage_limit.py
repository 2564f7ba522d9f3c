import pytest

EOK, MAN = 10**8, 10**4


def lent(yearly, rate, months):
    """By the textbook formula, in floats."""
    monthly = rate / 1200
    return int(yearly / 12 * (1 - (1 + monthly) ** -months) / monthly // MAN * MAN)


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"price": 15 * EOK}, 6 * EOK),
        ({"price": 15 * EOK + 1}, 4 * EOK),
        ({"price": 25 * EOK}, 4 * EOK),
        ({"price": 25 * EOK + 1}, 2 * EOK),
        ({"price": 30 * EOK, "as_of": "2025-06-27"}, 15 * EOK),
        ({"price": 30 * EOK, "as_of": "2025-06-28"}, 6 * EOK),
        ({"price": 30 * EOK, "as_of": "2025-10-15"}, 6 * EOK),
        ({"price": 30 * EOK, "as_of": "2025-10-16"}, 2 * EOK),
        ({"price": 30 * EOK, "contract_date": "2025-10-15"}, 6 * EOK),
        ({"price": 10 * EOK, "as_of": "2025-09-07"}, 5 * EOK),
        ({"price": 10 * EOK, "as_of": "2025-09-08"}, 4 * EOK),
        ({"price": 5 * EOK, "first_home": True, "as_of": "2025-06-27"}, 4 * EOK),
        ({"price": 5 * EOK, "first_home": True, "as_of": "2025-06-28"}, 35000 * MAN),
        ({"price": 5 * EOK, "place": "구리", "as_of": "2026-06-30"}, 35000 * MAN),
        ({"price": 5 * EOK, "place": "구리", "as_of": "2026-07-01"}, 2 * EOK),
        ({"price": 8 * EOK, "income": 9000 * MAN, "ignore_income": True}, 48000 * MAN),
        ({"price": 8 * EOK, "income": 9000 * MAN + 1, "ignore_income": True}, 32000 * MAN),
        ({"price": 8 * EOK + 1, "modest_buyer": True}, 32000 * MAN),
        ({"price": 5 * EOK, "homes_owned": 2, "selling_old_home": True}, 0),
        ({"price": 5 * EOK, "homes_owned": 1, "place": "대구"}, 3 * EOK),
        ({"price": 20 * EOK, "place": "대구"}, 14 * EOK),
        ({"price": 78000 * MAN, "place": "대구", "first_home": True}, 6 * EOK),
    ],
)
def test_limit_by_price(figures, facts, expected):
    assert figures("mortgage_limit", **{"place": "서초구", **facts})["max_loan"] == expected


@pytest.mark.parametrize(
    ("facts", "yearly", "rate", "months"),
    [
        ({"as_of": "2025-10-15"}, 2800, 5.5, 360),
        ({"as_of": "2025-10-16"}, 2800, 7, 360),
        ({"loan_term": 480}, 2800, 7, 360),
        ({"loan_term": 480, "place": "대구"}, 2800, 4.75, 480),
        ({"rate_type": "mixed", "fixed_period": 59}, 2800, 7, 360),
        ({"rate_type": "fixed", "fixed_period": 60}, 2800, 6.4, 360),
        ({"rate_type": "mixed", "fixed_period": 107}, 2800, 6.4, 360),
        ({"rate_type": "mixed", "fixed_period": 108}, 2800, 5.8, 360),
        ({"rate_type": "periodic", "fixed_period": 251}, 2800, 4.6, 360),
        ({"rate_type": "periodic", "fixed_period": 252}, 2800, 4, 360),
        ({"rate_type": "periodic", "place": "대구"}, 2800, 4.225, 360),
        ({"non_bank": True}, 3500, 7, 360),
        ({"non_bank": True, "rate_type": "fixed"}, 2800, 4, 360),
        ({"monthly_debt_payments": 50 * MAN}, 2200, 7, 360),
        ({"credit_loan": EOK, "credit_loan_rate": 5}, 300, 7, 360),
    ],
)
def test_limit_by_income(figures, facts, yearly, rate, months):
    stated = {"place": "서초구", "income": 7000 * MAN, "loan_rate": 4, **facts}
    assert figures("mortgage_limit", **stated)["max_loan"] == lent(yearly * MAN, rate, months)


def test_a_lower_limit_at_a_guessed_rate_opens_the_answer(run):
    result = run("mortgage_limit", place="인천", price=6 * EOK, income=3000 * MAN)
    most, opening = lent(1200 * MAN, 8, 360), result.message.split("다. ")[0]
    assert result.figures[0].value == most
    assert result.is_estimate
    assert all(words in opening for words in (f"{most:,}원", "가정", "DSR"))
    assert "금리를 알려" in result.message
    assert "연소득" not in " ".join([result.message, *result.notes])


def test_better_terms_are_held_to_the_income_at_a_guessed_rate(figures):
    purchase = {"place": "서울", "price": 9 * EOK}
    assert "max_loan_first_home" not in figures("mortgage_limit", income=6000 * MAN, **purchase)
    found = figures("mortgage_limit", income=EOK, **purchase)
    assert found["max_loan"] == 36000 * MAN
    assert found["max_loan_first_home"] == lent(4000 * MAN, 8, 360)


def test_the_place_is_asked_only_when_it_matters(run):
    assert run("mortgage_limit", place="수원", price=6 * EOK).missing == "place"
    assert run("mortgage_limit", place="수원", price=6 * EOK, first_home=True).outcome == "found"
    assert run("mortgage_limit", regulated_area=True, price=6 * EOK).outcome == "found"


@pytest.mark.parametrize(
    "facts", [{"home_type": "officetel"}, {"loan_purpose": "living"}, {"as_of": "2021-01-01"}]
)
def test_what_is_not_known_gives_no_figure(run, facts):
    result = run("mortgage_limit", place="서울", price=6 * EOK, **facts)
    assert (result.outcome, result.figures) == ("unavailable", [])


def test_the_affordable_price_stops_where_the_cap_drops(figures):
    found = figures("affordable_price", place="서울", cash=10 * EOK)
    assert (found["max_price"], found["max_loan"]) == (15 * EOK, 6 * EOK)
    assert found["cash_needed"] == 9 * EOK + 49_500_000 + 11_550_000 + 350_000
