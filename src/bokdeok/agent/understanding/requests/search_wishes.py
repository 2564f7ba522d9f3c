"""The conditions that a message sets on a search for homes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.korean.name_spans import without
from bokdeok.korean.reading import read
from bokdeok.korean.reading.limits import read_limits
from bokdeok.market.listings.ranking import Order
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.tools.market.homes.places import LONGEST_PLACE
from bokdeok.tools.market.homes.wishes import Wishes

_SAID_IN_WORDS = "home_type rooms near_station near_school near_park newly_built large_complex above_ground short_term"
# By the word that a listing would use.
FEATURES = {
    "남향": "남향",
    "테라스": "테라스",
    "복층": "복층",
    "마당": "마당",
    "올수리": "올수리|리모델링",
    "융자금없는": "융자금? ?(?:이 )?없|무융자|근저당 ?없",
    "주차": "주차",
    "엘리베이터": "엘리베이터|엘베|승강기",
    "반려동물": "반려|애완|강아지|고양이",
    "풀옵션": "풀 ?옵션",
    "즉시입주": "즉시 ?입주|바로 ?입주",
    "전세대출": "대출 ?(?:이 )?(?:가능|되는)|(?i:LH)",
    "보증보험": "보증 ?보험",
    "여성전용": "여성 ?전용",
    "베란다": "베란다|발코니",
}
# What no table of ours can tell.
_UNKNOWABLE = {
    "관리비": "관리비",
    "출퇴근 시간": "출퇴근|출근|통근|직장|회사",
    "치안": "치안|안전|안심|여자 혼자",
    "학교의 수준과 배정": "학군|배정",
    "소음": "조용|시끄|소음",
    "병원·상권": "병원|마트|상권|편의 ?시설",
    "조망": "한강 ?뷰|오션 ?뷰|조망|전망",
    "앞으로의 가격": "투자|오를",
    "지하철 노선": r"\d호선",
    "고층·저층": "고층|저층|탑층|로열층",
}
_ORDERS: dict[Order, str] = {
    "cheapest": "(?<!비)싼|저렴|가격 ?(?:이 )?낮|최저가",
    "dearest": "비싼 ?(?:순|것|거|집|매물)",
    "largest": "넓은|큰 ?(?:순|집|평수)",
    "newest": "최신 ?(?:건물|연식)|연식 ?순|신축 ?순",
}
_DENIED = re.compile(r"[은는이가]? ?(?:말고|빼|제외|싫|아닌|없는)")
_NO_MATTER = re.compile(r"[가-힣]{0,2} ?(?:상관 ?없|필요 ?없|없어도|안 ?[돼되][도어])")
_OF_A_SEARCH = "|".join(
    [
        *FEATURES.values(),
        *_ORDERS.values(),
        "반?전세|월세|매매|보증금|예산|가격|조건|매물|물건|추천|검색|목록|다음|페이지|아파트|빌라|오피스텔|단독|다가구|주택",
        "[원투포]룸|쓰리룸|방|역세권|초품아|(?:초등|중|고등)?학교|공원|신축|대단지|반?지하|단기|상관|필요|가까|가깝|가능",
        r"(?<![가-힣])(?:역|[한두세네] ?개)|(?<=\d) ?(?:평대|평|㎡|층|분|년"
        r"|개|대|m)|도보|이하|이상|이내|미만|까지|부터|사이|안쪽|정도|전후|초반|중반|후반",
        "올[리려릴]|늘[리려릴]|낮[추춰출]|줄[이여일]|순",
    ]
)
_BUYS = re.compile(r"매수|구입|구매|내 ?집 ?마련|(?<![가-힣])사(?:려|고 ?싶)")
VOCABULARY = re.compile(
    "|".join(
        [
            _OF_A_SEARCH,
            *_UNKNOWABLE.values(),
            _BUYS.pattern,
            "찾|구[하해]|골라|근처|주변|동네|단지|갈|살",
        ]
    )
)


@dataclass(frozen=True)
class Said:
    # None lifts a limit.
    arguments: dict[str, Any]
    # By how much it moves limits: "5천 더".
    changes: dict[str, int]
    quotes: list[str]
    unused: int


def read_wishes(utterance: Utterance, where: Whereabouts, earlier: Mapping[str, Any]) -> Said:
    text, today = utterance.text, utterance.today
    # "래미안 아파트" names the type too, but 올림픽공원 is no wish for a park.
    kind = " ".join(re.findall("오피스텔|아파트", where.words))
    text = f"{without(text, where.spans)} {kind}"
    deal = earlier.get("deal")
    known = {"deal": Fact(value=deal)} if deal in ("sale", "jeonse", "wolse") else {}
    reading = read_limits(text, today, known)
    facts = read(text, today=today, wanted=_SAID_IN_WORDS.split()).facts
    said: dict[str, Any] = {name: fact.value for name, fact in facts.items()}
    if re.search("전월세|전세(?:나|든|랑|,| 또는) ?월세|월세(?:나|든|랑|,| 또는) ?전세", text):
        said["deal"] = "lease"
    elif reading.deal or ("deposit" in reading.limits and not deal):
        said["deal"] = reading.deal or "lease"
    elif _BUYS.search(text):
        said["deal"] = "sale"
    for name, limits in reading.limits.items():
        name = "price" if name == "deposit" else name
        for end, value in zip(("least", "most"), limits, strict=True):
            if f"{end}_{name}" in Wishes.model_fields:
                said[f"{end}_{name}"] = value if value is None or name == "area" else int(value)
    said |= _features(text)
    ignored = [name for name, words in _UNKNOWABLE.items() if re.search(words, text)]
    extras = {
        "place": where.words[:LONGEST_PLACE],
        "order": next((order for order, words in _ORDERS.items() if re.search(words, text)), None),
        "ignored": [*ignored, *reading.unused[:5]],
    }
    changes = {
        "most_rent" if name == "rent" else "most_price": it for name, it in reading.changes.items()
    }
    said |= {name: value for name, value in extras.items() if value}
    return Said(said, changes, [fact.quote for fact in facts.values()], len(reading.unused))


def _features(text: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for feature, words in FEATURES.items():
        if (match := re.search(words, text)) and not _NO_MATTER.match(text, match.end()):
            found.setdefault(
                "unwanted" if _DENIED.match(text, match.end()) else "features", []
            ).append(feature)
    return found
