"""How many deals there were, and at what prices."""

from dataclasses import replace
from statistics import median
from typing import Literal

from pydantic import Field

from bokdeok.core.answer import Figure
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date
from bokdeok.market.analysis.selection import Deal, select_deals
from bokdeok.market.analysis.statistics import grouped, jeonse_ratio, median_per_pyeong, spread
from bokdeok.market.analysis.trend import THIN
from bokdeok.market.valuation.estimate import district_deals, estimate
from bokdeok.rules.lease.periods import add_months
from bokdeok.tools.base import Resources, Tool
from bokdeok.tools.market.deal_scope import (
    CannotAnswerError,
    DealFilter,
    Scope,
    context_of,
    data_stamp,
    locate,
    nothing_found,
    scope_of,
)
from bokdeok.tools.market.deal_wording import (
    DEALS,
    SOURCE,
    count_figure,
    deal_table,
    deals_exhibit,
    money,
    won_figure,
)
from bokdeok.tools.report import Report

_LATEST = 5
_SIZE_CLASSES = {
    40: "40㎡ 이하",
    60: "40~60㎡",
    85: "60~85㎡",
    135: "85~135㎡",
    10**9: "135㎡ 초과",
}


class MarketDataArguments(DealFilter):
    contract: Literal["new", "renewal"] | None = Field(
        None, description="신규 계약만, 또는 갱신 계약만. 비우면 모두"
    )
    leads_with_ratio: bool = Field(False, description="전세가율을 먼저 답합니다")


def run(arguments: MarketDataArguments, resources: Resources) -> Report:
    try:
        locations, caveats = locate(arguments, resources)
        scope = scope_of(locations[0], arguments, resources)
        if arguments.contract and scope.selection.deal != "sale":
            selection = replace(scope.selection, is_renewal=arguments.contract == "renewal")
            title = f"{scope.title} {'갱신' if selection.is_renewal else '신규'}"
            scope = replace(scope, selection=selection, title=title)
        deals = select_deals(resources.database, scope.selection)
        if not deals and arguments.deal == "lease":
            return run(arguments.model_copy(update={"deal": "wolse"}), resources)
        if not deals:
            raise nothing_found(scope)
    except CannotAnswerError as reason:
        return reason.report()

    if len(locations) > 1:
        caveats.append(
            "첫 번째 지역만 집계했습니다. 여러 곳은 시장 분석(market_trend)으로 비교합니다."
        )
    sizes = _by_size(deals, scope)
    report = Report(
        outcome="found",
        inputs=scope.inputs,
        caveats=caveats + scope.caveats,
        tables=[*[sizes] * (len(sizes) > 2), deal_table(deals[: -_LATEST - 1 : -1])],
        exhibits=[deals_exhibit(f"{scope.title} {DEALS[scope.selection.deal]} 실거래", deals)],
        suggestions=[
            "그럼 전세는?" if scope.selection.deal == "sale" else "그럼 매매는?",
            "가격 추이는?",
        ],
        context=context_of(scope.selection.location),
    )
    sentences = [_prices(report, deals, scope), *_lately(report, deals, scope)]
    if arguments.deal == "lease":
        sentences += _with_monthly_rents(report, deals, scope, resources)
    sentences += _new_and_renewed(report, deals)
    ratio = _ratio(report, deals, scope, resources)
    if arguments.leads_with_ratio:
        unknown = "같은 건물, 같은 면적에서 매매와 전세가 모두 거래된 곳이 없어 전세가율은 알 수 없습니다."
        sentences.insert(0, ratio or unknown)
        report.is_estimate = ratio is None
    elif ratio:
        sentences.append(ratio)
    if not (arguments.start or arguments.end or arguments.contract):
        sentences += _value_today(report, deals, scope, arguments, resources)
    if len(deals) < THIN:
        report.caveats.insert(0, f"거래가 {len(deals)}건뿐이라 시세로 보기에는 부족합니다.")
    report.message = " ".join(sentences)
    report.notes.append(SOURCE)
    return report


