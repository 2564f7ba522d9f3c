"""Real processes, killed or starved at the worst moment."""

import resource
import signal
import socket
import threading
from contextlib import suppress

import httpx
import pytest
from websockets.sync.client import connect

from tests.conftest import skip_outside_ci
from tests.databases import own_postgres, postgres_programs
from tests.market.downloads import prices, sale, table, write
from tests.processes import Process, is_healthy, served
from tests.serving import DRAFT, QUESTION, wait_until

PLANNING = "bokdeok.agent.understanding.interpreter:Interpreter.interpret"


def roles(server, session):
    return [message["role"] for message in server.messages(session)]


def in_background(request):
    def send():
        with suppress(httpx.TransportError):
            request()

    threading.Thread(target=send, daemon=True).start()


def test_a_turn_killed_midway_is_finished_once_by_the_next_workers(home_settings):
    with served(home_settings, hold=PLANNING) as server:
        session = server.new_session()
        server.process.arm()
        with server.chat(session) as chat:
            chat.send(type="query", query=QUESTION)
            server.process.wait_until_held()
    with served(home_settings, workers=2) as server:
        wait_until(lambda: len(server.messages(session)) == 2)
        with server.chat(session) as chat:
            assert [frame["type"] for frame in chat.greeting].count("final_response") == 1
            assert chat.ask("대항력이 뭐예요?")[-1]["response"]["intent"] == "TERM_DEFINITION"
        assert roles(server, session) == ["user", "assistant"] * 2


def test_a_draft_survives_one_kill_and_its_approval_another(home_settings):
    with served(home_settings) as server:
        draft = server.ask(DRAFT).json()
    session, address = draft["session_id"], f"/api/v1/approvals/{draft['approval_id']}"
    with served(home_settings, hold="INSERT INTO documents") as server:
        with server.chat(session) as chat:
            assert chat.closing()[-1]["approval_id"] == draft["approval_id"]
        server.process.arm()
        in_background(lambda: server.http.post(address, json={"action": "approve"}))
        server.process.wait_until_held()
        server.process.kill()
    with served(home_settings) as server:
        wait_until(lambda: server.http.get(f"{address}/pdf").is_success)
        assert server.http.post(address, json={"action": "approve"}).status_code == 404
        assert roles(server, session) == ["user", "assistant"] * 2


def test_a_killed_import_leaves_what_was_there(empty, tmp_path):
    empty.import_files([write(tmp_path / "old.csv", table([sale(70_000)]))])
    new = write(tmp_path / "new.csv", table([sale(70_000), sale(80_000)]))
    with Process(
        empty.settings, "import", new, hold="(INTO|UPDATE) revisions", armed=True
    ) as process:
        process.wait_until_held()
        assert prices(empty) == [70_000]
    assert prices(empty) == [70_000]
    empty.import_files([new])
    assert prices(empty) == [70_000, 80_000]


def test_shutdown_lets_the_answer_reach_its_socket(home_settings):
    with served(home_settings, hold=PLANNING) as server, server.chat(server.new_session()) as chat:
        server.process.arm()
        chat.send(type="query", query=QUESTION)
        server.process.wait_until_held()
        server.process.popen.send_signal(signal.SIGTERM)
        wait_until(lambda: not is_healthy(server))
        server.process.release()
        assert "5%" in chat.closing()[-1]["response"]["answer"]
        server.process.popen.wait(60)


def test_an_answer_waits_out_a_restart_of_the_database(home_settings):
    if not postgres_programs():
        skip_outside_ci("PostgreSQL is not installed")
    with own_postgres() as postgres:
        settings = home_settings.model_copy(update={"database_url": postgres.url})
        with served(settings, hold="bokdeok.storage.runs:Runs.finish") as server:
            session = server.new_session()
            server.process.arm()
            with server.chat(session) as chat:
                chat.send(type="query", query=QUESTION)
                server.process.wait_until_held()
                postgres.stop()
                server.process.release()
                wait_until(lambda: not is_healthy(server))
                assert server.ask().status_code == 503
                postgres.start()
                assert "5%" in chat.closing()[-1]["response"]["answer"]
            assert roles(server, session) == ["user", "assistant"]
            assert server.ask(DRAFT).json()["type"] == "draft"


def test_a_disk_that_takes_no_more_is_named_and_loses_nothing(home_settings):
    if home_settings.database_url:
        pytest.skip("the disk is the database server's")
    with served(home_settings) as server:
        session, pid = server.ask().json()["session_id"], server.process.popen.pid
        unlimited = resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        refused = server.ask(session_id=session)
        assert (refused.status_code, "디스크" in refused.text) == (503, True)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, unlimited)
        assert server.ask(session_id=session).json()["type"] == "answer"
        assert roles(server, session) == ["user", "assistant"] * 2


def test_a_client_that_never_reads_holds_nobody_up(server):
    session, deaf = server.new_session(), socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.connect(("127.0.0.1", server.http.base_url.port))
    address = f"ws{server.url[4:]}/api/v1/chat/ws/{session}"
    with connect(address, sock=deaf, max_queue=1, compression=None, close_timeout=0.1):
        with server.chat(session) as other_tab:
            for _ in range(60):
                assert other_tab.ask(QUESTION)[-1]["type"] == "final_response"
        assert is_healthy(server)
    assert len(server.messages(session)) >= 100
