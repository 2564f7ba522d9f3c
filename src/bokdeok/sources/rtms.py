"""Reported deals, from 국토교통부's RTMS services on data.go.kr."""

from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

from bokdeok.core.errors import UnavailableError, UnreadableFileError
from bokdeok.sources.http import FaultError, Fetcher, Reply
from bokdeok.sources.xml import parse_xml

# A deal, by the service's own field names in lower case, since their case varies.
Item = dict[str, str]

SERVICE = "국토교통부 실거래가 API"
_PAGE_ROWS = 1000
_SUCCESS, _NO_DATA = ("00", "000"), "03"
_NOT_APPLIED = (
    "인증키를 받아들이지 않았습니다. BOKDEOK_DATA_GO_KR_API_KEY가 맞는지, "
    "data.go.kr에서 이 자료의 활용신청을 했는지 확인해 주세요."
)
# The gateway's own messages are never repeated: they might quote the key.
_OF_ONE_DATASET = {
    "12": "폐지된 서비스라고 응답했습니다.",
    "22": "하루 요청 한도를 넘었습니다. 자정이 지나 다시 실행하면 받은 곳 다음부터 이어 받습니다.",
    "31": "활용 기간이 끝났습니다. data.go.kr에서 연장해 주세요.",
}


class DatasetRefusedError(UnavailableError):
    """Each dataset has its own application and quota, so the others may still answer."""


class NotAppliedError(DatasetRefusedError):
    """A bad key and a missing application look alike."""


class _Page(NamedTuple):
    total: int
    items: list[Item]


def month_of_deals(
    fetcher: Fetcher, url: str, key: str, dataset: str, district_code: str, month: date
) -> list[Item]:
    """Every deal or an error, never a part. `dataset` is such as "AptTrade"."""
    address = f"{url.rstrip('/')}/RTMSDataSvc{dataset}/getRTMSDataSvc{dataset}"
    query = {
        # The portal hands out the key both plain and URL-encoded, and httpx encodes it once more.
        "serviceKey": unquote(key),
        "LAWD_CD": district_code,
        "DEAL_YMD": f"{month:%Y%m}",
        "numOfRows": str(_PAGE_ROWS),
    }
    pages = [_fetch(fetcher, address, query, 1)]
    while (count := sum(len(page.items) for page in pages)) < pages[0].total:
        if not pages[-1].items:
            raise FaultError(f"{pages[0].total:,}건 가운데 {count:,}건만 보냈습니다.")
        pages.append(_fetch(fetcher, address, query, len(pages) + 1))
        if pages[-1].total != pages[0].total or pages[-1] == pages[-2]:
            raise FaultError("받는 동안 목록이 바뀌었거나 같은 쪽을 되풀이해 보냈습니다.")
    if count > pages[0].total:
        raise FaultError("알려 준 건수와 다른 수의 거래를 보냈습니다.")
    return [item for page in pages for item in page.items]


def _fetch(fetcher: Fetcher, address: str, query: dict[str, str], number: int) -> _Page:
    try:
        reply = fetcher.get(address, query | {"pageNo": str(number)}, check=_refuse_errors)
    except UnavailableError as error:
        if any(f"HTTP {status}" in str(error) for status in (401, 403)):
            raise NotAppliedError(_NOT_APPLIED) from None
        raise
    if not reply.found:
        raise FaultError("주소를 찾을 수 없습니다. BOKDEOK_RTMS_API_URL을 확인해 주세요.")
    return _page(reply)


def _refuse_errors(reply: Reply) -> None:
    # The fetcher has its own words for a web page.
    if reply.found and reply.content.strip() and b"<html" not in reply.content[:500].lower():
        _page(reply)


def _page(reply: Reply) -> _Page:
    try:
        root = parse_xml(reply.content.decode("utf-8-sig"))
        code = (root.findtext(".//returnReasonCode") or root.findtext(".//resultCode", "")).strip()
        if code == _NO_DATA:
            return _Page(0, [])
        if code not in _SUCCESS:
            raise _refusal(f"{int(code):02}")
        items = [
            {field.tag.lower(): (field.text or "").strip() for field in item}
            for item in root.iter("item")
        ]
        return _Page(int(root.findtext(".//totalCount", "")), items)
    except (ValueError, UnreadableFileError):
        raise FaultError("응답이 알려진 형식과 다릅니다.") from None


def _refusal(code: str) -> Exception:
    if code in ("20", "30"):
        return NotAppliedError(_NOT_APPLIED)
    if code in _OF_ONE_DATASET:
        return DatasetRefusedError(_OF_ONE_DATASET[code])
    if code == "32":
        return UnavailableError("이 서버의 IP 주소가 data.go.kr에 등록되어 있지 않습니다.")
    if code == "23":
        return FaultError("초당 요청 한도를 넘었습니다.", retry_after=1)
    return FaultError(f"오류로 응답했습니다(코드 {code}).")
