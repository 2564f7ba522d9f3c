"""One home's value from the deals of its district: which to use, and how far to trust them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from math import exp, hypot, log, sqrt
from statistics import median, median_low
from typing import Literal, NamedTuple

from bokdeok.core.months import add_months
from bokdeok.market.analysis.selection import Deal, Selection, select_deals
from bokdeok.market.analysis.statistics import USUAL_CONVERSION_RATE, as_deposit, conversion_rate
from bokdeok.market.names import Location
from bokdeok.market.valuation.model import Variances, fitted_variances, predict
from bokdeok.storage.database import Database

MONTHS_USED = 36
FEWEST_DEALS = 8
# The latest direction of prices is followed at least this far past the last deal, and at most this.
_LEAST_LEAD, _MOST_LEAD = timedelta(14), timedelta(45)
# What a year without data adds to the margin.
_MARGIN_OF_A_YEAR = 0.12
# Deals to come miss by more than past ones that are left out in turn.
_FORWARD_MARGIN = 1.3
# Beyond this the top of the range is more than three times its bottom.
_WIDEST_MARGIN = 0.55
_SAME_SIZE, _SIMILAR_SIZE = 0.04, 0.35
_OF_EACH_RING = 200
_COMPARABLES = 8
_BULK_DEALS, _BULK_SHARE = 10, 0.8

Basis = Literal["same_size", "same_lot", "same_dong", "same_district"]


class Estimate(NamedTuple):
    low: int
    price: int
    high: int
    # The closest ring that has a deal, and the number of deals in it.
    basis: Basis
    basis_count: int
    comparables: list[Deal]
    deals_used: int
    latest: date
    # At which monthly rents were turned into deposit; all three amounts are then deposits.
    conversion_rate: float | None


def district_deals(
    database: Database, district: str, home_type: str, deal: str, as_of: date
) -> list[Deal]:
    """Those that show a market price: none after `as_of`, and no renewal."""
    everywhere = Location(district, (district,))
    recent = Selection(everywhere, (home_type,), deal, add_months(as_of, -18), as_of)
    found = select_deals(database, recent)
    if len(found) < 10 * _OF_EACH_RING:
        found = select_deals(database, replace(recent, start=add_months(as_of, -MONTHS_USED)))
    return [d for d in found if d.area and (d.price or d.rent) and not d.is_renewal]


def estimate(
    deals: Sequence[Deal], home: Deal, home_type: str, deal: str, variances: Variances | None = None
) -> Estimate | None:
    """`home` is dated the day to value it on. None when the deals cannot tell."""
    if len(deals) < FEWEST_DEALS or not any(_size_gap(d, home) <= _SIMILAR_SIZE for d in deals):
        return None
    sample, rate = with_rents_as_deposits(sample_around(deals, home), deals)
    latest = deals[-1].contract_date
    day = min(max(home.contract_date, latest + _LEAST_LEAD), latest + _MOST_LEAD)
    unseen_years = max((home.contract_date - day).days, 0) / 365
    described = _completed(home, deals)._replace(contract_date=day)
    log_price, margin = predict(sample, described, variances or fitted_variances(home_type, deal))
    margin = hypot(_FORWARD_MARGIN * margin, _MARGIN_OF_A_YEAR * sqrt(unseen_years))
    if margin > _WIDEST_MARGIN:
        return None
    basis, ring = _closest_ring(deals, home)
    low, price, high = (rounded(exp(log_price + step)) for step in (-margin, 0, margin))
    comparables = sorted(deals, key=lambda other: _distance(other, described))[:_COMPARABLES]
    comparables.sort(key=lambda other: other.contract_date, reverse=True)
    return Estimate(low, price, high, basis, len(ring), comparables, len(sample), latest, rate)


def sample_around(deals: Sequence[Deal], home: Deal) -> list[Deal]:
    """Enough of each ring around the home to fix its level and its movement, and quick to solve."""
    numbered = list(enumerate(deals))
    in_dong = [(n, deal) for n, deal in numbered if deal.dong == home.dong]
    on_lot = [(n, deal) for n, deal in in_dong if _is_on_the_lot(deal, home)]
    closest = sorted(numbered, key=lambda pair: _distance(pair[1], home))[:_OF_EACH_RING]
    chosen = {n for n, _ in closest}
    for ring in (on_lot, in_dong, numbered):
        rest = [n for n, _ in ring if n not in chosen]
        # What one ring does not need is left to the next.
        room = _OF_EACH_RING if ring is not numbered else 4 * _OF_EACH_RING - len(chosen)
        older, latest = rest[: -(room // 2)], rest[-(room // 2) :]
        chosen.update(latest, older[:: max(1, -(-len(older) // (room // 2)))])
    return [deals[n] for n in sorted(chosen)]


def with_rents_as_deposits(
    sample: list[Deal], leases: Sequence[Deal]
) -> tuple[list[Deal], float | None]:
    if not any(deal.rent for deal in sample):
        return sample, None
    rate = conversion_rate(leases) or USUAL_CONVERSION_RATE
    return [d._replace(price=as_deposit(d.price, d.rent, rate), rent=0) for d in sample], rate


def rounded(amount: float) -> int:
    """No finer than such homes are priced."""
    return int(round(amount, -6 if amount >= 10**8 else -5 if amount >= 10**7 else -4))


def _completed(home: Deal, deals: Sequence[Deal]) -> Deal:
    """What the asker left out is taken from the lot's deals, or else from the most similar."""
    on_lot = [deal for deal in deals if _is_on_the_lot(deal, home)]
    alike = on_lot or sorted(deals, key=lambda deal: _distance(deal, home))[:30]
    floors = [deal.floor for deal in alike if deal.floor is not None]
    years = [deal.built for deal in alike if deal.built]
    shares = [deal.land_area / deal.area for deal in alike if deal.land_area and deal.area]
    # Sales with no broker are mostly gifts in disguise, unless a developer is selling off a block.
    latest = on_lot[-_BULK_DEALS:]
    return home._replace(
        is_direct=sum(bool(deal.is_direct) for deal in latest) >= _BULK_SHARE * _BULK_DEALS,
        floor=home.floor or (median_low(floors) if floors else None),
        built=(median_low(years) if on_lot and years else home.built),
        road_address=on_lot[-1].road_address if on_lot else home.road_address,
        land_area=home.land_area or (median(shares) * (home.area or 0) if shares else None),
    )


