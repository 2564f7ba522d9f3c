"""Whole consultations: the case is kept, a number stays with its thing, and the patterns work anywhere."""

from datetime import date

import pytest

TODAY = date(2026, 12, 31)
UNPAID = "전세 1억 4천인데 2026년 10월 15일에 계약이 끝났고 집주인이 보증금을 안 돌려줘요"
SELLING = (
    "제 명의 서울 아파트를 10억에 팔아요. 5억에 샀고 10년 보유 10년 거주했어요. 양도세 얼마예요?"
)


class Talk:
    def __init__(self, assistant):
        self.assistant, self.session_id = assistant, None

    def __call__(self, *messages):
        for message in messages:
            answer = self.assistant.ask(message, session_id=self.session_id, as_of=TODAY)
            self.session_id = answer.session_id
        return answer

    @property
    def file(self):
        return self.assistant.cases.read(self.session_id)

    @property
    def facts(self):
        return {name: fact.value for name, fact in self.file.facts.items()}


@pytest.fixture
def talk(empty):
    return Talk(empty)


def figures(answer):
    return {figure.name: figure.value for figure in answer.figures}


def blocks(answer, kind):
    found = (block for part in answer.reply for block in part.blocks if block.kind == kind)
    return " ".join(item for block in found for item in block.items)


def confidence(answer):
    return answer.structured_data.metadata.confidence


class TestANumberBelongsToAThing:
    @pytest.mark.parametrize(
        "particular",
        [
            "집은 대전 서구 둔산로 15 702호예요",
            "주소는 부산 해운대구 우동 1408 103동 1201호입니다",
            "제 계좌는 국민은행 123456-01-234567이고 집은 서울 마포구 성산로 3 202호예요",
        ],
    )
    def test_an_address_or_an_account_is_never_an_amount(self, talk, particular):
        letter = talk(UNPAID, particular, "내용증명 써 주세요")
        assert talk.facts["deposit"] == 140_000_000
        assert "140,000,000" in letter.draft.text

    @pytest.mark.parametrize(
        "other",
        [
            "아내 앞으로 빌라가 하나 있고",
            "와이프도 한 채 있어요.",
            "부부가 각자 한 채씩 갖고 있습니다.",
            "함께 사는 아버지 명의 주택이 있고",
        ],
    )
    def test_a_home_of_the_household_is_counted(self, talk, other):
        assert figures(talk(f"{other} {SELLING}"))["capital_gains_tax"] == 272_560_000

    def test_a_relative_s_home_is_asked_about_before_any_figure(self, talk):
        asked = talk(f"어머니도 집이 한 채 있으세요. {SELLING}")
        assert (asked.type, asked.figures) == ("clarification", [])
        assert figures(talk(asked.question.choices[1].message))["capital_gains_tax"] == 0

    def test_an_owned_home_s_price_is_not_the_new_one_s(self, talk):
        answer = talk(
            "공시가 8천짜리 연립이랑 아파트를 갖고 있어요. 그대로 두고 서초구에 20억 아파트를 사면 취득세 얼마예요?"
        )
        assert figures(answer)["acquisition_tax"] == 160_000_000

    def test_each_of_several_homes_adds_its_price(self, talk):
        answer = talk("제 명의로 공시가격 7억 아파트와 9억 아파트 두 채가 있어요. 종부세 얼마예요?")
        assert {used.name: used.value for used in answer.inputs}["official_price"] == 1_600_000_000

    def test_two_incomes_are_summed_and_a_result_feeds_the_follow_ups(self, talk):
        ceiling = figures(
            talk(
                "저희 부부 연봉은 6천, 3천이고 현금 2억 있어요. 서울에서 생애최초로 얼마짜리 집까지 살 수 있어요?"
            )
        )
        assert talk.facts["income"] == 90_000_000
        assert figures(talk("대출은 얼마 나와요?"))["max_loan"] == ceiling["max_loan"]
        tax = talk("취득세는요?")
        assert {used.name: used.value for used in tax.inputs}["price"] == ceiling["max_price"]
        assert "price" not in talk.facts

    def test_a_number_with_no_role_is_asked_about_before_a_figure_leads(self, talk):
        asked = talk(
            "서울 빌라 경매인데 제 보증금은 2억이고 낙찰가는 3억이래요. 1억 8천도 적혀 있던데 배당 얼마 받아요?"
        )
        assert asked.figures == [] and "1억 8천" in asked.question.text
        mortgage = next(each for each in asked.question.choices if "근저당" in each.label)
        talk(mortgage.message)
        assert talk.facts["mortgage_amount"] == 180_000_000

    def test_an_inherited_home_is_not_taxed_as_a_purchase(self, talk):
        answer = talk(
            "할머니가 돌아가시면서 빌라를 남기셨어요", "취득세 계산해 주세요. 시세는 5억이에요"
        )
        assert 5_000_000 not in figures(answer).values() and "상속" in answer.answer

    def test_arrears_are_no_deposit_and_no_term(self, talk):
        talk("임대인입니다. 보증금 1000에 월세 60인데 세입자가 월세를 안 내요")
        talk("8월부터 11월까지 240만원이 밀렸어요. 해지 내용증명 써 주세요")
        letter = talk("서울 중구 을지로 5 301호").draft
        assert talk.facts["deposit"] == 10_000_000 and "lease_end" not in talk.facts
        assert "2,400,000" in letter.text

    def test_a_rise_is_not_the_deposit(self, talk):
        answer = talk("전세 2억 인상 통보")
        assert "deposit" not in talk.facts and answer.question

    def test_a_month_stays_a_month(self, talk):
        talk(UNPAID, "7월에 나간다고 문자 보냈어요")
        assert talk.file.facts["notice_date"].precision == "month"
        asked = talk("임차권등기명령 신청서 써 주세요")
        assert "7월 며칠" in asked.answer and "7월 1일" not in asked.answer

    def test_the_day_is_asked_for_only_if_it_matters(self, talk):
        asked = talk("묵시적 갱신 중인데 11월에 해지 통보했어요. 계약이 언제 끝나요?")
        assert asked.figures == [] and "11월 며칠" in asked.question.text
        assert figures(talk("11월 9일이요"))["ends_on"] == "2027-02-09"

    def test_a_date_said_again_keeps_its_year(self, talk):
        talk("만기가 내년 5월 10일인데 갱신 요구는 언제까지 해요?", "5월 10일이 만기라고 했잖아요")
        assert talk.facts["lease_end"] == "2027-05-10"

    def test_a_recent_month_does_not_take_the_year_of_the_story_s_start(self, talk):
        talk(
            "2021년에 결혼하면서 들어온 전셋집인데 8월에 나간다고 문자했고 만기가 지났는데도 보증금을 안 줘요"
        )
        assert talk.facts["notice_date"].startswith("2026-08")


