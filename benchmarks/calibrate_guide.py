"""Fit the weights that turn the matcher's evidence into confidence.

Each batch of phrasings is held out in turn, and so are some whole cards, whose
phrasings then stand for questions that the guide does not cover. No evaluation
sample is read. Run it after changing many cards: python -m benchmarks.calibrate_guide
"""

import json
import tempfile
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from bokdeok.agent.understanding.learnt.labelled import EXAMPLES
from bokdeok.core.answer import SURE
from bokdeok.core.progress import no_progress
from bokdeok.law.guide import content
from bokdeok.law.guide.guide import LIKELY, WORTH_SHOWING
from bokdeok.law.guide.matcher import CALIBRATION, Matcher

FOLDS = (("author",), ("reviewer",), ("chat", "formal", "plain"))
# One card in this many is left out of a fold.
UNCOVERED_EVERY = 10
CANDIDATES = 30
# Routing examples that no card answers.
STRAYS = ("irrelevant", "market_inquiry", "property_search", "loan_comparison")


def held_out_evidence(cards, batches, fold):
    kept = [card for number, card in enumerate(cards) if number % UNCOVERED_EVERY != fold]
    trained = [
        card.model_copy(
            update={"asks": {b: asks for b, asks in card.asks.items() if b not in batches}}
        )
        for card in kept
    ]
    numbers = {card.id: number for number, card in enumerate(kept)}
    with tempfile.TemporaryDirectory() as folder:
        Matcher.fit(Path(folder), trained, no_progress)
        matcher = Matcher(Path(folder), trained)
        asks = [
            (ask, numbers.get(card.id))
            for card in cards
            for batch in batches
            for ask in card.asks.get(batch, ())
        ]
        strays = [
            line
            for name in STRAYS
            for line in (EXAMPLES / "intents" / f"{name}.txt").read_text("utf-8").splitlines()
        ]
        for ask, own in asks[::2] + [(line, None) for line in strays[fold::6]]:
            for_cards, for_none = matcher.evidence(ask)
            nearest = list(np.argsort(-for_cards["likeness"])[:CANDIDATES])
            rows = np.zeros((CANDIDATES + 1, len(for_cards) + len(for_none)), dtype=np.float32)
            rows[:-1, : len(for_cards)] = np.column_stack(list(for_cards.values()))[nearest]
            rows[-1, len(for_cards) :] = list(for_none.values())
            right = nearest.index(own) if own in nearest else CANDIDATES
            yield [*for_cards, *for_none], rows, right, own is not None


def fit_weights(evidence, right):
    scale = evidence.std(axis=(0, 1))
    scaled = (evidence / scale).astype(np.float64)
    chosen = scaled[np.arange(len(right)), right].sum(axis=0)

    def loss(weights):
        scores = scaled @ weights
        gradient = np.einsum("qc,qcf->f", softmax(scores, axis=1), scaled) - chosen
        return (logsumexp(scores, axis=1).sum() - chosen @ weights) / len(right), gradient / len(
            right
        )

    return minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale


def main():
    cards = [content.read_card(path) for path in content.card_files()]
    held_out = [
        row for fold, batches in enumerate(FOLDS) for row in held_out_evidence(cards, batches, fold)
    ]
    names = held_out[0][0]
    evidence, right, covered = (np.array([row[column] for row in held_out]) for column in (1, 2, 3))
    weights = fit_weights(evidence, right)
    CALIBRATION.write_text(
        json.dumps(dict(zip(names, weights.round(3).tolist(), strict=True)), indent=2) + "\n"
    )

    chances = softmax(evidence @ weights, axis=1)[:, :-1]
    confidence, is_right = chances.max(axis=1), chances.argmax(axis=1) == right
    print(
        f"{len(right):,} held-out phrasings; own card first: {is_right[covered].mean():.3f} of the covered"
    )
    for low, high in ((SURE, 1.01), (LIKELY, SURE), (WORTH_SHOWING, LIKELY), (0, WORTH_SHOWING)):
        band = (confidence >= low) & (confidence < high)
        print(
            f"confidence from {low}: {band.mean():.3f} of phrasings, own card first {is_right[band].mean():.3f}"
        )


if __name__ == "__main__":
    main()
