"""What a message asks of the reported deals, and which of their three tools it is for."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from bokdeok.core import clock
from bokdeok.core.case import Earlier, Fact
from bokdeok.core.intents import Intent
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.name_spans import name_key, sounds_like_a_building, stems, without
from bokdeok.korean.reading import read
from bokdeok.korean.reading.periods import read_period
from bokdeok.korean.reading.traits import read_traits
from bokdeok.market.names import Names, Resolution
from bokdeok.tools.base import AnyTool, Request, Resources

DATA, TREND, EVALUATION = "market_data", "market_trend", "price_evaluation"
SIZE = ("min_area", "max_area", "area", "is_area_rough")
ASKING = {"price": "asking_price", "deposit": "asking_deposit", "rent": "asking_rent"}
_DEALS = ("sale", "jeonse", "wolse")
_LONGEST_QUESTION = 1000
_LONGEST_FOLLOW_UP = 60
_LONGEST_NAME = 25

_MOVEMENT = re.compile(
    r"추[이세]|동향|흐름|트렌드|변[동화]|오르|올랐|오른|오름|올라|내[렸린림]|내리[고는나]|떨어|빠[졌지진]|뛰[었는]|상승|하락|반등|바닥"
    r"|오를|내릴|전망|분위기|움직|늘[었고어]|줄[었고어]|월별|달마다|그래프|차트|비교|대비|(?<![a-z])vs"
)
_RANKING = re.compile(
    r"(?:제일|가장|많이|폭).{0,12}(?:동네|지역|곳|[구동시][은는이가 ?]|어디)|[동구] ?별|지역 ?별|순위"
)
_STATISTICS = re.compile(r"중위|중앙값|중간값|건수|몇 ?건|거래량|평균|전세가율|평당|내역|통계")
_VALUE = re.compile(
    r"적정|예상|추정|가치|평가|감정|팔면|팔릴|받을 ?수|얼마짜리|비[싸싼쌈쌀]|싼|저렴"
)
_PRICE = re.compile(r"시세|가격|얼마|매매가|전세가|집값|실거래")
_ANOTHER_SUBJECT = re.compile(
    r"취득세|양도세|재산세|종부세|보유세|세금|복비|중개|수수료|대출|주담대|한도|이자|수익|안전|위험|깡통|사기|근저당|경매|보험|등기|계약서"
    r"|특약|대장|공시|학교|학군|매물|추천|찾아|인상|올려|전환|청약|법|뜻|무슨 말"
)
_GOES_ON = re.compile(
    r"^\W*(?:아+\W+)?(?:그럼|그러면|그렇다면|그리고|그 ?중|거기|방금|아까|같은|다시)|말고|아니[고라]"
)
# Numbers, and the particles of the names and sizes that were blanked.
_SAYS_NOTHING = re.compile(
    rf"\S*\d\S*|(?<=  )(?:이?[면랑요]|[은는이가을를의도와과만로]|으로|에서?|하고|짜리)+(?![가-힣])|\S*(?:{_MOVEMENT.pattern})\S*"
)
_ORDINALS = {"첫": 1, "두": 2, "세": 3, "네": 4, "다섯": 5, "여섯": 6}
_PICK = re.compile(rf"(?:(\d)|({'|'.join(_ORDINALS)})) ?(?:번째|번)?\S{{0,3}}(?: \S{{1,3}})?")
# All that a follow-up says besides its new conditions.
_FOLLOW_UP_WORDS = (
    "그럼 그러면 그렇 그리고 그중 거기 여기 방금 아까 같 다시 말 아니 중 쪽 것 거 건 경우 조건 기준 정도 "
    "얼마 얼마나 어떻 어때 어느 몇 알리 알 보이 보 주 하 되 있 궁금 정리 요약 부탁 자료 데이터 결과 표 기간 "
    "동안 최근 지나 지난 요즘 지금 올해 작년 재작년 상반기 하반기 분기 시세 가격 값 집값 실거래 실거래가 거래 "
    "거래가 거래량 건수 평균 평균가 중위 중앙값 중간값 평당 평당가 최고 최고가 최저 최저가 제일 가장 비싸 싸 "
    "매매 매매가 전세 전세가 전셋값 월세 전월세 반전세 보증금 전세가율 가율 율 신규 갱신 계약 아파트 빌라 연립 "
    "다세대 오피스텔 단독 다가구 주택 원룸 투룸 소형 대형 전용 면적 크기 이하 이상 미만 초과 전체 모든 동네 "
    "지역 단지 동 구 별 적정 괜찮 호가 사 팔 내놓 부르 년 월 달 개월 억 천 만 원 백 평 평대 대 층 간 치 "
)


@dataclass(frozen=True)
class Question:
    # By the names of the tools' arguments.
    stated: dict[str, Any]
    names: Resolution
    # The words that are no name, size, floor or age.
    rest: str

    @property
    def names_a_home(self) -> bool:
        return any(place.is_home for place in (*self.names.locations, *self.names.choices))

    @property
    def says_nothing_else(self) -> bool:
        words = content_words(_SAYS_NOTHING.sub(" ", self.rest))
        return set(words) <= set(_FOLLOW_UP_WORDS.split())

    @property
    def asks_for_a_trend(self) -> bool:
        is_several = len(self.names.locations) > 1
        return bool(is_several or _MOVEMENT.search(self.rest) or self.stated.get("by_parts"))

    @property
    def describes_one_home(self) -> bool:
        has_traits = bool({"floor", "built"} & self.stated.keys())
        is_valued = _VALUE.search(self.rest) and not re.search("제일|가장", self.rest)
        is_one = has_traits or (self.names_a_home and is_valued)
        return bool(is_one) and not _STATISTICS.search(self.rest) and not self.asks_for_a_trend


def read_question(
    text: str, today: date, resources: Resources, earlier: Earlier | None = None
) -> Question:
    text = text[:_LONGEST_QUESTION]
    before = earlier.arguments if earlier else {}
    text = _picked(text, earlier) or text
    near = earlier.context.get("districts") if earlier else None
    kind = read(text, today=today, wanted=["home_type"]).facts.get("home_type")
    names = resources.open(Names).resolve_each(
        text,
        near=[str(district) for district in near] if isinstance(near, list) else (),
        home_type=str(kind.value) if kind else None,
    )
    traits = read_traits(without(text, names.spans), today)
    known = {"deal": Fact(value=str(before["deal"]))} if before.get("deal") in _DEALS else {}
    facts = read(traits.rest, today=today, wanted=["deal", "home_type", *ASKING], known=known).facts
    stated: dict[str, Any] = {ASKING.get(name, name): fact.value for name, fact in facts.items()}
    stated |= {"floor": traits.floor, "built": traits.built, "land_area": traits.land_area}
    stated |= zip(SIZE, traits.size, strict=True) if traits.size else ()
    with suppress(ValueError, OverflowError):
        if period := read_period(traits.rest, today):
            stated |= period._asdict()
    stated |= _in_words(traits.rest, stated) | {"place": _place(text, names)}
    return Question({k: v for k, v in stated.items() if v is not None}, names, traits.rest)


def arguments_for(tool: AnyTool, request: Request, resources: Resources) -> dict[str, Any] | None:
    conditions = _conditions(tool.name, request, resources)
    if conditions is None:
        return None
    fields = tool.arguments.model_fields
    # What equals its default is left out, so that the same request is known for the same.
    return {k: v for k, v in conditions.items() if k in fields and v != fields[k].default}


def _conditions(tool: str, request: Request, resources: Resources) -> dict[str, Any] | None:
    """The message's conditions over those that it goes on from, if it is for this tool."""
    if request.calculator or request.intent not in (Intent.MARKET_INQUIRY, Intent.PRICE_EVALUATION):
        return None
    earlier = request.earlier if request.earlier and _is_ours(request.earlier) else None
    goes_on = request.continues and earlier is not None
    question = read_question(request.text, request.today, resources, earlier if goes_on else None)
    if _tool_for(question, request.intent, earlier if goes_on else None) != tool:
        return None
    if earlier and (goes_on or not (question.names.spans or "place" in question.stated)):
        return _varied(earlier, question.stated, keeps_amounts=goes_on)
    if "place" in question.stated:
        return question.stated
    # "그 집 시세는?": the case file has the home.
    names = ("place", "home_type", "area")
    return {name: request.facts[name] for name in names if name in request.facts} | question.stated


