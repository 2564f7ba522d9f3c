"""The place that a message means when it names none: a listed home, or the last one spoken of."""

import re
from typing import Any

from bokdeok.agent.understanding.situation import Situation
from bokdeok.korean.morphemes import content_words
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.tools.market.homes.places import LONGEST_PLACE

_ORDINALS = ("첫", "두", "세", "네", "다섯")
NUMBERED_HOME = re.compile(
    rf"(?<![\d-])(?P<digits>\d{{1,3}}) ?(?:번째|번(?![지길])|위|순위)|(?P<word>{'|'.join(_ORDINALS)}) ?번 ?째"
)
_BEFORE_THE_ASK = re.compile(
    r"((?:\S+ ){0,2}?\S+?)(?:의|에서)? ?(?:주변|근처|인근|일대|역세권|건축물 ?대장|공시 ?가)"
)
_POINTER = re.compile(r"(?:^| )(?:그럼|그러면|혹시|그|이|저|우리|저희|제|내)(?= |$)")
_NO_NAMES = (
    "단지 아파트 빌라 오피스텔 건물 주소 동네 지역 매물 원룸 올해 작년 이곳 그곳 이집 그집 호 동 층 번 번째 "
    "그럼 그러 그렇 어떻 어때 하 되 있 없 보 보이 알리 알 주 찾 해 좀 다시 거기 여기 쪽 근처 주변 인근 것 "
    "거 곳 데 집 이번 아까 바꾸 말 말고 빼 제외 대신 경우 기준 확인 부탁 궁금 조회 어디 얼마 만 더 요 아니 "
    "맞 수 좋 괜찮 "
)


def is_held(where: Whereabouts, loaded: list[str]) -> bool:
    """Whether our tables have it, and not only the gazetteer."""
    in_deals = any(district in loaded for place in where.places for district in place.districts)
    return bool(in_deals or where.estates or where.landmark or where.choices)


def earlier_place(situation: Situation) -> str | None:
    """Of the last report, whichever tool made it, or else of the case."""
    report, fact = situation.report, situation.facts.get("place")
    told = [report.context.get("place"), report.arguments.get("place")] if report else []
    places = (*told, fact and fact.value)
    return next((it[:LONGEST_PLACE] for it in places if isinstance(it, str) and it), None)


def listed_home(text: str, situation: Situation) -> dict[str, Any] | None:
    """The home of the last list that "2번 집" or "그 집" means: its place, and its position if known.

    None if there was no list, and empty if it has no such number.
    """
    homes = situation.report.context.get("homes") if situation.report else None
    if not isinstance(homes, dict) or not homes:
        return None
    numbers, said = list(homes), NUMBERED_HOME.search(text)
    if said and said["word"]:
        index = _ORDINALS.index(said["word"])
        number = numbers[index] if index < len(numbers) else ""
    else:
        number = said["digits"] if said else numbers[0]
    home = homes.get(number)
    return dict(home) if isinstance(home, dict) else {}


def leading_name(text: str) -> str | None:
    """The words before "주변" or "건축물대장", which a live service may know though we do not."""
    found = _BEFORE_THE_ASK.match(text.strip())
    name = _POINTER.sub("", found[1]).strip() if found else ""
    return name[:LONGEST_PLACE] if set(content_words(name)) - set(_NO_NAMES.split()) else None
