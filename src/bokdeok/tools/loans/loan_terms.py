"""A loan's terms as people state them."""

from decimal import Decimal

from bokdeok.core.case import fact_types
from bokdeok.korean.spelling import percent, spell_months, spell_won
from bokdeok.rules.loans.schedule import Loan, Method
from bokdeok.tools.calculator import Facts
from bokdeok.tools.loans.shared import need_amount, share
from bokdeok.tools.worksheet import Worksheet

MONTHLY_NOTE = (
    "한 달 이자를 연이율의 12분의 1로 계산했습니다. 은행은 일수로 계산해 조금 다르고, "
    "중도상환수수료와 부대비용은 넣지 않았습니다."
)
_USUAL_BULLET_TERM = 24


class LoanFacts(Facts):
    loan_amount: int | None = None
    loan_rate: Decimal | None = None
    loan_term: int | None = None
    repayment: Method | None = None
    grace_period: int | None = None


def read_loan(facts: LoanFacts, sheet: Worksheet, usual_term: int | None = None) -> Loan:
    amount = need_amount(sheet, "loan_amount", facts.loan_amount)
    rate = share(sheet.need("loan_rate", facts.loan_rate))
    # The monthly interest on a bullet loan is the same whatever its term.
    usual_term = _USUAL_BULLET_TERM if facts.repayment == "bullet" else usual_term
    months = sheet.assume(
        "loan_term", facts.loan_term, usual_term or sheet.need("loan_term", facts.loan_term)
    )
    sheet.assume("repayment", facts.repayment, "level")
    grace = sheet.given("grace_period", facts.grace_period) or 0
    loan = Loan(amount, rate, months, facts.repayment or "level", grace)
    check_grace(loan, sheet)
    return loan


def check_grace(loan: Loan, sheet: Worksheet) -> None:
    if loan.grace >= loan.months:
        sheet.ask(
            "grace_period", "거치 기간은 대출 기간보다 짧아야 합니다. 거치 기간이 얼마인가요?"
        )


def method_name(method: Method) -> str:
    return fact_types()["repayment"].choices[method]


def spell_loan(loan: Loan) -> str:
    terms = f"{spell_won(loan.amount)}, 연 {percent(loan.rate)}, {spell_months(loan.months)}"
    return f"{terms} {method_name(loan.method)}"
