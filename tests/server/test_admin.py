from pydantic import SecretStr

from bokdeok.core import clock
from tests.serving import ACCOUNT, PASSWORD, QUESTION, hosting

ADMIN = "/api/v1/admin"


def test_an_admin_manages_accounts(site):
    admin = site.member("admin", "admin").http
    user = admin.post(f"{ADMIN}/users", json={"name": "Minji", "password": PASSWORD}).json()
    again = admin.post(f"{ADMIN}/users", json={"name": "ｍｉｎｊｉ", "password": PASSWORD})
    assert "이미" in again.json()["message"]
    assert admin.get(f"{ADMIN}/users", params={"q": "INJ"}).json() == [user]
    client, address = site.visitor(), f"{ADMIN}/users/{user['id']}"
    client.sign_in("minji")
    assert client.http.get("/api/v1/status").json()["home"] == ""

    admin.patch(address, json={"role": "admin"})
    assert client.http.get("/api/v1/status").json()["home"]
    admin.patch(address, json={"disabled": True})
    assert client.ask().status_code == 401 and "중지" in client.sign_in("minji").json()["message"]

    assert {client.sign_in("minji", "잊어버림").status_code for _ in range(6)} == {401, 429}
    admin.patch(address, json={"disabled": False, "password": "관리자가 새로 준 비밀번호"})
    assert client.sign_in("minji", "관리자가 새로 준 비밀번호").status_code == 200
    assert admin.delete(address).status_code == 200
    assert (client.ask().status_code, admin.delete(address).status_code) == (401, 404)


def test_the_last_admin_stays(site):
    admin = site.member("admin", "admin")
    address = f"{ADMIN}/users/{admin.user['id']}"
    for response in (
        admin.http.patch(address, json={"role": "user"}),
        admin.http.patch(address, json={"disabled": True}),
        admin.http.delete(address),
        admin.http.post(f"{ACCOUNT}/delete", json={"password": PASSWORD}),
    ):
        assert "하나뿐인 관리자" in response.json()["message"]


def test_opening_sign_up_reaches_every_node(site, home_settings):
    admin = site.member("admin", "admin").http
    body = {"name": "minji", "password": PASSWORD, "role": "admin"}
    with hosting(home_settings) as other:
        visitor = other.visitor().http
        assert visitor.post(f"{ACCOUNT}/sign-up", json=body).status_code == 403
        changed = admin.patch(f"{ADMIN}/settings", json={"sign_up": True}).json()
        assert changed["overridden"] == ["sign_up"] and visitor.get(ACCOUNT).json()["sign_up"]
        assert visitor.post(f"{ACCOUNT}/sign-up", json=body).json()["user"]["role"] == "user"
        assert visitor.get("/api/v1/chat/sessions").status_code == 200
    reset = admin.patch(f"{ADMIN}/settings", json={"sign_up": None}).json()
    assert (reset["policy"]["sign_up"], reset["overridden"]) == (False, [])
    for bad in ({"retention_days": -1}, {"retention_days": True}, {"home": "/"}):
        assert admin.patch(f"{ADMIN}/settings", json=bad).status_code == 400


def test_settings_are_shown_without_their_keys(home_settings):
    hidden = {
        "law_api_key": SecretStr("first-secret"),
        "law_api_url": "http://me:second@secret@127.0.0.1/DRF?OC=third-secret",
    }
    with hosting(home_settings, **hidden) as site:
        response = site.member("admin", "admin").http.get(f"{ADMIN}/settings")
    shown = response.json()["environment"]
    assert shown["BOKDEOK_LAW_API_URL"] == "http://***@127.0.0.1/DRF"
    assert (shown["BOKDEOK_LAW_API_KEY"], shown["BOKDEOK_ECOS_API_KEY"]) == ("***", None)
    assert "-secret" not in response.text


def test_statistics_count_answers_and_quote_nobody(site):
    admin, user = site.member("admin", "admin"), site.member("minji")
    answers = [user.ask().json(), user.ask("김치찌개 끓이는 법").json(), admin.ask().json()]
    response = admin.http.get(f"{ADMIN}/statistics", params={"days": 7})
    figures = response.json()
    assert [figures[name] for name in ("accounts", "conversations", "active_users")] == [2, 3, 2]
    assert figures["by_type"] == {"answer": 2, "guidance": 1}
    assert figures["by_intent"][answers[0]["intent"]] == 2
    sure = [answer["structured_data"]["metadata"]["confidence"] >= 0.8 for answer in answers]
    assert figures["sure_answers"] == sum(sure)
    assert [day["answers"] for day in figures["by_day"]] == [0] * 6 + [3]
    assert figures["by_day"][-1] == {"day": str(clock.today()), "answers": 3, "users": 2}
    assert QUESTION not in response.text