def _closest_ring(deals: Sequence[Deal], home: Deal) -> tuple[Basis, Sequence[Deal]]:
    on_lot = [deal for deal in deals if _is_on_the_lot(deal, home)]
    if same_size := [deal for deal in on_lot if _size_gap(deal, home) <= _SAME_SIZE]:
        return "same_size", same_size
    if on_lot:
        return "same_lot", on_lot
    similar = [deal for deal in deals if _size_gap(deal, home) <= _SIMILAR_SIZE]
    in_dong = [deal for deal in similar if deal.dong == home.dong]
    return ("same_dong", in_dong) if in_dong else ("same_district", similar)


def _is_on_the_lot(deal: Deal, home: Deal) -> bool:
    return deal.lot == home.lot and deal.dong == home.dong and home.home is not None


def _size_gap(deal: Deal, home: Deal) -> float:
    return abs(log((deal.area or 1) / (home.area or 1)))


def _distance(deal: Deal, home: Deal) -> float:
    """For choosing and showing deals; the model weighs them in its own way."""
    apart = 0 if _is_on_the_lot(deal, home) else 2 if deal.dong == home.dong else 4
    age = abs(deal.built - home.built) / 10 if deal.built and home.built else 0
    days = (home.contract_date - deal.contract_date).days
    return apart + age + 6 * _size_gap(deal, home) + days / 365 + bool(deal.is_direct) / 2
