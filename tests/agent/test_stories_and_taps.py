"""A long story is answered ask by ask, and a matter can be reached with no typing at all."""

import pytest

from bokdeok.core.case import fact_types
from bokdeok.matters.catalogue import ASKS_FOR_THE_LIST, matters, read_replies
from tests.agent.test_consultation import UNPAID, Talk, blocks, figures


@pytest.fixture
def talk(empty):
    return Talk(empty)


def labels(answer):
    return [choice.label for choice in answer.question.choices]


def test_the_list_reaches_every_matter_s_verdict(empty):
    reached = set()
    for person in labels(Talk(empty)(ASKS_FOR_THE_LIST)):
        for title in labels(Talk(empty)("목록", person)):
            if title not in reached:
                talk = Talk(empty)
                answer = talk("목록", person, title)
                assert blocks(answer, "opening"), title
                assert matters()[talk.facts["matter"]].outline.title == title
                reached.add(title)
    assert reached == {matter.outline.title for matter in matters().values()}


def test_a_choice_beyond_the_ninth_is_picked_by_its_number(talk):
    titles = labels(talk("목록", "1"))
    talk("12")
    assert matters()[talk.facts["matter"]].outline.title == titles[11]


def test_a_story_wrapped_in_lines_is_not_taken_for_a_clause(talk):
    answer = talk(
        "어머니가 빌라를 보시고 사겠다고 하셨고\n이틀 뒤에 계약서를 쓰기로 했는데\n"
        "부동산이 먼저 넣으라고 해서 300만원을 보내셨고 그날 저녁 취소했더니 못 돌려준다고\n"
        "합니다. 가계약금 돌려받을 수 있나요?"
    )
    assert talk.facts["matter"] == "earnest_money"
    assert not answer.findings


def test_each_ask_of_a_story_is_answered(talk):
    answer = talk(
        "전세 1억 2천에 살았고 지난달 15일에 계약이 끝났습니다. 나간다는 말은 여름에 했어요. "
        "집주인은 돈이 없다며 보증금을 안 줍니다. 임차권등기명령은 어디에 신청하나요? "
        "소송을 하면 기간이 얼마나 걸리나요?"
    )
    headings = " ".join(part.heading for part in answer.reply)
    assert "임차권등기" in headings and "소송" in headings


def test_a_date_is_no_answer_to_a_choice_that_shares_a_word_with_it(talk):
    talk("전세 2억인데 만기가 지났는데도 집주인이 보증금을 안 돌려줘요", "만기는 12월 5일이었어요")
    assert "deposit_return_notice" not in talk.facts


def test_not_yet_picks_the_choice_that_says_so(talk):
    assert talk(UNPAID).question.fact == "deposit_return_notice"
    talk("아직요")
    assert talk.facts["deposit_return_notice"] == "none"


def test_a_choice_that_is_taken_back_is_asked_for_again(talk):
    talk("집주인 조카가 들어온다고 갱신을 거절당했어요")
    assert talk.facts["renewal_refused_who"] == "other"
    assert talk("아 조카가 아니라 집주인 어머니래요").question.fact == "renewal_refused_who"
    talk("어머니요")
    assert talk.facts["renewal_refused_who"] == "owner"


def test_a_numbered_choice_may_open_a_longer_message(talk):
    answer = talk(UNPAID, "1번이요. 그런데 임차권등기명령은 어디에 신청해요?")
    assert talk.facts["deposit_return_notice"] == "in_time"
    assert "법원" in blocks(answer, "opening")


def test_a_sum_that_replaces_another_is_shown(talk):
    assert "1억 4,000만 원 → 1억 5,000만 원" in blocks(
        talk(UNPAID, "아 보증금은 1억 5천이에요"), "notice"
    )


def test_a_relative_s_home_as_a_refuge_opens_no_case(talk):
    answer = talk(UNPAID, "오빠가 자기 아파트로 오라고 해서 다음 주에 전입을 그리로 옮기려고요")
    assert blocks(answer, "warning") and len(talk.file.cases) == 1


def test_an_ordinary_landlord_gets_no_warning_for_registered_rentals(talk):
    answer = talk(
        "임대인입니다. 세입자가 갱신권을 쓴다는데 저희 아들이 들어가 살아야 해요. 거절되나요"
    )
    assert "등록" not in blocks(answer, "warning")


def test_a_part_payment_leaves_the_rent_as_it_was(talk):
    talk(
        "월세 50만원인데 두 달 밀렸다고 나가래요",
        "다시 보니 한달치는 30만원 냈네요 밀린건 총 70만원이에요",
    )
    assert talk.facts["rent"] == 500_000


def test_an_inherited_home_is_not_taxed_as_a_purchase(talk):
    answer = talk(
        "아버지가 11월 3일에 돌아가셔서 집을 받게 됐어요", "취득세 얼마예요? 공시가는 5억이에요"
    )
    assert "1,400만 원" in answer.answer


def test_a_shop_s_tenant_who_says_so_is_one(talk):
    talk("상가 임차인인데 빵집을 4년째 하고 있어요. 건물주가 나가라는데 더 할 수 있나요?")
    assert (talk.file.cases[-1].side, talk.file.cases[-1].kind) == ("tenant", "shop")


def test_late_interest_without_dates_gives_a_year_s_worth(empty):
    result = empty.run_tool("late_interest", {"deposit": 200_000_000})
    assert (result.missing, figures(result)) == ("handover_date", {"interest_a_year": 10_000_000})


@pytest.mark.parametrize("name", matters())
def test_replies_cover_each_value_of_a_choice(name):
    for fact, examples in read_replies(name).items():
        assert set(examples) == {*fact_types()[fact].choices, "neither"}
