"""The 장기수선충당금 that an owner must refund to a tenant."""

from datetime import date
from decimal import Decimal

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_number, won
from bokdeok.rules.lease.periods import nearest_months
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.worksheet import Worksheet


class RepairFundFacts(Facts):
    monthly_repair_fund: int | None = None
    months_paid: int | None = None
    repair_fund_per_m2: int | None = None
    area: Decimal | None = None
    move_in_date: date | None = None
    handover_date: date | None = None


def calculate(facts: RepairFundFacts, sheet: Worksheet) -> None:
    sheet.cite("공동주택관리법 시행령 제31조")
    monthly, months = _monthly(facts, sheet), _months(facts, sheet)
    sheet.figure("refund", "돌려받을 장기수선충당금", monthly * months)
    sheet.conclude(f"집주인에게 돌려받을 장기수선충당금은 {won(monthly * months)}입니다.")
    sheet.show(f"{won(monthly)} × {months}개월 = {won(monthly * months)}")
    sheet.note(
        "매달 같은 금액을 냈다고 보았습니다. 정확한 합계는 관리사무소에서 납부확인서를 받아 확인하세요."
    )
    sheet.note(
        "수선유지비는 돌려받는 돈이 아니고, 임차인이 부담한다는 특약이 있으면 받지 못할 수 있습니다."
    )


def _monthly(facts: RepairFundFacts, sheet: Worksheet) -> int:
    if facts.monthly_repair_fund or not facts.repair_fund_per_m2:
        return sheet.need("monthly_repair_fund", facts.monthly_repair_fund or None)
    unit = sheet.need("repair_fund_per_m2", facts.repair_fund_per_m2)
    area = sheet.need("area", facts.area, "관리비를 매기는 면적이 몇 ㎡인가요?")
    sheet.show(f"한 달: {won(unit)} × {spell_number(area)}㎡ = {won(int(unit * area))}")
    sheet.note("단가에는 보통 전용면적이 아니라 공급면적을 곱합니다.")
    return int(unit * area)


def _months(facts: RepairFundFacts, sheet: Worksheet) -> int:
    if facts.months_paid or not facts.move_in_date:
        return sheet.need("months_paid", facts.months_paid)
    first = sheet.need("move_in_date", facts.move_in_date)
    months = nearest_months(first, sheet.assume("handover_date", facts.handover_date, facts.as_of))
    if months < 1:
        sheet.ask(
            "months_paid", "입주일부터 퇴거일까지가 한 달이 되지 않습니다. 몇 개월 동안 냈나요?"
        )
    return months


TOOL = calculator(
    name="repair_fund",
    task="장기수선충당금 반환액 계산",
    description="임차인이 대신 낸 장기수선충당금 가운데 소유자에게 돌려받을 금액을 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.LEGAL_INQUIRY),
    facts=RepairFundFacts,
    calculate=calculate,
)
