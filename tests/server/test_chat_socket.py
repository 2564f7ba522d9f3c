import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from bokdeok import Assistant
from tests.library import LEASE_ACT, statute
from tests.serving import QUESTION, running, wait_until


def types(frames):
    return [frame["type"] for frame in frames]


def test_the_frames_of_a_turn(server):
    session = server.new_session()
    with server.chat(session) as chat:
        frames = chat.ask(QUESTION, enable_checkpointing=True)
        assert server.messages(session)[-1]["content"] == frames[-1]["response"]["answer"]
        assert server.http.get("/api/v1/chat/stats/websockets").json()["active_connections"] == 1
    assert list(dict.fromkeys(types(frames))) == [
        "supervisor_phase_change", "planning_start", "analysis_start", "plan_ready", "agent_steps_initialized",
        "execution_start", "todo_updated", "agent_step_progress", "agent_step_change", "final_response",
    ]  # fmt: skip
    phases = [f["supervisorProgress"] for f in frames if f["type"] == "supervisor_phase_change"]
    assert phases == [5, 10, 30, 75, 95]
    assert [f["agentName"] for f in frames if f["type"] == "agent_steps_initialized"] == [
        "search",
        "analysis",
    ]
    last_todos = [f for f in frames if f["type"] == "todo_updated"][-1]["execution_steps"]
    assert {step["status"] for step in last_todos} == {"completed"}
    assert all(frame["timestamp"].endswith("+09:00") for frame in frames)


def test_an_off_topic_message_exits_after_planning(server):
    with server.chat(server.new_session()) as chat:
        frames = chat.ask("김치찌개 맛있게 끓이는 법 알려줘")
    response = frames[-1]["response"]
    assert "execution_start" not in types(frames)
    assert (response["type"], response["detected_intent"], response["teams_used"]) == (
        "guidance",
        "irrelevant",
        [],
    )
    assert "**제가 도와드릴 수 있는 분야:**" in response["message"]


def test_an_unknown_session_is_refused_before_the_handshake(server):
    with pytest.raises(InvalidStatus, match="403"), server.chat("session-none"):
        pass


def test_bad_frames_get_an_error_and_the_socket_stays_usable(server):
    causes = {
        "{": "JSON",
        "[1]": "객체",
        "[" * 100_000: "JSON",
        b"\x00": "바이너리",
        '{"type": "dance"}': "dance",
        '{"type": "query", "query": "  "}': "비어",
        '{"type": "query", "query": 5}': "문자열",
        '{"type": "query", "query": "\\ud800"}': "문자",
        '{"type": "query", "query": "전세", "as_of": "2026-13-01"}': "as_of",
        '{"type": "query", "query": "' + "가" * 50_001 + '"}': "50,000자",
        "x" * (1024**2 + 1): "BOKDEOK_MAX_FRAME_BYTES",
        '{"type": "todo_skip"}': "todo_id",
        '{"type": "interrupt_response", "action": "approve", "feedback": null}': "승인",
    }
    session = server.new_session()
    with server.chat(session) as chat:
        for frame, cause in causes.items():
            chat.connection.send(frame)
            assert cause in chat.until("error")[0]["error"]
        assert chat.ask(QUESTION)[-1]["response"]["type"] == "answer"
    assert len(server.messages(session)) == 2


def test_a_run_outlives_its_socket_and_the_answer_comes_once(gated_server):
    session = gated_server.new_session()
    with gated_server.chat(session) as chat:
        chat.send(type="query", query=QUESTION)
        chat.until("plan_ready")
        assert [message["role"] for message in gated_server.messages(session)] == ["user"]
    wait_until(
        lambda: (
            not gated_server.http.get("/api/v1/chat/stats/websockets").json()["active_connections"]
        )
    )
    gated_server.gate.set()
    wait_until(lambda: len(gated_server.messages(session)) == 2)
    with gated_server.chat(session) as chat:
        assert types(chat.greeting)[-2:] == ["final_response", "connected"]
    with gated_server.chat(session) as chat:
        assert types(chat.greeting) == ["connected"]


def test_a_second_tab_is_told_to_wait_and_the_next_turn_cites_nothing_old(gated_server):
    session = gated_server.new_session()
    with gated_server.chat(session) as first, gated_server.chat(session) as second:
        first.send(type="query", query=QUESTION)
        first.until("plan_ready")
        assert second.ask("민법 623조")[-1]["error_code"] == "CONVERSATION_BUSY"
        gated_server.gate.set()
        assert first.until("final_response")[-1] == second.until("final_response")[-1]
        assert [c["law"] for c in second.ask("민법 623조")[-1]["response"]["citations"]] == ["민법"]
    assert len(gated_server.messages(session)) == 4


def test_a_running_step_can_be_skipped(gated_server):
    with gated_server.chat(gated_server.new_session()) as chat:
        chat.send(type="query", query=QUESTION)
        chat.until("execution_start")
        chat.send(type="todo_skip", todo_id="step_0")
        response = chat.until("final_response")[-1]["response"]
    assert response["data"]["step_0"]["status"] == "skipped"
    assert "건너뛰었습니다" in response["answer"] and response["citations"]


def test_another_server_relays_the_frames_and_can_cancel(gated_server, home_settings):
    session = gated_server.new_session()
    with (
        running(Assistant(home_settings)) as other,
        other.chat(session) as there,
        gated_server.chat(session) as here,
    ):
        here.send(type="query", query=QUESTION)
        there.until("plan_ready")
        there.send(type="cancel")
        assert there.until("final_response")[-1]["response"]["error"] == "CANCELLED"
        assert there.ask("민법 623조")[-1]["response"]["type"] == "answer"


def test_thirty_conversations_during_an_import_never_cross(server, home_settings, tmp_path):
    def ask(number):
        with server.chat(server.new_session()) as chat:
            return chat.ask(f"주임법 제{100 + number}조")[-1]["response"]["answer"]

    for number in range(30):
        (tmp_path / "laws" / f"{number}.md").write_text(
            statute(f"시험{number}법", LEASE_ACT), encoding="utf-8"
        )
    with ThreadPoolExecutor(31) as pool, Assistant(home_settings) as importer:
        importing = pool.submit(importer.import_files, [tmp_path / "laws"])
        answers = list(pool.map(ask, range(30)))
        assert sum(item.outcome == "taken" for item in importing.result()) == 30
    assert all(f"제{100 + number}조는 존재하지" in answer for number, answer in enumerate(answers))


def test_turns_leave_no_checkpoints_and_deleting_leaves_no_rows(server, home_settings):
    def count(table):
        with server.assistant.database.read() as connection:
            return connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar()

    session = server.new_session()
    with server.chat(session) as chat:
        for _ in range(200):
            chat.ask("민법 623조")
    assert count("messages") == 400
    if home_settings.database_url:
        assert count("checkpoints") == count("checkpoint_writes") == 0
    else:
        file = home_settings.home / "checkpoints.db"
        with closing(sqlite3.connect(file)) as connection:
            for table in ("checkpoints", "writes"):
                assert connection.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
        assert file.stat().st_size < 100_000
    server.http.delete(f"/api/v1/chat/sessions/{session}")
    assert [count(table) for table in ("messages", "frames", "runs")] == [0, 0, 0]
