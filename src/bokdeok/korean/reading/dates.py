"""Dates, whole or in part."""

import calendar
import re
from collections.abc import Iterator
from datetime import date, timedelta

from bokdeok.core.months import add_months as add_months
from bokdeok.korean.reading.mention import (
    FROM_TODAY,
    NATIVE,
    NUMBER_START,
    ROUGHLY,
    DateParts,
    Mention,
    to_number,
)
from bokdeok.korean.spelling import spell_date

LAST_DAY = -1
HAPPENED = -2
PAST = "[았었였했됐왔줬났혔렸졌갔샀냈웠쳤]"

_YEARS = {
    "재작년": -2,
    "작년": -1,
    "지난해": -1,
    "올해": 0,
    "금년": 0,
    "이번해": 0,
    "내년": 1,
    "내후년": 2,
}
_MONTHS = {
    "지지난달": -2,
    "저저번달": -2,
    "지난달": -1,
    "저번달": -1,
    "이번달": 0,
    "이달": 0,
    "다음달": 1,
    "담달": 1,
    "내달": 1,
    "다다음달": 2,
}
_DAYS = {"그저께": -2, "그제": -2, "어제": -1, "오늘": 0, "내일": 1, "모레": 2, "내일모레": 2}
_WEEKS = {
    "지지난주": -2,
    "저저번주": -2,
    "지난주": -1,
    "저번주": -1,
    "이번주": 0,
    "다음주": 1,
    "담주": 1,
}
_WEEKDAYS = "월화수목금토일"
_OFFSETS = {
    "같은날": 0,
    "그날": 0,
    "당일": 0,
    "다음날": 1,
    "담날": 1,
    "이튿날": 1,
    "전날": -1,
    "하루뒤": 1,
    "이틀뒤": 2,
    "사흘뒤": 3,
}


