"""Two loans, or the three ways of repaying one, side by side."""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import get_args

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import won
from bokdeok.rules.loans.schedule import Loan, Method, first_payment, instalments, total_interest
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.loans.loan_terms import (
    MONTHLY_NOTE,
    LoanFacts,
    check_grace,
    method_name,
    read_loan,
    spell_loan,
)
from bokdeok.tools.loans.shared import USUAL_TERM, need_amount, share
from bokdeok.tools.worksheet import Worksheet


class _SecondLoan(Facts):
    second_loan_amount: int | None = None
    second_loan_rate: Decimal | None = None
    second_loan_term: int | None = None
    second_repayment: Method | None = None


class LoanComparisonFacts(_SecondLoan, LoanFacts):
    """The second loan is like the first in whatever is not said of it."""


def calculate(facts: LoanComparisonFacts, sheet: Worksheet) -> None:
    first = read_loan(facts, sheet, USUAL_TERM)
    second = _second(facts, first, sheet)
    if second == first:
        _compare_methods(first, sheet)
    else:
        _compare_two(first, second, sheet)
    sheet.note(MONTHLY_NOTE)


def _second(facts: LoanComparisonFacts, first: Loan, sheet: Worksheet) -> Loan:
    loan = replace(
        first,
        months=sheet.given("second_loan_term", facts.second_loan_term) or first.months,
        method=facts.second_repayment or first.method,
    )
    sheet.given("second_repayment", facts.second_repayment)
    if facts.second_loan_amount is not None:
        loan = replace(
            loan, amount=need_amount(sheet, "second_loan_amount", facts.second_loan_amount)
        )
    if facts.second_loan_rate is not None:
        loan = replace(loan, rate=share(sheet.need("second_loan_rate", facts.second_loan_rate)))
    check_grace(loan, sheet)
    return loan


def _compare_two(first: Loan, second: Loan, sheet: Worksheet) -> None:
    _tabulate({"first": ("첫째 대출", first), "second": ("둘째 대출", second)}, sheet)
    cheap, dear = sorted((first, second), key=total_interest)
    saved = total_interest(dear) - total_interest(cheap)
    monthly = first_payment(dear) - first_payment(cheap)
    sheet.figure("interest_difference", "총이자 차이", saved)
    sheet.figure("payment_difference", "첫 상환액 차이", abs(monthly))
    if saved:
        sheet.conclude(f"총이자는 {spell_loan(cheap)} 쪽이 {won(saved)} 적습니다.")
    else:
        sheet.conclude(f"총이자는 둘 다 {won(total_interest(cheap))}입니다.")
    change = (
        f"{won(abs(monthly))} {'적습니다' if monthly > 0 else '많습니다'}"
        if monthly
        else "같습니다"
    )
    sheet.conclude(
        f"첫 달 상환액은 {won(first_payment(cheap))}으로, 다른 쪽({won(first_payment(dear))})"
        f"{'보다' if monthly else '과'} {change}."
    )
    sheet.note(
        "두 금리가 만기까지 그대로라고 보았습니다. 변동금리라면 금리가 1%p 오른 칸도 견주어 보세요."
    )


def _compare_methods(loan: Loan, sheet: Worksheet) -> None:
    # Every method is shown, so none was assumed.
    del sheet.inputs["repayment"]
    loans = {it: (method_name(it), replace(loan, method=it)) for it in get_args(Method)}
    _tabulate(loans, sheet)
    interest = ", ".join(f"{name} {won(total_interest(it))}" for name, it in loans.values())
    payments = ", ".join(f"{name} {won(first_payment(it))}" for name, it in loans.values())
    sheet.conclude(f"총이자는 {interest}입니다.")
    sheet.conclude(f"첫 달 상환액은 {payments}입니다.")


def _tabulate(loans: dict[str, tuple[str, Loan]], sheet: Worksheet) -> None:
    rows = []
    for key, (name, loan) in loans.items():
        payment, interest = first_payment(loan), total_interest(loan)
        risen = first_payment(replace(loan, rate=loan.rate + Fraction(1, 100)))
        sheet.figure(f"monthly_payment_{key}", f"{name}의 첫 상환액", payment)
        sheet.figure(f"total_interest_{key}", f"{name}의 총이자", interest)
        amounts = (payment, instalments(loan)[-1].payment, interest, risen)
        rows.append([spell_loan(loan), *map(won, amounts)])
    sheet.table(["조건", "첫 상환액", "마지막 상환액", "총이자", "금리 +1%p일 때 첫 상환액"], rows)


TOOL = calculator(
    name="loan_comparison",
    task="대출 조건 비교",
    description="금리, 기간, 상환 방식이 다른 두 대출이나 세 가지 상환 방식의 월 상환액과 총이자를 비교합니다.",
    intents=(Intent.LOAN_COMPARISON, Intent.COST_CALCULATION, Intent.LOAN_SEARCH),
    facts=LoanComparisonFacts,
    calculate=calculate,
)
