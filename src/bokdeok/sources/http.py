"""GET requests that outlast passing faults and name the cause of lasting ones."""

import logging
import re
from collections.abc import Callable, Mapping
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import NamedTuple

import httpx
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    stop_after_attempt,
    wait_exponential,
)

from bokdeok.core.clock import now
from bokdeok.core.errors import BokdeokError, UnavailableError

ATTEMPTS = 4
MAX_REPLY_BYTES = 50_000_000
_LONGEST_WAIT = 120
_TIMEOUT = httpx.Timeout(60, connect=10)
_WEB_PAGE = re.compile(rb"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|script|body)", re.I)
_SCRIPTED_REDIRECT = re.compile(rb"location(?:\.href|\.replace|\.assign)?\s*[=(]")
_KEY_PARAMETER = re.compile(r"\b(OC|serviceKey|auth)=[^&\s\"'<]+")
_KEY_IN_PATH = re.compile(r"(?<=/StatisticSearch/)[^/\s]+")


class FaultError(BokdeokError):
    """One request failed in a way that may pass."""

    code = UnavailableError.code

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Reply(NamedTuple):
    found: bool
    content: bytes


class Fetcher:
    """Requests to one service. `service` is its name in messages."""

    def __init__(self, service: str, *, retry_wait: float, patience: float | None = None) -> None:
        """`patience`, in seconds, is for a look-up that someone waits on: one short attempt."""
        self.service = service
        self._attempts = 1 if patience else ATTEMPTS
        self._retry_wait = retry_wait
        self._client = httpx.Client(
            headers={"User-Agent": "bokdeok"}, timeout=patience or _TIMEOUT, follow_redirects=True
        )
        for name in ("httpx", "httpcore.http11"):
            logging.getLogger(name).addFilter(_hide_keys)

    def close(self) -> None:
        self._client.close()

    def get(
        self,
        url: str,
        params: Mapping[str, str] | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        check: Callable[[Reply], None] | None = None,
    ) -> Reply:
        """Fetch data, never a web page. `check` may raise FaultError to have it fetched again.

        Raises FaultError when every attempt failed, and UnavailableError when trying other
        documents would be no use either.
        """
        retrying = Retrying(
            retry=retry_if_exception_type(FaultError),
            stop=stop_after_attempt(self._attempts),
            wait=self._pause,
            reraise=True,
        )
        return retrying(self._attempt, url, params, headers, check)

    def _pause(self, state: RetryCallState) -> float:
        fault = state.outcome.exception() if state.outcome else None
        assert isinstance(fault, FaultError)
        if fault.retry_after > _LONGEST_WAIT:
            raise UnavailableError(
                f"{self.service}에서 요청을 받지 않고 있습니다. "
                f"약 {round(fault.retry_after / 60)}분 뒤에 다시 시도해 주세요."
            )
        return max(fault.retry_after, wait_exponential(self._retry_wait)(state))

    def _attempt(
        self,
        url: str,
        params: Mapping[str, str] | None,
        headers: Mapping[str, str] | None,
        check: Callable[[Reply], None] | None,
    ) -> Reply:
        reply = self._request(url, params, headers)
        if check:
            check(reply)
        self._require_data(reply)
        return reply

    def _request(
        self, url: str, params: Mapping[str, str] | None, headers: Mapping[str, str] | None
    ) -> Reply:
        # httpx's own errors hold the URL and with it the key, so none is quoted or chained.
        try:
            with self._client.stream("GET", url, params=params, headers=headers) as response:
                self._check_status(response)
                return Reply(response.is_success, _read(response))
        except (httpx.InvalidURL, httpx.UnsupportedProtocol):
            raise UnavailableError(
                f"{self.service}의 주소 설정이 올바르지 않습니다. http:// 또는 https://로 시작해야 합니다."
            ) from None
        except httpx.TimeoutException:
            raise FaultError("서버가 제한 시간 안에 응답하지 않았습니다.") from None
        except (httpx.ConnectError, httpx.ProxyError):
            raise FaultError(
                "서버에 연결할 수 없습니다. 네트워크와 주소를 확인해 주세요."
            ) from None
        except httpx.HTTPError:
            raise FaultError("응답을 끝까지 받지 못했습니다.") from None

    def _check_status(self, response: httpx.Response) -> None:
        status = response.status_code
        if response.is_success or status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return
        wait = _seconds(response.headers.get("Retry-After", ""))
        is_refusal = status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
        if status == HTTPStatus.TOO_MANY_REQUESTS or (is_refusal and wait):
            raise FaultError(f"요청 한도를 넘었습니다(HTTP {status}).", wait)
        if is_refusal:
            raise UnavailableError(f"{self.service}에서 접근을 거부했습니다(HTTP {status}).")
        raise FaultError(f"서버가 오류로 응답했습니다(HTTP {status}).", wait)

    def _require_data(self, reply: Reply) -> None:
        if not reply.found:
            return
        if not reply.content.strip():
            raise FaultError("서버가 빈 응답을 보냈습니다.")
        if not _WEB_PAGE.match(reply.content.removeprefix(b"\xef\xbb\xbf")):
            return
        if any("점검".encode(encoding) in reply.content for encoding in ("utf-8", "cp949")):
            raise FaultError("서버가 자료 대신 점검 안내 페이지를 보냈습니다.")
        if _SCRIPTED_REDIRECT.search(reply.content):
            raise UnavailableError(
                f"{self.service}에서 자료 대신 자동 접속 차단(봇 확인) 페이지를 보냈습니다. "
                "이 서버의 IP 주소를 서비스에 등록하거나 다른 네트워크에서 실행해 주세요."
            )
        raise FaultError("서버가 자료 대신 웹 페이지를 보냈습니다. 점검 중일 수 있습니다.")


def _read(response: httpx.Response) -> bytes:
    content = bytearray()
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > MAX_REPLY_BYTES:
            raise FaultError("응답이 지나치게 커서 받기를 멈췄습니다.")
    return bytes(content)


def _seconds(retry_after: str) -> float:
    if retry_after.isdecimal():
        return int(retry_after[:9])
    try:
        return max((parsedate_to_datetime(retry_after) - now()).total_seconds(), 0)
    except (TypeError, ValueError):
        return 0


def _hide_keys(record: logging.LogRecord) -> bool:
    """httpx logs every URL, and these services take their key in the query or the path."""
    message = record.getMessage()
    hidden = _KEY_IN_PATH.sub("***", _KEY_PARAMETER.sub(r"\1=***", message))
    if hidden != message:
        record.msg, record.args = hidden, ()
    return True
