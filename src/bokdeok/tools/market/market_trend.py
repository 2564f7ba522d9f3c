"""How prices and volume moved, in one place or in several side by side."""

from dataclasses import dataclass, replace
from statistics import median

from pydantic import Field

from bokdeok.core.answer import Figure
from bokdeok.core.exhibits import Trend, TrendPoint, TrendSeries
from bokdeok.core.intents import Intent
from bokdeok.market.analysis.selection import Deal, select_deals
from bokdeok.market.analysis.statistics import grouped, median_per_pyeong
from bokdeok.market.analysis.trend import Change, Month, PriceIndex, price_index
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
    used,
)
from bokdeok.tools.market.deal_wording import (
    DEALS,
    DOUBTS,
    SOURCE,
    count_figure,
    money,
    spell_month_range,
    won_figure,
)
from bokdeok.tools.report import Report

_FLAT = 0.01
_MOST_LINES, _MOST_ROWS, _MOST_MONTHS = 5, 20, 24
_NO_FORECAST = "앞으로의 가격은 알 수 없고, 지금까지의 흐름만 말씀드릴 수 있습니다."
_METHODS = {
    True: "같은 건물, 같은 면적의 거래끼리 견주어, 달마다 어떤 집이 거래됐는지에 따른 차이를 걷어냈습니다.",
    False: "같은 집의 거래가 드물어 같은 동의 크기와 연식이 비슷한 집끼리 견주었습니다. 오차가 큰 편입니다.",
}


class MarketTrendArguments(DealFilter):
    place: str | None = Field(
        None,
        max_length=300,
        description="지역이나 단지. 비교하려면 세미콜론으로 잇습니다. 예: 분당구; 수정구",
    )
    by_parts: bool = Field(False, description="그 안의 시·군·구나 동끼리 비교합니다")
    asks_for_a_forecast: bool = Field(False, description="예측은 하지 않는다고 먼저 밝힙니다")


@dataclass(frozen=True)
class _Series:
    name: str
    scope: Scope
    deals: list[Deal]
    index: PriceIndex

    @property
    def middle(self) -> int:
        return round(median(deal.rent or deal.price for deal in self.deals))


def run(arguments: MarketTrendArguments, resources: Resources) -> Report:
    try:
        locations, caveats = locate(arguments, resources)
    except CannotAnswerError as reason:
        return reason.report()
    series: list[_Series] = []
    reasons = []
    for location in locations:
        try:
            scope = scope_of(location, arguments, resources)
            if not (deals := select_deals(resources.database, scope.selection)):
                raise nothing_found(scope)
        except CannotAnswerError as reason:
            reasons.append(reason.report())
            continue
        series.append(_series(location.short_label, scope, deals))
        # All places must be of one kind and one period to be compared.
        chosen = scope.selection
        home_type = arguments.home_type or chosen.home_types[0]
        same = {
            "home_type": home_type,
            "deal": chosen.deal,
            "start": chosen.start,
            "end": chosen.end,
        }
        arguments = arguments.model_copy(update=same)
    if not series:
        return reasons[0]

    whole = series[0]
    parts = _parts(whole) if arguments.by_parts and len(series) == 1 else []
    report = (
        _compared(parts or series, is_ranked=bool(parts))
        if len(parts or series) > 1
        else _followed(whole)
    )
    opening = [_NO_FORECAST] if arguments.asks_for_a_forecast else []
    sentences = (*opening, *(reason.message for reason in reasons), report.message)
    report.message = " ".join(filter(None, sentences))
    report.steps = next((reason.steps for reason in reasons if reason.steps), [])
    labels = ", ".join(each.scope.selection.location.label for each in series)
    report.inputs = [used("place", "지역", labels), *whole.scope.inputs[1:]]
    report.caveats = list(dict.fromkeys(caveats + [c for s in series for c in s.scope.caveats]))
    report.is_estimate = True
    report.working = list(dict.fromkeys(_METHODS[s.index.follows_same_homes] for s in series))
    if whole.scope.selection.deal != "sale":
        report.working.append("지수에서는 갱신 계약을 뺐고, 월세는 보증금으로 환산했습니다.")
    report.notes += ["지난 거래의 움직임이며, 앞으로의 가격을 내다본 것이 아닙니다.", SOURCE]
    report.context = context_of(whole.scope.selection.location)
    return report


def _series(name: str, scope: Scope, deals: list[Deal]) -> _Series:
    return _Series(name, scope, deals, price_index(deals, scope.selection, scope.gaps))


def _parts(whole: _Series) -> list[_Series]:
    for part_of in (lambda d: d.district, lambda d: d.dong, lambda d: d.name or None):
        if len(groups := grouped(whole.deals, part_of)) > 1:
            held = whole.scope.held
            parts = [
                _series(
                    name,
                    replace(whole.scope, held=[h for h in held if h.district == its[0].district]),
                    its,
                )
                for name, its in groups.items()
            ]
            return sorted(parts, key=lambda p: -change.rate if (change := p.index.change) else 9)
    return []


