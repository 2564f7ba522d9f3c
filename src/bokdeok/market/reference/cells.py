"""A table's row, read by the names of its columns."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from bokdeok.korean.reading.amounts import find_amounts
from bokdeok.market import units
from bokdeok.market.reference.store import Record
from bokdeok.market.tabular import Header, Table

_BLANKS = ("", "-", "n/a", "na", "null", "none", "nan")
_NUMBER = re.compile(r"-?(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d+)?")
_ONLY_A_NUMBER = re.compile(r"[\d.,]+")
_DECIMAL_COMMA = re.compile(r"\d+,(?:\d{1,2}|\d{4,})")
_DAY = re.compile(
    r"(\d{4}|\d\d(?=\.\d\d\.\d\d(?!\d)))\D{1,2}(\d\d?)\D{1,2}(\d\d?)(?!\d)|(\d{4})(\d\d)(\d\d)$"
)
SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_LATITUDES, _LONGITUDES = (33, 39), (124, 132)


class BadRowError(Exception):
    """Says what is wrong with one row."""


class Column(NamedTuple):
    position: int
    title: str
    # What a bare number counts in, as won or square metres.
    unit: float = 1


class Row:
    def __init__(self, cells: Sequence[str], columns: Mapping[str, Column]) -> None:
        self._cells = cells
        self._columns = columns

    def text(self, name: str) -> str:
        column = self._columns.get(name)
        if column is None or column.position >= len(self._cells):
            return ""
        text = " ".join(self._cells[column.position].replace("\0", " ").split())
        return "" if text.lower() in _BLANKS else text

    def required(self, name: str) -> str:
        if not self.text(name):
            raise BadRowError(f"‘{self._columns[name].title}’ 칸이 비어 있습니다")
        return self.text(name)

    def refusal(self, name: str, why: str) -> BadRowError:
        if name not in self._columns:
            return BadRowError("위도와 경도 가운데 한 열이 없습니다")
        return BadRowError(f"{self._columns[name].title} ‘{self.text(name)[:30]}’: {why}")

    def number(self, name: str, most: float = 10**9, unit: str = "") -> float | None:
        """`unit` is a pattern for what may follow the digits."""
        text = re.sub(f" ?(?:{unit})$", "", self.text(name))
        if not text:
            return None
        if _DECIMAL_COMMA.fullmatch(text):
            text = text.replace(",", ".")
        if not _NUMBER.fullmatch(text):
            raise self.refusal(name, "숫자가 아닙니다")
        if not 0 <= (number := float(text.replace(",", ""))) <= most:
            raise self.refusal(name, "있을 수 없는 값입니다. 단위를 확인해 주세요")
        return number

    def count(self, name: str, most: int = 10**6, unit: str = "") -> int | None:
        number = self.number(name, most, unit)
        return None if number is None else round(number)

    def won(self, name: str, most: int) -> int | None:
        """A bare number is in the column's unit."""
        text = self.text(name)
        if not text:
            return None
        if not re.search("[억천백만원]", text):
            per = self._columns[name].unit
            if per <= units.MANWON and re.fullmatch(r"\d{1,3}\.\d{3}", text):
                raise self.refusal(name, "천 단위는 점이 아니라 쉼표로 구분해 주세요")
            number = self.number(name, most / per)
            return None if number is None else round(number * per)
        amounts = list(find_amounts(text))
        if len(amounts) != 1 or text[: amounts[0].start] or text[amounts[0].end :].strip(" 원"):
            raise self.refusal(name, "금액으로 읽을 수 없습니다")
        if not 0 <= amounts[0].number <= most:
            raise self.refusal(name, "있을 수 없는 값입니다. 단위를 확인해 주세요")
        return int(amounts[0].number)

    def area(self, name: str) -> float | None:
        """In square metres. A unit in the cell outranks the column's."""
        number = self.number(name, 10**4, "㎡|m2|m²|평형?")
        if not number:
            return None
        text = self.text(name)
        per = self._columns[name].unit if _ONLY_A_NUMBER.fullmatch(text) else 1
        per = units.PYEONG if "평" in text else per
        return number if per == 1 else round(number * per, 1)

    def day(self, name: str) -> date | None:
        if not (text := self.text(name)):
            return None
        if re.fullmatch(r"[2-5]\d{4}(?:\.\d+)?", text):
            return SPREADSHEET_DAY_ZERO + timedelta(days=int(text[:5]))
        if parts := _DAY.match(text):
            year, month, day = map(int, filter(None, parts.groups()))
            with suppress(ValueError):
                return date(year + 2000 * (year < 100), month, day)
        raise self.refusal(name, "날짜는 2026-03-31처럼 연, 월, 일 순서로 적어 주세요")

    def position(self) -> dict[str, float]:
        """Empty when the row has none."""
        latitude, longitude = self.number("latitude"), self.number("longitude")
        if not latitude and not longitude:
            return {}
        if not (latitude and _LATITUDES[0] <= latitude <= _LATITUDES[1]):
            raise self.refusal("latitude", "국내의 위도(33~39)가 아닙니다")
        if not (longitude and _LONGITUDES[0] <= longitude <= _LONGITUDES[1]):
            raise self.refusal("longitude", "국내의 경도(124~132)가 아닙니다")
        return {"latitude": latitude, "longitude": longitude}


class Layout(NamedTuple):
    """One kind of table."""

    label: str
    table: sa.Table
    # For each name that `read` uses, the titles that its column may have, the usual one first.
    titles: Mapping[str, str]
    # The columns by which the table is known, and the others that it cannot do without.
    marks: tuple[str, ...]
    needs: tuple[str, ...]
    read: Callable[[Row], Iterable[Record]]
    # Makes one record of those that share a key.
    combine: Callable[[Sequence[Record]], Iterable[Record]] = lambda records: records[-1:]
    # The columns whose titles may name a unit.
    amounts: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()

    def find_header(self, table: Table) -> Header | None:
        return table.find_header(*(tuple(self.titles[name].split()) for name in self.marks))

    def columns(self, header: Header) -> dict[str, Column]:
        places = {name: header.position(*titles.split()) for name, titles in self.titles.items()}
        unit_of: dict[str, float] = {
            **{name: units.won_per_unit(header, places[name]) for name in self.amounts},
            **{name: units.square_metres_per_unit(header, places[name]) for name in self.areas},
        }
        return {
            name: Column(at, header.names[at], unit_of.get(name, 1))
            for name, at in places.items()
            if at is not None
        }


POSITION_TITLES = {
    "latitude": "위도 역위도 latitude lat 좌표y y좌표",
    "longitude": "경도 역경도 longitude lon lng 좌표x x좌표",
}
