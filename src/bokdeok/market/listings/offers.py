"""The listings in a place, and the complexes there that have recent deals."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields
from datetime import date, timedelta
from statistics import median_low
from typing import Any

import sqlalchemy as sa

from bokdeok.market.listings.model import Criteria, Offer
from bokdeok.market.names import Building, Location
from bokdeok.market.reference.atlas import Chart, Estate, lies_in, point_of
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.storage.database import Database
from bokdeok.storage.tables.deals import deals
from bokdeok.storage.tables.reference import listings

# Around a station or school that is named as the place.
LANDMARK_METRES = 1000
RECENT_MONTHS = 6
_RECENT = timedelta(days=round(RECENT_MONTHS * 30.5))
_DEGREES_AROUND = 0.012
# Their rents are set by a scheme, and they are not on the open market.
_PUBLIC_RENTAL = re.compile("임대|행복주택")
_PLAIN_FIELDS = [it.name for it in fields(Offer) if it.name in listings.c]


def listings_in(database: Database, chart: Chart, where: Whereabouts) -> list[Offer]:
    """All that are on offer there, or anywhere if it names no place."""
    query = sa.select(listings).where(listings.c.offers > 0).order_by(listings.c.key)
    station = where.unknown if where.unknown and where.unknown.endswith("역") else None
    if where.estates:
        same = [(it.name, it.district, it.dong) for it in where.estates]
        query = query.where(sa.tuple_(*listings.c["name", "district", "dong"]).in_(same))
    elif where.home:
        return []
    elif where.landmark:
        latitude, name = where.landmark.point.latitude, where.landmark.name
        is_close = listings.c.latitude.between(
            latitude - _DEGREES_AROUND, latitude + _DEGREES_AROUND
        )
        query = query.where(is_close | listings.c.station.startswith(name, autoescape=True))
    elif station:
        is_walkable = listings.c.station_metres <= LANDMARK_METRES
        query = query.where(is_walkable, listings.c.station.startswith(station, autoescape=True))
    elif where.places:
        areas = [it for it in chart.listed_areas if any(lies_in(*it, at) for at in where.places)]
        query = query.where(sa.tuple_(*listings.c["district", "dong"]).in_(areas))
    with database.read() as connection:
        offers = [_listing(row) for row in connection.execute(query).mappings()]
    return _near_the_landmark(offers, where)


def past_deals_in(
    database: Database,
    chart: Chart,
    where: Whereabouts,
    places: Sequence[Location],
    criteria: Criteria,
    as_of: date,
) -> list[Offer]:
    """For each complex, size and kind of deal, the middle one of its recent deals."""
    home_type = "detached" if criteria.home_type == "multi_household" else criteria.home_type
    wanted = [
        deals.c.deal.in_(criteria.deals),
        deals.c.contract_date <= as_of,
        # A detached house has no name or lot by which to find it again.
        deals.c.home_type == home_type if home_type else deals.c.home_type != "detached",
        # Renewals and sales within a family are not prices that a newcomer could get.
        deals.c.is_renewal.is_not(True),
        deals.c.is_direct.is_not(True),
    ]
    groups = defaultdict[tuple[Any, ...], list[sa.RowMapping]](list)
    for row in _recent(database, places, wanted):
        is_meant = any(_is_at(row, place) for place in places if row["district"] in place.districts)
        if is_meant and not _PUBLIC_RENTAL.search(row["name"]):
            size = int(row["area"] or 0)
            groups[*(row[it] for it in ("district", "dong", "lot", "name", "deal")), size].append(
                row
            )
    return _near_the_landmark(
        [_past_deal(rows, criteria, chart) for rows in groups.values()], where
    )


def _recent(
    database: Database, places: Sequence[Location], wanted: list[sa.ColumnElement[bool]]
) -> Iterator[sa.RowMapping]:
    """Counted back from each district's last loaded deal, which may be long ago."""
    with database.read() as connection:
        for district in dict.fromkeys(name for place in places for name in place.districts):
            there = [deals.c.district == district, *wanted]
            if last := connection.scalar(
                sa.select(sa.func.max(deals.c.contract_date)).where(*there)
            ):
                first = last - _RECENT
                is_recent = [deals.c.month >= first.replace(day=1), deals.c.contract_date > first]
                yield from connection.execute(sa.select(deals).where(*there, *is_recent)).mappings()


def _is_at(row: sa.RowMapping, place: Location) -> bool:
    if place.dongs and row["dong"] not in place.dongs:
        return False
    return not place.is_home or (row["lot"] == place.lot and row["name"] in place.names)


def _listing(row: sa.RowMapping) -> Offer:
    values = {name: row[name] for name in _PLAIN_FIELDS}
    values |= {name: tuple(row[name]) for name in ("schools", "features")}
    return Offer(**values, point=point_of(row["latitude"], row["longitude"]))


def _past_deal(rows: list[sa.RowMapping], criteria: Criteria, chart: Chart) -> Offer:
    if rows[0]["deal"] == "wolse":
        # Deposit and rent trade against each other, so any terms that fit show what can be had.
        rows = [
            it
            for it in rows
            if criteria.price.admits(it["price"]) and criteria.rent.admits(it["rent"])
        ] or rows
    _, _, index = median_low((it["rent"], it["price"], index) for index, it in enumerate(rows))
    row = rows[index]
    building = Building(*(row[name] for name in Building._fields))
    estate = _most_telling(chart.estates_of(building))
    return Offer(
        name=row["name"] or f"{row['dong']} {row['subtype'] or '단독·다가구'}",
        district=row["district"],
        dong=row["dong"],
        address=f"{row['district']} {row['dong']} {row['lot']}".strip(),
        home_type=row["home_type"],
        deal=row["deal"],
        price=row["price"],
        rent=row["rent"] or None,
        is_past_deal=True,
        offers=len(rows),
        area=row["area"],
        floor=str(row["floor"]) if row["floor"] is not None and len(rows) == 1 else None,
        built=row["built"],
        households=estate and estate.households,
        point=estate and estate.point,
        seen=max(it["contract_date"] for it in rows),
    )


def _most_telling(estates: list[Estate]) -> Estate | None:
    return max(estates, key=lambda it: (bool(it.point), it.households or 0), default=None)


def _near_the_landmark(offers: list[Offer], where: Whereabouts) -> list[Offer]:
    if where.landmark is None or where.estates:
        return offers
    point = where.landmark.point
    return [
        offer
        for offer in offers
        if (point.metres_to(offer.point) if offer.point else offer.station_metres or 10**6)
        <= LANDMARK_METRES
    ]
