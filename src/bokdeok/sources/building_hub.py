"""The building register (건축물대장), from 국토교통부's 건축HUB."""

import json
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote

from bokdeok.core.errors import UnavailableError, UnreadableFileError
from bokdeok.sources.http import FaultError, Fetcher, Reply
from bokdeok.sources.xml import parse_xml

Operation = Literal["title", "floors", "units", "prices"]
# A row of a reply, by the service's own field names. Blank fields are left out.
Item = dict[str, str]

SERVICE = "건축HUB"
_OPERATIONS: dict[Operation, str] = {
    "title": "getBrTitleInfo",
    "floors": "getBrFlrOulnInfo",
    "units": "getBrExposPubuseAreaInfo",
    "prices": "getBrHsprcInfo",
}
_PAGE_ROWS = 100
_MOST_PAGES = 150
_PARALLEL_PAGES = 4
_PATIENCE = 5
_SUCCESS, _NO_DATA = ("00", "000"), "03"
_BAD_KEY = (
    "인증키를 받아들이지 않았습니다. BOKDEOK_DATA_GO_KR_API_KEY와 "
    "‘건축HUB 건축물대장정보 서비스’ 활용신청을 확인해 주세요."
)
# The gateway's own messages are never repeated: they might quote the key.
_REFUSALS = dict.fromkeys(("20", "30"), _BAD_KEY) | {
    "22": "하루 요청 한도를 넘었습니다. 자정이 지나면 다시 조회할 수 있습니다.",
    "23": "초당 요청 한도를 넘었습니다.",
    "31": "인증키의 사용 기간이 끝났습니다.",
    "32": "이 서버의 IP 주소가 등록되어 있지 않습니다.",
}


class Lot(NamedTuple):
    # The ten-digit 법정동 code, and the name that goes with it.
    code: str
    dong: str
    # "317-5", "493", "산12-3"
    number: str

    def __str__(self) -> str:
        return f"{self.dong} {self.number}"

    def query(self) -> dict[str, str]:
        main, _, sub = self.number.removeprefix("산").partition("-")
        return {
            "sigunguCd": self.code[:5],
            "bjdongCd": self.code[5:],
            "platGbCd": str(int(self.number.startswith("산"))),
            "bun": main.zfill(4),
            "ji": sub.zfill(4),
        }


class Listing(NamedTuple):
    items: list[Item]
    is_complete: bool


class _Page(NamedTuple):
    items: list[Item]
    number: int
    size: int
    total: int


def fetch(url: str, key: str, operation: Operation, lot: Lot, deadline: float) -> Listing:
    """As many pages as arrive by `deadline` on the monotonic clock. Raises UnavailableError."""
    # The portal hands out the key both plain and URL-encoded, and httpx encodes it once more.
    query = lot.query() | {"serviceKey": unquote(key), "numOfRows": str(_PAGE_ROWS)}

    def page(number: int) -> _Page:
        if time.monotonic() > deadline:
            raise FaultError("서버가 제한 시간 안에 응답하지 않았습니다.")
        address = f"{url.rstrip('/')}/{_OPERATIONS[operation]}"
        return _page(fetcher.get(address, query | {"pageNo": str(number)}))

    try:
        with closing(Fetcher(SERVICE, retry_wait=0, patience=_PATIENCE)) as fetcher:
            first = page(1)
            if first.total and not first.items:
                raise FaultError("자료가 있다면서 빈 목록을 보냈습니다.")
            items, last = list(first.items), min(-(-first.total // first.size), _MOST_PAGES)
            numbers = range(2, last + 1)
            pool = ThreadPoolExecutor(_PARALLEL_PAGES)
            try:
                for number, later in zip(numbers, pool.map(page, numbers), strict=True):
                    if later.number != number or not later.items:
                        break
                    items += later.items
            except FaultError:
                return Listing(items, is_complete=False)
            finally:
                pool.shutdown(cancel_futures=True)
    except FaultError as fault:
        raise UnavailableError(f"{SERVICE}: {fault}") from None
    return Listing(items, len(items) >= first.total)


def _page(reply: Reply) -> _Page:
    if not reply.found:
        raise FaultError("주소를 찾을 수 없습니다. BOKDEOK_BUILDING_API_URL을 확인해 주세요.")
    try:
        text = reply.content.decode("utf-8-sig").strip()
        fields, rows = _from_json(text) if text.startswith("{") else _from_xml(text)
        code = str(fields.get("returnReasonCode") or fields["resultCode"]).strip()
        if code == _NO_DATA:
            return _Page([], 1, _PAGE_ROWS, 0)
        if code not in _SUCCESS:
            raise FaultError(_REFUSALS.get(code) or f"오류로 응답했습니다(코드 {int(code):02}).")
        items = [
            {name: text for name, value in row.items() if (text := _text(value))} for row in rows
        ]
        size = int(fields.get("numOfRows") or 0) or _PAGE_ROWS
        return _Page(items, int(fields.get("pageNo") or 1), size, int(fields["totalCount"]))
    except (ValueError, LookupError, TypeError, AttributeError, UnreadableFileError):
        raise FaultError("응답이 알려진 형식과 다릅니다.") from None


def _from_json(text: str) -> tuple[Mapping[str, Any], list[Mapping[str, Any]]]:
    content = json.loads(text)
    if "OpenAPI_ServiceResponse" in content:
        return content["OpenAPI_ServiceResponse"]["cmmMsgHeader"], []
    body = content["response"].get("body") or {}
    rows = (body.get("items") or {}).get("item") or []
    return content["response"]["header"] | body, rows if isinstance(rows, list) else [rows]


def _from_xml(text: str) -> tuple[Mapping[str, Any], list[Mapping[str, Any]]]:
    root = parse_xml(text)
    fields = {field.tag: field.text for field in root.iterfind("*/*")}
    return fields, [{field.tag: field.text for field in item} for item in root.iter("item")]


def _text(value: object) -> str:
    return "" if value is None else " ".join(str(value).replace("\0", " ").split())
