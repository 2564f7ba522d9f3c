"""The invented buildings' registers, in the fields that 건축HUB replies with."""

from datetime import date

from bokdeok.market.demo.city import Home
from bokdeok.market.demo.trading import worth
from bokdeok.sources.building_hub import Item, Operation

_USES = {
    "apartment": ("공동주택", "아파트"),
    "officetel": ("업무시설", "오피스텔"),
    "villa": ("공동주택", "다세대주택"),
    "detached": ("단독주택", "다가구주택"),
}
_SHOP = ("제2종근린생활시설", "사무소")
_OFFICIAL_SHARE = 0.69


def register(home: Home, today: date) -> dict[Operation, list[Item]]:
    is_house, floors = home.home_type == "detached", range(1, home.floors + 1)
    main_use, other_use = _USES[home.home_type]
    count = {"detached": "fmlyCnt", "officetel": "hoCnt"}.get(home.home_type, "hhldCnt")
    title = {
        "platPlc": f"{home.town.address} {home.lot}번지",
        "newPlatPlc": f"{home.town.district} {home.road_address}",
        "bldNm": home.name,
        "regstrGbCdNm": "일반" if is_house else "집합",
        "mainAtchGbCdNm": "주건축물",
        "mainPurpsCdNm": main_use,
        "etcPurps": f"{other_use}, {_SHOP[0]}" if _use(home, 2) == _SHOP else other_use,
        count: str(home.households),
        "grndFlrCnt": str(home.floors),
        "totArea": f"{home.households * home.areas[-1] * 1.2:.0f}",
        "strctCdNm": "철근콘크리트구조",
        "oudrAutoUtcnt": str(home.households),
        "useAprDay": f"{home.built}0601",
    }
    units, prices, new_year = [], [], date(today.year - (today.month < 5), 1, 1)
    for floor in () if is_house else floors:
        for line, area in enumerate(home.areas, 1):
            unit = {"mgmBldrgstPk": f"{floor}{line:02}"}
            own = {"hoNm": f"{floor}{line:02}호", "exposPubuseGbCdNm": "전유"}
            units.append(unit | own | _space(home, floor, area))
            if home.home_type != "officetel" and _use(home, floor) != _SHOP:
                won = round(worth(home, area, floor, new_year) * _OFFICIAL_SHARE, -6)
                prices.append(unit | {"hsprc": f"{won:.0f}", "stdDay": f"{new_year:%Y%m%d}"})
    levels = [_space(home, floor, sum(home.areas)) for floor in floors]
    return {"title": [title], "floors": levels, "units": units, "prices": prices}


def _use(home: Home, floor: int) -> tuple[str, str]:
    """The newest villas let an office floor as homes, which the register gives away."""
    return _SHOP if home.name.endswith("동화빌라") and floor == 2 else _USES[home.home_type]


def _space(home: Home, floor: int, area: float) -> Item:
    main_use, other_use = _use(home, floor)
    uses = {"mainPurpsCdNm": main_use, "etcPurps": other_use}
    return {"flrGbCdNm": "지상", "flrNoNm": f"{floor}층", "area": f"{area:.1f}", **uses}
