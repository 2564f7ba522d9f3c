"""A real server on loopback, and a client for its WebSocket."""

import json
import socket
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

import httpx
import uvicorn
from websockets.sync.client import connect

from bokdeok.server.app import create_app

QUESTION = "전세금 5% 인상이 가능한가요?"


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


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
        return self.until("final_response", "error")


class Client:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def new_session(self):
        return self.http.post("/api/v1/chat/start").json()["session_id"]

    def messages(self, session_id):
        return self.http.get(f"/api/v1/chat/sessions/{session_id}/messages").json()

    @contextmanager
    def chat(self, session_id, **options):
        address = f"ws{self.url[4:]}/api/v1/chat/ws/{session_id}"
        with connect(address, proxy=None, max_size=None, max_queue=None, **options) as connection:
            chat = Chat(connection)
            chat.greeting = chat.until("connected")
            yield chat


@contextmanager
def running(assistant):
    port = free_port()
    server = uvicorn.Server(uvicorn.Config(create_app(assistant), port=port, log_level="warning"))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    wait_until(lambda: server.started or not thread.is_alive(), 600)
    assert server.started
    client = Client(port)
    client.assistant = assistant
    try:
        yield client
    finally:
        client.http.close()
        server.should_exit = True
        thread.join(30)
