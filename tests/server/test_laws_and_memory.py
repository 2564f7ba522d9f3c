from tests.serving import CARD_QUESTION, QUESTION


def test_a_law_is_read_whole_by_its_short_name(server):
    assert "주택임대차보호법" in [law["name"] for law in server.http.get("/api/v1/laws").json()]
    law = server.http.get("/api/v1/laws/text", params={"name": "주임법"}).json()
    assert law["name"] == "주택임대차보호법"
    assert {
        article["standing"] for article in law["articles"] if article["article"] == "제7조"
    } == {"in_force"}
    early = server.http.get("/api/v1/laws/text", params={"name": "주임법", "as_of": "1990-01-01"})
    assert all(article["note"] for article in early.json()["articles"])
    assert server.http.get("/api/v1/laws/text", params={"name": "없는법"}).status_code == 404


def test_memory_is_listed_corrected_switched_off_and_erased(server):
    session_id, http = server.ask().json()["session_id"], server.http
    assert QUESTION in http.get("/api/v1/chat/memory/history").json()["memories"][0]["text"]
    corrected = http.put(f"/api/v1/memory/{session_id}", json={"summary": "전세 2억"}).json()
    assert corrected["conversations"][0]["text"] == "전세 2억"
    assert not http.patch("/api/v1/memory", json={"is_on": False}).json()["is_on"]
    assert http.delete("/api/v1/memory").json()["conversations"] == []
    assert server.messages(session_id)


def test_the_log_has_the_plan_and_each_tool(server):
    turn_id = server.ask(CARD_QUESTION).json()["turn_id"]
    trace = server.http.get(f"/api/v1/traces/{turn_id}").json()
    assert (trace["rung"], trace["model_calls"]) == ("local", [])
    assert {"guide_lookup", "law_search"} <= {step["tool"] for step in trace["steps"]}
    assert all(step["outcome"] and step["milliseconds"] >= 0 for step in trace["steps"])
