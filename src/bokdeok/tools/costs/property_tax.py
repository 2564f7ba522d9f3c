"""A year's 재산세 on a home."""

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, won
from bokdeok.rules.costs.holding_tax import deduction_for
from bokdeok.rules.costs.property_tax import property_tax
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.costs.common import HomeType, need_amount, refuse, rules_of_tax_year
from bokdeok.tools.worksheet import Worksheet


class PropertyTaxFacts(Facts):
    official_price: int | None = None
    last_official_price: int | None = None
    # Here so that a market price is not mistaken for the 공시가격.
    price: int | None = None
    homes_owned: int | None = None
    tax_year: int | None = None
    urban_area: bool | None = None
    home_type: HomeType | None = None
    is_company: bool | None = None


def calculate(facts: PropertyTaxFacts, sheet: Worksheet) -> None:
    sheet.cite("지방세법 제111조", "지방세법 제110조", "지방세법 시행령 제109조")
    kind = facts.home_type
    refuse(
        "재산세",
        {
            "상가·토지의": kind == "non_housing",
            "오피스텔의": kind == "officetel",
            "다가구주택의": kind == "multi_household",
        },
    )
    rules = rules_of_tax_year(sheet, facts.tax_year)
    question = "재산세는 시세가 아니라 공시가격으로 매깁니다. 공시가격이 얼마인가요?"
    official = need_amount(sheet, "official_price", facts.official_price, question)
    one_home = (
        not sheet.given("is_company", facts.is_company)
        and sheet.assume("homes_owned", facts.homes_owned, 0) == 0
    )
    urban = sheet.assume("urban_area", facts.urban_area, True)
    last = sheet.given("last_official_price", facts.last_official_price) or None
    tax = property_tax(official, rules, one_home=one_home, last_official_price=last, urban=urban)

    sheet.figure("property_tax", "재산세 본세", tax.main)
    sheet.figure("urban_levy", "도시지역분", tax.urban)
    sheet.figure("education_tax", "지방교육세", tax.education)
    sheet.figure("total", "합계", tax.total)
    sheet.figure("tax_base", "과세표준", tax.base)
    extras = f"도시지역분 {won(tax.urban)}과 " * urban + f"지방교육세 {won(tax.education)}"
    sheet.conclude(
        f"{rules.day.year}년 {'1세대 1주택 ' * one_home}재산세는 본세 {won(tax.main)}이고, {extras}을 더하면 모두 {won(tax.total)}입니다."
    )
    sheet.show(f"과세표준: {won(official)} × {percent(tax.ratio)} = {won(tax.uncapped_base)}")
    if tax.base < tax.uncapped_base:
        sheet.show(f"작년 공시가격에 따른 과세표준 상한 {won(tax.base)}을 적용합니다.")
    if tax.is_reduced:
        sheet.cite("지방세법 제111조의2")
    sheet.show(
        f"본세: {won(tax.base)}에 {'1세대 1주택 특례세율' if tax.is_reduced else '표준세율'} 누진 적용 = {won(tax.main)}"
    )
    if urban:
        sheet.cite("지방세법 제112조")
        sheet.show(
            f"도시지역분: {won(tax.base)} × {rules.spelled('property_tax.urban_rate')} = {won(tax.urban)}"
        )
    sheet.show(
        f"지방교육세: {won(tax.main)} × {rules.spelled('property_tax.education_share')} = {won(tax.education)}"
    )

    if one_home and facts.homes_owned is None:
        other = property_tax(official, rules, one_home=False, last_official_price=last, urban=urban)
        sheet.note(f"세대에 다른 집이 있으면 합계 {won(other.total)}입니다.")
    if last is None:
        sheet.note(
            "공시가격이 작년보다 많이 올랐다면 상한이 적용되어 이보다 적습니다. 작년 공시가격을 알려 주시면 반영합니다."
        )
    sheet.note(
        "6월 1일의 소유자가 7월과 9월에 반씩 냅니다. 고지서에는 지역자원시설세가 더 붙고, 조례나 세부담 상한으로 달라질 수 있습니다."
    )
    if official > deduction_for(rules, one_home=one_home):
        sheet.note("이 공시가격이면 12월에 종합부동산세도 나올 수 있습니다.")


TOOL = calculator(
    name="property_tax",
    task="재산세 계산",
    description="주택의 공시가격으로 한 해의 재산세를 도시지역분, 지방교육세와 함께 계산합니다.",
    intents=(Intent.COST_CALCULATION,),
    facts=PropertyTaxFacts,
    calculate=calculate,
)