def goes_on(text: str, earlier: Earlier, resources: Resources) -> bool:
    if _picked(text, earlier):
        return True
    if len(text) > _LONGEST_FOLLOW_UP * (2 if earlier.missing else 1):
        return False
    question = read_question(text, clock.today(), resources, earlier)
    stated = question.stated.keys()
    if _ANOTHER_SUBJECT.search(question.rest):
        return False
    if earlier.missing in stated and not (_PRICE.search(text) or _VALUE.search(text)):
        return True
    asks = any(cue.search(question.rest) for cue in (_PRICE, _STATISTICS, _MOVEMENT, _VALUE))
    if "place" in stated and asks and not _GOES_ON.search(text) and "비교" not in text:
        # A whole question must not inherit a size or a period.
        return False
    return bool(stated or asks or _GOES_ON.search(text)) and question.says_nothing_else


def is_plainly_for(tool: str, text: str, resources: Resources) -> bool:
    """Addresses and invented places mislead the router, which has never seen them."""
    asks = _PRICE.search(text) or _STATISTICS.search(text) or _VALUE.search(text)
    is_a_name = len(text) <= _LONGEST_NAME and any(map(sounds_like_a_building, text.split()))
    if len(text) > 200 or not (asks or is_a_name) or text.count("?") > 1:
        return False
    question = read_question(text, clock.today(), resources)
    loaded = resources.open(Names).loaded_districts()
    places = (*question.names.locations, *question.names.choices)
    is_loaded = any(district in loaded for place in places for district in place.districts)
    if not is_loaded or _ANOTHER_SUBJECT.search(question.rest):
        return False
    if tool == EVALUATION:
        return question.names_a_home and question.describes_one_home
    has_a_sum = bool(set(ASKING.values()) & question.stated.keys())
    is_statistic = (
        _STATISTICS.search(text)
        or re.search("시세|실거래", text)
        or (question.names_a_home and question.says_nothing_else)
    )
    return bool(is_statistic) and not (has_a_sum or question.describes_one_home)


