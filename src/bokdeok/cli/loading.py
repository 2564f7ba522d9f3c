"""`bokdeok import`, `sync` and `status`."""

from collections import Counter
from collections.abc import Callable, Iterable

import typer

from bokdeok.assistant import Assistant
from bokdeok.cli.display import progress_bars, results
from bokdeok.core.imported import Imported
from bokdeok.core.progress import Progress
from bokdeok.loading.market_status import MarketStatus

_OUTCOMES = {"taken": "가져옴", "unchanged": "변동 없음", "skipped": "건너뜀", "refused": "거부"}
_DISTRICTS_SHOWN = 10


def load(work: Callable[[Assistant, Progress], Iterable[Imported]]) -> None:
    report: list[Imported] = []
    try:
        with Assistant() as assistant, progress_bars() as progress:
            report.extend(work(assistant, progress))
    finally:
        # After an outage, say what had already been stored.
        _show_report(report)
    if any(item.outcome == "refused" for item in report):
        raise typer.Exit(1)


def _show_report(report: list[Imported]) -> None:
    order = list(_OUTCOMES)
    for item in sorted(report, key=lambda item: order.index(item.outcome)):
        results.print(f"[{_OUTCOMES[item.outcome]}] {item.source}: {item.detail}")
    counts: Counter[str] = Counter(item.outcome for item in report)
    results.print(", ".join(f"{label} {counts[outcome]:,}" for outcome, label in _OUTCOMES.items()))


def show_status(as_json: bool) -> None:
    with Assistant() as assistant:
        status = assistant.status()
    if as_json:
        print(status.model_dump_json())
        return
    results.print(f"데이터 폴더: {status.home}")
    results.print(
        f"생활 안내: {status.guide_cards}개, 용어 {status.guide_terms}개 "
        f"({status.guide_texts_through}까지 공포된 법령 기준)"
    )
    results.print(f"법령: {status.laws}개 (판 {status.law_versions}개, 조문 {status.articles:,}개)")
    results.print(f"판례: {status.decisions:,}건")
    if status.last_loaded:
        results.print(f"마지막으로 불러온 때: {status.last_loaded:%Y-%m-%d %H:%M}")
    if status.newest_promulgation:
        results.print(f"가장 최근 공포일: {status.newest_promulgation}")
    _show_market(status.market)
    if status.is_demo:
        results.print("시장 자료는 모두 지어낸 것입니다(체험용 가상 도시).")
    for step in status.next_steps or ["`bokdeok ask`나 `bokdeok serve`로 질문해 보세요."]:
        results.print(f"다음에 할 일: {step}")
    results.print(f"물어볼 수 있는 것: {status.examples[0]}")


def _show_market(market: MarketStatus) -> None:
    results.print(f"실거래가: {market.deals:,}건, {len(market.districts)}개 시군구")
    for held in market.districts[:_DISTRICTS_SHOWN]:
        period = f"{held.covers_from}~{held.covers_through}"
        results.print(f"  {held.district}: {held.deals:,}건 ({period})")
    if (more := len(market.districts) - _DISTRICTS_SHOWN) > 0:
        results.print(f"  그 밖에 {more}곳 (--json으로 모두 볼 수 있습니다)")
    seen = f" ({market.listings_seen} 확인)" if market.listings_seen else ""
    results.print(f"매물: {market.listings:,}건{seen}")
    results.print(
        f"역 {market.stations:,}곳, 학교 {market.schools:,}곳, 공원 {market.parks:,}곳, "
        f"단지 {market.complexes:,}곳, 법정동 코드 {market.legal_dongs:,}개"
    )
    disclosed = f" ({market.loans_disclosed:%Y-%m} 공시)" if market.loans_disclosed else ""
    results.print(f"대출 상품: {market.loan_products:,}개{disclosed}")
