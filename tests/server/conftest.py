from datetime import timedelta

import pytest

from bokdeok.core import clock


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on."""

    def move(**span):
        before = clock.now
        monkeypatch.setattr(clock, "now", lambda: before() + timedelta(**span))

    return move
