"""Carrying out a search or a recommendation: listings first, and else past deals."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import timedelta
from statistics import median_low

from bokdeok.core.answer import Figure, Input
from bokdeok.core.case import fact_types
from bokdeok.core.exhibits import Homes
from bokdeok.core.limits import Limits
from bokdeok.korean.spelling import spell_date, spell_won
from bokdeok.market.listings.model import Criteria, Offer
from bokdeok.market.listings.offers import (
    LANDMARK_METRES,
    RECENT_MONTHS,
    listings_in,
    past_deals_in,
)
from bokdeok.market.listings.ranking import NEAR_METRES, Match, Ranking, cost, rank
from bokdeok.market.names import Location, Names
from bokdeok.market.reference.addresses import EITHER, districts_meant
from bokdeok.market.reference.atlas import Atlas, Chart
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.tools.base import Resources
from bokdeok.tools.market.homes import offer_wording as wording
from bokdeok.tools.market.homes.places import MOST_CHOICES, ask_which, whereabouts
from bokdeok.tools.market.homes.wishes import Wishes
from bokdeok.tools.report import Report

_PAGE = 5
_NEW_YEARS = 5
_STALE = timedelta(days=30)
_MOST_DISTRICTS = 30
# A sum of no stated kind is taken for a deposit below this.
_LEAST_SALE_PRICE = 100_000_000
_SCHOOLS = {"any": "학교", "elementary": "초등학교", "middle": "중학교", "high": "고등학교"}
_ORDERS = {"cheapest": "싼 순", "dearest": "비싼 순", "largest": "넓은 순", "newest": "새 건물 순"}
_HOW_TO_LOAD = [
    "매물 목록(CSV나 엑셀)을 bokdeok import로 불러오세요. 주소, 종류, 거래, 가격 열만 있으면 됩니다.",
    "국토교통부 실거래가 공개시스템(rt.molit.go.kr)에서 받은 파일을 불러오면 조건에 맞는 지난 거래를 찾아 드립니다.",
]


@dataclass(frozen=True)
class _Search:
    wishes: Wishes
    criteria: Criteria
    where: Whereabouts
    chart: Chart
    is_strict: bool

    def rank(self, offers: list[Offer]) -> Ranking:
        anchor = self.where.landmark.point if self.where.landmark else None
        year, order = self.wishes.as_of.year, self.wishes.order
        return rank(
            offers,
            self.criteria,
            self.chart,
            year=year,
            order=order,
            is_strict=self.is_strict,
            anchor=anchor,
        )

    @property
    def area_name(self) -> str:
        where = self.where
        if where.landmark and not where.estates and not where.home:
            return f"{where.landmark.name} {LANDMARK_METRES // 1000}km 안"
        return where.label or where.unknown or "불러온 모든 지역"


def find_homes(wishes: Wishes, resources: Resources, *, is_strict: bool) -> Report:
    """`is_strict` drops homes that miss a wish such as a station nearby, and needs a place."""
    chart, loaded = resources.open(Atlas).chart(), resources.open(Names).loaded_districts()
    if wishes.home_type == "non_housing":
        return Report(outcome="unavailable", message="상가, 사무실, 토지 매물은 다루지 않습니다.")
    if not chart.listed_areas and not loaded:
        message = "불러온 매물도 실거래 자료도 없어 집을 찾아 드릴 수 없습니다."
        return Report(outcome="unavailable", message=message, steps=_HOW_TO_LOAD)
    where = whereabouts(wishes.place or "", resources)
    if where.choices:
        return ask_which(where.words, where.choices)
    search = _Search(wishes, _criteria(wishes), where, chart, is_strict)
    listed = {name for area in chart.listed_areas for name in districts_meant(*area)}
    held = sorted(listed | set(loaded))
    if question := _question(search, held):
        return question

    offers = listings_in(resources.database, chart, where)
    if not offers and where.unknown and where.unknown.endswith("역") and where.places:
        offers = listings_in(resources.database, chart, replace(where, unknown=None))
    elif offers and where.unknown and where.unknown.endswith("역"):
        search = replace(search, where=Whereabouts(places=(Location(f"{where.unknown} 근처", ()),)))
    ranking = search.rank(offers)
    if ranking.matches and (wishes.place or not ranking.matches[0].unmet):
        return _report(search, ranking.matches, offers)
    places = _places_of_deals(where, loaded, is_anywhere=not wishes.place)
    past = past_deals_in(resources.database, chart, where, places, search.criteria, wishes.as_of)
    past_ranking = search.rank(past)
    if matches := ranking.matches or past_ranking.matches:
        return _report(search, matches, offers)
    return _nothing(search, offers or past, ranking if offers else past_ranking, held)


def _criteria(wishes: Wishes) -> Criteria:
    price, rent = (
        Limits(wishes.least_price, wishes.most_price),
        Limits(wishes.least_rent, wishes.most_rent),
    )
    deals: tuple[str, ...]
    if wishes.deal:
        deals = ("jeonse", "wolse") if wishes.deal == "lease" else (wishes.deal,)
    elif rent.is_set or wishes.short_term:
        deals = ("wolse",)
    elif price.is_set:
        is_a_room = wishes.rooms in (1, 2) or (price.most or price.least or 0) < _LEAST_SALE_PRICE
        deals = ("jeonse", "wolse") if is_a_room else ("sale",)
    else:
        deals = ("jeonse", "wolse") if wishes.rooms in (1, 2) else ("sale", "jeonse", "wolse")
    newest = wishes.as_of.year - _NEW_YEARS if wishes.newly_built else None
    return Criteria(
        deals=deals,
        home_type=wishes.home_type,
        price=price,
        rent=rent,
        area=Limits(wishes.least_area, wishes.most_area),
        floor=Limits(wishes.least_floor, wishes.most_floor),
        built=Limits(wishes.least_built or newest, None),
        rooms=wishes.rooms,
        above_ground=bool(wishes.above_ground),
        short_term=bool(wishes.short_term),
        station_metres=wishes.most_station_metres or (NEAR_METRES if wishes.near_station else None),
        school=_SCHOOLS.get(wishes.near_school or ""),
        near_park=bool(wishes.near_park),
        large_complex=bool(wishes.large_complex),
        features=tuple(filter(None, wishes.features)),
        unwanted=tuple(filter(None, wishes.unwanted)),
    )


def _question(search: _Search, held: list[str]) -> Report | None:
    wishes, where, criteria = search.wishes, search.where, search.criteria
    is_placed = bool(where.label or (where.unknown or "").endswith("역"))
    needs_a_place = wishes.place or (len(held) > (1 if search.is_strict else _MOST_DISTRICTS))
    if needs_a_place and not is_placed:
        unknown = (
            f"‘{wishes.place}’에 해당하는 곳은 불러온 자료에 없습니다. " if wishes.place else ""
        )
        return Report(
            outcome="needs_input",
            missing="place",
            question=f"{unknown}어느 지역에서 찾을까요? {_holdings(held)}",
            choices=held[:MOST_CHOICES],
        )
    if not search.is_strict and not (criteria.price.is_set or criteria.rent.is_set or is_placed):
        return Report(
            outcome="needs_input",
            missing="most_price",
            question="예산에 맞춰 골라 드립니다. 매매, 전세, 월세 가운데 무엇을 얼마까지 생각하시나요? "
            "‘전세 4억’, ‘보증금 1000에 월세 70’처럼 적어 주세요.",
            notes=[_holdings(held)],
        )
    return None


def _holdings(held: list[str]) -> str:
    more = f" 등 {len(held)}곳" if len(held) > MOST_CHOICES else ""
    return f"자료가 있는 곳은 {', '.join(held[:MOST_CHOICES])}{more}입니다."


def _places_of_deals(where: Whereabouts, loaded: list[str], *, is_anywhere: bool) -> list[Location]:
    if where.home:
        return [where.home]
    if where.estates:
        return []
    if is_anywhere or (where.landmark and not where.places):
        return [Location("", tuple(loaded[:_MOST_DISTRICTS]))]
    return [
        replace(it, districts=tuple(d for d in it.districts if d in loaded)) for it in where.places
    ]


def _report(search: _Search, matches: list[Match], listed: list[Offer]) -> Report:
    wishes, criteria, is_past = search.wishes, search.criteria, matches[0].offer.is_past_deal
    start = (wishes.page - 1) * _PAGE
    if not (shown := matches[start : start + _PAGE]):
        return Report(
            outcome="empty",
            message=f"찾은 {len(matches):,}곳을 모두 보여 드렸습니다. 조건을 넓혀 보세요.",
        )
    header = ["순위", "집", "위치", "지난 실거래가" if is_past else "호가", "크기", "고른 이유"]
    rows = [
        [
            str(number),
            it.offer.name,
            it.offer.address,
            wording.terms(it.offer),
            wording.size(it.offer),
            ", ".join(wording.reasons(it, criteria)) or "-",
        ]
        for number, it in enumerate(shown, start + 1)
    ]
    homes = [home for match in shown if (home := wording.as_home(match, criteria))]
    title = "조건에 맞는 지난 거래" if is_past else "조건에 맞는 매물"
    label = "지난 거래가 조건에 맞는 단지" if is_past else "조건에 맞는 매물·단지"
    towns = [] if search.is_strict or start else _by_town(matches)
    return Report(
        outcome="found",
        message=_conclusion(search, matches, shown, listed),
        figures=[
            Figure(name="match_count", label=label, value=sum(map(_is_sure, matches)), unit="곳")
        ],
        tables=[[header, *rows], *([towns] if towns else [])],
        exhibits=[Homes(title=title, homes=homes)] if homes else [],
        inputs=_inputs(search),
        notes=[
            _order_note(search),
            "계약 전에 등기부등본과 건축물대장을 꼭 확인하세요. 이 순위는 보증금이 안전한지를 따진 것이 아닙니다.",
        ],
        caveats=_data_caveats(search, [match.offer for match in shown]) + _search_caveats(search),
        suggestions=[
            *(["더 보여줘"] if start + _PAGE < len(matches) else []),
            *(["전세로 찾아줘"] if criteria.deals == ("sale",) and not wishes.deal else []),
            f"{start + 1}번 집 주변에 역이랑 학교 있어?",
        ],
        context={"homes": {str(n): _reference(it.offer) for n, it in enumerate(shown, start + 1)}},
    )


def _is_sure(match: Match) -> bool:
    return not match.unchecked and not match.unmet


def _conclusion(
    search: _Search, matches: list[Match], shown: list[Match], listed: list[Offer]
) -> str:
    sure, first, there = sum(map(_is_sure, matches)), shown[0].offer, search.area_name
    rest = len(matches) - sure
    others = (
        "일부 조건을 자료로 확인할 수 없는"
        if search.is_strict
        else "일부 조건이 맞지 않거나 확인되지 않는"
    )
    if first.is_past_deal:
        why = (
            f"불러온 {there} 매물에는 조건에 맞는 것이 없습니다."
            if listed
            else f"{there}의 매물은 불러온 것이 없습니다."
        )
        opening, what = (
            f"{why} 대신 지난 실거래를 찾았으며, 지금 나와 있는 매물이 아닙니다. 최근 거래가 조건에 맞는",
            "단지가",
        )
    else:
        opening, what = (
            f"{there}에서 조건에 맞는",
            "단지가" if all(it.offer.is_range for it in matches) else "매물이",
        )
    if sure:
        count = f"{opening} {what} {sure:,}곳입니다" + (
            f"({others} {rest:,}곳은 뒤에 두었습니다)." if rest else "."
        )
    else:
        count = f"{opening} 것으로 모두 확인된 곳은 없고, {others} {what} {rest:,}곳입니다."
    lead = (
        "다음은"
        if search.wishes.page > 1
        else "첫 번째는"
        if search.is_strict
        else "가장 먼저 볼 만한 곳은"
    )
    return f"{count} {lead} {first.name}({wording.terms(first)})입니다."


def _by_town(matches: list[Match]) -> list[list[str]]:
    """Where the choice is widest, for "어느 동네가 좋을까요?"."""
    towns = defaultdict[str, list[Offer]](list)
    for match in filter(_is_sure, matches):
        if match.offer.dong and EITHER not in match.offer.dong:
            towns[f"{match.offer.district} {match.offer.dong}"].append(match.offer)
    if len(towns) < 2 or len({match.offer.deal for match in matches}) > 1:
        return []
    rows = []
    for town, offers in sorted(towns.items(), key=lambda pair: -len(pair[1]))[:_PAGE]:
        middle = median_low(offer.rent or offer.price or 0 for offer in offers)
        rows.append([town, f"{len(offers):,}곳", spell_won(middle)])
    amount = (
        "월세" if matches[0].offer.rent else "최저 호가" if matches[0].offer.is_range else "가격"
    )
    return [["조건에 맞는 집이 많은 동네", "수", f"그 집들의 {amount} 중앙값"], *rows]


def _inputs(search: _Search) -> list[Input]:
    said = ", ".join([search.area_name, *wording.conditions(search.criteria)])
    inputs = [Input(name="conditions", label="찾은 조건", value=said, origin="message")]
    if not search.wishes.deal and search.criteria.deals == ("sale",):
        inputs.append(Input(name="deal", label="거래 종류", value="sale", origin="assumption"))
    for argument in search.wishes.remembered:
        name, value = search.wishes.fact_name(argument), getattr(search.wishes, argument)
        if value is not None:
            label = fact_types()[name].label
            inputs.append(Input(name=name, label=label, value=value, origin="memory"))
    return inputs


def _order_note(search: _Search) -> str:
    if order := _ORDERS.get(search.wishes.order):
        return f"조건이 확인된 곳부터 {order}으로 놓았습니다."
    return "말씀하신 조건이 확인된 곳부터, 역까지의 거리, 예산 안에서의 넓이, 연식, 단지 규모로 순서를 매겼습니다. 거리는 직선거리입니다."


def _data_caveats(search: _Search, shown: list[Offer]) -> list[str]:
    days = [offer.seen for offer in shown if offer.seen]
    if shown[0].is_past_deal:
        return [
            f"국토교통부 실거래가 가운데 불러온 마지막 {RECENT_MONTHS}개월(표의 마지막 거래 {spell_date(max(days))})에서 "
            "같은 단지·크기 거래의 가운데 값입니다. 갱신 계약, 직거래, 공공임대는 뺐습니다. 지금 가격은 다를 수 있습니다."
        ]
    if len(days) < len(shown):
        caveats = [
            "확인한 날이 적혀 있지 않은 매물이 있습니다. 아직 나와 있는지 중개사에게 확인하세요."
        ]
    elif search.wishes.as_of - min(days) > _STALE:
        age = (search.wishes.as_of - min(days)).days
        caveats = [
            f"{spell_date(min(days))}({age:,}일 전)의 호가여서 이미 나갔거나 가격이 달라졌을 가능성이 큽니다."
        ]
    else:
        caveats = [f"{spell_date(min(days))}의 호가이며 실거래가가 아닙니다."]
    if any(offer.is_range for offer in shown):
        caveats.append(
            "단지의 호가와 공급면적은 단지 전체의 범위입니다. "
            "범위가 조건과 겹치면 넣었으므로 원하는 크기와 가격의 매물이 실제로 있는지는 확인해야 합니다."
        )
    return caveats


def _search_caveats(search: _Search) -> list[str]:
    caveats = []
    if search.where.unknown and search.where.label:
        caveats.append(
            f"‘{search.where.unknown}’의 위치는 자료에 없어 {search.area_name} 전체에서 찾았습니다."
        )
    if search.wishes.ignored:
        caveats.append(
            f"말씀하신 것 가운데 따지지 못한 것이 있습니다: {', '.join(search.wishes.ignored)}."
        )
    return caveats


def _nothing(search: _Search, offers: list[Offer], ranking: Ranking, held: list[str]) -> Report:
    there, criteria = search.area_name, search.criteria
    if not offers:
        return Report(
            outcome="unavailable",
            message=f"{there}의 매물이나 조건에 해당하는 최근 실거래는 불러온 자료에 없습니다. "
            f"실제로 매물이 없다는 뜻은 아닙니다. {_holdings(held)}",
            inputs=_inputs(search),
            steps=_HOW_TO_LOAD,
        )
    what = "지난 거래" if offers[0].is_past_deal else "매물"
    hints = [
        f"‘{name}’ 조건만 빼면 {count:,}건이 맞습니다."
        for name, count in ranking.near_misses.most_common(3)
    ]
    unlimited = replace(search, criteria=replace(criteria, price=Limits(), rent=Limits()))
    priced = [it.offer for it in unlimited.rank(offers).matches if it.offer.price is not None]
    if priced and (criteria.price.most or criteria.rent.most):
        cheapest = min(priced, key=cost)
        hints.append(
            f"예산을 빼고 보면 가장 싼 곳은 {cheapest.name}({wording.terms(cheapest)})입니다."
        )
    return Report(
        outcome="empty",
        message=" ".join(
            [f"불러온 {there} {what} {len(offers):,}건에는 조건에 맞는 것이 없습니다.", *hints]
        ),
        figures=[Figure(name="match_count", label="조건에 맞는 곳", value=0, unit="곳")],
        inputs=_inputs(search),
        caveats=[
            "불러온 자료만 살펴본 결과여서 실제 시장에는 있을 수 있습니다.",
            *_search_caveats(search),
        ],
    )


def _reference(offer: Offer) -> dict[str, str | float]:
    """The arguments by which another tool can take up this home."""
    is_vague = offer.address.endswith("부근")
    place = (
        f"{offer.dong.split(EITHER)[0]} {offer.name}"
        if is_vague
        else f"{offer.address} {offer.name}"
    )
    return {"place": place.strip(), **(offer.point._asdict() if offer.point else {})}
