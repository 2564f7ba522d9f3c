"""Each kind of number, written in every way that people write it, is read back as itself."""

from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokdeok.korean.reading.mention import DateParts
from bokdeok.korean.reading.scanning import scan
from bokdeok.korean.spelling import spell_date, spell_months, spell_won

TODAY = date(2026, 12, 25)
ENDINGS = st.sampled_from(["", "이요", "인데", "이면", "입니다.", " 정도", "이에요"])


def found(text: str) -> list[tuple[str, Decimal]]:
    return [(mention.kind, mention.number) for mention in scan(text, TODAY).mentions]


def with_units(number: int, digits: str) -> str:
    places = zip(f"{number:04}", ("천", "백", "십", ""), strict=True)
    return "".join(digits[int(digit)] + unit for digit, unit in places if digit != "0")


@given(st.integers(1, 10**12 - 1), ENDINGS)
def test_exact_amounts(amount: int, ending: str) -> None:
    for words in (f"{amount:,}원", f"{amount}원", spell_won(amount)):
        assert found(words + ending) == [("won", amount)]


@given(
    st.integers(0, 999),
    st.integers(1, 9999),
    st.sampled_from(["0123456789", "영일이삼사오육칠팔구"]),
    ENDINGS,
)
def test_amounts_with_every_unit(eok: int, man: int, digits: str, ending: str) -> None:
    words = (with_units(eok, digits) + "억") * bool(eok) + with_units(man, digits) + "만원"
    assert found(words + ending) == [("won", eok * 10**8 + man * 10**4)]


@given(st.integers(0, 99), st.integers(1, 99), st.sampled_from(["", " "]), ENDINGS)
def test_amounts_that_leave_out_man(eok: int, hundreds: int, gap: str, ending: str) -> None:
    words = f"{eok}억{gap}" * bool(eok) + with_units(100 * hundreds, "0123456789")
    assert found(words + ending) == [("won", eok * 10**8 + hundreds * 10**6)]


@pytest.mark.parametrize(
    ("text", "man"),
    [
        ("3억 5", [35000]),
        ("3억 5000", [35000]),
        ("1억 500", [10500]),
        ("1.2억", [12000]),
        ("35,000만원", [35000]),
        ("오천만", [5000]),
        ("삼억오천", [35000]),
        ("천만원", [1000]),
        ("2천 500", [2500]),
        ("2만5천원", [2.5]),
        ("2억만 남기고", [20000]),
        ("4억 이사 가요", [40000]),
        ("2억 천안 아파트", [20000]),
        ("5천 만기", [5000]),
        ("3천 2억", [3000, 20000]),
        ("3억 2억", [30000, 20000]),
        ("2천 50만원", [2000, 50]),
        ("-3억", [-30000]),
        ("보증금-3억", [30000]),
        ("３억", [30000]),
    ],
)
def test_everyday_amounts(text: str, man: list[float]) -> None:
    assert found(text) == [("won", amount * 10**4) for amount in man]


@pytest.mark.parametrize(
    "text",
    [
        "제7조 제2항",
        "6조의3",
        "15층",
        "101동 1203호",
        "1순위",
        "1세대",
        "010-1234-5678",
        "천장 누수",
        "이만 줄입니다",
        "10.15 대책",
        "9" * 40,
    ],
)
def test_what_is_no_measure(text: str) -> None:
    assert found(text) == []


@given(st.dates(date(1990, 1, 1), date(2060, 12, 31)), ENDINGS)
def test_whole_dates(day: date, ending: str) -> None:
    y, m, d = day.timetuple()[:3]
    for words in (
        spell_date(day),
        str(day),
        f"{y}.{m}.{d}.",
        f"{y}. {m}. {d}",
        f"{day:%y}.{m}.{d}",
        f"{day:%y}년{m}월{d}일",
    ):
        assert [mention.parts for mention in scan(words + ending, TODAY).mentions] == [
            (y, m, d, None)
        ]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("25년 6월", DateParts(2025, 6)),
        ("작년 3월", DateParts(2025, 3)),
        ("오늘", DateParts(2026, 12, 25)),
        ("다음 달 5일", DateParts(2027, 1, 5)),
        ("6월 12일", DateParts(None, 6, 12)),
        ("3/6", DateParts(None, 3, 6)),
    ],
)
def test_partial_and_relative_dates(text: str, parts: DateParts) -> None:
    assert [mention.parts for mention in scan(text, TODAY).mentions] == [parts]


@given(st.integers(1, 600), ENDINGS)
def test_durations(length: int, ending: str) -> None:
    assert found(spell_months(length) + ending) == found(f"{length}개월") == [("months", length)]
    assert found(f"{length}일 동안") == [("days", length)]


@pytest.mark.parametrize(
    ("text", "months"), [("반년", 6), ("1년 반", 18), ("석 달", 3), ("2년 반전세", 24)]
)
def test_durations_in_words(text: str, months: int) -> None:
    assert found(text) == [("months", months)]


@given(st.decimals(1, 300, places=2), ENDINGS)
def test_rates_and_areas(number: Decimal, ending: str) -> None:
    for unit in ("%", "프로", "퍼", " 퍼센트"):
        assert found(f"{number}{unit}{ending}") == [("percent", number)]
    for unit in ("㎡", "m2", " 제곱미터", "평방미터"):
        assert found(f"{number}{unit}{ending}") == [("square_metres", number)]


@pytest.mark.parametrize(
    ("text", "area"), [("34평", 84), ("전용 25평", Decimal("82.6")), ("85㎡ 초과", 86)]
)
def test_an_area_that_is_worked_out_is_a_guess(text: str, area: Decimal) -> None:
    (mention,) = scan(text, TODAY).mentions
    assert mention.number == area
    assert mention.guess


@pytest.mark.parametrize(
    ("text", "count"),
    [("두 채", 2), ("3명", 3), ("만 34세", 34), ("서른두 살", 32), ("95년생", 31)],
)
def test_counts_and_ages(text: str, count: int) -> None:
    assert found(text) == [("count", count)]