def _prices(report: Report, deals: list[Deal], scope: Scope) -> str:
    kind = scope.selection.deal
    name, label = ("price", "가격") if kind == "sale" else ("deposit", "보증금")
    amounts = spread([deal.price for deal in deals])
    report.figures += [
        count_figure("deal_count", "거래 건수", len(deals)),
        won_figure(f"median_{name}", f"중위 {label}", amounts.median),
    ]
    lead = f"{scope.title} {DEALS[kind]}는 {scope.period}에 {len(deals):,}건이고,"
    if kind == "wolse":
        rents = spread([deal.rent for deal in deals])
        report.figures += [
            won_figure("median_rent", "중위 월세", rents.median),
            won_figure("lower_quartile_rent", "월세 하위 25%", rents.lower_quartile),
            won_figure("upper_quartile_rent", "월세 상위 25%", rents.upper_quartile),
            won_figure("mean_rent", "평균 월세", rents.mean),
        ]
        report.notes.append("보증금과 월세의 중위값은 따로 구한 것이라 한 계약의 조건이 아닙니다.")
        return (
            f"{lead} 중위 보증금은 {money(amounts.median)}, 중위 월세는 {money(rents.median)}입니다. "
            f"월세는 가운데 절반이 {money(rents.lower_quartile)}~{money(rents.upper_quartile)}입니다."
        )
    report.figures += [
        won_figure(f"lower_quartile_{name}", "하위 25%", amounts.lower_quartile),
        won_figure(f"upper_quartile_{name}", "상위 25%", amounts.upper_quartile),
        won_figure(f"mean_{name}", "평균", amounts.mean),
        won_figure(f"lowest_{name}", "최저", amounts.lowest),
        won_figure(f"highest_{name}", "최고", amounts.highest),
    ]
    sentence = f"{lead} 중위 {label}은 {money(amounts.median)}입니다."
    if len(deals) >= THIN:
        sentence += (
            f" 가운데 절반은 {money(amounts.lower_quartile)}~{money(amounts.upper_quartile)}입니다."
        )
    if per_pyeong := median_per_pyeong(deals):
        is_whole = scope.selection.home_types == ("detached",)
        basis = ("연면적" if kind == "sale" else "계약면적") if is_whole else "전용면적"
        report.figures.append(won_figure("price_per_pyeong", f"평당 {label}({basis})", per_pyeong))
        sentence += f" {basis} 기준 평당 {money(per_pyeong)}입니다."
        report.notes.append(
            f"평당 {money(per_pyeong)}은 {basis} 기준이라, 공급면적으로 따진 평당가보다 높습니다."
            if not is_whole
            else f"평당 금액은 {basis} 기준입니다."
        )
    return sentence


def _lately(report: Report, deals: list[Deal], scope: Scope) -> list[str]:
    """A year's median lags a moving market."""
    since = add_months(scope.selection.end, -3)
    recent = [deal.rent or deal.price for deal in deals if deal.contract_date > since]
    if len(recent) < THIN or add_months(scope.selection.start, 3) > since:
        return []
    middle = round(median(recent))
    report.figures.append(won_figure("median_last_3_months", "마지막 3개월 중위값", middle))
    return [f"마지막 3개월({len(recent):,}건)만 보면 중위값은 {money(middle)}입니다."]


def _new_and_renewed(report: Report, deals: list[Deal]) -> list[str]:
    kinds = grouped(deals, lambda deal: deal.is_renewal)
    if len(kinds) < 2:
        return []
    name, parts = "rent" if deals[0].rent else "deposit", []
    for is_renewal, suffix, label in ((False, "new", "신규"), (True, "renewal", "갱신")):
        its = kinds[is_renewal]
        middle = round(median(deal.rent or deal.price for deal in its))
        report.figures += [
            count_figure(f"deal_count_{suffix}", f"{label} 계약 건수", len(its)),
            won_figure(f"median_{name}_{suffix}", f"{label} 계약 중위값", middle),
        ]
        parts.append(f"{label} 계약({len(its):,}건)은 {money(middle)}")
    report.notes.append(
        "갱신 계약은 종전 금액의 영향을 받으므로, 새로 구할 때는 신규 계약을 기준으로 보세요."
    )
    return [f"{', '.join(parts)}입니다."]


