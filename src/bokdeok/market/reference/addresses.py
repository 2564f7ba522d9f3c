"""The parts of a Korean address."""

import re
from typing import NamedTuple

_TOWN = r"[가-힣]{1,8}?(?:\d{1,2}가|\d{0,2}(?:동|리)(?:\d{1,2}가)?)"
_NOT_A_LOT = r"(?![\d,.-]?\d| ?(?:[억천만백원평층호동년월룸개단차세대%㎡m/~]|제곱|타입|분|번째))"
LOT_ADDRESS = re.compile(
    rf"(?<![가-힣])(?P<dong>{_TOWN}) ?(?P<hill>산 ?)?(?P<main>\d{{1,4}})(?:(?:-|의 ?)(?P<sub>\d{{1,4}})"
    rf"(?!\d)| ?번지|{_NOT_A_LOT})"
)
ROAD_ADDRESS = re.compile(
    rf"(?<![가-힣])(?P<road>[가-힣]{{1,12}}\d{{0,2}}(?<!으)(?:로|길)(?: ?\d{{1,4}}[가-힣]?길)?) ?"
    rf"(?P<number>\d{{1,5}}(?:-\d{{1,4}}(?!\d)|{_NOT_A_LOT}))"
)
_TOWN_WORD = re.compile(rf"(?<![가-힣\d])({_TOWN})(?![가-힣])")
_DISTRICT = re.compile(r"^(?:[가-힣]+ )*?(?:[가-힣]+[도시군구읍면](?: |$))+")


class Address(NamedTuple):
    district: str
    dong: str
    lot: str


def split_address(address: str) -> Address:
    """A part that it lacks is empty. A road address may name its 동 in brackets."""
    district, town = _DISTRICT.match(address), _TOWN_WORD.search(address)
    lot = LOT_ADDRESS.search(address)
    dong = lot["dong"] if lot else town[1] if town else ""
    before = address[: address.find(dong)] if dong and not ROAD_ADDRESS.search(address) else ""
    return Address(
        (district[0] if district else before).strip(), dong, spell_lot(lot) if lot else ""
    )


def spell_lot(lot: re.Match[str]) -> str:
    sub = f"-{int(lot['sub'])}" if int(lot["sub"] or 0) else ""
    return f"{'산' if lot['hill'] else ''}{int(lot['main'])}{sub}"


def legal_spelling(dong: str) -> str:
    """People number a 동 as its office does: 화곡1동 is 화곡동 in every register."""
    return re.sub(r"제?\d+(?=동$)", "", dong)
