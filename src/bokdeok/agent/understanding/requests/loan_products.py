"""The skill `loan_products`: lenders' disclosed loans, by rate."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.evidence import changed, left_over
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Origin
from bokdeok.core.intents import Intent

SKILLS = ("loan_products",)
INTENTS = (Intent.LOAN_COMPARISON, Intent.LOAN_SEARCH)

# A part of the disclosed name, and what people call the lender.
_LENDERS = {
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
_OF_TERMS = re.compile(
    "금리|이자|이율|상품|비교|조건|싸|싼|저렴|낮|유리|나은|나아|좋|차이|(?i:vs)|수수료"
)
_FACTS = ("loan_amount", "loan_term", "rate_type", "repayment", "home_type")
_OWN_WORDS = re.compile("은행|뱅크|금리|보험사|[12] ?금융")
_VOCABULARY = re.compile(
    "|".join(
        [
            *_GROUPS,
            *_LENDERS.values(),
            *_SECTORS.values(),
            *_PURPOSES.values(),
            _OF_TERMS.pattern,
            "주택|자금|대출|은행|상환|만기|빌[리릴려]|제일|가장|최저|순위?|추천|평균|현재|보통|목록|찾",
        ]
    )
)


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    return _OWN_WORDS.search(utterance.text) is not None


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    text, reading = utterance.text, utterance.read(_FACTS)
    said = _said(text) | moves.values_of(reading.facts)
    names_a_lender = bool(said.keys() & {"lenders", "sectors"})
    is_named = bool(_OF_LENDERS.search(text) or (names_a_lender and _OF_TERMS.search(text)))
    quotes = [fact.quote for fact in reading.facts.values()]
    unexplained = left_over(text, _VOCABULARY, quotes=quotes, unused=len(reading.unused))
    # The other facts are filters to try, and say nothing of the user's own loan.
    facts = {n: fact for n, fact in reading.facts.items() if n in ("loan_amount", "loan_term")}

    def move(kept: Mapping[str, Any], origins: Mapping[str, Origin]) -> RunTools:
        return RunTools(
            skill=SKILLS[0],
            intent=INTENTS[0],
            calls=(moves.call_of("loan_products", {**kept, **said}, situation),),
            origins={name: origin for name, origin in origins.items() if name not in said},
            guesses=moves.guesses_of(reading.facts),
            problems=tuple(reading.problems),
        )

    if said and (report := moves.report_of(situation, *SKILLS)):
        replaced = ("lenders", "sectors") if names_a_lender else ()
        kept = {name: it for name, it in report.arguments.items() if name not in replaced}
        yield Request(
            move(kept, moves.carried(kept)),
            facts,
            is_certain=moves.is_a_choice(utterance, report),
            continues=True,
            is_named=is_named,
            given=len(changed(said, report.arguments)),
            answers=report.missing in said,
            is_grounded=names_a_lender,
            left_over=unexplained,
        )
    known = {n: it for n, it in situation.facts.items() if n in ("loan_amount", "loan_term")}
    yield Request(
        move(moves.values_of(known), moves.origins_of(known)),
        facts,
        is_named=is_named,
        given=len(said),
        is_grounded=names_a_lender,
        left_over=unexplained,
        is_incomplete="purpose" not in said,
    )


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    values = {name: fact.value for name, fact in changes.items() if name in _FACTS}
    return moves.with_arguments(move, moves.main_call(move).arguments | values, values, situation)


def _said(text: str) -> dict[str, Any]:
    purposes = [name for name, words in _PURPOSES.items() if re.search(words, text)]
    lenders = [name for name, words in _LENDERS.items() if re.search(words, text)]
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
