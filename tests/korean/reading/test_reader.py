import time
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokdeok.core.case import Fact, fact_types
from bokdeok.korean.reading import read
from bokdeok.korean.reading.cues import all_cues, patterns

TODAY = date(2026, 12, 25)
MAN, EOK = 10**4, 10**8
FEE = ["price", "deposit", "rent", "demanded_fee", "deal"]
RISE = ["deposit", "rent", "new_deposit", "new_rent", "deposit_raise", "rent_raise"]
RANK = ["resident_date", "move_in_date", "fixed_date", "mortgage_date"]
BUYING = ["price", "area", "homes_owned", "first_home"]
SELLING = ["price", "purchase_price", "capital_gain", "months_held", "months_lived", "homes_owned"]
LOAN = ["price", "income", "loan_rate", "loan_term", "yearly_debt_payments"]


def reading(text, wanted, awaiting=None, **known):
    facts = {name: Fact(value=value) for name, value in known.items()}
    return read(text, today=TODAY, wanted=wanted, known=facts, awaiting=awaiting)


def values(text, wanted, awaiting=None, **known):
    return {
        name: fact.value for name, fact in reading(text, wanted, awaiting, **known).facts.items()
    }


@pytest.mark.parametrize(
    ("text", "wanted", "facts"),
    [
        ("이천에 칠십", FEE, {"deposit": 2000 * MAN, "rent": 70 * MAN, "deal": "wolse"}),
        ("복비 2.3억 전세", FEE, {"deposit": 23000 * MAN, "deal": "jeonse"}),
        ("보증금 없이 월 45", FEE[:3], {"deposit": 0, "rent": 45 * MAN}),
        ("전세 -1억", RISE, {"deposit": -EOK}),
        ("월세 60인데 5만원 더 내래요", RISE, {"rent": 60 * MAN, "rent_raise": 5 * MAN}),
        ("월세 60인데 관리비 5만원 올린대요", RISE, {"rent": 60 * MAN}),
        ("전세 4억 올리는 한도", RISE, {"deposit": 4 * EOK}),
        ("전세 4억, 아니 4억2천", RISE, {"deposit": 42000 * MAN}),
        ("9억 취득 16억 양도", SELLING, {"purchase_price": 9 * EOK, "price": 16 * EOK}),
        ("양도 9억 취득 6억", SELLING, {"price": 9 * EOK, "purchase_price": 6 * EOK}),
        ("7년 보유·거주", SELLING, {"months_held": 84, "months_lived": 84}),
        ("처음은 아니고 무주택", BUYING, {"first_home": False, "homes_owned": 0}),
        ("생애 첫 주택은 아닙니다", BUYING, {"first_home": False}),
        ("생애최초는 해당사항 없음", BUYING, {"first_home": False}),
        ("상속이나 증여 아니고", ["inherited", "gifted"], {"inherited": False, "gifted": False}),
        ("생애최초인지 모르겠어요", ["first_home"], {}),
        ("9억 85 이하 1주택", BUYING, {"price": 9 * EOK, "area": 85, "homes_owned": 0}),
        ("1주택자인데 한 채 더", BUYING, {"homes_owned": 1}),
        ("집이 두 채", BUYING, {"homes_owned": 2}),
        ("집이 두 채", SELLING, {"homes_owned": 1}),
        ("연봉 7천, 기존 대출 1억", LOAN, {"income": 7000 * MAN}),
        ("다른 소득은 없어요", LOAN, {}),
        ("차 할부 월 40", LOAN, {"yearly_debt_payments": 480 * MAN}),
        ("서울 말고 수원 보증금", ["place"], {"place": "수원"}),
    ],
)
def test_roles(text, wanted, facts):
    assert values(text, wanted) == facts


def test_one_date_serves_the_words_joined_to_it():
    assert values("2025.4.7 이사하고 전입, 확정일자는 4월 9일", RANK) == {
        "move_in_date": "2025-04-07",
        "resident_date": "2025-04-07",
        "fixed_date": "2025-04-09",
    }
    assert values("2025.4.7 전입하고 확정일자는 아직", RANK) == {"resident_date": "2025-04-07"}


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("월급 400", "income", 4800 * MAN),
        ("34평", "area", 84),
        ("전세 2억 5", "deposit", 25000 * MAN),
        ("근저당 24년 5월", "mortgage_date", "2024-05-01"),
        ("2월 3일에 전입했어요", "resident_date", "2026-02-03"),
        ("만기가 6월 30일", "lease_end", "2027-06-30"),
    ],
)
def test_what_had_to_be_supposed_is_marked(text, name, value):
    fact = reading(text, [name]).facts[name]
    assert fact.value == value
    assert fact.guess or fact.precision == "month"


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("월세 50 관리비 8만원", ["8만원"]),
        ("전세 2~3억", ["2~3억"]),
        ("2억 3억", ["2억", "3억"]),
        ("선순위 보증금 4억", ["4억"]),
    ],
)
def test_a_sum_with_no_role_is_pointed_out(text, unused):
    assert reading(text, FEE).unused == unused


@pytest.mark.parametrize(
    ("text", "name"),
    [("전입 2025년 2월 29일", "resident_date"), ("보증금 1억, 보증금 2억", "deposit")],
)
def test_an_impossible_or_doubled_value_is_a_problem(text, name):
    found = reading(text, [name])
    assert found.problems
    assert not found.facts


