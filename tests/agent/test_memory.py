import pytest

from bokdeok.accounts.belongings import owned_by
from bokdeok.core.errors import InvalidInputError
from tests.serving import wait_until

FIRST = "마포구 전세 보증금 3억인데 갱신할 때 얼마까지 올릴 수 있나요?"
BACK = "지난번에 물어본 그 집 복비는 얼마예요?"


def figures(answer):
    return {figure.name: figure.value for figure in answer.figures}


def test_an_earlier_conversation_is_picked_up_and_shown_as_remembered(empty):
    empty.ask(FIRST)
    empty.ask("대항력이 뭐예요?")
    answer = empty.ask(BACK)
    assert figures(answer)["max_fee"] == 900_000
    assert {given.name: given.origin for given in answer.inputs}["deposit"] == "memory"
    assert "기억한 값" in answer.answer
    assert answer.structured_data.metadata.confidence < 0.8


def test_nothing_is_carried_over_unasked(empty):
    empty.ask(FIRST)
    assert not empty.ask("전세 복비는 얼마예요?").figures


def test_what_was_asked_before_can_be_asked_for(empty):
    empty.ask(FIRST)
    assert "마포구" in empty.ask("지난번에 뭐 물어봤지?").answer


@pytest.mark.parametrize("how", ["off", "erased", "deleted", "unremembered", "another's"])
def test_what_is_not_to_be_remembered_is_not(empty, how):
    asker = empty.as_user("another") if how == "another's" else empty
    first = asker.ask(FIRST, remember=how != "unremembered")
    if how == "off":
        empty.memory.switch(on=False)
    elif how == "erased":
        empty.memory.erase()
    elif how == "deleted":
        empty.conversations.delete(first.session_id)
    answer = empty.ask(BACK)
    assert not answer.figures
    assert "찾지 못했습니다" in answer.answer


def test_a_correction_replaces_what_was_said(empty):
    empty.memory.correct(empty.ask(FIRST).session_id, "마포구 전세 보증금 2억")
    assert figures(empty.ask(BACK))["max_fee"] == 600_000


def test_older_conversations_shrink_and_the_oldest_drop_out(empty):
    for number in range(22):
        empty.ask(f"{number + 1}층에 사는데 보일러가 고장 나면 누가 고치나요?")
    remembered = empty.memory.overview().conversations
    tiers = ["messages"] * 5 + ["summary"] * 5 + ["brief"] * 10
    assert [each.tier for each in remembered] == tiers
    assert remembered[-1].text.startswith("3층")
    assert len(remembered[0].text) > len(remembered[-1].text)


@pytest.mark.parametrize(("amount", "is_kept"), [("3억", True), ("7억", False)])
def test_a_model_s_summary_is_kept_only_if_faithful(model, modelled, amount, is_kept):
    summary = f"마포구 전세 보증금 {amount} 갱신"
    model.script["summary"] = {"summary": summary, "brief": summary}
    modelled.ask(FIRST)
    for _ in range(5):
        modelled.ask("대항력이 뭐예요?")
    wait_until(
        lambda: "summary" in model.purposes and not modelled.runner._supervisor._summariser._working
    )
    assert (modelled.memory.overview().conversations[-1].text == summary) == is_kept


def test_preferences_are_kept_corrected_and_checked(empty):
    def kept():
        return {each.name: each.value for each in empty.memory.overview().preferences}

    empty.ask("저희는 연 소득 6천만 원인 신혼부부이고 마포구에서 전세 3억 예산으로 알아보고 있어요")
    empty.ask("만약 제 연 소득이 9천만 원이라면 버팀목 되나요?")
    assert (kept()["income"], kept()["deposit"]) == (60_000_000, 300_000_000)
    empty.memory.set_preferences({"income": 70_000_000, "deposit": None})
    assert kept()["income"] == 70_000_000
    assert "deposit" not in kept()
    with pytest.raises(InvalidInputError, match="income"):
        empty.memory.set_preferences({"income": "많이"})


