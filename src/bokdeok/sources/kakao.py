"""Addresses and places, from Kakao Local. Nothing that it says is kept as reference data."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from bokdeok.core.errors import UnavailableError
from bokdeok.sources.building_hub import Lot
from bokdeok.sources.http import FaultError, Fetcher

SERVICE = "카카오 로컬"
_PATIENCE = 4
_MOST_QUERY_CHARS = 100
_T = TypeVar("_T")


class Located(NamedTuple):
    name: str
    address: str
    latitude: float
    longitude: float
    # "교통,수송 > 지하철,전철 > 수도권9호선"; empty for an address.
    category: str = ""
    # Only of an address that goes down to a lot.
    lot: Lot | None = None


class Kakao:
    """Every method raises UnavailableError, so that an outage is never an empty list."""

    def __init__(self, url: str, key: str) -> None:
        self._url = f"{url.rstrip('/')}/v2/local/search"
        self._key = key
        self._fetcher = Fetcher(SERVICE, retry_wait=0, patience=_PATIENCE)

    def close(self) -> None:
        self._fetcher.close()

    def addresses(self, query: str) -> list[Located]:
        return self._search("address", {"query": query[:_MOST_QUERY_CHARS]}, _address)

    def places(self, query: str) -> list[Located]:
        return self._search("keyword", {"query": query[:_MOST_QUERY_CHARS]}, _place)

    def around(self, latitude: float, longitude: float, metres: int, what: str) -> list[Located]:
        """The 15 nearest. `what` is a category code such as SW8, or else a word to search for."""
        query = {"x": str(longitude), "y": str(latitude), "radius": str(metres), "sort": "distance"}
        if what.isascii():
            return self._search("category", query | {"category_group_code": what}, _place)
        return self._search("keyword", query | {"query": what}, _place)

    def _search(
        self, operation: str, query: dict[str, str], read: Callable[[Mapping[str, Any]], _T]
    ) -> list[_T]:
        if not (self._key.isascii() and self._key.isprintable()):
            raise UnavailableError(
                f"{SERVICE}: BOKDEOK_KAKAO_API_KEY에 쓸 수 없는 글자가 있습니다."
            )
        try:
            reply = self._fetcher.get(
                f"{self._url}/{operation}.json",
                query | {"size": "15"},
                headers={"Authorization": f"KakaoAK {self._key}"},
            )
            if not reply.found:
                raise FaultError("주소를 찾을 수 없습니다. BOKDEOK_KAKAO_API_URL을 확인해 주세요.")
            return [read(document) for document in json.loads(reply.content)["documents"]]
        except UnavailableError as refusal:
            raise UnavailableError(f"{refusal} BOKDEOK_KAKAO_API_KEY를 확인해 주세요.") from None
        except FaultError as fault:
            raise UnavailableError(f"{SERVICE}: {fault}") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise UnavailableError(f"{SERVICE}: 응답이 알려진 형식과 다릅니다.") from None


def _address(document: Mapping[str, Any]) -> Located:
    parts, lot = document.get("address") or {}, None
    if parts.get("b_code") and parts.get("main_address_no"):
        sub = int(parts.get("sub_address_no") or 0)
        number = f"{'산' * (parts.get('mountain_yn') == 'Y')}{int(parts['main_address_no'])}"
        dong = " ".join(filter(None, (parts.get(f"region_{n}depth_name") for n in (1, 2, 3))))
        lot = Lot(parts["b_code"], dong, f"{number}-{sub}" if sub else number)
    name = str(document["address_name"])
    return Located(name, name, float(document["y"]), float(document["x"]), lot=lot)


def _place(document: Mapping[str, Any]) -> Located:
    return Located(
        str(document["place_name"]),
        str(document.get("address_name") or ""),
        float(document["y"]),
        float(document["x"]),
        str(document.get("category_name") or ""),
    )
