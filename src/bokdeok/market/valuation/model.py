"""A Gaussian process over the deals around one home, solved afresh for each question."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bokdeok.market.analysis.selection import Deal
from bokdeok.market.valuation.likeness import likenesses, plain_effects

# Standard deviations of each effect, written by `benchmarks/fit_valuation.py`.
WEIGHTS = Path(__file__).with_name("weights.tsv")
Vector = NDArray[np.float64]
Variances = Mapping[str, float]

# Student's t, so that a sale within a family does not drag the estimate.
_DEGREES_OF_FREEDOM = 4
_ROUNDS = 3
_COVERAGE = 0.8
# That quantile of the misses, in standard deviations, where there are few deals to show it.
_USUAL_MISS, _USUAL_MISS_WEIGHT = 1.4, 30


class Prediction(NamedTuple):
    log_price: float
    # Four in five deals should fall within this of it.
    margin: float


@cache
def fitted_variances(home_type: str, deal: str) -> Variances:
    header, *rows = (line.split("\t") for line in WEIGHTS.read_text("utf-8").splitlines())
    column = header.index(f"{home_type}.{deal}")
    return {row[0]: float(row[column]) ** 2 for row in rows}


def predict(deals: Sequence[Deal], home: Deal, variances: Variances) -> Prediction:
    everything = [*deals, home]
    effects = sum(np.float32(variances[name]) * matrix for name, matrix in likenesses(everything))
    covariance = plain_effects(everything) + effects
    among, towards = covariance[:-1, :-1], covariance[-1, :-1]
    prices = log_unit_prices(deals)
    level = prices.mean()
    noise = each_noise = noise_of(deals, variances)
    for _ in range(_ROUNDS):
        used = each_noise
        inverse = np.linalg.inv(among + np.diag(used))
        pulls = inverse @ (prices - level)
        each_noise = noise * inflation(noise, used, pulls, inverse.diagonal())

    # How far each deal is from what the others predict says how wide the range must be here.
    own = inverse.diagonal()
    misses = np.abs(pulls / own) / np.sqrt(np.maximum(1 / own - used, 0) + noise)
    share = len(deals) / (len(deals) + _USUAL_MISS_WEIGHT)
    miss = share * np.quantile(misses, _COVERAGE) + (1 - share) * _USUAL_MISS
    variance = max(covariance[-1, -1] - towards @ inverse @ towards, 0) + variances["noise"]
    return Prediction(
        float(level + towards @ pulls + np.log(home.area or 1)), float(miss * np.sqrt(variance))
    )


def log_unit_prices(deals: Sequence[Deal]) -> Vector:
    return np.log(np.array([deal.price / (deal.area or 1) for deal in deals], np.float64))


def noise_of(deals: Sequence[Deal], variances: Variances) -> Vector:
    is_direct = np.array([bool(deal.is_direct) for deal in deals], np.float64)
    return variances["noise"] + variances["direct_noise"] * is_direct


def inflation(noise: Vector, used: Vector, pulls: Vector, precisions: Vector) -> Vector:
    """How many times noisier than usual each deal appears to be."""
    squared_miss = (used * pulls) ** 2 + used - used**2 * precisions
    return (_DEGREES_OF_FREEDOM + squared_miss / noise) / (_DEGREES_OF_FREEDOM + 1)
