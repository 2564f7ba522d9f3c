"""A sale under a sitting tenant: who is bound, and whether the tenant may still object."""

from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.catalogue import read_matter
from bokdeok.matters.home_sold import decide
from bokdeok.matters.wording import Standing
from tests.matters.cases import TODAY, known

STAGE, WISH, LEARNT = "home_sold_stage", "home_sold_wish", "home_sold_learnt"
ACCEPTED, MOVES_IN = "home_sold_accepted", "home_sold_buyer_moves_in"
SAME_DAY = "home_sold_before_registering"
SOLD = {STAGE: "transferred"}
LEAVING = SOLD | {WISH: "leave"}


@pytest.mark.parametrize(
    ("facts", "verdict", "ask"),
    [
        ({}, "carries_on", STAGE),
        (SOLD, "carries_on", WISH),
        (SOLD | {WISH: "stay"}, "carries_on", "is_resident"),
        ({STAGE: "for_sale"}, "sale_ahead", WISH),
        ({"in_auction": True} | LEAVING, "auction", None),
        ({"is_resident": False}, "register_today", STAGE),
        (SOLD | {"is_resident": False}, "unprotected", None),
        (SOLD | {"is_resident": False, "has_registered_right": True}, "carries_on", WISH),
        ({SAME_DAY: True, "is_resident": True}, "unprotected", None),
        ({STAGE: "contracted", WISH: "leave"}, "object_ahead", None),
        (LEAVING, "object_now", LEARNT),
        (LEAVING | {LEARNT: "lately", ACCEPTED: False}, "object_now", None),
        (LEAVING | {LEARNT: "long_ago"}, "objection_doubtful", None),
        (LEAVING | {LEARNT: "lately", ACCEPTED: True}, "objection_doubtful", None),
        ({MOVES_IN: True}, "buyer_may_refuse", "lease_end"),
        ({MOVES_IN: True, "lease_end": "2027-02"}, "buyer_may_refuse", "lease_end"),
        (
            {MOVES_IN: True, "lease_end": "2027-03-10", "today": date(2027, 1, 10)},
            "buyer_may_refuse",
            None,
        ),
        (
            {MOVES_IN: True, "lease_end": "2027-03-10", "today": date(2027, 1, 11)},
            "refusal_closed",
            None,
        ),
        ({MOVES_IN: True, "lease_end": "2026-05-10"}, "buyer_may_refuse", None),
        ({MOVES_IN: True, "kind": "registered_rental"}, "registered_rental", None),
    ],
)
def test_verdict(facts, verdict, ask):
    ruling = decide(known("tenant", **facts))
    assert (ruling.verdict, ruling.ask) == (verdict, ask)


def test_the_buyers_window_follows_the_end_of_the_lease():
    case = known("tenant", home_sold_buyer_moves_in=True, lease_end="2027-05-20")
    values = decide(case).values
    assert (values["opens_on"], values["closes_on"]) == (date(2026, 11, 20), date(2027, 3, 20))


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("집주인이 바뀌었대요", STAGE, "transferred"),
        ("등기까지 넘어갔어요", STAGE, "transferred"),
        ("주인이 바뀌었는지 모르겠어요", STAGE, None),
        ("집주인이 바뀌면 어떻게 돼요?", STAGE, None),
        ("주인이 안 바뀌었어요", STAGE, None),
        ("주인이 집을 내놨어요", STAGE, "for_sale"),
        ("매매계약을 했다네요", STAGE, "contracted"),
        ("돈 받고 나가고 싶어요", WISH, "leave"),
        ("나가고 싶지 않아요", WISH, "stay"),
        ("새 주인이 저를 내보내고 싶대요", WISH, None),
        ("어제 알았어요", LEARNT, "lately"),
        ("안 지 석 달 됐어요", LEARNT, "long_ago"),
        ("새 주인한테 월세를 냈어요", ACCEPTED, True),
        ("새 주인한테 월세를 내야 하나요", ACCEPTED, None),
        ("매수인이 실거주한대요", MOVES_IN, True),
        ("매수인이 실거주한다고 하면요?", MOVES_IN, None),
        ("매수인은 실거주 안 한대요", MOVES_IN, False),
        ("전입신고한 날 소유자가 바뀌었어요", SAME_DAY, True),
    ],
)
def test_reading(text, name, value):
    wanted = list(read_matter("home_sold").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value


def answer_to(point, **facts):
    case = known("tenant", **facts)
    says = read_matter("home_sold").points[point].says
    return Standing(case, decide(case)).first_fitting(says).answer


@pytest.mark.parametrize(
    ("end", "words"), [("2027-05-20", "3월 20일까지 등기"), ("2027-02-10", "끝났습니다")]
)
def test_the_buyers_last_day_is_given_before_any_refusal(end, words):
    assert words in answer_to("refusal_window", lease_end=end)


@pytest.mark.parametrize("point", ["told_to_leave", "who_repays"])
def test_an_unregistered_tenant_is_not_reassured(point):
    assert answer_to(point, is_resident=False).startswith("전입신고가 없는")


@pytest.mark.parametrize(("is_spent", "words"), [(True, "쓸 수 없"), (False, "남아 있")])
def test_whether_the_right_to_renew_is_left(is_spent, words):
    assert words in answer_to("renewal_used", right_spent=is_spent)


def test_a_balance_still_to_come_is_a_sale_under_contract():
    test_reading("집이 매매돼서 2027년 1월 15일이 잔금이래요", STAGE, "contracted")
