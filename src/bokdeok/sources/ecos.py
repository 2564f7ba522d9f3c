"""The Bank of Korea's base rate, from its statistics service ECOS."""

import json
from collections.abc import Mapping
from contextlib import closing
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple
from urllib.parse import quote

from bokdeok.core.errors import UnavailableError
from bokdeok.sources.http import FaultError, Fetcher, Reply

_SERVICE = "한국은행 ECOS"
_RETRY_WAIT = 1
_PAGE_ROWS = 1000
_HIGHEST_BELIEVABLE_RATE = 30
# ECOS sends its errors with HTTP 200. Their messages are never repeated: they might quote the key.
_REFUSALS = {
    "INFO-100": "인증키를 받아들이지 않았습니다. BOKDEOK_ECOS_API_KEY를 확인해 주세요.",
    "INFO-200": "기준금리 자료가 없다고 응답했습니다.",
    "ERROR-301": "이 인증키로는 자료를 다 받을 수 없다고 응답했습니다. 시험용 키 대신 발급받은 키를 써 주세요.",
    "ERROR-602": "요청 한도를 넘었다고 응답했습니다. 잠시 뒤에 다시 시도해 주세요.",
}


class _Page(NamedTuple):
    total: int
    rates: dict[date, Decimal]


def daily_base_rates(url: str, key: str | None, first: date, last: date) -> Mapping[date, Decimal]:
    """The rate in percent on each day. The monthly series would hide the day of a change."""
    if not key or not key.strip():
        raise UnavailableError(
            f"{_SERVICE} 인증키가 없습니다. ecos.bok.or.kr에서 발급받아 BOKDEOK_ECOS_API_KEY에 넣어 주세요."
        )
    root = f"{url.rstrip('/')}/StatisticSearch/{quote(key.strip(), safe='')}/json/kr"
    series = f"722Y001/D/{first:%Y%m%d}/{last:%Y%m%d}/0101000"
    rates: dict[date, Decimal] = {}
    try:
        with closing(Fetcher(_SERVICE, retry_wait=_RETRY_WAIT)) as fetcher:
            while True:
                count = len(rates)
                page = _page(fetcher.get(f"{root}/{count + 1}/{count + _PAGE_ROWS}/{series}"))
                rates |= page.rates
                if len(rates) == count or not all(first <= day <= last for day in page.rates):
                    raise FaultError("요청한 기간의 자료를 보내지 않았습니다.")
                if len(rates) >= page.total:
                    return rates
    except FaultError as fault:
        raise UnavailableError(f"{_SERVICE}에서 기준금리를 받지 못했습니다. {fault}") from None


def _page(reply: Reply) -> _Page:
    if not reply.found:
        raise FaultError("주소를 찾을 수 없습니다. BOKDEOK_ECOS_API_URL을 확인해 주세요.")
    try:
        content = json.loads(reply.content)
        if "RESULT" in content:
            reason = _REFUSALS.get(content["RESULT"]["CODE"], "오류로 응답했습니다.")
            raise UnavailableError(f"{_SERVICE}에서 {reason}")
        search = content["StatisticSearch"]
        return _Page(int(search["list_total_count"]), dict(map(_row, search["row"])))
    except (ValueError, LookupError, TypeError, ArithmeticError):
        raise FaultError("응답이 알려진 형식과 다릅니다.") from None


def _row(row: Mapping[str, Any]) -> tuple[date, Decimal]:
    rate = Decimal(str(row["DATA_VALUE"]))
    if not 0 <= rate <= _HIGHEST_BELIEVABLE_RATE:
        raise ValueError(rate)
    return date.fromisoformat(row["TIME"]), rate
