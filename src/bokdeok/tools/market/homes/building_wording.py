"""What a building's register means for someone who would live there."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from bokdeok.core.answer import Figure, Finding
from bokdeok.korean.spelling import spell_date, with_particle
from bokdeok.market.buildings import Building, Space

_MOST_ROWS = 8
_HIGHEST_VILLA = 4
_SHOP = re.compile("근린생활|근생")
_NO_LOAN = "실제로 주거용으로 빌려 살면 주택임대차보호법은 적용되지만, 전세대출과 보증금 반환보증이 대개 거절됩니다."
_LEASE_ACT = "주택임대차보호법 제2조"


def summary(address: str, buildings: Sequence[Building], as_of: date) -> list[str]:
    first = buildings[0]
    use = first.main_use or "용도 미기재"
    use += (
        f"({first.other_uses})" if first.other_uses and first.other_uses != first.main_use else ""
    )
    sentences = [f"{address} 건물의 대장상 용도는 {use}입니다."]
    if first.has_housing and first.is_divided is not None:
        sentences.append(_ownership(first))
    size = [f"주건축물 {len(buildings):,}동"] if len(buildings) > 1 else []
    if floors := max(building.floors for building in buildings):
        size.append(f"{'최고' if len(buildings) > 1 else '지상'} {floors}층")
    if size := [*size, *_counts(buildings)]:
        sentences.append(f"{', '.join(size)}입니다.")
    if first.approved:
        sentences.append(
            f"사용승인일은 {spell_date(first.approved)}({_age(first.approved, as_of)}년 경과)입니다."
        )
    return sentences


def table(buildings: Sequence[Building]) -> list[list[str]]:
    if len(buildings) > 1:
        rows = [
            [
                it.block or it.name or "-",
                it.kind or it.main_use,
                f"{it.floors}층",
                ", ".join(_counts([it])) or "-",
                str(it.approved or "-"),
            ]
            for it in buildings[:_MOST_ROWS]
        ]
        more = [[f"그 밖에 {len(buildings) - _MOST_ROWS}동", *"----"]] * (
            len(buildings) > _MOST_ROWS
        )
        return [["동", "용도", "층수", "세대·가구", "사용승인일"], *rows, *more]
    it = buildings[0]
    facts = {
        "건물 이름": it.name,
        "도로명주소": it.road_address,
        "대장 구분": {True: "집합건축물", False: "일반건축물", None: ""}[it.is_divided],
        "구조": it.structure,
        "층수": it.floors
        and f"지상 {it.floors}층" + f", 지하 {it.basements}층" * bool(it.basements),
        "연면적": it.floor_area and f"{it.floor_area:,}㎡",
        "대지면적": it.land_area and f"{it.land_area:,}㎡",
        "주차": it.parking and f"{it.parking:,}대",
        "승강기": it.lifts and f"{it.lifts}대",
    }
    return [
        ["항목", "대장의 내용"],
        *([name, str(value)] for name, value in facts.items() if value),
    ]


def figures(buildings: Sequence[Building], as_of: date) -> Iterator[Figure]:
    if approved := buildings[0].approved:
        yield Figure(name="approved_on", label="사용승인일", value=approved.isoformat(), unit="")
        yield Figure(name="building_age", label="경과 연수", value=_age(approved, as_of), unit="년")
    if homes := sum(it.households + it.families for it in buildings):
        yield Figure(name="household_count", label="세대·가구 수", value=homes, unit="")


def has_shops(buildings: Sequence[Building]) -> bool:
    """Among the homes. An estate's separate row of shops is no risk to them."""
    return any(_SHOP.search(it.uses) for it in buildings if it.has_housing)


