from datetime import timedelta

import pytest

from bokdeok.core import clock
from tests.serving import hosting


@pytest.fixture
def site(home_settings):
    with hosting(home_settings) as site:
        yield site


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on."""

    def move(**span):
        before = clock.now
        monkeypatch.setattr(clock, "now", lambda: before() + timedelta(**span))

    return move