def _followed(series: _Series) -> Report:
    scope, months, change = series.scope, series.index.months, series.index.change
    subject = f"{scope.title} {DEALS[scope.selection.deal]}"
    figures = [count_figure("deal_count", "거래 건수", len(series.deals)), _median_figure(series)]
    if change:
        sentences = [f"{subject} 가격은 {_spell_sides(change)} {_spell_change(change)}."]
        figures.append(_percent_figure("price_change", "가격 변동률", change.rate))
        if latest := series.index.latest_change:
            sentences.append(f"최근만 보면 {_spell_sides(latest)} {_spell_change(latest)}.")
    else:
        sentences = [
            f"{subject}는 서로 견줄 거래가 적어 가격이 오르는지 내리는지 판단할 수 없습니다."
        ]
    sentences.append(
        f"{scope.period}에 {len(series.deals):,}건이 거래됐고 중위값은 {money(series.middle)}입니다."
    )
    whole_months = [month for month in months if month.doubt in (None, "thin")]
    if len(whole_months) >= 6:
        earlier, later = whole_months[-6:-3], whole_months[-3:]
        sentences.append(
            f"거래량은 {_spell_volume(earlier)}에서 {_spell_volume(later)}이 됐습니다."
        )
    rows = [
        [
            f"{month.month:%Y-%m}",
            "-" if month.doubt == "absent" else f"{month.deals:,}",
            money(month.median_price) if month.median_price is not None else "-",
            f"{month.level:.1f}" if month.level else "-",
            DOUBTS.get(month.doubt or "", ""),
        ]
        for month in months[-_MOST_MONTHS:]
    ]
    return Report(
        outcome="found",
        message=" ".join(sentences),
        figures=figures,
        tables=[[["계약월", "건수", "중위값", "지수", "비고"], *rows]],
        exhibits=[Trend(title=f"{subject} 가격 지수", unit="지수", series=[_line(series)])],
    )


def _compared(series: list[_Series], *, is_ranked: bool) -> Report:
    scope = series[0].scope
    deal = DEALS[scope.selection.deal]
    rows = [["지역", "건수", "중위값", "전용 평당", "변동률", "견준 기간"]]
    sentences, figures = [], []
    for number, each in enumerate(series, 1):
        change, per_pyeong = each.index.change, median_per_pyeong(each.deals)
        rows.append(
            [
                each.name,
                f"{len(each.deals):,}",
                money(each.middle),
                money(per_pyeong) if per_pyeong and scope.selection.deal != "wolse" else "-",
                f"{change.rate:+.1%} (±{change.margin:.1%})" if change else "판단 불가",
                " → ".join(_spell_side(side) for side in change[2:]) if change else "-",
            ]
        )
        if not is_ranked:
            moved = f"가격은 {_spell_change(change)}" if change else "가격의 방향은 알 수 없습니다"
            sentences.append(
                f"{each.scope.title}의 {deal} 중위값은 {money(each.middle)}({len(each.deals):,}건)이고, {moved}."
            )
            middle = _median_figure(each)
            figures.append(
                won_figure(f"{middle.name}_{number}", f"{each.name} 중위값", each.middle)
            )
    if is_ranked:
        rates = {each.name: each.index.change.rate for each in series if each.index.change}
        dearest, cheapest = (pick(series, key=lambda each: each.middle) for pick in (max, min))
        sentences.append(f"{scope.title} {deal}를 {len(series)}곳으로 나누어 견주었습니다.")
        if len(rates) > 1:
            top, bottom = (
                f"{name}({rates[name]:+.1%})" for name in (next(iter(rates)), [*rates][-1])
            )
            sentences.append(f"변동률이 가장 높은 곳은 {top}, 가장 낮은 곳은 {bottom}입니다.")
        sentences.append(
            f"중위값은 {dearest.name}({money(dearest.middle)})에서 가장 높고 {cheapest.name}({money(cheapest.middle)})에서 가장 낮습니다."
        )
    is_cut = len(series) > _MOST_ROWS
    return Report(
        outcome="found",
        message=" ".join([f"{scope.period}의 거래입니다.", *sentences]),
        figures=figures,
        tables=[rows[: _MOST_ROWS + 1]],
        notes=[f"표에는 변동률이 높은 {_MOST_ROWS}곳만 실었습니다."] * is_cut,
        exhibits=[
            Trend(
                title=f"{deal} 가격 지수",
                unit="지수",
                series=[_line(s) for s in series[:_MOST_LINES]],
            )
        ],
    )


def _line(series: _Series) -> TrendSeries:
    points = [
        TrendPoint(
            month=f"{month.month:%Y-%m}",
            value=month.level and round(month.level, 1),
            count=month.deals,
            is_doubtful=month.doubt is not None,
        )
        for month in series.index.months
    ]
    return TrendSeries(name=series.name, points=points)


def _median_figure(series: _Series) -> Figure:
    name = {"sale": "price", "jeonse": "deposit", "wolse": "rent"}[series.scope.selection.deal]
    return won_figure(f"median_{name}", "중위값", series.middle)


def _percent_figure(name: str, label: str, rate: float) -> Figure:
    return Figure(name=name, label=label, value=round(100 * rate, 1), unit="%")


def _spell_change(change: Change) -> str:
    rate = change.rate
    if abs(rate) < max(_FLAT, change.margin):
        return f"뚜렷한 변화가 없습니다({rate:+.1%}, 오차 ±{change.margin:.1%})"
    return f"{abs(rate):.1%} {'올랐' if rate > 0 else '내렸'}습니다"


def _spell_side(months: list[Month]) -> str:
    return spell_month_range([month.month for month in months])


def _spell_sides(change: Change) -> str:
    return f"{_spell_side(change.before)}에 비해 {_spell_side(change.after)}에"


def _spell_volume(months: list[Month]) -> str:
    return f"{_spell_side(months)} {sum(month.deals for month in months):,}건"


TOOL: Tool[MarketTrendArguments, Report] = Tool(
    name="market_trend",
    team="analysis",
    task="시장 동향 분석",
    description="거래된 집의 구성 차이를 걷어낸 월별 가격 지수와 거래량을 구하고, 지역이나 단지끼리 비교합니다.",
    arguments=MarketTrendArguments,
    result=Report,
    run=run,
    intents=(Intent.MARKET_INQUIRY, Intent.PRICE_EVALUATION),
    data_stamp=data_stamp,
)
