"""The most that may be borrowed to buy a home, and the limit that decides it."""

from dataclasses import replace

from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import percent, won
from bokdeok.rules.loans import mortgage
from bokdeok.rules.loans.mortgage import Borrowing, Household
from bokdeok.rules.loans.schedule import Loan, Method, first_payment
from bokdeok.rules.loans.zones import Zone
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.calculator import Facts, calculator
from bokdeok.tools.loans import borrower
from bokdeok.tools.loans.borrower import LIMIT_NAMES, BorrowerFacts
from bokdeok.tools.loans.shared import (
    as_percentage,
    joint_income,
    need_amount,
    possible_zones,
    settle_zone,
    spell_zones,
)
from bokdeok.tools.worksheet import Worksheet


class _Purchase(Facts):
    price: int | None = None


# The fields of the last base come first.
class MortgageLimitFacts(BorrowerFacts, _Purchase):
    loan_amount: int | None = None


def calculate(facts: MortgageLimitFacts, sheet: Worksheet) -> None:
    rules = borrower.lending_rules(facts, sheet)
    income = joint_income(sheet, facts.income, facts.monthly_income, facts.spouse_income)
    loan = None
    if income is not None and not sheet.given("ignore_income", facts.ignore_income):
        loan = borrower.borrowing(facts, income, sheet, rules)
    if facts.price is None and loan is None:
        sheet.ask("price", "집값이 얼마인가요? 연소득도 알려 주시면 DSR 한도까지 계산합니다.")
    price = None if facts.price is None else need_amount(sheet, "price", facts.price)
    who = borrower.household(facts, income, sheet, rules)

    def lowest(zone: Zone) -> int:
        return min(mortgage.limits(price, who, loan, zone, rules).values())

    zones = possible_zones(sheet, facts.place, facts.regulated_area, rules)
    zone = settle_zone(sheet, facts.place, zones, lowest)
    found, most = mortgage.limits(price, who, loan, zone, rules), lowest(zone)
    sheet.show(f"지역: {spell_zones(zones)}")
    borrower.show_limits(sheet, price, who, loan, zone, rules)
    # What the stated facts fix exactly, whatever the rate turns out to be.
    by_price = min(mortgage.limits(price, who, None, zone, rules).values()) if price else None
    guessed = loan if facts.loan_rate is None else None
    rests_on_guess = guessed is not None and (by_price is None or most < by_price)
    sheet.figure("max_loan", "가정한 금리에서의 대출 한도" if rests_on_guess else "대출 한도", most)
    for name, limit in found.items():
        basis = "가정한 금리에서 " if guessed and name in ("dsr", "dti") else ""
        sheet.figure(f"{name}_limit", f"{basis}{LIMIT_NAMES[name]}에 따른 한도", limit)
    if guessed and rests_on_guess:
        _conclude_at_guessed_rate(sheet, guessed, found, by_price)
    else:
        _conclude(sheet, found, has_price=bool(price), has_income=bool(loan))
        if guessed and most:
            sheet.conclude(f"{_supposing(guessed)} 소득 기준(DSR)에는 걸리지 않습니다.")
    if not price:
        sheet.note(
            "집값을 몰라 LTV와 집값별 상한은 확인하지 않았습니다. 집값에 따라 한도가 더 낮을 수 있습니다."
        )
    if wanted := sheet.given("loan_amount", facts.loan_amount):
        _judge_wanted(sheet, wanted, most, loan, zone, rules)
    if loan:
        _note_payment(sheet, loan, most, found, zone, rules)
    if price:
        _note_better_terms(sheet, facts, income, price, who, loan, zone, rules)
    borrower.note_duties(sheet, who, zones, rules)


def _conclude(
    sheet: Worksheet, found: dict[str, int], *, has_price: bool, has_income: bool
) -> None:
    binding = min(found, key=found.__getitem__)
    most = found[binding]
    if found.get("ltv") == 0:
        sheet.conclude(
            "대출 한도는 0원입니다. 수도권·규제지역에서는 집을 가진 채 한 채 더 사는 대출이 금지됩니다."
        )
        return
    scope = "" if has_price and has_income else "집값 기준 " if has_price else "소득 기준 "
    sheet.conclude(f"{scope}주택담보대출 한도는 {won(most)}입니다.")
    sheet.conclude(f"한도를 정하는 것은 {LIMIT_NAMES[binding]}입니다.")
    if not has_income:
        sheet.note(
            "소득 기준(DSR·DTI)은 이 한도에 넣지 않았습니다. 연소득과 금리를 알려 주시면 함께 계산합니다."
        )


