"""The home that a valuation is about, from what was said and what the deals show."""

from collections import Counter
from dataclasses import dataclass
from statistics import median
from typing import Literal

from pydantic import Field

from bokdeok.core.answer import Input
from bokdeok.market.analysis.selection import Deal, Holding
from bokdeok.market.analysis.statistics import grouped
from bokdeok.market.names import Location
from bokdeok.market.valuation.estimate import district_deals
from bokdeok.tools.base import Resources
from bokdeok.tools.market.deal_scope import (
    STORED_TYPES,
    CannotAnswerError,
    PlaceArguments,
    context_of,
    holdings_of,
    locate,
    of_kind,
    type_of,
    used,
)
from bokdeok.tools.market.deal_wording import money, spell_area, spell_floor

# The argument that takes each fact's amount.
ASKING = {"price": "asking_price", "deposit": "asking_deposit", "rent": "asking_rent"}
_HIGHEST_VILLA_FLOOR = 7
_NEAR_ENOUGH = 0.12


class HomeArguments(PlaceArguments):
    deal: Literal["sale", "jeonse", "wolse"] | None = Field(
        None, description="매매, 전세 또는 월세. 비우면 적은 금액을 따르고, 그것도 없으면 매매"
    )
    area: float | None = Field(None, description="전용면적(㎡). 단독·다가구 매매는 연면적")
    is_area_rough: bool = Field(
        False, description="평에서 어림한 면적이면 그 단지의 가까운 면적으로 봅니다"
    )
    floor: int | None = Field(None, ge=-99, le=200, description="층. 지하는 음수")
    built: int | None = Field(None, ge=1800, le=2200, description="준공 연도")
    land_area: float | None = Field(None, ge=0, le=10**6, description="대지(지분) 면적(㎡)")
    asking_price: int | None = Field(None, description="따져 볼 매매가(원)")
    asking_deposit: int | None = Field(None, description="따져 볼 보증금(원)")
    asking_rent: int | None = Field(None, description="따져 볼 월세(원)")

    @property
    def kind_of_deal(self) -> str:
        if self.asking_rent:
            return "wolse"
        return self.deal or ("jeonse" if self.asking_deposit and not self.asking_price else "sale")


@dataclass(frozen=True)
class ValuedHome:
    location: Location
    home_type: str
    home: Deal
    # Of its district, type and kind of deal.
    deals: list[Deal]
    inputs: list[Input]
    caveats: list[str]


def find_home(arguments: HomeArguments, resources: Resources) -> ValuedHome:
    locations, caveats = locate(arguments, resources)
    location, deal = locations[0], arguments.kind_of_deal
    held = holdings_of(location, arguments.as_of, resources)
    home_type = _type(location, arguments, held)
    districts = sorted({h.district for h in of_kind(held, location, home_type, deal)})
    if len(districts) > 1:
        raise CannotAnswerError(
            "needs_input",
            missing="place",
            question=f"{location.label} 안에서도 값의 차이가 큽니다. 어느 동, 어느 단지인가요?",
            choices=districts if len(districts) <= 6 else [],
            context=context_of(location),
        )
    deals = district_deals(resources.database, districts[0], home_type, deal, arguments.as_of)
    nearby = [d for d in deals if not location.dongs or d.dong in location.dongs]
    on_lot = [d for d in nearby if location.lot and d.lot == location.lot]
    own = [d for d in on_lot if d.name in location.names] or on_lot
    area = _area(arguments, own, nearby, location)
    dongs = Counter(d.dong for d in nearby).most_common(1) or [(dong, 0) for dong in location.dongs]
    built = arguments.built or next((b.built for b in location.buildings if b.built), None)
    home = Deal(
        arguments.as_of,
        districts[0],
        dongs[0][0] if location.dongs else "",
        _masked(location.lot) if home_type == "detached" else location.lot,
        name="",
        area=area,
        floor=arguments.floor,
        built=built,
        price=0,
        road_address=location.road_address,
        land_area=arguments.land_area,
    )
    is_type_assumed = not (
        location.buildings or arguments.home_type in (home_type, "multi_household")
    )
    inputs = [
        used("place", "집", location.label),
        used("home_type", "집의 종류", home_type, is_assumed=is_type_assumed),
        used("deal", "거래 종류", deal, is_assumed=deal == "sale" and not arguments.deal),
        used(
            "floor_area",
            "면적",
            spell_area(area),
            is_assumed=not arguments.area or arguments.is_area_rough,
        ),
        used(
            "floor",
            "층",
            spell_floor(home.floor) if home.floor else "중간층",
            is_assumed=not home.floor,
        ),
        *([used("built", "준공", f"{built}년")] if arguments.built else []),
    ]
    return ValuedHome(location, home_type, home, deals, inputs, caveats)


def _type(location: Location, arguments: HomeArguments, held: list[Holding]) -> str:
    stated: str | None = arguments.home_type
    is_low = (arguments.floor or 0) <= _HIGHEST_VILLA_FLOOR
    has_villas = any(holding.home_type == "villa" for holding in held)
    # A lot with no deal at all is seldom an apartment complex.
    if stated == "non_apartment" or (not stated and location.is_home and is_low and has_villas):
        stated = None if location.buildings and not stated else "villa"
    home_type = type_of(location, stated, held)
    return STORED_TYPES.get(home_type, (home_type,))[0]


def _area(arguments: HomeArguments, own: list[Deal], nearby: list[Deal], place: Location) -> float:
    sizes = Counter(deal.area for deal in own if deal.area)
    if area := arguments.area:
        # "84" is the complex's 84.97, and "34평" its nearest size.
        alike = [size for size in sizes if area == int(size)]
        if arguments.is_area_rough:
            alike = sorted(sizes, key=lambda size: abs(size - area))[:1]
        return next((size for size in alike if abs(size / area - 1) <= _NEAR_ENOUGH), area)
    if sizes and max(sizes) <= 1.05 * min(sizes) and sum(sizes.values()) > 2:
        return sizes.most_common(1)[0][0]
    groups = grouped(own or nearby, lambda deal: int(deal.area or 0))
    common = sorted(sorted(groups, key=lambda size: -len(groups[size]))[:6])
    rows = [
        [
            f"{size}㎡대",
            f"{len(groups[size]):,}",
            money(median(d.rent or d.price for d in groups[size])),
        ]
        for size in common
    ]
    raise CannotAnswerError(
        "needs_input",
        missing="area",
        question=f"{place.label}의 어느 크기인가요? 전용면적이나 평형을 알려 주세요. 층도 알려 주시면 더 정확합니다.",
        choices=[f"전용 {size}㎡" for size in common],
        lists={
            "많이 거래된 면적의 중위값": [
                f"{size}: {middle}({count}건)" for size, count, middle in rows
            ]
        }
        if rows
        else {},
        context=context_of(place),
    )


def _masked(lot: str) -> str:
    """The ministry discloses only the first digit of a detached house's lot."""
    main = lot.partition("-")[0]
    return main[:1] + "*" * (len(main) - 1) if len(main) > 1 else "*" * len(main)
