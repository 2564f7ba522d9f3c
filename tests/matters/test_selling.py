"""Whether a sale is taxed: each period from both sides, and the words that state the facts."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.selling import decide
from tests.matters.cases import TODAY, known

EOK = 100_000_000
ONE = {"homes_owned": 0, "selling_family_home": False, "price": 8 * EOK}
LONG = ONE | {"months_held": 60, "months_lived": 60}
UNLIVED = ONE | {"months_lived": 0, "place": "서울 마포구"}
RECENT = ONE | {"purchase_date": "2025-03-10", "regulated_when_bought": False}
SPOUSE = LONG | {"selling_family_home": True, "place": "대구"}
MATURE = {"held_enough_on": date(2027, 3, 10)}
MOVED = {"homes_owned": 1, "purchase_date": "2016-05-01", "new_home_date": "2024-05-20"}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "count_homes", "homes_owned"),
        (ONE, "periods_decide", "purchase_date"),
        (LONG, "exempt", None),
        ({"homes_owned": 0, "months_lived": 60}, "exempt", "selling_family_home"),
        (LONG | {"price": 12 * EOK}, "exempt", None),
        (LONG | {"price": 12 * EOK + 1}, "partly_taxed", None),
        (LONG | {"selling_family_home": True, "place": "서울"}, "surcharged", "selling_joined"),
        (SPOUSE | {"selling_joined": False}, "several_homes", "new_home_date"),
        (SPOUSE | {"selling_joined": True}, "joined_homes", None),
        (SPOUSE | {"selling_joined": True, "homes_owned": 2}, "several_homes", None),
        (LONG | {"homes_owned": 2, "place": "대구"}, "several_homes", None),
        (RECENT | {"sale_date": "2027-03-08"}, "held_too_short", None),
        (RECENT | {"sale_date": "2027-03-09"}, "exempt", None),
        (RECENT | {"sale_date": "2027-03"}, "periods_decide", "sale_date"),
        (ONE | {"months_held": 23}, "held_too_short", "purchase_date"),
        (ONE | {"months_held": 23, "sale_date": "2027-06-01"}, "periods_decide", "purchase_date"),
        (ONE | {"months_held": 12, "months_lived": 60}, "held_too_short", "purchase_date"),
        ({"selling_old_home": True}, "count_homes", "homes_owned"),
        (LONG | {"selling_old_home": True, "selling_family_home": True}, "several_homes", "place"),
        (ONE | {"months_held": 24}, "residence_decides", "months_lived"),
        (UNLIVED | {"purchase_date": "2017-08-02"}, "exempt", None),
        (UNLIVED | {"purchase_date": "2017-08-03"}, "not_lived_in", None),
        (UNLIVED | {"purchase_date": "2020-08", "months_lived": 23}, "not_lived_in", None),
        (UNLIVED | {"purchase_date": "2020-08", "months_lived": 24}, "exempt", None),
        (UNLIVED | {"purchase_date": "2023-01-05"}, "exempt", None),
        (
            UNLIVED | {"purchase_date": "2020-08", "place": "대전"},
            "residence_decides",
            "regulated_when_bought",
        ),
        (MOVED | {"sale_date": "2027-05-20"}, "sell_in_time", None),
        (MOVED | {"sale_date": "2027-05-21"}, "deadline_missed", "place"),
        (MOVED | {"purchase_date": "2023-05-20"}, "bought_too_soon", None),
        (MOVED | {"purchase_date": "2023-05-19", "months_lived": 24}, "sell_in_time", None),
        (MOVED | {"new_home_date": "2024-05"}, "between_homes", "new_home_date"),
        (MOVED | {"homes_owned": 2}, "several_homes", "place"),
        (ONE | {"purchase_price": 8 * EOK}, "no_gain", None),
        (LONG | {"inherited": True}, "special_case", None),
        (LONG | {"selling_stage": "closed"}, "file_after_sale", "sale_date"),
        (LONG | {"sale_date": "2026-10-01"}, "exempt", None),
        (LONG | {"sale_date": "2026-09-30"}, "filing_passed", None),
        (LONG | {"sale_date": "2026-09-30", "selling_stage": "signed"}, "exempt", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("seller", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        (RECENT, MATURE | {"tax_free_from": date(2027, 3, 10)}),
        (
            RECENT | {"sale_date": "2027-03-19"},
            MATURE | {"tax_free_from": date(2027, 3, 10), "file_by": date(2027, 5, 31)},
        ),
        (RECENT | {"regulated_when_bought": True}, MATURE),
        (RECENT | {"selling_family_home": True}, MATURE),
        (RECENT | {"purchase_date": "2025-03"}, {"held_enough_in": "2027년 3월"}),
        (LONG | {"sale_date": "2027-01"}, {"file_by": date(2027, 3, 31)}),
        (MOVED | {"new_home_date": "2026-08-03"}, {"sell_by": date(2029, 8, 3)}),
        (
            MOVED | {"new_home_date": "2026-08-04"},
            {"sell_by": date(2029, 8, 4), "sooner_by": date(2028, 8, 4)},
        ),
        (MOVED | {"new_home_date": "2026-08-04", "place": "대구"}, {"sell_by": date(2029, 8, 4)}),
    ],
)
def test_dates(facts, values):
    assert decide(known("seller", **facts)).values == values


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("아직 계약 전이에요", "selling_stage", "planning"),
        ("어제 계약금 받았어요", "selling_stage", "signed"),
        ("계약금 받았고 지난주에 잔금도 받았어요", "selling_stage", "closed"),
        ("잔금은 아직 못 받았어요", "selling_stage", None),
        ("와이프 앞으로 빌라가 한 채 있어요", "selling_family_home", True),
        ("신랑도 집이 하나 있습니다", "selling_family_home", True),
        ("둘이 각자 하나씩 갖고 있어요", "selling_family_home", True),
        ("함께 사는 아버지 이름으로 된 아파트가 있고요", "selling_family_home", True),
        ("아내 명의 아파트를 팔려고요", "selling_family_home", None),
        ("남편 명의 집이 있으면 어떻게 돼요?", "selling_family_home", None),
        ("따로 사는 어머니 명의 집이 있어요", "selling_family_home", None),
        ("배우자 명의 집은 없어요", "selling_family_home", False),
        ("고향에 작은 집이 하나 더 있어요", "selling_family_home", True),
        ("1주택이에요", "homes_owned", 0),
    ],
)
def test_cues(text, name, value):
    fact = read(text, today=TODAY, wanted=read_matter("selling").outline.facts).facts.get(name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("text", "joined"),
    [
        ("결혼하면서 두 채가 됐어요", True),
        ("합가해서 2주택이 됐습니다", True),
        ("둘 다 결혼 후에 샀어요", False),
        ("결혼해서 두 채가 되면 어떻게 돼요?", None),
    ],
)
def test_how_the_household_came_by_two_homes_is_read(text, joined):
    fact = read(text, today=TODAY, wanted=["selling_joined"]).facts.get("selling_joined")
    assert (fact and fact.value) == joined


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [
        ({}, "right_dates_decide"),
        ({"selling_right_date": "2023-12-31"}, "right_in_time"),
        ({"selling_right_date": "2023-12-30"}, "right_deadline_missed"),
        ({"selling_right_date": "2023-12"}, "right_dates_decide"),
        ({"selling_right_date": "2020-12-31"}, "right_uncounted"),
        ({"selling_right_date": "2016-03"}, "special_case"),
        ({"selling_right_date": "2025-03", "purchase_date": "2024-09"}, "right_too_soon"),
        ({"selling_right_date": "2025-03", "homes_owned": 2}, "special_case"),
        ({"selling_right_itself": True}, "special_case"),
        ({"selling_union_right": True}, "special_case"),
    ],
)
def test_a_home_beside_a_presale_right(facts, verdict):
    case = {"presale_right": True, "homes_owned": 1, "purchase_date": "2018-05"} | facts
    assert decide(known("seller", **case)).verdict == verdict


def test_living_there_ever_since_meets_the_residence_rule():
    case = ONE | {"regulated_when_bought": True, "selling_lived_throughout": True}
    assert decide(known("seller", purchase_date="2020-06", **case)).verdict == "exempt"
    stated = known("seller", purchase_date="2020-06", months_lived=12, **case)
    assert decide(stated).verdict == "not_lived_in"


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("사서 그때부터 계속 살고 있어요", "selling_lived_throughout", True),
        ("2020년에 사서 지금까지 쭉 살았어요", "selling_lived_throughout", True),
        ("사서 계속 살았으면 어때요", "selling_lived_throughout", None),
        ("사서 계속 세입자가 살았어요", "selling_lived_throughout", None),
        ("분양권은 2025년 3월에 당첨됐어요", "selling_right_date", "2025-03-01"),
        ("분양권은 2028년 3월에 입주예요", "selling_right_date", None),
        ("분양권을 팔려고요", "selling_right_itself", True),
        ("입주권이 있어요", "presale_right", True),
        ("분양권을 팔려고요", "presale_right", True),
        ("입주권이 있어요", "selling_union_right", True),
    ],
)
def test_facts_told_in_passing(text, name, value):
    wanted = list(read_matter("selling").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value
