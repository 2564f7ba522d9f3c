"""Whether a message asks about lenders' products, and which."""

import re
from typing import Any

from bokdeok.core.case import Earlier
from bokdeok.core.intents import Intent
from bokdeok.tools.base import Request, Resources
from bokdeok.tools.market.homes.places import is_a_choice, says_only

# A part of the disclosed name, and what people call the lender.
LENDERS = {
    "국민은행": "국민 ?은행|(?i:kb)(?! ?시세)|국민(?! ?(?:주택|연금|평|임대))",
    "신한은행": "신한",
    "우리은행": "우리 ?은행|우리(?=(?:랑|와|,)? ?(?:국민|신한|하나|농협))|(?<=국민 )우리|(?<=신한 )우리",
    "하나은행": "하나 ?은행|(?<=국민 )하나|(?<=신한 )하나|(?<=우리 )하나",
    "농협": "농협|(?i:nh)",
    "기업은행": "기업 ?은행|(?i:ibk)",
    "카카오뱅크": "카카오 ?뱅크|카뱅",
    "케이뱅크": "케이 ?뱅크|케뱅|(?i:k ?뱅크)",
    "토스뱅크": "토스",
    "스탠다드차타드": "(?i:sc ?제일)|제일은행",
    "아이엠뱅크": "(?i:im ?뱅크)|아이엠 ?뱅크|대구 ?은행",
    **{f"{name}은행": f"{name} ?은행" for name in ("부산", "경남", "광주", "전북", "제주", "수협")},
    **{
        name: name
        for name in (
            "삼성생명",
            "삼성화재",
            "한화생명",
            "교보생명",
            "현대해상",
            "새마을금고",
            "신협",
        )
    },
}
_GROUPS = {
    "인터넷 ?(?:전문)?은행": ("카카오뱅크", "케이뱅크", "토스뱅크"),
    "시중 ?은행|5대 ?은행": ("국민은행", "신한은행", "우리은행", "하나은행", "농협"),
    "지방 ?은행": ("부산은행", "경남은행", "광주은행", "전북은행", "제주은행"),
}
_SECTORS = {
    "insurer": "보험사|보험 ?회사|2 ?금융",
    "savings_bank": "저축 ?은행|2 ?금융",
    "finance_company": "캐피탈|여신|2 ?금융",
    "bank": "1 ?금융|(?<!저축)(?<!저축 )은행(?:만|권|보다|이랑|과)",
}
_PURPOSES = {
    "jeonse": "전세|보증금 ?대출",
    "mortgage": "주담대|담보|모기지|매매|구입|잔금 ?대출|아파트 ?대출",
}
_OF_LENDERS = re.compile(
    "(?:어느|어떤|무슨) ?(?:은행|금융|보험사)|은행 ?(?:별|마다|들|중|[은이]? ?어디"
    "|순위|추천|비교|(?i:top))|(?:싼|낮은|저렴한) ?(?:은행|곳|데|상품)"
    "|(?:어디|어느 ?곳)[가이서로]? ?.{0,10}(?:싸|싼|쌀|낮|저렴|유리)|상품.{0,6}(?:비교|목록|검색|찾아|보여|추천|뭐)|최저 ?금리"
    r"|(?:주담대|대출|담보|모기지|은행) ?(?:금리|이자율|이율)[은는이가도]? ?(?:요즘|지금|현재"
    r"|보통|평균|제일|가장|좀|순|표|비교|얼마|몇|어때|어떻|어느|알려|보여|조회|궁금|낮|싼|\W*$)"
)
# The guide and the calculators know these, and the disclosure does not.
_NOT_DISCLOSED = re.compile(
    "버팀목|디딤돌|보금자리|특례|중기청|정책|신용 ?대출|월세 ?대출|중도금|경락|사업자|후순위"
)
_OF_TERMS = re.compile(
    "금리|이자|이율|상품|비교|조건|싸|싼|저렴|낮|유리|나은|나아|좋|차이|(?i:vs)|수수료"
)
_HAS_OWN_RATES = re.compile(r"\d ?(?:%|프로|퍼)|\d\.\d(?!\d* ?억)")
_FACTS = ("loan_amount", "loan_term", "rate_type", "repayment", "home_type")


def propose(request: Request, resources: Resources) -> dict[str, Any] | None:
    earlier = request.earlier if request.continues and request.earlier else None
    is_a_loan = request.intent in (Intent.LOAN_SEARCH, Intent.LOAN_COMPARISON)
    is_asked = earlier.tool == "loan_products" if earlier else asks_for_products(request.text)
    if request.calculator or not (is_a_loan and is_asked):
        return None
    facts = {name: request.facts[name] for name in _FACTS if name in request.facts}
    said = _said(request.text)
    kept = dict(earlier.arguments) if earlier else {}
    if said.keys() & {"lenders", "sectors"}:
        kept = {name: it for name, it in kept.items() if name not in ("lenders", "sectors")}
    return kept | facts | said


def asks_for_products(text: str) -> bool:
    said = _said(text)
    names_a_lender = said.keys() & {"lenders", "sectors"} and (
        _OF_TERMS.search(text) or len(text) < 20
    )
    if _NOT_DISCLOSED.search(text) and not (
        "은행" in text and re.search("버팀목|디딤돌|보금자리", text) and "비교" in text
    ):
        return False
    return (
        bool(names_a_lender or _OF_LENDERS.search(text)) and len(_HAS_OWN_RATES.findall(text)) < 2
    )


def claims(text: str, resources: Resources) -> bool:
    """Which lender is cheapest is no sum for the loan calculators, which the router may choose."""
    is_about_a_home = any(re.search(words, text) for words in _PURPOSES.values())
    is_one_question = len(text) <= 50 and text.count("?") <= 1 and "한도" not in text
    asks_for_rates = "은행" in text and re.search("금리|이자", text) and _OF_LENDERS.search(text)
    return bool(is_about_a_home and is_one_question and asks_for_rates and asks_for_products(text))


def goes_on(text: str, earlier: Earlier, resources: Resources) -> bool:
    words = "|".join(
        [
            *_GROUPS,
            *LENDERS.values(),
            *_SECTORS.values(),
            *_PURPOSES.values(),
            "고정|변동|빌라|아파트|만기 ?일시|분할|(?<=\\d)년|빌리|빌릴|빌려",
        ]
    )
    names_something = re.search(rf"{words}|\d ?[억천]", text)
    is_brief = says_only(text, (), f"{words}|주택|자금|대출|금리|은행|상환|만기")
    return is_a_choice(text, earlier) or bool(names_something and is_brief)


def _said(text: str) -> dict[str, Any]:
    purposes = [name for name, words in _PURPOSES.items() if re.search(words, text)]
    lenders = [name for name, words in LENDERS.items() if re.search(words, text)]
    lenders += [
        name for words, names in _GROUPS.items() if re.search(words, text) for name in names
    ]
    sectors = [name for name, words in _SECTORS.items() if re.search(words, text)]
    said = {
        "purpose": purposes[0] if len(purposes) == 1 else None,
        "lenders": list(dict.fromkeys(lenders)),
        "sectors": sectors,
    }
    return {name: value for name, value in said.items() if value}
