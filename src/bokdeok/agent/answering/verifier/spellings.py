"""Bringing the many spellings of a number, date or article to those that our readers know."""

import re
import unicodedata
from decimal import Decimal

_SINO = "일이삼사오육칠팔구"
_SMALL_UNITS = {"십": 10, "백": 100, "천": 1000}
_NUMERAL = f"[{_SINO}십백천]{{1,8}}"
_HANJA = str.maketrans(
    "一二三四五六七八九十百千万萬億亿条條第年月日", "일이삼사오육칠팔구십백천만만억억조조제년월일"
)
_SPELT = re.compile(
    rf"(?<=제) ?{_NUMERAL}(?= ?[조항호](?!언))|(?<=[조]의)[{_SINO}](?![가-힣]{{2}})|(?<=법 ){_NUMERAL}(?=조)"
    rf"|(?<![가-힣\d]){_NUMERAL}(?= ?(?:퍼센트|프로(?![그젝세])|%|개월|분의))|(?<=분의 ){_NUMERAL}(?<!이)"
    rf"|(?<![가-힣\d])(?:[{_SINO}]?[십백천][{_SINO}십백]{{0,5}}(?= ?[년월일])|[{_SINO}](?= ?년))"
    rf"|(?<=년 )[{_SINO}](?=월)|(?<=월 )[{_SINO}](?=일)"
)
_FRACTION = re.compile(r"(\d[\d,]{0,6})?([백천만])? ?분의 ?(\d{1,5}(?:\.\d{1,3})?)")
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_ONES.split())}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_WORD = "|".join(sorted([*_WORDS, *_SCALES], key=len, reverse=True))
_ENGLISH_NUMBER = re.compile(
    rf"\b(?:\d[\d,]{{0,15}}(?:\.\d{{1,4}})?(?= (?:{'|'.join(_SCALES)}))|(?:{_WORD})\b)(?:[ -](?:{_WORD})\b){{0,9}}",
    re.IGNORECASE,
)
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS.title().split())})(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?)\b\.?"
_DAY, _YEAR = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\b", r"(?:,? (?P<year>\d{4}))?"
_ENGLISH_DATES = (re.compile(f"{_MONTH} {_DAY}{_YEAR}"), re.compile(rf"\b{_DAY} {_MONTH}{_YEAR}"))
_DIGITS = r"(\d[\d,]{0,20}(?:\.\d{1,4})?)"
_ENGLISH_UNITS = {
    r"\bart(?:icle|\.)s? ?(\d+)-(\d+)": r"제\1조의\2",
    r"\b(?:art(?:icle|\.)|section)s? ?(\d+)": r"제\1조",
    r"(?<=[조\d]) ?\((\d{1,2})\)": r" 제\1항",
    rf"(?:krw|₩) ?{_DIGITS}|{_DIGITS} ?(?:(?:korean )?won\b|krw\b|韩元|ウォン)": r"\1\2원",
    rf"{_DIGITS} ?per ?cent": r"\1%",
    rf"{_DIGITS}[ -]?(?:months?\b|[个ヶか]월)": r"\1개월",
    rf"{_DIGITS}[ -]years?\b": r"\1년",
    rf"{_DIGITS}[ -]weeks?\b": r"\1주",
    rf"{_DIGITS}[ -]days?\b": r"\1일",
}


def plainly_spelt(text: str) -> str:
    text = unicodedata.normalize("NFKC", re.sub("[①-⑳]", _paragraph, text)).translate(_HANJA)
    text = _SPELT.sub(lambda match: str(_sino_number(match[0].strip())), text)
    text = re.sub(r"(?<=[법령칙]) ?(?=\d{1,4}조)", " 제", text)
    text = _FRACTION.sub(_as_percent, text)
    text = _ENGLISH_NUMBER.sub(_english_number, text)
    for form in _ENGLISH_DATES:
        text = form.sub(_english_date, text)
    for pattern, korean in _ENGLISH_UNITS.items():
        text = re.sub(pattern, korean, text, flags=re.IGNORECASE)
    return text


def _paragraph(circled: re.Match[str]) -> str:
    return f" 제{ord(circled[0]) - ord('①') + 1}항 "


def _sino_number(word: str) -> int:
    total = digit = 0
    for letter in word:
        if letter in _SMALL_UNITS:
            total, digit = total + (digit or 1) * _SMALL_UNITS[letter], 0
        else:
            digit = 10 * digit + _SINO.index(letter) + 1
    return total + digit


def _as_percent(fraction: re.Match[str]) -> str:
    unit = {**_SMALL_UNITS, "만": 10**4}.get(fraction[2], 1)
    whole = int((fraction[1] or "1").replace(",", "")) * unit
    if whole < 2:
        return fraction[0]
    return f"{round(100 * Decimal(fraction[3]) / whole, 4).normalize():f}%"


def _english_number(match: re.Match[str]) -> str:
    words = re.split("[ -]", match[0].lower())
    is_measured = re.match(
        r"[ -](?:won|per ?cent|year|month|week|day)", match.string[match.end() :]
    )
    if len(words) == 1 and _WORDS.get(words[0], 10) < 10 and not is_measured:
        # "One thing to check" counts nothing that evidence could hold.
        return match[0]
    total = part = Decimal(0)
    for word in words:
        if word == "hundred":
            part = (part or Decimal(1)) * 100
        elif word in _SCALES:
            total, part = total + (part or 1) * _SCALES[word], Decimal(0)
        else:
            part += _WORDS[word] if word in _WORDS else Decimal(word.replace(",", ""))
    return f"{(total + part).normalize():f}"


def _english_date(match: re.Match[str]) -> str:
    month = _MONTHS.split().index(match["month"][:3].lower()) + 1
    year = f"{match['year']}년 " if match["year"] else ""
    return f"{year}{month}월 {match['day']}일"
