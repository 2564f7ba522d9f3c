"""A deal on its way into the database, and what its source claims to cover."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bokdeok.core.months import add_months

HOME_TYPES = {
    "apartment": "아파트",
    "villa": "연립·다세대",
    "officetel": "오피스텔",
    "detached": "단독·다가구",
}
# The ministry has published sales since then.
FIRST_MONTH = date(2006, 1, 1)


class Deal(NamedTuple):
    """The columns of `deal_rows`, as the driver takes them."""

    dong: str
    contract_date: str
    price: int
    rent: int
    area: float | None
    lot: str
    floor: int | None
    is_renewal: bool | None
    name: str
    road_address: str
    block: str
    subtype: str
    land_area: float | None
    built: int | None
    is_direct: bool | None
    cancelled: bool


class SegmentKey(NamedTuple):
    district: str
    home_type: str
    deal: str
    month: date


@dataclass(frozen=True)
class Scope:
    first: date
    last: date
    # Known to leave deals out.
    is_partial: bool = False
    # Set only for a download known to hold every deal: it was made on this day or later.
    downloaded: date | None = None
    # The service has just given each month in full, so even a small month can be set right.
    is_live: bool = False


def shift_month(day: date, by: int) -> date:
    """The first day of a month before or after."""
    return add_months(day.replace(day=1), by)
