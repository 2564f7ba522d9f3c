"""Percentages."""

import re
from collections.abc import Iterator

from bokdeok.korean.reading.mention import NUMBER, NUMBER_START, SIGN, Mention, to_number

_DIGITS = "일이삼사오육칠팔구십"
_RATE = re.compile(
    rf"{SIGN}{NUMBER_START}(?P<n>{NUMBER}|(?<![가-힣])[{_DIGITS}](?=프로(?!그|젝)|퍼센트)) ?(?:[%％]p?|프로|퍼센트|퍼)"
)


def find_rates(text: str) -> Iterator[Mention]:
    for match in _RATE.finditer(text):
        digits = str(_DIGITS.index(match["n"]) + 1) if match["n"] in _DIGITS else match["n"]
        yield Mention("percent", *match.span(), to_number(digits, match["minus"]))