class TestTheCaseIsKept:
    @pytest.mark.parametrize(
        "step",
        [
            "모레 이모 집으로 주소 옮길 거예요",
            "친구가 자기 집에 전입하라고 해서 그러려고요",
            "그건 알겠는데 이번에 회사 근처로 먼저 이사하려고요",
        ],
    )
    def test_a_ruinous_step_is_warned_of_before_all_else(self, talk, step):
        answer = talk(UNPAID, step)
        assert answer.reply[0].blocks[0].kind == "warning" and "임차권등기" in blocks(
            answer, "warning"
        )
        assert talk.facts["deposit"] == 140_000_000

    def test_the_next_home_has_its_own_facts(self, talk):
        answer = talk(
            UNPAID, "이사 갈 집은 전세 2억이고 잔금이 2월 10일이에요", "이제 뭘 하면 돼요?"
        )
        (next_home,) = (home for home in talk.file.cases[0].homes if home.role == "next")
        assert next_home.facts["balance_date"].value == "2027-02-10"
        assert talk.facts["deposit"] == 140_000_000 and "임차권등기" in answer.answer

    def test_another_home_opens_another_case_in_sight_and_the_first_is_returned_to(self, talk):
        other = talk(UNPAID, "이건 다른 집 얘긴데 동생이 전세 3억 구한대요. 복비 얼마예요?")
        assert figures(other)["max_fee"] == 900_000 and "아까 그 집" in blocks(other, "notice")
        back = talk("아까 그 집은 이제 뭐부터 하면 돼요?")
        assert "돌아왔습니다" in blocks(back, "notice") and talk.facts["deposit"] == 140_000_000
        assert len(talk.file.cases) == 2

    def test_a_shop_never_gets_the_rule_for_homes(self, talk):
        answer = talk(
            "상가에서 미용실을 4년째 하고 있는데 계속할 수 있나요?",
            "월세를 얼마나 밀리면 쫓겨나요?",
        )
        assert "상가건물 임대차보호법" in [citation.law for citation in answer.citations]
        assert "두 달 치" not in blocks(answer, "opening")

    def test_a_landlord_is_answered_as_one(self, talk):
        answer = talk("저는 집주인이고 세입자가 다섯 달째 월세를 안 내고 연락도 피해요")
        assert "해지" in blocks(answer, "opening") and "공탁" not in answer.answer
        assert talk.file.cases[0].side == "landlord"

    def test_bare_follow_ups_stay_on_the_procedure(self, talk):
        talk("임차권등기명령은 어떤 제도예요?")
        assert "법원" in blocks(talk("신청은 어디서 해요?"), "opening")
        assert "인지" in talk("돈은 얼마나 들어요?").answer
        wait = talk("오래 걸려요?")
        assert "두세 주" in blocks(wait, "opening") and wait.citations[0].article == "제3조의3"

    def test_a_what_if_leaves_the_facts_as_they_were(self, talk):
        assert figures(talk("전세 2억 복비 얼마예요?", "4억이면요?"))["max_fee"] == 1_200_000
        assert talk.facts["deposit"] == 200_000_000

    def test_a_digression_leaves_the_question_open(self, talk):
        answer = talk("매매 복비 계산해 주세요", "근데 대항력이 뭐예요?", "6억이요")
        assert figures(answer)["max_fee"] == 2_400_000

    def test_only_a_plainly_unrelated_message_is_declined(self, talk):
        assert talk(UNPAID, "오늘 저녁 메뉴 추천해 줘").type == "guidance"
        assert talk("그냥 다 포기하고 싶어요").type != "guidance"
        assert talk.facts["deposit"] == 140_000_000


