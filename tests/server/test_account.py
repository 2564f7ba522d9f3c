import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from bokdeok.core.errors import InvalidInputError
from bokdeok.server.app import check_address
from tests.serving import ACCOUNT, PASSWORD, QUESTION, hosting

SESSIONS = "/api/v1/chat/sessions"
NEW_PASSWORD = "새로 정한 봄날 비밀번호"


def status_of(client):
    return client.http.get(SESSIONS).status_code


def test_without_accounts_the_caller_is_the_admin_and_stays_on_loopback(empty_server):
    me = empty_server.http.get(ACCOUNT).json()
    assert (me["mode"], me["user"], me["is_admin"]) == ("local", None, True)
    assert "BOKDEOK_ACCOUNTS" in empty_server.sign_in("minji").json()["message"]
    assert "BOKDEOK_ACCOUNTS" in empty_server.new_token()["message"]
    assert empty_server.http.get("/api/v1/admin/statistics").status_code == 200
    with pytest.raises(InvalidInputError, match="BOKDEOK_ACCOUNTS"):
        check_address("0.0.0.0", 0, empty_server.assistant.settings)


def test_signing_in_and_out(site):
    site.reception.users.add("민지", PASSWORD)
    client = site.visitor()
    me = client.http.get(ACCOUNT).json()
    assert (me["mode"], me["user"], me["is_admin"]) == ("accounts", None, False)
    wrong, unknown = client.sign_in("민지", "틀린 비밀번호"), client.sign_in("없는사람")
    assert wrong.status_code == unknown.status_code == 401
    assert wrong.json()["message"] == unknown.json()["message"]

    typed_on_a_mac = [unicodedata.normalize("NFD", text) for text in (" 민지", PASSWORD)]
    signed_in = client.sign_in(*typed_on_a_mac)
    assert {"HttpOnly", "SameSite=strict"} <= set(signed_in.headers["set-cookie"].split("; "))
    assert client.http.get(ACCOUNT).json() == signed_in.json()
    assert client.ask().json()["type"] == "answer"

    copy = site.visitor()
    copy.http.cookies = client.http.cookies
    assert status_of(copy) == 200
    assert client.http.post(f"{ACCOUNT}/sign-out").json()["user"] is None
    assert status_of(client) == status_of(copy) == 401
    assert copy.http.get(ACCOUNT).json()["user"] is None


def test_only_hashes_of_secrets_are_stored(site):
    client = site.member("minji")
    secrets = [PASSWORD, client.new_token()["secret"], client.http.cookies["bokdeok_session"]]
    with site.assistant.database.read() as connection:
        rows = str(
            [
                connection.exec_driver_sql(f"SELECT * FROM {t}").all()
                for t in ("accounts", "credentials")
            ]
        )
    assert "$argon2id$" in rows and not any(secret in rows for secret in secrets)


def test_a_public_name_gets_a_secure_cookie_or_is_told_to_use_https(site):
    site.reception.users.add("minji", PASSWORD)
    client = site.visitor()
    client.http.headers.update({"host": "centre.example", "origin": "https://centre.example"})
    assert "Secure" in client.sign_in("minji").headers["set-cookie"]
    client.http.headers["origin"] = "http://centre.example"
    assert "HTTPS" in client.sign_in("minji").json()["message"]


def test_a_cookie_alone_changes_nothing(site):
    client, other = site.member("minji"), site.member("junho")
    session = client.new_session()
    own = client.http.headers["X-CSRF-Token"]
    for wrong in ("", other.http.headers["X-CSRF-Token"]):
        client.http.headers["X-CSRF-Token"] = wrong
        assert client.http.delete(f"{SESSIONS}/{session}").status_code == 403
    client.http.headers["X-CSRF-Token"] = own
    elsewhere = "https://other.example"
    assert client.http.post(SESSIONS, headers={"origin": elsewhere}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), client.chat(session, origin=elsewhere):
        pass
    assert [listed["id"] for listed in client.http.get(SESSIONS).json()] == [session]


def test_wrong_passwords_are_throttled_even_when_sent_at_once(site, later):
    site.member("minji")
    client = site.visitor()
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda n: client.sign_in("MINJI", f"틀림 {n}").status_code, range(8))
    assert sorted(statuses) == [401] * 5 + [429] * 3
    refused = client.sign_in("minji")
    assert refused.status_code == 429 and 0 < int(refused.headers["retry-after"]) <= 900
    assert site.member("junho").user["name"] == "junho"
    assert site.reception.sign_in("minji", PASSWORD, "another address").name == "minji"
    later(minutes=16)
    assert client.sign_in("minji").status_code == 200