def _with_monthly_rents(
    report: Report, jeonse: list[Deal], scope: Scope, resources: Resources
) -> list[str]:
    if not (rents := select_deals(resources.database, replace(scope.selection, deal="wolse"))):
        return []
    total, rent = len(jeonse) + len(rents), round(median(deal.rent for deal in rents))
    report.figures[:1] = [
        count_figure("deal_count", "전월세 건수", total),
        count_figure("deal_count_jeonse", "전세 건수", len(jeonse)),
        count_figure("deal_count_wolse", "월세 건수", len(rents)),
        won_figure("median_rent", "중위 월세", rent),
    ]
    deposit = money(median(deal.price for deal in rents))
    report.notes.append(
        f"월세는 {len(rents):,}건으로 전월세 {total:,}건의 {len(rents) / total:.0%}이고, "
        f"중위 보증금 {deposit}에 중위 월세 {money(rent)}입니다."
    )
    return []


def _ratio(report: Report, deals: list[Deal], scope: Scope, resources: Resources) -> str | None:
    selection = scope.selection
    if selection.deal == "wolse":
        return None
    other = replace(
        selection, deal="jeonse" if selection.deal == "sale" else "sale", is_renewal=None
    )
    others = select_deals(resources.database, other)
    found = jeonse_ratio(*((deals, others) if selection.deal == "sale" else (others, deals)))
    if not found:
        return None
    report.figures.append(
        Figure(name="jeonse_ratio", label="전세가÷매매가", value=round(found.ratio, 4), unit="")
    )
    report.notes.append(
        f"전세가율은 같은 지번, 같은 면적에 매매와 전세가 모두 있는 {found.homes:,}곳에서 각각 구한 값의 중위값입니다."
    )
    return f"전세가율은 {found.ratio:.1%}입니다."


def _value_today(
    report: Report, deals: list[Deal], scope: Scope, arguments: DealFilter, resources: Resources
) -> list[str]:
    """One size of one complex is a home, whose going price is not last year's median."""
    selection, last = scope.selection, deals[-1]
    areas = [deal.area for deal in deals if deal.area]
    if not selection.location.lot or not areas or max(areas) > 1.05 * min(areas) or last.rent:
        return []
    kind = selection.home_types[0], selection.deal
    home = last._replace(
        contract_date=arguments.as_of, area=median(areas), floor=None, is_direct=None
    )
    found = estimate(
        district_deals(resources.database, last.district, *kind, arguments.as_of), home, *kind
    )
    if not found:
        return []
    name = "estimated_price" if selection.deal == "sale" else "estimated_deposit"
    report.figures.append(won_figure(name, "추정 시세(중간층)", found.price))
    report.is_estimate = True
    return [
        f"{spell_date(found.latest)}까지의 흐름을 반영한 중간층 추정 시세는 {money(found.price)}입니다."
    ]


def _by_size(deals: list[Deal], scope: Scope) -> list[list[str]]:
    def size_of(deal: Deal) -> int | None:
        if scope.selection.location.lot:
            return int(deal.area) if deal.area else None
        return next(limit for limit in _SIZE_CLASSES if deal.area <= limit) if deal.area else None

    is_monthly = scope.selection.deal == "wolse"
    rows = [["면적", "건수", *(("중위 보증금", "중위 월세") if is_monthly else ("중위값", "평당"))]]
    for size, its in sorted(grouped(deals, size_of).items()):
        label = f"{size}㎡대" if scope.selection.location.lot else _SIZE_CLASSES[size]
        last = median(deal.rent for deal in its) if is_monthly else median_per_pyeong(its)
        count = f"{len(its):,}" + " (표본 적음)" * (len(its) < THIN)
        rows.append([label, count, money(median(deal.price for deal in its)), money(last or 0)])
    return rows


TOOL: Tool[MarketDataArguments, Report] = Tool(
    name="market_data",
    team="search",
    task="실거래가 조회",
    description="지역, 동, 단지의 실거래 건수와 중위가격, 사분위, 평당가, 전세가율을 집 종류, 면적, 기간별로 구합니다.",
    arguments=MarketDataArguments,
    result=Report,
    run=run,
    intents=(Intent.MARKET_INQUIRY, Intent.PRICE_EVALUATION),
    data_stamp=data_stamp,
)
