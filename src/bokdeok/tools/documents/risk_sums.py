"""The arithmetic of a risk check: ratios, the auction at several prices, and the guarantee."""

from dataclasses import dataclass
from fractions import Fraction

from bokdeok.core.exhibits import Waterfall
from bokdeok.documents.risk.exposure import Exposure, least_protected
from bokdeok.korean.places import all_places, places_meant
from bokdeok.korean.spelling import percent, spell_won, won
from bokdeok.rules.lease import guarantee
from bokdeok.rules.lease.auction import Claims
from bokdeok.tools.base import Resources
from bokdeok.tools.documents.risk_case import RiskFacts, Standing
from bokdeok.tools.lease import deposit_guarantee
from bokdeok.tools.worksheet import Worksheet

# With one of these ahead, the lease itself may not hold, so there is no payout to compute.
UNDOING = ("trust", "provisional_registration", "injunction")
_BAR_THE_GUARANTEE = (
    "auction",
    "seizure",
    "provisional_seizure",
    "injunction",
    "provisional_registration",
)
_GUARANTEE_FIGURES = ("eligible", "max_deposit")


@dataclass(frozen=True)
class Loss:
    exposure: Exposure
    deposit: int
    # At the cautious bid.
    amount: int
    debt_ratio: Fraction


def home_price(facts: RiskFacts, sheet: Worksheet) -> int | None:
    if facts.price:
        return sheet.need("price", facts.price)
    if facts.estimated_price:
        sheet.note("집값은 실거래가로 추정한 값입니다. 아는 시세가 있으면 알려 주세요.")
        return sheet.assume("price", None, facts.estimated_price)
    if facts.official_price:
        official = sheet.need("official_price", facts.official_price)
        price = guarantee.price_from_official(official, sheet.rules)
        factor = sheet.rules.spelled("guarantee.official_price_factor")
        sheet.show(f"집값: 시세를 몰라 HUG처럼 공시가격 {won(official)} × {factor} = {won(price)}")
        return sheet.assume("price", None, price)
    return None


def exposure_at(price: int, facts: RiskFacts, standing: Standing, sheet: Worksheet) -> Exposure:
    kind = sheet.assume("home_type", facts.home_type, "villa")
    exposure = Exposure(
        price, standing.debts, int(sheet.rules.table("auction.cautious_bid_share")[kind])
    )
    sheet.figure("senior_debt", "보증금보다 앞서거나 함께 받는 빚", standing.debts.total)
    sheet.show(f"예상 낙찰가: 집값 {won(price)} × {exposure.bid_share}% = {won(exposure.bid())}")
    return exposure


def show_prudent_deposit(exposure: Exposure, sheet: Worksheet) -> None:
    most, debts = exposure.prudent_deposit, exposure.debts.total
    sheet.figure("prudent_deposit", "예상 낙찰가에서 다 돌려받는 보증금 상한", most)
    if not most:
        sheet.conclude(
            "앞선 빚만으로 예상 낙찰가에 이르러, 순위대로 받을 수 있는 보증금이 없습니다."
        )
        return
    sheet.conclude(
        f"예상 낙찰가에서 순위대로 다 돌려받을 수 있는 보증금은 {spell_won(most)}까지입니다."
    )
    if debts:
        sheet.show(f"보증금 상한: {won(exposure.bid())} − 앞선 빚 {won(debts)} = {won(most)}")


