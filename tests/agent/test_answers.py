"""What a person reads, for each kind of message."""

from datetime import date

import pytest

from bokdeok.agent.answering.guidance import EXAMPLES
from bokdeok.agent.answering.rendering import markdown
from bokdeok.agent.answering.reply import Quote, Reply
from bokdeok.core.answer import ReplyPart
from tests.serving import QUESTION


def confidence(answer):
    return answer.structured_data.metadata.confidence


def first_line(answer):
    return answer.answer.split("\n")[0]


def test_the_answer_leads_and_its_citations_carry_the_loaded_text(assistant):
    answer = assistant.ask(QUESTION)
    assert "5%까지만" in first_line(answer)
    assert "20분의 1" in answer.citations[0].text and answer.citations[0].effective == date(
        2026, 6, 1
    )
    assert (answer.citations[1].law, answer.citations[1].article) == (
        "주택임대차보호법 시행령",
        "제8조",
    )
    assert "합의로 올린" in answer.precedents[0].summary
    assert [section.title for section in answer.structured_data.sections][:2] == [
        "핵심 답변",
        "법적 근거",
    ]
    assert answer.llm_calls == 0


@pytest.mark.parametrize("question", EXAMPLES)
def test_our_own_examples_work_with_nothing_loaded(empty, question):
    answer = empty.ask(question)
    assert answer.type == "answer" and confidence(answer) >= 0.5 and answer.citations


def test_a_suggestion_leads_to_its_own_card(empty):
    suggestion = empty.ask(QUESTION).suggestions[0]
    assert confidence(empty.ask(suggestion)) >= 0.8


def test_with_no_fitting_card_it_says_so_and_shows_the_closest_articles(assistant):
    answer = assistant.ask("임대주택 옥상 양봉 벌통 개수 제한이 있나요?")
    assert "준비된 답을 찾지 못했습니다" in first_line(answer) and confidence(answer) < 0.5
    assert "제12조" in [citation.article for citation in answer.citations]


def test_a_card_is_not_given_for_a_day_before_its_rule(empty):
    answer = empty.ask("계약갱신요구권은 몇 번까지 쓸 수 있나요?", as_of=date(2019, 1, 1))
    assert "1회" not in answer.answer and confidence(answer) < 0.5


def test_a_card_s_figures_follow_the_date(empty):
    question = empty.resources.guide.cards["deposit_to_rent_conversion_cap"].question
    assert "2.5%" in empty.ask(question, as_of=date(2026, 7, 15)).answer
    assert "2.75%" in empty.ask(question, as_of=date(2026, 7, 16)).answer
    assert "바뀌었을 수 있습니다" in empty.ask(question, as_of=date(2027, 2, 1)).answer


@pytest.mark.parametrize(
    ("question", "intent"),
    [
        ("계약서를 잃어버렸는데 보증금 받는 데 문제 없나요", "LEGAL_INQUIRY"),
        ("월세 계약서 하나 만들어줄래", "CONTRACT_CREATION"),
        ("이 특약 괜찮은지 검토 좀 해주세요", "CONTRACT_REVIEW"),
        ("마포구 아파트 요즘 시세 어때", "MARKET_INQUIRY"),
        ("우선변제권이 무슨 뜻이에요", "TERM_DEFINITION"),
        ("잠실 전세 시세 알려주고 월세 계약서도 써줘", "COMPREHENSIVE"),
        ("친구한테 먼저 사과해도 되나?", "IRRELEVANT"),
        ("퇴직금을 못 받았는데 노동청에 신고하면 되나요", "IRRELEVANT"),
        ("중고차 2천만원짜리 취득세 얼마예요", "IRRELEVANT"),
        ("ㅋㅋㅋㅋ", "UNCLEAR"),
    ],
)
def test_routing(empty, question, intent):
    assert empty.ask(question).intent == intent


@pytest.mark.parametrize("message", ["안녕하세요!", "네 알겠습니다 고마워요"])
def test_a_courtesy_is_returned_not_refused(empty, message):
    assert "죄송" not in empty.ask(message).answer


def test_a_shop_does_not_get_the_rule_for_homes(empty):
    assert (
        empty.ask("점포 월세 두 달 밀렸는데 쫓겨날 수 있나요?").citations[0].law
        == "상가건물 임대차보호법"
    )


def test_no_home_is_called_safe_unseen(empty):
    answer = empty.ask("이 빌라 등기부 보고 들어가도 안전한지 분석해줘")
    assert "등기부등본을 올리거나" in first_line(answer) and confidence(answer) < 0.8


@pytest.mark.parametrize(
    "question", ["Can my landlord raise the rent by 10%?", "How do I get my 전세 deposit back?"]
)
def test_english_gets_a_short_english_notice(empty, question):
    answer = empty.ask(question)
    assert answer.type == "guidance" and answer.answer.isascii() and "Korean" in answer.answer


def test_a_bare_follow_up_is_read_with_the_question_before(empty):
    first = empty.ask("임차권등기명령은 어떻게 신청하나요")
    answer = empty.ask("비용은 누가 내요?", session_id=first.session_id)
    assert answer.citations[0].article == "제3조의3" and "인지대" in first_line(answer)
    assert "집주인에게 청구" in answer.answer.partition("**")[0]
    assert empty.ask("오늘 저녁 메뉴 추천해줘", session_id=first.session_id).type == "guidance"


def test_the_longest_allowed_message_is_answered(assistant):
    story = "저는 작년에 이 집에 이사를 왔습니다. " * 2000
    assert assistant.ask(story + QUESTION).type == "answer"


def test_quoted_text_cannot_become_markup():
    reply = Reply(lead=[Quote("법", "<script>x</script> [링크](a) 6~2개월\n1. *첫째*")])
    text = markdown([ReplyPart(blocks=reply.blocks())])
    assert (
        r"\<script\>" in text
        and r"\[링크\]" in text
        and r"6\~2" in text
        and r"> 1\. \*첫째\*" in text
    )
