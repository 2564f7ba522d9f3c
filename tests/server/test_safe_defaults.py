import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from bokdeok import Assistant
from bokdeok.core.days import FIRST_DAY, LAST_DAY
from bokdeok.core.errors import InvalidInputError
from bokdeok.documents.reading.isolation import READERS
from bokdeok.server.app import create_app
from tests.processes import Process
from tests.serving import ACCOUNT, PASSWORD, hosting, running

FRONT_END = {"origin": "http://localhost:3000"}
PAPER = {"file": ("계약서.txt", "임대차 계약서 임대인 김가람".encode())}
ORDINARY = {
    "capital_gains_tax": {"price": 9 * 10**8, "purchase_price": 5 * 10**8, "months_held": 40},
    "market_data": {"home_type": "apartment", "deal": "sale"},
    "market_trend": {"home_type": "apartment", "deal": "sale"},
    "holding_tax": {"official_price": 15 * 10**8},
    "property_tax": {"official_price": 5 * 10**8},
}
USUAL = {"place": "가상시 햇살구", "price": 5 * 10**8, "deposit": 2 * 10**8, "income": 6 * 10**7}


def test_another_origin_gets_in_only_once_it_is_named(home_settings):
    for named, status in (((), 403), (tuple(FRONT_END.values()), 200)):
        settings = home_settings.model_copy(update={"allowed_origins": named})
        with running(Assistant(settings)) as server:
            asking = FRONT_END | {"access-control-request-method": "DELETE"}
            replies = [
                server.http.options(f"{ACCOUNT}/data", headers=asking),
                server.http.get(f"{ACCOUNT}/export", headers=FRONT_END),
                server.http.delete(f"{ACCOUNT}/data", headers=FRONT_END),
            ]
        assert {reply.status_code for reply in replies} == {status}
        assert {"access-control-allow-origin" in reply.headers for reply in replies} == {
            bool(named)
        }


def test_sign_up_cannot_be_opened_before_there_are_accounts(home_settings):
    with running(Assistant(home_settings)) as server:
        change = server.http.patch("/api/v1/admin/settings", json={"sign_up": True})
        assert change.status_code == 400
    with hosting(home_settings) as site:
        stranger = {"name": "stranger", "password": PASSWORD}
        assert site.visitor().http.post(f"{ACCOUNT}/sign-up", json=stranger).status_code == 403


def test_a_home_with_accounts_is_served_without_them_only_on_purpose(home_settings):
    with hosting(home_settings) as site:
        site.member("garam")
    with Assistant(home_settings) as assistant, pytest.raises(InvalidInputError, match="ACCOUNTS"):
        create_app(assistant)
    for arguments in (["serve", "--port", 0], ["mcp"]):
        with Process(home_settings, *arguments) as command:
            assert command.popen.wait(120) == 1 and "BOKDEOK_ACCOUNTS" in command.output
    with running(Assistant(home_settings.model_copy(update={"accounts": False}))) as server:
        assert server.http.get(ACCOUNT).json()["mode"] == "local"


def begin_upload(client, token, size):
    """A request whose file is yet to be sent."""
    connection = socket.create_connection(("127.0.0.1", client.http.base_url.port))
    head = (
        f"POST /api/v1/uploads HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        f"Content-Type: multipart/form-data; boundary=b\r\nContent-Length: {size}\r\n\r\n"
        '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'
    )
    connection.sendall(head.encode())
    return connection


def test_one_user_s_waiting_uploads_are_not_received_and_keep_nobody_out(site):
    busy, other = site.member("busy"), site.member("other")
    token, size = busy.new_token()["secret"], 25 * 1024**2
    with ExitStack() as open_ones:
        stalled = [
            open_ones.enter_context(begin_upload(busy, token, size)) for _ in range(3 * READERS)
        ]
        time.sleep(1)
        waiting = open_ones.enter_context(begin_upload(busy, token, size))
        waiting.settimeout(2)
        with pytest.raises(TimeoutError):
            waiting.sendall(bytes(size - 1000))
        assert other.http.post("/api/v1/uploads", files=PAPER).is_success
        for connection in stalled:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
    with ThreadPoolExecutor(3) as threads:
        replies = threads.map(lambda _: busy.http.post("/api/v1/uploads", files=PAPER), range(3))
        assert [reply.status_code for reply in replies] == [200] * 3


def date_fields(tool):
    fields = tool.arguments.model_json_schema()["properties"]
    return [name for name, field in fields.items() if "'format': 'date'" in str(field)]


def test_no_date_makes_a_tool_fail(demo):
    failures = []
    with running(demo) as server:
        for tool in demo.tools:
            usual = {name: v for name, v in USUAL.items() if name in tool.arguments.model_fields}
            usual |= ORDINARY.get(tool.name, {})
            for name in date_fields(tool):
                for day in ("0001-01-01", "9999-12-31", FIRST_DAY, LAST_DAY):
                    arguments = usual | {name: str(day)}
                    reply = server.http.post(f"/api/v1/tools/{tool.name}", json=arguments)
                    if reply.status_code not in ((400,) if isinstance(day, str) else (200, 400)):
                        failures.append((tool.name, name, str(day), reply.status_code))
    assert failures == []


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_an_extreme_date_is_refused_at_every_other_door(server, day):
    case = f"/api/v1/chat/sessions/{server.new_session()}/case"
    replies = [
        server.ask(as_of=day),
        server.http.get("/api/v1/laws/text", params={"name": "주임법", "as_of": day}),
        server.http.patch(case, json={"lease_end": day}),
    ]
    assert [reply.status_code for reply in replies] == [400] * 3
