"""What we say when a message is off-topic, unclear, in English, or asks for what is not built."""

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
- 매매, 중개보수, 세금, 청약, 상가 임대차"""

_UNCLEAR = """\
어떤 점이 궁금하신지 조금 더 알려 주세요.
상황을 한두 문장으로 적어 주시면 근거 조문과 함께 답해 드립니다.
어려운 법률 용어는 쓰지 않아도 됩니다.

**더 구체적으로 질문해주시면 도움이 됩니다:**
- 세입자, 집주인, 매수인, 매도인 가운데 어느 쪽인지
- 무슨 일이 있었고 무엇을 알고 싶은지"""

_ENGLISH = """\
Sorry, bokdeok understands questions in Korean only.
It covers renting, letting, buying and selling a home in Korea: deposits, renewal, repairs, brokers and taxes.
For free advice with an interpreter, call the Immigration Contact Center on 1345."""

# For each intent that needs tools: what cannot be done, and where to go meanwhile.
_DEALS = "국토교통부 실거래가 공개시스템에서 같은 단지·면적의 최근 거래를 볼 수 있습니다."
_LISTINGS = "매물은 공인중개사나 매물 서비스에서 찾고, 계약 전에 확인할 점은 저에게 물어보세요."
_LOANS = "금융감독원 ‘금융상품한눈에’와 주택도시기금 ‘기금e든든’에서 조건과 금리를 볼 수 있습니다."
_NOT_BUILT = {
    Intent.MARKET_INQUIRY: ("시세를 조회하는", _DEALS),
    Intent.PRICE_EVALUATION: ("가격이 적정한지 평가하는", _DEALS),
    Intent.PROPERTY_SEARCH: ("매물을 찾는", _LISTINGS),
    Intent.PROPERTY_RECOMMENDATION: ("집이나 동네를 추천하는", _LISTINGS),
    Intent.PROPERTY_INFRA_ANALYSIS: ("주변 시설을 조회하는", "지도 서비스와 학구도안내서비스에서 확인할 수 있습니다."),
    Intent.BUILDING_REGISTRY: ("건축물대장을 조회하는", "정부24나 세움터에서 무료로 열람할 수 있습니다."),
    Intent.LOAN_SEARCH: ("대출 상품과 한도를 조회하는", _LOANS),
    Intent.LOAN_COMPARISON: ("대출을 비교하는", _LOANS),
    Intent.POLICY_INQUIRY: ("지원 정책의 자격을 따져 보는", "마이홈 상담(1600-1004)에서 확인할 수 있습니다."),
    Intent.COST_CALCULATION: ("금액이나 날짜를 계산하는", "적용되는 규칙은 물어보시면 안내해 드립니다."),
    Intent.ROI_CALCULATION: ("수익률을 계산하는", "관련 세금의 규칙은 물어보시면 안내해 드립니다."),
    Intent.RISK_ANALYSIS: ("특정한 집이 안전한지 분석하는", "안전하다는 뜻이 아니니, 돈을 보내기 전에 등기부와 시세를 꼭 확인하세요."),
    Intent.CONTRACT_CREATION: ("계약서나 서류를 작성하는", "법무부 누리집에서 주택임대차표준계약서를 받을 수 있습니다."),
    Intent.CONTRACT_REVIEW: ("계약서나 특약을 검토하는", "서명하기 전에 대한법률구조공단(132)에서 무료 상담을 받을 수 있습니다."),
}


def not_built(intent: Intent) -> str:
    what, meanwhile = _NOT_BUILT[intent]
    return f"{what} 기능은 아직 없습니다. {meanwhile}"


def guidance(question: str, intent: Intent) -> Answer:
    text = _OFF_TOPIC if intent is Intent.IRRELEVANT else _UNCLEAR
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
