"""취득세 on buying a home, with surtaxes, surcharges and reliefs."""

from fractions import Fraction

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, won
from bokdeok.rules.costs import acquisition_tax as law
from bokdeok.rules.costs.brokerage import Premises, sale_ceiling
from bokdeok.rules.costs.schedules import in_force
from bokdeok.rules.costs.stamp_tax import sale_duty
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import calculator
from bokdeok.tools.costs.common import NOT_HOUSING, need_amount, refuse
from bokdeok.tools.costs.purchase import AcquisitionFacts, rate_tier
from bokdeok.tools.costs.purchase_relief import relief_limit
from bokdeok.tools.worksheet import Worksheet


def calculate(facts: AcquisitionFacts, sheet: Worksheet) -> None:
    sheet.cite("지방세법 제11조")
    refuse(
        "취득세",
        {
            "상속받는 집의": facts.inherited,
            "증여받는 집의": facts.gifted,
            "분양권·입주권의": facts.presale_right,
        },
    )
    rules = sheet.rules.on(sheet.given("purchase_date", facts.purchase_date) or sheet.rules.day)
    price = need_amount(sheet, "price", facts.price)
    tier: law.Tier = "non_housing"
    is_large, relief = False, 0
    if sheet.given("home_type", facts.home_type) in NOT_HOUSING:
        sheet.note(
            "오피스텔과 상가는 용도, 면적, 주택 수와 상관없이 같은 세율이고 주택 감면이 없습니다. 농지는 세율이 다릅니다."
        )
    else:
        tier = rate_tier(facts, price, rules, sheet)
        area = sheet.given("area", facts.area)
        is_large = area is not None and Fraction(area) > rules.number(
            "acquisition_tax.rural_free_area"
        )
        relief = relief_limit(facts, price, rules, sheet) if tier == "standard" else 0
    tax = law.acquisition_tax(price, rules, tier=tier, is_large=is_large, relief_limit=relief)
    _write(price, tax, sheet)

    if tier != "non_housing" and facts.area is None:
        total = law.acquisition_tax(
            price, rules, tier=tier, is_large=True, relief_limit=relief
        ).total
        limit = rules.spelled("acquisition_tax.rural_free_area")
        sheet.conclude(
            f"전용 {limit} 이하로 보았고, 넘으면 농어촌특별세가 붙어 합계 {won(total)}입니다."
        )
    if tier == "surcharge" and facts.homes_owned == 1 and facts.selling_old_home is None:
        plain = law.acquisition_tax(price, rules, is_large=is_large)
        sheet.conclude(
            f"기존 집을 기한 안에 파는 일시적 2주택이면 중과되지 않아 합계 {won(plain.total)}입니다."
        )
    sheet.cite("지방세법 제151조", "지방세법 제20조")
    days = rules.spelled("acquisition_tax.payment_days")
    sheet.note(f"취득일부터 {days} 안에, 그 전에 등기하면 등기 접수일까지 신고하고 내야 합니다.")
    _note_other_costs(facts, price, sheet)


def _write(price: int, tax: law.AcquisitionTax, sheet: Worksheet) -> None:
    sheet.figure("acquisition_tax", "취득세", tax.main)
    sheet.figure("education_tax", "지방교육세", tax.education)
    sheet.figure("rural_tax", "농어촌특별세", tax.rural)
    sheet.figure("total", "합계", tax.total)
    sheet.figure("tax_rate", "취득세율", float(tax.rate * 100), "%")
    surtaxes = f"지방교육세 {won(tax.education)}" + f"과 농어촌특별세 {won(tax.rural)}" * bool(
        tax.rural
    )
    lead = "감면 후 " * bool(tax.relief)
    sheet.conclude(
        f"{lead}취득세는 {won(tax.main)}이고, {surtaxes}을 더하면 모두 {won(tax.total)}입니다."
    )
    sheet.show(f"취득세: {won(price)} × {percent(tax.rate)} = {won(tax.main + tax.relief)}")
    if tax.relief:
        sheet.figure("relief", "감면액", tax.relief)
        sheet.show(f"감면: {won(tax.main + tax.relief)} − {won(tax.relief)} = {won(tax.main)}")
        sheet.is_estimate = True
        sheet.note(
            "감면 후 지방교육세와 농어촌특별세는 실무 방식을 따른 것이어서, 본세를 뺀 금액과 합계는 추정치입니다."
        )
        return
    sheet.show(f"지방교육세: {won(price)} × {percent(tax.education_rate)} = {won(tax.education)}")
    if tax.rural:
        sheet.show(f"농어촌특별세: {won(price)} × {percent(tax.rural_rate)} = {won(tax.rural)}")


def _note_other_costs(facts: AcquisitionFacts, price: int, sheet: Worksheet) -> None:
    rules = Rulebook(sheet.rules.day, sheet.rules.parameters)
    if not in_force("brokerage.sale_first_rate", rules):
        return
    premises: Premises = "other" if facts.home_type in NOT_HOUSING else "housing"
    if facts.home_type == "officetel" and Fraction(facts.area or 0) <= rules.number(
        "brokerage.officetel_area"
    ):
        premises = "officetel"
    fee = sale_ceiling(price, rules, premises).fee
    duty = sale_duty(price, rules, is_housing=premises == "housing")
    sheet.note(
        f"그 밖에 중개보수 최대 {won(fee)}(부가세 별도), 인지세 {won(duty)}, 법무사 보수와 국민주택채권 비용이 듭니다."
    )


TOOL = calculator(
    name="acquisition_tax",
    task="취득세 계산",
    description="집을 살 때 내는 취득세, 지방교육세, 농어촌특별세를 다주택 중과와 감면까지 따져 계산합니다.",
    intents=(Intent.COST_CALCULATION,),
    facts=AcquisitionFacts,
    calculate=calculate,
)
