"""A search's conditions and its homes, in words."""

from collections.abc import Callable, Iterator
from typing import Literal, cast

from bokdeok.core.case import fact_types
from bokdeok.core.exhibits import Home
from bokdeok.core.limits import Limits
from bokdeok.korean.spelling import spell_won
from bokdeok.market.listings.model import Criteria, Offer
from bokdeok.market.listings.ranking import LARGE_COMPLEX, NEAR_METRES, Match
from bokdeok.tools.market.homes.places import spell_metres

_NOTABLE_SAVING = 0.05


def deal_name(deal: str) -> str:
    return fact_types()["deal"].choices[deal]


def conditions(criteria: Criteria) -> list[str]:
    price = "매매가" if criteria.deals == ("sale",) else "보증금"
    listed = [
        "·".join(map(deal_name, criteria.deals)),
        criteria.home_type and fact_types()["home_type"].choices[criteria.home_type],
        _limits(price, criteria.price, _won),
        _limits("월세", criteria.rent, _won),
        _limits("전용", criteria.area, lambda area: f"{area:g}㎡"),
        criteria.rooms and f"방 {criteria.rooms}개{' 이상' * (criteria.rooms > 2)}",
        _limits("", criteria.floor, lambda floor: f"{floor:g}층"),
        criteria.built.least and f"{criteria.built.least:g}년 이후 준공",
        criteria.station_metres and f"역 {criteria.station_metres:,}m 이내",
        criteria.school and f"{criteria.school} {NEAR_METRES}m 이내",
        criteria.near_park and f"공원 {NEAR_METRES}m 이내",
        criteria.large_complex and f"{LARGE_COMPLEX:,}세대 이상",
        criteria.above_ground and "지하 제외",
        criteria.short_term and "단기 임대",
        *criteria.features,
        *(f"{feature} 제외" for feature in criteria.unwanted),
    ]
    return [str(condition) for condition in listed if condition]


def terms(offer: Offer) -> str:
    price, rent = _range(offer.price, offer.price_high), _range(offer.rent, offer.rent_high)
    if offer.deal != "wolse":
        return f"{deal_name(offer.deal)} {price}"
    return f"보증금 {price} / 월세 {rent}" if price else f"월세 {rent}(보증금 모름)"


def size(offer: Offer) -> str:
    parts = [f"전용 {offer.area:g}㎡"] if offer.area else []
    if not offer.area and offer.supply_area:
        ends = dict.fromkeys(round(it) for it in (offer.supply_area, offer.supply_area_high) if it)
        parts.append(f"공급 {'~'.join(map(str, ends))}㎡")
    return (
        ", ".join(
            [*parts, *([f"{offer.floor}층".replace("지하층", "지하")] if offer.floor else [])]
        )
        or "-"
    )


def reasons(match: Match, criteria: Criteria) -> list[str]:
    wanted = {"station": True, "school": bool(criteria.school), "park": criteria.near_park}
    near = [f"{it.name} {spell_metres(it.metres)}" for it in match.nearby if wanted[it.kind]]
    doubts = {"맞지 않음": match.unmet, "확인 필요": match.unchecked}
    return [
        *_merits(match.offer, criteria),
        *near,
        *(f"{label}: {'·'.join(names)}" for label, names in doubts.items() if names),
    ]


def as_home(match: Match, criteria: Criteria) -> Home | None:
    """None for a range of rents, which has no deposit to draw."""
    offer = match.offer
    if offer.price is None:
        return None
    span = (
        [f"호가 {_range(offer.price, offer.price_high)}, {size(offer)}"] if offer.is_range else []
    )
    places = {f"{it.name} {spell_metres(it.metres)}" for it in match.nearby}
    return Home(
        name=offer.name,
        address=offer.address,
        deal=cast(Literal["sale", "jeonse", "wolse"], offer.deal),
        price=offer.price,
        rent=offer.rent,
        area=offer.area,
        floor=offer.floor,
        is_past_deal=offer.is_past_deal,
        nearby=match.nearby,
        reasons=[*span, *(it for it in reasons(match, criteria) if it not in places)],
    )


def _merits(offer: Offer, criteria: Criteria) -> Iterator[str]:
    if offer.is_past_deal:
        yield f"거래 {offer.offers}건, 마지막 {offer.seen:%Y-%m-%d}"
    elif offer.is_range:
        yield f"매물 {offer.offers:,}건"
    amount, most = (
        (offer.rent, criteria.rent.most) if offer.rent else (offer.price, criteria.price.most)
    )
    if amount and most and not offer.is_range and most - amount >= _NOTABLE_SAVING * most:
        yield f"{'월세가 ' * bool(offer.rent)}예산보다 {_won(most - amount)} 낮음"
    if offer.built:
        yield f"{offer.built}년 준공"
    if offer.households:
        yield f"{offer.households:,}세대"
    yield from sorted(offer.features, key=lambda it: not any(w in it for w in criteria.features))[
        :3
    ]


def _won(amount: float) -> str:
    """A limit that stops one won short is written as the round sum."""
    return spell_won(int(amount) + (int(amount) % 10 == 9))


def _range(low: int | None, high: int | None) -> str:
    if low is None:
        return ""
    return (
        spell_won(low)
        if high in (None, low)
        else f"{spell_won(low).removesuffix(' 원')}~{spell_won(high or low)}"
    )


def _limits(subject: str, limits: Limits, spell: Callable[[float], str]) -> str:
    least, most = limits
    if least is not None and least == most:
        return f"{subject} {spell(least)}".strip()
    under = "미만" if spell is _won and most and int(most) % 10 == 9 else "이하"
    ends = [
        f"{spell(it)} {word}" for it, word in ((least, "이상"), (most, under)) if it is not None
    ]
    return " ".join([subject, *ends]).strip() if ends else ""
