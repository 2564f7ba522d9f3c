"""What the cues make of a number, against the chances that examples give its roles."""

import pytest

from bokdeok.core.case import Fact
from bokdeok.korean.reading import Mentions
from tests.korean.reading.test_reader import MAN, TODAY

WANTED = ["deposit", "rent", "lease_end"]
BILL = "기사님 불러서 뜯어 보고 원인 찾는 데만 들어간 게 월세 35만원이나 됐어요"


def read(text, *chances, known=(), awaiting=None):
    reading = Mentions(text, TODAY).read(
        WANTED, dict(known), awaiting, named_only=True, chances=lambda _: chances
    )
    return {name: fact.value for name, fact in reading.facts.items()}


@pytest.mark.parametrize(("chance", "facts"), [(0.9, {"deposit": 9000 * MAN}), (0.6, {})])
def test_a_number_that_no_cue_names_takes_a_likely_role(chance, facts):
    assert read("9천 걸고 들어왔어요", {"deposit": chance, "idle": 1 - chance}) == facts


def test_a_role_is_not_given_to_a_size_that_it_cannot_have():
    assert read("9억 걸고 들어왔어요", {"rent": 0.99, "idle": 0.01}) == {}


@pytest.mark.parametrize(("chance", "facts"), [(0.01, {}), (0.2, {"rent": 35 * MAN})])
def test_a_cue_is_overruled_only_when_it_is_all_but_ruled_out(chance, facts):
    assert read(BILL, {"idle": 1 - chance, "rent": chance}) == facts


def test_a_bare_number_still_varies_the_fact_that_it_is_like():
    chances, known = {"idle": 0.99, "rent": 0.01}, {"rent": Fact(value=60 * MAN)}
    assert read("그럼 55만원이면요?", chances, known=known) == {"rent": 55 * MAN}
    assert read("탐지비 55만원은 제가 냈는데 그건요", chances, known=known) == {}


@pytest.mark.parametrize(
    "text",
    [
        "부부 합산 연소득 7천만원이고 아내 연봉은 3천만원이에요",
        "제 연봉 4천, 아내 연봉 3천이라 합산 7천이에요",
    ],
)
def test_a_spouse_s_pay_is_not_counted_beside_the_total(text):
    facts = Mentions(text, TODAY).read(["income", "spouse_income"]).facts
    assert {name: fact.value for name, fact in facts.items()} == {"income": 7000 * MAN}


def test_a_reply_to_our_question_is_not_overruled():
    assert read("35만원이요", {"idle": 0.99, "rent": 0.01}, awaiting="rent") == {"rent": 35 * MAN}


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("지난주 화요일", "2026-12-22"),
        ("이번 주 월요일", "2026-12-28"),
        ("다음주 일요일", "2027-01-10"),
        ("지난 목요일", "2026-12-24"),
        ("지난 수요일", "2026-12-30"),
    ],
)
def test_a_weekday_is_a_date(words, day):
    thursday = TODAY.replace(2026, 12, 31)
    assert Mentions(f"만기가 {words}", thursday).read(WANTED).facts["lease_end"].value == day
