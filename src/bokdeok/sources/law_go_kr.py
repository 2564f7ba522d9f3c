"""The open API of 국가법령정보센터 (law.go.kr DRF). Most of its errors arrive as HTTP 200."""

import time
from functools import partial
from typing import NamedTuple
from urllib.parse import quote, urljoin

from bokdeok.core.errors import NotFoundError, UnavailableError, UnreadableFileError
from bokdeok.sources.http import FaultError, Fetcher, Reply
from bokdeok.sources.xml import parse_xml, root_name

_PAGE_SIZE = 100
_MOST_PAGES = 20
_UPCOMING_AND_CURRENT = "2,3"


class Version(NamedTuple):
    """A row of the list of laws. One serial may be listed with several effective days."""

    name: str
    serial: str  # 법령일련번호, or MST
    number: str
    effective: str  # YYYYMMDD


class LawGoKr:
    service = "국가법령정보 API(law.go.kr)"

    def __init__(self, base_url: str, key: str, *, retry_wait: float) -> None:
        self._base_url = base_url.rstrip("/")
        self._key = key
        # No rate limit is published; other clients leave about a tenth of a second.
        self._pause = retry_wait / 10
        self._fetcher = Fetcher(self.service, retry_wait=retry_wait)

    def close(self) -> None:
        self._fetcher.close()

    def versions_by_id(self, law_id: str) -> list[Version]:
        """The version in force and the upcoming ones."""
        return self._versions(LID=law_id)

    def versions_by_name(self, name: str) -> list[Version]:
        """The same for every law whose name contains `name`: 민법 also finds 난민법."""
        return self._versions(query=name)

    def law(self, version: Version) -> bytes:
        # Asked by law id, the service ignores the day and silently sends today's text.
        return self._get(
            "lawService.do", "법령", target="eflaw", MST=version.serial, efYd=version.effective
        )

    def decision(self, serial: str) -> bytes:
        return self._get("lawService.do", "PrecService", target="prec", ID=serial)

    def _versions(self, **search: str) -> list[Version]:
        search |= {"target": "eflaw", "nw": _UPCOMING_AND_CURRENT, "display": str(_PAGE_SIZE)}
        versions: list[Version] = []
        for page in range(1, _MOST_PAGES + 1):
            root = parse_xml(
                _text(self._get("lawSearch.do", "LawSearch", page=str(page), **search))
            )
            if root.findtext("resultCode", "00").strip() != "00":
                cause = self._quotable(root.findtext("resultMsg", ""))
                raise FaultError(f"법령 목록 조회에 실패했습니다({cause}).")
            rows = root.findall("law")
            tags = ("법령명한글", "법령일련번호", "공포번호", "시행일자")
            versions += (Version(*(row.findtext(tag, "").strip() for tag in tags)) for row in rows)
            total = root.findtext("totalCnt", "").strip()
            if not rows or not total.isdecimal() or len(versions) >= int(total):
                break
        return list(dict.fromkeys(versions))

    def _get(self, endpoint: str, expected_root: str, **params: str) -> bytes:
        time.sleep(self._pause)
        reply = self._fetcher.get(
            f"{self._base_url}/{endpoint}",
            {"OC": self._key, "type": "XML", **params},
            # A valid key has been reported refused when this header is missing.
            headers={"Referer": quote(urljoin(self._base_url, "/"), safe=":/[]")},
            check=partial(self._check, expected_root),
        )
        # Links in a reply repeat the caller's key.
        return reply.content.replace(f"OC={self._key}".encode(), b"OC=")

    def _check(self, expected_root: str, reply: Reply) -> None:
        if not reply.found:
            # Valid requests get an occasional 404. A missing document is a <Law> reply instead.
            raise FaultError("서버가 요청한 주소를 찾지 못했습니다(HTTP 404).")
        text = _text(reply.content)
        name = root_name(text)
        if name == "Law":
            raise NotFoundError("국가법령정보센터에 해당 자료가 없습니다.")
        if name not in ("Response", expected_root):
            if text.strip() and name.lower() not in ("html", "head", "script", "body"):
                raise FaultError("서버가 알 수 없는 형식으로 응답했습니다.")
            return  # The fetcher names the cause of an empty reply or a web page.
        try:
            root = parse_xml(text)
        except UnreadableFileError as error:
            raise FaultError(f"받은 응답이 온전하지 않습니다. {error}") from None
        if name == "Response":
            raise UnavailableError(
                f"{self.service}에서 인증키(OC)를 받아 주지 않았습니다. 키가 맞는지, 이 서버의 IP "
                "주소나 도메인을 open.law.go.kr에 등록했는지 확인해 주세요. "
                f"(서버 응답: {self._quotable(root.findtext('result', ''))})"
            )

    def _quotable(self, message: str) -> str:
        return " ".join(message.replace(self._key, "***").split())[:200]


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig", errors="replace")
