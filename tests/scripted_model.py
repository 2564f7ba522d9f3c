"""An OpenAI-compatible server on loopback that does as it is told."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pydantic import SecretStr

_PURPOSES = {
    "You plan": "plan",
    "Restate": "plan_simply",
    "You advise": "answer",
    "Decide whether": "second_check",
    "Summarise": "summary",
    "These clauses": "judge_clauses",
    "Word the request": "word_term",
}
_PIECE_CHARS = 7


@dataclass
class Request:
    body: dict
    headers: dict

    @property
    def purpose(self):
        instructions = self.body["messages"][0]["content"]
        return next(name for start, name in _PURPOSES.items() if instructions.startswith(start))

    @property
    def material(self):
        return self.body["messages"][1]["content"]

    def tagged(self, tag):
        return re.search(rf"<{tag}>\n(.*)\n</{tag}>", self.material, re.DOTALL)[1]


@dataclass
class Refusal:
    status: int
    message: str = "no"
    headers: dict = field(default_factory=dict)


@dataclass
class Cut:
    """The connection closes after this text."""

    text: str


@dataclass
class Held:
    """The stream waits after `first` until `go_on` is set."""

    first: str
    rest: str
    go_on: threading.Event = field(default_factory=threading.Event)


HANG = object()


def conclusion(request):
    """What a truthful model might write: the first item of the evidence."""
    return re.sub(r"^\[[^\]]*\]\s*", "", request.tagged("evidence").splitlines()[0])


class ScriptedModel(ThreadingHTTPServer):
    """`script` maps a prompt's name to a reply, a function of the request, or a list of those."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = {"answer": conclusion}
        self.requests = []
        self.stopping = threading.Event()

    def settings(self, settings, **changes):
        own = {
            "llm_base_url": f"http://127.0.0.1:{self.server_port}/v1",
            "llm_model": "scripted",
            "llm_api_key": SecretStr("sk-secret"),
        }
        return settings.model_copy(update=own | changes)

    @property
    def purposes(self):
        return [request.purpose for request in self.requests]

    def reply_to(self, request):
        self.requests.append(request)
        reply = self.script.get(request.purpose, "글쎄요, 잘 모르겠습니다.")
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        return reply(request) if callable(reply) else reply


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = self.server.reply_to(Request(body, dict(self.headers)))
        reply = json.dumps(reply, ensure_ascii=False) if isinstance(reply, dict) else reply
        with suppress(ConnectionError):
            if reply is HANG:
                self.server.stopping.wait(60)
            elif isinstance(reply, Refusal):
                self._whole(reply.status, {"error": {"message": reply.message}}, reply.headers)
            elif body.get("stream") or isinstance(reply, Cut):
                self._stream(reply)
            else:
                choice = {"message": {"content": reply}, "finish_reason": "stop"}
                self._whole(200, {"choices": [choice]}, {})

    def _start(self, status, headers):
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def _whole(self, status, content, headers):
        self._start(status, {"Content-Type": "application/json", **headers})
        self.wfile.write(json.dumps(content).encode())

    def _stream(self, reply):
        self._start(200, {"Content-Type": "text/event-stream"})
        if isinstance(reply, Held):
            self._pieces(reply.first)
            reply.go_on.wait(60)
            reply = reply.rest
        self._pieces(reply.text if isinstance(reply, Cut) else reply)
        if not isinstance(reply, Cut):
            self.wfile.write(b"data: [DONE]\n\n")

    def _pieces(self, text):
        for start in range(0, len(text), _PIECE_CHARS):
            event = {"choices": [{"delta": {"content": text[start : start + _PIECE_CHARS]}}]}
            self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def scripted_model():
    with ScriptedModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()
