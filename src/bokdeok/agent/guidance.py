"""What we say when a message is off-topic, unclear, in English, or gives no tool anything to work on."""

from bokdeok.agent.subject import courtesy
from bokdeok.core.answer import Answer, Metadata, StructuredData
from bokdeok.core.intents import Intent
from bokdeok.korean.script import is_foreign

EXAMPLES = [
    "전세금 5% 인상이 가능한가요?",
    "계약이 끝났는데 보증금을 못 받고 있어요",
    "보일러가 고장 나면 누가 고치나요?",
]

# Clients find their bullet lists by these exact headings.
_OFF_TOPIC = """\
죄송하지만 그 질문은 도와드리기 어렵습니다.
저는 집을 빌리고, 빌려주고, 사고파는 일을 상담합니다.
집 문제가 아닌 법률 상담은 대한법률구조공단(국번 없이 132)에서 무료로 받을 수 있습니다.

**제가 도와드릴 수 있는 분야:**
- 전세·월세 계약의 갱신, 인상, 해지와 보증금 돌려받기
- 대항력, 경매, 전세사기와 보증보험
- 수리, 관리비, 층간소음
- 매매, 중개보수, 세금, 대출, 청약, 상가 임대차
- 실거래가와 시세, 등기부·계약서 검토, 계약서·내용증명 작성"""

_UNCLEAR = """\
어떤 점이 궁금하신지 조금 더 알려 주세요.
상황을 한두 문장으로 적어 주시면 근거 조문과 함께 답해 드립니다.
어려운 법률 용어는 쓰지 않아도 됩니다.

**더 구체적으로 질문해주시면 도움이 됩니다:**
- 세입자, 집주인, 매수인, 매도인 가운데 어느 쪽인지
- 무슨 일이 있었고 무엇을 알고 싶은지"""

_COURTESIES = {
    "thanks": "도움이 되었기를 바랍니다. 더 궁금한 점이 생기면 언제든 물어보세요.",
    "greeting": "안녕하세요. 집을 빌리고, 빌려주고, 사고팔 때 궁금한 점을 편하게 물어보세요.",
}

_ENGLISH = """\
Sorry, bokdeok understands questions in Korean only.
It covers renting, letting, buying and selling a home in Korea: deposits, renewal, repairs, brokers and taxes.
For free advice with an interpreter, call the Immigration Contact Center on 1345."""

_HOW_TO_ASK = {
    Intent.COST_CALCULATION: "무엇을 계산해야 할지 알아보지 못했습니다. 중개보수, 취득세·재산세·종부세·양도세, "
    "임대료 인상 한도, 전월세 전환, 지연이자 가운데 궁금한 것을 금액과 함께 적어 주세요.",
    Intent.POLICY_INQUIRY: "그 제도에 맞는 준비된 답을 찾지 못했습니다. 버팀목·디딤돌·보금자리론, 청년 월세 지원, "
    "월세 세액공제, 보증료 지원, 청약 가점은 따져 드릴 수 있고, 그 밖의 제도는 마이홈 상담(1600-1004)에서 확인할 수 있습니다.",
    Intent.ROI_CALCULATION: "집의 수익률을 계산하려면 매수 가격과 보증금, 월세를 함께 적어 주세요.",
    Intent.LOAN_SEARCH: "집값이나 보증금, 연 소득을 알려 주시면 대출 한도와 정책대출 자격을 따져 드립니다.",
    Intent.LOAN_COMPARISON: "대출금과 기간, 금리를 알려 주시면 상환액을 비교해 드립니다. "
    "은행 상품은 ‘주담대 금리 비교해 줘’처럼 물어보세요.",
    Intent.RISK_ANALYSIS: "아직 확인한 것이 없어 위험한지 말씀드릴 수 없습니다. 등기부등본을 올리거나 "
    "보증금, 집값, 근저당 금액을 알려 주시면 따져 드립니다.",
    Intent.CONTRACT_REVIEW: "검토할 계약서 파일을 올리거나 특약 문구를 그대로 붙여 넣어 주세요.",
    Intent.CONTRACT_CREATION: "전세·월세·갱신·매매 계약서, 내용증명, 임차권등기명령 신청서 가운데 어떤 서류가 필요한지 알려 주세요.",
}


def nothing_fits(intent: Intent) -> str:
    return _HOW_TO_ASK.get(
        intent, "어느 지역의 어떤 집에 관해 무엇이 궁금한지 하나씩 적어 주시면 찾아보겠습니다."
    )


def guidance(question: str, intent: Intent) -> Answer:
    text = _OFF_TOPIC if intent is Intent.IRRELEVANT else _UNCLEAR
    text = _COURTESIES.get(courtesy(question) or "", text)
    if question.strip().startswith("승인"):
        text = "이 대화에는 승인을 기다리는 초안이 없습니다. 필요한 서류를 말씀해 주시면 초안을 만들어 드립니다."
    text += "\n\n**예시:**\n" + "\n".join(f"- {example}" for example in EXAMPLES)
    if is_foreign(question):
        text = _ENGLISH
    return Answer(
        type="guidance",
        answer=text,
        message=text,
        intent=intent,
        original_query=question,
        detected_intent=intent.label,
        suggestions=EXAMPLES,
        structured_data=StructuredData(metadata=Metadata(intent_type=intent.label)),
    )