def findings(
    buildings: Sequence[Building], floors: Sequence[Space], unit: Space | None
) -> Iterator[Finding]:
    homes, first = [it for it in buildings if it.has_housing], buildings[0]
    if unit and unit.is_not_housing:
        code = "neighbourhood_facility" if _SHOP.search(unit.use) else "not_housing"
        yield _risk(code, f"이 호실은 대장상 주택이 아니라 {unit.use}입니다. {_NO_LOAN}")
    elif not homes and first.kind == "오피스텔":
        message = (
            "오피스텔은 대장상 주택이 아닌 업무시설입니다. "
            "주거용으로 빌려 살면 주택임대차보호법이 적용되니 전입신고가 되는 집인지 확인하세요."
        )
        yield Finding(code="officetel", severity="info", message=message, basis=_LEASE_ACT)
    elif not homes:
        is_a_shop = any(_SHOP.search(it.uses) for it in buildings)
        what = "근린생활시설(근생)이 있고 " if is_a_shop else ""
        yield _risk(
            "neighbourhood_facility" if is_a_shop else "not_housing",
            f"표제부에 {what}주택은 적혀 있지 않습니다. {_NO_LOAN}",
        )
    elif has_shops(buildings) and not unit:
        shops = dict.fromkeys(it.floor for it in floors if it.is_not_housing)
        where = f"({', '.join(list(shops)[:_MOST_ROWS])})" if shops else ""
        yield _risk(
            "neighbourhood_facility",
            f"주택과 함께 근린생활시설(근생) 등 주택이 아닌 부분{where}이 있는 건물입니다. "
            f"계약할 호실이 그 부분이 아닌지 꼭 확인하세요. 근생이라면 {_NO_LOAN}",
        )
    if any(_is_shared_house(it) for it in homes):
        yield Finding(
            code="multi_household",
            severity="risky",
            message="건물 전체가 한꺼번에 경매되고 먼저 들어온 세입자들의 보증금이 내 앞에 놓입니다. "
            "그 보증금은 대개 등기부에 나오지 않으니 확정일자 부여현황과 전입세대확인서로 확인하세요.",
            basis="주택임대차보호법 제3조의6",
        )
    if first.approved is None:
        message = "대장에 사용승인일이 비어 있습니다. 오래된 건물이어서인지, 아직 승인 전인지 구청에 확인하세요."
        yield Finding(
            code="no_use_approval", severity="info", message=message, basis="건축법 제22조"
        )


def _risk(code: str, message: str) -> Finding:
    return Finding(code=code, severity="risky", message=message, basis=_LEASE_ACT)


def _is_shared_house(building: Building) -> bool:
    has_several = (
        building.kind in ("다가구주택", "다중주택") or building.families + building.households > 1
    )
    return building.is_divided is False and has_several


def _ownership(building: Building) -> str:
    kind = building.kind
    if not building.is_divided:
        if not _is_shared_house(building):
            return "호실별로 나뉘어 등기되지 않는 일반건축물입니다."
        name = kind or ("다가구주택" if "단독주택" in building.uses else "일반건축물")
        return f"호실별로 등기하는 다세대주택이 아니라, 건물 전체가 등기 하나인 {name}입니다."
    if kind in ("아파트", "오피스텔"):
        return "호실마다 따로 등기하는 집합건물입니다."
    if kind in ("다세대주택", "연립주택"):
        return f"다가구주택이 아니라 호실마다 따로 등기하는 {kind}입니다."
    is_low = kind is None and "공동주택" in building.uses and 0 < building.floors <= _HIGHEST_VILLA
    if is_low:
        return f"다가구주택이 아니라 호실마다 따로 등기하는 집합건물입니다. {building.floors}층이므로 다세대나 연립주택에 해당합니다."
    use = (
        f"이며, 용도에는 {with_particle(kind, '이라고', '라고')} 적혀 있습니다"
        if kind
        else "입니다"
    )
    return f"호실마다 따로 등기하는 집합건물{use}."


def _counts(buildings: Sequence[Building]) -> list[str]:
    totals = {
        "세대": sum(it.households for it in buildings),
        "가구": sum(it.families for it in buildings),
        "호": sum(it.units for it in buildings),
    }
    return [f"{count:,}{unit}" for unit, count in totals.items() if count]


def _age(approved: date, as_of: date) -> int:
    return max(
        0, as_of.year - approved.year - ((as_of.month, as_of.day) < (approved.month, approved.day))
    )
