"""Counting in calendar months."""

from datetime import date

from dateutil.relativedelta import relativedelta


def add_months(day: date, months: int) -> date:
    """The same day number, or the month's last day if it has none."""
    return day + relativedelta(months=months)


def month_end(day: date) -> date:
    return day + relativedelta(day=31)


def months_apart(first: date, last: date) -> int:
    """By the calendar, whatever the days: 31 January and 1 February are one apart."""
    span = relativedelta(last.replace(day=1), first.replace(day=1))
    return 12 * span.years + span.months


def months_between(first: date, last: date) -> list[date]:
    """The first day of each month, from that of `first` to that of `last`."""
    return [add_months(first.replace(day=1), n) for n in range(months_apart(first, last) + 1)]
