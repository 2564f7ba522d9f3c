from datetime import date

from bokdeok.core.months import add_months, month_end, months_apart, months_between


def test_months_are_counted_by_the_calendar():
    assert add_months(date(2028, 3, 31), -1) == month_end(date(2028, 2, 3)) == date(2028, 2, 29)
    assert months_apart(date(2026, 1, 31), date(2027, 2, 1)) == 13
    assert months_apart(date(2027, 2, 1), date(2026, 1, 31)) == -13
    assert months_between(date(2026, 12, 31), date(2027, 1, 1)) == [
        date(2026, 12, 1),
        date(2027, 1, 1),
    ]
