"""Whole conversations. Each line is a message, then patterns that its answer must hold."""

import re
from datetime import date

import pytest

DAY = date(2026, 12, 25)
WARNED = "먼저 확인하세요"

JOBS = {
    "signing a villa jeonse": [
        ("화곡동 빌라 전세 2억에 계약하려고 해요. 뭐부터 확인해야 하나요?", "등기부"),
        ("근저당 6천, 시세 2억4천이래요", "계약하지 마세요", r"108\.3%", "1억 800만 원"),
        ("오늘 가계약금 200만원 보내려고요", WARNED),
        ("집주인한테 보낼 문자 써 줘", "가계약금 문자", "2억 원"),
        ("공시가격 1억5천인데 보증보험 되나요?", "가입할 수 없습니다", "189,000,000원"),
        ("계약일은 1월 10일이고 잔금일은 2월 20일이에요", "임대차 신고", "2027년 2월 20일"),
        ("복비는요?", "600,000원"),
        ("계약서 써 줘", "주택 소재지"),
        ("서울 강서구 화곡로 1 201호", "초안", "200,000,000"),
        ("승인", r"\.docx", r"\.pdf"),
    ],
    "signing, in other words": [
        (
            "담주에 빌라 전세 계약하기로 했는데 무서워요. 보증금 1억 7천이에요",
            "아직은 계약해도 된다고 말씀드릴 수 없습니다",
            "등기부",
        ),
        (
            "등기부 보니까 채권최고액 9600만원 있어요. 집값은 2억 3천 정도래요",
            "계약하지 마세요",
            r"115\.7%",
            "6,500만 원",
        ),
        ("부동산에서 가계약금부터 넣으래요", WARNED),
        ("뭐라고 문자 보내면 돼요?", "가계약금 문자"),
        ("3월 5일에 입주해요", "전입신고", "2027년 3월 5일"),
        ("잔금날 뭐 챙겨야 돼요?", "등기부를 새로"),
    ],
    "getting a deposit back": [
        ("전세 1억8천인데 11월 30일에 만기 지났는데 집주인이 돈을 안 줘요", "임차권등기"),
        ("8월 20일에 나간다고 문자 보냈어요", "2026년 11월 30일에 끝났으므로", "1억 8,000만 원"),
        ("다음 주에 이사 가려고요", WARNED, "대항력과 우선변제권을 잃"),
        ("이제 뭘 해야 하나요?", "임차권등기명령을 신청", "보증금반환소송", "변호사"),
        ("내용증명 써 줘", "주택 소재지"),
        ("서울 관악구 신림로 10 201호예요", "180,000,000"),
        ("승인", r"\.pdf"),
        ("지연이자는 얼마예요?", "비워 줄 때까지 이자는 붙지 않습니다"),
        ("상담 받으러 갈 건데 요약해 줘", "사건 요약서", "신림로 10"),
        ("경매 넘어갔다고 통지가 왔어요", "배당요구"),
    ],
    "a notice that came too late": [
        (
            "보증금 9천을 못 돌려받고 있어요. 계약은 10월 15일에 끝났어요",
            "처음 하신 때가 언제인가요",
        ),
        ("나간다는 말은 9월 20일에 했어요", "통지가 늦어", "묵시적 갱신", "2026년 12월 20일"),
        ("그냥 전입신고 먼저 옮기면 안 되나요", WARNED),
        ("변호사 써야 하나요?", "132"),
    ],
    "renewing as a landlord": [
        (
            "집주인입니다. 세입자 전세 3억, 만기가 2027년 5월 31일인데 어떻게 해야 하나요?",
            "3월 30일",
        ),
        ("얼마까지 올릴 수 있어요?", "315,000,000원"),
        ("1억을 월세로 돌리면요?", "437,500원"),
        ("세입자한테 보낼 문자 써 줘", "갱신 조건 제안"),
        ("제가 들어가 산다고 하고 다른 사람한테 4억에 놓으려고요", "10,500,000원"),
        ("그러면 손해배상은 얼마예요?", "10,500,000원"),
    ],
    "a landlord's story that ends like a question": [
        ("제 세입자 계약이 내년 4월 10일에 끝나요. 보증금 5천에 월세 80 받고 있어요", "2월 9일"),
        ("월세만 올리면 얼마까지 돼요?", "840,000원"),
        ("집을 팔 거라고 하고 내보낼 수 있나요?", "매도 계획만으로는 갱신요구를 거절하실 수 없"),
    ],
    "buying a first home": [
        ("신혼부부고 아파트를 처음 사려고 해요. 현금 2억, 연소득 합쳐서 8천이에요", "어느 시·도"),
        ("서울에서 얼마짜리까지 살 수 있어요?", "살 수 있는 집값", "생애최초 구입: 예"),
        ("정부 대출 받을 수 있는 거 있어요?", "디딤돌"),
        ("디딤돌 되나요?", "신혼 디딤돌"),
        ("6억짜리면 취득세는요?", "감면 후 취득세는 400만 원"),
        ("잔금일은 6월 10일이에요", "2027년 8월 9일"),
        ("계약 전에 뭘 확인해야 해요?", "근저당·압류·가등기", "건축물대장"),
    ],
}


@pytest.mark.parametrize("job", JOBS)
def test_a_job_from_start_to_finish(empty, job):
    session = None
    for message, *patterns in JOBS[job]:
        answer = empty.ask(message, session_id=session, as_of=DAY)
        session = answer.session_id
        assert [each for each in patterns if not re.search(each, answer.answer)] == [], message


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        (
            "전세 1억에 7개월째 살고 있는데 집주인이 300만원 올려 달래요. 줘야 하나요?",
            "청구할 수 없습니다",
        ),
        ("보증금 때문에 지급명령을 내려고 합니다. 늦게 받는 이자는 몇 퍼센트인가요?", "5%"),
    ],
)
def test_the_opening_answers_what_was_asked(empty, question, opening):
    assert opening in empty.ask(question, as_of=DAY).answer.split("\n")[0]


def test_a_long_stay_does_not_bar_a_raise(empty):
    answer = empty.ask("전세 1억에 3년째 살고 있는데 얼마까지 올릴 수 있나요?", as_of=DAY)
    assert "105,000,000원" in answer.answer
    assert "increase_allowed" not in [figure.name for figure in answer.figures]


def test_a_wish_to_buy_is_not_off_topic(empty):
    assert empty.ask("아 우리도 빌라 사고 싶다", as_of=DAY).type != "guidance"


@pytest.mark.parametrize(
    ("question", "stray"),
    [
        ("계약서에 임차인은 관리비를 낸다고만 돼 있는데 누가 걷나요?", "조항을 찾지 못했습니다"),
        ("실거주 목적으로 7억 정도 생각 중이에요", "손해배상"),
        ("계약서에 월세는 후불이라고만 돼 있는데 언제 내는 건가요?", "조항을 찾지 못했습니다"),
    ],
)
def test_one_word_does_not_bring_a_stray_tool(empty, question, stray):
    assert stray not in empty.ask(question, as_of=DAY).answer.split("\n")[0]
