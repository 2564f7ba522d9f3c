"""Which homes fit, in what order, and why."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bokdeok.core.exhibits import Nearby
from bokdeok.core.limits import Limits
from bokdeok.market.listings.model import Criteria, Offer
from bokdeok.market.reference.atlas import Chart, Point

Order = Literal["fit", "cheapest", "dearest", "largest", "newest"]

# Our own round figures for "near" and "large".
NEAR_METRES = 500
LARGE_COMPLEX = 1000
_FAR_METRES = 1500
_WISH_WEIGHT = 3
# What a month of rent is worth as a deposit, only for putting leases in order.
_DEPOSIT_PER_RENT = 240
_OLD_YEARS = 30
# The 전용면적 that a home with so many rooms can have, for listings that give no count.
_AREAS_BY_ROOMS = {1: Limits(None, 40), 2: Limits(26, 70), 3: Limits(50, None), 4: Limits(84, None)}


class _Check(NamedTuple):
    subject: str
    # None if the data cannot tell.
    passes: bool | None
    # A recommendation only prefers homes that pass it.
    is_wish: bool = False


@dataclass
class Match:
    offer: Offer
    nearby: list[Nearby]
    # Conditions that it may not meet, and wishes that it does not.
    unchecked: list[str] = field(default_factory=list)
    unmet: list[str] = field(default_factory=list)
    score: float = 0


class Ranking(NamedTuple):
    matches: list[Match]
    # For each condition, how many homes missed by it alone.
    near_misses: Counter[str]


def rank(
    offers: Iterable[Offer],
    criteria: Criteria,
    chart: Chart,
    *,
    year: int,
    order: Order = "fit",
    is_strict: bool = True,
    anchor: Point | None = None,
) -> Ranking:
    """Homes known to fit come before those that only might."""
    matches, near_misses = [], Counter[str]()
    for offer in offers:
        if offer.deal not in criteria.deals or (offer.is_short_term and not criteria.short_term):
            continue
        checks = list(_conditions(offer, criteria))
        if sum(check.passes is False for check in checks) > 1:
            continue
        match = Match(offer, _nearby(offer, criteria, chart))
        checks += _wishes(match, criteria, chart)
        failed = [it for it in checks if it.passes is False and (is_strict or not it.is_wish)]
        if len(failed) == 1:
            near_misses[failed[0].subject] += 1
        if not failed:
            match.unchecked = [check.subject for check in checks if check.passes is None]
            match.unmet = [check.subject for check in checks if check.passes is False]
            match.score = _score(match, criteria, checks, year, anchor)
            matches.append(match)
    matches.sort(key=lambda match: _position(match, order))
    return Ranking(_one_of_each(matches), near_misses)


def cost(offer: Offer) -> int:
    return (offer.price or 0) + (offer.rent or 0) * _DEPOSIT_PER_RENT


def _conditions(offer: Offer, criteria: Criteria) -> Iterator[_Check]:
    if criteria.home_type:
        yield _Check("집의 종류", _is_of_type(offer, criteria.home_type))
    if criteria.short_term:
        yield _Check("단기 임대", offer.is_short_term)
    if criteria.price.is_set:
        # A complex's lowest rent goes with its highest deposit, which the range does not give.
        fits = offer.price is not None and criteria.price.admits(offer.price, offer.price_high)
        yield _Check("매매가" if offer.deal == "sale" else "보증금", fits)
    if criteria.rent.is_set and offer.rent:
        yield _Check("월세", criteria.rent.admits(offer.rent, offer.rent_high))
    if offer.is_range and offer.deal == "wolse":
        yield _Check("보증금", None)
    if criteria.area.is_set:
        yield _Check("면적", criteria.area.admits(*offer.areas) if offer.areas else None)
        if offer.is_range and criteria.price.most and not _is_affordable_at_size(offer, criteria):
            yield _Check("그 크기의 가격", None)
    if criteria.rooms:
        yield _Check("방 수", _has_rooms(offer, criteria.rooms))
    if criteria.floor.is_set:
        is_above = offer.level is not None and offer.level > 0
        yield _Check(
            "층", None if offer.level is None else is_above and criteria.floor.admits(offer.level)
        )
    if criteria.above_ground and offer.level is not None:
        yield _Check("지상층", offer.level > 0)
    elif (
        criteria.above_ground
        and not offer.floor
        and offer.home_type not in ("apartment", "officetel")
    ):
        yield _Check("지상층", None)
    for feature in criteria.unwanted:
        yield _Check(f"{feature} 제외", not _has_feature(offer, feature))


def _wishes(match: Match, criteria: Criteria, chart: Chart) -> Iterator[_Check]:
    offer, metres = match.offer, {near.kind: near.metres for near in match.nearby}

    def is_within(kind: Literal["station", "school", "park"], most: int) -> bool | None:
        # With none of its kind for miles, it is more likely our data that ends there.
        return metres[kind] <= most if kind in metres else None

    if criteria.station_metres:
        yield _Check("역까지 거리", is_within("station", criteria.station_metres), True)
    if criteria.school:
        yield _Check(f"{criteria.school}까지 거리", is_within("school", NEAR_METRES), True)
    if criteria.near_park:
        yield _Check("공원까지 거리", is_within("park", NEAR_METRES), True)
    if criteria.built.is_set:
        yield _Check("연식", criteria.built.admits(offer.built) if offer.built else None, True)
    if criteria.large_complex:
        yield _Check(
            "세대 수", offer.households >= LARGE_COMPLEX if offer.households else None, True
        )
    for feature in criteria.features:
        # A listing that is silent on something may still have it.
        yield _Check(
            feature, _has_feature(offer, feature) or _faces_elsewhere(offer, feature), True
        )


def _is_of_type(offer: Offer, home_type: str) -> bool | None:
    if not offer.home_type:
        return False if home_type == "apartment" else None
    is_a_house = offer.is_past_deal and home_type == "multi_household"
    return offer.home_type == ("detached" if is_a_house else home_type)


def _has_rooms(offer: Offer, rooms: int) -> bool | None:
    if offer.rooms:
        return offer.rooms == rooms if rooms < 3 else offer.rooms >= rooms
    return (
        False if offer.areas and not _AREAS_BY_ROOMS[min(rooms, 4)].admits(*offer.areas) else None
    )


def _has_feature(offer: Offer, feature: str) -> bool:
    held = [word.replace(" ", "") for word in offer.features]
    is_denied = ("불가", "안됨", "없음", "금지", "X")
    return any(feature.replace(" ", "") in word and not word.endswith(is_denied) for word in held)


def _faces_elsewhere(offer: Offer, feature: str) -> Literal[False] | None:
    """False where the listing itself rules the feature out."""
    is_turned = feature.endswith("향") and any(word.endswith("향") for word in offer.features)
    return False if is_turned or any(feature in word for word in offer.features) else None


def _is_affordable_at_size(offer: Offer, criteria: Criteria) -> bool:
    """A range gives no price for each size, so only its two ends are certain."""
    if not (offer.areas and offer.price and criteria.price.most):
        return False
    all_fit = (offer.price_high or offer.price) <= criteria.price.most
    return all_fit or all(criteria.area.admits(area) for area in offer.areas)


def _nearby(offer: Offer, criteria: Criteria, chart: Chart) -> list[Nearby]:
    found = (
        [Nearby(kind="station", name=offer.station, metres=offer.station_metres)]
        if offer.station and offer.station_metres
        else []
    )
    if offer.point is None:
        return found
    kinds: tuple[Literal["station", "school", "park"], ...] = ("station", "school", "park")
    for kind in kinds[len(found) :]:
        level = (criteria.school or "초등학교") if kind == "school" else ""
        around = chart.around(offer.point, kind, _FAR_METRES)
        if nearest := next((it for it in around if level in it[1].detail + it[1].name), None):
            metres, facility = nearest
            name = (
                f"{facility.name} {facility.detail}".strip() if kind == "station" else facility.name
            )
            found.append(Nearby(kind=kind, name=name, metres=metres))
    return found


def _score(
    match: Match, criteria: Criteria, checks: list[_Check], year: int, anchor: Point | None
) -> float:
    offer = match.offer
    closeness = {near.kind: max(0, 1 - near.metres / _FAR_METRES) for near in match.nearby}
    score = _WISH_WEIGHT * sum(bool(check.passes) for check in checks if check.is_wish)
    points = closeness.get("station", 0) * (1 + bool(criteria.station_metres))
    points += (
        closeness.get("school", 0) * bool(criteria.school)
        + closeness.get("park", 0) * criteria.near_park
    )
    if anchor and offer.point:
        points += 2 * max(0, 1 - anchor.metres_to(offer.point) / _FAR_METRES)
    if offer.built:
        points += max(0, 1 - (year - offer.built) / _OLD_YEARS) / 2
    if offer.areas and (criteria.price.most or criteria.rent.most):
        # Within a budget, the more room the better, up to a family's 85㎡.
        points += 2 * min(offer.areas[0] / 85, 1)
    points += min((offer.households or 0) / LARGE_COMPLEX, 1) / 2
    points += min(offer.offers, 5) / 10
    return score + points - ((offer.level or 0) < 0)


def _position(match: Match, order: Order) -> tuple[float, ...]:
    offer = match.offer
    first = {
        "fit": 0,
        "cheapest": cost(offer),
        "dearest": -max(cost(offer), offer.price_high or 0),
        "largest": -(offer.areas or (0, 0))[0],
        "newest": -(offer.built or 0),
    }[order]
    return len(match.unchecked) + len(match.unmet), first, -match.score, cost(offer)


def _one_of_each(matches: list[Match]) -> list[Match]:
    """Several brokers list the same home, and a complex has past deals of several sizes."""
    kept: dict[tuple[object, ...], Match] = {}
    for match in matches:
        it = match.offer
        terms = () if it.is_past_deal else (it.point, it.price, it.rent, it.area, it.floor)
        kept.setdefault((it.name, it.address, it.deal, *terms), match)
    return list(kept.values())
