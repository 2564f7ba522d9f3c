"""Monthly repayments, in whole won. The last one absorbs the rounding."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Method = Literal["level", "equal_principal", "bullet"]


@dataclass(frozen=True)
class Loan:
    amount: int
    rate: Fraction
    months: int
    method: Method = "level"
    # Months of interest only at the start, counted within `months`.
    grace: int = 0


@dataclass(frozen=True)
class Instalment:
    principal: int
    interest: int
    balance: int

    @property
    def payment(self) -> int:
        return self.principal + self.interest


def annuity(rate: Fraction, months: int) -> Fraction:
    """The loan that one won a month repays."""
    monthly = rate / 12
    return (1 - (1 + monthly) ** -months) / monthly if rate else Fraction(months)


def instalments(loan: Loan) -> list[Instalment]:
    repaying = loan.months - loan.grace
    level = round(loan.amount / annuity(loan.rate, repaying))
    monthly, balance, rows = loan.rate / 12, loan.amount, []
    for month in range(1, loan.months + 1):
        interest = round(balance * monthly)
        if month == loan.months:
            principal = balance
        elif month <= loan.grace or loan.method == "bullet":
            principal = 0
        else:
            due = level - interest if loan.method == "level" else loan.amount // repaying
            principal = min(due, balance)
        balance -= principal
        rows.append(Instalment(principal, interest, balance))
    return rows


def first_payment(loan: Loan) -> int:
    """The first after any grace period."""
    return instalments(loan)[loan.grace].payment


def total_interest(loan: Loan) -> int:
    return sum(row.interest for row in instalments(loan))


def by_year(rows: list[Instalment]) -> list[Instalment]:
    years = (rows[start : start + 12] for start in range(0, len(rows), 12))
    return [
        Instalment(
            sum(row.principal for row in year), sum(row.interest for row in year), year[-1].balance
        )
        for year in years
    ]
