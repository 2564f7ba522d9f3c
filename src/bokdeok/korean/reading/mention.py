"""A number or a date as it was written, before it has a role."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

# A "number" has no unit: only its role can say what it measures.
MentionKind = Literal[
    "won", "date", "months", "days", "percent", "square_metres", "count", "number"
]

# Bounded, so that a wall of digits is neither a number nor slow to refuse.
NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,16})(?:\.\d{1,6})?(?!\d)"
NUMBER_START = r"(?<!\d)(?<!\d\.)"
# In "보증금-3억" and "2-3억" the dash is punctuation.
SIGN = r"(?P<minus>(?<![^\s(])[-−]|마이너스 ?)?"
# The unit of "2~3억", which is no one value.
RANGE = "range"
# The unit of "두 달 뒤", which is no exact day.
ROUGHLY = "roughly"
# The unit of "어제" and "오늘", which more often say when the story was heard than date a fact.
FROM_TODAY = "from_today"
SENTENCE_END = re.compile(r"(?<=[가-힣])\.|[?!\n]|(?:니다|[어아에예해네]요)(?= )")
NATIVE_NUMBERS = {
    "한": 1,
    "두": 2,
    "세": 3,
    "네": 4,
    "다섯": 5,
    "여섯": 6,
    "일곱": 7,
    "여덟": 8,
    "아홉": 9,
    "열한": 11,
    "열두": 12,
    "열": 10,
}
NATIVE = "(?<![가-힣])(?:" + "|".join(NATIVE_NUMBERS) + ")"


class DateParts(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None
    # For "그 다음 날": days from the date before it.
    offset: int | None = None


@dataclass(frozen=True)
class Mention:
    kind: MentionKind
    start: int
    end: int
    number: Decimal = Decimal(0)
    # What tells mentions of one kind apart: 채 from 명, or an amount whose 만 went unsaid.
    unit: str = ""
    parts: DateParts = DateParts()  # noqa: RUF009
    guess: str | None = None


def sentence_around(text: str, position: int) -> str:
    start = max((end.end() for end in SENTENCE_END.finditer(text, 0, position)), default=0)
    end = SENTENCE_END.search(text, position)
    return text[start : end.end() if end else None]


def to_number(word: str, minus: str | None = None) -> Decimal:
    number = Decimal(NATIVE_NUMBERS.get(word) or word.replace(",", ""))
    return -number if minus else number
