"""A real server on loopback, and a client for its WebSocket."""

import json
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import httpx
import uvicorn
from websockets.sync.client import connect

from bokdeok import Assistant
from bokdeok.server.app import create_app
from tests.databases import free_port

QUESTION = "전세금 5% 인상이 가능한가요?"
# A card's own question is not ranked, so its plan is always the card and a search of the law.
CARD_QUESTION = "전세금이나 월세는 얼마까지 올릴 수 있나요?"
DRAFT = "서울 마포구 월드컵로 12 301호, 보증금 2억, 2027년 3월 2일 입주로 전세 계약서 써 줘"
PASSWORD = "긴 겨울밤 복덕방 42"
ACCOUNT = "/api/v1/account"


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


def replace_tool(assistant, name, run):
    assistant.tools._tools[name] = replace(assistant.tools.get(name), run=run)


def gate_tool(assistant, name="guide_lookup"):
    """Hold a tool back until the returned event is set."""
    gate, run = threading.Event(), assistant.tools.get(name).run

    def held(arguments, resources):
        gate.wait(60)
        return run(arguments, resources)

    replace_tool(assistant, name, held)
    return gate


class Chat:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **frame):
        self.connection.send(json.dumps(frame))

    def until(self, *types):
        frames = []
        while not frames or frames[-1]["type"] not in types:
            frames.append(json.loads(self.connection.recv(timeout=60)))
        return frames

    def ask(self, query, **extra):
        self.send(type="query", query=query, **extra)
        return self.closing()

    def closing(self):
        return self.until("final_response", "workflow_interrupted", "error")


class Client:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def sign_in(self, name, password=PASSWORD):
        response = self.http.post(f"{ACCOUNT}/sign-in", json={"name": name, "password": password})
        if response.is_success:
            self.http.headers["X-CSRF-Token"] = response.json()["csrf_token"]
            self.user = response.json()["user"]
        return response

    def new_token(self, **options):
        return self.http.post(f"{ACCOUNT}/tokens", json={"label": "시험", **options}).json()

    def ask(self, question=QUESTION, **extra):
        return self.http.post("/api/v1/ask", json={"question": question, **extra})

    def new_session(self):
        return self.http.post("/api/v1/chat/start").json()["session_id"]

    def messages(self, session_id):
        return self.http.get(f"/api/v1/chat/sessions/{session_id}/messages").json()

    @contextmanager
    def chat(self, session_id, **options):
        address = f"ws{self.url[4:]}/api/v1/chat/ws/{session_id}"
        sent = self.http.build_request("GET", "/").headers
        known = {name: sent[name] for name in ("cookie", "authorization") if name in sent}
        options.setdefault("additional_headers", known)
        with connect(address, proxy=None, max_size=None, max_queue=None, **options) as connection:
            chat = Chat(connection)
            chat.greeting = chat.until("connected")
            yield chat


class Site:
    """A server with accounts, and clients for its visitors."""

    def __init__(self, server, closing):
        self.server, self.assistant, self._closing = server, server.assistant, closing
        self.reception = server.app.state.reception

    def visitor(self, token=None):
        client = Client(self.server.http.base_url.port)
        self._closing.callback(client.http.close)
        if token:
            client.http.headers["Authorization"] = f"Bearer {token}"
        return client

    def member(self, name, role="user"):
        self.reception.users.add(name, PASSWORD, role)
        client = self.visitor()
        client.sign_in(name).raise_for_status()
        return client


@contextmanager
def hosting(settings, **changes):
    assistant = Assistant(settings.model_copy(update={"accounts": True, **changes}))
    with running(assistant) as server, ExitStack() as closing:
        yield Site(server, closing)


@contextmanager
def running(assistant):
    port, app = free_port(), create_app(assistant)
    server = uvicorn.Server(uvicorn.Config(app, port=port, log_level="warning"))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    wait_until(lambda: server.started or not thread.is_alive(), 600)
    assert server.started
    client = Client(port)
    client.assistant, client.app = assistant, app
    try:
        yield client
    finally:
        client.http.close()
        server.should_exit = True
        thread.join(30)
