"""The facts of someone who asks about housing support."""

from datetime import date
from decimal import Decimal
from typing import Literal

from bokdeok.rules.loans.applicant import Applicant
from bokdeok.tools.calculator import Facts
from bokdeok.tools.loans.shared import HomeType, check_first_home, joint_income, need_amount
from bokdeok.tools.worksheet import Worksheet

Product = Literal[
    "beotimmok",
    "beotimmok_general",
    "beotimmok_youth",
    "beotimmok_newlywed",
    "beotimmok_newborn",
    "didimdol",
    "didimdol_general",
    "didimdol_first",
    "didimdol_newlywed",
    "didimdol_newborn",
    "newborn_loan",
    "bogeumjari",
    "youth_rent",
    "guarantee_fee",
    "rent_credit",
]


class PolicyFacts(Facts):
    product: Product | None = None
    deal: Literal["sale", "jeonse", "wolse"] | None = None
    price: int | None = None
    deposit: int | None = None
    income: int | None = None
    monthly_income: int | None = None
    spouse_income: int | None = None
    rent: int | None = None
    net_assets: int | None = None
    loan_amount: int | None = None
    place: str | None = None
    regulated_area: bool | None = None
    area: Decimal | None = None
    home_type: HomeType | None = None
    age: int | None = None
    children: int | None = None
    homes_owned: int | None = None
    selling_old_home: bool | None = None
    first_home: bool | None = None
    married: bool | None = None
    newlywed: bool | None = None
    newborn: bool | None = None
    two_earners: bool | None = None
    registered_landlord: bool | None = None
    loan_term: int | None = None
    months_married: int | None = None
    months_paid: int | None = None
    contract_date: date | None = None


def read_applicant(facts: PolicyFacts, sheet: Worksheet) -> Applicant:
    check_first_home(sheet, facts.first_home, facts.homes_owned)
    income = joint_income(sheet, facts.income, facts.monthly_income, facts.spouse_income)
    spouse, lower = facts.spouse_income, None
    if income is not None and spouse is not None:
        lower = min(spouse, income - spouse)
    newlywed = sheet.given("newlywed", facts.newlywed)
    if (months := sheet.given("months_married", facts.months_married)) is not None:
        newlywed = months <= 12 * sheet.rules.whole("policy_loans.newlywed_years")
    married = True if months is not None or spouse else sheet.given("married", facts.married)
    return Applicant(
        income=income,
        lower_income=lower,
        two_earners=sheet.given("two_earners", facts.two_earners) if lower is None else lower > 0,
        net_assets=sheet.given("net_assets", facts.net_assets),
        age=sheet.given("age", facts.age),
        married=married,
        newlywed=False if newlywed is None and married is False else newlywed,
        newborn=sheet.given("newborn", facts.newborn),
        children=sheet.given("children", facts.children) or 0,
        homes=sheet.given("homes_owned", facts.homes_owned),
        sells_old_home=bool(sheet.given("selling_old_home", facts.selling_old_home)),
        first_home=sheet.given("first_home", facts.first_home),
        area=sheet.given("area", facts.area),
        deposit=sheet.given("deposit", facts.deposit),
        price=None if facts.price is None else need_amount(sheet, "price", facts.price),
        rent=0 if facts.deal == "jeonse" and not facts.rent else sheet.given("rent", facts.rent),
        registered_landlord=sheet.given("registered_landlord", facts.registered_landlord),
        contracted=sheet.given("contract_date", facts.contract_date),
    )
