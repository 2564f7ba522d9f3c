"""RTMS, 건축HUB, Kakao Local and finlife on loopback, answering from what a test puts in them."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from xml.sax.saxutils import escape

HUB_KEY, KAKAO_KEY, FINLIFE_KEY = "hub+se/cret==", "kakaosecret", "finlifesecret"
WEB_PAGE = "<!DOCTYPE html><html><body>Request Blocked</body></html>"
SILENCE = object()
LOANS_A_PAGE = 2


def gateway_error(code):
    return (
        "<OpenAPI_ServiceResponse><cmmMsgHeader><errMsg>SERVICE ERROR</errMsg>"
        f"<returnReasonCode>{code}</returnReasonCode></cmmMsgHeader></OpenAPI_ServiceResponse>"
    )


def loan(lender, lowest, *, name="집담보대출", kind="고정금리", average=None, collateral="아파트"):
    ids = {"dcls_month": "202611", "fin_co_no": lender, "fin_prdt_cd": name}
    option = {
        "mrtg_type_nm": collateral,
        "rpay_type_nm": "분할상환방식",
        "lend_rate_type_nm": kind,
        "lend_rate_min": lowest,
        "lend_rate_max": lowest and lowest + 1,
        "lend_rate_avg": average,
    }
    return ids | {"kor_co_nm": lender, "fin_prdt_nm": name, "loan_lmt": "LTV\n70%"}, ids | option


class LookUps:
    def __init__(self, url):
        self.settings = {
            "building_api_url": f"{url}/hub",
            "rtms_api_url": f"{url}/rtms",
            "data_go_kr_api_key": HUB_KEY,
            "kakao_api_url": url,
            "kakao_api_key": KAKAO_KEY,
            "finlife_api_url": f"{url}/finlife",
            "finlife_api_key": FINLIFE_KEY,
        }
        # By operation; by query or category code; and by operation and sector code.
        self.registers, self.places, self.loans = {}, {}, {}
        # By month.
        self.deals = {}
        # A body, a status or SILENCE, for every request that holds the key.
        self.faults = {}
        self.requests = []
        self.closing = threading.Event()

    def answer(self, target, headers):
        self.requests.append(target)
        for part, fault in self.faults.items():
            if part in target:
                return fault
        url = urlsplit(target)
        query, operation = dict(parse_qsl(url.query)), url.path.rpartition("/")[2]
        if url.path.startswith("/hub"):
            rows = [it for it in self.registers.get(operation, []) if it["bun"] == query["bun"]]
            return self._page(rows, query, most=100)
        if url.path.startswith("/rtms"):
            return self._page(self.deals.get(query["DEAL_YMD"], []), query, most=1000)
        if url.path.startswith("/finlife"):
            return self._loans(operation.removesuffix("LoanProductsSearch.json"), query)
        if headers["Authorization"] != f"KakaoAK {KAKAO_KEY}":
            return 401
        found = self.places.get(query.get("category_group_code") or query["query"], [])
        is_address = operation == "address.json"
        return json.dumps({"documents": [it for it in found if ("address" in it) == is_address]})

    def _page(self, rows, query, most):
        if query["serviceKey"] != HUB_KEY:
            return gateway_error(30)
        page, size = int(query["pageNo"]), min(int(query["numOfRows"]), most)
        items = "".join(
            "<item>" + "".join(f"<{k}>{escape(str(v))}</{k}>" for k, v in row.items()) + "</item>"
            for row in rows[(page - 1) * size : page * size]
        )
        return (
            f"<response><header><resultCode>00</resultCode></header><body><items>{items}</items>"
            f"<numOfRows>{size}</numOfRows><pageNo>{page}</pageNo>"
            f"<totalCount>{len(rows)}</totalCount></body></response>"
        )

    def _loans(self, purpose, query):
        if query["auth"] != FINLIFE_KEY:
            return json.dumps({"result": {"err_cd": "010", "err_msg": query["auth"]}})
        loans, page = self.loans.get((purpose, query["topFinGrpNo"]), []), int(query["pageNo"])
        shown = loans[(page - 1) * LOANS_A_PAGE : page * LOANS_A_PAGE]
        result = {
            "err_cd": "000",
            "max_page_no": -(-len(loans) // LOANS_A_PAGE),
            "now_page_no": page,
            "baseList": [product for product, _ in shown],
            "optionList": [option for _, option in shown],
        }
        return json.dumps({"result": result})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply = self.server.look_ups.answer(self.path, self.headers)
        if reply is SILENCE:
            self.server.look_ups.closing.wait(10)
            return
        status, body = (reply, b"") if isinstance(reply, int) else (200, reply.encode())
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def look_ups():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.look_ups = LookUps(f"http://127.0.0.1:{server.server_port}")
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server.look_ups
        finally:
            server.look_ups.closing.set()
            server.shutdown()
            thread.join()
