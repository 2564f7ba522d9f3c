"""The ways in which two deals can be alike, each as a matrix over all pairs.

The log price per ㎡ is modelled as a sum of independent effects, one for each way. Nothing here
names a place, so weights that were fitted in one district carry over to another.
"""

import re
from collections.abc import Hashable, Iterator, Sequence
from math import log

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bokdeok.market.analysis.selection import Deal

Matrix = NDArray[np.float32]
# Villas older than this seldom have a lift.
_LIFTS_SINCE = 2003


def plain_effects(deals: Sequence[Deal]) -> NDArray[np.float64]:
    """The level, and slopes whose size is left to the data."""
    built = _filled([deal.built for deal in deals])
    slopes = _slopes(_log_areas(deals), [bool(deal.is_direct) for deal in deals], built / 30)
    return 1 + 0.3 * slopes.astype(np.float64)


def likenesses(deals: Sequence[Deal]) -> Iterator[tuple[str, Matrix]]:
    years = _gaps([(deal.contract_date - deals[0].contract_date).days / 365 for deal in deals])
    # A drift keeps its direction for some months; a wander does not.
    drift, wander = (1 + 2 * years) * np.exp(-2 * years), np.exp(-years / 2)
    areas = _gaps(_log_areas(deals))
    size, same_size = np.exp(-areas / 0.7), np.exp(-((areas / 0.04) ** 2))
    built = _filled([deal.built for deal in deals])
    era = np.exp(-_gaps(built) / 15)
    floor = _filled([deal.floor for deal in deals])
    floors = _slopes(
        floor < 0,
        floor == 1,
        (floor <= 2) / 2,
        (floor <= 3) / 2,
        np.log(np.maximum(floor, 1)) / 2,
        (floor >= 4) * (built < _LIFTS_SINCE) / 2,
    )
    dong = _same([deal.dong for deal in deals])
    lot = _same([deal.home and (deal.dong, deal.lot) for deal in deals])
    # Lots were numbered in order across each 동, so close numbers are mostly close by.
    numbers = _gaps([_lot_number(deal.lot) or -10_000 * n for n, deal in enumerate(deals, 1)])
    quarter, block = dong * np.exp(-numbers / 250), dong * np.exp(-numbers / 25)
    street = _same([deal.road_address.split(" ")[0] for deal in deals])
    land = [log(d.land_area / d.area) if d.land_area and d.area else None for d in deals]

    yield from {"drift": drift, "wander": wander, "size": size, "era": era}.items()
    yield "land", _slopes(_filled(land))
    yield "year", np.exp(-_gaps(built) / 2)
    yield "era_size_drift", era * size * drift
    yield "floors", floors
    yield "dong", dong
    yield "dong_drift", dong * drift
    yield "dong_era", dong * era
    yield "dong_era_size", dong * era * size
    yield "dong_era_floors", dong * era * floors
    yield "quarter", quarter
    yield "quarter_era", quarter * era
    yield "quarter_wander", quarter * wander
    yield "block", block
    yield "block_era", block * era
    yield "street", street
    yield "street_era", street * era
    yield "lot", lot
    yield "lot_drift", lot * drift
    yield "lot_wander", lot * wander
    yield "lot_floors", lot * floors
    yield "lot_size", lot * size
    yield "lot_size_wander", lot * size * wander
    yield "plan", lot * same_size
    yield "plan_wander", lot * same_size * wander
    yield "unit", lot * _same([round(deal.area or 0, 1) for deal in deals])


def _log_areas(deals: Sequence[Deal]) -> list[float]:
    return [log(deal.area or 1) for deal in deals]


def _lot_number(lot: str) -> int | None:
    match = re.match(r"[\d*]+", lot)
    return int(match[0].replace("*", "5")) if match else None


def _same(values: Sequence[Hashable]) -> Matrix:
    """What is unknown equals only itself."""
    known: dict[Hashable, int] = {}
    codes = np.array([known.setdefault(v, n) if v else n for n, v in enumerate(values)], np.int32)
    return np.equal.outer(codes, codes).astype(np.float32)


def _gaps(values: ArrayLike) -> Matrix:
    column = np.asarray(values, np.float32)
    gaps: Matrix = np.abs(np.subtract.outer(column, column))
    return gaps


def _slopes(*columns: ArrayLike) -> Matrix:
    table = np.array(columns, np.float64)
    centred = (table - table.mean(axis=1, keepdims=True)).astype(np.float32)
    products: Matrix = centred.T @ centred
    return products


def _filled(values: Sequence[float | None]) -> NDArray[np.float64]:
    usual = float(np.median([value for value in values if value is not None] or [0]))
    return np.array([usual if value is None else value for value in values], np.float64)
