"""What a message says of the reported deals that it asks about. `market` and `price` share it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bokdeok.agent.dialogue.state import LastReport
from bokdeok.agent.understanding.requests.evidence import left_over
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.korean.name_spans import name_key, stems, without
from bokdeok.korean.reading import read
from bokdeok.korean.reading.periods import read_period
from bokdeok.korean.reading.traits import read_traits
from bokdeok.market.names import Names, Resolution
from bokdeok.tools.market.valued_home import ASKING

SIZE = ("min_area", "max_area", "area", "is_area_rough")
_DEALS = ("sale", "jeonse", "wolse")
_LONGEST_QUESTION = 1000
_LONGEST_NAME = 60

MOVEMENT = re.compile(
    r"추[이세]|동향|흐름|트렌드|변[동화]|오르|올랐|오른|오름|올라|내[렸린림]|내리[고는나]|떨어|빠[졌지진]|뛰[었는]|상승|하락|반등|바닥"
    r"|오를|내릴|전망|분위기|움직|늘[었고어]|줄[었고어]|월별|달마다|그래프|차트|비교|대비|(?<![a-z])vs"
)
_RANKING = re.compile(
    r"(?:제일|가장|많이|폭).{0,12}(?:동네|지역|곳|[구동시][은는이가 ?]|어디)|[동구] ?별|지역 ?별|순위"
)
STATISTICS = re.compile(r"중위|중앙값|중간값|건수|몇 ?건|거래량|평균|전세가율|평당|내역|통계")
VALUE = re.compile(
    r"적정|예상|추정|가치|평가|감정|팔면|팔릴|받을 ?수|얼마짜리|비[싸싼쌈쌀]|싼|저렴"
)
PRICE = re.compile(r"시세|가격|얼마|매매가|전세가|집값|실거래")
_ORDINALS = {"첫": 1, "두": 2, "세": 3, "네": 4, "다섯": 5, "여섯": 6}
_PICK = re.compile(rf"(?:(\d)|({'|'.join(_ORDINALS)})) ?(?:번째|번)?\S{{0,3}}(?: \S{{1,3}})?")
_OF_EITHER = (
    rf"{PRICE.pattern}|값|거래|매매|반?전[세셋]|전?월세|임대료|보증금|아파트|빌라|연립|다세대|오피스텔|단독|다가구|주택|[원투]룸"
    r"|소형|대형|전용|면적|크기|이하|이상|미만|초과|동네|지역|단지|최근|평형?|평대|타입|층|준공|연식|년식|신축|번째?"
)
_OF_STATISTICS = re.compile(
    rf"{_OF_EITHER}|{MOVEMENT.pattern}|{STATISTICS.pattern}|자료|데이터|결과|분석|정리|요약|표|기간|동안|지나|지난|올해|재?작년|내년"
    r"|[상하]반기|분기|최[고저]|제일|가장|많|비[싸싼]|싼|신규|갱신|계약|전체|순위|[동구] ?별|시장|부동산|비중|비율"
)
_OF_A_VALUATION = re.compile(
    rf"{_OF_EITHER}|{VALUE.pattern}|괜찮|호가|매도|내놓|내놨|부르|나[왔온]|편|대지"
)


@dataclass(frozen=True)
class Question:
    text: str
    # By the names of the tools' arguments.
    stated: dict[str, Any]
    names: Resolution
    # The words that are no name, size, floor or age.
    rest: str
    # The words from which the kind of deal, the kind of home and the sums were read.
    quotes: tuple[str, ...]
    # It picks one of the places that we offered, in its own words.
    is_a_pick: bool

    @property
    def names_a_home(self) -> bool:
        return any(place.is_home for place in (*self.names.locations, *self.names.choices))

    @property
    def sums(self) -> int:
        return len(self.stated.keys() & set(ASKING.values()))

    @property
    def asks(self) -> bool:
        return any(cue.search(self.rest) for cue in (PRICE, STATISTICS, MOVEMENT, VALUE))

    @property
    def asks_for_a_trend(self) -> bool:
        is_several = len(self.names.locations) > 1
        return bool(is_several or MOVEMENT.search(self.rest) or self.stated.get("by_parts"))

    @property
    def asks_for_a_value(self) -> bool:
        """Of one home, and not for figures on many."""
        if STATISTICS.search(self.rest) or self.asks_for_a_trend:
            return False
        is_valued = VALUE.search(self.rest) and not re.search("제일|가장", self.rest)
        return bool(is_valued or {"floor", "built"} & self.stated.keys())

    def left_over(self, *, is_valuation: bool) -> float:
        traits = len({"floor", "built"} & self.stated.keys())
        return left_over(
            self.text,
            _OF_A_VALUATION if is_valuation else _OF_STATISTICS,
            spans=self.names.spans,
            quotes=self.quotes,
            unused=0 if is_valuation else self.sums + traits,
        )

    def is_grounded(self, situation: Situation) -> bool:
        loaded = situation.resources.open(Names).loaded_districts()
        places = (*self.names.locations, *self.names.choices)
        return any(district in loaded for place in places for district in place.districts)


def read_question(
    utterance: Utterance, situation: Situation, report: LastReport | None = None
) -> Question:
    """With `report`, as a follow-up to it."""
    today, before = utterance.today, report.arguments if report else {}
    picked = _picked(utterance.text, report)
    utterance = Utterance(picked, today) if picked else utterance
    text = utterance.text[:_LONGEST_QUESTION]
    near = report.context.get("districts") if report else None
    kind = utterance.read(["home_type"]).facts.get("home_type")
    names = situation.resources.open(Names).resolve_each(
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
            stated |= {name: day and day.isoformat() for name, day in period._asdict().items()}
    stated |= _in_words(traits.rest, stated) | {"place": _place(text, names)}
    stated = {name: value for name, value in stated.items() if value is not None}
    quotes = tuple(fact.quote for fact in facts.values())
    return Question(text, stated, names, traits.rest, quotes, picked is not None)


def varied(report: LastReport, stated: Mapping[str, Any]) -> dict[str, Any]:
    """The message's conditions over those of the report that still hold."""
    before, stated = dict(report.arguments), dict(stated)
    if isinstance(area := before.get("area"), float | int):
        before |= size_band(area)
    elif isinstance(least := before.get("min_area"), float | int) and isinstance(
        most := before.get("max_area"), float | int
    ):
        before |= {"area": round((least + most) / 2), "is_area_rough": True}
    dropped: set[str] = set()
    for group in (SIZE, ("start", "end")):
        dropped.update(group if stated.keys() & set(group) else ())
    if stated.get("deal", before.get("deal")) != before.get("deal"):
        dropped.update((*ASKING.values(), "contract", "leads_with_ratio"))
    if "place" in stated and report.missing != "place":
        dropped.update((*ASKING.values(), "floor", "built", "land_area"))
        if stated.pop("is_compared", False) and ";" not in stated["place"]:
            stated = stated | {"place": f"{before.get('place', '')}; {stated['place']}"}
    if "leads_with_ratio" in stated:
        # The last report has the ratio, whichever kind of deal it was about.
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


def _picked(text: str, report: LastReport | None) -> str | None:
    """The offered place that a reply means: itself, "두 번째", "5단지"."""
    if not report or report.missing != "place" or not report.choices:
        return None
    text = text.strip(" .!?")
    if text in report.choices:
        return text
    for key in map(name_key, stems(text[:_LONGEST_NAME])):
        part = re.compile(
            rf"(?<!\d){re.escape(key)}(?!\d)" if key[:1].isdigit() else re.escape(key)
        )
        meant = [c for c in report.choices if len(key) > 1 and part.search(name_key(c))]
        if len(meant) == 1:
            return meant[0]
    if (pick := _PICK.fullmatch(text)) and ("번" in text or text.isdigit()):
        index = int(pick[1] or _ORDINALS[pick[2]])
        return report.choices[index - 1] if 0 < index <= len(report.choices) else None
    return None


def size_band(area: float) -> dict[str, int]:
    """A valuation's one size is a band to statistics and trends."""
    return {"min_area": round(0.95 * area), "max_area": round(1.05 * area)}
