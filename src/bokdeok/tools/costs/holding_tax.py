"""A year's 종합부동산세 on a person's homes."""

from datetime import date

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_won, won
from bokdeok.rules.costs.capital_gains import months_between
from bokdeok.rules.costs.holding_tax import HoldingTax, deduction_for, holding_tax
from bokdeok.rules.costs.property_tax import property_tax
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.costs.common import HomeType, need_amount, refuse, rules_of_tax_year
from bokdeok.tools.worksheet import Worksheet


class HoldingTaxFacts(Facts):
    official_price: int | None = None
    # Here so that a market price is not mistaken for the 공시가격.
    price: int | None = None
    homes_owned: int | None = None
    age: int | None = None
    tax_year: int | None = None
    months_held: int | None = None
    purchase_date: date | None = None
    home_type: HomeType | None = None
    joint_owners: bool | None = None
    selling_old_home: bool | None = None
    inherited: bool | None = None
    registered_landlord: bool | None = None
    is_company: bool | None = None


def calculate(facts: HoldingTaxFacts, sheet: Worksheet) -> None:
    sheet.cite("종합부동산세법 제8조", "종합부동산세법 제9조")
    cases = {
        "법인의": facts.is_company,
        "상가·토지의": facts.home_type == "non_housing",
        "일시적 2주택의": facts.selling_old_home,
        "상속주택이 있을 때의": facts.inherited and facts.homes_owned != 0,
        "등록임대주택이 있을 때의": facts.registered_landlord,
        "공동명의 다주택의": facts.joint_owners and bool(facts.homes_owned),
    }
    refuse("종합부동산세", cases)
    rules = rules_of_tax_year(sheet, facts.tax_year)
    question = (
        "종부세는 시세가 아니라 공시가격으로 매깁니다. 본인 명의 집의 공시가격 합계가 얼마인가요?"
    )
    official = need_amount(sheet, "official_price", facts.official_price, question)
    homes = sheet.assume("homes_owned", facts.homes_owned, 0) + 1
    if sheet.given("joint_owners", facts.joint_owners):
        _for_a_couple(official, rules, sheet)
        return

    tax = holding_tax(official, rules, homes=homes)
    if tax.base and homes == 1:
        age, years = sheet.given("age", facts.age) or 0, _years_held(facts, rules, sheet)
        tax = holding_tax(official, rules, homes=1, age=age, years_held=years or 0)
        if not age or years is None:
            cap = rules.spelled("holding_tax.credit_cap")
            sheet.note(
                f"나이와 보유 기간에 따라 세액을 {cap}까지 공제받습니다. 알려 주지 않으신 항목은 공제 없이 계산했습니다."
            )
    sheet.figure("holding_tax", "종합부동산세", tax.main)
    sheet.figure("rural_tax", "농어촌특별세", tax.rural)
    sheet.figure("total", "합계", tax.total)
    subject = f"{rules.day.year}년 {'1세대 1주택' if homes == 1 else f'{homes}주택'} 종합부동산세는"
    if tax.base:
        sheet.conclude(
            f"{subject} 약 {won(tax.main)}이고, 농어촌특별세 {won(tax.rural)}을 더하면 약 {won(tax.total)}입니다."
        )
        _explain(official, homes, tax, rules, sheet)
    else:
        sheet.conclude(
            f"{subject} 0원입니다. 공시가격이 공제액 {spell_won(tax.deduction)}을 넘지 않습니다."
        )
    if homes > 1:
        sheet.note(
            f"{spell_won(official)}을 한 사람 명의로 된 {homes}채의 공시가격 합계로 보았습니다. 종부세는 사람별로 매깁니다."
        )
    elif facts.homes_owned is None:
        sheet.note(
            f"세대에 다른 집이 있으면 공제액은 {spell_won(deduction_for(rules, one_home=False))}입니다."
        )


def _for_a_couple(official: int, rules: Rulebook, sheet: Worksheet) -> None:
    sheet.cite("종합부동산세법 제10조의2")
    each = deduction_for(rules, one_home=False)
    refuse(
        "종합부동산세",
        {f"공시가격이 {spell_won(2 * each)}을 넘는 공동명의 주택의": official > 2 * each},
    )
    sheet.figure("holding_tax", "종합부동산세", 0)
    sheet.conclude(f"두 사람이 반씩 가진 집 한 채라면 {rules.day.year}년 종합부동산세는 0원입니다.")
    sheet.show(f"한 사람의 몫 {won(official // 2)} ≤ 공제액 {won(each)}")
    sheet.note("지분이 다르면 자기 몫이 공제액을 넘는 사람에게 세금이 나올 수 있습니다.")


def _years_held(facts: HoldingTaxFacts, rules: Rulebook, sheet: Worksheet) -> int | None:
    if bought := sheet.given("purchase_date", facts.purchase_date):
        if bought > rules.day:
            year = rules.day.year
            sheet.ask(
                "purchase_date",
                f"{year}년 6월 1일 뒤에 산 집에는 그해 종부세가 나오지 않습니다. 취득일이 언제인가요?",
            )
        return months_between(bought, rules.day) // 12
    months = sheet.given("months_held", facts.months_held)
    return None if months is None else months // 12


def _explain(official: int, homes: int, tax: HoldingTax, rules: Rulebook, sheet: Worksheet) -> None:
    sheet.cite("종합부동산세법 시행령 제4조의3", "종합부동산세법 제10조")
    sheet.figure("tax_base", "과세표준", tax.base)
    ratio = rules.spelled("holding_tax.ratio")
    sheet.show(f"과세표준: ({won(official)} − {won(tax.deduction)}) × {ratio} = {won(tax.base)}")
    sheet.show(
        f"누진세율을 적용한 세액 {won(tax.gross)} − 재산세 중복분 {won(tax.overlap)} = {won(tax.gross - tax.overlap)}"
    )
    if tax.credit_rate:
        sheet.show(f"고령자·장기보유 세액공제 {percent(tax.credit_rate)}를 빼면 {won(tax.main)}")
    if homes == 1:
        levied = property_tax(official, rules, one_home=True).total
        sheet.note(f"재산세 약 {won(levied)}(도시지역분·지방교육세 포함)은 따로 냅니다.")
    else:
        sheet.note("재산세 중복분은 집마다 공시가격이 같다고 보고 어림했습니다.")
    cap = rules.spelled("holding_tax.burden_cap")
    sheet.note(
        f"재산세와 합해 작년의 {cap}를 넘는 부분은 내지 않는데, 이 상한은 반영하지 않았습니다. 납부는 12월 1일부터 15일까지입니다."
    )


TOOL = calculator(
    name="holding_tax",
    task="종합부동산세 계산",
    description="한 사람이 가진 주택의 공시가격 합계로 종합부동산세를 어림합니다.",
    intents=(Intent.COST_CALCULATION,),
    facts=HoldingTaxFacts,
    calculate=calculate,
)
