"""Downloading deals a month at a time, so that a run that stops can be run again."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import product

import sqlalchemy as sa

from bokdeok.core import clock
from bokdeok.core.errors import InvalidInputError, UnavailableError
from bokdeok.core.imported import Imported
from bokdeok.core.months import month_end, months_between
from bokdeok.core.progress import Progress
from bokdeok.core.settings import Settings
from bokdeok.market.deals.batch import Batch
from bokdeok.market.deals.districts import district_codes, districts_named
from bokdeok.market.deals.importing import describe_changes
from bokdeok.market.deals.items import KINDS, Kind, read_item
from bokdeok.market.deals.model import (
    FIRST_MONTH,
    Scope,
    SegmentKey,
    shift_month,
)
from bokdeok.market.deals.revising import Changes
from bokdeok.market.deals.store import store
from bokdeok.market.deals.values import BadValueError
from bokdeok.sources import rtms
from bokdeok.sources.http import FaultError, Fetcher
from bokdeok.storage.database import Database
from bokdeok.storage.tables.deals import deal_months

RETRY_WAIT = 1.0
_USUAL_MONTHS = 12
# Reports come in for a month after the contract, and cancellations until it is due to close.
_SETTLED_AFTER = timedelta(days=180)
# After so many months in a row, it is the service that is down.
_MOST_FAILURES = 2
_INSTEAD = "rt.molit.go.kr에서 파일을 내려받아 `bokdeok import`로 넣을 수도 있습니다."


@dataclass
class _Tally:
    months: int = 0
    count: int = 0
    cancelled: int = 0
    unreadable: int = 0
    changes: Changes = field(default_factory=Changes)

    def report(self, source: str) -> Imported:
        detail = f"{self.months}개월, {describe_changes(self.count, self.cancelled, self.changes)}"
        if self.unreadable:
            detail += f", 읽을 수 없는 {self.unreadable:,}건을 뺌"
        return Imported(source, "taken" if self.changes.any else "unchanged", detail)


def sync_deals(
    database: Database,
    settings: Settings,
    progress: Progress,
    *,
    only: Iterable[str] = (),
    regions: Iterable[str] = (),
    since: date | str | None = None,
    until: date | str | None = None,
) -> Iterator[Imported]:
    """With no regions, the districts that are held are brought up to date."""
    kinds, months = _kinds(list(only)), _months(since, until)
    districts = _districts(database, list(regions))
    secret = settings.data_go_kr_api_key
    if not (key := secret.get_secret_value().strip() if secret else ""):
        raise UnavailableError(
            f"{rtms.SERVICE} 인증키가 없습니다. data.go.kr에서 발급받아 "
            f"BOKDEOK_DATA_GO_KR_API_KEY에 넣어 주세요. 키 없이 {_INSTEAD}"
        )
    with closing(Fetcher(rtms.SERVICE, retry_wait=RETRY_WAIT)) as fetcher:
        download = _Download(database, settings, fetcher, key)
        work = list(product(districts, kinds))
        for done, (district, kind) in enumerate(work):
            progress(f"{district} {kind.label}", done, len(work))
            yield from download.series(district, kind, months)
        progress("실거래가", len(work), len(work))


class _Download:
    def __init__(self, database: Database, settings: Settings, fetcher: Fetcher, key: str) -> None:
        self._database, self._settings, self._fetcher, self._key = database, settings, fetcher, key
        self._datasets = {kind: list(kind.datasets) for kind in KINDS}
        self._failures = 0

    def series(self, district: str, kind: Kind, months: Sequence[date]) -> Iterator[Imported]:
        if not self._datasets[kind]:
            return
        source, tally = f"{district} {kind.label}", _Tally()
        fresh = self._fresh_months(district, kind)
        if fresh.issuperset(months):
            yield Imported(source, "unchanged", f"{len(months)}개월 모두 이미 받았습니다")
        stop: UnavailableError | None = None
        for month in (month for month in months if month not in fresh):
            try:
                self._take(district, kind, month, tally)
                self._failures = 0
            except FaultError as fault:
                self._failures += 1
                yield Imported(f"{source} {month:%Y-%m}", "refused", f"받지 못했습니다. {fault}")
                if self._failures == _MOST_FAILURES:
                    stop = UnavailableError(
                        f"{rtms.SERVICE}에서 자료를 받지 못해 멈췄습니다. {fault} "
                        f"다시 실행하면 이어 받습니다. {_INSTEAD}"
                    )
                    break
            except rtms.DatasetRefusedError as refusal:
                self._datasets[kind].clear()
                yield Imported(kind.label, "refused", str(refusal))
                break
            except UnavailableError as error:
                stop = error
                break
        if tally.months:
            yield tally.report(source)
        if stop:
            raise stop

    def _fresh_months(self, district: str, kind: Kind) -> set[date]:
        """Those read in full today, or so long after their end that they no longer change."""
        query = sa.select(deal_months).filter_by(district=district, home_type=kind.home_type)
        with self._database.read() as connection:
            held = connection.execute(query).all()
        today = clock.today()
        fresh = {
            (row.month, row.deal)
            for row in held
            if row.downloaded
            and row.downloaded >= min(today, month_end(row.month) + _SETTLED_AFTER)
            and row.covers_from == row.month
            and row.covers_through >= min(today, month_end(row.month))
        }
        return {month for month, _ in fresh if all((month, deal) in fresh for deal in kind.deals)}

    def _take(self, district: str, kind: Kind, month: date, tally: _Tally) -> None:
        code, today = district_codes()[district], clock.today()
        items, deals = self._items(kind, code, month), []
        for item in items:
            try:
                deals.append(read_item(item, kind))
            except BadValueError:
                continue
        if len(deals) * 2 < len(items):
            raise FaultError("응답이 알려진 형식과 다릅니다.")
        if any(item.get("sggcd", code) not in (code, "") for item in items) or any(
            not deal.contract_date.startswith(f"{month:%Y-%m}") for _, deal in deals
        ):
            raise FaultError("요청한 지역과 달의 자료를 보내지 않았습니다.")
        scope = Scope(month, min(month_end(month), today), downloaded=today, is_live=True)
        with Batch(self._settings.home) as batch:
            for name in kind.deals:
                batch.expect(SegmentKey(district, kind.home_type, name, month))
            for name, deal in deals:
                batch.add(SegmentKey(district, kind.home_type, name, month), tuple(deal))
            tally.changes += store(self._database, self._settings.home, batch, scope)
        tally.months += 1
        tally.count += len(deals)
        tally.cancelled += sum(deal.cancelled for _, deal in deals)
        tally.unreadable += len(items) - len(deals)

    def _items(self, kind: Kind, code: str, month: date) -> list[rtms.Item]:
        datasets, url = self._datasets[kind], self._settings.rtms_api_url
        while True:
            try:
                return rtms.month_of_deals(self._fetcher, url, self._key, datasets[0], code, month)
            except rtms.NotAppliedError:
                if len(datasets) == 1:
                    raise
                del datasets[0]


def _kinds(only: list[str]) -> list[Kind]:
    def is_named(kind: Kind, name: str) -> bool:
        words = re.split(r"[-\s·]+", name.strip())
        return set(words) <= set(re.split(r"[-\s·]+", f"{kind.name} {kind.label}"))

    for name in only:
        if not any(is_named(kind, name) for kind in KINDS):
            names = ", ".join(kind.name for kind in KINDS)
            raise InvalidInputError(f"'{name}'은(는) 실거래가의 종류가 아닙니다. 종류: {names}")
    return [kind for kind in KINDS if not only or any(is_named(kind, name) for name in only)]


def _months(since: date | str | None, until: date | str | None) -> list[date]:
    """Newest first, since a quota may run out."""
    last = min(_month(until) if until else clock.today(), clock.today())
    first = _month(since) if since else shift_month(last, -_USUAL_MONTHS)
    months = list(months_between(max(first, FIRST_MONTH), last))
    if not months:
        raise InvalidInputError(
            "기간이 올바르지 않습니다. 2006-01부터 이번 달까지, 시작하는 달이 앞서게 적어 주세요."
        )
    return months[::-1]


def _month(given: date | str) -> date:
    if isinstance(given, date):
        return given.replace(day=1)
    match = re.fullmatch(r"([12]\d{3})[-./]?(0?[1-9]|1[0-2])(?:-\d\d)?", given.strip())
    if match is None:
        raise InvalidInputError(f"'{given}'을(를) 읽을 수 없습니다. 2026-01처럼 적어 주세요.")
    return date(int(match[1]), int(match[2]), 1)


def _districts(database: Database, regions: list[str]) -> list[str]:
    if regions:
        return list(dict.fromkeys(name for region in regions for name in districts_named(region)))
    with database.read() as connection:
        held = set(connection.scalars(sa.select(deal_months.c.district).distinct()))
    if known := [district for district in district_codes() if district in held]:
        return known
    raise InvalidInputError(
        "내려받을 지역을 알려 주세요. 예: `bokdeok sync deals --region 분당구 --since 2026-01`"
    )
