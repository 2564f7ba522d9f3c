"""Floor areas, in square metres."""

import re
from collections.abc import Iterator
from decimal import Decimal

from bokdeok.korean.reading.mention import NUMBER, NUMBER_START, SIGN, Mention, to_number
from bokdeok.korean.spelling import spell_number

_SQUARE_METRES_PER_PYEONG = Decimal(400) / 121
# Homes are sold by supply area, of which about three quarters is the home's own: 34평 is 84㎡.
_OWN_SHARE = Decimal("0.75")
# A studio's size is given as its own floor.
_LARGEST_STUDIO_PYEONG = 15
_STANDARD_HOME = Decimal(84)
_SMALL_HOME_LIMIT = Decimal(85)

_AREA = re.compile(
    rf"{SIGN}{NUMBER_START}(?P<n>{NUMBER}) ?(?:(?P<pyeong>평(?:형|대)?(?!균|가|택|생)|py)"
    r"|㎡|m2|m²|m\^2|제곱(?: ?미터)?|평방 ?미터|헤베|[a-d]? ?타입|형(?![가-힣]))(?!방 ?미터)"
    r"|(?P<standard>국평|국민 ?평[형수])|(?P<limit>국민 ?주택 ?규모)",
    re.IGNORECASE,
)
_OWN = re.compile(r"(?:전용|실평수|실면적)[^\d,]{0,6}$")
_SUPPLY = re.compile(r"(?:공급|분양|계약) ?(?:면적)?[은는이]? ?$")
_ABOVE = re.compile(
    r"[을를이가은는]? ?(?:초과|넘(?!지|진|는지)|보다 ?[크커큰넓])|[은는이가]? ?이하[가는]? ?아[니닌님]"
)


def find_areas(text: str) -> Iterator[Mention]:
    for match in _AREA.finditer(text):
        before = text[max(0, match.start() - 12) : match.start()]
        guess = None
        if match["standard"]:
            area = _STANDARD_HOME
        elif match["limit"]:
            area = _SMALL_HOME_LIMIT
        else:
            area = size = to_number(match["n"], match["minus"])
            if match["pyeong"]:
                area = size * _SQUARE_METRES_PER_PYEONG
            is_supply = (
                match["pyeong"] and size > _LARGEST_STUDIO_PYEONG and not _OWN.search(before)
            )
            if is_supply or _SUPPLY.search(before):
                area = round(area * _OWN_SHARE, 0)
                guess = f"공급면적 {match[0]}의 전용면적을 약 {spell_number(area)}㎡로 보았습니다."
            elif match["pyeong"]:
                area = round(area, 1)
                guess = f"{match[0]}을 전용면적 {spell_number(area)}㎡로 보았습니다."
        yield bounded(Mention("square_metres", match.start(), match.end(), area, guess=guess), text)


def bounded(area: Mention, text: str) -> Mention:
    """ "85 초과" must land above the line that it names."""
    if not _ABOVE.match(text, area.end):
        return area
    guess = f"{spell_number(area.number)}㎡를 조금 넘는다고 보았습니다."
    return Mention("square_metres", area.start, area.end, area.number + 1, guess=guess)