def _any_of(words: dict[str, int]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    return "(?<![가-힣])(?:" + "|".join(" ?".join(word) for word in longest_first) + ")"


_YEAR = r"(?:19|20)\d\d"
_DAY = r"(?: ?(?:(?P<day>\d{1,2}) ?일|(?P<last>말일?|마지막 ?날)(?![고하씀했])))?"
_FORMS = [
    re.compile(pattern)
    for pattern in (
        rf"{NUMBER_START}(?P<year>{_YEAR}|\d\d(?=[./-]\d\d?[./-]\d))(?P<mark>[./-]) ?"
        r"(?P<month>\d\d?)(?P=mark) ?(?P<day>\d\d?)(?![\d%])(?:\.|일)?",
        rf"{NUMBER_START}(?P<year>{_YEAR})(?P<month>[01]\d)(?P<day>(?!00)[0-3]\d)(?![\d원])",
        rf"(?:(?:{NUMBER_START}(?P<year>\d{{4}}|\d\d) ?년도?|(?P<years>{_any_of(_YEARS)})"
        r"|(?P<same_year>같은 ?해|그 ?해|이듬해|다음 ?해)) ?)?"
        rf"{NUMBER_START}(?P<month>\d\d?)월(?!세|급)달?{_DAY}",
        rf"(?P<months>{_any_of(_MONTHS)}){_DAY}",
        rf"{NUMBER_START}(?P<year>{_YEAR})[.-](?P<month>\d\d?)(?![\d%만억])\.?",
        rf"(?:(?:(?P<year>{_YEAR})년|(?P<years>{_any_of(_YEARS)})) ?)?"
        r"(?<![\d./])(?P<month>1[0-2]|0?[1-9])/(?P<day>[0-3]?\d)(?![\d/만]|[을를]? ?(?:지분|만큼))",
        rf"(?:(?P<weeks>{_any_of(_WEEKS)})|(?<![가-힣])지난) ?(?P<weekday>[{_WEEKDAYS}])요일",
        rf"(?P<days>{_any_of(_DAYS)})(?!정)",
        rf"{NUMBER_START}(?P<month>1[0-2]|0?[1-9])\.(?P<day>[0-3]?\d)일",
        rf"(?<!크리스마스 )(?<!성탄절 )(?<!추석 )(?<!연휴 )(?<!명절 )(?<!설 )(?<!요일 )"
        rf"(?P<offset>{_any_of(_OFFSETS)})(?! ?기준)",
        rf"(?<!만료 )(?<!만기 )(?<!종료 ){NUMBER_START}(?P<count>\d{{1,3}}|{NATIVE}) ?(?P<step>년|개월|달|주일?|일) ?전"
        rf"(?=(?:에|쯤|부터| )[^.?!]{{0,25}}?{PAST}|(?:쯤|이)?요|이에요|$)",
        # Counted from today only where it says when something ends or is due.
        rf"{NUMBER_START}(?P<count>\d{{1,2}}|{NATIVE}|(?<![가-힣])[석넉]) ?(?P<ahead>개월|달)(?: ?(?:정도|쯤|밖에))?"
        r" ?(?:[뒤후](?=[에면가]? ?(?:계약[이은]? ?)?(?:끝[나납]|만[기료]|잔금|입주))|(?=(?:안 )?남았))",
        rf"(?:(?<=만기가 )|(?<=만기는 )|(?<=만기 )|(?<=잔금이 ))"
        rf"(?P<count>\d{{1,2}}|{NATIVE}|[석넉]) ?(?P<ahead>개월|달) ?[뒤후](?=[인예에라고요])",
        rf"{NUMBER_START}(?P<year>{_YEAR}|[012]\d(?=년(?:도|에(?! ?걸)| ?[초말](?![가-힣]))))년(?!생)도?|(?P<years>{_any_of(_YEARS)})",
    )
]


def find_dates(text: str, today: date) -> Iterator[Mention]:
    """Fuller forms come first; each is hidden from those after it."""
    for form in _FORMS:
        for match in form.finditer(text):
            yield _mention(match, today)
        text = form.sub(lambda match: "\0" * len(match[0]), text)


def _mention(match: re.Match[str], today: date) -> Mention:
    found = {name: word.replace(" ", "") for name, word in match.groupdict().items() if word}
    year, month, day = (
        int(found[name]) if name in found else None for name in ("year", "month", "day")
    )
    guess = None
    if year is not None and len(found["year"]) == 2:
        year += 1900 if year > today.year % 100 + 40 else 2000
    if "years" in found:
        year = today.year + _YEARS[found["years"]]
    if "months" in found:
        year, month = add_months(today, _MONTHS[found["months"]]).timetuple()[:2]
    if "days" in found:
        year, month, day = (today + timedelta(_DAYS[found["days"]])).timetuple()[:3]
    if "weekday" in found:
        then = _on_weekday(_WEEKDAYS.index(found["weekday"]), found.get("weeks"), today)
        year, month, day = then.timetuple()[:3]
        guess = f"'{match[0]}'을 {spell_date(then)}로 보았습니다."
    if "ahead" in found:
        then = add_months(
            today, int(to_number({"석": "3", "넉": "4"}.get(found["count"], found["count"])))
        )
        guess = f"'{match[0].strip()}'는 {then.year}년 {then.month}월쯤으로 보았습니다."
        return Mention(
            "date", *match.span(), unit=ROUGHLY, parts=DateParts(*then.timetuple()[:3]), guess=guess
        )
    if "count" in found:
        count, step = int(to_number(found["count"])), found["step"]
        if step[0] in "주일":
            then = today - timedelta(count * (1 if step == "일" else 7))
        else:
            then = add_months(today, -count * (12 if step == "년" else 1))
        year, month, day = then.timetuple()[:3]
        guess = f"'{match[0]}'을 {spell_date(then)}로 보았습니다."
    parts = DateParts(
        year, month, LAST_DAY if "last" in found else day, _OFFSETS.get(found.get("offset", ""))
    )
    unit = "next_year" if found.get("same_year") in ("이듬해", "다음해") else ""
    unit = FROM_TODAY if "days" in found else unit
    return Mention("date", *match.span(), unit=unit, parts=parts, guess=guess)


def _on_weekday(weekday: int, week: str | None, today: date) -> date:
    """Weeks start on Monday. With no week named it is the last such day."""
    if week is None:
        return today - timedelta((today.weekday() - weekday - 1) % 7 + 1)
    return today + timedelta(7 * _WEEKS[week] + weekday - today.weekday())


def complete(parts: DateParts, *, today: date, near: date | None = None, lean: int = 0) -> date:
    """Fill in what was left out, from a date `near` it or else from today.

    `lean` is HAPPENED, or -1 for what is usually past and 1 for what is usually to come.
    Raises ValueError if no such day is.
    """
    anchor = near or today
    if parts.offset is not None:
        return anchor + timedelta(parts.offset)
    year, month, day = parts.year, parts.month, parts.day
    if month is None:
        month, day = (anchor.month, day) if year is None else (7, 1)
    if year is None:
        year = anchor.year
        ahead = (month - anchor.month) + (
            0 if day in (None, LAST_DAY) else ((day or 0) - anchor.day) / 40
        )
        if near:
            # Stories run forwards, so January after November is in the next year.
            year += ahead < (-2 if lean > 0 else -6)
            year -= lean < 0 and (year, month) > (today.year, today.month)
        elif lean == HAPPENED:
            year -= ahead > 0
        elif lean:
            year += lean if ahead * lean < -2 else 0
            # In January, a lease that ends in December has just ended.
            year -= lean > 0 and ahead > 10 and day is not None
        else:
            year += (ahead < -6) - (ahead > 6)
    if day == LAST_DAY:
        day = calendar.monthrange(year, month)[1]
    return date(year, month, 1 if day is None else day)
