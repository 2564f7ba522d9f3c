"""The code of the lot that a message names, which the building register is asked by."""

import sqlalchemy as sa

from bokdeok.market.names import Location
from bokdeok.market.reference.addresses import districts_meant, legal_spelling, lot_address
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.sources.building_hub import Lot
from bokdeok.storage.database import Database
from bokdeok.storage.tables.reference import legal_dongs


def lot_named(text: str, where: Whereabouts) -> Location | None:
    """Its districts are empty if only the 법정동 table can tell them."""
    districts = tuple(name for place in where.places for name in place.districts)
    if typed := lot_address(text):
        dong, lot = (span.text for span in typed)
        return Location(
            where.home.label if where.home else f"{dong} {lot}", districts, (dong,), lot
        )
    if where.home and where.home.lot:
        return where.home
    estate = next((it for it in where.estates if it.lot), None)
    if estate is None or len(where.sites) > 1:
        return None
    districts = tuple(sorted(districts_meant(estate.district, estate.dong)))
    return Location(estate.label, districts, (estate.dong,), estate.lot)


def coded_lots(database: Database, place: Location, text: str) -> list[Lot]:
    """Several where the 동's name is not enough. Other words of `text` narrow them."""
    word = legal_spelling(place.dongs[0].split()[-1])
    query = sa.select(*legal_dongs.c["key", "name"]).filter_by(last_word=word, is_current=True)
    with database.read() as connection:
        lots = [
            Lot(code, name, place.lot) for code, name in connection.execute(query.order_by("key"))
        ]
    if place.districts:
        lots = [
            lot
            for lot in lots
            if not districts_meant(lot.dong).isdisjoint(place.districts) or _starts_with(lot, place)
        ]
    said = f"{text} {place.dongs[0]}"
    shared = [sum(part in said for part in lot.dong.split()) for lot in lots]
    return [lot for lot, count in zip(lots, shared, strict=True) if count == max(shared)]


def has_codes(database: Database) -> bool:
    with database.read() as connection:
        return connection.scalar(sa.select(legal_dongs.c.key).limit(1)) is not None


def _starts_with(lot: Lot, place: Location) -> bool:
    """For a district that the gazetteer lacks."""
    return any(lot.dong.startswith(f"{district} ") for district in place.districts)
