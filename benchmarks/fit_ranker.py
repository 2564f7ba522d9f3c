"""Fit and calibrate the ranker: python -m benchmarks.fit_ranker

The labelled conversations are replayed through the real turn, each by matchers that were fitted
without it, and so is a share of the single examples. No evaluation sample is read.
Run it after changing a candidate's features, or many examples, matters or cards.
"""

import argparse
import json
import pickle
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from benchmarks.ranking.network import Network, Questions
from benchmarks.ranking.replay import FOLDS, replayed
from benchmarks.samples import HOMES
from bokdeok.agent.understanding.ranker import WEIGHTS

REPLAYS = HOMES / "ranker" / "replays.pickle"
# A reading that is right this often is better given than asked about.
WORTH_ANSWERING, SURE = 0.4, 0.94
OFFER_FROM = 0.06


def held_out_picks(rankings):
    """Each ranking's pick and its support, by a network fitted on the other folds."""
    picks = []
    for fold in range(FOLDS):
        network = Network.fit(Questions([each for each in rankings if each.fold != fold]))
        held = [each for each in rankings if each.fold == fold]
        picks += zip(held, *network.picks(held), strict=True)
    return picks


def threshold_for(precision, picks):
    """The least support from which the picks around it are right that often."""
    from sklearn.isotonic import IsotonicRegression

    support, is_right = np.array([(support, each.gold[pick]) for each, pick, support in picks]).T
    grid = np.linspace(0, 1, 101)
    fitted = IsotonicRegression(out_of_bounds="clip").fit(support, is_right).predict(grid)
    return float(grid[np.argmax(fitted >= precision)])


def threshold_above(precision, picks):
    """The least support above which the picks, taken together, are right that often."""
    ranked = sorted(((support, each.gold[pick]) for each, pick, support in picks), reverse=True)
    support, is_right = np.array(ranked).T
    so_far = np.cumsum(is_right) / np.arange(1, len(ranked) + 1)
    return round(float(support[np.flatnonzero(so_far >= precision).max()]), 2)


def report(picks, show_misses):
    by_kind = defaultdict(list)
    for each, pick, support in picks:
        by_kind[each.source, each.label].append(each.gold[pick] and each.is_offered)
        if each.source in show_misses and not (each.gold[pick] and each.is_offered):
            print(
                f"MISS {each.source} {support:.2f} {each.keys[pick]} for {each.wanted}: {each.text[-150:]}"
            )
    print("| Source | Label | Turns | Ranked first |")
    for (source, label), hits in sorted(by_kind.items()):
        print(f"| {source} | {label} | {len(hits)} | {np.mean(hits):.2f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-replay", action="store_true", help="fit on the last run's replays")
    parser.add_argument("--misses", nargs="*", default=[], help="print the misses of these sources")
    options = parser.parse_args()
    if not options.no_replay:
        with ProcessPoolExecutor(2) as pool:
            rankings = [each for fold in pool.map(replayed, range(FOLDS)) for each in fold]
        REPLAYS.write_bytes(pickle.dumps(rankings))
    rankings = pickle.loads(REPLAYS.read_bytes())
    picks = held_out_picks(rankings)
    report(picks, options.misses)
    answers = [
        (each, pick, support)
        for each, pick, support in picks
        if each.source in ("opening", "later") and each.keys[pick] != "none"
    ]
    thresholds = {
        "answer_from": threshold_for(WORTH_ANSWERING, answers),
        "sure_from": threshold_above(SURE, answers),
        "offer_from": OFFER_FROM,
    }
    thresholds["sure_from"] = max(thresholds["sure_from"], thresholds["answer_from"] + 0.1)
    print(thresholds)
    fitted = Network.fit(Questions(rankings)).as_json() | thresholds
    lines = (
        f"{json.dumps(name)}: {json.dumps(value, separators=(',', ':'))}"
        for name, value in fitted.items()
    )
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