def test_deleting_a_conversation_leaves_no_row_of_it(empty, tmp_path):
    path = tmp_path / "계약서.txt"
    path.write_text("주택 임대차계약서\n특약사항\n1. 임차인은 계약갱신요구권을 행사하지 않는다.\n")
    session_id = empty.ask("검토해 주세요", files=[path]).session_id
    empty.ask("저는 연 소득 6천만 원이에요. 버팀목 되나요?", session_id=session_id)
    empty.conversations.delete(session_id)
    with empty.database.read() as connection:
        left = [
            table.name
            for table, own in owned_by(empty.conversations.owner)
            if connection.execute(table.select().where(own)).first()
        ]
    assert left == []


@pytest.mark.parametrize(
    "pointing",
    ["저번에 그 전셋집 복비는요?", "아까 말한 집 복비 얼마예요?", "그때 그 집은 복비가 얼마죠?"],
)
def test_an_earlier_home_is_pointed_at_in_many_ways(empty, pointing):
    empty.ask(FIRST)
    assert figures(empty.ask(pointing))["max_fee"] == 900_000


def test_a_correction_holds_against_a_conversation_that_used_the_old_value(empty):
    first = empty.ask(FIRST).session_id
    referring = empty.ask(BACK).session_id
    empty.memory.correct(first, "마포구 전세 보증금 2억")
    empty.ask("고마워요", session_id=first)
    empty.ask("고마워요", session_id=referring)
    assert figures(empty.ask(BACK))["max_fee"] == 600_000


def test_what_is_said_after_a_correction_outranks_it(empty):
    first = empty.ask(FIRST).session_id
    empty.memory.correct(first, "마포구 전세 보증금 2억")
    empty.ask("아 보증금은 4억이에요", session_id=first)
    assert figures(empty.ask(BACK))["max_fee"] == 1_200_000


def test_the_text_that_is_shown_can_be_sent_back_with_a_change(empty):
    first = empty.ask(FIRST).session_id
    for message in ("왜요?", "월세로 돌리면 어떻게 돼요?", "갱신은 언제까지 말해야 해요?"):
        empty.ask(message, session_id=first)
    shown = empty.memory.overview().conversations[0].text
    empty.memory.correct(first, shown.replace("보증금 3억인데", "보증금 2억인데"))
    assert len(shown) > 200 and figures(empty.ask(BACK))["max_fee"] == 600_000


def test_what_is_said_while_memory_is_off_is_never_recalled(empty):
    session_id = empty.ask("대항력이 뭐예요?").session_id
    empty.memory.switch(on=False)
    empty.ask(FIRST, session_id=session_id)
    empty.memory.switch(on=True)
    empty.ask("고마워요", session_id=session_id)
    assert not empty.ask(BACK).figures
    assert all("마포구" not in each.text for each in empty.memory.overview().conversations)


def test_deletion_reaches_a_conversation_that_referred_to_it(empty):
    first = empty.ask(FIRST).session_id
    referring = empty.ask(BACK).session_id
    assert empty.cases.read(referring).facts["deposit"].origin == "memory"
    empty.conversations.delete(first)
    assert empty.cases.read(referring).facts == {}
    assert "300000000" not in str(empty.conversations.consultation(referring))
    assert not empty.ask("그럼 갱신 때 얼마까지 올려요?", session_id=referring).figures
    assert not empty.ask(BACK).figures
    assert all("90만" not in each.text for each in empty.memory.overview().conversations)


def test_a_remembered_value_never_overrides_what_was_just_said(empty):
    empty.ask(FIRST)
    answer = empty.ask("지난번에 말한 그 집 보증금이 4억으로 올랐는데 복비는 얼마예요?")
    assert figures(answer)["max_fee"] == 1_200_000


def test_one_search_for_a_rental_does_not_colour_a_search_to_buy(demo):
    demo.ask("햇살구 월세 60만원 이하 원룸 찾아줘")
    answer = demo.ask("햇살구 아파트 7억 이하 매물 찾아줘")
    assert "월세" not in answer.answer.split("\n")[0]
    assert "memory" not in [used.origin for used in answer.inputs]
