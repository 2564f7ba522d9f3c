"""Reading the deals that a question is about, and how complete they are."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from bokdeok.core.months import month_end, months_between
from bokdeok.market.names import Location
from bokdeok.storage.database import Database
from bokdeok.storage.tables.deals import deal_months, deals

# 부동산 거래신고 등에 관한 법률 제3조 and 제6조의2.
REPORTING_DAYS = 30


class Deal(NamedTuple):
    contract_date: date
    district: str
    dong: str
    lot: str
    name: str
    area: float | None
    floor: int | None
    built: int | None
    price: int
    rent: int = 0
    is_renewal: bool | None = None
    is_direct: bool | None = None
    road_address: str = ""
    land_area: float | None = None

    @property
    def home(self) -> tuple[str, str, str, int] | None:
        """Equal for homes of one size on one lot; None where the lot is not disclosed."""
        is_known = self.area and self.lot and "*" not in self.lot
        return (self.district, self.dong, self.lot, round(self.area or 0)) if is_known else None


@dataclass(frozen=True)
class Selection:
    location: Location
    home_types: tuple[str, ...]
    deal: str
    start: date
    end: date
    min_area: float | None = None
    max_area: float | None = None
    is_renewal: bool | None = None


class Holding(NamedTuple):
    """One month of one kind of deal in one district."""

    district: str
    home_type: str
    deal: str
    month: date
    deal_count: int
    covers_from: date
    covers_through: date
    is_partial: bool
    downloaded: date | None


def select_deals(database: Database, selection: Selection) -> list[Deal]:
    """Oldest first, and in the same order however they were loaded."""
    query = sa.select(*deals.c[Deal._fields]).where(*_conditions(selection))
    with database.read() as connection:
        found = [Deal(*row) for row in connection.execute(query)]
    return sorted(found, key=lambda deal: (*deal[:5], deal.price, deal.area or 0, deal.floor or 0))


def holdings(database: Database, location: Location, as_of: date) -> list[Holding]:
    query = sa.select(*deal_months.c[Holding._fields]).where(
        deal_months.c.district.in_(location.districts), deal_months.c.covers_from <= as_of
    )
    with database.read() as connection:
        return [Holding(*row) for row in connection.execute(query)]


def gaps(held: list[Holding], selection: Selection) -> dict[date, str]:
    """Each month that is `absent`, `partial` (cut or filtered) or `open` (still being reported)."""
    by_month: dict[date, list[Holding]] = {}
    for holding in held:
        if holding.home_type in selection.home_types and holding.deal == selection.deal:
            by_month.setdefault(holding.month, []).append(holding)
    months = months_between(selection.start, selection.end)
    most = max((len({h.district for h in by_month.get(month, [])}) for month in months), default=0)
    found = {}
    for month in months:
        its = by_month.get(month, [])
        first, last = max(month, selection.start), min(month_end(month), selection.end)
        if not its:
            found[month] = "absent"
        elif any(h.downloaded and h.downloaded < last + timedelta(REPORTING_DAYS) for h in its):
            found[month] = "open"
        elif len({h.district for h in its}) < most or any(
            h.is_partial or h.covers_from > first or h.covers_through < last for h in its
        ):
            found[month] = "partial"
    return found


def _conditions(selection: Selection) -> Iterator[sa.ColumnElement[Any]]:
    location = selection.location
    yield deals.c.district.in_(location.districts)
    yield deals.c.home_type.in_(selection.home_types)
    yield deals.c.deal == selection.deal
    yield deals.c.month.between(selection.start.replace(day=1), selection.end)
    yield deals.c.contract_date.between(selection.start, selection.end)
    if location.dongs:
        yield deals.c.dong.in_(location.dongs)
    if location.lot:
        yield deals.c.lot == location.lot
    elif location.road_address:
        yield deals.c.road_address == location.road_address
    if location.names:
        yield deals.c.name.in_(location.names)
    if selection.min_area is not None:
        yield deals.c.area >= selection.min_area
    if selection.max_area is not None:
        yield deals.c.area <= selection.max_area
    if selection.is_renewal is not None:
        yield deals.c.is_renewal == selection.is_renewal
