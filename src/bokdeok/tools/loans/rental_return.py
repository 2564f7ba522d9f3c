"""The return on buying a home to let."""

from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import Literal

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, spell_months, won
from bokdeok.rules.loans import returns
from bokdeok.rules.loans.mortgage import Household
from bokdeok.rules.loans.purchase import Home, closing_costs
from bokdeok.rules.loans.returns import Investment
from bokdeok.rules.regions import is_regulated
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.loans import owning
from bokdeok.tools.loans.shared import USUAL_LOAN_RATE, HomeType, as_percentage, need_amount, share
from bokdeok.tools.worksheet import Worksheet

_USUAL_HORIZON = 60
_USUAL_SWING = Decimal(3)


class RentalReturnFacts(Facts):
    price: int | None = None
    deposit: int | None = None
    rent: int | None = None
    loan_amount: int | None = None
    yearly_costs: int | None = None
    official_price: int | None = None
    loan_rate: Decimal | None = None
    vacancy_rate: Decimal | None = None
    price_growth: Decimal | None = None
    horizon: int | None = None
    deal: Literal["sale", "jeonse", "wolse"] | None = None
    homes_owned: int | None = None
    place: str | None = None
    regulated_area: bool | None = None
    home_type: HomeType | None = None
    area: Decimal | None = None
    is_company: bool | None = None


def calculate(facts: RentalReturnFacts, sheet: Worksheet) -> None:
    price = need_amount(sheet, "price", facts.price)
    if facts.deal == "jeonse" and not facts.rent:
        rent, deposit = 0, need_amount(sheet, "deposit", facts.deposit)
    else:
        rent = 12 * sheet.need(
            "rent", facts.rent, "월세를 얼마 받나요? 전세라면 0원이라고 알려 주세요."
        )
        deposit = sheet.assume("deposit", facts.deposit, 0)
    loan = sheet.assume("loan_amount", facts.loan_amount, 0)
    if deposit + loan >= price:
        sheet.ask(
            "price",
            "보증금과 대출을 합하면 집값 이상이어서 수익률을 낼 수 없습니다. 집값이 얼마인가요?",
        )
    rate = share(sheet.assume("loan_rate", facts.loan_rate, USUAL_LOAN_RATE)) if loan else 0
    interest = floor(loan * rate)
    if rent:
        _simple_yields(price, deposit, loan, rent, interest, sheet)
    if facts.home_type == "non_housing" or facts.is_company:
        sheet.conclude("상가·토지와 법인은 세금이 달라 세후 수익률은 계산하지 못합니다.")
        return
    home, others = _home(facts, sheet), sheet.assume("homes_owned", facts.homes_owned, 1)
    official = owning.official_price(sheet, facts.official_price, price)
    received = floor(
        rent * (1 - share(sheet.assume("vacancy_rate", facts.vacancy_rate, Decimal(0))))
    )
    investment = Investment(
        price,
        closing_costs(price, Household(others), home, sheet.rules).total,
        deposit,
        loan,
        received,
        owning.yearly_costs(sheet, facts.yearly_costs, official, one_home=not others),
        interest,
        returns.rental_income_tax(received, official, others, sheet.rules),
    )
    sheet.is_estimate = True
    _yields_after_costs(investment, sheet)
    _scenarios(facts, investment, home, others, sheet)


def _simple_yields(
    price: int, deposit: int, loan: int, rent: int, interest: int, sheet: Worksheet
) -> None:
    gross, usual = Fraction(rent, price), Fraction(rent - interest, price - deposit - loan)
    sheet.figure("rental_yield", "임대수익률(세금·비용 전)", as_percentage(usual), "%")
    sheet.figure("gross_yield", "집값 대비 총수익률", as_percentage(gross), "%")
    sheet.conclude(f"세금과 비용을 빼기 전 임대수익률은 연 {percent(usual, 2)}입니다.")
    earned = f"(연 월세 {won(rent)} − 이자 {won(interest)})" if loan else f"연 월세 {won(rent)}"
    sheet.show(f"{earned} ÷ 보증금과 대출을 뺀 {won(price - deposit - loan)} = {percent(usual, 2)}")
    sheet.show(f"총수익률: 연 월세 ÷ 집값 {won(price)} = {percent(gross, 2)}")


