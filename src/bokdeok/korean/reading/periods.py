"""A stretch of the past: "최근 3개월", "2025년 하반기", "작년 6월부터 올해 3월까지"."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from bokdeok.korean.reading.dates import HAPPENED, LAST_DAY, add_months, complete, find_dates
from bokdeok.korean.reading.durations import find_durations
from bokdeok.korean.reading.mention import DateParts, Mention

_MOST_MONTHS = 360
_PART_OF_A_YEAR = re.compile(r"(?P<quarter>[1-4])(?:/4)? ?분기|(?P<half>[상하])반기")
# "6~8월" and "2024~2025년" lack the unit that makes their first number a date.
_SHORT_RANGE = re.compile(r"(?<![\d.-])(\d{1,4}) ?[~∼] ?(\d{1,4})([월년])")
_NO_PERIOD = re.compile(r" ?(?:기준|현재|시점)")
_SINCE = re.compile(r" ?(?:부터|이후|이래|보다|대비|에 ?비해|(?:이?랑|과|와|하고) ?비교)")
_UNTIL = re.compile(r" ?(?:까지|이전)")


class Period(NamedTuple):
    start: date | None
    end: date | None


def read_period(text: str, today: date) -> Period | None:
    """Raises ValueError for a day that the calendar lacks."""
    text = _PART_OF_A_YEAR.sub(_as_months, _SHORT_RANGE.sub(r"\1\3~\2\3", text))
    found = sorted(find_dates(text, today), key=lambda mention: mention.start)
    dates = [
        mention
        for mention in found
        if (mention.parts.year or mention.parts.month)
        and not _NO_PERIOD.match(text, mention.end)
        and text[mention.start : mention.end] != "오늘"
    ]
    if not dates:
        return _recent(text, found, today)
    first, last = dates[0].parts, dates[-1].parts
    if first.year is None and last.year:
        first = first._replace(year=last.year - ((first.month or 0) > (last.month or 12)))
    start = complete(first._replace(month=first.month or 1), today=today, lean=HAPPENED)
    if len(dates) == 1 and (dates[0].guess or _SINCE.match(text, dates[0].end)):
        return Period(start, None) if start <= today else None
    year = last.year or start.year + ((last.month or 12) < start.month)
    end = complete(DateParts(year, last.month or 12, last.day or LAST_DAY), today=today)
    if len(dates) == 1 and _UNTIL.match(text, dates[0].end):
        return Period(None, end)
    if end < start:
        # "올해와 작년" names the later one first.
        return Period(date(end.year, last.month or 1, 1), None)
    # "내년 봄에 결혼하는데" is no period of deals.
    return Period(start, end) if start <= today else None


def _as_months(match: re.Match[str]) -> str:
    if match["half"]:
        return "1월~6월" if match["half"] == "상" else "7월~12월"
    return f"{3 * int(match['quarter']) - 2}월~{3 * int(match['quarter'])}월"


def _recent(text: str, dates: list[Mention], today: date) -> Period | None:
    for length in find_durations(text):
        is_recent = re.search(r"(?:최근|지난|요) ?$", text[: length.start]) or re.match(
            r" ?(?:간|동안|치|새|사이|[은는]\?|$|추이|시세|실거래)", text[length.end :]
        )
        is_a_date = any(each.start <= length.start < each.end for each in dates)
        if is_recent and not is_a_date and 0 < length.number <= _MOST_MONTHS:
            count = int(length.number)
            before = (
                add_months(today, -count) if length.kind == "months" else today - timedelta(count)
            )
            return Period(before + timedelta(1), None)
    return None
