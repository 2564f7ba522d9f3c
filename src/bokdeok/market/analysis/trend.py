"""A monthly price index that a change in the mix of homes sold does not move."""

from collections import Counter
from collections.abc import Hashable, Sequence
from datetime import date
from math import log, sqrt
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from bokdeok.core.months import month_end, months_between
from bokdeok.market.analysis.selection import Deal, Selection
from bokdeok.market.analysis.statistics import (
    USUAL_CONVERSION_RATE,
    as_deposit,
    conversion_rate,
    grouped,
)

THIN = 5
_ROUNDS = 60
# A deal further than this from its home's level counts for less and less.
_TYPICAL_DEVIATION = 0.05
_LEAST_SCATTER = 0.03
_MONTHS_AVERAGED = 3


class Month(NamedTuple):
    month: date
    deals: int
    median_price: int | None
    level: float | None
    # The deals that the level rests on.
    compared: int
    # `thin`, or one of the gaps in what is loaded.
    doubt: str | None


class Change(NamedTuple):
    rate: float
    # A smaller change could come of chance alone.
    margin: float
    before: list[Month]
    after: list[Month]


class PriceIndex(NamedTuple):
    months: list[Month]
    # Otherwise homes of the same 동, size and age were compared.
    follows_same_homes: bool
    # The standard deviation of a deal about its home's level.
    scatter: float

    @property
    def change(self) -> Change | None:
        """From the first months that can be trusted to the last."""
        usable = self._usable()
        if len(usable) < 2 or sum(month.compared for month in usable) < 2 * THIN:
            return None
        width = max(1, min(_MONTHS_AVERAGED, len(usable) // 3))
        return self._between(usable[:width], usable[-width:])

    @property
    def latest_change(self) -> Change | None:
        usable, width = self._usable(), _MONTHS_AVERAGED
        is_long = len(usable) >= 3 * width
        return self._between(usable[-2 * width : -width], usable[-width:]) if is_long else None

    def _usable(self) -> list[Month]:
        usable = [month for month in self.months if month.level]
        usual = median(month.deals for month in usable) if usable else 0
        # The first few deals to be reported are not typical of their month.
        return [month for month in usable if month.doubt != "open" or month.deals >= usual / 2]

    def _between(self, before: list[Month], after: list[Month]) -> Change:
        old, new = (
            fmean([m.level or 0 for m in side], [min(m.compared, 4 * THIN) for m in side])
            for side in (before, after)
        )
        spread = sum(1 / sum(month.compared for month in side) for side in (before, after))
        return Change(new / old - 1, 2 * self.scatter * sqrt(spread), before, after)


def price_index(deals: Sequence[Deal], selection: Selection, gaps: dict[date, str]) -> PriceIndex:
    # A renewal is capped by law, so it trails the market.
    priced = [d for d in deals if d.area and (d.price or d.rent) and not d.is_renewal]
    homes = Counter(deal.home for deal in priced if deal.home)
    follows_same_homes = sum(n for n in homes.values() if n > 1) >= len(priced) / 2
    groups = [deal.home if follows_same_homes else _stratum(deal) for deal in priced]
    levels, scatter = _levels(priced, groups)
    by_month = grouped(deals, lambda deal: deal.contract_date.replace(day=1))
    months = []
    for month in months_between(selection.start, selection.end):
        its = by_month.get(month, [])
        amounts = [deal.rent or deal.price for deal in its]
        level, compared = levels.get(month, (None, 0))
        is_cut = month < selection.start or month_end(month) > selection.end
        doubt = gaps.get(month) or ("partial" if is_cut else "thin" if compared < THIN else None)
        middle = round(median(amounts)) if amounts else None
        months.append(Month(month, len(its), middle, level, compared, doubt))
    return PriceIndex(months, follows_same_homes, scatter)


def _stratum(deal: Deal) -> Hashable:
    is_basement = (deal.floor or 0) < 0
    size = round(3 * log(deal.area or 1))
    return deal.district, deal.dong, size, (deal.built or 0) // 10, is_basement


def _levels(
    deals: Sequence[Deal], groups: Sequence[Hashable]
) -> tuple[dict[date, tuple[float, int]], float]:
    """Fits log price as the home's level plus the month's. Gives each month's level,
    the first being 100, with its number of deals; and the scatter that is left.
    """
    months_of: dict[Hashable, set[date]] = {}
    for deal, group in zip(deals, groups, strict=True):
        if group:
            months_of.setdefault(group, set()).add(deal.contract_date.replace(day=1))
    months = sorted(_linked([its for its in months_of.values() if len(its) > 1]))
    if not months:
        return {}, 0
    month_numbers = {month: number for number, month in enumerate(months)}
    useful = (g for g, its in months_of.items() if len(its) > 1 and min(its) in month_numbers)
    numbers = {group: number for number, group in enumerate(useful)}
    kept = [(deal, numbers[g]) for deal, g in zip(deals, groups, strict=True) if g in numbers]
    rate = (any(deal.rent for deal in deals) and conversion_rate(deals)) or USUAL_CONVERSION_RATE
    prices = np.log([as_deposit(d.price, d.rent, rate) / (d.area or 1) for d, _ in kept])
    home = np.array([number for _, number in kept])
    when = np.array([month_numbers[deal.contract_date.replace(day=1)] for deal, _ in kept])

    weights, levels = np.ones(len(kept)), np.zeros(len(months))
    for _ in range(_ROUNDS):
        own = np.bincount(home, weights * (prices - levels[when])) / np.bincount(home, weights)
        levels = np.bincount(when, weights * (prices - own[home])) / np.bincount(when, weights)
        misses = np.abs(prices - own[home] - levels[when])
        weights = _TYPICAL_DEVIATION / np.maximum(misses, _TYPICAL_DEVIATION)
    freedom = max(len(kept) - len(numbers) - len(months) + 1, 1)
    scatter = max(sqrt((weights * misses**2).sum() / freedom), _LEAST_SCATTER)
    points = zip(
        (100 * np.exp(levels - levels[0])).tolist(), np.bincount(when).tolist(), strict=True
    )
    return dict(zip(months, points, strict=True)), scatter


def _linked(months_of_homes: list[set[date]]) -> set[date]:
    """The largest set of months that homes sold more than once tie together."""
    sets: list[set[date]] = []
    for months in months_of_homes:
        touched = [other for other in sets if not other.isdisjoint(months)]
        if len(touched) != 1 or not months <= touched[0]:
            sets = [other for other in sets if other.isdisjoint(months)] + [months.union(*touched)]
    return max(sets, key=len, default=set())
