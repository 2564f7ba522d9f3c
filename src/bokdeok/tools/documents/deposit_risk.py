"""How much of a deposit is at risk, from an extract or from what the user says."""

from collections.abc import Iterator

from bokdeok.core.answer import Finding
from bokdeok.core.errors import NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.documents.registry import Extract
from bokdeok.documents.risk.findings import MEANINGS, NEW_OWNER, STATED_SEIZURE, stated_finding
from bokdeok.documents.risk.unchecked import unchecked
from bokdeok.korean.spelling import percent, spell_won, with_particle
from bokdeok.tools.base import Resources, Tool
from bokdeok.tools.calculator import check_believable
from bokdeok.tools.documents import risk_sums
from bokdeok.tools.documents.extract_source import load_extracts
from bokdeok.tools.documents.registry_extract import ExtractReport, citations, describe
from bokdeok.tools.documents.risk_case import RiskFacts, Standing, standing, stated_kinds
from bokdeok.tools.documents.risk_sums import Loss
from bokdeok.tools.lease.shared import need_deposit, require_housing
from bokdeok.tools.worksheet import NeedsInputError, NotModelledError, Worksheet

_BRING = "등기부등본을 올리거나 갑구와 을구를 붙여 넣고, 보증금과 집값을 알려 주시면 경매에서 잃을 수 있는 금액을 계산합니다."
_NOTHING_FOUND = "확인한 범위에서는 문제를 찾지 못했습니다."
_WHY_A_LOSS = "경매에서는 시세보다 싸게 팔리는 일이 많고, 은행처럼 순위가 앞선 쪽이 먼저 받아 가기 때문입니다."
# What the verdict takes in through the sums.
_WEIGHED = ("mortgage", "jeonse_right")


def run(arguments: RiskFacts, resources: Resources) -> ExtractReport:
    extracts = load_extracts(arguments, resources)
    report = describe(extracts, arguments.as_of) if extracts else ExtractReport(outcome="found")
    if report.outcome == "unavailable":
        report.steps = [
            "인터넷등기소에서 내려받은 PDF를 그대로 올리거나, 갑구와 을구를 붙여 넣어 주세요."
        ]
        return report
    extract = report.extract
    read = {name: value for name, value in report.learnt.items() if name in ("place", "home_type")}
    facts = arguments.model_copy(update=read)
    sheet = Worksheet(resources.parameters.rulebook(facts.as_of))
    report.findings += _stated_findings(facts, extract)
    if facts.deal == "sale" and not facts.deposit and extract:
        report.notes.append(
            "집을 살 때는 남아 있는 권리를 잔금과 동시에 모두 말소한다는 특약을 넣으세요."
        )
        if "landlord_name" in report.learnt:
            report.learnt["seller_name"] = report.learnt.pop("landlord_name")
    else:
        _assess(facts, report, sheet, resources)
    _copy_the_work(sheet, report, set(read))
    report.findings.sort(key=lambda finding: finding.severity == "info")
    has_trust = any(finding.code == "trust" for finding in report.findings)
    report.lists["확인하지 못한 것"] = unchecked(
        extract, has_trust=has_trust, is_whole_building=_is_whole_building(facts, extract)
    )
    articles = [finding.basis for finding in report.findings] + [str(ref) for ref in sheet.articles]
    report.citations = citations(articles, facts.as_of, resources)
    return report


