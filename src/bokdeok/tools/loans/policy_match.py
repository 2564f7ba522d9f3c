"""Which policy loans and grants a household can have, and why not the others."""

from dataclasses import replace

from bokdeok.core.intents import Intent
from bokdeok.rules.loans.applicant import Applicant
from bokdeok.rules.loans.policy import is_lease
from bokdeok.tools.calculator import calculator
from bokdeok.tools.loans import rent_tax_credit
from bokdeok.tools.loans.policy_applicant import PolicyFacts, read_applicant
from bokdeok.tools.loans.policy_overview import survey
from bokdeok.tools.loans.policy_product import GRANTS, Enquiry, explain
from bokdeok.tools.loans.rent_tax_credit import RentTaxCreditFacts
from bokdeok.tools.loans.shared import USUAL_TERM, possible_zones
from bokdeok.tools.worksheet import NotModelledError, Worksheet


def calculate(facts: PolicyFacts, sheet: Worksheet) -> None:
    if sheet.given("product", facts.product) == "rent_credit":
        shared = facts.model_dump(include=set(RentTaxCreditFacts.model_fields))
        rent_tax_credit.calculate(RentTaxCreditFacts.model_validate(shared), sheet)
        return
    product = _product(facts, sheet)
    is_purchase = (
        product.startswith(("didimdol", "bogeumjari")) if product else facts.deal == "sale"
    )
    if facts.home_type == "non_housing" or (facts.home_type == "officetel" and is_purchase):
        raise NotModelledError(
            "오피스텔 구입이나 상가·토지의 정책 대출은 계산하지 못합니다. 디딤돌과 보금자리론은 주택을 살 때만 됩니다."
        )
    applicant = read_applicant(facts, sheet)
    if facts.product == "didimdol_newlywed" and product != facts.product:
        applicant = replace(applicant, newlywed=sheet.assume("newlywed", applicant.newlywed, True))
    if product and not is_purchase:
        applicant = _as_tenant(applicant, product, sheet)
    zones = possible_zones(sheet, facts.place, facts.regulated_area, sheet.rules)
    enquiry = Enquiry(facts, applicant, zones, facts.loan_term or USUAL_TERM, sheet.rules)
    if product:
        explain(product, enquiry, sheet)
    else:
        survey(enquiry, sheet)
    if product not in GRANTS:
        sheet.note(
            "법령이 아니라 주택도시기금과 한국주택금융공사의 상품 기준입니다. 소득과 부채, 보증 심사, 방공제에 따라 "
            "실제 한도는 더 적을 수 있으니 계약 전에 기금e든든이나 은행에서 확인하세요."
        )


def _product(facts: PolicyFacts, sheet: Worksheet) -> str | None:
    if facts.product == "newborn_loan":
        deal = facts.deal or ("sale" if facts.price else "jeonse" if facts.deposit else None)
        deal = sheet.need("deal", deal, "집을 사는 대출인가요, 전세 대출인가요?")
        return "didimdol_newborn" if deal == "sale" else "beotimmok_newborn"
    if facts.product == "didimdol_newlywed" and facts.first_home is False:
        # The general product has a tier for newlyweds who have owned before.
        return "didimdol"
    return facts.product


def _as_tenant(applicant: Applicant, product: str, sheet: Worksheet) -> Applicant:
    """An amount with no clue to its role arrives as a price."""
    if applicant.deposit is None and applicant.price and product != "youth_rent":
        del sheet.inputs["price"]
        return replace(applicant, deposit=sheet.assume("deposit", None, applicant.price))
    if applicant.deposit == 0 and is_lease(product):
        sheet.ask("deposit", "버팀목은 보증금을 빌려주는 대출입니다. 보증금이 얼마인가요?")
    return applicant


TOOL = calculator(
    name="policy_match",
    task="정책 대출·지원 자격 확인",
    description="버팀목, 디딤돌, 보금자리론, 청년 월세, 보증료 지원의 자격과 모자라는 요건, 한도, 금리를 확인합니다.",
    intents=(
        Intent.POLICY_INQUIRY,
        Intent.LOAN_SEARCH,
        Intent.LOAN_COMPARISON,
        Intent.COST_CALCULATION,
    ),
    facts=PolicyFacts,
    calculate=calculate,
)
