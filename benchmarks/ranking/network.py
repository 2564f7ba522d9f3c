"""Fitting the ranker's weights. Any of a turn's right readings may take the chance."""

import numpy as np
from scipy.special import softmax

from bokdeok.agent.understanding.choosing import KIN_SHARE, are_kin

HIDDEN, EPOCHS, BATCH = 32, 24, 64
STEP, DECAY, DROPOUT = 0.006, 0.02, 0.2


class Questions:
    """Rankings as arrays: a row for each candidate."""

    def __init__(self, rankings, like=None):
        self.kinds = like.kinds if like else sorted({k for each in rankings for k in each.kinds})
        self.features = (
            like.features if like else sorted({n for each in rankings for n in each.names})
        )
        columns = {name: column for column, name in enumerate(self.features)}
        self.rows = []
        for each in rankings:
            rows = np.zeros((len(each.kinds), len(columns)), dtype=np.float32)
            known = [at for at, name in enumerate(each.names) if name in columns]
            rows[:, [columns[each.names[at]] for at in known]] = each.values[:, known]
            self.rows.append(rows)
        numbers = {kind: number for number, kind in enumerate(self.kinds)}
        self.kind_numbers = [np.array([numbers.get(k, 0) for k in each.kinds]) for each in rankings]
        self.gold = [each.gold for each in rankings]
        self.weights = np.array([each.weight for each in rankings], dtype=np.float32)

    def batch(self, chosen):
        sizes = np.array([len(self.rows[at]) for at in chosen])
        joined = (
            np.concatenate([part[at] for at in chosen])
            for part in (self.rows, self.kind_numbers, self.gold)
        )
        return *joined, sizes, self.weights[chosen]


class Network:
    def __init__(self, questions, dice):
        self.questions = questions
        kinds, features = len(questions.kinds), len(questions.features)
        self.parts = {
            "linear": np.zeros((kinds, features), dtype=np.float32),
            "hidden": dice.normal(0, 0.15, (features, HIDDEN)).astype(np.float32),
            "offsets": dice.normal(0, 0.15, (kinds, HIDDEN)).astype(np.float32),
            "output": dice.normal(0, 0.15, HIDDEN).astype(np.float32),
        }

    @classmethod
    def fit(cls, questions):
        """Adam with decoupled weight decay, and a step that falls to nothing."""
        dice = np.random.default_rng(0)
        network = cls(questions, dice)
        means = {name: np.zeros_like(part) for name, part in network.parts.items()}
        squares = {name: np.zeros_like(part) for name, part in network.parts.items()}
        count = len(questions.rows)
        batches = [
            b
            for _ in range(EPOCHS)
            for b in np.array_split(dice.permutation(count), 1 + count // BATCH)
        ]
        for done, chosen in enumerate(batches, 1):
            step = STEP * 2 * (1 - done / len(batches))
            for name, gradient in network._gradients(*questions.batch(chosen), dice).items():
                means[name] += 0.1 * (gradient - means[name])
                squares[name] += 0.002 * (gradient**2 - squares[name])
                scale = np.sqrt(squares[name] / (1 - 0.998**done)) + 1e-3
                network.parts[name] -= step * (means[name] / scale + DECAY * network.parts[name])
        return network

    def picks(self, rankings):
        """Each one's likeliest candidate, and its support as `choosing.support` counts it."""
        asked, picks, supports = Questions(rankings, like=self.questions), [], []
        for each, rows, kinds in zip(rankings, asked.rows, asked.kind_numbers, strict=True):
            chances = softmax(self._forward(rows, kinds)[0])
            pick = int(chances.argmax())
            kin = [
                at
                for at, other in enumerate(zip(each.keys, each.rules, strict=True))
                if at != pick and are_kin(each.keys[pick], each.rules[pick], *other)
            ]
            picks.append(pick)
            supports.append(float(chances[pick] + KIN_SHARE * chances[kin].sum()))
        return picks, supports

    def as_json(self):
        rounded = {name: part.astype(float).round(2).tolist() for name, part in self.parts.items()}
        return {"kinds": self.questions.kinds, "features": self.questions.features, **rounded}

    def _forward(self, rows, kinds, kept=1):
        parts = self.parts
        hidden = np.maximum(rows @ parts["hidden"] + parts["offsets"][kinds], 0) * kept
        return (rows * parts["linear"][kinds]).sum(axis=1) + hidden @ parts["output"], hidden

    def _gradients(self, rows, kinds, gold, sizes, weights, dice):
        kept = (
            ((dice.random((len(sizes), HIDDEN)) > DROPOUT) / (1 - DROPOUT))
            .astype(np.float32)
            .repeat(sizes, axis=0)
        )
        scores, hidden = self._forward(rows, kinds, kept)
        starts = np.cumsum([0, *sizes[:-1]])
        raised = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes)) + 1e-12
        chances, right = (
            each / np.add.reduceat(each, starts).repeat(sizes) for each in (raised, raised * gold)
        )
        errors = ((chances - right) * weights.repeat(sizes) / len(sizes)).astype(np.float32)
        by_kind = np.eye(len(self.questions.kinds), dtype=np.float32)[kinds].T
        inner = errors[:, None] * self.parts["output"] * (hidden > 0) * kept
        return {
            "linear": (by_kind * errors) @ rows,
            "hidden": rows.T @ inner,
            "offsets": by_kind @ inner,
            "output": errors @ hidden,
        }
