"""Fit how much each effect of the valuation weighs: `python -m benchmarks.fit_valuation`.

It sees no deal after March 2026, so the months that `benchmarks.valuation` predicts stay unseen.
"""

import random
from datetime import date

import numpy as np

from benchmarks.seongnam import DISTRICTS, TYPES, market_assistant
from bokdeok.market.valuation import model
from bokdeok.market.valuation.estimate import district_deals, sample_around, with_rents_as_deposits
from bokdeok.market.valuation.likeness import likenesses, plain_effects

THROUGH = date(2026, 3, 31)
ROUNDS = 25
SAMPLES = 3
# An effect that these districts lack may exist in another.
LEAST_SHARE_OF_NOISE = 0.15


def fit(samples):
    """Raises the marginal likelihood by MacKay's fixed-point rule."""
    names = [name for name, _ in likenesses(samples[0][:2])]
    variances = dict.fromkeys([*names, "noise", "direct_noise"], 0.003)
    stacks = [np.array([matrix.ravel() for _, matrix in likenesses(s)]) for s in samples]
    inflations = [np.ones(len(sample)) for sample in samples]
    for _ in range(ROUNDS):
        seen, expected = np.full((2, len(variances)), 1e-9)
        weights = np.array([variances[name] for name in names], np.float32)
        for sample, stack, inflation in zip(samples, stacks, inflations, strict=True):
            prices, noise = model.log_unit_prices(sample), model.noise_of(sample, variances)
            used = noise * inflation
            effects = (weights @ stack).reshape(len(sample), -1)
            inverse = np.linalg.inv(plain_effects(sample) + effects + np.diag(used))
            pulls = inverse @ (prices - prices.mean())
            direct = np.array([bool(deal.is_direct) for deal in sample])
            for total, matrix in ((seen, np.outer(pulls, pulls)), (expected, inverse)):
                own = matrix.diagonal() * inflation
                total += [*(stack @ matrix.astype(np.float32).ravel()), own.sum(), own @ direct]
            inflation[:] = model.inflation(noise, used, pulls, inverse.diagonal())
        for name, step in zip(variances, np.clip(seen / expected, 0.3, 3), strict=True):
            variances[name] *= float(step)
    least = LEAST_SHARE_OF_NOISE**2 * variances["noise"]
    return {name: max(variance, least) for name, variance in variances.items()}


def fit_district(database, district, home_type, deal, through=THROUGH):
    deals = district_deals(database, district, home_type, deal, through)
    homes = random.Random(0).sample(deals, SAMPLES if len(deals) > 1000 else 1)
    samples = [sample_around(deals, home._replace(contract_date=through)) for home in homes]
    # A sale that was reported twice would pass for proof that prices have no noise.
    return fit([with_rents_as_deposits(list(dict.fromkeys(s)), deals)[0] for s in samples])


def main():
    columns = {}
    with market_assistant() as assistant:
        for home_type in TYPES:
            for deal in ("sale", "jeonse", "wolse"):
                fits = [
                    fit_district(assistant.database, district, home_type, deal)
                    for district in DISTRICTS.values()
                ]
                columns[f"{home_type}.{deal}"] = {
                    name: np.mean([each[name] for each in fits]) ** 0.5 for name in fits[0]
                }
    lines = [["effect", *columns]]
    lines += [[name, *(f"{column[name]:.4f}" for column in columns.values())] for name in fits[0]]
    model.WEIGHTS.write_text("".join("\t".join(line) + "\n" for line in lines), "utf-8")


if __name__ == "__main__":
    main()
