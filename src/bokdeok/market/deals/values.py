"""The values in a deal's cells, as the ministry writes them and as spreadsheets rewrite them.

A function raises `BadValueError` for a value that decides a price statistic, and gives None or
an empty text for a detail that it cannot read.
"""

import re
from datetime import date, timedelta
from decimal import Decimal

from bokdeok.core import clock
from bokdeok.market.deals.model import FIRST_MONTH

_BLANKS = frozenset(("", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"))
_MOST_WON = 10**13
_MOST_AREA = 100_000
_AMOUNT = re.compile(r"(\d{1,3}(?:[, \xa0\u202f']\d{3})+|\d+)([.,]\d{1,2}|\.\d{4,})?")
MONTH_NAMES = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_GAP = r"\s*[-./년월]\s*"
_TIME = r"(?:[ T]\d\d?:\d\d.*)?"
_DAY = re.compile(rf"(\d{{4}}|\d\d(?=\.\d\d\.\d\d$)){_GAP}(\d\d?){_GAP}(\d\d?)\s*[일.]?{_TIME}")
_PACKED_DAY = re.compile(r"(\d{4})(\d\d)(\d\d)(?:\.0+)?")
_PACKED_MONTH = re.compile(r"(\d{3},?\d|\d{4})(\d\d)(?:[.,]0+)?")
# "2026.1" is left out: it is what a spreadsheet makes of October.
_MONTH = re.compile(rf"(\d{{4}})(?!\.1$){_GAP}(\d\d?)\s*[월.]?")
_NAMED_MONTH = re.compile(r"([a-z]{3})-(\d\d)")
_LOT = re.compile(r"산? ?\d+(?:-\d+)?")
_LOT_AS_DATE = re.compile(r"\d+월 ?\d+일|[A-Za-z]{3}-\d+|\d+-[A-Za-z]{3}|\d+[-/.]\d+[-/.]\d+")


class BadValueError(ValueError):
    """Its message says what is wrong with the row."""


def text(cell: str) -> str:
    return "" if cell.lower() in _BLANKS else " ".join(cell.split())


def won(cell: str, unit: int, label: str) -> int:
    match = _AMOUNT.fullmatch(cell)
    if match is None or len(cell) > 20:
        raise _unreadable(label, cell)
    whole, fraction = re.sub(r"\D", "", match[1]), (match[2] or ".0")[1:]
    amount = int(Decimal(f"{whole}.{fraction}") * unit)
    if amount > _MOST_WON:
        raise _unreadable(label, cell)
    return amount


def area(cell: str, unit: float = 1) -> float | None:
    if not text(cell):
        return None
    number = _number(cell.removesuffix("㎡"))
    unit = 1 if cell.endswith("㎡") else unit
    if number is None or not 0 <= number < _MOST_AREA:
        raise _unreadable("면적", cell)
    return _in_square_metres(number, unit) or None


def land_area(cell: str, unit: float = 1) -> float | None:
    number = _number(cell)
    return _in_square_metres(number, unit) if number and number > 0 else None


def floor(cell: str) -> int | None:
    number = _number(re.sub("^(지하 ?|B)", "-", cell.removesuffix("층")))
    return int(number) if number and -10 < number < 200 else None


def year_built(cell: str) -> int | None:
    number = _whole(cell.removesuffix("년"))
    return int(number) if number and 1800 <= number <= 2200 else None


def lot(cell: str, main: str = "", sub: str = "") -> str:
    """Excel turns the lot 3-16 into a date; 본번 and 부번 still hold it."""
    cell = text(cell)
    first, second = (int(_whole(part) or 0) for part in (main, sub))
    rebuilt = f"{first}-{second}" if second else str(first)
    if _LOT.fullmatch(cell):
        numbers = [int(part) for part in re.findall(r"\d{1,9}", cell)]
        written = "-".join(str(number) for number in numbers if number)
        return ("산" if cell.startswith("산") else "") + (rebuilt if first else written)
    if not cell or _LOT_AS_DATE.match(cell) or _number(cell):
        return rebuilt if first else ""
    return cell


def contract_day(month: str, day: str) -> date:
    """From 계약년월 and 계약일, either of which may hold a whole date."""
    try:
        found = whole_day(day) or _month(month).replace(day=_day_of_month(day))
    except ValueError:
        raise _unreadable("계약일", f"{month} {day}".strip()) from None
    if not FIRST_MONTH <= found <= clock.today() + timedelta(days=31):
        raise BadValueError(f"계약일 {found}은 있을 수 없는 날짜입니다")
    return found


def whole_day(cell: str) -> date | None:
    match = _DAY.fullmatch(cell) or _PACKED_DAY.fullmatch(cell)
    if match is None:
        return None
    year, month, day = map(int, match.groups())
    try:
        return date(year if year > 99 else 2000 + year, month, day)
    except ValueError:
        return None


def is_cancelled(cell: str) -> bool:
    mark = text(cell).upper()
    if mark in ("", "0", "0.0", "N", "X", "FALSE", "정상"):
        return False
    if mark in ("O", "Y", "TRUE", "해제") or len(re.findall(r"\d", mark)) >= 4:
        return True
    raise _unreadable("해제 여부", cell)


def is_renewal(cell: str) -> bool | None:
    return {"갱신": True, "신규": False}.get(cell)


def is_direct(cell: str) -> bool | None:
    return {"직거래": True, "중개거래": False}.get(cell)


def subtype(cell: str) -> str:
    return cell if cell in ("단독", "다가구", "연립", "다세대") else ""


def _month(cell: str) -> date:
    if whole := whole_day(cell):
        return whole
    if (named := _NAMED_MONTH.fullmatch(cell.lower())) and named[1] in MONTH_NAMES:
        return date(2000 + int(named[2]), MONTH_NAMES.index(named[1]) + 1, 1)
    match = _PACKED_MONTH.fullmatch(cell) or _MONTH.fullmatch(cell)
    if match is None:
        raise ValueError(cell)
    return date(int(match[1].replace(",", "")), int(match[2]), 1)


def _day_of_month(cell: str) -> int:
    match = re.fullmatch(r"(\d\d?)(?:[.,]0+|일)?", cell)
    if match is None:
        raise ValueError(cell)
    return int(match[1])


def _in_square_metres(number: float, unit: float) -> float:
    return number if unit == 1 else round(number * unit, 2)


def _whole(cell: str) -> float | None:
    """In a number that has no fraction, a comma before three digits can only group thousands."""
    return _number(re.sub(r",(?=\d{3}$)", "", cell.strip()))


def _number(cell: str) -> float | None:
    plain = cell.replace(",", "" if "." in cell else ".").strip()
    return float(plain) if re.fullmatch(r"-?\d{1,9}(?:\.\d+)?", plain) else None


def _unreadable(label: str, cell: str) -> BadValueError:
    if not text(cell):
        return BadValueError(f"{label} 칸이 비어 있습니다")
    return BadValueError(f"{label} 칸의 '{cell[:30]}'을(를) 읽을 수 없습니다")
