"""What one home is worth, how sure that is, and where an asking price sits."""

from pydantic import Field

from bokdeok.core.answer import Figure
from bokdeok.core.exhibits import ValueRange
from bokdeok.core.intents import Intent
from bokdeok.korean.fact_wording import why_unbelievable
from bokdeok.korean.spelling import spell_date
from bokdeok.market.analysis.statistics import USUAL_CONVERSION_RATE, as_deposit
from bokdeok.market.valuation.estimate import MONTHS_USED, Estimate, estimate
from bokdeok.tools.base import Resources, Tool
from bokdeok.tools.market.deal_scope import CannotAnswerError, context_of, data_stamp, used
from bokdeok.tools.market.deal_wording import (
    DEALS,
    HOME_TYPES,
    HOW_TO_LOAD,
    SOURCE,
    deal_table,
    deals_exhibit,
    money,
    spell_area,
    spell_floor,
    staleness,
    won_figure,
)
from bokdeok.tools.market.valued_home import ASKING, HomeArguments, ValuedHome, find_home
from bokdeok.tools.report import Report

_BASES = {
    "same_size": "같은 지번, 같은 면적의 거래 {count:,}건이 주된 근거입니다.",
    "same_lot": "같은 면적의 거래가 없어, 같은 지번의 다른 면적 거래 {count:,}건과 주변 거래로 넓혀 추정했습니다.",
    "same_dong": "이 집의 거래 기록 없이, 같은 동에서 크기가 비슷한 거래 {count:,}건으로 넓혀 추정했습니다.",
    "same_district": "같은 동의 비슷한 거래 없이, 시·군·구 전체에서 크기가 비슷한 거래 {count:,}건으로 넓혀 추정했습니다.",
}
_CLOSE = 0.03


class Valuation(Report):
    estimated_price: int | None = Field(None, description="Of a sale; null when it cannot tell")
    low: int | None = Field(None, description="The bottom of the sale price's 80% range")
    high: int | None = Field(None, description="Its top")


def run(arguments: HomeArguments, resources: Resources) -> Valuation:
    try:
        _check(arguments)
        valued = find_home(arguments, resources)
    except CannotAnswerError as reason:
        return Valuation.model_validate(reason.fields)
    home, deal = valued.home, arguments.kind_of_deal
    traits = [spell_area(home.area or 0), *([spell_floor(home.floor)] if home.floor else [])]
    kind = "" if valued.location.names else f" {HOME_TYPES[valued.home_type]}"
    title = f"{valued.location.label}{kind} {' '.join(traits)}"
    report = Valuation(
        outcome="found",
        inputs=valued.inputs,
        caveats=valued.caveats,
        is_estimate=True,
        context=context_of(valued.location),
    )
    if not (found := estimate(valued.deals, home, valued.home_type, deal)):
        report.outcome, report.steps = "empty", HOW_TO_LOAD
        report.message = (
            f"{title}의 {DEALS[deal]} 시세는 판단할 수 없습니다. 시·군·구 전체로 넓혀도 최근 {MONTHS_USED // 12}년 안에 "
            "견줄 만한 거래가 너무 적거나 값이 제각각입니다. 단지 이름이나 지번을 알려 주시거나 자료를 더 불러와 주세요."
        )
        return report

    sentences = (
        _monthly(report, found, arguments, title)
        if deal == "wolse"
        else _lump(report, found, arguments, title)
    )
    report.message = " ".join([*sentences, _BASES[found.basis].format(count=found.basis_count)])
    report.tables = [deal_table(found.comparables)]
    report.exhibits.append(deals_exhibit("견준 거래", found.comparables[::-1]))
    report.working[:0] = [
        f"{spell_date(found.latest)}까지의 거래 {found.deals_used:,}건에서 시점, 면적, 층, 연식, 위치의 영향을 함께 추정했습니다.",
        "범위는 이런 집의 거래 열 건 가운데 여덟 건쯤이 들어오도록 잡았습니다.",
    ]
    report.caveats += [*staleness(found.latest, arguments.as_of), *_limits(valued, found, deal)]
    report.notes.append(SOURCE)
    report.suggestions = ["그럼 전세는?" if deal == "sale" else "그럼 매매는?", "가격 추이는?"]
    told = {fact: getattr(arguments, name) for fact, name in ASKING.items()}
    report.learnt = {fact: amount for fact, amount in told.items() if amount}
    return report


def _check(arguments: HomeArguments) -> None:
    for fact, name in {"area": "area", **ASKING}.items():
        value = getattr(arguments, name)
        if value is not None and (reason := why_unbelievable(fact, value)):
            raise CannotAnswerError("needs_input", missing=name, question=reason)


