"""The sums and sizes of a search, which are limits: "3~5억", "월세 70 이하", "30평대", "1억 초반"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from bokdeok.core.case import Fact
from bokdeok.core.limits import Limits
from bokdeok.korean.reading.areas import find_areas
from bokdeok.korean.reading.mention import RANGE
from bokdeok.korean.reading.reader import read
from bokdeok.korean.reading.scanning import scan

_WANTED = ("deal", "price", "deposit", "rent", "area")
_FROM_TO = re.compile(
    r"(?P<low>\d[\d,. 억천백만원평㎡]{0,12}?)(?:에서|부터|이상,?) ?(?=\d[\d,. 억천백만원평㎡]{0,12}?(?:사이|까지|이하|미만|이내))"
)
_RANGE_MARK = re.compile(r" ?[~-] ?")
_AT_LEAST = re.compile(r"[을를이가은는]? ?(?:이상|부터|초과|넘(?!지|으면 안)|보다 ?[넓크커큰])")
_AT_MOST = re.compile(
    r"[을를이가은는]? ?(?:이하|이내|까지|안쪽|아래|밑|내로|안으로|안 ?넘|넘지|(?P<under>미만))"
)
_ABOUT = re.compile(r" ?(?:전후|안팎|내외|언저리|선(?![가-힣])|선에서|쯤|정도)")
_PART = re.compile(r" ?(?:원 ?)?(?:대 ?)?(초중반|중후반|초반|중반|후반)|(?: ?원)?(대)(?![출단학])")
_TENTHS = {
    "대": (0, 10),
    "초반": (0, 4),
    "초중반": (0, 7),
    "중반": (3, 7),
    "중후반": (3, 10),
    "후반": (6, 10),
}
_MORE = re.compile(
    r"(?:만|정도)? ?(?:(?P<up>더|올[리려릴]|늘[리려릴]|높[이여일])|낮[추춰출]|줄[이여일]|내[리려릴]|깎)"
)
_FLOOR = re.compile(
    r"(?<![\d.])(\d{1,2}) ?층(?!짜리| ?건물| ?집)[은는]? ?(이상|부터|이하|까지|말고|빼고|제외|싫)?"
)
_WALK = re.compile(
    r"(?:도보|걸어서|역(?:에서|까지)?) ?(?:로 )?(?:(\d{1,2}) ?분|(\d{2,4}) ?(?:m|미터))"
)
_BUILT = re.compile(
    r"(?<!\d)(\d{1,2}) ?년 ?(?:이내|이하|안 ?된|미만)|((?:19|20)\d\d) ?년(?:식)? ?(?:이후|이상|부터)"
)
_OF_A_DEPOSIT = re.compile(r"보증금|전세|\d ?(?:/|에 ?\d)")
_OF_A_ROOM = re.compile("룸|방|관리비|오피")
_USUAL_SIZES = ("39", "49", "59", "74", "84", "99", "101", "114", "134")
_LARGEST_RENT = 5_000_000
_SLACK = 0.1
METRES_A_MINUTE = 67


@dataclass
class SearchReading:
    # Of price, deposit, rent, area, floor, built and station_metres.
    limits: dict[str, Limits] = field(default_factory=dict)
    # "5천 더" moves a limit and is none itself.
    changes: dict[str, int] = field(default_factory=dict)
    deal: str | None = None
    unused: list[str] = field(default_factory=list)


def read_limits(
    text: str, today: date, known: Mapping[str, Fact], awaiting: str | None = None
) -> SearchReading:
    """A sum of no stated kind is a price, or a rent if it is too small for anything else."""
    found = SearchReading(limits=_in_other_units(text, today))
    text = _BUILT.sub(" ", _WALK.sub(" ", _FROM_TO.sub(lambda it: it["low"].strip() + "~", text)))
    upper, lower = _both_ends(text, today)
    highs, lows = (
        read(it, today=today, wanted=_WANTED, known=known, awaiting=awaiting)
        for it in (upper, lower)
    )
    deal = highs.facts.get("deal")
    found.deal = str(deal.value) if deal else None
    is_a_lease = bool(_OF_A_DEPOSIT.search(text)) or "deposit" in known
    for name, fact in highs.facts.items():
        if name == "deal" or (not fact.value and name == "rent"):
            continue
        value, low = float(fact.value), lows.facts.get(name, fact).value
        after = _after(upper, fact.quote)
        if (
            name == "area"
            and fact.quote.isdecimal()
            and _OF_A_ROOM.search(text)
            and _AT_MOST.match(after)
        ):
            name, value = "rent", value * 10**4
        elif name in ("deposit", "price") and not deal and not is_a_lease:
            name = "rent" if 0 < value < _LARGEST_RENT else "price"
        if name != "area" and (more := _MORE.match(after)):
            found.changes[name] = int(value) * (1 if more["up"] else -1)
        elif float(low) < float(fact.value):
            high = _sizes(value, fact.quote, after).most if "평대" in fact.quote else value
            found.limits[name] = Limits(float(low) * value / float(fact.value), high)
        else:
            found.limits[name] = (
                _sizes(value, fact.quote, after) if name == "area" else _sums(int(value), after)
            )
    found.unused = list(highs.unused)
    size = next((word for word in found.unused if word in _USUAL_SIZES), None)
    if size and "area" not in found.limits:
        found.unused.remove(size)
        found.limits["area"] = _sizes(float(size), size, _after(upper, size))
    if "rent" in found.limits:
        found.deal = "wolse"
    return found


def _both_ends(text: str, today: date) -> tuple[str, str]:
    """The message with each range as its top, and as its bottom."""
    upper = lower = text
    for mention in reversed(scan(text, today).mentions):
        ends = _RANGE_MARK.split(text[mention.start : mention.end])
        if mention.unit == RANGE and len(ends) == 2:
            low, high = ends
            if not re.search(r"[^\d,.]", low):
                low += re.sub(r"^[\d,. ]+(억|천만?|백만?|\D*).*", r"\1", high)
            upper = upper[: mention.start] + high + upper[mention.end :]
            lower = lower[: mention.start] + low + lower[mention.end :]
    return upper, lower


def _after(text: str, quote: str) -> str:
    found = re.search(rf"(?<![\d,.]){re.escape(quote)}(?!\d)(?: ?원)?", text, re.IGNORECASE)
    return text[found.end() :] if found else ""


def _sums(won: int, after: str) -> Limits:
    if won and (part := _PART.match(after)):
        # The last figure that was said is the one that runs: 3억대 ends at 4억, 20억대 at 30억.
        step = 10 ** (len(str(won)) - len(str(won).rstrip("0")))
        low, high = (won + step * tenths // 10 for tenths in _TENTHS[part[1] or part[2]])
        return Limits(None if _AT_MOST.match(after, part.end()) else low, high - 1)
    if _AT_LEAST.match(after):
        return Limits(won, None)
    if (about := _ABOUT.match(after)) and about[0].strip() not in ("쯤", "정도"):
        return Limits(round(won * (1 - _SLACK)), round(won * (1 + _SLACK)))
    most = _AT_MOST.match(after)
    return Limits(None, won - 1 if most and most["under"] else won)


def _sizes(area: float, quote: str, after: str) -> Limits:
    if _AT_LEAST.match(after):
        return Limits(area, None)
    if decade := re.fullmatch(r"(\d0) ?평대", quote):
        top = float(next(find_areas(f"{int(decade[1]) + 10}평")).number) - 1
        return Limits(None if _AT_MOST.match(after) else area, top)
    if _AT_MOST.match(after):
        # "84 이하" means to take in the 84.97㎡ that is sold as 84.
        return Limits(None, int(area) + 0.99 if area in (59, 74, 84) else area)
    return Limits(round(area * (1 - _SLACK)), round(area * (1 + _SLACK)))


def _in_other_units(text: str, today: date) -> dict[str, Limits]:
    limits = {}
    if floor := _FLOOR.search(text):
        level, bound = int(floor[1]), floor[2]
        if bound in ("말고", "빼고", "제외", "싫"):
            limits["floor"] = Limits(level + 1, None)
        else:
            limits["floor"] = Limits(
                None if bound in ("이하", "까지") else level,
                None if bound in ("이상", "부터") else level,
            )
    if walk := _WALK.search(text):
        limits["station_metres"] = Limits(None, int(walk[2] or int(walk[1]) * METRES_A_MINUTE))
    if built := _BUILT.search(text):
        limits["built"] = Limits(int(built[2] or today.year - int(built[1])), None)
    return limits
