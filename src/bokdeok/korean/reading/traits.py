"""What tells one home from another: its floor, its age, and its size or band of sizes."""

import re
from datetime import date
from math import floor
from typing import NamedTuple

from bokdeok.korean.reading.areas import find_areas

_PYEONG = 400 / 121
_SLIGHTLY = 0.0001
# How far the 전용면적 of homes sold as "34평" strays from its usual value.
_ROUGHNESS = 0.08
# The limits of size classes, which homes are built just under.
_CLASS_LIMITS = (60, 85)
_ROOMS = {"원룸": (None, 33.0), "투룸": (33.0, 60.0), "소형": (None, 60.0), "대형": (135.0, None)}

_NUMBER = r"\d{1,4}(?:\.\d{1,4})?"
_UNIT = r"(?:㎡|m2|m²|제곱(?: ?미터)?|평)"
_FLOOR = re.compile(
    r"(?:(?:총|전체) ?\d{1,2} ?층(?: ?중)?|\d{1,2} ?층 ?(?:짜리|건물|중(?!개)))"
    r"|(?:(?P<below>지하 ?|(?<![a-z])b|(?<![\d가-힣])-)|제 ?)?(?<![\d.])(?P<n>\d{1,2})(?:/\d{1,2})? ?층"
    r"|층수?[은는:]? ?:? ?(?P<after>-?\d{1,2})(?![\d.,]\d|\d| ?[억천만평년㎡])|(?P<half>반지하|반지층|지층|지하층)"
)
_FINISHED = "준공|완공|건축|입주|신축|사용 ?승인"
_BUILT = re.compile(
    rf"(?:(?:{_FINISHED})(?: ?[연년]도)?|연식)[은는이]? ?:? ?(?P<before>(?:19|20)\d\d)(?!\d|\.\d| ?년? ?\d\d?월| ?[만에/])(?: ?년)?"
    rf"|(?<![\d.])(?P<year>(?:19|20)?\d\d) ?"
    rf"(?:년도?(?:에 ?| ?)(?:{_FINISHED}|식|산(?![가-힣 ])|지[은어었]|건립|생)|(?<=\d{{4}}) ?(?:준공|건축))"
    r"|(?:지은 ?지|준공 ?후?) ?(?P<age>\d{1,2}) ?년|(?<![\d.])(?P<old>\d{1,2}) ?년 ?(?:차|된)"
)
_LONE_YEAR = re.compile(
    r"(?<![\d.])(?P<year>(?:19|20)\d\d) ?년(?! ?\d\d? ?(?:월|분기)|도? ?[상하]반기)"
)
_LAND = re.compile(
    rf"(?:대지|토지|땅)(?:권| ?면적| ?지분)*[은는이]? ?(?P<n>{_NUMBER}) ?(?P<unit>{_UNIT})"
)
_BAND = re.compile(
    rf"(?<![\d.])(?P<low>{_NUMBER}) ?{_UNIT}? ?(?:[~-]|에서|부터|(?P<over>초과)|이상)[ ,~]*(?P<high>{_NUMBER}) ?"
    rf"(?:(?P<unit>{_UNIT})(?P<tens>대)?|(?=이하|미만))(?: ?(?P<under>미만))?"
)
_BOUND = re.compile(
    r"[을를이가]? ?(?:(?P<most>이하|이내|까지)|(?P<under>미만)|(?P<least>이상)|(?P<over>초과|넘))"
)
_BARE_SIZE = re.compile(
    rf"(?:전용|연면적|면적)(?: ?면적)?[은는이]? ?:? ?(?P<named>{_NUMBER})(?![\d.]| ?평)"
    r"|(?:^|(?<=  )|(?<=그럼 ))(?P<bare>[1-9]\d{1,2}(?:\.\d{1,4})?)[a-d]?(?=[은는]|[ ,?]|$)(?! ?[/억천만층년평%]| \d{2,3}(?![\d억천층년]))"
)


class Size(NamedTuple):
    """In ㎡ of 전용면적; the bounds are inclusive."""

    least: float | None
    most: float | None
    # Only if one size was named.
    area: float | None = None
    is_rough: bool = False


