"""Mortgage and jeonse loan products, from 금융감독원's 금융상품 한눈에 (finlife)."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, NamedTuple

from bokdeok.core.errors import UnavailableError
from bokdeok.sources.http import FaultError, Fetcher, Reply

Purpose = Literal["mortgage", "jeonse"]
Sector = Literal["bank", "insurer", "savings_bank", "finance_company"]

SERVICE = "금융감독원 금융상품 한눈에"
_OPERATIONS: dict[Purpose, str] = {
    "mortgage": "mortgageLoanProductsSearch",
    "jeonse": "rentHouseLoanProductsSearch",
}
_GROUPS: dict[Sector, str] = {
    "bank": "020000",
    "insurer": "050000",
    "savings_bank": "030300",
    "finance_company": "030200",
}
_MOST_PAGES = 100
_HIGHEST_BELIEVABLE_RATE = 30
_BAD_KEY = "인증키를 받아들이지 않았습니다. BOKDEOK_FINLIFE_API_KEY를 확인해 주세요."
# These come with HTTP 200. The service's own messages are never repeated: they might quote the key.
_REFUSALS = dict.fromkeys(("010", "011", "012", "013"), _BAD_KEY) | {
    "020": "하루 요청 한도를 넘었다고 응답했습니다. 내일 다시 시도해 주세요.",
    "021": "이 서버의 IP 주소를 허용하지 않았습니다. 인증키에 등록한 IP 주소를 확인해 주세요.",
}

_Item = Mapping[str, Any]


class LoanProduct(NamedTuple):
    """One product under one combination of collateral, repayment and kind of rate."""

    purpose: Purpose
    sector: Sector
    lender: str
    name: str
    # In the service's words: 아파트 or 아파트외, 분할상환방식 or 만기일시상환방식, 고정금리 or 변동금리.
    collateral: str
    repayment: str
    rate_kind: str
    # In percent. The average is of the loans made in the month before, so it may lie outside the range.
    lowest_rate: float
    highest_rate: float
    average_rate: float | None
    limit: str
    prepayment_fee: str
    channels: str
    disclosed: date


class _Page(NamedTuple):
    number: int
    last: int
    products: list[_Item]
    options: list[_Item]


def loan_products(
    fetcher: Fetcher, url: str, key: str, purpose: Purpose, sector: Sector
) -> list[LoanProduct]:
    """All of a sector's products or none: FaultError for this list, UnavailableError for all."""
    pages: list[_Page] = []
    while not pages or len(pages) < pages[0].last:
        number = len(pages) + 1
        query = {"auth": key, "topFinGrpNo": _GROUPS[sector], "pageNo": str(number)}
        page = _page(fetcher.get(f"{url.rstrip('/')}/{_OPERATIONS[purpose]}.json", query))
        is_cut = not page.products and max(number, page.last) > 1
        if is_cut or (page.products and page.number != number) or page.last > _MOST_PAGES:
            raise FaultError(f"목록의 {number}쪽을 제대로 보내지 않았습니다.")
        pages.append(page)
    try:
        products = {_id(item): item for page in pages for item in page.products}
        options = (option for page in pages for option in page.options)
        joined = [_joined(purpose, sector, products[_id(it)], it) for it in options]
    except (ValueError, LookupError, TypeError):
        raise FaultError("응답이 알려진 형식과 다릅니다.") from None
    return list(dict.fromkeys(filter(None, joined)))


def _page(reply: Reply) -> _Page:
    if not reply.found:
        raise FaultError("주소를 찾을 수 없습니다. BOKDEOK_FINLIFE_API_URL을 확인해 주세요.")
    try:
        result = json.loads(reply.content)["result"]
        if refusal := _REFUSALS.get(result["err_cd"]):
            raise UnavailableError(f"{SERVICE}에서 {refusal}")
        if result["err_cd"] != "000":
            raise FaultError(f"오류로 응답했습니다(코드 {int(result['err_cd']):03}).")
        return _Page(
            int(result["now_page_no"]),
            int(result["max_page_no"]),
            list(result.get("baseList") or []),
            list(result.get("optionList") or []),
        )
    except (ValueError, LookupError, TypeError):
        raise FaultError("응답이 알려진 형식과 다릅니다.") from None


def _id(item: _Item) -> tuple[str, str]:
    return item["fin_co_no"], item["fin_prdt_cd"]


def _joined(purpose: Purpose, sector: Sector, product: _Item, option: _Item) -> LoanProduct | None:
    """None for an option that is listed with no rate."""
    lowest, highest, average = (
        _rate(option.get(f"lend_rate_{it}")) for it in ("min", "max", "avg")
    )
    if lowest is None:
        return None
    month = str(product["dcls_month"])
    return LoanProduct(
        purpose=purpose,
        sector=sector,
        lender=_text(product["kor_co_nm"]),
        name=_text(product["fin_prdt_nm"]),
        collateral=_text(option.get("mrtg_type_nm")),
        repayment=_text(option.get("rpay_type_nm")),
        rate_kind=_text(option.get("lend_rate_type_nm")),
        lowest_rate=lowest,
        highest_rate=max(lowest, highest or lowest),
        average_rate=average,
        limit=_text(product.get("loan_lmt")),
        prepayment_fee=_text(product.get("erly_rpay_fee")),
        channels=_text(product.get("join_way")),
        disclosed=date(int(month[:4]), int(month[4:]), 1),
    )


def _rate(value: Any) -> float | None:
    rate = float(value or 0)
    return rate if 0 < rate <= _HIGHEST_BELIEVABLE_RATE else None


def _text(value: object) -> str:
    return " ".join(str(value or "").replace("\0", " ").split())
