"""The invented city's prices and deals. A month's deals are the same whenever they are made."""

from collections.abc import Iterator
from datetime import date
from random import Random

from bokdeok.core.months import month_end
from bokdeok.market.deals.model import Deal, SegmentKey
from bokdeok.market.demo.city import HOMES, TOWNS, Home

_PRICES_OF = date(2026, 1, 1)
_SHARE_OF_APARTMENT_PRICE = {"apartment": 1, "officetel": 0.75, "villa": 0.6, "detached": 0.55}
_JEONSE_RATIO = {"apartment": 0.58, "officetel": 0.86, "villa": 0.78, "detached": 0.6}
_SCATTER = {"apartment": 0.025, "officetel": 0.04, "villa": 0.07, "detached": 0.1}
_MOST_A_MONTH = {"apartment": 7, "officetel": 5, "villa": 2, "detached": 4}
_CONVERSION_RATE = 0.05
_WHOLE_HOUSE_AREA = 210.0


def worth(home: Home, area: float, floor: int, day: date) -> float:
    # One district rises faster, so that comparing them shows something.
    growth = 1.07 if home.town.district == TOWNS[0].district else 1.02
    trend: float = growth ** ((day - _PRICES_OF).days / 365)
    age = 1 - 0.007 * (_PRICES_OF.year - home.built)
    height = 0.95 + 0.08 * floor / home.floors
    level = home.town.price_level * _SHARE_OF_APARTMENT_PRICE[home.home_type]
    return level * area * trend * age * height


def terms(home: Home, deal: str, value: float) -> tuple[int, int]:
    """The price or deposit, and the monthly rent."""
    jeonse = value * _JEONSE_RATIO[home.home_type]
    if deal != "wolse":
        return int(round(value if deal == "sale" else jeonse, -6)), 0
    deposit = int(round(jeonse / 8, -7)) or 5_000_000
    return deposit, int(round((jeonse - deposit) * _CONVERSION_RATE / 12, -4))


def deals_in(month: date) -> Iterator[tuple[SegmentKey, Deal]]:
    random = Random(month.toordinal())
    for home in HOMES:
        for deal in ("sale", "jeonse", "wolse"):
            key = SegmentKey(home.town.district, home.home_type, deal, month)
            most = _MOST_A_MONTH[home.home_type]
            for _ in range(random.randint(most // 3, most)):
                day = month.replace(day=random.randint(1, month_end(month).day))
                yield key, _deal(home, deal, day, random)


def _deal(home: Home, deal: str, day: date, random: Random) -> Deal:
    is_sale, is_house = deal == "sale", home.home_type == "detached"
    area = _WHOLE_HOUSE_AREA if is_sale and is_house else random.choice(home.areas)
    floor, is_renewal = random.randint(1, home.floors), not is_sale and random.random() < 0.35
    value = worth(home, area, floor, day) * random.gauss(1, _SCATTER[home.home_type])
    price, rent = terms(home, deal, value * (0.93 if is_renewal else 1))
    return Deal(
        dong=home.town.name,
        contract_date=day.isoformat(),
        price=price,
        rent=rent,
        area=area,
        lot="1**" if is_house else home.lot,
        floor=None if is_house else floor,
        is_renewal=None if is_sale else is_renewal,
        name=home.name,
        road_address="" if is_house else home.road_address,
        block="",
        subtype="다가구" if is_house else "",
        land_area=140.0 if is_sale and is_house else None,
        built=home.built,
        is_direct=random.random() < 0.05 if is_sale else None,
        cancelled=is_sale and random.random() < 0.03,
    )
