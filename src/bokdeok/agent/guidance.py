"""What we say when a message is off-topic, unclear, in English, or asks for what is not built."""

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
- 매매, 중개보수, 세금, 청약, 상가 임대차"""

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

# For each intent that needs tools: what cannot be done, and where to go meanwhile.
_DEALS = "국토교통부 실거래가 공개시스템에서 같은 단지·면적의 최근 거래를 볼 수 있습니다."
_LISTINGS = "매물은 공인중개사나 매물 서비스에서 찾고, 계약 전에 확인할 점은 저에게 물어보세요."
_LOANS = "금융감독원 ‘금융상품한눈에’에서 볼 수 있습니다. 집값, 소득, 금리를 알려 주시면 한도와 상환액은 계산해 드립니다."
_NOT_BUILT = {
    Intent.MARKET_INQUIRY: ("시세를 조회하는", _DEALS),
    Intent.PRICE_EVALUATION: ("가격이 적정한지 평가하는", _DEALS),
    Intent.PROPERTY_SEARCH: ("매물을 찾는", _LISTINGS),
    Intent.PROPERTY_RECOMMENDATION: ("집이나 동네를 추천하는", _LISTINGS),
    Intent.PROPERTY_INFRA_ANALYSIS: (
        "주변 시설을 조회하는",
        "지도 서비스와 학구도안내서비스에서 확인할 수 있습니다.",
    ),
    Intent.BUILDING_REGISTRY: (
        "건축물대장을 조회하는",
        "정부24나 세움터에서 무료로 열람할 수 있습니다.",
    ),
    Intent.LOAN_SEARCH: ("은행별 대출 상품과 금리를 조회하는", _LOANS),
    Intent.LOAN_COMPARISON: ("은행별 대출 상품을 찾아 비교하는", _LOANS),
    Intent.COMPREHENSIVE: (
        "집 하나를 종합해서 분석하는",
        "궁금한 점을 하나씩 물어보시면 답할 수 있는 것부터 안내해 드립니다.",
    ),
    Intent.RISK_ANALYSIS: (
        "특정한 집이 안전한지 분석하는",
        "안전하다는 뜻이 아니니, 돈을 보내기 전에 등기부와 시세를 꼭 확인하세요.",
    ),
    Intent.CONTRACT_CREATION: (
        "계약서나 서류를 작성하는",
        "법무부 누리집에서 주택임대차표준계약서를 받을 수 있습니다.",
    ),
    Intent.CONTRACT_REVIEW: (
        "계약서나 특약을 검토하는",
        "서명하기 전에 대한법률구조공단(132)에서 무료 상담을 받을 수 있습니다.",
    ),
}
_NO_CALCULATOR_FITS = {
    Intent.COST_CALCULATION: "무엇을 계산해야 할지 알아보지 못했습니다. 중개보수, 취득세·재산세·종부세·양도세, "
    "임대료 인상 한도, 전월세 전환, 지연이자 가운데 궁금한 것을 금액과 함께 적어 주세요.",
    Intent.POLICY_INQUIRY: "그 제도에 맞는 준비된 답을 찾지 못했습니다. 버팀목·디딤돌·보금자리론, 청년 월세 지원, "
    "월세 세액공제, 보증료 지원, 청약 가점은 따져 드릴 수 있고, 그 밖의 제도는 마이홈 상담(1600-1004)에서 확인할 수 있습니다.",
    Intent.ROI_CALCULATION: "집의 수익률을 계산하려면 매수 가격과 보증금, 월세를 함께 적어 주세요.",
}


def not_built(intent: Intent) -> str:
    if intent in _NO_CALCULATOR_FITS:
        return _NO_CALCULATOR_FITS[intent]
    what, meanwhile = _NOT_BUILT[intent]
    return f"{what} 기능은 아직 없습니다. {meanwhile}"


def guidance(question: str, intent: Intent) -> Answer:
    text = _OFF_TOPIC if intent is Intent.IRRELEVANT else _UNCLEAR
    text = _COURTESIES.get(courtesy(question) or "", text)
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
