"""The ceiling on a broker's fee, and whether a demand is above it."""

from decimal import Decimal
from fractions import Fraction

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_won, won
from bokdeok.rules.costs import brokerage
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.costs.common import Deal, HomeType, need_amount
from bokdeok.tools.worksheet import NotModelledError, Worksheet

_PREMISES = {"housing": "주택", "officetel": "오피스텔", "other": "주택 외 부동산"}


class BrokerageFacts(Facts):
    deal: Deal | None = None
    price: int | None = None
    deposit: int | None = None
    rent: int | None = None
    home_type: HomeType | None = None
    area: Decimal | None = None
    office_use: bool | None = None
    demanded_fee: int | None = None
    demanded_fee_rate: Decimal | None = None
    vat_included: bool | None = None
    simplified_taxpayer: bool | None = None
    presale_right: bool | None = None


def calculate(facts: BrokerageFacts, sheet: Worksheet) -> None:
    sheet.cite("공인중개사법 시행규칙 제20조", "공인중개사법 제32조")
    if facts.presale_right:
        raise NotModelledError(
            "분양권·입주권의 중개보수는 계산하지 못합니다. 거래금액을 분양가와 다르게 잡으므로 시·군·구청에 확인해 주세요."
        )
    premises = _premises(facts, sheet)
    is_sale = _deal(facts, sheet) == "sale"
    if is_sale:
        price = need_amount(sheet, "price", facts.price, "매매가격이 얼마인가요?")
        ceiling = brokerage.sale_ceiling(price, sheet.rules, premises)
    else:
        ceiling = _lease_ceiling(facts, premises, sheet)

    sheet.figure("max_fee", "중개보수 상한(부가세 별도)", ceiling.fee)
    sheet.figure("transaction_amount", "거래금액", ceiling.amount)
    sheet.figure("fee_rate", "상한요율", float(ceiling.rate * 100), "%")
    sheet.show(f"{won(ceiling.amount)} × {percent(ceiling.rate)} = {won(ceiling.uncapped)}")
    if ceiling.fee < ceiling.uncapped:
        sheet.show(f"이 구간의 한도액 {won(ceiling.fee)}을 넘으므로 한도액까지만 받을 수 있습니다.")
    subject = f"{_PREMISES[premises]} {'매매' if is_sale else '임대차'}"
    sheet.conclude(
        f"{subject} 중개보수는 한쪽 당사자마다 최대 {won(ceiling.fee)}(부가세 별도)입니다."
    )

    with_vat = brokerage.with_vat(ceiling.fee, sheet.rules)
    if sheet.given("simplified_taxpayer", facts.simplified_taxpayer):
        sheet.note(
            "간이과세자가 부가세를 따로 받을 수 있는지, 얼마인지는 해석이 갈려 계산하지 않았습니다."
        )
    else:
        vat = sheet.rules.spelled("brokerage.vat_rate")
        sheet.figure("max_fee_with_vat", "부가세 포함 상한", with_vat)
        sheet.conclude(f"중개사무소가 일반과세자이면 부가세 {vat}를 더해 {won(with_vat)}입니다.")
        if facts.vat_included and not (facts.demanded_fee or facts.demanded_fee_rate):
            sheet.conclusion.reverse()
    _judge_demand(facts, ceiling, with_vat, sheet)
    sheet.note(
        "상한 안에서 협의해 정하는 금액입니다. 주택은 중개사무소가 있는 시·도의 조례가 적용되니 계약 전에 확인하세요."
    )


def _deal(facts: BrokerageFacts, sheet: Worksheet) -> str:
    is_lease = bool(facts.deposit or facts.rent)
    if facts.deal is not None or is_lease == (facts.price is not None):
        return sheet.need("deal", facts.deal)
    return sheet.assume("deal", None, "wolse" if facts.rent else "jeonse" if is_lease else "sale")


