"""The days that bokdeok takes as input. Beyond them, counting periods leaves the calendar."""

from datetime import date

from pydantic import BaseModel

from bokdeok.core.errors import InvalidInputError

FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2199, 12, 31)


def is_in_range(day: date) -> bool:
    return FIRST_DAY <= day <= LAST_DAY


def check_days(value: object, name: str = "") -> None:
    """Refuse a day out of range, wherever it lies in a value."""
    match value:
        case date() if not is_in_range(value):
            raise InvalidInputError(
                f"{name}: {FIRST_DAY.year}년부터 {LAST_DAY.year}년 사이의 날짜여야 합니다."
            )
        case BaseModel() | dict():
            for field, item in dict(value).items():
                check_days(item, f"{name}.{field}" if name else field)
        case list() | tuple():
            for item in value:
                check_days(item, name)
