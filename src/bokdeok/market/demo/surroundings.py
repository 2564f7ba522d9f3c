"""The invented city's listings, stations, schools, parks, complexes and lenders."""

from collections.abc import Iterator
from datetime import date
from itertools import product
from random import Random

from bokdeok.market.deals.model import shift_month
from bokdeok.market.demo.city import HOMES, TOWNS
from bokdeok.market.demo.trading import terms, worth
from bokdeok.market.reference.store import Record
from bokdeok.sources.finlife import LoanProduct, Purpose, Sector

# The kind, the end of the name, the detail, and metres north and east of the town's middle.
_FACILITIES = (
    ("station", "역", "가상선", 40, -60),
    ("school", "초등학교", "초등학교", 260, 180),
    ("school", "중학교", "중학교", -380, 240),
    ("school", "고등학교", "고등학교", 520, -450),
    ("park", "공원", "근린공원", -200, -420),
)
_FEATURES = ("남향", "올수리", "주차 가능", "엘리베이터", "즉시 입주")
_LENDERS: tuple[tuple[str, Sector, float], ...] = (
    ("가상은행", "bank", 3.7),
    ("상상은행", "bank", 3.9),
    ("동화생명", "insurer", 4.3),
    ("요술저축은행", "savings_bank", 5.4),
)
_PRODUCTS: tuple[tuple[Purpose, str, tuple[str, ...], str], ...] = (
    ("mortgage", "예시 주택담보대출", ("아파트", "아파트외"), "분할상환방식"),
    ("jeonse", "예시 전세자금대출", ("",), "만기일시상환방식"),
)


def facilities() -> Iterator[Record]:
    for town, (kind, ending, detail, north, east) in product(TOWNS, _FACILITIES):
        name = town.stem + ending
        place = {"address": town.address, **town.position(north, east)}
        yield {"key": f"demo {name}", "kind": kind, "name": name, "detail": detail, **place}


def legal_dongs() -> Iterator[Record]:
    for town in TOWNS:
        yield {"key": town.code, "name": town.address, "last_word": town.name, "is_current": True}


def complexes() -> Iterator[Record]:
    for home in filter(lambda home: home.name, HOMES):
        yield {
            "key": f"demo {home.name}",
            "name": home.name,
            "district": home.town.district,
            "dong": home.town.name,
            "lot": home.lot,
            "road_address": f"{home.town.district} {home.road_address}",
            "households": home.households,
            "buildings": home.households // 400 + 1,
            "parking": home.households,
            "approved": date(home.built, 6, 1),
            **home.position,
        }


def listings(today: date) -> Iterator[Record]:
    random = Random(0)
    for home, deal in product(HOMES, ("sale", "jeonse", "wolse")):
        is_house = home.home_type == "detached"
        for area in () if is_house and deal == "sale" else home.areas:
            floor = random.randint(1, home.floors)
            value = worth(home, area, floor, today) * random.uniform(0.97, 1.1)
            price, rent = terms(home, deal, value)
            yield {
                "key": f"demo {home.town.name} {home.lot} {deal} {area}",
                "name": home.name or "다가구",
                "district": home.town.district,
                "dong": home.town.name,
                "address": f"{home.town.address} {home.lot}",
                "home_type": "multi_household" if is_house else home.home_type,
                "deal": deal,
                "is_short_term": False,
                "is_range": False,
                "offers": 1,
                "price": price,
                "rent": rent or None,
                "area": area,
                "floor": f"{floor}/{home.floors}",
                "rooms": min(int(area // 28) + 1, 4),
                "built": home.built,
                "households": home.households,
                "schools": [],
                "features": random.sample(_FEATURES, 2),
                "seen": today,
                **home.position,
            }


def loan_products(today: date) -> Iterator[LoanProduct]:
    for (lender, sector, rate), (purpose, name, collaterals, repayment) in product(
        _LENDERS, _PRODUCTS
    ):
        for collateral, rate_kind in product(collaterals, ("변동금리", "고정금리")):
            lowest = rate + 0.2 * (rate_kind == "고정금리") + 0.3 * (collateral == "아파트외")
            yield LoanProduct(
                purpose,
                sector,
                lender,
                name,
                collateral,
                repayment,
                rate_kind,
                lowest_rate=round(lowest, 2),
                highest_rate=round(lowest + 1.2, 2),
                average_rate=round(lowest + 0.4, 2),
                limit="LTV 70%" if purpose == "mortgage" else "보증금의 80%",
                prepayment_fee="3년 안에 갚으면 0.6%",
                channels="영업점,스마트폰",
                disclosed=shift_month(today, 0),
            )