def data_stamp(resources: Resources) -> str:
    return resources.open(Names).stamp()


def _is_ours(earlier: Earlier) -> bool:
    return earlier.tool in (DATA, TREND, EVALUATION)


def _tool_for(question: Question, intent: Intent, earlier: Earlier | None) -> str:
    has_a_sum = bool(set(ASKING.values()) & question.stated.keys())
    is_statistic = _STATISTICS.search(question.rest) is not None
    if earlier and earlier.missing:
        return earlier.tool
    if question.describes_one_home or (has_a_sum and (earlier or _VALUE.search(question.rest))):
        return EVALUATION
    if intent is Intent.PRICE_EVALUATION and not earlier and (has_a_sum or not is_statistic):
        return (
            TREND if question.asks_for_a_trend and len(question.names.locations) > 1 else EVALUATION
        )
    if question.asks_for_a_trend:
        return TREND
    is_comparing = earlier and ";" in str(earlier.arguments.get("place"))
    return earlier.tool if earlier and (is_comparing or not is_statistic) else DATA


def _varied(earlier: Earlier, stated: dict[str, Any], *, keeps_amounts: bool) -> dict[str, Any]:
    before = dict(earlier.arguments)
    if isinstance(area := before.get("area"), float | int):
        # A valuation's one size is a band to the other two tools.
        before |= {"min_area": round(0.95 * area), "max_area": round(1.05 * area)}
    elif isinstance(least := before.get("min_area"), float | int) and isinstance(
        most := before.get("max_area"), float | int
    ):
        before |= {"area": round((least + most) / 2), "is_area_rough": True}
    dropped = set() if keeps_amounts else {*ASKING.values(), "start", "end", "by_parts"}
    for group in (SIZE, ("start", "end")):
        dropped.update(group if stated.keys() & set(group) else ())
    if stated.get("deal", before.get("deal")) != before.get("deal"):
        dropped.update((*ASKING.values(), "contract", "leads_with_ratio"))
    if "place" in stated and earlier.missing != "place":
        dropped.update((*ASKING.values(), "floor", "built", "land_area"))
        if stated.pop("is_compared", False) and ";" not in stated["place"]:
            stated = stated | {"place": f"{before.get('place', '')}; {stated['place']}"}
    if "leads_with_ratio" in stated:
        # The earlier report has the ratio, whichever kind of deal it was about.
        stated = {name: value for name, value in stated.items() if name != "deal"}
    return {name: value for name, value in before.items() if name not in dropped} | stated


