from datetime import date

from bokdeok.korean.places import find_places
from bokdeok.market.demo.city import HOMES
from tests.market.downloads import sale, table, write
from tests.serving import running

DAY = date(2026, 3, 31)


def figures(answer):
    return {figure.name: figure.value for figure in answer.figures}


def load(assistant, tmp_path, rows):
    lines = table(rows, period="2025-10-01 ~ 2026-04-30")
    assistant.import_files([write(tmp_path / "deals.csv", lines)])


def spread(price, **rest):
    months = ("202510", "202511", "202512", "202601", "202602", "202603")
    return [
        sale(price + 100 * (day % 3), day, month, **rest) for month in months for day in range(1, 9)
    ]


def test_with_nothing_loaded_the_answer_says_how_to_get_it(empty):
    answer = empty.ask("분당 정자동 30평대 전세 시세는?")
    assert "bokdeok import" in answer.answer
    assert not answer.figures


def test_the_demo_city_is_invented_and_answers_all_its_own_examples(demo, empty):
    assert not [home for home in HOMES if list(find_places(f"{home.town.address} {home.name}"))]
    assert (demo.status().is_demo, empty.status().market.deals) == (True, 0)
    tools = set()
    *examples, menu = demo.status().examples
    assert demo.ask(menu).question.choices
    for question in examples:
        answer = demo.ask(question)
        assert answer.type == "answer", question
        tools |= {step["tool"] for step in answer.data.values() if step["outcome"] == "found"}
    assert tools >= {
        *("market_data", "market_trend", "price_evaluation", "property_search"),
        *("surroundings", "building_register", "loan_products"),
    }


def test_a_follow_up_varies_the_question_and_the_same_one_reuses_its_result(demo):
    with running(demo) as server, server.chat(server.new_session()) as chat:
        turns = [
            chat.ask(q) for q in ("무지개동 30평대 아파트 전세 시세는?", "매매는?", "다시 보여줘")
        ]
    reused = [any(f["type"] == "data_reuse_notification" for f in frames) for frames in turns]
    leases, sales, again = (frames[-1]["response"]["figures"] for frames in turns)
    assert reused == [False, False, True]
    assert sales == again != leases


def test_a_search_keeps_to_its_budget_whatever_else_is_wished(demo):
    for question in (
        "햇살구에서 전세 4억 이하 아파트 찾아줘",
        "햇살구 초등학교 가까운 전세 4억 이하 아파트 추천해줘",
        "햇살구에서 전세 4억으로 갈 수 있는 아파트 알려줘",
    ):
        [found] = demo.ask(question).exhibits
        assert {(home.deal, home.price <= 400_000_000) for home in found.homes} == {
            ("jeonse", True)
        }


def test_an_ambiguous_name_gets_a_choice_and_a_common_word_is_no_name(empty, tmp_path):
    names = {"1": "시험마을(1단지)", "2": "시험마을(2단지)", "3": "조이하우스"}
    load(
        empty,
        tmp_path,
        [sale(10_000 * int(lot), lot=lot, name=name) for lot, name in names.items()],
    )
    asking = empty.ask("정자동 시험 얼마야", as_of=DAY)
    assert (asking.type, len(asking.suggestions)) == ("clarification", 2)
    chosen = empty.ask("2단지요", session_id=asking.session_id, as_of=DAY)
    assert figures(chosen)["median_price"] == 200_000_000
    assert figures(empty.ask("정자동 85㎡ 이하 아파트 시세", as_of=DAY))["deal_count"] == 3
    assert empty.ask("중구 아파트 시세").type == "clarification"


def test_a_trend_is_not_fooled_by_which_homes_were_sold(empty, tmp_path):
    cheap, dear = spread(50_000), spread(150_000, lot="2", name="비싼마을")
    load(empty, tmp_path, [*cheap[:32], *cheap[32::4], *dear[:32:4], *dear[32:]])
    answer = empty.ask("정자동 아파트값 내년에 오를까요?", as_of=date(2026, 6, 1))
    assert answer.answer.startswith("앞으로의 가격은 알 수 없")
    assert "뚜렷한 변화가 없습니다" in answer.answer


def test_a_valuation_sees_no_later_deal(empty, tmp_path):
    load(
        empty, tmp_path, [*spread(90_000), *(sale(150_000, day, "202604") for day in range(1, 29))]
    )
    answer = empty.ask("정자동 시험마을 84.9㎡ 7층 12억이면 비싼가요?", as_of=DAY)
    assert 890_000_000 <= figures(answer)["estimated_price"] <= 915_000_000
    assert "비싼 편" in answer.answer


def test_a_block_sold_off_without_brokers_is_valued_at_what_it_sells_for(empty, tmp_path):
    gifts = [sale(70_000, day, how="직거래") for day in range(1, 6)]
    load(
        empty,
        tmp_path,
        [*spread(90_000), *gifts, *spread(80_000, lot="9", name="분양마을", how="직거래")],
    )
    asked = {"place": "정자동 분양마을", "area": 84.9, "floor": 7, "as_of": DAY}
    assert 780_000_000 <= empty.run_tool("price_evaluation", asked).estimated_price <= 820_000_000


def test_too_few_deals_give_no_estimate(empty, tmp_path):
    load(empty, tmp_path, [sale(90_000)])
    answer = empty.ask("정자동 99번지 아파트 전용 40㎡ 3층 적정 가격은?", as_of=DAY)
    assert "estimated_price" not in figures(answer)
