"""The parts of a Korean address."""

import re
from functools import lru_cache
from typing import NamedTuple

from bokdeok.korean.name_spans import Span, lot_after
from bokdeok.korean.places import places_meant

# A portal files a complex under every 동 whose map shows it, so its 동 is one of those joined by this.
EITHER = "·"
_TOWN = re.compile(
    r"(?<![가-힣\d])[가-힣]{1,8}?(?:\d{1,2}가|\d{0,2}(?:동|리|세종로)(?:\d{1,2}가)?)(?=산 ?\d|[^가-힣]|$)(?!\d+번?길)"
)
_DISTRICT = re.compile(r"(?:[가-힣]+ )*?(?:[가-힣]+[도시군구읍면](?: |$))+")


class Address(NamedTuple):
    district: str
    dong: str
    lot: str


def split_address(address: str) -> Address:
    """A part that it lacks is empty. A road address may name its 동 in brackets."""
    district, town = _DISTRICT.match(address), _TOWN.search(address)
    if town is None:
        return Address(district[0].strip() if district else "", "", "")
    lot = lot_after(address, town.end())
    before = district[0] if district else address[: town.start()]
    return Address(before.strip(), town[0], lot[0].text if lot else "")


def lot_address(text: str) -> tuple[Span, Span] | None:
    """The first 동 or 리 that is followed by a lot number, and that number."""
    for town in _TOWN.finditer(text):
        if lot := lot_after(text, town.end()):
            return Span(*town.span(), town[0]), lot[0]
    return None


def legal_spelling(dong: str) -> str:
    """People number a 동 as its office does: 화곡1동 is 화곡동 in every register."""
    return re.sub(r"\d+(?=동$)", "", dong)


def is_same_town(held: str, wanted: str) -> bool:
    """금호동4가 lies in what people call 금호동, and "애월읍 고내리" in 애월읍."""
    pattern = rf"(?:^|[ {EITHER}]){re.escape(legal_spelling(wanted))}(?:\d+가)?(?:$|[ {EITHER}])"
    return re.search(pattern, legal_spelling(held)) is not None


@lru_cache(maxsize=16384)
def districts_meant(district: str, dong: str = "") -> frozenset[str]:
    """As the tables of deals write them. One that the gazetteer lacks stays as written."""
    meant = set()
    for name in district.split(EITHER):
        places = places_meant(name)
        if len(places) != 1:
            towns = [it for town in dong.split(EITHER) for it in places_meant(f"{name} {town}")]
            places = [it for it in towns if not name or it._replace(town="") in places] or places
        meant |= {str(place._replace(town="")) for place in places} or {name}
    return frozenset(meant)