def test_a_session_ends_when_idle_and_at_its_greatest_age(site, later):
    idle, busy = site.member("minji"), site.member("junho")
    program = site.visitor(busy.new_token()["secret"])
    for _ in range(30):
        later(hours=11)
        assert status_of(busy) == 200
    assert status_of(idle) == 401
    later(hours=11)
    assert (status_of(busy), status_of(program)) == (401, 200)


def test_a_token_works_until_it_expires_or_is_revoked(site, later):
    client = site.member("minji")
    lasting, brief = client.new_token(), client.new_token(days=1)
    program = site.visitor(lasting["secret"])
    session = program.ask().json()["session_id"]
    assert len(client.messages(session)) == 2
    listed = client.http.get(f"{ACCOUNT}/tokens").json()
    assert [bool(token["last_used_at"]) for token in listed] == [True, False]
    assert "secret" not in listed[0] and program.new_token()["error_code"] == "FORBIDDEN"
    assert status_of(site.visitor(client.http.cookies["bokdeok_session"])) == 401

    with program.chat(session) as chat:
        assert chat.ask(QUESTION)[-1]["type"] == "final_response"
        client.http.delete(f"{ACCOUNT}/tokens/{lasting['id']}").raise_for_status()
        assert chat.ask(QUESTION)[-1]["error_code"] == "NOT_SIGNED_IN"
        with pytest.raises(ConnectionClosed, match="1008"):
            chat.until("final_response")
    assert (status_of(program), len(client.messages(session))) == (401, 4)
    assert status_of(site.visitor(brief["secret"])) == 200
    later(hours=25)
    assert status_of(site.visitor(brief["secret"])) == 401


def test_a_socket_left_open_after_signing_out_hears_nothing(site):
    library = site.member("minji")
    home = site.visitor()
    home.sign_in("minji")
    session = home.new_session()
    with library.chat(session) as left_open, home.chat(session) as chat:
        library.http.post(f"{ACCOUNT}/sign-out")
        chat.ask(QUESTION)
        assert [frame["type"] for frame in left_open.until("error")] == ["error"]


def test_a_new_password_ends_every_other_credential(site):
    client = site.member("minji")
    elsewhere, program = site.visitor(), site.visitor(client.new_token()["secret"])
    elsewhere.sign_in("minji")

    def change(password, new_password):
        body = {"password": password, "new_password": new_password}
        return client.http.post(f"{ACCOUNT}/password", json=body).json()["message"]

    assert "맞지 않습니다" in change("틀린 비밀번호", NEW_PASSWORD)
    assert "10자" in change(PASSWORD, "짧음") and status_of(elsewhere) == 200
    assert "바꿨습니다" in change(PASSWORD, NEW_PASSWORD)
    assert [status_of(each) for each in (client, elsewhere, program)] == [200, 401, 401]
    assert elsewhere.sign_in("minji").status_code == 401
    assert elsewhere.sign_in("minji", NEW_PASSWORD).status_code == 200


def test_the_question_limit_is_one_account_s_across_doors_and_nodes(home_settings, later):
    with (
        hosting(home_settings, questions_per_minute=2) as here,
        hosting(home_settings, questions_per_minute=2) as there,
    ):
        client = here.member("minji")
        program = there.visitor(client.new_token()["secret"])
        session = client.ask().json()["session_id"]
        with program.chat(session) as chat:
            assert chat.ask(QUESTION)[-1]["type"] == "final_response"
            assert "BOKDEOK_QUESTIONS_PER_MINUTE" in chat.ask(QUESTION)[-1]["error"]
        assert client.ask().status_code == 429 and len(client.messages(session)) == 4
        assert here.member("junho").ask().status_code == 200
        later(seconds=61)
        assert client.ask().status_code == 200


def test_other_changes_are_limited_and_reading_is_not(home_settings):
    with hosting(home_settings, changes_per_minute=2) as site:
        client = site.member("minji")
        assert [client.http.post(SESSIONS).status_code for _ in range(3)] == [200, 200, 429]
        assert status_of(client) == 200


def test_odd_input_is_refused_in_words(site):
    client = site.member("minji")
    for name in (r"\ud800", r"a\u0000b", "", "' OR 1=1 --"):
        body = f'{{"name": "{name}", "password": "{name}"}}'
        response = site.visitor().http.post(
            f"{ACCOUNT}/sign-in", content=body, headers={"content-type": "application/json"}
        )
        assert response.status_code in (400, 401), name
    assert client.http.get(f"{SESSIONS}/%00/messages").status_code == 400
    assert client.new_token(label=" ")["error_code"] == "INVALID_INPUT"
    headers = {"X-CSRF-Token": "é".encode("latin-1")}
    assert client.http.post(SESSIONS, headers=headers).status_code == 403
