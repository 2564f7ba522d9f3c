"""Percentages."""

import re
from collections.abc import Iterator

from bokdeok.korean.reading.mention import NUMBER, NUMBER_START, SIGN, Mention, to_number

_RATE = re.compile(rf"{SIGN}{NUMBER_START}(?P<n>{NUMBER}) ?(?:[%％]p?|프로|퍼센트|퍼)")


def find_rates(text: str) -> Iterator[Mention]:
    for match in _RATE.finditer(text):
        yield Mention("percent", match.start(), match.end(), to_number(match["n"], match["minus"]))