def _supposing(loan: Borrowing) -> str:
    return f"금리를 연 {percent(loan.rate)}로 가정하면"


def _conclude_at_guessed_rate(
    sheet: Worksheet, loan: Borrowing, found: dict[str, int], by_price: int | None
) -> None:
    binding = min(found, key=found.__getitem__)
    sheet.is_estimate = True
    sheet.conclude(
        f"{_supposing(loan)} 주택담보대출 한도는 약 {won(found[binding])}이고, "
        f"한도를 정하는 것은 {LIMIT_NAMES[binding]}입니다."
    )
    if by_price is not None:
        sheet.figure("limit_by_price", "소득을 따지기 전의 집값 기준 한도", by_price)
        sheet.conclude(f"집값 기준으로는 {won(by_price)}이지만 소득 기준에 먼저 걸립니다.")
    sheet.conclude("실제 대출 금리를 알려 주시면 다시 계산합니다.")


def _judge_wanted(
    sheet: Worksheet, wanted: int, most: int, loan: Borrowing | None, zone: Zone, rules: Rulebook
) -> None:
    # With a limit left unchecked, only a no is certain.
    if (loan and "price" in sheet.inputs) or wanted > most:
        sheet.figure("within_limit", "원하는 대출금이 한도 이내", wanted <= most)
    verdict = (
        f"{won(most)} 안에 듭니다" if wanted <= most else f"한도를 {won(wanted - most)} 넘습니다"
    )
    sheet.conclude(f"원하는 {won(wanted)}은 {verdict}.")
    if loan and loan.income:
        cost = mortgage.dsr_test(loan, zone, rules).yearly_cost
        ratio = (wanted * cost + loan.other_payments) / loan.income
        sheet.figure("dsr", "원하는 대출금의 스트레스 DSR", as_percentage(ratio), "%")
        sheet.conclude(f"그때의 스트레스 DSR은 {percent(ratio, 2)}입니다.")


def _note_payment(
    sheet: Worksheet, loan: Borrowing, most: int, found: dict[str, int], zone: Zone, rules: Rulebook
) -> None:
    if most:
        months = mortgage.allowed_term(loan.months, zone, rules)
        method: Method = "equal_principal" if loan.equal_principal else "level"
        payment = first_payment(Loan(most, loan.rate, months, method))
        sheet.figure("monthly_payment", "한도까지 빌릴 때의 첫 달 상환액", payment)
        sheet.note(
            f"한도까지 빌리면 첫 달에 {won(payment)}을 갚습니다. 스트레스 금리는 심사에만 쓰고 실제로 내지는 않습니다."
        )
    if most == found["dsr"] < rules.whole("lending.dsr_free_debt"):
        free = rules.spelled("lending.dsr_free_debt")
        sheet.note(
            f"모든 대출의 합계가 {free} 이하이면 DSR 규제를 받지 않아, 은행 심사에 따라 더 나올 수 있습니다."
        )


def _note_better_terms(
    sheet: Worksheet,
    facts: MortgageLimitFacts,
    income: int | None,
    price: int,
    who: Household,
    loan: Borrowing | None,
    zone: Zone,
    rules: Rulebook,
) -> None:
    """What an assumption about the buyer costs, for each one that matters."""

    def most(household: Household) -> int:
        return min(mortgage.limits(price, household, loan, zone, mortgage.aside(rules)).values())

    ceiling = rules.spelled("lending.modest_income")
    others = [
        ("first_home", "생애최초라면", facts.first_home is None, replace(who, first_home=True)),
        (
            "modest",
            f"부부 합산 소득 {ceiling} 이하의 무주택 세대주(서민·실수요자)라면",
            facts.modest_buyer is None and income is None,
            replace(who, is_modest=True),
        ),
        ("selling", "기존 집을 파는 조건이라면", who.homes == 1, replace(who, sells_old_home=True)),
    ]
    for name, phrase, is_open, other in others:
        if is_open and most(other) > most(who):
            sheet.figure(f"max_loan_{name}", f"{phrase} 한도", most(other))
            basis = " 가정한 금리에서" if loan and facts.loan_rate is None else ""
            sheet.conclude(f"{phrase}{basis} {won(most(other))}까지 됩니다.")


TOOL = calculator(
    name="mortgage_limit",
    task="주택담보대출 한도 계산",
    description="LTV, 집값별 상한, DTI, 스트레스 DSR로 주택 구입 대출의 한도와 그 한도를 정하는 규제를 계산합니다.",
    intents=(Intent.LOAN_SEARCH, Intent.COST_CALCULATION, Intent.POLICY_INQUIRY),
    facts=MortgageLimitFacts,
    calculate=calculate,
)
