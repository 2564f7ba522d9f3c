"""Facts about the user's own home that a message gives in passing."""

import re
from datetime import date

from bokdeok.core.case import Fact
from bokdeok.korean.reading import read

# With no tool asking for them, a number counts only if the message also says what it is.
_NAMED_BY = {
    "deposit": "보증금|전세",
    "price": "매매|집값|시세|매수|사려",
    "rent": "월세",
    "lease_end": "만기|만료|끝나|끝났|종료",
    "lease_start": "시작|부터",
    "move_in_date": "입주|이사",
    "mortgage_amount": "근저당|채권최고액",
    "deal": "",
    "place": "",
    "home_type": "",
}
_MOST_CHARS = 1000


def facts_in_passing(text: str, today: date) -> dict[str, Fact]:
    if len(text) > _MOST_CHARS or not re.search(r"\d|억", text):
        return {}
    wanted = [name for name, cue in _NAMED_BY.items() if re.search(cue, text)]
    reading = read(text, today=today, wanted=wanted)
    if reading.problems:
        return {}
    return {name: fact for name, fact in reading.facts.items() if name in wanted and not fact.guess}