def _assess(
    facts: RiskFacts, report: ExtractReport, sheet: Worksheet, resources: Resources
) -> None:
    extract, position, loss = report.extract, None, None
    try:
        check_believable(facts, sheet)
        require_housing(facts.home_type)
        sheet.cite("주택임대차보호법 제3조의2")
        sheet.given("deposit", facts.deposit)
        sheet.given("market_deposit", facts.market_deposit)
        price = risk_sums.home_price(facts, sheet)
        position = standing(facts, extract, sheet)
        if price is None:
            sheet.ask("price" if facts.deposit else "deposit", _question(facts, extract))
        exposure = risk_sums.exposure_at(price, facts, position, sheet)
        is_complete = not (
            extract and (extract.gaps or extract.disagreements or extract.record == "토지")
        )
        lacks_seniors = _lacks_seniors(facts, extract)
        if is_complete and not position.bars and not lacks_seniors:
            risk_sums.show_prudent_deposit(exposure, sheet)
        deposit = need_deposit(sheet, facts.deposit)
        loss = risk_sums.weigh(deposit, exposure, facts, position, sheet)
        report.findings += _ratio_findings(loss, sheet)
        if is_complete and not lacks_seniors:
            risk_sums.check_guarantee(facts, position, sheet, resources)
        if lacks_seniors:
            sheet.ask("senior_deposits")
    except NeedsInputError as need:
        report.outcome = "found" if extract or loss else "needs_input"
        report.missing, report.question = need.fact, str(need)
    except (NoRuleError, NotModelledError) as limit:
        report.outcome = "found" if extract or loss else "unavailable"
        sheet.conclude(str(limit))
    verdict = _verdict(report, position, loss, sheet)
    parts = [*verdict, *sheet.conclusion, report.message]
    report.message = " ".join(filter(None, parts)) or report.question
    report.steps[:0] = _steps(position, loss)
    if loss and loss.amount:
        report.plain = (
            "집이 경매로 팔리면 먼저 받아 갈 돈을 빼고 남는 것만 내 몫이어서, "
            f"보증금 가운데 {spell_won(loss.amount)}을 못 받을 수 있습니다."
        )
        report.why = _WHY_A_LOSS


def _question(facts: RiskFacts, extract: Extract | None) -> str:
    if not facts.deposit:
        return (
            "보증금과 집값(시세나 공시가격)을 알려 주시면 경매에서 잃을 수 있는 금액을 계산합니다."
            if extract
            else _BRING
        )
    traded = extract and extract.last_price
    hint = (
        f" 등기부의 마지막 거래가액은 {spell_won(traded)}이지만 지금 시세와 다를 수 있습니다."
        if traded
        else ""
    )
    return f"집값을 알 수 없어 잃을 수 있는 금액은 계산하지 못했습니다. 매매 시세나 공시가격이 얼마인가요?{hint}"


def _verdict(
    report: ExtractReport, position: Standing | None, loss: Loss | None, sheet: Worksheet
) -> Iterator[str]:
    bars = position.bars if position else []
    is_sitting = bool(position and position.is_sitting)
    if bars:
        names = ", ".join(MEANINGS[kind].name for kind in bars)
        named = with_particle(
            names if report.extract else names.replace("압류", STATED_SEIZURE), "이", "가"
        )
        advice = (
            "전입신고를 유지하고 바로 상담받으세요"
            if is_sitting
            else "이대로는 계약하지 않는 것이 좋습니다"
        )
        yield f"위험합니다. {named} 있어 {advice}."
    if loss is None:
        return
    exposure = loss.exposure
    sold = f"경매에서 집값의 {exposure.bid_share}%인 {spell_won(exposure.bid())}에 팔리면"
    deposit = f"보증금 {spell_won(loss.deposit)}"
    doubts = [f for f in report.findings if f.severity != "info" and f.code not in _WEIGHED]
    if not is_sitting and set(bars) & set(risk_sums.UNDOING):
        yield f"임대차를 주장하지 못하게 되면 {deposit} 전부를 잃을 수 있습니다."
    elif loss.amount:
        share = "전부를" if loss.amount == loss.deposit else f"가운데 {spell_won(loss.amount)}을"
        yield f"{'' if bars else '위험이 있습니다. '}{sold} {deposit} {share} 배당받지 못합니다."
    elif doubts:
        yield "" if bars else "아직 안심할 수 없습니다."
        yield f"알려진 빚만 따지면 {sold} {deposit}을 다 받지만, 아래의 주의할 점에 따라 달라집니다."
    else:
        assumed = sheet.inputs.get("mortgage_amount")
        is_assumed = assumed and assumed.origin == "assumption"
        yield "근저당이 없다고 가정했을 때," if is_assumed else ""
        yield f"{_NOTHING_FOUND} {sold} {deposit}을 다 배당받습니다."


def _is_whole_building(facts: RiskFacts, extract: Extract | None) -> bool:
    return facts.home_type in ("multi_household", "detached") or bool(
        extract and extract.record == "건물"
    )


def _lacks_seniors(facts: RiskFacts, extract: Extract | None) -> bool:
    return _is_whole_building(facts, extract) and facts.senior_deposits is None


