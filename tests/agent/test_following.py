"""Following a person who asks two things at once, tells facts in passing, or answers sideways."""

import pytest

from tests.agent.test_consultation import UNPAID, Talk


@pytest.fixture
def talk(empty):
    return Talk(empty)


class TestSeveralAsksInOneMessage:
    @pytest.mark.parametrize(
        "message",
        ["임차권등기는 돈이 얼마나 들고 며칠이나 걸려요?", "임차권등기 비용하고 기간은요?"],
    )
    def test_each_is_answered_about_the_same_procedure(self, talk, message):
        cost, time = talk(UNPAID, message).reply
        assert "임차권등기" in cost.heading + time.heading
        assert "인지대" in cost.blocks[0].items[0] and "두세 주" in time.blocks[0].items[0]

    def test_a_date_and_a_sum_are_both_worked_out(self, talk):
        answer = talk(
            "아파트를 전세 4억에 놓은 집주인입니다. 만기가 2027년 4월 19일인데 "
            "올리려면 언제까지 말해야 하고 얼마까지 올릴 수 있나요?"
        )
        assert "2027년 2월 18일" in answer.answer and "4억 2,000만 원" in answer.answer


class TestWhatIsToldInPassing:
    def test_a_sum_keeps_the_facts_that_it_had_no_use_for(self, talk):
        talk(
            "처음 집 사는데 연봉 6200 모은돈 2억이고 안양에 5억짜리 아파트 보고있어요 취득세 얼마 나와요?"
        )
        assert talk.facts["income"] == 62_000_000

    def test_a_bill_does_not_become_the_rent(self, talk):
        talk(
            "월세 60만원 원룸인데 천장에서 물이 새요",
            "업체 불러서 탐지비 35만원은 제가 냈는데 그건 받을 수 있나요",
        )
        assert talk.facts["rent"] == 600_000

    def test_an_acquaintance_s_case_is_not_the_user_s(self, talk):
        talk(UNPAID, "친구는 보증보험 있어서 석 달 만에 받았대요")
        assert "has_guarantee" not in talk.facts

    def test_what_is_only_asked_is_not_taken_as_told(self, talk):
        talk("사는 집이 경매에 넘어갔어요", "그럼 제가 은행보다 후순위가 되는 건가요?")
        assert "tenant_rank" not in talk.facts

    def test_a_word_for_buying_does_not_turn_a_deposit_into_a_price(self, talk):
        talk("보증금 9천인데 전세사기 피해자로 인정받았어요", "LH 매입은 어떻게 해요")
        assert talk.facts["deposit"] == 90_000_000 and "price" not in talk.facts

    def test_a_rate_that_rises_is_added_to_the_known_one(self, talk):
        answer = talk("3억을 금리 4%로 30년 빌리면 한 달에 얼마 갚아요?", "금리가 1프로 오르면요?")
        assert {used.name: used.value for used in answer.inputs}["loan_rate"] == 5


class TestRepliesToOurQuestion:
    def test_not_knowing_something_else_leaves_it_open(self, talk):
        asked = talk("세입자가 월세를 계속 안 내요").question.fact
        talk("어디로 이사 갔는지는 몰라요")
        assert asked == "arrears_months" and talk("석 달 치요").question.fact != asked
        assert talk.facts[asked] == 3

    def test_a_choice_s_number_is_taken_after_a_remark(self, talk):
        talk("계약이 내년 10월까지인데 2월에 나가고 싶어요", "아까 말했잖아요 2번")
        assert talk.facts["leaving_early_term"] == "silent"

    def test_the_other_party_gets_their_own_matter(self, talk):
        talk("만기가 3월인데 연장 얘기를 아직 못 했어요", "저는 집주인입니다")
        assert talk.facts["matter"] == "landlord_renewal"