class Traits(NamedTuple):
    floor: int | None
    built: int | None
    land_area: float | None
    size: Size | None
    # The text with all of these blanked, so that none is taken for a price or a period.
    rest: str


def read_traits(text: str, today: date) -> Traits:
    text = text.lower()
    storey = built = land_area = None
    for match in _FLOOR.finditer(text):
        if number := match["n"] or match["after"]:
            storey = -int(number) if match["below"] else int(number)
        elif match["half"]:
            storey = storey or -1
        text = _blanked(text, *match.span())
    if found := _BUILT.search(text) or (_LONE_YEAR.search(text) if storey else None):
        built, text = _year(found, today), _blanked(text, *found.span())
    if found := _LAND.search(text):
        land_area = round(float(found["n"]) * (_PYEONG if found["unit"] == "평" else 1), 2)
        text = _blanked(text, *found.span())
    size, text = _size(text)
    return Traits(storey, built, land_area, size, text)


def _year(match: re.Match[str], today: date) -> int:
    found = match.groupdict()
    if age := found.get("age") or found.get("old"):
        return today.year - int(age)
    year = int(found.get("before") or found["year"])
    return year if year > 99 else year + (1900 if year > today.year % 100 + 3 else 2000)


def _size(text: str) -> tuple[Size | None, str]:
    if (band := _BAND.search(text)) and (band["unit"] or re.search(_UNIT + "|전용", text)):
        low, high = float(band["low"]), float(band["high"]) + 10 * bool(band["tens"])
        if band["unit"] == "평":
            share = _own_share(high, text[: band.start()])
            low, high = round(low * share, 1), round(high * share, 1)
        size = Size(low + _SLIGHTLY * bool(band["over"]), high - _SLIGHTLY * bool(band["under"]))
        if low < high:
            return size, _blanked(text, *band.span())
    # Of a supply area and a 전용면적, the one that needs no guess.
    if mention := min(find_areas(text), key=lambda m: m.guess is not None, default=None):
        said, rest = text[mention.start : mention.end], _blanked(text, mention.start, mention.end)
        number = re.match(_NUMBER, said)
        if said.endswith("평대") and number and float(number[0]) % 10 == 0:
            share = _own_share(float(number[0]) + 10, text[: mention.start])
            low, high = (round((float(number[0]) + more) * share, 1) for more in (0, 10))
            return Size(low, high - _SLIGHTLY), rest
        is_rough = "평" in said.replace("평방", "") or "공급" in (mention.guess or "")
        area = float(mention.number if is_rough or not number else number[0])
        return _around(area, text, mention.end, is_rough=is_rough and number is not None), rest
    if (bare := _BARE_SIZE.search(text)) and (bare["named"] or 15 <= float(bare["bare"]) <= 250):
        size = _around(float(bare["named"] or bare["bare"]), text, bare.end(), is_rough=False)
        return size, _blanked(text, *bare.span())
    rooms = next((bounds for word, bounds in _ROOMS.items() if word in text), None)
    return Size(*rooms, is_rough=True) if rooms else None, text


def _around(area: float, text: str, end: int, *, is_rough: bool) -> Size:
    if bound := _BOUND.match(text, end):
        if bound["most"] or bound["under"]:
            return Size(None, area - _SLIGHTLY * bool(bound["under"]))
        return Size(area + _SLIGHTLY * bool(bound["over"]), None)
    if is_rough:
        return Size(round(area * (1 - _ROUGHNESS)), round(area * (1 + _ROUGHNESS)), area, True)
    # "84" is every 84-point-something.
    return Size(floor(area) - (area in _CLASS_LIMITS), floor(area) + 1 - _SLIGHTLY, area)


def _own_share(pyeong: float, before: str) -> float:
    """The ㎡ of 전용면적 in each 평: all of it for a studio, three quarters of a supply area."""
    return _PYEONG * (1 if pyeong <= 15 or "전용" in before[-8:] else 0.75)


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]
