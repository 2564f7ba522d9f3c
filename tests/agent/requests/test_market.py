import pytest

from bokdeok.agent.understanding.requests import corrected
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent


def arguments(request):
    return request.move.calls[-1].arguments


def test_a_legal_question_is_offered_to_no_skill(talk):
    assert talk.requests("집주인이 보증금을 안 돌려주는데 어떻게 해야 하나요?") == []


def test_a_trend_goes_on_with_the_same_scope(talk):
    first = talk.request("햇살구 무지개동 2026년 상반기 아파트 매매 시세 알려줘", "market")
    assert (first.is_named, first.is_grounded, first.left_over) == (True, True, 0)
    talk.run(first.move)
    trend = talk.request("방금 그 자료로 추세 분석해줘", "market", continues=True)
    assert (trend.move.calls[0].tool, trend.left_over) == ("market_trend", 0)
    assert arguments(trend) == arguments(first)
    assert talk.run(trend.move).outcome == "found"


def test_a_follow_up_varies_the_question_and_a_whole_one_inherits_nothing(talk):
    talk.say("무지개동 30평대 아파트 전세 시세는?", "market")
    sales = talk.request("매매는?", "market", continues=True)
    assert (arguments(sales)["deal"], sales.given) == ("sale", 1)
    assert sales.move.origins["size"] == "earlier_turn"
    talk.run(sales.move)
    assert arguments(talk.request("다시 보여줘", "market", continues=True)) == arguments(sales)
    assert not any(it.continues for it in talk.requests("은하수동 빌라 시세는?"))
    assert talk.request("그럼 취득세는?", "market", continues=True).left_over == 1


def test_one_home_is_valued_and_an_offered_size_is_certain(talk):
    asked = "무지개상상파크 12억이면 비싼가요?"
    price, market = talk.request(asked, "price"), talk.request(asked, "market")
    assert (price.is_named, market.is_named) == (True, False)
    assert price.left_over < market.left_over
    choice = talk.request(talk.run(price.move).choices[0], "price", continues=True)
    assert choice.is_certain and choice.answers
    cheaper = corrected(choice.move, {"price": Fact(value=500_000_000)}, talk.situation)
    assert cheaper.calls[0].arguments == arguments(choice) | {"asking_price": 500_000_000}
    assert talk.run(cheaper).estimated_price


def test_a_search_is_varied_paged_and_pointed_into(talk):
    [found] = talk.say("햇살구에서 전세 4억 이하 아파트 찾아줘", "search").exhibits
    assert {(home.deal, home.price <= 400_000_000) for home in found.homes} == {("jeonse", True)}
    assert arguments(talk.request("더 보여줘", "search", continues=True))["page"] == 2
    more = talk.request("예산 5천 더 올려서", "search", continues=True)
    assert arguments(more)["most_price"] == 450_000_000
    assert "most_price" not in arguments(talk.request("매매로", "search", continues=True))
    around = talk.request("1번 집 주변에 역이랑 학교 있어?", "surroundings")
    assert (around.is_grounded, around.left_over) == (True, 0)
    assert talk.run(around.move).outcome == "found"
    parks = talk.request("공원은?", "surroundings", continues=True)
    assert arguments(parks) == arguments(around) | {"kinds": ["park"]}


@pytest.mark.parametrize(
    "asked", ["아파트 매물 찾아줘, 5억 이하", "매매 아파트 찾아줘", "사려고 하는데 아파트 찾아줘"]
)
def test_a_remembered_rent_does_not_change_a_purchase(talk, asked):
    talk.remembers(place="햇살구", deal="wolse", deposit=10_000_000, rent=700_000)
    request = talk.request(asked, "search")
    assert arguments(request).get("deal") != "wolse"
    assert request.move.origins == {"place": "memory"}


def test_every_remembered_value_has_an_input_until_it_is_replaced(talk):
    talk.remembers(place="햇살구", deal="wolse", deposit=50_000_000, rent=1_500_000)
    move = talk.request("매물 찾아줘", "search").move
    assert move.origins == dict.fromkeys(("place", "deal", "deposit", "rent"), "memory")
    assert {given.name for given in talk.run(move).inputs} >= move.origins.keys()
    sale = corrected(move, {"deal": Fact(value="sale")}, talk.situation)
    assert sale.calls[0].arguments == {"place": "햇살구", "deal": "sale", "remembered": ["place"]}


def test_the_register_keeps_its_building_for_another_unit(talk):
    first = talk.request("무지개동화빌라 건축물대장 보여줘", "register")
    assert talk.run(first.move).outcome == "found"
    unit = talk.request("301호 공시가격은?", "register", continues=True)
    assert arguments(unit) == arguments(first) | {"unit": "301", "with_price": True}


def test_lenders_are_compared_once_the_purpose_is_chosen(talk):
    talk.intents = {Intent.LOAN_COMPARISON: 0.5}
    asking = talk.say("어느 은행 금리가 제일 낮아요?", "loan_products")
    for choice in asking.choices:
        assert talk.request(choice, "loan_products", continues=True).is_certain
    assert talk.say(asking.choices[0], "loan_products", continues=True).outcome == "found"
    assert talk.request("버팀목 자격이 어떻게 되나요?", "loan_products").left_over == 1
