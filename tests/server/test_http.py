import unicodedata
from datetime import datetime

import pytest
from websockets.exceptions import InvalidStatus

from tests.serving import QUESTION

CHAT = "/api/v1/chat"


def assert_invalid(response, naming):
    body = response.json()
    assert (response.status_code, body["status"], body["error_code"]) == (
        400,
        "error",
        "INVALID_INPUT",
    )
    assert naming in body["message"] and "details" in body and "timestamp" in body


def test_a_session_s_life(server):
    http = server.http
    started = http.post(f"{CHAT}/start", json={"user_id": "7", "metadata": {"app": "시험"}}).json()
    first, second = started["session_id"], http.post(f"{CHAT}/sessions").json()
    assert first.startswith("session-") and second["title"] == "새 대화"
    assert datetime.fromisoformat(started["expires_at"]).utcoffset() is not None

    answer = http.post("/api/v1/ask", json={"question": QUESTION, "session_id": first}).json()
    listed = http.get(f"{CHAT}/sessions").json()
    assert [(s["id"], s["message_count"]) for s in listed] == [(first, 2), (second["id"], 0)]
    assert (listed[0]["title"], listed[0]["last_message"]) == (QUESTION, answer["answer"][:100])
    assert http.get(f"{CHAT}/sessions", params={"limit": 1, "offset": 1}).json() == listed[1:]
    question, reply = server.messages(first)
    assert (question["role"], question["structured_data"]) == ("user", None)
    assert (reply["response"], reply["structured_data"]) == (answer, answer["structured_data"])

    info = http.get(f"{CHAT}/{first}").json()
    assert info["metadata"] == {"app": "시험"} and info["expires_at"] > started["expires_at"]
    title = "<b>'; DROP TABLE messages; --"
    assert http.patch(f"{CHAT}/sessions/{first}", json={"title": title}).json()["title"] == title
    assert http.post(f"{CHAT}/cleanup/sessions").json()["cleaned_sessions"] == 0
    assert http.get(f"{CHAT}/stats/sessions").json()["active_sessions"] == 2
    assert http.get(f"{CHAT}/memory/history").json()["count"] == 1

    assert http.delete(f"{CHAT}/sessions/{first}?hard_delete=true").json()["session_id"] == first
    assert http.delete(f"{CHAT}/{second['id']}").status_code == 200
    gone = http.get(f"{CHAT}/sessions/{first}/messages")
    assert gone.status_code == 404 and gone.json()["detail"]


def test_bad_requests_are_400_and_name_the_cause(server):
    post, json_type = server.http.post, {"content-type": "application/json"}
    assert_invalid(post("/api/v1/ask", json={}), "question")
    assert_invalid(post("/api/v1/ask", json={"question": " \n"}), "비어")
    assert_invalid(post("/api/v1/ask", json={"question": "가" * 50_001}), "50,000자")
    assert_invalid(
        post("/api/v1/ask", json={"question": "가" * 400_000}), "BOKDEOK_MAX_FRAME_BYTES"
    )
    assert_invalid(post("/api/v1/ask", json={"question": QUESTION, "as_of": "어제"}), "as_of")
    assert "파일" in server.ask(files=["no-such-upload"]).json()["message"]
    assert_invalid(post("/api/v1/ask", content=b"{", headers=json_type), "JSON")
    assert_invalid(post("/api/v1/ask", content=b'{"question": "\xff"}', headers=json_type), "UTF-8")
    assert_invalid(
        post("/api/v1/ask", content=rb'{"question": "\ud800"}', headers=json_type), "문자"
    )
    assert_invalid(
        post(f"{CHAT}/start", content=rb'{"metadata": {"a": "\ud800"}}', headers=json_type), "문자"
    )
    assert_invalid(server.http.get(f"{CHAT}/sessions?limit=-1"), "limit")
    assert_invalid(
        post("/api/v1/tools/law_search", json={"query": "차임", "strategy": "x"}), "hybrid"
    )
    assert server.http.get(f"{CHAT}/sessions").json() == []


def test_every_tool_has_a_typed_route(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    for tool in server.http.get("/api/v1/tools").json():
        assert "$ref" in str(paths[f"/api/v1/tools/{tool['name']}"]["post"]["requestBody"])
    result = server.http.post("/api/v1/tools/law_article", json={"reference": "민법 623조"}).json()
    assert (result["outcome"], result["cited"][0]["title"]) == ("found", "임대인의 의무")
    assert server.http.post("/api/v1/tools/nothing", json={}).status_code == 404


def test_the_root_serves_programs_and_sends_browsers_to_the_app(empty_server):
    http = empty_server.http
    assert http.get("/health").json() == {"status": "healthy"}
    assert "message" in http.get("/").json()
    assert http.get("/", headers={"accept": "text/html"}).headers["location"] == "/app/"


def test_only_local_hosts_and_allowed_origins_get_in(empty_server):
    def get(**headers):
        return empty_server.http.get(f"{CHAT}/sessions", headers=headers)

    for host in ("rebound.example", "127.0.0.1.rebound.example", "rebound.example@localhost"):
        assert get(host=host).status_code == 403
    for origin in (
        "https://other.example",
        "http://localhost:3000",
        "http://127.0.0.1:3000",
        "null",
    ):
        assert get(origin=origin).status_code == 403
    assert get(host="[::1]:8000").status_code == get(origin=empty_server.url).status_code == 200

    session = empty_server.new_session()
    with (
        pytest.raises(InvalidStatus, match="403"),
        empty_server.chat(session, origin="https://other.example"),
    ):
        pass
    with empty_server.chat(session, origin=empty_server.url) as chat:
        assert chat.greeting[0]["session_id"] == session


def test_conversations_are_searched_by_every_word(empty_server):
    def found(words):
        return [
            s["id"] for s in empty_server.http.get(f"{CHAT}/sessions", params={"q": words}).json()
        ]

    first = empty_server.ask("은하수빌라 LTV 얼마예요?").json()["session_id"]
    empty_server.ask("햇살마을은요?", session_id=first)
    second = empty_server.new_session()
    empty_server.http.patch(f"{CHAT}/sessions/{second}", json={"title": "은하수 7_7"})
    assert found("은하수") == [second, first]
    assert found("햇살마을 ltv") == found(unicodedata.normalize("NFD", "햇살")) == [first]
    assert (found("_7"), found("은%라"), found("은하수 없는말")) == ([second], [], [])


def test_a_conversation_is_exported_with_the_user_s_words_as_text(empty_server):
    answer = empty_server.ask("<img src=x> [a](b)\n# 전세 2억 복비 얼마예요?").json()
    address = f"{CHAT}/sessions/{answer['session_id']}/export"
    page = empty_server.http.get(address)
    assert page.headers["content-disposition"].endswith('.md"') and answer["answer"] in page.text
    assert "> \\<img src=x\\> \\[a\\](b)  \n> \\# 전세" in page.text
    whole = empty_server.http.get(address, params={"format": "json"}).json()
    assert whole["messages"] == empty_server.messages(answer["session_id"])


def test_only_an_upload_may_be_larger_than_a_frame(empty_server):
    http, text = empty_server.http, "임대차계약서보증금\n".encode() * 39_000
    assert http.post("/api/v1/uploads", files={"file": ("a.txt", text)}).status_code == 200
    for path in ("/api/v1/ask", "/mcp"):
        assert_invalid(http.post(path, content=iter([text])), "BOKDEOK_MAX_FRAME_BYTES")
