"""Which place a request is about, and whether a message only varies the last one."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from bokdeok.core.case import Earlier
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.name_spans import Span, without
from bokdeok.market.names import Names
from bokdeok.market.reference.atlas import Atlas
from bokdeok.market.reference.store import market_stamp
from bokdeok.market.reference.whereabouts import Whereabouts, locate
from bokdeok.tools.base import Request, Resources
from bokdeok.tools.report import Report

MOST_CHOICES = 6
LONGEST_PLACE = 200
_LONGEST_FOLLOW_UP = 80
_BEFORE_THE_ASK = re.compile(
    r"((?:\S+ ){0,2}?\S+?)(?:의|에서)? ?(?:주변|근처|인근|일대|역세권|건축물 ?대장|공시 ?가)"
)
_POINTER = re.compile(r"(?:^| )(?:그럼|그러면|혹시|그|이|저|우리|저희|제|내)(?= |$)")
_NO_NAMES = "단지 아파트 빌라 오피스텔 건물 주소 동네 지역 매물 원룸 올해 작년 이곳 그곳 이집 그집 호 동 층 번 번째"
_ORDINALS = ("첫", "두", "세", "네", "다섯")
NUMBERED_HOME = re.compile(
    rf"(?<![\d-])(?P<digits>\d{{1,3}}) ?(?:번째|번(?![지길])|위|순위)|(?P<word>{'|'.join(_ORDINALS)}) ?번 ?째"
)
_FILLER = (
    "그럼 그러 그렇 어떻 어때 하 되 있 없 보 보이 알리 알 주 찾 해 좀 다시 거기 여기 쪽 근처 주변 인근 것 거 곳 데 집 "
    "이번 아까 바꾸 말 말고 빼 제외 대신 경우 기준 확인 부탁 궁금 조회 어디 얼마 만 더 요 아니 맞 수 좋 괜찮"
)


def whereabouts(text: str, resources: Resources) -> Whereabouts:
    return locate(text, resources.open(Names), resources.open(Atlas).chart())


def data_stamp(resources: Resources) -> str:
    return market_stamp(resources.database)


def earlier_place(request: Request) -> str | None:
    """Of the last report, whichever tool made it, or else of the case file."""
    earlier = request.earlier
    told = [earlier.context.get("place"), earlier.arguments.get("place")] if earlier else []
    places = (*told, request.facts.get("place"))
    return next(
        (place[:LONGEST_PLACE] for place in places if isinstance(place, str) and place), None
    )


def says_only(text: str, spans: Iterable[Span], vocabulary: str) -> bool:
    """Whether it has nothing but these names, numbers, and words that match this pattern."""
    if len(text) > _LONGEST_FOLLOW_UP:
        return False
    rest = re.sub(rf"{vocabulary}|\d[\d,.]*(?: ?[억천백만원])*", " ", without(text, spans))
    return set(content_words(rest)) <= set(_FILLER.split())


def is_a_choice(text: str, earlier: Earlier) -> bool:
    return text.strip() in earlier.choices


def ask_which(words: str, choices: Sequence[str]) -> Report:
    more = " 목록에 없으면 시·군·구와 동을 함께 적어 주세요." if len(choices) > MOST_CHOICES else ""
    return Report(
        outcome="needs_input",
        missing="place",
        question=f"‘{words}’에 해당하는 곳이 {len(choices):,}곳입니다. 어느 곳인가요?{more}",
        lists={"후보": list(choices[:MOST_CHOICES])},
        choices=list(choices[:MOST_CHOICES]),
    )


def spell_metres(metres: int) -> str:
    return f"{max(round(metres, -1), 10)}m" if metres < 995 else f"{metres / 1000:.1f}km"


def earlier_home(request: Request) -> dict[str, Any] | None:
    """The home of the last list that "2번 집" or "그 집" means: its place, and its position if known."""
    homes = request.earlier.context.get("homes") if request.earlier else None
    if not isinstance(homes, dict) or not homes:
        return None
    numbers, said = list(homes), NUMBERED_HOME.search(request.text)
    if said and said["word"]:
        index = _ORDINALS.index(said["word"])
        number = numbers[index] if index < len(numbers) else ""
    else:
        number = said["digits"] if said else numbers[0]
    home = homes.get(number)
    return dict(home) if isinstance(home, dict) else {}


def points_back(text: str) -> bool:
    """Whether a message that names no place we know is about the last one, and not a new name."""
    return leading_name(text) is None


def leading_name(text: str) -> str | None:
    """The words before "주변" or "건축물대장", which a live service may know though we do not."""
    found = _BEFORE_THE_ASK.match(text.strip())
    name = _POINTER.sub("", found[1]).strip() if found else ""
    is_a_name = set(content_words(name)) - set(f"{_FILLER} {_NO_NAMES}".split())
    return name if is_a_name else None
