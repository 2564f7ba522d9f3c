import logging
import re

import pytest
from pydantic import SecretStr

from bokdeok import Assistant
from bokdeok.core.errors import UnavailableError
from bokdeok.market import loans
from bokdeok.market.deals import sync
from bokdeok.sources import building_hub
from tests.market.downloads import prices
from tests.sources.look_ups import (
    FINLIFE_KEY,
    HUB_KEY,
    SILENCE,
    WEB_PAGE,
    gateway_error,
    loan,
    look_ups,
)

LOT = "서울 마포구 망원동 12-3"
TITLE = {
    "bun": "0012",
    "platPlc": "서울특별시 마포구 망원동 12-3번지",
    "regstrGbCdNm": "집합",
    "mainAtchGbCdNm": "주건축물",
    "mainPurpsCdNm": "제2종근린생활시설",
    "etcPurps": "근린생활시설",
    "useAprDay": "20150302",
}


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(sync, "RETRY_WAIT", 0)
    monkeypatch.setattr(loans, "_RETRY_WAIT", 0)
    monkeypatch.setattr(building_hub, "_PATIENCE", 1)
    with look_ups() as service:
        yield service


@pytest.fixture
def connected(service, home_settings, caplog):
    caplog.set_level(logging.DEBUG)
    given = {k: SecretStr(v) if k.endswith("_key") else v for k, v in service.settings.items()}
    with Assistant(home_settings.model_copy(update=given)) as assistant:
        yield assistant
    assert not re.search("cret", "".join(r.getMessage() for r in caplog.get_records("call")))


def deal(number, month=3):
    return {
        "sggCd": "41135", "umdNm": "정자동", "aptNm": "시험마을", "jibun": "1", "excluUseAr": "84.9",
        "dealYear": 2025, "dealMonth": month, "dealDay": 5, "dealAmount": f"{50_000 + number:,}",
    }  # fmt: skip


def download(assistant, **options):
    asked = {
        "only": ["apartment-sale"],
        "regions": ["분당구"],
        "since": "2025-03",
        "until": "2025-03",
    }
    return list(assistant.sync("deals", **asked | options))


def test_deals_are_paged_and_a_settled_month_is_not_asked_for_again(service, connected):
    service.deals["202503"] = [deal(number) for number in range(2300)]
    assert [each.outcome for each in download(connected)] == ["taken"]
    assert (len(prices(connected)), len(service.requests)) == (2300, 3)
    assert [each.outcome for each in download(connected)] == ["unchanged"]
    assert len(service.requests) == 3


def test_a_quota_stops_the_run_and_the_next_goes_on_from_there(service, connected):
    service.deals |= {"202503": [deal(3)], "202502": [deal(2, month=2)]}
    service.faults["202502"] = gateway_error(22)
    assert "한도" in str(download(connected, since="2025-02"))
    service.faults.clear()
    service.requests.clear()
    download(connected, since="2025-02")
    assert (prices(connected), len(service.requests)) == ([50_002, 50_003], 1)


@pytest.mark.parametrize("fault", [gateway_error(30), WEB_PAGE, 500, "<response>"])
def test_an_outage_is_never_stored_as_no_deals(service, connected, fault):
    service.faults["RTMS"] = fault
    results = download(connected)
    assert {each.outcome for each in results} == {"refused"}
    assert HUB_KEY not in str(results)
    assert connected.run_tool("market_data", {"place": "분당구"}).outcome == "unavailable"


def test_an_empty_month_is_known_to_be_empty(service, connected):
    service.deals["202503"] = [deal(1)]
    download(connected, since="2025-02")
    asked = {"place": "분당구", "start": "2025-02-01", "end": "2025-02-28"}
    assert connected.run_tool("market_data", asked).outcome == "empty"


def test_the_recorded_replies_of_all_eight_kinds_are_read(service, connected, shared_data):
    names = {"apt": "Apt", "rh": "RH", "offi": "Offi", "sh": "SH"}
    expected = 0
    for path in (shared_data / "market" / "api" / "rtms").glob("*_11680_202506.xml"):
        home, kind = path.name.split("_")[:2]
        body = path.read_text(encoding="utf-8")
        items = body.count("<item>")
        # Some recordings are one page of several.
        body = re.sub(r"<totalCount>\d+", f"<totalCount>{items}", body)
        service.faults[f"Svc{names[home]}{kind.title()}"] = body
        expected += items - body.count("<cdealType>O")
    results = download(connected, only=(), regions=["11680"], since="2025-06", until="2025-06")
    assert [each.outcome for each in results] == ["taken"] * 8
    assert len(prices(connected)) == expected


def test_loans_are_paged_ranked_and_kept_through_an_outage(service, connected):
    rates = {"가나은행": 4.4, "다라은행": 3.9, "마바은행": 4.1}
    service.loans["mortgage", "020000"] = [loan(*each) for each in rates.items()]
    list(connected.sync("loans"))
    service.faults["finlife"] = WEB_PAGE
    with pytest.raises(UnavailableError) as raised:
        list(connected.sync("loans"))
    assert FINLIFE_KEY not in str(raised.value)
    answer = connected.ask("주담대 금리 제일 싼 은행 어디야?").answer
    assert sorted(rates, key=answer.index) == sorted(rates, key=rates.get)


@pytest.fixture
def addressed(service):
    address = {"b_code": "1144012300", "main_address_no": "12", "sub_address_no": "3"}
    address |= {"mountain_yn": "N", "address_name": LOT}
    service.places[LOT] = [{"address_name": LOT, "x": "127.06", "y": "37.51", "address": address}]
    service.registers["getBrTitleInfo"] = [TITLE]


@pytest.mark.usefixtures("addressed")
def test_a_shop_let_as_a_home_is_warned_of(connected):
    report = connected.run_tool("building_register", {"place": LOT})
    assert report.outcome == "found"
    assert any("근린생활시설" in f.message and f.severity == "risky" for f in report.findings)


@pytest.mark.usefixtures("addressed")
@pytest.mark.parametrize("fault", [gateway_error(30), gateway_error(22), WEB_PAGE, SILENCE])
def test_a_register_that_cannot_be_had_is_unavailable_and_not_empty(service, connected, fault):
    service.faults["/hub"] = fault
    report = connected.run_tool("building_register", {"place": LOT})
    assert report.outcome == "unavailable"
    assert "cret" not in report.model_dump_json()


@pytest.mark.usefixtures("addressed")
def test_the_recorded_stations_are_read_and_a_bad_key_is_no_absence(
    service, connected, shared_data
):
    recorded = shared_data / "market" / "api" / "kakao" / "category_sw8.assembled.json"
    asked = {"place": LOT, "kinds": ["station"]}
    service.faults["SW8"] = recorded.read_text(encoding="utf-8")
    assert connected.run_tool("surroundings", asked).outcome == "found"
    service.faults["SW8"] = 401
    assert connected.run_tool("surroundings", asked).outcome == "unavailable"
