import socket
from contextlib import closing
from datetime import UTC, timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import pytest

from bokdeok.core.clock import now
from bokdeok.core.errors import UnavailableError
from bokdeok.sources import http
from bokdeok.sources.http import FaultError, Fetcher
from tests.law.replay import RATE_LIMITED, SERVER_ERROR, Reply, replay

DATA = Reply("자료")


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr("tenacity.nap.time", SimpleNamespace(sleep=seconds.append))
    return seconds


def get(url):
    with closing(Fetcher("시험 서비스", retry_wait=0.25)) as fetcher:
        return fetcher.get(url)


def get_from(*replies):
    with replay() as server:
        server.fail("/", *replies)
        return get(server.urls["statute_mirror_url"])


def test_waits_double_until_the_attempts_run_out(waits):
    with pytest.raises(FaultError, match="HTTP 503"):
        get_from(SERVER_ERROR)
    assert waits == [0.25, 0.5, 1]


def test_retry_after_is_obeyed_in_seconds_or_as_a_date(waits):
    moment = format_datetime(now().astimezone(UTC) + timedelta(seconds=60), usegmt=True)
    reply = get_from(RATE_LIMITED, Reply("", 503, (("Retry-After", moment),)), DATA)
    assert reply.content == "자료".encode()
    assert waits == [1, pytest.approx(55, abs=5)]


def test_a_long_ban_is_reported_and_not_waited_out(waits):
    with pytest.raises(UnavailableError, match="60분"):
        get_from(Reply("", 429, (("Retry-After", "3600"),)))
    assert waits == []


def test_a_refusal_is_not_retried(waits):
    with pytest.raises(UnavailableError, match="접근을 거부"):
        get_from(Reply("", 403), DATA)


def test_an_oversized_reply_is_abandoned(waits, monkeypatch):
    monkeypatch.setattr(http, "MAX_REPLY_BYTES", 3)
    with pytest.raises(FaultError, match="지나치게 커서"):
        get_from(DATA)


def test_a_server_that_does_not_listen(waits):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        with pytest.raises(FaultError, match="연결할 수 없"):
            get(f"http://127.0.0.1:{held.getsockname()[1]}/")


def test_a_setting_that_is_no_url():
    with pytest.raises(UnavailableError, match="주소 설정"):
        get("/no/scheme")
