"""Turning the rows of a download into deals, and noting each row that cannot be one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from operator import itemgetter
from typing import Any

from bokdeok.core import clock
from bokdeok.core.errors import UnreadableFileError
from bokdeok.core.months import months_between
from bokdeok.core.progress import Progress
from bokdeok.market.deals import layout as columns
from bokdeok.market.deals import values
from bokdeok.market.deals.batch import Batch, Values
from bokdeok.market.deals.districts import split_address
from bokdeok.market.deals.layout import Layout, type_named
from bokdeok.market.deals.model import Scope, SegmentKey
from bokdeok.market.deals.values import BadValueError
from bokdeok.market.tabular import Table

_BAD_ROWS_NAMED = 20
# A file with this many leases and no new one, or no renewal, was filtered by contract type.
_ENOUGH_TO_TELL = 30
_MOST_REMEMBERED = 200_000

# What `_parser` picks from a row, in order.
_FIELDS = (
    *(("시군구",), columns.MONTH, columns.DAY, columns.PRICE + columns.DEPOSIT, columns.RENT),
    *(("전월세구분",), columns.AREA, ("번지", "지번"), ("본번",), ("부번",), ("층",)),
    *(("계약구분",), ("단지명", "건물명"), ("도로명",), ("동",), ("주택유형",)),
    *(columns.LAND, ("건축년도", "건축연도"), ("거래유형",), columns.CANCELLED),
)


@dataclass
class Reading:
    bad_count: int = 0
    # The first few, each as "12번째 줄: cause".
    bad_rows: list[str] = field(default_factory=list)
    cancelled: int = 0
    days: set[str] = field(default_factory=set)
    # Leases by `is_renewal`.
    contract_types: dict[bool | None, int] = field(
        default_factory=lambda: dict.fromkeys((True, False, None), 0)
    )
    last_number: str = ""

    def note_bad(self, line: int, cause: str) -> None:
        self.bad_count += 1
        if len(self.bad_rows) < _BAD_ROWS_NAMED:
            self.bad_rows.append(f"{line}번째 줄: {cause}")

    @property
    def has_one_contract_type(self) -> bool:
        present = [kind for kind, count in self.contract_types.items() if count]
        return present in ([True], [False]) and self.contract_types[present[0]] >= _ENOUGH_TO_TELL


def read_deals(table: Table, layout: Layout, batch: Batch, progress: Progress) -> Reading:
    reading, parse, width = Reading(), _parser(layout), len(layout.header.names)
    days, contract_types, add = reading.days, reading.contract_types, batch.add
    # A workbook's rows, and some exports', leave out their empty last cells.
    shortest = 1 + max(layout.header.position(*names) or 0 for names in _FIELDS[:7])
    for line, cells in table.rows(layout.header, progress):
        try:
            if len(cells) != width:
                _fit(cells, width, shortest)
            # What a column that the file lacks reads as.
            cells.append("")
            key, deal = parse(cells)
        except BadValueError as error:
            if not _is_remark(cells, line, layout):
                reading.note_bad(line, str(error))
            continue
        add(key, deal)
        days.add(deal[1])
        contract_types[deal[7]] += 1
        reading.cancelled += deal[-1]
        reading.last_number = cells[0]
    return reading


def scope_of(layout: Layout, reading: Reading, batch: Batch) -> Scope:
    """Also notes in `batch` the months of the period that had no deal."""
    first, last = date.fromisoformat(min(reading.days)), date.fromisoformat(max(reading.days))
    is_partial = layout.is_filtered or reading.has_one_contract_type
    # The site numbers its rows, so the last number shows whether any were deleted or added.
    is_untouched = reading.last_number == str(batch.count) and not reading.bad_count
    is_numbered = layout.header.position("NO") == 0 and reading.last_number.isdecimal()
    if is_numbered and int(reading.last_number[:12]) > 1.1 * (batch.count + reading.bad_count) + 5:
        is_partial = True
    if layout.period is None or not is_untouched:
        return Scope(first, last, is_partial)
    downloaded = min(max(layout.downloaded or last, last), clock.today())
    start, end = layout.period[0], min(layout.period[1], layout.downloaded or clock.today())
    # Rows run from newest to oldest: a file that lost its tail stops long after its period starts.
    if (first - start).days > 7 + 20 * (last - first).days / batch.count:
        start = first
    scope = Scope(min(start, first), max(end, last), is_partial, None if is_partial else downloaded)
    for series in {key[:3] for key in batch.segments()}:
        for month in months_between(scope.first, scope.last):
            batch.expect(SegmentKey(*series, month))
    return scope


class _Memo(dict[Any, Any]):
    """Cells repeat so much that remembering their values makes reading several times faster."""

    def __init__(self, read: Callable[..., Any]) -> None:
        self._read = read

    def __missing__(self, cells: str | tuple[Any, ...]) -> Any:
        if len(self) == _MOST_REMEMBERED:
            self.clear()
        value = self[cells] = self._read(cells) if isinstance(cells, str) else self._read(*cells)
        return value


def _memos(*readers: Callable[..., Any]) -> list[_Memo]:
    return [_Memo(read) for read in readers]


def _parser(layout: Layout) -> Callable[[list[str]], tuple[SegmentKey, Values]]:
    positions = (layout.header.position(*names) for names in _FIELDS)
    pick = itemgetter(*(-1 if position is None else position for position in positions))
    is_sale, usual_type = layout.is_sale, layout.home_type or ""
    price_unit, rent_unit = map(
        layout.won_per_unit, (columns.PRICE + columns.DEPOSIT, columns.RENT)
    )
    area_unit, land_unit = map(layout.square_metres_per_unit, (columns.AREA, columns.LAND))

    def day_and_month(month: str, day: str) -> tuple[str, date]:
        found = values.contract_day(month, day)
        return found.isoformat(), found.replace(day=1)

    def deal_and_rent(cell: str, stated: str) -> tuple[str, int]:
        if is_sale:
            return "sale", 0
        is_blank = stated != "월세" and not values.text(cell)
        rent = 0 if is_blank else values.won(cell, rent_unit, "월세")
        return "wolse" if rent or stated == "월세" else "jeonse", rent

    def traits(floor: str, contract: str, kind: str, broker: str) -> Values:
        types = type_named(kind) or usual_type, values.subtype(kind)
        return values.floor(floor), values.is_renewal(contract), values.is_direct(broker), *types

    label = "거래금액" if is_sale else "보증금"
    prices = _Memo(lambda cell: values.won(cell, price_unit, label))
    places, days, terms, keys = _memos(split_address, day_and_month, deal_and_rent, SegmentKey)
    areas = _Memo(lambda cell: values.area(cell, area_unit))
    lands = _Memo(lambda cell: values.land_area(cell, land_unit))
    lots, others = _memos(values.lot, traits)
    texts, years, marks = _memos(values.text, values.year_built, values.is_cancelled)

    def parse(cells: list[str]) -> tuple[SegmentKey, Values]:
        (
            address, month, day, price, rent, stated, area, lot, main, sub,
            floor, contract, name, road, block, kind, land, built, broker, cancelled,
        ) = pick(cells)  # fmt: skip
        district, dong = places[address]
        day, month = days[month, day]
        deal, rent = terms[rent, stated]
        floor, is_renewal, is_direct, home_type, subtype = others[floor, contract, kind, broker]
        price = prices[price]
        if not (price or rent):
            raise BadValueError(f"{label}이 0입니다")
        return keys[district, home_type, deal, month], (
            dong, day, price, rent, areas[area], lots[lot, main, sub], floor, is_renewal,
            texts[name], texts[road], texts[block], subtype, lands[land], years[built],
            is_direct, marks[cancelled],
        )  # fmt: skip

    return parse


def _fit(cells: list[str], width: int, shortest: int) -> None:
    # With a cell too many, as from an amount's unquoted comma, every later column is wrong.
    if len(cells) < shortest or any(cells[width:]):
        raise BadValueError(f"칸이 {width}개여야 하는데 {len(cells)}개입니다")
    cells[:] = (cells + [""] * width)[:width]


def _is_remark(cells: list[str], line: int, layout: Layout) -> bool:
    """A footer, or the notice of a second download pasted below the first."""
    filled = [cell for cell in cells if cell]
    kinds = [cell for cell in filled if cell.replace(" ", "").startswith("실거래구분:")]
    is_other_kind = any(type_named(kind) != layout.home_type for kind in kinds)
    if is_other_kind or ("시군구" in cells and "계약일" in cells):
        raise UnreadableFileError(
            f"{line}번째 줄부터 다른 종류의 표가 이어집니다. 내려받은 파일을 따로따로 넣어 주세요."
        )
    if len(filled) == 1:
        return not filled[0][0].isdecimal() and len(filled[0]) < 200
    return all(" : " in cell for cell in filled) or filled[0] in ("합계", "총계", "Total")
