"""Lengths of time, in months or in days."""

import re
from collections.abc import Iterator
from decimal import Decimal

from bokdeok.korean.reading.mention import NATIVE, NUMBER, NUMBER_START, SIGN, Mention, to_number

_DAY_WORDS = {
    "하루": 1,
    "이틀": 2,
    "사흘": 3,
    "나흘": 4,
    "닷새": 5,
    "일주일": 7,
    "열흘": 10,
    "보름": 15,
}
_YEAR_WORDS = {
    "일": 1,
    "이": 2,
    "삼": 3,
    "사": 4,
    "오": 5,
    "육": 6,
    "칠": 7,
    "팔": 8,
    "십": 10,
    "이십": 20,
    "삼십": 30,
    "사십": 40,
}
_HALF = r" ?반(?!전세|환|값)"
_DURATION = re.compile(
    rf"{SIGN}{NUMBER_START}(?:"
    rf"(?P<years>{NUMBER}|(?<![가-힣])(?:{'|'.join(_YEAR_WORDS)})(?=년)) ?년(?P<nth> ?[차째])?"
    rf"(?:(?P<half>{_HALF})|(?:하고)? ?(?P<more>\d{{1,2}}) ?(?:개월|달))?"
    rf"|(?P<months>{NUMBER}|{NATIVE}|(?<![가-힣])[석넉]) ?(?:개월|달)(?![라래랍])(?P<half_month>{_HALF})?"
    rf"|(?P<half_year>(?<![가-힣])반 ?년)"
    rf"|(?P<days>{NUMBER}) ?(?:(?P<weeks>주일?)(?![택고는면시세려기담거])|일(?!반|시| ?(?:때|경우)))"
    rf"|(?<![가-힣])(?P<word>{'|'.join(_DAY_WORDS)}))"
)


def find_durations(text: str) -> Iterator[Mention]:
    for match in _DURATION.finditer(text):
        sign, span = -1 if match["minus"] else 1, match.span()
        if word := match["years"]:
            years = Decimal(_YEAR_WORDS[word]) if word in _YEAR_WORDS else to_number(word)
            months = 12 * years + (6 if match["half"] else int(match["more"] or 0))
            guess = f"'{match[0]}'를 {word}년을 채운 것으로 보았습니다." if match["nth"] else None
            yield Mention("months", *span, sign * months, "년", guess=guess)
        elif word := match["months"]:
            months = to_number({"석": "3", "넉": "4"}.get(word, word))
            yield Mention(
                "months", *span, sign * (months + Decimal("0.5") * bool(match["half_month"]))
            )
        elif match["half_year"]:
            yield Mention("months", *span, Decimal(6))
        elif match["word"]:
            yield Mention("days", *span, Decimal(_DAY_WORDS[match["word"]]))
        elif match["weeks"]:
            yield Mention("days", *span, sign * 7 * to_number(match["days"]))
        else:
            # It may yet prove to be a day of the month.
            yield Mention("days", *span, sign * to_number(match["days"]), "일")