def weigh(
    deposit: int, exposure: Exposure, facts: RiskFacts, standing: Standing, sheet: Worksheet
) -> Loss:
    price, debts = exposure.price, exposure.debts.total
    ratio = Fraction(debts + deposit, price)
    sheet.figure("jeonse_ratio", "보증금÷집값", round(deposit / price, 4), "")
    sheet.figure("debt_ratio", "(앞선 빚+보증금)÷집값", round(float(ratio), 4), "")
    sheet.show(f"전세가율: 보증금 {won(deposit)} ÷ 집값 = {percent(Fraction(deposit, price), 1)}")
    if debts:
        sheet.show(f"부채비율: (앞선 빚 {won(debts)} + 보증금) ÷ 집값 = {percent(ratio, 1)}")
    if not standing.is_sitting and set(standing.bars) & set(UNDOING):
        sheet.figure("deposit_at_risk", "잃을 수 있는 보증금", deposit)
        return Loss(exposure, deposit, deposit, ratio)

    is_resident = sheet.given("is_resident", facts.is_resident) is not False
    has_rank = is_resident and sheet.given("has_fixed_date", facts.has_fixed_date) is not False
    protected = _protected(deposit, facts, standing, sheet) if is_resident else 0
    sales = exposure.sales(
        Claims(deposit, rank="later" if has_rank else None), protected, sheet.rules
    )
    lost = sales[exposure.bid_share].lost
    sheet.figure("deposit_at_risk", "예상 낙찰가에서 배당받지 못하는 보증금", lost)
    sheet.figure("tenant_receives_estimated", "예상 낙찰가에서 받는 배당액", deposit - lost)
    sheet.exhibits.append(
        Waterfall(title="경매로 팔릴 때의 배당", deposit=deposit, sales=list(sales.values()))
    )
    sheet.table(
        ["경매 낙찰가", "내가 받는 돈", "못 받는 돈"],
        [
            [f"{won(s.price)} ({s.label})", won(deposit - s.lost), won(s.lost)]
            for s in sales.values()
        ],
    )
    if not has_rank:
        sheet.note(
            "전입신고와 확정일자를 모두 갖추지 않으면 순위에 따른 배당을 받지 못하므로 그렇게 계산했습니다."
        )
    elif lost and not debts:
        sheet.note(
            "앞선 근저당이나 압류가 없는 임차인은 모자란 돈을 낙찰자에게 받을 수 있습니다. "
            "다만 그런 집은 사려는 사람이 없어 유찰이 이어지기 쉽습니다."
        )
    if has_rank and not standing.is_sitting:
        sheet.note(
            "새로 들어가 입주한 날 전입신고와 확정일자를 갖춘다고 보았습니다. 이미 살고 있다면 전입신고일을 알려 주세요."
        )
    sheet.note(
        "경매 비용과 임금채권, 알려 주지 않은 체납 세금은 넣지 않았으므로 실제 배당은 더 적을 수 있습니다."
    )
    return Loss(exposure, deposit, lost, ratio)


def _protected(deposit: int, facts: RiskFacts, standing: Standing, sheet: Worksheet) -> int:
    """최우선변제, counted only as far as it is certain."""
    if not standing.is_sitting and {"auction", "lease_registration"} & set(standing.bars):
        return 0
    places = places_meant(sheet.given("place", facts.place) or "") or all_places()
    today = facts.as_of
    day = min(standing.table_day or today, today)
    amount = least_protected(deposit, places, day, sheet.rules) if standing.table_day else 0
    at_best = max(least_protected(deposit, [place], day, sheet.rules) for place in places)
    if amount:
        sheet.cite("주택임대차보호법 제8조")
        sheet.show(f"소액임차인 최우선변제: {won(amount)}까지(낙찰가의 절반 안에서)")
    if at_best > amount:
        unknown = "집이 있는 지역" if standing.table_day else "지역과 근저당 접수일"
        sheet.note(
            f"소액임차인이면 최대 {spell_won(at_best)}을 근저당보다 먼저 받을 수 있지만 확실한 만큼만 넣었습니다. "
            f"{unknown}을 알려 주시면 다시 계산합니다."
        )
    return amount


def check_guarantee(
    facts: RiskFacts, standing: Standing, sheet: Worksheet, resources: Resources
) -> None:
    if {"trust", "lease_registration"} & set(standing.bars):
        sheet.note(
            "신탁이나 임차권등기가 남아 있는 집은 반환보증에 가입하기 어렵습니다. 계약 전에 HUG에 확인하세요."
        )
        return
    known = facts.model_dump(
        include={
            "as_of",
            "deposit",
            "official_price",
            "rent",
            "place",
            "home_type",
            "illegal_building",
        }
    )
    result = deposit_guarantee.TOOL.run(
        deposit_guarantee.GuaranteeFacts(
            **known,
            price=facts.price or facts.estimated_price,
            mortgage_amount=standing.debts.mortgage,
            senior_deposits=standing.debts.deposits or None,
            has_seizure=bool(set(standing.bars) & set(_BAR_THE_GUARANTEE)),
        ),
        resources,
    )
    figures = {
        figure.name: figure for figure in result.figures if figure.name in _GUARANTEE_FIGURES
    }
    is_refused = "eligible" in figures and not figures["eligible"].value
    if result.outcome != "found":
        sheet.note(
            f"반환보증에 가입할 수 있는지는 판단하지 못했습니다. {result.question or ''}".strip()
        )
    elif standing.bars:
        sheet.figure("eligible", "HUG 반환보증 가입 가능", False)
        sheet.note(
            "압류, 가압류, 가처분, 가등기나 경매 등기가 있는 집은 HUG 반환보증에 가입할 수 없습니다."
        )
    elif is_refused or facts.official_price or facts.home_type in ("apartment", "officetel"):
        sheet.figures += figures.values()
        sheet.note(f"{result.message} 최종 판단은 HUG 심사에 따릅니다.")
    else:
        sheet.note(
            "HUG 반환보증의 금액 요건은 이 집값으로는 맞지만, "
            "빌라와 단독은 공시가격으로 심사하므로 공시가격을 알려 주셔야 판단할 수 있습니다."
        )