def _in_words(text: str, stated: dict[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if re.search("전세가?율|전세 ?비율", text):
        found |= {"leads_with_ratio": True, "deal": "jeonse"}
    elif re.search("전[·/]?월세|임대차|월세 ?비중", text):
        found["deal"] = "lease"
    elif "deal" not in stated and re.search("전셋|임대료|팔면|팔릴|매도", text):
        found["deal"] = "jeonse" if "전셋" in text else "wolse" if "임대료" in text else "sale"
    if re.search("단독[ ·/,]?다가구", text):
        found["home_type"] = "detached"
    elif "home_type" not in stated and re.search("원룸|투룸|쓰리룸", text):
        found["home_type"] = "non_apartment"
    if re.search("갱신.{0,6}(?:빼|제외|말고)", text) or ("신규" in text and "갱신" not in text):
        found["contract"] = "new"
    elif "갱신" in text and not re.search("신규|포함", text):
        found["contract"] = "renewal"
    flags = {
        "by_parts": _RANKING.search(text),
        "is_compared": "비교" in text,
        "asks_for_a_forecast": re.search("전망|앞으로|내년|오를|내릴|떨어질|빠질", text),
    }
    return found | {name: True for name, is_set in flags.items() if is_set}


def _place(text: str, names: Resolution) -> str | None:
    """Words that the tool will resolve in the same way, with no conversation to go by."""
    if names.choices and not names.locations:
        districts = {district for choice in names.choices for district in choice.districts}
        said = [text[span.start : span.end].strip() for span in sorted(names.spans)]
        return " ".join([*(districts if len(districts) == 1 else ()), *said])
    if names.choices:
        return "; ".join(text[span.start : span.end] for span in sorted(names.spans))
    labels = "; ".join(location.label for location in names.locations)
    return " ".join(filter(None, (labels, names.unknown))) or None


def _picked(text: str, earlier: Earlier | None) -> str | None:
    """The offered place that a reply means: itself, "두 번째", "5단지"."""
    if not earlier or earlier.missing != "place" or not earlier.choices:
        return None
    text = text.strip(" .!?")
    if text in earlier.choices:
        return text
    for key in map(name_key, stems(text) if len(text) <= _LONGEST_FOLLOW_UP else ()):
        part = re.compile(
            rf"(?<!\d){re.escape(key)}(?!\d)" if key[:1].isdigit() else re.escape(key)
        )
        meant = [c for c in earlier.choices if len(key) > 1 and part.search(name_key(c))]
        if len(meant) == 1:
            return meant[0]
    if (pick := _PICK.fullmatch(text)) and ("번" in text or text.isdigit()):
        index = int(pick[1] or _ORDINALS[pick[2]])
        return earlier.choices[index - 1] if 0 < index <= len(earlier.choices) else None
    return None
