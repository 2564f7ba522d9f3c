"""A summary of the deals that are held, read without touching one of them."""

from datetime import date, datetime

import sqlalchemy as sa
from pydantic import BaseModel

from bokdeok.storage.database import Database
from bokdeok.storage.tables.deals import deal_months


class DistrictDeals(BaseModel):
    district: str
    deals: int
    home_types: list[str]
    covers_from: date
    covers_through: date
    loaded_at: datetime


def districts_held(database: Database) -> list[DistrictDeals]:
    """Those with the most deals first."""
    months = deal_months.c
    query = sa.select(
        months.district,
        months.home_type,
        sa.func.sum(months.deal_count),
        sa.func.min(months.covers_from),
        sa.func.max(months.covers_through),
        sa.func.max(months.loaded_at),
    )
    query = query.group_by(months.district, months.home_type).order_by(months.home_type)
    held: dict[str, DistrictDeals] = {}
    with database.read() as connection:
        for district, home_type, count, first, last, loaded in connection.execute(query):
            before = held.get(district)
            held[district] = DistrictDeals(
                district=district,
                deals=count + (before.deals if before else 0),
                home_types=[*(before.home_types if before else ()), home_type],
                covers_from=min(first, before.covers_from) if before else first,
                covers_through=max(last, before.covers_through) if before else last,
                loaded_at=max(loaded, before.loaded_at) if before else loaded,
            )
    return sorted(held.values(), key=lambda item: (-item.deals, item.district))
