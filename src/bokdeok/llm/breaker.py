"""Leaving a failing server alone for a while, so that questions do not wait for it."""

import time
from collections.abc import Callable

_FAILURES_TO_OPEN = 3
_REST_SECONDS = 30
_LONGEST_REST_SECONDS = 600


class Breaker:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._failures = 0
        self._closed_until = 0.0

    def admits(self) -> bool:
        """After a rest, one request goes through as a trial."""
        if self._now() < self._closed_until:
            return False
        if self._failures >= _FAILURES_TO_OPEN:
            self.rest(_REST_SECONDS)
        return True

    def succeeded(self) -> None:
        self._failures, self._closed_until = 0, 0

    def failed(self) -> None:
        self._failures += 1
        if self._failures >= _FAILURES_TO_OPEN:
            self.rest(_REST_SECONDS)

    def rest(self, seconds: float) -> None:
        until = self._now() + min(seconds, _LONGEST_REST_SECONDS)
        self._closed_until = max(self._closed_until, until)
