import pytest

EOK, MAN = 10**8, 10**4
COUPLE = {"newlywed": True, "income": 5000 * MAN, "spouse_income": 6000 * MAN}


@pytest.mark.parametrize(
    ("product", "facts", "expected"),
    [
        ("beotimmok", {"deposit": EOK, "income": 5000 * MAN}, 7000),
        ("beotimmok", {"deposit": EOK, "income": 5000 * MAN + 1}, 0),
        ("beotimmok", {"deposit": EOK, "income": 6000 * MAN, "children": 2}, 8000),
        ("beotimmok", {"deposit": 3 * EOK}, 12000),
        ("beotimmok", {"deposit": 3 * EOK + 1}, 0),
        ("beotimmok", {"deposit": 2 * EOK, "place": "부산"}, 8000),
        ("beotimmok", {"deposit": 2 * EOK + 1, "place": "부산"}, 0),
        ("beotimmok", {"price": EOK}, 7000),
        ("beotimmok", {"age": 24}, 12000),
        ("beotimmok", {"age": 25}, 15000),
        ("beotimmok", {"age": 34}, 15000),
        ("beotimmok", {"age": 35}, 12000),
        ("beotimmok", {"months_married": 84}, 25000),
        ("beotimmok", {"months_married": 85}, 12000),
        ("beotimmok", {"area": 85, "net_assets": 34500 * MAN}, 12000),
        ("beotimmok", {"area": 85.01}, 0),
        ("beotimmok", {"net_assets": 34500 * MAN + 1}, 0),
        ("beotimmok", {"homes_owned": 1}, 0),
        ("beotimmok", {**COUPLE, "as_of": "2026-10-18"}, 0),
        ("beotimmok", {**COUPLE, "as_of": "2026-10-19"}, 25000),
        ("beotimmok", {**COUPLE, "income": 5000 * MAN + 1}, 0),
        ("beotimmok_newborn", {"contract_date": "2025-06-27"}, 30000),
        ("beotimmok_newborn", {"contract_date": "2025-06-28"}, 24000),
        (
            "newborn_loan",
            {"price": 9 * EOK, "income": 13000 * MAN, "spouse_income": 7000 * MAN},
            40000,
        ),
        ("newborn_loan", {"price": 9 * EOK, "income": 13001 * MAN, "spouse_income": 1000 * MAN}, 0),
        ("newborn_loan", {"price": 9 * EOK, "income": 13001 * MAN, "two_earners": False}, 0),
        ("newborn_loan", {"price": 9 * EOK + 1}, 0),
        ("didimdol", {"price": 5 * EOK, "income": 6000 * MAN}, 20000),
        ("didimdol", {"price": 5 * EOK + 1}, 0),
        ("didimdol", {"price": 6 * EOK, "children": 2}, 32000),
        ("didimdol_first", {"price": 2 * EOK}, 14000),
        ("didimdol_first", {"price": 2 * EOK, "place": "부산"}, 16000),
        ("didimdol_newlywed", {"price": 4 * EOK, "place": "부산", "first_home": False}, 28000),
        ("bogeumjari", {"price": 6 * EOK, "income": 7000 * MAN}, 36000),
        ("bogeumjari", {"price": 6 * EOK, "income": 7000 * MAN + 1}, 0),
        ("bogeumjari", {"price": 6 * EOK, "income": EOK, "children": 2}, 40000),
        ("bogeumjari", {"price": 6 * EOK, "first_home": True}, 42000),
    ],
)
def test_limit_of_a_named_product(figures, product, facts, expected):
    assert figures("policy_match", product=product, **facts)["max_loan"] == expected * MAN


@pytest.mark.parametrize(
    ("facts", "rate"),
    [
        ({"product": "beotimmok", "income": 2000 * MAN, "deposit": 5000 * MAN}, 2.5),
        ({"product": "beotimmok", "income": 2000 * MAN + 1, "deposit": 5000 * MAN + 1}, 2.8),
        ({"product": "didimdol", "income": 5000 * MAN, "place": "부산", "children": 1}, 3.3),
        ({"product": "bogeumjari", "as_of": "2026-11-08"}, 5.1),
        ({"product": "bogeumjari", "as_of": "2026-11-09"}, 5.2),
        ({"product": "bogeumjari", "as_of": "2026-09-30"}, None),
    ],
)
def test_rate(figures, facts, rate):
    assert figures("policy_match", **facts).get("estimated_rate") == rate


def test_a_miss_says_by_how_much(run):
    assert "300만 원 초과" in run("policy_match", product="didimdol", income=6300 * MAN).message


def test_eligibility_is_not_claimed_while_a_condition_is_unknown(figures):
    stated = {"product": "guarantee_fee", "income": 4000 * MAN, "deposit": EOK, "homes_owned": 0}
    assert "eligible" not in figures("policy_match", **stated)
    assert figures("policy_match", **stated, registered_landlord=False)["eligible"] is True


@pytest.mark.parametrize(
    ("day", "is_open"),
    [("2026-03-29", False), ("2026-03-30", True), ("2026-05-29", True), ("2026-05-30", False)],
)
def test_youth_rent_has_a_round(run, day, is_open):
    result = run("policy_match", product="youth_rent", age=25, as_of=day)
    assert ("신청할 수 없습니다" not in result.message) == is_open


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"income": 5500 * MAN}, 1_020_000),
        ({"income": 5500 * MAN + 1}, 900_000),
        ({"income": 8000 * MAN}, 900_000),
        ({"income": 8000 * MAN + 1}, 0),
        ({"global_income": 4500 * MAN}, 1_020_000),
        ({"global_income": 4500 * MAN + 1}, 900_000),
        ({"global_income": 7000 * MAN + 1}, 0),
        ({"area": 86, "official_price": 4 * EOK}, 1_020_000),
        ({"area": 86, "official_price": 4 * EOK + 1}, 0),
        ({"area": 100, "children": 3}, 1_020_000),
        ({"area": 100, "children": 3, "official_price": 5 * EOK, "rent_year": "2025-12-31"}, 0),
        ({"area": 86}, None),
        ({"rent_year": "2023-12-31"}, None),
    ],
)
def test_rent_credit(figures, facts, expected):
    stated = {"rent": 50 * MAN, "income": 4000 * MAN, **facts}
    assert figures("rent_tax_credit", **stated).get("tax_credit") == expected


def test_the_matcher_hands_the_rent_credit_on(figures):
    found = figures("policy_match", product="rent_credit", rent=50 * MAN, income=4000 * MAN)
    assert found["tax_credit"] == 1_020_000


@pytest.mark.parametrize(("opened", "points"), [("2023-12-25", 5), ("2023-12-26", 4)])
def test_account_years_are_whole(figures, opened, points):
    found = figures("subscription_points", age=29, married=False, account_opened=opened)
    assert found["points"] == 0 + 5 + points
