"""Counting periods as 민법 제157조 to 제161조 do."""

from calendar import SATURDAY
from datetime import date, timedelta

import holidays

from bokdeok.core.months import add_months as add_months
from bokdeok.core.months import months_apart

DAY = timedelta(days=1)


def last_day_of_term(start: date, months: int) -> date:
    """A lease begins at 00:00, so its first day counts."""
    anniversary = add_months(start, months)
    return anniversary - DAY if anniversary.day == start.day else anniversary


def months_after(event: date, months: int) -> date:
    """The day of the event does not count, so three months from 30 April end on 31 July."""
    return last_day_of_term(event + DAY, months)


def nearest_months(first: date, last: date) -> int:
    """The length of a stay, to the nearest month."""
    months = months_apart(first, last)
    return min(
        (months - 1, months, months + 1), key=lambda count: abs(add_months(first, count) - last)
    )


def next_working_day(day: date) -> date:
    """The day itself, unless it is a Saturday, Sunday or public holiday."""
    closed = holidays.country_holidays("KR")
    while day.weekday() >= SATURDAY or day in closed:
        day += DAY
    return day
