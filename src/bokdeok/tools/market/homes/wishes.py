"""The arguments of a search for homes, and how a message becomes them."""

import re
from datetime import date
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from bokdeok.core import clock
from bokdeok.core.case import Earlier, Fact
from bokdeok.korean.name_spans import without
from bokdeok.korean.reading import read
from bokdeok.korean.reading.limits import read_limits
from bokdeok.market.listings.ranking import Order
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.tools.base import Arguments, Request, Resources
from bokdeok.tools.market.homes.places import LONGEST_PLACE, is_a_choice, says_only, whereabouts

_MOST_WON = 10**12
_SAID_IN_WORDS = "home_type rooms near_station near_school near_park newly_built large_complex above_ground short_term"
# By the word that a listing would use.
_FEATURES = {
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
_NEXT_PAGE = re.compile(
    r"더 ?(?:보여|없|있|찾|줘|알려)|다음 ?(?:것|거|목록|페이지|쪽)|더 ?보기|^\W*더\W*$|또 ?없"
)
_LONGEST_SEARCH = 100
_ASKS_FOR_HOMES = re.compile(
    "(?:아파트|빌라|오피스텔|룸|매물|단지|집|곳)[은는을를이가]? ?(?:좀 )?(?:찾아|추천|알려|보여|있[어나을는]|어디)"
)
_NO_SEARCH = re.compile(
    "대출|소득|연봉|취득세|세금|복비|중개|시세|위험|근저당|계약|그리고|[랑고] .*도 "
)
_GOES_ON = re.compile("그럼|그러면|아까|같은 ?조건|그 ?조건|거기|그 ?중")
_OF_A_SEARCH = "|".join(
    [
        *_FEATURES.values(),
        *_ORDERS.values(),
        "반?전세|월세|매매|보증금|예산|가격|조건|매물|물건|추천|검색|목록|다음|페이지|아파트|빌라|오피스텔|단독|다가구|주택",
        "[원투포]룸|쓰리룸|방|역세권|초품아|(?:초등|중|고등)?학교|공원|신축|대단지|반?지하|단기|상관|필요|가까|가깝|가능",
        r"(?<![가-힣])(?:역|[한두세네] ?개)|(?<=\d) ?(?:평대|평|㎡|층|분|년"
        r"|개|대|m)|도보|이하|이상|이내|미만|까지|부터|사이|안쪽|정도|전후|초반|중반|후반",
        "올[리려릴]|늘[리려릴]|낮[추춰출]|줄[이여일]|순",
    ]
)


class Wishes(Arguments):
    place: str | None = Field(
        None, max_length=LONGEST_PLACE, description="지역, 단지, 역이나 학교의 이름"
    )
    deal: Literal["sale", "jeonse", "wolse", "lease"] | None = Field(
        None, description="매매(sale), 전세(jeonse), 월세(wolse), 전세나 월세(lease)"
    )
    home_type: (
        Literal["apartment", "villa", "detached", "multi_household", "officetel", "non_housing"]
        | None
    ) = Field(None, description="집의 종류")
    least_price: int | None = Field(
        None, ge=0, le=_MOST_WON, description="매매가나 보증금의 하한(원)"
    )
    most_price: int | None = Field(
        None, ge=0, le=_MOST_WON, description="매매가나 보증금의 상한(원)"
    )
    least_rent: int | None = Field(None, ge=0, le=_MOST_WON, description="월세의 하한(원)")
    most_rent: int | None = Field(None, ge=0, le=_MOST_WON, description="월세의 상한(원)")
    least_area: float | None = Field(None, ge=0, le=10**5, description="전용면적의 하한(㎡)")
    most_area: float | None = Field(None, ge=0, le=10**5, description="전용면적의 상한(㎡)")
    least_floor: int | None = Field(None, ge=0, le=200, description="가장 낮은 층")
    most_floor: int | None = Field(None, ge=0, le=200, description="가장 높은 층")
    least_built: int | None = Field(None, ge=1900, le=2200, description="이 해 이후에 지은 집")
    rooms: int | None = Field(None, ge=1, le=20, description="방 수. 3부터는 그 이상도 찾습니다")
    near_station: bool | None = Field(None, description="역에서 500m 안")
    most_station_metres: int | None = Field(
        None, ge=0, le=10**4, description="역까지 거리의 상한(m)"
    )
    near_school: Literal["any", "elementary", "middle", "high"] | None = Field(
        None, description="500m 안에 있어야 하는 학교"
    )
    near_park: bool | None = Field(None, description="공원에서 500m 안")
    newly_built: bool | None = Field(None, description="지은 지 5년 이내")
    large_complex: bool | None = Field(None, description="1,000세대 이상")
    above_ground: bool | None = Field(None, description="지하와 반지하 제외")
    short_term: bool | None = Field(None, description="단기 임대만")
    features: list[str] = Field(
        [], max_length=20, description="매물의 특징에 있어야 하는 말(남향, 복층 등)"
    )
    unwanted: list[str] = Field([], max_length=20, description="매물의 특징에 없어야 하는 말")
    ignored: list[str] = Field([], max_length=30, description="따질 수 없어 답에 밝히기만 할 조건")
    order: Order = Field("fit", description="조건에 맞는 순, 싼 순, 비싼 순, 넓은 순, 새 건물 순")
    page: int = Field(1, ge=1, le=10**4, description="목록의 쪽")

    @model_validator(mode="after")
    def _limits_in_order(self) -> Self:
        for name in ("price", "rent", "area", "floor"):
            least, most = getattr(self, f"least_{name}"), getattr(self, f"most_{name}")
            if least is not None and most is not None and least > most:
                raise ValueError(f"least_{name}이(가) most_{name}보다 큽니다")
        return self


def wishes_of(request: Request, resources: Resources) -> dict[str, Any]:
    earlier = dict(request.earlier.arguments) if request.continues and request.earlier else {}
    where = whereabouts(request.text, resources)
    said, changes = _said(request.text, where, request.today, earlier)
    if not earlier:
        # These come from the case file only when the message points back: "그 동네 매물은요?"
        known = {
            name: request.facts[name] for name in ("deal", "home_type") if name in request.facts
        }
        place = request.facts.get("place") if "말고" not in request.text else None
        return known | ({"place": str(place)} if place else {}) | said
    if said.get("deal", earlier.get("deal")) != earlier.get("deal") and earlier.get("deal") not in (
        None,
        "lease",
    ):
        # A budget for one kind of deal says nothing of another.
        earlier = {
            name: it for name, it in earlier.items() if not name.endswith(("_price", "_rent"))
        }
    if "rooms" in said or "home_type" in said:
        earlier.pop("rooms", None)
    if said.get("rooms") in (1, 2) and "home_type" not in said:
        earlier.pop("home_type", None)
    for name, change in changes.items():
        if isinstance(most := earlier.get(name), int):
            said[name] = max(most + change, 0)
            said[name.replace("most", "least")] = None
    for name in ("features", "unwanted"):
        kept = [
            it
            for it in _words(earlier.get(name))
            if not re.search(_FEATURES.get(it, re.escape(it)), request.text)
        ]
        said[name] = [*kept, *said.get(name, [])]
    page = earlier.pop("page", 1)
    is_unchanged = all(
        earlier.get(name) == it or not (it or earlier.get(name)) for name, it in said.items()
    )
    turns = is_unchanged and isinstance(page, int) and _NEXT_PAGE.search(request.text)
    merged = earlier | said | ({"page": int(str(page)) + 1} if turns else {})
    return {name: it for name, it in merged.items() if it is not None and it != []}


def is_plainly_a_search(text: str, resources: Resources, *, recommends: bool) -> bool:
    """A place, a budget and a call for homes, which the router may take for its other words."""
    if len(text) > _LONGEST_SEARCH or not _ASKS_FOR_HOMES.search(text) or _NO_SEARCH.search(text):
        return False
    if ("추천" in text) != recommends:
        return False
    where = whereabouts(text, resources)
    said, _ = _said(text, where, clock.today(), {})
    return bool(where.places or where.landmark) and bool(said.keys() & {"most_price", "most_rent"})


def varies_the_search(text: str, earlier: Earlier, resources: Resources) -> bool:
    if is_a_choice(text, earlier):
        return True
    where = whereabouts(text, resources)
    if not says_only(text, where.spans, _OF_A_SEARCH) or re.search("주변|얼마", text):
        return False
    said, changes = _said(text, where, clock.today(), earlier.arguments)
    is_whole = (
        "place" in said and len(said.keys() & {"deal", "home_type", "rooms", "most_price"}) > 1
    )
    if is_whole and not earlier.missing and not _GOES_ON.search(text):
        return False
    return bool(
        said or changes or _NEXT_PAGE.search(text) or re.search("|".join(_FEATURES.values()), text)
    )


def _said(
    text: str, where: Whereabouts, today: date, earlier: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, int]]:
    """What this message sets, and by how much it moves limits."""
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
    return said | {name: value for name, value in extras.items() if value}, changes


def _features(text: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for feature, words in _FEATURES.items():
        if (match := re.search(words, text)) and not _NO_MATTER.match(text, match.end()):
            found.setdefault(
                "unwanted" if _DENIED.match(text, match.end()) else "features", []
            ).append(feature)
    return found


def _words(value: object) -> list[str]:
    return [str(word) for word in value] if isinstance(value, list) else []