class TestTheSharedPatterns:
    @pytest.mark.parametrize(
        "opening", [UNPAID, "확정일자는 어디서 받나요?", "전세 3억 복비 얼마예요?"]
    )
    @pytest.mark.parametrize(
        "pattern", ["왜 그런 거죠?", "더 쉽게 말해 주세요", "그래서 결론이 뭐예요?"]
    )
    def test_any_answer_can_be_explained_simplified_and_summed_up(self, talk, opening, pattern):
        first = talk(opening)
        then = talk(pattern)
        assert then.type == "answer" and confidence(then) >= 0.5
        assert then.answer[:30] != first.answer[:30]

    @pytest.mark.parametrize("how", ["message", "number"])
    def test_a_choice_is_answered_by_its_message_or_its_number(self, talk, how):
        question = talk(UNPAID).question
        talk(question.choices[0].message if how == "message" else "1")
        assert question.fact in talk.facts

    @pytest.mark.parametrize("reply", ["기억이 잘 안 나요", "아직 말 안 했어요"])
    def test_what_the_user_cannot_say_is_not_asked_again(self, talk, reply):
        asked = talk(UNPAID).question.fact
        answer = talk(reply)
        assert answer.type == "answer" and (
            answer.question is None or answer.question.fact != asked
        )

    def test_a_correction_changes_the_verdict(self, talk):
        assert "해지하실 수 있" in talk("제가 집주인인데 세입자 월세가 석 달 밀렸어요").answer
        assert "아직" in blocks(talk("아 석 달이 아니라 한 달 밀렸어요"), "opening")

    def test_a_refused_answer_is_not_given_again(self, talk):
        first = talk("보증금에서 청소비를 뺀다는데 맞나요?")
        second = talk("아니 그거 말고요")
        assert second.question and blocks(first, "opening") not in second.answer

    def test_thanks_is_answered_with_today_s_step(self, talk):
        assert "잊지 마세요" in talk(UNPAID, "정말 고맙습니다").answer

    def test_a_corrected_chip_recomputes_every_part_that_used_it(self, talk, empty):
        talk("5억 아파트 사면 취득세랑 복비 얼마예요?")
        empty.cases.correct(talk.session_id, {"price": 400_000_000})
        again = figures(talk("고친 값으로 다시 계산해 주세요"))
        assert (again["acquisition_tax"], again["max_fee"]) == (4_000_000, 1_600_000)


def test_the_reply_is_data_and_the_markdown_is_made_from_it(talk):
    answer = talk(UNPAID)
    shown = [block.kind for block in answer.reply[0].blocks if not block.is_folded]
    assert shown == ["opening", "reason", "step", "question"]
    assert answer.answer.startswith(blocks(answer, "opening")) and "1억 4,000만 원" in answer.answer
    assert f"1. {answer.question.choices[0].label}" in answer.answer


def test_the_decision_log_shows_the_commands_and_none_of_their_values(talk, empty):
    commands = empty.traces.get(talk(UNPAID).turn_id).commands
    assert "open_matter(deposit_return)" in commands and "matter:deposit_return" in commands
    assert "140" not in " ".join(commands)
