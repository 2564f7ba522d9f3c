"""What a loan costs each month and in all."""

from dataclasses import asdict, replace
from fractions import Fraction

from bokdeok.core.exhibits import Repayment, RepaymentYear
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_months, won
from bokdeok.rules.loans.schedule import Instalment, Loan, by_year, first_payment, instalments
from bokdeok.tools.calculator import calculator
from bokdeok.tools.loans.loan_terms import MONTHLY_NOTE, LoanFacts, read_loan, spell_loan
from bokdeok.tools.worksheet import Worksheet


def calculate(facts: LoanFacts, sheet: Worksheet) -> None:
    if (
        facts.loan_amount
        and facts.loan_rate
        and not (facts.loan_term or facts.repayment == "bullet")
    ):
        interest = round(facts.loan_amount * Fraction(facts.loan_rate) / 1200)
        sheet.figure("monthly_interest", "첫 달 이자", interest)
        sheet.conclude(
            f"이자만 내면 한 달에 {won(interest)}입니다. 원금까지 나눠 갚는 금액은 기간에 따라 다릅니다."
        )
    loan = read_loan(facts, sheet)
    rows = instalments(loan)
    first, interest = rows[loan.grace].payment, sum(row.interest for row in rows)
    risen = first_payment(replace(loan, rate=loan.rate + Fraction(1, 100)))
    sheet.figure("monthly_payment", "월 상환액(첫 회)", first)
    sheet.figure("monthly_interest", "첫 달 이자", rows[0].interest)
    sheet.figure("last_payment", "마지막 상환액", rows[-1].payment)
    sheet.figure("total_interest", "총이자", interest)
    sheet.figure("total_paid", "총상환액", loan.amount + interest)
    sheet.figure("monthly_payment_if_rate_rises", "금리가 1%p 오를 때의 월 상환액", risen)
    sheet.conclude(_headline(loan, rows))
    sheet.conclude(f"{spell_months(loan.months)} 동안의 총이자는 {won(interest)}입니다.")
    sheet.conclude(
        f"금리가 1%p 높으면 첫 상환액은 {won(risen)}으로 {won(risen - first)} 늘어납니다."
    )
    sheet.show(spell_loan(loan))
    sheet.show(
        f"첫 달 이자: {won(loan.amount)} × {percent(loan.rate)} ÷ 12 = {won(rows[0].interest)}"
    )
    sheet.show(
        f"총상환액: 원금 {won(loan.amount)} + 이자 {won(interest)} = {won(loan.amount + interest)}"
    )
    sheet.table(
        ["연차", "원금", "이자", "남은 원금"],
        [
            [f"{number}년차", won(year.principal), won(year.interest), won(year.balance)]
            for number, year in enumerate(by_year(rows), 1)
        ],
    )
    years = [RepaymentYear(year=n, **asdict(year)) for n, year in enumerate(by_year(rows), 1)]
    sheet.exhibits.append(Repayment(title="해마다 갚는 원금과 이자", years=years))
    sheet.note(MONTHLY_NOTE)


def _headline(loan: Loan, rows: list[Instalment]) -> str:
    interest, first = won(rows[0].interest), won(rows[loan.grace].payment)
    if loan.method == "bullet":
        return f"매달 이자 {interest}을 내고 만기에 원금 {won(loan.amount)}을 갚습니다."
    opening = f"거치 기간에는 매달 이자 {interest}을 내고, 그 뒤 " if loan.grace else ""
    if loan.method == "level":
        return f"{opening}원리금균등으로 매달 {first}을 갚습니다."
    return f"{opening}원금균등으로 첫 달에 {first}을 갚고, 점점 줄어 마지막 달에는 {won(rows[-1].payment)}입니다."


TOOL = calculator(
    name="loan_schedule",
    task="대출 상환액 계산",
    description="원리금균등, 원금균등, 만기일시 상환의 월 상환액과 총이자, 연도별 상환표를 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.LOAN_SEARCH, Intent.LOAN_COMPARISON),
    facts=LoanFacts,
    calculate=calculate,
)
