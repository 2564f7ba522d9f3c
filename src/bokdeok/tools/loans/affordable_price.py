"""The highest price that a household's cash and income can close on."""

from dataclasses import dataclass
from decimal import Decimal

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, won
from bokdeok.rules.loans import mortgage
from bokdeok.rules.loans.mortgage import Borrowing, Household
from bokdeok.rules.loans.purchase import (
    PRICE_STEP,
    ClosingCosts,
    Home,
    closing_costs,
    highest_price,
)
from bokdeok.rules.loans.schedule import Loan, Method, first_payment
from bokdeok.rules.loans.zones import Zone
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.loans import borrower, owning
from bokdeok.tools.loans.borrower import LIMIT_NAMES, BorrowerFacts
from bokdeok.tools.loans.shared import (
    joint_income,
    need_amount,
    possible_zones,
    settle_zone,
    spell_zones,
)
from bokdeok.tools.worksheet import Worksheet

# By custom, as a percentage of the price.
_EARNEST_SHARE = 10


class _Savings(Facts):
    cash: int | None = None


# The fields of the last base come first.
class AffordablePriceFacts(BorrowerFacts, _Savings):
    price: int | None = None
    area: Decimal | None = None


@dataclass(frozen=True)
class _Plan:
    who: Household
    loan: Borrowing | None
    is_large: bool
    zone: Zone
    rules: Rulebook

    def limits(self, price: int) -> dict[str, int]:
        return mortgage.limits(price, self.who, self.loan, self.zone, self.rules)

    def costs(self, price: int) -> ClosingCosts:
        home = Home(self.zone == "regulated", self.is_large)
        return closing_costs(price, self.who, home, self.rules)

    def cash_needed(self, price: int) -> int:
        return price + self.costs(price).total - min(self.limits(price).values())


def calculate(facts: AffordablePriceFacts, sheet: Worksheet) -> None:
    rules = borrower.lending_rules(facts, sheet)
    cash = need_amount(sheet, "cash", facts.cash)
    income = joint_income(sheet, facts.income, facts.monthly_income, facts.spouse_income)
    loan = None
    if income is not None and not sheet.given("ignore_income", facts.ignore_income):
        loan = borrower.borrowing(facts, income, sheet, rules)
    who, is_large = (
        borrower.household(facts, income, sheet, rules),
        owning.is_large(sheet, facts.area),
    )

    def highest(zone: Zone) -> int:
        # Prices that were tried and passed over should leave no caveats behind.
        return highest_price(
            cash, _Plan(who, loan, is_large, zone, mortgage.aside(rules)).cash_needed
        )

    zones = possible_zones(sheet, facts.place, facts.regulated_area, rules)
    plan = _Plan(who, loan, is_large, settle_zone(sheet, facts.place, zones, highest), rules)
    price = highest(plan.zone)
    if not price:
        sheet.ask(
            "cash",
            "그 돈으로는 세금과 수수료까지 치를 수 있는 집이 없습니다. 쓸 수 있는 현금이 얼마인가요?",
        )
    sheet.show(f"지역: {spell_zones(zones)}")
    _report(price, plan, sheet)
    if wanted := sheet.given("price", facts.price):
        gap = plan.cash_needed(wanted) - cash
        sheet.figure("cash_shortfall", "원하는 집에 모자라는 현금", max(0, gap))
        result = f"{won(gap)}이 모자랍니다" if gap > 0 else "지금 현금으로 됩니다"
        sheet.conclude(f"{won(wanted)}짜리 집에는 현금 {won(cash + gap)}이 들어 {result}.")
    if loan is None:
        sheet.conclude("소득 기준(DSR)은 넣지 않은 값이어서, 연소득에 따라 더 낮아질 수 있습니다.")
    elif facts.loan_rate is None:
        sheet.is_estimate = True
        sheet.conclude(f"금리는 연 {percent(loan.rate)}로 가정했습니다.")
    if who.homes and not who.sells_old_home:
        sheet.note("시가표준액이 낮은 집은 취득세 중과에서 빠져 세금이 이보다 적을 수 있습니다.")
    sheet.note("국민주택채권, 법무사 보수, 이사와 수리 비용은 넣지 않았으니 여유를 두세요.")
    borrower.note_duties(sheet, who, zones, rules)


def _report(price: int, plan: _Plan, sheet: Worksheet) -> None:
    found, costs = plan.limits(price), plan.costs(price)
    binding = min(found, key=found.__getitem__)
    lent, needed = found[binding], plan.cash_needed(price)
    sheet.figure("max_price", "살 수 있는 최고 집값", price)
    sheet.figure("max_loan", "그때의 대출금", lent)
    sheet.figure("closing_costs", "세금과 중개보수", costs.total)
    sheet.figure("cash_needed", "필요한 현금", needed)
    sheet.conclude(f"살 수 있는 집값은 최고 {won(price)}입니다.")
    sheet.conclude(
        f"대출은 {won(lent)}({LIMIT_NAMES[binding]} 한도)이고, 세금과 중개보수로 {won(costs.total)}이 듭니다."
    )
    if min(plan.limits(price + PRICE_STEP).values()) < lent:
        sheet.conclude("이 값을 넘는 집은 대출 한도가 오히려 줄어듭니다.")
    if plan.loan and lent:
        months = mortgage.allowed_term(plan.loan.months, plan.zone, plan.rules)
        method: Method = "equal_principal" if plan.loan.equal_principal else "level"
        payment = first_payment(Loan(lent, plan.loan.rate, months, method))
        sheet.figure("monthly_payment", "첫 달 상환액", payment)
        sheet.conclude(f"첫 달 상환액은 {won(payment)}입니다.")
    borrower.show_limits(sheet, price, plan.who, plan.loan, plan.zone, plan.rules)
    sheet.show(f"필요한 현금: {won(price)} + {won(costs.total)} − 대출 {won(lent)} = {won(needed)}")
    earnest = price * _EARNEST_SHARE // 100
    relief = "(생애최초 감면 후)" if plan.who.first_home else ""
    sheet.table(
        ["때", "항목", "현금"],
        [
            ["계약일", f"계약금(관행 {_EARNEST_SHARE}%)", won(earnest)],
            ["잔금일까지", "중도금과 잔금(대출 제외)", won(price - earnest - lent)],
            ["잔금일", f"취득세와 부가세목{relief}", won(costs.tax)],
            ["잔금일", "중개보수 상한(부가세 포함)", won(costs.fee)],
            ["잔금일", "인지세", won(costs.stamp)],
        ],
    )


TOOL = calculator(
    name="affordable_price",
    task="살 수 있는 집값 계산",
    description="현금과 소득으로 대출, 취득세, 중개보수까지 치르고 살 수 있는 최고 집값을 계산합니다.",
    intents=(Intent.COST_CALCULATION, Intent.LOAN_SEARCH),
    facts=AffordablePriceFacts,
    calculate=calculate,
)