def _lump(report: Valuation, found: Estimate, arguments: HomeArguments, title: str) -> list[str]:
    is_sale = arguments.kind_of_deal == "sale"
    name, label = ("estimated_price", "매매가") if is_sale else ("estimated_deposit", "전세가")
    amounts = (arguments.asking_price, arguments.asking_deposit)
    asking = amounts[0] if is_sale else amounts[1] or amounts[0]
    if is_sale:
        report.estimated_price, report.low, report.high = found.price, found.low, found.high
    lead = f"{title}의 추정 {label}는"
    return _told(report, (found.low, found.price, found.high), asking, name, label, lead)


def _monthly(report: Valuation, found: Estimate, arguments: HomeArguments, title: str) -> list[str]:
    rate = found.conversion_rate or USUAL_CONVERSION_RATE
    deposit = arguments.asking_deposit
    if deposit is None:
        deposit = sorted(deal.price for deal in found.comparables)[len(found.comparables) // 2]
    report.inputs.append(
        used("deposit", "보증금", deposit, is_assumed=arguments.asking_deposit is None)
    )
    report.working.append(f"보증금과 월세는 연 {rate:.1%}의 전환율로 맞바꾸어 견주었습니다.")
    low, rent, high = (int(round(max(amount - deposit, 0) * rate / 12, -4)) for amount in found[:3])
    if not rent:
        whole = as_deposit(deposit, arguments.asking_rent or 0, rate)
        lead = f"보증금만으로도 시세에 이릅니다. {title}의 월세를 모두 보증금으로 환산한 시세는"
        return _told(report, found[:3], whole, "estimated_deposit", "환산 보증금", lead)
    lead = f"{title}의 추정 월세는 보증금 {money(deposit)} 기준으로"
    return _told(report, (low, rent, high), arguments.asking_rent, "estimated_rent", "월세", lead)


def _told(
    report: Valuation,
    amounts: tuple[int, int, int],
    asking: int | None,
    name: str,
    label: str,
    lead: str,
) -> list[str]:
    low, middle, high = amounts
    report.figures += [
        won_figure(name, f"추정 {label}", middle),
        won_figure(f"{name}_low", "80% 범위의 아래쪽", low),
        won_figure(f"{name}_high", "80% 범위의 위쪽", high),
    ]
    report.exhibits.append(
        ValueRange(title=f"추정 {label}", low=low, estimate=middle, high=high, asking=asking)
    )
    sentences = [f"{lead} {money(middle)}이고, 80% 범위는 {money(low)}~{money(high)}입니다."]
    if not asking:
        return sentences
    gap = asking / middle - 1
    report.figures.append(
        Figure(name="asking_gap", label="추정가와의 차이", value=round(100 * gap, 1), unit="%")
    )
    side = f"추정가보다 {abs(gap):.0%} {'높' if gap > 0 else '낮'}"
    if asking > high:
        verdict = f"{side}고 범위도 벗어나 비싼 편입니다"
    elif asking < low:
        verdict = f"{side}고 범위도 벗어나 싼 편입니다"
        report.steps.append(
            "시세보다 많이 싼 집은 까닭이 있기 쉽습니다. 등기부등본과 건축물대장부터 확인하세요."
        )
    elif abs(gap) <= _CLOSE:
        verdict = "추정가와 거의 같습니다"
    else:
        verdict = f"{side}지만 비슷한 집이 거래되는 범위 안입니다"
    return [f"말씀하신 {label} {money(asking)}은 {verdict}.", *sentences]


def _limits(valued: ValuedHome, found: Estimate, deal: str) -> list[str]:
    limits = [
        "감정평가가 아닌 추정입니다. 향, 조망, 수리 상태, 위반건축물 여부는 반영하지 못합니다."
    ]
    if not valued.location.is_home:
        limits.append(
            "동네의 보통 집을 기준으로 한 값입니다. 단지 이름이나 지번을 알려 주시면 범위가 좁아집니다."
        )
    elif valued.home_type == "detached":
        limits.append(
            "단독·다가구는 지번이 공개되지 않고 땅값의 비중이 커서 오차가 큽니다. 대지면적을 알려 주시면 반영합니다."
        )
    elif valued.home_type == "villa" and deal == "sale":
        limits.append(
            "빌라는 재개발 구역인지에 따라 이웃끼리도 값이 크게 다릅니다. 보증금의 안전을 따질 때는 범위의 아래쪽을 기준으로 삼으세요."
        )
    if deal != "sale":
        limits.append("시세에 맞는 보증금이라고 해서 안전하게 돌려받을 수 있다는 뜻은 아닙니다.")
    return limits


TOOL: Tool[HomeArguments, Valuation] = Tool(
    name="price_evaluation",
    team="analysis",
    task="적정 가격 평가",
    description="단지나 주소, 면적, 층, 연식으로 매매가나 전월세 시세를 80% 범위와 함께 추정하고, 호가가 어디쯤인지 알려 줍니다.",
    arguments=HomeArguments,
    result=Valuation,
    run=run,
    intents=(Intent.PRICE_EVALUATION, Intent.MARKET_INQUIRY),
    data_stamp=data_stamp,
)
