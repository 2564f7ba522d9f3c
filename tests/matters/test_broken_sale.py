from datetime import date

import pytest

from bokdeok.korean.reading import read
from bokdeok.matters.broken_sale import decide
from bokdeok.matters.catalogue import read_matter
from tests.matters.cases import TODAY, known

OWN = "broken_sale_"


def ruled(side, **facts):
    named = {name if name == "earnest_money" else OWN + name: it for name, it in facts.items()}
    return decide(known(side, **named))


@pytest.mark.parametrize(
    ("side", "facts", "verdict", "ask"),
    [
        ("buyer", {}, "overview", "trouble"),
        ("buyer", {"trouble": "defect"}, "defect", "found_date"),
        ("buyer", {"trouble": "defect", "found_date": "2026-07-01"}, "defect", "origin"),
        ("buyer", {"trouble": "defect", "found_date": "2026-06-29"}, "defect_late", None),
        ("buyer", {"trouble": "defect", "found_date": "2026-07"}, "defect", "found_date"),
        ("seller", {"trouble": "defect", "found_date": "2026-05"}, "defect_late", None),
        ("buyer", {"trouble": "defect", "origin": "disclosed"}, "defect_disclosed", None),
        ("seller", {"trouble": "defect", "origin": "later"}, "defect_later", None),
        ("buyer", {"trouble": "defect", "waiver": "waived"}, "defect_waived", None),
        ("buyer", {"trouble": "defect", "waiver": "as_is"}, "defect", "found_date"),
        ("seller", {"trouble": "buyer_late"}, "buyer_late", "demanded"),
        ("seller", {"trouble": "buyer_late", "demanded": False}, "buyer_late", None),
        ("seller", {"trouble": "buyer_late", "demanded": True}, "may_rescind", None),
        ("buyer", {"trouble": "buyer_late", "demanded": True}, "buyer_late", None),
        ("buyer", {"trouble": "seller_quits"}, "seller_quits", "part_paid"),
        ("buyer", {"trouble": "seller_quits", "part_paid": True}, "bound", None),
        ("seller", {"trouble": "buyer_quits", "part_paid": False}, "buyer_quits", None),
        ("seller", {"trouble": "buyer_quits", "part_paid": True}, "bound", None),
        ("buyer", {"trouble": "seller_late"}, "seller_late", None),
        ("buyer", {"trouble": "encumbered"}, "encumbered", None),
        ("buyer", {"trouble": "resold"}, "resold", None),
    ],
)
def test_verdict(side, facts, verdict, ask):
    ruling = ruled(side, **facts)
    assert (ruling.verdict, ruling.ask) == (verdict, ask and OWN + ask)


@pytest.mark.parametrize(
    ("facts", "values"),
    [
        ({"trouble": "defect", "found_date": "2026-12-03"}, {"claim_by": date(2027, 6, 3)}),
        # 3 April is a Saturday.
        ({"trouble": "defect", "found_date": "2026-10-03"}, {"claim_by": date(2027, 4, 5)}),
        ({"trouble": "defect", "found_date": "2026-12"}, {}),
        ({"trouble": "resold", "earnest_money": 30_000_000}, {"doubled": 60_000_000}),
        ({"trouble": "seller_quits", "earnest_money": 50_000_000}, {"doubled": 100_000_000}),
    ],
)
def test_figures(facts, values):
    assert ruled("buyer", **facts).values == values


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("12월 3일에 누수를 발견했어요", "trouble", "defect"),
        ("12월 3일에 누수를 발견했어요", "found_date", "2026-12-03"),
        ("11월 2일에 잔금을 치렀어요", "found_date", None),
        ("하자가 있으면 어떻게 하나요", "trouble", None),
        ("매수인이 잔금을 안 줘요", "trouble", "buyer_late"),
        ("매도인이 계약을 파기하겠대요", "trouble", "seller_quits"),
        ("매도인이 파기하겠다고 하면요?", "trouble", None),
        ("매수자가 안 사겠대요", "trouble", "buyer_quits"),
        ("가압류가 들어왔어요", "trouble", "encumbered"),
        ("아랫집 말로는 작년부터 샜대요", "origin", "hidden"),
        ("입주 후에 새로 생긴 거라고 우겨요", "origin", None),
        ("현 시설 상태 매매라고 적혀 있어요", "waiver", "as_is"),
        ("중도금까지 냈어요", "part_paid", True),
        ("중도금은 아직 안 냈어요", "part_paid", False),
        ("계약금만 받은 상태였는데 돈이 더 들어왔어요", "part_paid", None),
        ("중도금 없는 계약이면요", "part_paid", None),
        ("중도금 냈으면 못 깨나요?", "part_paid", None),
        ("내용증명 보냈는데 그 기한도 지났어요", "demanded", True),
    ],
)
def test_cues(text, name, value):
    wanted = list(read_matter("broken_sale").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(OWN + name)
    assert (fact and fact.value) == value


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("매수인은 올해 2월에 알았대요", "broken_sale_found_date", "2026-02-01"),
    ],
)
def test_facts_told_in_passing(text, name, value):
    wanted = list(read_matter("broken_sale").outline.facts)
    fact = read(text, today=TODAY, wanted=wanted).facts.get(name)
    assert (fact and fact.value) == value
