"""Renewing and ending a shop's lease. Today is 2026-12-31."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.shop_renewal import decide
from bokdeok.matters.shop_renewal.ceiling import is_under_ceiling
from tests.matters.cases import TODAY, known

FACTS = list(read_matter("shop_renewal").outline.facts)
SMALL = {"deposit": 20_000_000, "rent": 1_000_000}
LARGE = {"deposit": 200_000_000, "rent": 10_000_000}
CLEAR = {"wish": "stay", "ten_years": False, "arrears": False}
LEAVING = {"wish": "leave", "silent": True}
LATE = {"lease_end": "2027-01-20"}


def named(name):
    return name if name in FACTS else f"shop_renewal_{name}"


def shop(**facts):
    return known("tenant", kind="shop", **{named(name): value for name, value in facts.items()})


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "may_renew", "wish"),
        (CLEAR, "may_renew", "lease_end"),
        ({"ground": "own_use"}, "no_ground", "ten_years"),
        ({"ground": "rebuilding", "ten_years": False}, "rebuilding", "arrears"),
        ({"ground": "sublet"}, "sublet", None),
        ({"arrears": True, "requested": True}, "arrears", None),
        ({"ten_years": True, "ground": "own_use"}, "ten_years", None),
        (CLEAR | {"lease_end": "2027-07-01"}, "not_yet", None),
        (CLEAR | {"lease_end": "2027-07-01", "requested": True}, "not_yet", None),
        (CLEAR | {"lease_end": "2027-06-30"}, "may_renew", None),
        (CLEAR | {"lease_end": "2027-01-31"}, "may_renew", None),
        (CLEAR | {"lease_end": "2027-01-30"}, "window_closed", "requested"),
        (CLEAR | {"lease_end": "2027-01"}, "may_renew", "lease_end"),
        (CLEAR | LATE | {"requested": True}, "requested", None),
        (LATE | {"requested": False, "refused": True}, "missed", None),
        (LATE | {"ten_years": True}, "ten_years", "refused"),
        (LATE | SMALL | {"ten_years": True, "refused": False}, "silent_year", None),
        ({"silent": True}, "silent", "rent"),
        ({"silent": True, "deposit": 50_000_000, "rent": 5_000_000}, "silent", "place"),
        (CLEAR | SMALL | {"silent": True, "lease_end": "2027-04-15"}, "may_renew", None),
        (CLEAR | LARGE | {"silent": True, "lease_end": "2027-04-15"}, "silent_open_ended", None),
        (LARGE | {"silent": True}, "silent_open_ended", None),
        (LATE | LARGE | {"refused": False}, "silent_open_ended", "requested"),
        (LATE | LARGE | {"refused": False, "requested": False}, "silent_open_ended", None),
        ({"wish": "leave"}, "leave_at_end", "silent"),
        ({"wish": "leave", "lease_end": "2026-12-31"}, "leave_at_end", "silent"),
        ({"wish": "leave", "lease_end": "2026-12-30"}, "leave_after_end", "silent"),
        (LEAVING, "leave_silent", "rent"),
        (LEAVING | SMALL | {"gave_notice": True}, "leave_silent_year", "notice_date"),
        (LEAVING | LARGE, "leave_open_ended", None),
        (
            LEAVING | SMALL | LATE | {"gave_notice": True, "notice_date": "2026-12-10"},
            "leave_at_end",
            None,
        ),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(shop(**facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask and named(ask))


def test_the_window_is_dated_only_from_a_day():
    dates = {"opens_on": date(2026, 10, 15), "last_day": date(2027, 3, 14)}
    assert decide(shop(lease_end="2027-04-15")).values == dates
    assert decide(shop(lease_end="2027-04")).values == {}


@pytest.mark.parametrize(("sums", "end"), [(SMALL, date(2027, 3, 10)), (LARGE, date(2027, 1, 10))])
def test_notice_runs_for_a_time_that_depends_on_the_ceiling(sums, end):
    case = shop(**LEAVING, **sums, gave_notice=True, notice_date="2026-12-10")
    assert decide(case).values["ends_on"] == end


@pytest.mark.parametrize(
    ("place", "converted", "is_under"),
    [
        ("서울", 900_000_000, True),
        ("서울", 900_000_001, False),
        ("부산 기장군", 690_000_000, True),
        ("성남시", 690_000_001, False),
        ("화성시", 540_000_000, True),
        ("화성시", 540_000_001, False),
        ("대구 달성군", 370_000_001, False),
        ("청주시", 370_000_000, True),
        ("남양주시", 500_000_000, None),
        ("경기도", 500_000_000, None),
    ],
)
def test_ceiling(place, converted, is_under):
    case = shop(place=place, rent=3_000_000, deposit=converted - 300_000_000)
    assert is_under_ceiling(case) is is_under


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("여기서 계속 장사하고 싶어요", "wish", "stay"),
        ("세입자가 안 나가겠대요", "wish", "stay"),
        ("가게를 접으려고요", "wish", "leave"),
        ("건물주가 가게 빼래요", "wish", None),
        ("들어온 지 10년 넘었어요", "ten_years", True),
        ("10년 넘었으면 나가야 하나요", "ten_years", None),
        ("지은 지 10년 넘었어요", "ten_years", None),
        ("3년째 식당을 운영 중이에요", "ten_years", False),
        ("개업한 지 2년밖에 안 됐어요", "ten_years", False),
        ("3년째 장사가 안돼요", "ten_years", None),
        ("10년째 장사하고 있어요", "ten_years", None),
        ("작년에 월세 석 달치 밀렸어요", "arrears", True),
        ("3개월 연체한 적이 있어요", "arrears", True),
        ("월세를 세 번 늦게 냈어요", "arrears", None),
        ("3개월 밀렸으면 거절되나요?", "arrears", None),
        ("관리비를 3개월 밀렸어요", "arrears", None),
        ("월세는 한 번도 안 밀렸어요", "arrears", False),
        ("주인 딸이 꽃집을 하겠대요", "ground", "own_use"),
        ("건물을 재건축한대요", "ground", "rebuilding"),
        ("갱신 요구를 했어요", "requested", True),
        ("갱신 요구는 아직 안 했어요", "requested", False),
        ("연장 안 하겠다고 했어요", "requested", None),
        ("묵시적 갱신된 상태예요", "silent", True),
        ("가만있으면 자동 연장되나요?", "silent", None),
    ],
)
def test_cues(text, name, value):
    fact = read(text, today=TODAY, wanted=FACTS).facts.get(named(name))
    assert (fact and fact.value) == value


def test_a_stated_converted_deposit_is_not_the_deposit():
    facts = read("환산보증금은 10억이에요", today=TODAY, wanted=FACTS).facts
    assert {name: fact.value for name, fact in facts.items()} == {named("converted"): 10**9}
    assert is_under_ceiling(shop(converted=10**9)) is False


def test_the_highest_rent_is_given_only_where_the_cap_may_apply():
    assert decide(shop(**SMALL)).values == {"arrears_line": 3_000_000, "highest_rent": 1_050_000}
    large = {"arrears_line": 30_000_000, "over_ceiling": 1_200_000_000}
    assert decide(shop(**LARGE)).values == large


@pytest.mark.parametrize(("start", "month"), [("2021-03", "2031년 3월"), ("2016-04-10", None)])
def test_the_tenth_year_is_dated_while_it_lies_ahead(start, month):
    assert decide(shop(lease_start=start)).values.get("tenth_year") == month


@pytest.mark.parametrize(
    ("start", "verdict"), [("2017-03-01", "ten_years"), ("2017-03-02", "may_renew")]
)
def test_dates_can_show_that_ten_years_are_full(start, verdict):
    assert decide(shop(lease_start=start, lease_end="2027-02-28")).verdict == verdict


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("상가는 5년까지만 보호된대요", "old_limit", True),
        ("5년 지나면 보호 안 되는 거 맞아요?", "old_limit", True),
        ("15년 됐으니 나가래요", "old_limit", None),
        ("건물주가 나가래요", "wish", "stay"),
        ("세입자가 4년 됐는데요", "ten_years", False),
    ],
)
def test_years_and_an_order_to_leave_are_read(text, name, value):
    fact = read(text, today=TODAY, wanted=FACTS).facts.get(named(name))
    assert (fact and fact.value) == value
