from datetime import date

import pytest

from bokdeok.law.readers.addenda import read_addenda
from tests.law.readers.samples import XML, read_one

BODY = """제1조(목적) 밭을 정한다. <개정 2029. 12. 1., 2030. 3. 10.>
제2조(기간) ① 한 해로 한다.
② 늘릴 수 있다. <신설 2030. 3. 10.>
제2조의2(울타리) 세운다.
[본조신설 2030. 3. 10.]
제2조의3(문) 단다.
제3조(벌칙) 벌한다."""
LATER, LATEST = date(2031, 1, 1), date(2032, 1, 1)


def statute(addenda, body=BODY):
    return read_one(
        f"밭법\n[시행 2030. 4. 1.] [법률 제9호, 2030. 3. 10., 일부개정]\n{body}\n{addenda}"
    )


def own(proviso):
    return (
        f"부칙 <제9호,2030. 3. 10.>\n제1조(시행일) 이 법은 2030년 4월 1일부터 시행한다. {proviso}"
    )


def dates(law):
    days = {a.label: (a.effective, a.partly_pending_until) for a in law.articles}
    return {label: pair for label, pair in days.items() if any(pair)}


@pytest.mark.parametrize(
    ("subject", "expected"),
    [
        ("제2조의2부터 제2조의3까지", {"제2조의2": (LATER, None), "제2조의3": (LATER, None)}),
        ("제1장의2(제2조의2)", {"제2조의2": (LATER, None)}),
        ("제1조 및 제2조제2항", {"제1조": (None, LATER), "제2조": (None, LATER)}),
        ("제3조", {"제3조": (None, LATER)}),
        ("제2조의2 단서", {"제2조의2": (None, LATER)}),
        ("제2조의2(제1조에 관한 부분으로 한정한다)", {"제2조의2": (None, LATER)}),
        ("부칙 제3조 및 별표 1", {}),
    ],
)
def test_a_delay_dates_new_articles_and_flags_the_others(subject, expected):
    proviso = f"다만, {subject}의 개정규정은 2031년 1월 1일부터 시행한다."
    assert dates(statute(own(proviso))) == expected


def test_a_list_gives_each_item_its_day():
    proviso = """다만, 다음 각 호의 개정규정은 해당 호에서 정하는 날부터 시행한다.
1. 제3조 및 제2조제1항의 개정규정: 공포한 날
2. 다음 각 목의 개정규정은 2031년 1월 1일부터 시행한다.
가. 제2조의2
3. 제1조의 개정규정 중 제2조의3에 관한 부분: 2032년 1월 1일"""
    assert dates(statute(own(proviso))) == {
        "제3조": (date(2030, 3, 10), None),
        "제2조의2": (LATER, None),
        "제1조": (None, LATEST),
    }


def test_a_day_left_to_a_decree_is_pending_until_its_limit():
    proviso = (
        "다만, 제2조의2는 공포한 날부터 6개월이 넘지 아니하는 범위에서 정하는 날부터 시행한다."
    )
    assert dates(statute(own(proviso))) == {"제2조의2": (None, date(2030, 9, 11))}


def test_an_earlier_amendment_still_pending_flags_the_articles_it_touched():
    earlier = "부칙 <제8호,2029. 12. 1.>\n이 법은 2031년 1월 1일부터 시행한다.\n"
    assert dates(statute(earlier + own(""))) == {"제1조": (None, LATER)}


def test_articles_named_by_another_laws_addendum_are_not_ours():
    addendum = own("다만, 제3조는 2031년 1월 1일부터 시행한다.").replace(">", ">(꽃법)", 1)
    assert dates(statute(addendum)) == {}


def test_a_twice_printed_article_gives_todays_wording_and_the_future_one():
    body = "제1조(기간) 한 해로 한다.\n제1조(기간) 두 해로 한다.\n[시행일: 2031. 1. 1.] 제1조제1항"
    law = statute(own("다만, 제1조제1항은 2031년 1월 1일부터 시행한다."), body)
    assert [(a.text, a.effective, a.partly_pending_until) for a in law.articles] == [
        ("한 해로 한다.", None, None),
        ("두 해로 한다.", LATER, None),
    ]


def test_the_api_lists_other_days_itself():
    law = read_one(XML.replace("20300911:제2조의2", "20310101:제2조제1항\n20300310:제1조"))
    assert dates(law) == {"제1조": (date(2030, 3, 10), None), "제2조": (None, LATER)}


@pytest.mark.parametrize(
    ("promulgated", "words", "expected"),
    [
        ("2026.5.12", "공포 후 6개월이 경과한 날", date(2026, 11, 13)),
        ("2020.7.31", "공포 후 3개월이 경과한 날", date(2020, 11, 1)),
        ("2031.2.28", "공포후 6월이 경과한 날", date(2031, 9, 1)),
        ("2030.8.30", "공포 후 6개월이 경과한 날", date(2031, 3, 1)),
        ("2030.1.5", "공포 후 1년 6개월이 경과한 날", date(2031, 7, 6)),
        ("2030.1.5", "공포 후 30일이 경과한 날", date(2030, 2, 5)),
    ],
)
def test_periods_are_counted_as_the_civil_code_says(promulgated, words, expected):
    [addendum] = read_addenda(f"부칙 <제1호,{promulgated}>\n이 법은 {words}부터 시행한다.")
    assert addendum.main_day == expected
