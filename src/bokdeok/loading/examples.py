"""Questions that this install can answer, made from what it holds."""

from collections.abc import Iterator
from datetime import timedelta

import sqlalchemy as sa

from bokdeok.loading.market_status import MarketStatus
from bokdeok.market.deals.holdings import DistrictDeals
from bokdeok.market.demo.city import HOMES
from bokdeok.matters.catalogue import ASKS_FOR_THE_LIST
from bokdeok.storage.database import Database
from bokdeok.storage.tables.deals import deals
from bokdeok.storage.tables.reference import complexes, listings

_WITHOUT_DATA = (
    "전세 계약이 끝났는데 집주인이 보증금을 안 돌려줘요",
    "전세 3억인데 갱신할 때 얼마까지 올릴 수 있나요?",
    "5억 아파트 매매 중개수수료는 얼마인가요?",
    "확정일자가 뭔가요?",
)
_TYPES = {"apartment": "아파트", "villa": "빌라", "officetel": "오피스텔", "detached": "단독주택"}
_DEALS = {"sale": "매매", "jeonse": "전세", "wolse": "월세"}


def example_questions(database: Database, market: MarketStatus, *, is_demo: bool) -> list[str]:
    with database.read() as connection:
        found = [*_on_deals(connection, market.districts[0])] if market.deals else []
        found += _on_reference(connection, market)
    if is_demo:
        villa = next(home for home in HOMES if home.home_type == "villa")
        found.append(f"{villa.town.name} {villa.lot} 건축물대장 보여줘")
    return [*found, *_WITHOUT_DATA, ASKS_FOR_THE_LIST]


def _on_deals(connection: sa.Connection, held: DistrictDeals) -> Iterator[str]:
    since = held.covers_through - timedelta(days=365)
    recent = (deals.c.district == held.district, deals.c.contract_date > since)

    def commonest(*names: str) -> sa.Select[*tuple[str, ...]]:
        columns = list(deals.c[names])
        query = sa.select(*columns).where(*recent).group_by(*columns)
        return query.order_by(sa.func.count().desc(), *columns).limit(1)

    district = held.district.split()[-1]
    usual = commonest("dong", "home_type", "deal").where(deals.c.deal != "wolse")
    if row := connection.execute(usual).first():
        kind = f"{_TYPES[row.home_type]} {_DEALS[row.deal]}"
        yield f"{district} {row.dong} {kind} 시세 알려줘"
        yield f"{held.district} {kind} 가격 추이는 어때?"
    sold = commonest("dong", "name", "area").where(
        deals.c.deal == "sale", deals.c.name != "", deals.c.area > 0
    )
    if row := connection.execute(sold).first():
        yield f"{district} {row.dong} {row.name} 전용 {int(row.area)}㎡ 적정 매매가는 얼마야?"


def _on_reference(connection: sa.Connection, market: MarketStatus) -> Iterator[str]:
    columns = list(listings.c["district", "deal"])
    offered = sa.select(*columns).where(listings.c.offers > 0).group_by(*columns)
    if row := connection.execute(offered.order_by(sa.func.count().desc(), *columns)).first():
        yield f"{row.district} {_DEALS[row.deal]} 매물 찾아줘"
    placed = sa.select(complexes).where(
        complexes.c.latitude.is_not(None), complexes.c.households > 0
    )
    largest = connection.execute(placed.order_by(complexes.c.households.desc()).limit(1)).first()
    if largest and (market.stations or market.schools):
        yield f"{largest.dong} {largest.name} 주변에 지하철역과 학교가 있어?"
    if market.loan_products:
        yield "은행 전세자금대출 상품 금리 비교해줘"
