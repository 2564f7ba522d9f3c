import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from bokdeok.core.errors import UnavailableError
from bokdeok.server.pages import BUNDLE
from tests.serving import PASSWORD, hosting, replace_tool, wait_until

PRIVATE = "은하수빌라"
QUESTION = f"{PRIVATE} 전세금 5% 인상이 가능한가요?"


def break_tool(site, name):
    def failing(arguments, resources):
        raise ValueError(f"cannot handle {arguments}")

    replace_tool(site.assistant, name, failing)


@pytest.fixture
def collector():
    """A local OTLP/HTTP endpoint."""
    received = {"/v1/traces": b"", "/v1/metrics": b""}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received[self.path] += self.rfile.read(int(self.headers["content-length"]))
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", received
        server.shutdown()


def test_a_failure_is_logged_by_request_id_and_quotes_nobody(home_settings, capsys):
    with hosting(home_settings, log_level="debug") as site:
        client = site.member("minji")
        token = client.new_token()["secret"]
        break_tool(site, "law_search")
        failed = client.http.post("/api/v1/tools/law_search", json={"query": QUESTION})
        client.http.get("/api/v1/chat/sessions", params={"q": PRIVATE})
        client.http.get(f"/{PRIVATE}")
        with site.visitor(token).chat(client.new_session()) as chat:
            chat.ask(QUESTION)
            chat.send(type=PRIVATE)
            chat.until("error")
    assert failed.status_code == 500 and "cannot handle" not in failed.text
    assert failed.json()["request_id"] == failed.headers["x-request-id"]

    log = capsys.readouterr().err
    lines = [json.loads(line) for line in log.splitlines()]
    error, request = [
        line for line in lines if line.get("request_id") == failed.json()["request_id"]
    ]
    assert (
        error["errors"][0]["type"] == "ValueError" and "failing" in error["errors"][0]["stack"][-1]
    )
    assert (request["message"], request["outcome"]) == (
        "request POST /api/v1/tools/law_search",
        "500",
    )
    assert request["owner"] == client.user["id"]
    assert "frame query" in [line["message"] for line in lines]
    for secret in (PRIVATE, "%EC", PASSWORD, token, client.http.cookies["bokdeok_session"]):
        assert secret not in log


def test_a_turn_s_spans_and_metrics_reach_the_collector(home_settings, collector):
    endpoint, received = collector
    with hosting(home_settings, otlp_endpoint=endpoint) as site:
        request_id = site.member("minji").ask(QUESTION).headers["x-request-id"]
    traces = ExportTraceServiceRequest.FromString(received["/v1/traces"])
    spans = [s for r in traces.resource_spans for scope in r.scope_spans for s in scope.spans]
    [asking] = [span for span in spans if span.name == "request POST /api/v1/ask"]
    turn = [span for span in spans if span.trace_id == asking.trace_id]
    assert {"node planning", "tool guide_lookup"} <= {span.name for span in turn}
    assert all(request_id in str(span.attributes) for span in turn)

    metrics = ExportMetricsServiceRequest.FromString(received["/v1/metrics"])
    [durations] = metrics.resource_metrics[0].scope_metrics[0].metrics
    assert durations.name == "bokdeok.duration" and "guide_lookup" in str(durations)
    assert PRIVATE.encode() not in b"".join(received.values())


def test_a_lost_database_is_not_ready_but_alive(empty_server, monkeypatch):
    @contextmanager
    def unreachable():
        raise UnavailableError("데이터베이스에 연결할 수 없습니다.")
        yield

    get = empty_server.http.get
    with monkeypatch.context() as outage:
        outage.setattr(empty_server.assistant.database, "read", unreachable)
        wait_until(lambda: get("/health").status_code == 503)
        assert get("/health/live").status_code == 200
    wait_until(lambda: get("/health").status_code == 200)


def test_responses_forbid_caching_and_inline_code(empty_server):
    for path in ("/api/v1/chat/sessions", "/nowhere"):
        headers = empty_server.http.get(path).headers
        assert (headers["cache-control"], headers["x-content-type-options"]) == (
            "no-store",
            "nosniff",
        )
    policy = empty_server.http.get("/app/").headers["content-security-policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    assert ("script-src 'self'" in policy) == (BUNDLE / "index.html").is_file()
