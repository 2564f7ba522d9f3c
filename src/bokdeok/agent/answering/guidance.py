"""What we say when a message is off-topic, unclear, in English, or only a courtesy."""

from bokdeok.agent.answering.rendering import escape
from bokdeok.core.answer import Answer, Metadata, StructuredData
from bokdeok.core.intents import Intent
from bokdeok.matters.catalogue import ASKS_FOR_THE_LIST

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

_NOTHING_PENDING = "이 대화에는 승인을 기다리는 초안이 없습니다. 필요한 서류를 말씀해 주시면 초안을 만들어 드립니다."
_ASIDE = "그 이야기는 도와드리기 어렵습니다. 저는 집 문제만 상담합니다. 하시던 상담은 그대로 이어 가실 수 있습니다."
GUIDANCE_PATTERNS = ("thanks", "greeting", "nothing_pending")


def guidance(key: str, intent: Intent, *, is_mid_case: bool, reminder: str | None) -> Answer:
    """`key` is that of a move which answers nothing, and `reminder` the case's step for today."""
    texts = {"off_topic": _OFF_TOPIC, "unclear": _UNCLEAR, "nothing_pending": _NOTHING_PENDING}
    text = (texts | _COURTESIES | {"foreign": _ENGLISH})[key]
    if is_mid_case and key == "off_topic":
        text = _ASIDE
    elif reminder:
        text += f"\n\n**잊지 마세요:** {escape(reminder)}"
    elif not is_mid_case and key != "foreign":
        text += "\n\n**예시:**\n" + "\n".join(f"- {example}" for example in EXAMPLES)
    return Answer(
        type="guidance",
        answer=text,
        message=text,
        intent=intent,
        detected_intent=intent.label,
        suggestions=[] if is_mid_case else [*EXAMPLES, ASKS_FOR_THE_LIST],
        structured_data=StructuredData(metadata=Metadata(intent_type=intent.label)),
    )
