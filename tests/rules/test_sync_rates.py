import json
import logging
from datetime import date
from fractions import Fraction
from types import SimpleNamespace

import pytest

from bokdeok.core import clock
from bokdeok.core.errors import UnavailableError
from bokdeok.rules.sync_rates import sync_base_rate
from tests.law.replay import CUT_SHORT, MAINTENANCE, NOT_FOUND, SERVER_ERROR, Reply, replay

KEY = "SECRET123"
SERIES = {"20261125": "3", "20261126": "3.25", "20270114": "3.25", "20270115": "3.50"}


def page(rates, total=None):
    rows = [{"TIME": day, "DATA_VALUE": rate} for day, rate in rates.items()]
    search = {"list_total_count": total or len(rows), "row": rows}
    return Reply(json.dumps({"StatisticSearch": search}))


def refusal(code):
    return Reply(json.dumps({"RESULT": {"CODE": code, "MESSAGE": f"인증키 {KEY}"}}))


@pytest.fixture
def ecos(empty, monkeypatch):
    monkeypatch.setattr(clock, "today", lambda: date(2027, 1, 20))
    monkeypatch.setattr("tenacity.nap.time", SimpleNamespace(sleep=lambda seconds: None))
    parameters = empty.resources.parameters
    requests = []

    def sync(*replies, key=KEY):
        with replay() as server:
            server.fail("/StatisticSearch/", *replies)
            try:
                return sync_base_rate(parameters, url=server.urls["statute_mirror_url"], key=key)
            finally:
                requests.extend(server.requests)

    def rate(day):
        return parameters.rulebook(date.fromisoformat(day)).number("interest.base_rate")

    return SimpleNamespace(sync=sync, rate=rate, requests=requests, parameters=parameters)


def test_a_change_applies_from_its_day_and_is_counted_once(ecos):
    assert [ecos.sync(page(SERIES)), ecos.sync(page(SERIES))] == [1, 0]
    assert (ecos.rate("2027-01-14"), ecos.rate("2027-01-15")) == (Fraction("3.25"), Fraction("3.5"))
    assert ecos.requests[0].endswith("/json/kr/1/1000/722Y001/D/20191016/20270120/0101000")


def test_a_synced_rate_is_no_longer_called_stale(ecos):
    ecos.sync(page(SERIES))
    rules = ecos.parameters.rulebook(date(2027, 1, 20))
    rules.rate("interest.base_rate")
    assert rules.caveats() == []


def test_every_page_is_read(ecos):
    rows = list(SERIES.items())
    assert ecos.sync(page(dict(rows[:3]), 4), page(dict(rows[3:]), 4)) == 1
    assert "/kr/4/1003/" in ecos.requests[1]


def test_a_change_recorded_a_day_early_is_corrected(ecos):
    ecos.sync(page({"20261125": "3", "20261126": "3", "20261127": "3.25"}))
    assert ecos.rate("2026-11-26") == 3


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (refusal("INFO-100"), "인증키를 받아들이지"),
        (refusal("INFO-200"), "자료가 없다"),
        (refusal("ERROR-602"), "요청 한도"),
        (refusal("ERROR-500"), "오류로 응답"),
        (MAINTENANCE, "점검"),
        (SERVER_ERROR, "HTTP 503"),
        (NOT_FOUND, "주소"),
        (CUT_SHORT, "끝까지"),
        (Reply("[]"), "형식"),
        (page({"202701": "3.5"}), "형식"),
        (page({"20270115": "NaN"}), "형식"),
        (page({"20270115": "9"}, total=5), "기간"),
    ],
)
def test_a_failure_keeps_the_old_rates_and_hides_the_key(ecos, caplog, reply, cause):
    caplog.set_level(logging.DEBUG)
    ecos.sync(page(SERIES))
    with pytest.raises(UnavailableError, match=cause) as failure:
        ecos.sync(reply)
    assert ecos.rate("2027-01-20") == Fraction("3.5")
    assert KEY not in str(failure.value) + caplog.text


def test_nothing_is_requested_without_a_key(ecos):
    with pytest.raises(UnavailableError, match="BOKDEOK_ECOS_API_KEY"):
        ecos.sync(page(SERIES), key=None)
    assert ecos.requests == []
