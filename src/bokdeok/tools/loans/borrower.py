"""The facts of a mortgage borrower, read and explained in one way for every tool."""

from datetime import date
from decimal import Decimal
from math import floor
from typing import Literal

from bokdeok.korean.spelling import percent, spell_date, spell_months, won
from bokdeok.rules.loans import mortgage
from bokdeok.rules.loans.mortgage import Borrowing, Household, RateType
from bokdeok.rules.loans.schedule import Method
from bokdeok.rules.loans.zones import Zone
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts
from bokdeok.tools.loans.shared import (
    USUAL_LOAN_RATE,
    USUAL_TERM,
    HomeType,
    check_first_home,
    share,
)
from bokdeok.tools.worksheet import NotModelledError, Worksheet

Purpose = Literal["purchase", "living", "deposit_return", "refinance", "presale", "business"]

LIMIT_NAMES = {"ltv": "LTV", "cap": "집값별 대출 상한", "dsr": "DSR", "dti": "DTI"}
_BUYER_NAMES = {
    "ordinary": "무주택 또는 처분 조건 1주택",
    "first_home": "생애최초",
    "modest": "서민·실수요자",
    "additional": "추가 주택 구입",
}
_USUAL_FIXED_MONTHS = 60
_USUAL_CREDIT_RATE = Decimal(6)
_SHORTEST_TERM = 12


class BorrowerFacts(Facts):
    income: int | None = None
    monthly_income: int | None = None
    spouse_income: int | None = None
    place: str | None = None
    regulated_area: bool | None = None
    homes_owned: int | None = None
    first_home: bool | None = None
    selling_old_home: bool | None = None
    modest_buyer: bool | None = None
    loan_rate: Decimal | None = None
    loan_term: int | None = None
    rate_type: RateType | None = None
    fixed_period: int | None = None
    stress_rate: Decimal | None = None
    repayment: Method | None = None
    non_bank: bool | None = None
    yearly_debt_payments: int | None = None
    monthly_debt_payments: int | None = None
    credit_loan: int | None = None
    credit_loan_rate: Decimal | None = None
    ignore_income: bool | None = None
    loan_purpose: Purpose | None = None
    home_type: HomeType | None = None
    contract_date: date | None = None


def lending_rules(facts: BorrowerFacts, sheet: Worksheet) -> Rulebook:
    """Those in force at the contract, once the case is one that we compute."""
    if facts.home_type in ("officetel", "non_housing"):
        raise NotModelledError(
            "오피스텔, 상가, 토지의 담보대출 한도는 계산하지 못합니다. 주택과 기준이 다르니 은행에 확인하세요."
        )
    if facts.loan_purpose not in (None, "purchase"):
        raise NotModelledError(
            "생활안정자금, 보증금 반환, 대환, 중도금·이주비, 사업자 대출의 한도는 계산하지 못합니다. "
            "개인이 집을 사는 대출과 기준이 다르니 은행에 확인하세요."
        )
    day = sheet.given("contract_date", facts.contract_date)
    if day is None:
        return sheet.rules
    sheet.note(
        f"{spell_date(day)}의 규제로 계산했습니다. 새 규제 시행 전날까지 대출을 신청했거나 "
        "계약하고 계약금을 냈다면 종전 규제가 적용됩니다."
    )
    return sheet.rules.on(day)


def household(
    facts: BorrowerFacts, income: int | None, sheet: Worksheet, rules: Rulebook
) -> Household:
    check_first_home(sheet, facts.first_home, facts.homes_owned)
    if sheet.given("first_home", facts.first_home):
        return Household(first_home=True)
    homes = sheet.assume("homes_owned", facts.homes_owned, 1 if facts.selling_old_home else 0)
    if homes:
        sells = homes == 1 and sheet.assume("selling_old_home", facts.selling_old_home, False)
        return Household(homes, sells)
    sheet.assume("first_home", facts.first_home, False)
    said = sheet.given("modest_buyer", facts.modest_buyer)
    if income is None:
        return Household(is_modest=bool(said))
    return Household(is_modest=said is not False and income <= rules.whole("lending.modest_income"))


def borrowing(facts: BorrowerFacts, income: int, sheet: Worksheet, rules: Rulebook) -> Borrowing:
    if facts.repayment == "bullet":
        raise NotModelledError(
            "만기일시상환 대출의 DSR 한도는 계산하지 못합니다. 집을 사는 대출은 대개 분할상환만 됩니다."
        )
    months = sheet.assume("loan_term", facts.loan_term, USUAL_TERM)
    if months < _SHORTEST_TERM:
        sheet.ask("loan_term", "주택담보대출 기간으로는 너무 짧습니다. 대출 기간이 몇 년인가요?")
    rate_type, fixed_months = _rate_type(facts, months, sheet)
    payments, interest = _other_debts(facts, sheet, rules)
    stress = sheet.given("stress_rate", facts.stress_rate)
    return Borrowing(
        income,
        share(sheet.assume("loan_rate", facts.loan_rate, USUAL_LOAN_RATE)),
        months,
        rate_type,
        fixed_months,
        equal_principal=sheet.assume("repayment", facts.repayment, "level") == "equal_principal",
        non_bank=bool(sheet.given("non_bank", facts.non_bank)),
        other_payments=payments,
        other_interest=interest,
        stress=None if stress is None else share(stress),
    )


