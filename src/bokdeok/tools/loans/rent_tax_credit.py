"""The tax credit for a year's rent."""

from datetime import date
from decimal import Decimal
from typing import NoReturn

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_won, won
from bokdeok.rules.loans import rent_credit
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.loans.shared import need_amount, own_income
from bokdeok.tools.worksheet import NotModelledError, Worksheet

_YEAR = 12


class RentTaxCreditFacts(Facts):
    rent: int | None = None
    income: int | None = None
    monthly_income: int | None = None
    yearly_rent: int | None = None
    global_income: int | None = None
    official_price: int | None = None
    months_paid: int | None = None
    area: Decimal | None = None
    homes_owned: int | None = None
    children: int | None = None
    is_resident: bool | None = None
    self_employed: bool | None = None
    rent_year: date | None = None


def calculate(facts: RentTaxCreditFacts, sheet: Worksheet) -> None:
    sheet.cite("조세특례제한법 제95조의2")
    if facts.self_employed:
        raise NotModelledError(
            "근로소득이 없는 사업자의 월세 세액공제는 계산하지 못합니다. "
            "근로자를 위한 공제이고, 사업자는 성실사업자 등 따로 정한 요건을 갖춰야 합니다."
        )
    rules = sheet.rules.on(sheet.given("rent_year", facts.rent_year) or facts.as_of)
    salary = own_income(sheet, facts.income, facts.monthly_income)
    other = sheet.given("global_income", facts.global_income) or 0
    if reason := _bar(facts, salary, other, sheet, rules):
        sheet.given("rent", facts.rent)
        sheet.given("yearly_rent", facts.yearly_rent)
        sheet.figure("tax_credit", "월세 세액공제", 0)
        sheet.conclude(f"월세 세액공제는 0원입니다. {reason}")
        sheet.note(
            "세액공제가 안 되면 홈택스에서 월세 현금영수증을 신청해 소득공제를 받을 수 있습니다."
        )
        return
    paid = _yearly_rent(facts, sheet)
    if salary is None:
        _ask_salary(paid, sheet, rules)
    rate = rent_credit.credit_rate(salary, other, rules)
    credit, counted = rent_credit.credit(paid, rate, rules), rent_credit.counted_rent(paid, rules)
    sheet.figure("tax_credit", "월세 세액공제", credit)
    sheet.figure("credit_rate", "공제율", float(100 * rate), "%")
    sheet.conclude(f"한 해 월세 세액공제는 {won(credit)}입니다.")
    if counted < paid:
        sheet.show(f"공제 대상은 한 해 {won(counted)}까지")
    sheet.show(f"{won(counted)} × {percent(rate)}(총급여 {spell_won(salary)}) = {won(credit)}")
    sheet.note(
        "그해에 낼 소득세가 이보다 적으면 그만큼만 돌려받습니다. 관리비는 월세에 넣지 않습니다."
    )
    area, price = (rules.spelled(f"income_tax.rent_credit_{it}") for it in ("area", "home_price"))
    sheet.note(
        f"집이 전용 {area} 이하이거나 기준시가 {price} 이하이고, 그 주소로 전입신고가 되어 있어야 합니다. "
        "집주인 동의는 필요 없습니다."
    )


def _bar(
    facts: RentTaxCreditFacts, salary: int | None, other: int, sheet: Worksheet, rules: Rulebook
) -> str | None:
    if sheet.assume("homes_owned", facts.homes_owned, 0):
        return "연말에 세대 전체가 무주택이어야 합니다."
    if sheet.given("is_resident", facts.is_resident) is False:
        return "계약서의 주소로 전입신고가 되어 있어야 합니다."
    if salary == 0:
        return "근로소득이 있어야 받을 수 있습니다."
    for label, amount, name in (
        ("총급여가", salary, "salary"),
        ("종합소득금액이", other, "global_income"),
    ):
        limit = rules.whole(f"income_tax.rent_credit_{name}")
        if amount and amount > limit:
            return f"{label} 기준인 {spell_won(limit)}을 {spell_won(amount - limit)} 넘습니다."
    area, price = (
        sheet.given("area", facts.area),
        sheet.given("official_price", facts.official_price),
    )
    most_area = rent_credit.area_limit(sheet.given("children", facts.children) or 0, rules)
    most_price = rules.whole("income_tax.rent_credit_home_price")
    if area and area > most_area:
        question = f"전용 {most_area}㎡를 넘는 집은 기준시가가 {spell_won(most_price)} 이하여야 합니다. 공시가격이 얼마인가요?"
        if sheet.need("official_price", price, question) > most_price:
            return f"집이 전용 {most_area}㎡와 기준시가 {spell_won(most_price)}을 모두 넘습니다."
    elif area is None and price and price > most_price:
        sheet.ask(
            "area",
            f"기준시가가 {spell_won(most_price)}을 넘는 집은 전용 {most_area}㎡ 이하여야 합니다. 전용면적이 몇 ㎡인가요?",
        )
    return None


def _yearly_rent(facts: RentTaxCreditFacts, sheet: Worksheet) -> int:
    if facts.yearly_rent:
        return sheet.need("yearly_rent", facts.yearly_rent)
    rent = need_amount(sheet, "rent", facts.rent)
    months = sheet.assume("months_paid", facts.months_paid, _YEAR)
    if months > _YEAR:
        months = _YEAR
        sheet.note(
            "공제는 해마다 따로 받으므로 열두 달치만 계산했습니다. 놓친 해는 경정청구할 수 있습니다."
        )
    sheet.show(f"낸 월세: {won(rent)} × {months}개월 = {won(rent * months)}")
    return rent * months


def _ask_salary(paid: int, sheet: Worksheet, rules: Rulebook) -> NoReturn:
    low, high = (
        f"{rules.spelled(f'income_tax.rent_credit_{salary}')} 이하면 "
        + won(rent_credit.credit(paid, rules.rate(f"income_tax.rent_credit_{rate}"), rules))
        for salary, rate in (("low_salary", "high_rate"), ("salary", "rate"))
    )
    sheet.conclude(f"월세 세액공제는 총급여가 {low}, {high}입니다.")
    sheet.ask("income", "본인의 총급여(세전 연봉)가 얼마인가요?")


TOOL = calculator(
    name="rent_tax_credit",
    task="월세 세액공제 계산",
    description="총급여와 한 해 낸 월세로 연말정산의 월세 세액공제액을 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.POLICY_INQUIRY, Intent.LEGAL_INQUIRY),
    facts=RentTaxCreditFacts,
    calculate=calculate,
)
