"""The lenders' disclosed products: downloading them and reading them back."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import product

import sqlalchemy as sa

from bokdeok.core.errors import UnavailableError
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress, no_progress
from bokdeok.core.settings import Settings
from bokdeok.market.reference.store import restamp
from bokdeok.sources import finlife
from bokdeok.sources.finlife import LoanProduct, Purpose, Sector
from bokdeok.sources.http import FaultError, Fetcher
from bokdeok.storage.database import Database
from bokdeok.storage.tables.reference import loan_products

PURPOSES: dict[Purpose, str] = {"mortgage": "주택담보대출", "jeonse": "전세자금대출"}
SECTORS: dict[Sector, str] = {
    "bank": "은행",
    "insurer": "보험사",
    "savings_bank": "저축은행",
    "finance_company": "여신전문금융사",
}
_RETRY_WAIT = 1
# After so many lists in a row, it is the service that is down.
_MOST_FAILURES = 2
_COLUMNS = [loan_products.c[name] for name in LoanProduct._fields]


def sync_loans(
    database: Database, settings: Settings, progress: Progress = no_progress
) -> Iterator[Imported]:
    """Replace each sector's list as it arrives. A list that fails keeps what was stored."""
    key = settings.finlife_api_key.get_secret_value().strip() if settings.finlife_api_key else ""
    if not key:
        raise UnavailableError(
            f"{finlife.SERVICE} 인증키가 없습니다. finlife.fss.or.kr에서 발급받아 "
            "BOKDEOK_FINLIFE_API_KEY에 넣어 주세요."
        )
    lists, failures = list(product(PURPOSES, SECTORS)), 0
    with closing(Fetcher(finlife.SERVICE, retry_wait=_RETRY_WAIT)) as fetcher:
        for done, (purpose, sector) in enumerate(lists):
            progress("대출 상품", done, len(lists))
            source = f"{SECTORS[sector]} {PURPOSES[purpose]}"
            try:
                found = finlife.loan_products(
                    fetcher, settings.finlife_api_url, key, purpose, sector
                )
            except FaultError as fault:
                failures += 1
                if failures == _MOST_FAILURES:
                    raise UnavailableError(
                        f"{finlife.SERVICE}에서 대출 상품을 받지 못했습니다. {fault}"
                    ) from None
                yield Imported(source, "refused", f"{fault} 전에 받은 자료는 그대로 둡니다.")
                continue
            failures = 0
            if not found:
                yield Imported(source, "skipped", "공시된 상품이 없다고 응답했습니다.")
                continue
            count = len({(it.lender, it.name) for it in found})
            month = max(it.disclosed for it in found)
            detail = f"상품 {count:,}개({month.year}년 {month.month}월 공시)"
            is_new = store_products(database, found)
            yield Imported(source, "taken" if is_new else "unchanged", detail)
    progress("대출 상품", len(lists), len(lists))


def store_products(database: Database, products: Sequence[LoanProduct]) -> bool:
    """Replace the lists that these belong to, and say whether anything changed."""
    lists = {(it.purpose, it.sector) for it in products}
    same_lists = sa.tuple_(loan_products.c.purpose, loan_products.c.sector).in_(lists)
    with database.write() as connection:
        stored = connection.execute(sa.select(*_COLUMNS).where(same_lists))
        if set(map(tuple, stored)) == set(products):
            return False
        connection.execute(loan_products.delete().where(same_lists))
        connection.execute(loan_products.insert(), [it._asdict() for it in products])
        restamp(connection)
    return True


def stored_products(database: Database) -> list[LoanProduct]:
    with database.read() as connection:
        rows = connection.execute(sa.select(*_COLUMNS).order_by(loan_products.c.id))
        return [LoanProduct(*row) for row in rows]
