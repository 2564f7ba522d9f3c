"""Putting the invented city into a database, through the stores that real data goes through."""

from datetime import date
from pathlib import Path

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.months import months_between
from bokdeok.market.buildings import store_records
from bokdeok.market.deals.batch import Batch
from bokdeok.market.deals.model import Scope, shift_month
from bokdeok.market.deals.store import store
from bokdeok.market.demo import DATASET, surroundings
from bokdeok.market.demo.city import HOMES
from bokdeok.market.demo.registers import register
from bokdeok.market.demo.trading import deals_in
from bokdeok.market.loans import store_products
from bokdeok.market.reference.store import merge
from bokdeok.sources.building_hub import Lot
from bokdeok.storage.database import Database
from bokdeok.storage.tables import reference
from bokdeok.storage.tables.base import revisions

_MONTHS = 24


def fill(database: Database, home: Path, today: date) -> None:
    """Does nothing twice in a day; on a later one it adds the deals made since."""
    with database.read() as connection:
        if connection.scalar(sa.select(revisions.c.stamp).filter_by(dataset=DATASET)) == str(today):
            return
    first = shift_month(today, -_MONTHS)
    with Batch(home) as batch:
        for month in months_between(first, today):
            for key, deal in deals_in(month):
                if deal.contract_date <= today.isoformat():
                    batch.add(key, tuple(deal))
        store(database, home, batch, Scope(first, today, downloaded=today))
    merge(database, reference.facilities, list(surroundings.facilities()))
    merge(database, reference.legal_dongs, list(surroundings.legal_dongs()))
    merge(database, reference.complexes, list(surroundings.complexes()))
    merge(database, reference.listings, list(surroundings.listings(today)))
    store_products(database, list(surroundings.loan_products(today)))
    for building in HOMES:
        lot = Lot(building.town.code, building.town.address, building.lot)
        for operation, items in register(building, today).items():
            store_records(database, lot, operation, items)
    with database.write() as connection:
        connection.execute(revisions.delete().filter_by(dataset=DATASET))
        stamp = {"dataset": DATASET, "stamp": str(today), "changed_at": clock.now()}
        connection.execute(revisions.insert(), stamp)