@pytest.mark.parametrize(
    ("text", "awaiting", "facts"),
    [
        ("2억이요", "deposit", {"deposit": 2 * EOK}),
        ("59요", "area", {"area": 59}),
        ("네", "regulated_area", {"regulated_area": True}),
        ("아니요", "regulated_area", {"regulated_area": False}),
        ("잘 모르겠어요", "regulated_area", {}),
        ("없어요", "first_home", {"first_home": True}),
        ("없어요", "homes_owned", {"homes_owned": 0}),
        ("1주택이요", "homes_owned", {"homes_owned": 1}),
        ("월 400이요", "income", {"income": 4800 * MAN}),
        ("네 채요", "homes_owned", {"homes_owned": 4}),
        ("없어요", "mortgage_date", {"has_mortgage": False}),
        ("과천이요", "place", {"place": "경기 과천시"}),
    ],
)
def test_a_short_reply_answers_our_question(text, awaiting, facts):
    assert values(text, [awaiting, "has_mortgage"], awaiting) == facts


def test_a_reply_in_general_words_does_not_overwrite_what_is_known():
    assert values("전세 5억이요", RISE, "new_deposit", deposit=4 * EOK) == {"new_deposit": 5 * EOK}


def test_a_correction_replaces_the_fact_that_it_must_mean():
    lease = {"deposit": 1000 * MAN, "rent": 50 * MAN}
    assert values("아 55예요", RISE, **lease) == {"rent": 55 * MAN}
    assert values("1000 말고 200", RISE, **lease) == {"deposit": 200 * MAN}
    assert values("아 2억이에요", RISE, "rent", deposit=EOK) == {"deposit": 2 * EOK}
    assert values("아 4억이에요", SELLING, price=5 * EOK, purchase_price=33000 * MAN) == {}


def test_a_corrected_date_keeps_its_other_parts():
    one = {"mortgage_date": "2022-05-10"}
    assert values("다시 보니 12일이네", RANK, **one) == {"mortgage_date": "2022-05-12"}
    assert values("아 2021년이요", RANK, **one) == {"mortgage_date": "2021-05-10"}
    assert values("아 12일이네", RANK, resident_date="2022-05-09", **one) == {}


def test_a_province_narrows_an_ambiguous_place():
    assert values("경기도요", ["place"], "place", place="광주") == {"place": "경기 광주시"}


def test_every_cue_compiles_and_names_real_facts():
    for name, cue in all_cues().items():
        for listed in (
            cue.words,
            cue.before,
            cue.after,
            *cue.says.values(),
            *cue.suggests.values(),
        ):
            assert all(not pattern.match("") for pattern in patterns(listed)), name
        assert all(
            pattern.groups == 1
            for listed in (cue.phrases, cue.hints)
            for pattern in patterns(listed)
        ), name
        related = {
            *cue.instead,
            *cue.implies,
            *cue.if_none,
            *cue.counts_all_with,
            cue.of,
            cue.becomes,
            cue.twin,
        }
        assert related - {None} <= set(fact_types()), name
        if cue.kind == "choice":
            assert {*cue.says, *cue.suggests} <= set(fact_types()[name].choices), name


PIECES = (
    "3|0|50|1.5|2026|9999|억|천|만|원|년|월|일|개월|%|평|채|살|/|~|-|.|,| |"
    "전에|말고|에서|에|으로 올려|작년|다음날|보증금|월세|전입|근저당|없|네|서울"
)


@given(
    st.lists(st.lists(st.sampled_from(PIECES.split("|")), max_size=14).map("".join), max_size=3),
    st.sampled_from(sorted(fact_types())),
)
def test_no_conversation_crashes_it(messages, awaiting):
    known = {}
    for text in messages:
        known |= read(
            text, today=TODAY, wanted=list(fact_types()), known=known, awaiting=awaiting
        ).facts


@pytest.mark.parametrize(
    "piece",
    ["1", "1,", "천", "3억 ", "보증금 ", "1000/50 ", "3월 3일 전입 ", "서울 ", " ", "근저당 "],
)
def test_a_very_long_message_takes_linear_time(piece):
    def seconds(length):
        start = time.process_time()
        reading(piece * (length // len(piece)) + " 1억", list(fact_types()))
        return time.process_time() - start

    seconds(100)
    assert seconds(10_000) < 30 * seconds(1_000) + 0.2


@pytest.mark.parametrize(
    ("old", "new"), [("2027-05-10", "2027-06-10"), ("2027-05-31", "2027-06-30")]
)
def test_a_corrected_month_keeps_the_day_and_year(old, new):
    assert values("아 6월이네요", ["lease_end"], lease_end=old) == {"lease_end": new}


GUARANTEE = ["deposit", "price", "official_price", "mortgage_amount", "rent"]


@pytest.mark.parametrize(
    ("text", "wanted", "facts"),
    [
        ("99999999억 아파트 취득세", BUYING, {"price": 99999999 * EOK}),
        ("900조 아파트", BUYING, {"price": 900 * 10**12}),
        ("지방세법 11조 아파트 취득세", BUYING, {}),
        ("15억 아파트인데 HUG 보증금 최대 얼마", GUARANTEE, {"price": 15 * EOK}),
        ("15억 아파트 전세 들어가는데 HUG 보증금 최대 얼마", GUARANTEE, {"price": 15 * EOK}),
        ("2억 아파트 보증금 최대 얼마 올려요", RISE, {"deposit": 2 * EOK}),
        ("5000-80 월세", FEE[:3], {"deposit": 5000 * MAN, "rent": 80 * MAN}),
        ("월세 100-120", FEE[:3], {}),
        ("5년 보유했고 쭉 살았어요", SELLING, {"months_held": 60, "months_lived": 60}),
        ("5년 보유했고 세입자가 쭉 살았어요", SELLING, {"months_held": 60}),
    ],
)
def test_odd_sums_and_whole_periods(text, wanted, facts):
    assert values(text, wanted) == facts


def test_living_there_throughout_answers_how_long():
    assert values("쭉 살았어요", SELLING, "months_lived", months_held=84) == {"months_lived": 84}
