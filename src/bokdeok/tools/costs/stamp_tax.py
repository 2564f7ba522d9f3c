"""인지세 on a contract of sale, a loan or a lease."""

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import won
from bokdeok.rules.costs.stamp_tax import loan_duty, sale_duty
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.costs.common import NOT_HOUSING, Deal, HomeType, need_amount
from bokdeok.tools.worksheet import Worksheet


class StampTaxFacts(Facts):
    price: int | None = None
    loan_amount: int | None = None
    deposit: int | None = None
    rent: int | None = None
    deal: Deal | None = None
    home_type: HomeType | None = None


def calculate(facts: StampTaxFacts, sheet: Worksheet) -> None:
    sheet.cite("인지세법 제3조", "인지세법 제6조", "인지세법 제1조")
    deal = sheet.given("deal", facts.deal)
    has_lease_terms = bool(facts.deposit or facts.rent)
    is_lease = deal != "sale" if deal else has_lease_terms and facts.price is None
    duties = {}
    if not is_lease and (facts.price is not None or not facts.loan_amount):
        duties["sale"] = _on_sale(facts, sheet)
    if facts.loan_amount:
        duties["loan"] = _on_loan(sheet.need("loan_amount", facts.loan_amount), sheet)
    if is_lease:
        sheet.given("deposit", facts.deposit)
        sheet.given("rent", facts.rent)
        sheet.conclude("임대차계약서는 과세문서가 아니어서 인지세가 0원입니다.")
        if not duties:
            sheet.note("전세대출을 받으면 대출 약정서에는 금액에 따라 인지세가 붙습니다.")

    total = sum(duties.values())
    if len(duties) > 1:
        sheet.figure("stamp_tax_sale", "매매계약서 인지세", duties["sale"])
        sheet.figure("stamp_tax_loan", "대출 약정서 인지세", duties["loan"])
        sheet.conclude(f"두 문서를 합하면 {won(total)}입니다.")
    sheet.figure("stamp_tax", "인지세", total)


def _on_sale(facts: StampTaxFacts, sheet: Worksheet) -> int:
    question = "매매가격이 얼마인가요? 대출 인지세가 궁금하면 '대출 2억'처럼 알려 주세요."
    price = need_amount(sheet, "price", facts.price, question)
    is_housing = sheet.given("home_type", facts.home_type) not in NOT_HOUSING
    duty = sale_duty(price, sheet.rules, is_housing=is_housing)
    sheet.conclude(f"{'주택 ' * is_housing}매매계약서의 인지세는 {won(duty)}입니다.")
    sheet.show(f"매매계약서 기재금액 {won(price)} → {won(duty)}")
    exempt = sheet.rules.spelled("stamp_tax.home_exempt")
    if duty:
        sheet.note("문서 1통마다 내며, 함께 작성한 매도인과 매수인이 연대하여 낼 의무가 있습니다.")
    elif is_housing:
        sheet.conclude(f"{exempt} 이하인 주택은 비과세입니다.")
    if facts.home_type == "officetel" and duty != sale_duty(price, sheet.rules):
        sheet.is_estimate = True
        sheet.note(
            f"오피스텔은 주택이 아닌 것으로 보았습니다. 주택으로 인정되면 {exempt} 이하는 비과세입니다."
        )
    return duty


def _on_loan(amount: int, sheet: Worksheet) -> int:
    duty = loan_duty(amount, sheet.rules)
    sheet.conclude(f"금융기관 대출 약정서의 인지세는 {won(duty)}입니다.")
    sheet.show(f"대출 약정서 기재금액 {won(amount)} → {won(duty)}")
    if duty:
        sheet.figure("borrower_share", "은행과 반씩 낼 때 본인 몫", duty // 2)
        sheet.note(
            f"대출 인지세는 보통 은행과 반씩 내므로 본인 몫은 {won(duty // 2)}입니다. 약정서에서 확인하세요."
        )
    else:
        sheet.conclude(f"{sheet.rules.spelled('stamp_tax.loan_exempt')} 이하 대출은 비과세입니다.")
    return duty


TOOL = calculator(
    name="stamp_tax",
    task="인지세 계산",
    description="매매, 대출, 임대차 계약서에 붙는 인지세를 계산합니다.",
    intents=(Intent.COST_CALCULATION,),
    facts=StampTaxFacts,
    calculate=calculate,
)
