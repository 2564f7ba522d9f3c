"""Counting periods as 민법 제157조 to 제161조 do."""

from calendar import SATURDAY, monthrange
from datetime import date, timedelta

import holidays

DAY = timedelta(days=1)


def add_months(day: date, months: int) -> date:
    """The same day number, or the month's last day if it has none."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def last_day_of_term(start: date, months: int) -> date:
    """A lease begins at 00:00, so its first day counts."""
    anniversary = add_months(start, months)
    return anniversary - DAY if anniversary.day == start.day else anniversary


def nearest_months(first: date, last: date) -> int:
    """The length of a stay, to the nearest month."""
    months = (last.year - first.year) * 12 + last.month - first.month
    return min(
        (months - 1, months, months + 1), key=lambda count: abs(add_months(first, count) - last)
    )


def next_working_day(day: date) -> date:
    """The day itself, unless it is a Saturday, Sunday or public holiday."""
    closed = holidays.country_holidays("KR")
    while day.weekday() >= SATURDAY or day in closed:
        day += DAY
    return day
