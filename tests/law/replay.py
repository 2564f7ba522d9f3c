"""A loopback server that answers as law.go.kr and the two mirrors are documented to.

It serves an invented text for everything in the catalogue:

    with replay() as server:
        server.fail("민법", SERVER_ERROR, times=2)
        download_laws(key=None, retry_wait=0, **server.urls)
"""

import threading
from collections import deque
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from bokdeok.law.catalogue import decision_entries, statute_entries
from tests.law import replay_documents as documents
from tests.law.replay_documents import CURRENT

KEY = "replay-key"


class Reply(NamedTuple):
    body: str = ""
    status: int = 200
    headers: tuple[tuple[str, str], ...] = ()
    # Hang up before the announced length has been sent.
    cut: bool = False


REFUSED_KEY = Reply(
    '<?xml version="1.0" encoding="UTF-8"?>\n<Response>'
    "<result>사용자 정보 검증에 실패하였습니다.</result><msg>IP주소를 등록해 주세요.</msg></Response>"
)
NO_SUCH_DOCUMENT = Reply(
    '<?xml version="1.0" encoding="utf-8"?><Law>일치하는 자료가 없습니다.</Law>'
)
NO_MATCH = Reply(documents.law_list([], 0, KEY))
EMPTY = Reply()
MAINTENANCE = Reply("<!DOCTYPE html><html><body>시스템 점검 중입니다.</body></html>")
BOT_CHECK = Reply("<html><script>window.location.assign('/check');</script></html>")
NOT_FOUND = Reply("404: Not Found", 404)
SERVER_ERROR = Reply("", 503)
RATE_LIMITED = Reply("", 429, (("Retry-After", "1"),))
CUT_SHORT = Reply("<법령>", cut=True)


class Replay:
    def __init__(self, base_url):
        self.urls = {
            "law_go_kr_url": f"{base_url}/DRF",
            "statute_mirror_url": f"{base_url}/statutes",
            "decision_mirror_url": f"{base_url}/decisions",
        }
        # Decoded paths with their queries, in order.
        self.requests = []
        # By law name, for laws that have other versions than CURRENT.
        self.versions = {}
        self.old_decision_layout = False
        self.page_size = 100
        self._faults = []
        self._statutes = {entry.path: entry for entry in statute_entries()}
        self._decisions = {name: e for e in decision_entries() for name in (e.serial, *e.paths)}

    def fail(self, request_part, *replies, times=None):
        """Answer requests containing `request_part` with `replies` in turn, by default forever."""
        self._faults.append((request_part, deque(replies * (times or 1)), times is None))

    def answer(self, target, headers):
        request = unquote(target)
        self.requests.append(request)
        for part, replies, forever in self._faults:
            if part in request and replies:
                reply = replies.popleft()
                if forever:
                    replies.append(reply)
                return reply
        url = urlsplit(target)
        service, _, path = unquote(url.path).lstrip("/").partition("/")
        if service == "DRF":
            return self._api(path, dict(parse_qsl(url.query)), headers)
        if service == "statutes" and (entry := self._statutes.get(path)):
            return Reply(documents.law_markdown(entry, self._versions(entry)[-1]))
        case = self._decisions.get(path) if service == "decisions" else None
        if case and (path == case.path) == self.old_decision_layout:
            return Reply(documents.decision_markdown(case))
        return NOT_FOUND

    def _versions(self, entry):
        return self.versions.get(entry.name, [CURRENT])

    def _api(self, endpoint, query, headers):
        if query.get("OC") != KEY or "Referer" not in headers:
            return REFUSED_KEY
        if query.get("type") != "XML":
            return MAINTENANCE
        if query["target"] == "prec":
            case = self._decisions.get(query["ID"])
            return Reply(documents.decision_xml(case)) if case else NO_SUCH_DOCUMENT
        rows = [(e, version) for e in self._statutes.values() for version in self._versions(e)]
        if endpoint == "lawSearch.do":
            if "LID" in query:
                rows = [row for row in rows if row[0].law_id == query["LID"]]
            else:
                rows = [row for row in rows if query["query"] in row[0].name]
            end = int(query["page"]) * self.page_size
            return Reply(documents.law_list(rows[end - self.page_size : end], len(rows), KEY))
        if "efYd" not in query:
            return NOT_FOUND
        for entry, version in rows:
            if (version.serial(entry), version.effective) == (query.get("MST"), query["efYd"]):
                return Reply(documents.law_xml(entry, version))
        return NO_SUCH_DOCUMENT


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        reply = self.server.replay.answer(self.path, self.headers)
        body = reply.body.encode()
        self.send_response(reply.status)
        for name, value in (*reply.headers, ("Content-Length", len(body) + reply.cut)):
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
        self.close_connection = reply.cut

    def log_message(self, *args):
        pass


@contextmanager
def replay():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.replay = Replay(f"http://127.0.0.1:{server.server_port}")
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server.replay
        finally:
            server.shutdown()
            thread.join()
