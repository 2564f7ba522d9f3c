"""What people commonly ask, and what they ask next after each answer."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path


class Sequels:
    def __init__(self, path: Path) -> None:
        self._after: dict[str, dict[str, int]] = json.loads(path.read_bytes())
        self._ever: Counter[str] = Counter()
        for counts in self._after.values():
            self._ever.update(counts)

    @staticmethod
    def fit(path: Path, pairs: Iterable[tuple[str, str]]) -> None:
        """Each pair is the key of one answer and that of the next."""
        after: dict[str, Counter[str]] = defaultdict(Counter)
        for before, key in pairs:
            after[before][key] += 1
        path.write_text(json.dumps(after))

    def features(self, key: str, last_keys: Iterable[str]) -> dict[str, float]:
        counts = [self._after.get(last, {}) for last in last_keys]
        return {
            "is_often_asked": math.log1p(self._ever[key]) / 4,
            "has_followed": math.log1p(sum(each.get(key, 0) for each in counts)),
            "share_of_sequels": max(
                (3 * each.get(key, 0) / (3 + sum(each.values())) for each in counts), default=0
            ),
        }