def _rate_type(facts: BorrowerFacts, months: int, sheet: Worksheet) -> tuple[RateType, int]:
    kind = facts.rate_type
    if facts.fixed_period and kind != "periodic":
        # "5년 고정" is fixed only at first, whichever of its two words was picked up.
        kind = "mixed" if facts.fixed_period < months else "fixed"
        sheet.given("fixed_period", facts.fixed_period)
    sheet.assume("rate_type", kind, "variable")
    if kind == "fixed":
        sheet.note(
            "만기까지 고정으로 보았습니다. 처음 몇 년만 고정이면 스트레스 금리가 붙어 한도가 줄어듭니다."
        )
    if kind in ("mixed", "periodic"):
        return kind, sheet.assume("fixed_period", facts.fixed_period, _USUAL_FIXED_MONTHS)
    return kind or "variable", 0


def _other_debts(facts: BorrowerFacts, sheet: Worksheet, rules: Rulebook) -> tuple[int, int]:
    """A year's payments and interest. Payments of unknown make-up count wholly as interest."""
    paid = 12 * (sheet.given("monthly_debt_payments", facts.monthly_debt_payments) or 0)
    yearly = sheet.given("yearly_debt_payments", facts.yearly_debt_payments) or 0
    # The same payments may be stated both ways.
    paid = paid if yearly == paid else paid + yearly
    balance = sheet.given("credit_loan", facts.credit_loan)
    if not balance:
        if not paid:
            sheet.assume("yearly_debt_payments", facts.yearly_debt_payments, 0)
        return paid, paid
    rate = share(sheet.assume("credit_loan_rate", facts.credit_loan_rate, _USUAL_CREDIT_RATE))
    burden = mortgage.credit_loan_burden(balance, rate, rules)
    years = rules.spelled("lending.credit_loan_years")
    sheet.show(f"신용대출의 연 상환액: {won(balance)} ÷ {years} + 이자 = {won(burden)}")
    return paid + burden, paid + floor(balance * rate)


def show_limits(
    sheet: Worksheet,
    price: int | None,
    who: Household,
    loan: Borrowing | None,
    zone: Zone,
    rules: Rulebook,
) -> None:
    buyer, found = who.buyer(price, rules), mortgage.limits(price, who, loan, zone, rules)
    if price:
        ratio = mortgage.ltv(buyer, zone, rules)
        sheet.show(
            f"LTV({_BUYER_NAMES[buyer]}): {won(price)} × {percent(ratio)} = {won(floor(price * ratio))}"
        )
        if found["ltv"] < floor(price * ratio):
            cap = rules.spelled("lending.first_home_cap")
            sheet.show(f"생애최초 우대는 {cap}까지여서, 일반 LTV와 견주어 큰 {won(found['ltv'])}")
    if "cap" in found:
        sheet.show(
            f"수도권·규제지역의 집값별 대출 상한: {'' if price else '많아야 '}{won(found['cap'])}"
        )
    if loan:
        test = mortgage.dsr_test(loan, zone, rules)
        others = f" − 다른 대출 {won(loan.other_payments)}" if loan.other_payments else ""
        sheet.show(
            f"1년에 갚을 수 있는 돈: {won(loan.income)} × DSR {percent(test.ratio)}{others} = {won(test.room)}"
        )
        sheet.show(
            f"DSR 한도: 금리 {percent(loan.rate)} + 스트레스 금리 {percent(test.stress)}p, "
            f"{spell_months(test.months)} 상환이면 {won(test.limit)}(만 원 미만 버림)"
        )
        if test.months < loan.months:
            sheet.note(
                f"수도권·규제지역은 만기가 최장 {spell_months(test.months)}이어서 그 기간으로 계산했습니다."
            )
        if loan.equal_principal:
            sheet.note(
                "원금균등은 가장 많이 내는 첫해 상환액으로 계산했습니다. 은행의 산정 방식에 따라 달라질 수 있습니다."
            )
            sheet.is_estimate = True
    if "dti" in found:
        sheet.show(f"DTI 한도: {won(found['dti'])}")


def note_duties(sheet: Worksheet, who: Household, zones: list[Zone], rules: Rulebook) -> None:
    if conditions := mortgage.metro_conditions(zones[0], rules):
        selling = f", 기존 집도 {conditions['sell_old_home']}개월 안에 팔아야" * who.sells_old_home
        verb = f"전입해야 하고{selling}" if selling else "전입해야"
        sheet.note(
            f"수도권·규제지역에서 대출로 집을 사면 {conditions['move_in']}개월 안에 {verb} 합니다."
        )
    sheet.note(
        "법령이 아니라 금융위원회의 가계대출 규제에 따른 상한입니다. 은행은 시세 평가, 방공제, 자체 심사로 "
        "이보다 적게 빌려줄 수 있으니 계약금을 내기 전에 확인하세요."
    )
