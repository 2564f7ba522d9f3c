"""Homes, people and ages."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from bokdeok.korean.reading.mention import NATIVE, NUMBER_START, SIGN, Mention, to_number

_UNITS = {
    "채": "채",
    "주택": "주택",
    "명": "명",
    "인": "인",
    "자녀": "자녀",
    "살": "세",
    "세": "세",
}
_ALONE = {
    "하나": 1,
    "둘": 2,
    "셋": 3,
    "넷": 4,
    "다섯": 5,
    "여섯": 6,
    "일곱": 7,
    "여덟": 8,
    "아홉": 9,
}
_BEFORE_UNIT = _ALONE | {"한": 1, "두": 2, "세": 3, "네": 4}
_TENS = {
    "스물": 20,
    "스무": 20,
    "서른": 30,
    "마흔": 40,
    "쉰": 50,
    "예순": 60,
    "일흔": 70,
    "여든": 80,
}
_COUNT = re.compile(
    rf"(?P<tens>{'|'.join(_TENS)}) ?(?P<ones>{'|'.join(_BEFORE_UNIT)})? ?(?:살|(?=이|인|입|[,. ]))"
    rf"|{NUMBER_START}(?P<born>(?:19|20)?\d\d) ?년생"
    rf"|{SIGN}{NUMBER_START}(?P<n>\d{{1,4}}|{NATIVE})"
    r"(?P<unit> ?(?:채(?!권|무)|명(?!의)|(?<!\d )살(?![고면았아려다던며]))"
    r"|(?<=\d)(?:세(?!대|금|입)|인(?= ?(?:가[구족]|세대))| ?주택(?! ?(?:담보|가격|청약))|자녀))"
    rf"|(?:(?<![가-힣])|(?<=[애이녀]))(?P<alone>{'|'.join(_ALONE)})(?!은행|이 |이서|째|러| ?다(?![가-힣])|도| ?달(?![라래])| ?개월)"
)


def find_counts(text: str, today: date) -> Iterator[Mention]:
    for match in _COUNT.finditer(text):
        if match["tens"]:
            age = _TENS[match["tens"]] + _BEFORE_UNIT.get(match["ones"], 0)
            yield Mention("count", *match.span(), Decimal(age), "세")
        elif match["born"]:
            year = int(match["born"])
            age = today.year - year if year > 99 else (today.year - year) % 100
            guess = f"올해 생일이 지나 만 {age}세라고 보았습니다."
            yield Mention("count", *match.span(), Decimal(age), "세", guess=guess)
        elif match["alone"]:
            yield Mention("count", *match.span(), Decimal(_ALONE[match["alone"]]))
        else:
            number = to_number(match["n"], match["minus"])
            yield Mention("count", *match.span(), number, _UNITS[match["unit"].strip()])
