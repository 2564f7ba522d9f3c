"""Deals, sizes and periods as the market tools write them."""

from collections.abc import Sequence
from datetime import date

from bokdeok.core.answer import Figure
from bokdeok.core.exhibits import DealPoint, Deals
from bokdeok.korean.spelling import spell_date, spell_won
from bokdeok.market.analysis.selection import REPORTING_DAYS, Deal

HOME_TYPES = {
    "apartment": "아파트",
    "villa": "빌라(연립·다세대)",
    "officetel": "오피스텔",
    "detached": "단독·다가구",
    "multi_household": "단독·다가구",
    "non_apartment": "빌라·오피스텔·단독다가구",
}
DEALS = {"sale": "매매", "jeonse": "전세", "wolse": "월세"}
DOUBTS = {"absent": "자료 없음", "partial": "일부만", "open": "신고 중", "thin": "표본 적음"}
SOURCE = "자료: 국토교통부 실거래가 형식으로 불러온 신고 자료. 해제된 거래는 뺐습니다."
HOW_TO_LOAD = [
    "국토교통부 실거래가 공개시스템(rt.molit.go.kr)에서 그 지역의 파일을 내려받아 bokdeok import 명령으로 불러옵니다.",
    "공공데이터포털 인증키가 있으면 bokdeok sync deals 명령으로 바로 받을 수 있습니다.",
]
_STALE_DAYS = 75
_MOST_POINTS = 200


def money(amount: float) -> str:
    """To the 만 원 in which deals are reported."""
    return spell_won(int(round(amount, -4)))


def spell_terms(deal: Deal) -> str:
    return f"{money(deal.price)} / 월 {money(deal.rent)}" if deal.rent else money(deal.price)


def spell_area(area: float) -> str:
    return f"{round(area, 2):g}㎡"


def spell_floor(floor: int) -> str:
    return f"지하 {-floor}층" if floor < 0 else f"{floor}층"


def spell_size(least: float | None, most: float | None) -> str:
    if least and most:
        is_one_size = least == int(least) and least + 0.99 < most < least + 1
        return f"{least:g}㎡대" if is_one_size else f"{round(least, 2):g}~{spell_area(most)}"
    if least:
        return f"{spell_area(least)} {'이상' if least == round(least, 2) else '초과'}"
    return f"{spell_area(most)} {'이하' if most == round(most, 2) else '미만'}" if most else ""


def spell_month(month: date) -> str:
    return f"{month.year}년 {month.month}월"


def spell_period(start: date, end: date) -> str:
    return f"{spell_date(start)}~{spell_date(end)}"


def spell_month_range(months: Sequence[date]) -> str:
    first, last = months[0], months[-1]
    if first.year == last.year and first != last:
        return f"{first.year}년 {first.month}~{last.month}월"
    return "~".join(map(spell_month, dict.fromkeys((first, last))))


def won_figure(name: str, label: str, amount: int) -> Figure:
    return Figure(name=name, label=label, value=amount, unit="원")


def count_figure(name: str, label: str, count: int) -> Figure:
    return Figure(name=name, label=label, value=count, unit="건")


def staleness(latest: date, as_of: date) -> list[str]:
    days = (as_of - latest).days
    caveat = f"자료가 {spell_date(latest)}까지뿐이라 {days // 30}개월쯤 지난 시세입니다. 지금 가격은 다를 수 있습니다."
    return [caveat] * (days > _STALE_DAYS)


def gap_caveats(gaps: dict[date, str]) -> list[str]:
    reasons = {
        "absent": "불러오지 않아 집계에서 빠졌습니다",
        "partial": "일부만 불러와 건수가 실제보다 적습니다",
        "open": f"신고 기한({REPORTING_DAYS}일)이 지나기 전에 받은 것이라 건수가 더 늘 수 있습니다",
    }
    caveats = []
    for kind, reason in reasons.items():
        if months := [month for month, gap in gaps.items() if gap == kind]:
            named = ", ".join(map(spell_month, months))
            if len(months) > 3:
                named = f"{spell_month_range(months)} 가운데 {len(months)}개월"
            caveats.append(f"{named} 자료는 {reason}.")
    return caveats


def deal_table(deals: Sequence[Deal]) -> list[list[str]]:
    rows = [
        [
            deal.contract_date.isoformat(),
            _name(deal),
            spell_area(deal.area) if deal.area else "-",
            spell_floor(deal.floor) if deal.floor else "-",
            str(deal.built or "-"),
            spell_terms(deal)
            + " (갱신)" * bool(deal.is_renewal)
            + " (직거래)" * bool(deal.is_direct),
        ]
        for deal in deals
    ]
    return [["계약일", "집", "면적", "층", "준공", "금액"], *rows]


def deals_exhibit(title: str, deals: Sequence[Deal]) -> Deals:
    """Evenly thinned when there are too many to draw."""
    step = -(-len(deals) // _MOST_POINTS)
    points = [
        DealPoint(
            day=deal.contract_date,
            price=deal.price,
            rent=deal.rent or None,
            area=deal.area,
            floor=deal.floor,
            name=_name(deal),
        )
        for deal in deals[::-step][::-1]
        if deal.area
    ]
    return Deals(title=title + (f" ({step}건에 하나씩)" if step > 1 else ""), deals=points)


def _name(deal: Deal) -> str:
    return f"{deal.dong} {deal.name if deal.name[:1] not in ('', '(') else deal.lot}".strip()
