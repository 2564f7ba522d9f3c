"""Calculations by plain question, and what carries from one turn to the next."""

import json
from datetime import date
from pathlib import Path

import pytest

TODAY = date(2026, 12, 25)


@pytest.fixture
def talk(empty):
    def talk(*turns):
        session_id = None
        for turn in turns:
            answer = empty.ask(turn, session_id=session_id, as_of=TODAY)
            session_id = answer.session_id
        return answer

    return talk


def figures(answer):
    return {figure.name: figure.value for figure in answer.figures}


def origins(answer):
    return {used.name: used.origin for used in answer.inputs}


def test_a_figure_comes_with_its_arithmetic_article_and_inputs(talk):
    answer = talk("전세 2억 4천 살고 있는데 갱신권 쓰면 얼마까지 오를 수 있죠?")
    assert "2억 5,200만 원" in answer.answer.split("\n")[0]
    assert "240,000,000원 × 105% = 252,000,000원" in answer.answer
    assert (answer.citations[0].article, origins(answer)["deposit"]) == ("제7조", "message")


@pytest.mark.parametrize(
    ("turns", "name", "value"),
    [
        (["매매 중개수수료 계산해줘", "5억이요"], "max_fee", 2_000_000),
        (["전세 2억 복비 얼마야", "아 4억이에요"], "max_fee", 1_200_000),
        (["전세 4억 복비 얼마야", "그럼 매매면?"], "max_fee", 1_600_000),
        (["전세 4억 복비 얼마야", "그럼 월세면?", "2000에 60이요"], "max_fee", 300_000),
        (["아파트 5억 복비 얼마야", "전세예요"], "max_fee", 1_500_000),
        (["2000/60 월세 복비 얼마예요?", "전세 2억이면 중개수수료 얼마예요?"], "max_fee", 600_000),
        (["5억 아파트 매매 복비 얼마예요?", "취득세는요?"], "acquisition_tax", 5_000_000),
        (
            ["만기가 2027년 9월 30일인데 갱신 요구 언제까지 해요?", "언제부터 되는데요?"],
            "window_opens",
            "2027-03-30",
        ),
    ],
)
def test_later_turns_complete_correct_and_vary(talk, turns, name, value):
    assert figures(talk(*turns))[name] == value


def test_a_missing_input_is_one_question_and_an_inherited_one_is_marked(talk):
    asked = talk("보증금 9천이면 최우선변제금 얼마 받아요?")
    assert (asked.type, asked.figures) == ("clarification", []) and asked.citations
    answer = talk("전세 2억 갱신하면 얼마까지 올려요?", "그럼 복비는 얼마예요?")
    assert origins(answer)["deposit"] == "earlier_turn"


def test_a_new_subject_inherits_no_numbers(talk):
    answer = talk("전세 5억 복비 얼마예요?", "그건 됐고 친구가 집 사는데 취득세 얼마 나와요?")
    assert answer.figures == [] and "earlier_turn" not in origins(answer).values()


def test_a_legal_question_after_a_calculation_is_not_taken_for_an_input(talk):
    answer = talk(
        "전세 5억 복비 얼마예요?",
        "집주인이 월세 50만원 밀렸다고 도어락을 바꿔버렸는데 이래도 되나요?",
    )
    assert "max_fee" not in figures(answer) and answer.intent == "LEGAL_INQUIRY"


def test_a_general_question_gets_the_rule_not_an_interrogation(talk):
    answer = talk("월세는 일 년에 몇 퍼센트까지 올릴 수 있나요?")
    assert answer.type == "answer" and "5%" in answer.answer.split("\n")[0]


def test_each_part_of_a_compound_question_is_answered(talk):
    answer = talk("5억 아파트 사면 취득세랑 복비 얼마예요?")
    assert answer.intent == "COMPREHENSIVE"
    assert (figures(answer)["acquisition_tax"], figures(answer)["max_fee"]) == (
        5_000_000,
        2_000_000,
    )


def test_a_rule_and_a_sum_in_one_message_are_both_answered(talk):
    answer = talk("고장 난 보일러는 누가 고쳐요? 그리고 전세 2억은 얼마까지 올릴 수 있어요?")
    assert "수선의무" in answer.answer and figures(answer)["max_deposit"] == 210_000_000


def test_a_number_in_passing_starts_no_calculation(talk):
    assert talk("전세 2억에 사는데 집주인이 자기가 들어와 살겠다고 나가래요").figures == []


def test_an_unused_amount_is_pointed_out(talk):
    answer = talk("전세 3억이고 이사비가 150만원 드는데 복비는 얼마예요?")
    assert figures(answer)["max_fee"] == 900_000
    assert "‘150만원’" in answer.answer and answer.structured_data.metadata.confidence < 0.8


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("전세 -3억 복비 얼마예요?", "음수"),
        ("매매가 900조 원 아파트 취득세 얼마예요?", "너무 큽니다"),
        ("만기가 2027년 2월 30일인데 갱신요구 언제까지 해요?", "2월 30일"),
    ],
)
def test_an_impossible_value_is_named_and_nothing_is_computed(talk, question, cause):
    answer = talk(question)
    assert (answer.type, answer.figures) == ("clarification", []) and cause in answer.answer.split(
        "\n"
    )[0]


def test_the_case_file_can_be_seen_corrected_and_erased(empty_server):
    http = empty_server.http
    session = http.post("/api/v1/ask", json={"question": "전세 2억 복비 얼마예요?"}).json()[
        "session_id"
    ]
    case = f"/api/v1/chat/sessions/{session}/case"
    assert http.get(case).json()["facts"]["deposit"]["value"] == 200_000_000
    for wrong in (
        {"deposit": "많이"},
        {"deposit": -1},
        {"deposit": True},
        {"deal": "gift"},
        {"nothing": 1},
    ):
        assert http.patch(case, json=wrong).status_code == 400
    http.patch(case, json={"deposit": 400_000_000})
    again = http.post(
        "/api/v1/ask", json={"question": "그럼 갱신 때 얼마까지 올려요?", "session_id": session}
    ).json()
    assert 420_000_000 in [figure["value"] for figure in again["figures"]]
    assert http.delete(case).json()["facts"] == http.get(case).json()["facts"] == {}


def test_every_calculator_is_reached_by_most_of_its_own_questions(talk):
    files = (Path(__file__).parent.parent / "questions").glob("*.jsonl")
    rows = [
        json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()
    ]
    reached = {}
    for row in rows:
        tools = [step["tool"] for step in talk(row["question"]).data.values()]
        reached.setdefault(row["tool"], []).append(row["tool"] in tools)
    assert [tool for tool, hits in reached.items() if sum(hits) < 0.7 * len(hits)] == []