def _premises(facts: BrokerageFacts, sheet: Worksheet) -> brokerage.Premises:
    kind = sheet.given("home_type", facts.home_type)
    if kind != "officetel":
        return "other" if kind == "non_housing" else "housing"
    limit = sheet.rules.number("brokerage.officetel_area")
    area = sheet.given("area", facts.area)
    if (area is not None and Fraction(area) > limit) or sheet.given("office_use", facts.office_use):
        fitted: brokerage.Premises = "other"
    else:
        fitted = "officetel"
    sheet.note(
        f"오피스텔은 전용 {limit}㎡ 이하이고 전용 부엌·화장실·목욕시설을 갖춘 경우에만 낮은 요율을 쓰고, "
        f"그 밖에는 상한이 {sheet.rules.spelled('brokerage.other_rate')}입니다."
        + (" 이 조건을 갖춘 것으로 보고 계산했습니다." if fitted == "officetel" else "")
    )
    return fitted


def _lease_ceiling(
    facts: BrokerageFacts, premises: brokerage.Premises, sheet: Worksheet
) -> brokerage.Ceiling:
    if facts.deal != "wolse" and not facts.rent:
        sheet.given("rent", facts.rent)
        deposit = need_amount(sheet, "deposit", facts.deposit)
        return brokerage.lease_ceiling(deposit, 0, sheet.rules, premises)
    deposit = sheet.need(
        "deposit", facts.deposit, "보증금이 얼마인가요? 없으면 0원이라고 알려 주세요."
    )
    rent = need_amount(sheet, "rent", facts.rent)
    ceiling = brokerage.lease_ceiling(deposit, rent, sheet.rules, premises)
    multiple = brokerage.rent_multiple(deposit, rent, sheet.rules)
    usual = sheet.rules.whole("brokerage.rent_multiple")
    if multiple != usual:
        bound = spell_won(sheet.rules.whole("brokerage.small_lease_below"))
        sheet.show(f"월세의 {usual}배를 더해도 {bound} 미만이어서 {multiple}배로 계산합니다.")
    sheet.show(f"거래금액: {won(deposit)} + {won(rent)} × {multiple} = {won(ceiling.amount)}")
    return ceiling


def _judge_demand(
    facts: BrokerageFacts, ceiling: brokerage.Ceiling, with_vat: int, sheet: Worksheet
) -> None:
    demand = sheet.given("demanded_fee", facts.demanded_fee)
    if demand is None and facts.demanded_fee_rate is not None:
        rate = Fraction(sheet.need("demanded_fee_rate", facts.demanded_fee_rate)) / 100
        demand = int(ceiling.amount * rate)
        sheet.show(f"요구액: {won(ceiling.amount)} × {percent(rate)} = {won(demand)}")
    if demand is None:
        return
    included = sheet.given("vat_included", facts.vat_included)
    if included is not False and facts.simplified_taxpayer and ceiling.fee < demand <= with_vat:
        sheet.conclude(
            f"요구액 {won(demand)}이 상한을 넘는지는 부가세를 얼마로 보느냐에 달려 있습니다."
        )
        return
    if included is None and ceiling.fee < demand <= with_vat:
        sheet.conclude(
            f"요구액 {won(demand)}은 부가세가 든 금액이면 상한 이내이고, 부가세 별도이면 상한을 넘습니다."
        )
        return
    excess = demand - (with_vat if included else ceiling.fee)
    sheet.figure("within_cap", "상한 이내", excess <= 0)
    if excess <= 0:
        sheet.conclude(f"요구액 {won(demand)}은 상한 이내입니다.")
        return
    sheet.cite("공인중개사법 제33조")
    limit = "부가세를 포함한 상한" if included else "부가세를 뺀 상한"
    sheet.figure("excess_fee", f"{limit}을 넘는 금액", excess)
    sheet.conclude(f"요구액 {won(demand)}은 {limit}보다 {won(excess)} 많습니다.")
    sheet.note(
        "상한을 넘겨 받는 것은 금지되어 있습니다. 영수증을 받아 두고 반환을 요구하거나 시·군·구청에 신고할 수 있습니다."
    )


TOOL = calculator(
    name="brokerage_fee",
    task="중개보수 계산",
    description="매매나 임대차의 중개보수 상한과 부가가치세를 계산하고, 요구받은 금액이 상한을 넘는지 따집니다.",
    intents=(Intent.COST_CALCULATION, Intent.LEGAL_INQUIRY),
    facts=BrokerageFacts,
    calculate=calculate,
)
