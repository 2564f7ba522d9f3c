"""What market data is held and how fresh it is."""

from datetime import date, datetime

import sqlalchemy as sa
from pydantic import BaseModel

from bokdeok.core import clock
from bokdeok.market.deals.holdings import DistrictDeals, districts_held
from bokdeok.storage.database import Database
from bokdeok.storage.tables import reference
from bokdeok.storage.tables.base import revisions
from bokdeok.storage.tables.deals import DATASET

# Deals are reported within 30 days, so older data lacks a month or more that could be had.
_STALE_AFTER_DAYS = 60
_DISTRICTS_NAMED = 3


class MarketStatus(BaseModel):
    deals: int
    deals_from: date | None
    deals_through: date | None
    deals_loaded: datetime | None
    districts: list[DistrictDeals]
    listings: int
    listings_seen: date | None
    stations: int
    schools: int
    parks: int
    complexes: int
    legal_dongs: int
    loan_products: int
    loans_disclosed: date | None


def market_status(database: Database) -> MarketStatus:
    districts = districts_held(database)
    listings, loans, facilities = reference.listings, reference.loan_products, reference.facilities
    products = sa.select(loans.c.lender, loans.c.name).distinct().subquery()
    with database.read() as connection:

        def count(table: sa.FromClause, *conditions: sa.ColumnElement[bool]) -> int:
            query = sa.select(sa.func.count()).select_from(table).where(*conditions)
            return connection.execute(query).scalar_one()

        return MarketStatus(
            deals=sum(held.deals for held in districts),
            deals_from=min((held.covers_from for held in districts), default=None),
            deals_through=max((held.covers_through for held in districts), default=None),
            deals_loaded=connection.scalar(
                sa.select(revisions.c.changed_at).filter_by(dataset=DATASET)
            ),
            districts=districts,
            listings=count(listings, listings.c.offers > 0),
            listings_seen=connection.scalar(sa.select(sa.func.max(listings.c.seen))),
            stations=count(facilities, facilities.c.kind == "station"),
            schools=count(facilities, facilities.c.kind == "school"),
            parks=count(facilities, facilities.c.kind == "park"),
            complexes=count(reference.complexes),
            legal_dongs=count(reference.legal_dongs),
            loan_products=count(products),
            loans_disclosed=connection.scalar(sa.select(sa.func.max(loans.c.disclosed))),
        )


def market_steps(market: MarketStatus) -> list[str]:
    def is_old(day: date | None) -> bool:
        return day is not None and (clock.today() - day).days > _STALE_AFTER_DAYS

    steps = []
    if not market.districts:
        steps.append(
            "실거래가가 없어 시세를 답하지 못합니다. rt.molit.go.kr에서 받은 파일을 `bokdeok import`로 "
            "넣거나 `bokdeok sync deals --region 지역`으로 받으세요. "
            "`bokdeok serve --demo`로 가상의 도시에서 먼저 써 볼 수 있습니다."
        )
    elif old := [held.district for held in market.districts if is_old(held.covers_through)]:
        more = f" 등 {len(old)}곳" if len(old) > _DISTRICTS_NAMED else ""
        steps.append(
            f"최근 두 달의 실거래가가 없습니다: {', '.join(old[:_DISTRICTS_NAMED])}{more}. "
            "`bokdeok sync deals`로 받거나 새 파일을 `bokdeok import`로 넣으세요."
        )
    if is_old(market.listings_seen):
        steps.append(f"매물은 {market.listings_seen}에 확인한 것입니다. 새 매물 파일을 넣으세요.")
    if is_old(market.loans_disclosed):
        steps.append("대출 상품 공시가 오래되었습니다. `bokdeok sync loans`로 새로 받으세요.")
    return steps
