"""A range that may be open at either end."""

from typing import NamedTuple


class Limits(NamedTuple):
    least: float | None = None
    most: float | None = None

    def admits(self, low: float, high: float | None = None) -> bool:
        """Whether a value, or any part of a range, lies within."""
        is_too_low = self.least is not None and (high or low) < self.least
        return not is_too_low and (self.most is None or low <= self.most)

    @property
    def is_set(self) -> bool:
        return self != (None, None)