def _home(facts: RentalReturnFacts, sheet: Worksheet) -> Home:
    if facts.place and facts.regulated_area is None:
        regulated = sheet.by_place(facts.place, lambda place: is_regulated(place, sheet.rules))
    else:
        regulated = sheet.assume("regulated_area", facts.regulated_area, False)
    is_officetel = sheet.assume("home_type", facts.home_type, "apartment") == "officetel"
    return Home(regulated, owning.is_large(sheet, facts.area), is_officetel)


def _yields_after_costs(it: Investment, sheet: Worksheet) -> None:
    on_cash = Fraction(it.cash_flow, it.equity)
    sheet.figure("cash_invested", "실투자금", it.equity)
    sheet.figure("yearly_cash_flow", "연 세후 현금흐름", it.cash_flow)
    sheet.show(
        f"실투자금: 집값 + 취득 비용 {won(it.closing_costs)} − 보증금 − 대출 = {won(it.equity)}"
    )
    sheet.show(
        f"연 현금흐름: 받는 월세 {won(it.rent)} − 보유 비용 {won(it.running_costs)} − 이자 {won(it.interest)} "
        f"− 임대소득세 {won(it.income_tax)} = {won(it.cash_flow)}"
    )
    if it.rent:
        sheet.figure("net_yield", "순수익률(대출·소득세 전)", as_percentage(it.net_yield), "%")
        sheet.figure("cash_on_cash", "실투자금 대비 세후 현금수익률", as_percentage(on_cash), "%")
        sheet.show(
            f"순수익률: (받는 월세 − 보유 비용) ÷ {won(it.equity + it.loan)} = {percent(it.net_yield, 2)}"
        )
        sheet.conclude(
            f"취득 비용, 보유 비용, 세금까지 넣으면 실투자금 대비 연 {percent(on_cash, 2)}입니다."
        )
    if it.income_tax and it.rent > sheet.rules.whole("income_tax.separate_taxation_ceiling"):
        ceiling = sheet.rules.spelled("income_tax.separate_taxation_ceiling")
        sheet.note(
            f"월세 수입이 연 {ceiling}을 넘으면 종합과세되어, 여기서 분리과세로 어림한 세금과 달라집니다."
        )


def _scenarios(
    facts: RentalReturnFacts, it: Investment, home: Home, others: int, sheet: Worksheet
) -> None:
    months = sheet.assume("horizon", facts.horizon, _USUAL_HORIZON)
    swing = share(sheet.assume("price_growth", facts.price_growth or None, _USUAL_SWING))
    cases = {
        "down": (f"연 {percent(swing)} 하락", -swing),
        "flat": ("보합", Fraction(0)),
        "up": (f"연 {percent(swing)} 상승", swing),
    }
    rows = []
    for name, (label, growth) in cases.items():
        price, cost = max(1, returns.grown(it.price, growth, months)), it.price + it.closing_costs
        sale = returns.sell(price, cost, months, home, sheet.rules, other_homes=others)
        back = sale.proceeds - it.deposit - it.loan
        rate = returns.irr(it.equity, Fraction(it.cash_flow, 12), back, months)
        profit = back - it.equity + it.cash_flow * months // 12
        if rate is None:
            spelled = "산출 불가(투자금 전액 손실 수준)" if profit < 0 else "산출 불가"
        else:
            spelled = percent(rate, 1)
            sheet.figure(
                f"irr_{name}", f"집값 {label} 시 세후 IRR", float(round(100 * rate, 1)), "%"
            )
        rows.append([label, won(price), won(sale.tax), won(profit), spelled])
    sheet.table(["집값", "매도가", "양도세(지방소득세 포함)", "세후 손익", "세후 IRR"], rows)
    listed = ", ".join(f"{row[0]} 시 {row[-1]}" for row in rows)
    sheet.conclude(
        f"{spell_months(months)} 뒤에 팔 때의 세후 연 수익률(IRR)은 집값 {listed}입니다."
    )
    sheet.note(
        "월세, 금리, 세법이 그대로이고 대출은 이자만 낸다고 본 가정이며 전망이 아닙니다. 그 대출이 규제상 되는지, "
        "보증금의 간주임대료, 건강보험료, 저가 주택의 중과 제외는 따지지 않았습니다."
    )


TOOL = calculator(
    name="rental_return",
    task="임대수익률 계산",
    description="임대수익률, 실투자금 대비 현금수익률, 집값 하락·보합·상승 때의 세후 IRR을 계산합니다.",
    intents=(Intent.ROI_CALCULATION, Intent.COST_CALCULATION),
    facts=RentalReturnFacts,
    calculate=calculate,
)