def _stated_findings(facts: RiskFacts, extract: Extract | None) -> Iterator[Finding]:
    if extract is None:
        yield from map(stated_finding, stated_kinds(facts))
        if facts.owner_changed:
            yield Finding(code="recent_owner_change", severity="risky", message=NEW_OWNER)
    if _lacks_seniors(facts, extract):
        yield Finding(
            code="senior_deposits_unknown",
            severity="risky",
            message=(
                "단독·다가구는 건물 전체가 한꺼번에 경매되고, 먼저 들어온 임차인들의 보증금이 먼저입니다. "
                "그 금액은 등기부에 나오지 않아 계산에 넣지 못했습니다."
            ),
            basis="주택임대차보호법 제3조의7",
        )
    elif facts.home_type == "multi_household":
        message = "다른 방의 소액임차인은 나중에 들어와도 최우선변제금을 먼저 받으므로 내 배당이 줄 수 있습니다."
        yield Finding(
            code="other_small_tenants",
            severity="risky",
            message=message,
            basis="주택임대차보호법 제8조",
        )
    if facts.illegal_building:
        message = "위반건축물이나 주택이 아닌 용도의 집은 전세대출과 반환보증이 거절되기 쉽고 경매에서도 싸게 팔립니다."
        yield Finding(code="illegal_building", severity="risky", message=message)
    if facts.deposit and facts.market_deposit and facts.market_deposit < facts.deposit:
        gap = spell_won(facts.deposit - facts.market_deposit)
        message = (
            f"역전세입니다. 전세 시세가 보증금보다 {gap} 낮아, "
            "다음 임차인이 들어와도 집주인이 그만큼을 따로 마련해야 돌려줄 수 있습니다."
        )
        yield Finding(code="reverse_jeonse", severity="risky", message=message)


def _ratio_findings(loss: Loss, sheet: Worksheet) -> Iterator[Finding]:
    ratio = f"앞선 빚과 보증금을 합하면 집값의 {percent(loss.debt_ratio, 1)}입니다."
    if not loss.exposure.debts.total:
        ratio = f"보증금이 집값의 {percent(loss.debt_ratio, 1)}입니다."
    if loss.debt_ratio >= 1:
        message = f"{ratio} 제값에 팔아도 남는 것이 없는 깡통주택입니다."
        yield Finding(code="underwater", severity="risky", message=message)
    elif loss.debt_ratio * 100 > loss.exposure.bid_share:
        message = f"{ratio} 집값이 내리거나 경매가 되면 모자랄 수 있고, 전세 시세가 내리면(역전세) 만기에 돌려받기도 어려워집니다."
        yield Finding(code="high_debt_ratio", severity="risky", message=message)


def _steps(position: Standing | None, loss: Loss | None) -> list[str]:
    if position is None or (loss is None and not position.bars):
        return []
    if position.is_sitting:
        return ["보증금을 돌려받거나 임차권등기를 마치기 전에는 이사하거나 주소를 옮기지 마세요."]
    if position.bars:
        return [
            "문제가 된 등기가 말소된 것을 새 등기부로 확인하기 전에는 가계약금도 보내지 마세요."
        ]
    steps = [
        "반환보증에 가입할 수 없으면 계약금을 돌려받는다는 특약과, 전입 다음 날까지 새 담보를 잡지 않는다는 특약을 넣으세요."
    ]
    if loss and loss.amount:
        lower = "보증금을 낮추고 월세로 돌리거나"
        repay = " 잔금과 동시에 근저당을 말소하게 하거나" if position.debts.mortgage else ""
        steps.insert(0, f"{lower}{repay} 다른 집을 찾으세요.")
    return steps


def _copy_the_work(sheet: Worksheet, report: ExtractReport, read: set[str]) -> None:
    report.figures += sheet.figures
    report.tables[:0] = sheet.tables
    report.exhibits[:0] = sheet.exhibits
    report.working, report.notes = sheet.working, report.notes + sheet.notes
    report.inputs = [
        given.model_copy(update={"origin": "file"}) if name in read else given
        for name, given in sheet.inputs.items()
    ]
    report.caveats += sheet.rules.caveats()
    report.is_estimate |= sheet.rules.is_estimate


TOOL = Tool(
    name="deposit_risk",
    team="analysis",
    task="보증금 위험 분석",
    description="등기부나 알려 준 금액으로 부채비율, 경매에서 잃을 수 있는 보증금, 적정 보증금 상한과 반환보증 가입 여부를 따집니다.",
    arguments=RiskFacts,
    result=ExtractReport,
    run=run,
    intents=(Intent.RISK_ANALYSIS,),
)
