"""Counts, quartiles, the jeonse ratio and the rate at which deposit is traded for rent."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import fmean, median, quantiles
from typing import NamedTuple, TypeVar

from bokdeok.market.analysis.selection import Deal

SQUARE_METRES_PER_PYEONG = 400 / 121
# Taken when too few leases of the same homes show the local rate.
USUAL_CONVERSION_RATE = 0.055
_FEWEST_RATES = 5
_Key = TypeVar("_Key", bound=Hashable)


class Spread(NamedTuple):
    lowest: int
    lower_quartile: int
    median: int
    upper_quartile: int
    highest: int
    mean: int


class JeonseRatio(NamedTuple):
    ratio: float
    # Sizes of lots that had both a sale and a jeonse.
    homes: int


def spread(amounts: Sequence[float]) -> Spread:
    quartiles = quantiles(amounts, method="inclusive") if len(amounts) > 1 else [amounts[0]] * 3
    return Spread(*map(round, (min(amounts), *quartiles, max(amounts), fmean(amounts))))


def median_per_pyeong(deals: Iterable[Deal]) -> int | None:
    prices = [deal.price / deal.area * SQUARE_METRES_PER_PYEONG for deal in deals if deal.area]
    return round(median(prices)) if prices else None


def grouped(deals: Iterable[Deal], key: Callable[[Deal], _Key | None]) -> dict[_Key, list[Deal]]:
    groups: dict[_Key, list[Deal]] = {}
    for deal in deals:
        if (value := key(deal)) is not None:
            groups.setdefault(value, []).append(deal)
    return groups


def jeonse_ratio(sales: Iterable[Deal], leases: Iterable[Deal]) -> JeonseRatio | None:
    """Only like is divided by like, since the homes that are let differ from those that are sold."""
    sold, let = (grouped(deals, lambda deal: deal.home) for deals in (sales, leases))
    ratios = [
        median(deal.price for deal in let[home]) / price
        for home in sold.keys() & let.keys()
        if (price := median(deal.price for deal in sold[home]))
    ]
    return JeonseRatio(median(ratios), len(ratios)) if ratios else None


def conversion_rate(leases: Iterable[Deal]) -> float | None:
    """The yearly rent that a won of deposit replaces, between leases of the same homes."""
    rates = []
    for alike in grouped(leases, lambda deal: deal.home).values():
        low, high = (pick(alike, key=lambda deal: deal.price) for pick in (min, max))
        if high.price - low.price >= max(high.price / 3, 20_000_000):
            rates.append(12 * (low.rent - high.rent) / (high.price - low.price))
    rate = median(rates) if len(rates) >= _FEWEST_RATES else 0
    return round(rate, 3) if 0.02 <= rate <= 0.12 else None


def as_deposit(deposit: int, rent: int, rate: float) -> int:
    return round(deposit + 12 * rent / rate)
