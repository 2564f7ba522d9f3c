from datetime import date

import pytest

from bokdeok.agent.understanding.requests import corrected
from bokdeok.core.case import Fact
from bokdeok.core.errors import InvalidInputError
from bokdeok.documents import drafting
from tests.agent.requests.conftest import TODAY

ADDRESS = "서울 관악구 봉천로 12 301호"
AUGUST = Fact(value="2026-08-01", quote="8월", precision="month")
OWED = {"address": ADDRESS, "deposit": 200_000_000, "lease_end": "2026-10-31"}


def test_the_chat_passes_no_text_and_drafts_what_the_text_would(talk):
    asked = f"근저당 1억 있음. {ADDRESS}, 보증금 3억 2천, 2027년 3월 2일 입주로 전세 계약서 써 줘. 반려동물 특약 넣어 줘"
    request = talk.request(asked, "draft")
    assert "text" not in request.move.calls[0].arguments
    tool = talk.situation.tools.get("draft_document")
    over_rest = tool.run(tool.parse({"text": asked, "as_of": TODAY}), talk.situation.resources)
    assert talk.run(request.move).draft == over_rest.draft


def test_essentials_are_asked_for_once(talk):
    assert talk.say("보증금 2억 전세 계약서 써 줘", "draft").missing == "address"
    values = talk.say("2027년 3월 2일 입주예요", "draft", continues=True).draft.values
    assert (values["deposit"], values["lease_start"]) == (200_000_000, "2027-03-02")


def test_the_values_outlast_the_question_of_which_letter(talk):
    asking = talk.say(f"{ADDRESS}, 보증금 2억, 만기 2026년 10월 31일. 내용증명 써 줘", "draft")
    assert talk.request(asking.choices[0], "draft", continues=True).is_certain
    assert talk.say(asking.choices[0], "draft", continues=True).draft.values == OWED


def test_terms_alone_and_a_document_that_we_lack(talk):
    assert len(talk.say("반려동물 특약 문구 써 줘", "draft").lists) == 1
    assert talk.say("차용증 각서 써 줘", "draft").outcome == "unavailable"


@pytest.mark.parametrize(
    "said", [f"주소는 {ADDRESS}입니다", "봉천로 12예요", "101동 502호", "500만원"]
)
def test_no_stray_number_becomes_the_sum_of_a_letter(talk, said):
    talk.knows("tenant", "deposit_return", **OWED)
    assert talk.say(f"{said}. 내용증명 써줘", "draft").draft.values["deposit"] == 200_000_000


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        ("9월부터 12월까지 200만원 밀렸습니다", {}),
        ("월세 50만원을 넉 달째 안 냈어요", {}),
        ("월세 4개월치 200만원이 연체됐어요", {}),
        ("", {"arrears_amount": 2_000_000}),
        ("", {"arrears_months": 4}),
    ],
)
def test_arrears_are_no_deposit_and_no_term(talk, said, facts):
    talk.knows("landlord", "arrears", address=ADDRESS, deposit=5_000_000, rent=500_000, **facts)
    assert talk.say(f"해지 내용증명 써주세요. {said}", "draft").draft.values == {
        "address": ADDRESS,
        "deposit": 5_000_000,
        "rent": 500_000,
        "rent_arrears": 2_000_000,
        "termination_ground": "arrears",
    }


def test_a_month_is_not_a_day(talk):
    talk.knows("tenant", "deposit_return", notice_date=AUGUST, **OWED)
    assert "8월 며칠인가요?" in talk.say("문자 써 줘", "text_message").question
    assert "8월 1일" not in str(talk.request("몰라요", "text_message", continues=True).move)
    asking = talk.say("내용증명 써 줘", "draft")
    assert "8월 며칠인가요?" in asking.question
    blank = talk.request(asking.choices[0], "draft", continues=True)
    told = talk.request("20일이요", "draft", continues=True)
    assert "notice_date" not in talk.run(blank.move).draft.values
    draft = talk.run(told.move).draft
    assert draft.values["notice_date"] == "2026-08-20"
    with pytest.raises(InvalidInputError, match="며칠인가요"):
        drafting.revise(draft, "통보는 7월 중순에 했어요", {}, TODAY)


def test_a_guessed_or_supposed_sum_is_asked_for(talk):
    talk.knows("tenant", "deposit_return", **OWED)
    talk.knows(deposit=Fact(value=1_200_000_000, is_role_guessed=True))
    talk.situation.case.supposed = {"deposit": Fact(value=300_000_000)}
    assert "억" not in talk.say("문자 써 줘", "text_message").lists["보낼 문자"][0]
    move = talk.request("내용증명 써 줘", "draft").move
    assert talk.run(move).missing == "deposit"
    assert talk.say("2억이요", "draft", continues=True).draft.values["deposit"] == 200_000_000
    again = corrected(move, {"deposit": Fact(value=250_000_000)}, talk.situation)
    assert talk.run(again).draft.values["deposit"] == 250_000_000


@pytest.mark.parametrize(
    ("side", "matter", "letter", "message"),
    [
        ("tenant", "deposit_return", "반환 청구서", "보증금 반환"),
        ("tenant", "repairs", "수선", "수리 요청"),
        ("landlord", "arrears", "제640조", "밀린 월세"),
        ("tenant", "tenant_renewal", "갱신을 요구", "갱신 요구"),
        ("tenant", "home_sold", "이의를 제기", "임대인 변경"),
        ("tenant", "leaving_early", "합의로 끝내", "중도 퇴거"),
        ("buyer", "earnest_money", "서식이 없어", "계약금 반환"),
    ],
)
def test_the_case_chooses_the_letter_and_the_message(talk, side, matter, letter, message):
    talk.knows(side, matter, **({"home_sold_wish": "leave"} if matter == "home_sold" else {}))
    report = talk.say("빈칸으로 내용증명 써 줘", "draft")
    assert letter in (report.text or report.message)
    assert talk.say("문자 써 줘", "text_message").message.startswith(message)


def test_another_message_replaces_the_one_ruled_out(talk):
    talk.say("가계약금 문자 써 줘", "text_message")
    other = talk.say("아니 가계약 말고 중간에 나간다는 문자요", "text_message", continues=True)
    assert other.message.startswith("중도 퇴거")


@pytest.mark.parametrize(
    ("notice", "end"), [("2026-08-20", date(2026, 10, 31)), ("2026-10-15", date(2027, 1, 15))]
)
def test_a_late_notice_moves_the_end_and_the_registration(talk, notice, end):
    talk.knows("tenant", "deposit_return", notice_date=notice, **OWED)
    days = {it.label: it.legal_day for it in talk.say("일정 정리해 줘", "timeline").deadlines}
    assert days["계약 만료일"] == end
    assert (days["계약이 끝났다면 임차권등기명령 신청 가능"] - end).days == 1


def test_a_day_given_while_signing_lies_ahead(talk):
    talk.knows("tenant", "signing")
    assert (
        talk.request("잔금은 3월 2일이에요", "timeline").facts["balance_date"].value == "2027-03-02"
    )
    assert "3월 며칠인가요?" in talk.say("잔금은 3월이에요", "timeline").question
    assert talk.say("2일이요", "timeline", continues=True).deadlines[0].safe_day == date(2027, 3, 2)
