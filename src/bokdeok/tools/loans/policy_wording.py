"""The conditions of housing support, in words."""

from decimal import Decimal

from bokdeok.core.case import fact_types
from bokdeok.korean.spelling import spell_date, spell_number, spell_won
from bokdeok.rules.loans.applicant import Condition, Match
from bokdeok.rules.rulebook import Rulebook

_MEASURES = {
    "income": "연소득",
    "each_income": "한 사람의 연소득",
    "monthly_income": "월소득",
    "net_assets": "순자산",
    "area": "전용면적",
    "deposit": "보증금",
    "price": "집값",
}
_PLAIN = {
    "no_home": "세대 전체 무주택",
    "newborn": "2년 내 출산·입양",
    "first_home": "생애최초 구입",
    "parents": "부모와 따로 살고 부모 가구의 소득·재산도 기준 이하",
    "private_landlord": "등록임대주택이 아닐 것",
    "pays_rent": "월세를 낼 것",
}


def product_name(product: str) -> str:
    return fact_types()["product"].choices[product]


def requirement(condition: Condition, rules: Rulebook) -> str:
    if measure := _MEASURES.get(condition.subject):
        limit = "기준" if condition.limit is None else _amount(condition, condition.limit)
        usual = f"{measure} {limit} 이하"
        return f"{usual}(넘어도 {way_out(condition)} 가능)" if condition.way_out else usual
    match condition.subject:
        case "youth":
            ages = rules.table("policy_loans.youth_ages")
            return f"만 {ages['least']}~{ages['most']}세"
        case "newlywed":
            return f"혼인 {rules.spelled('policy_loans.newlywed_years')} 이내"
        case "not_young_single":
            return f"만 {condition.limit}세 미만 미혼 단독세대주가 아닐 것"
        case "open_round":
            terms = rules.table("policy_loans.youth_rent")
            return f"신청 기간({spell_date(terms['opens'])}~{spell_date(terms['closes'])})"
        case subject:
            return _PLAIN[subject]


def shortfall(condition: Condition, rules: Rulebook) -> str:
    """Why a condition is missed, and by how much."""
    measure = _MEASURES.get(condition.subject)
    if measure and condition.actual is not None and condition.limit is not None:
        excess = _amount(condition, condition.actual - condition.limit)
        return f"{measure} 기준 {_amount(condition, condition.limit)}보다 {excess} 초과"
    verdict = "아님" if condition.subject == "open_round" else "요건 미충족"
    return f"{requirement(condition, rules)} {verdict}"


def way_out(condition: Condition) -> str:
    limit = spell_won(condition.way_out_limit)
    match condition.way_out:
        case "two_earners":
            return f"맞벌이로 합산 {limit} 이하이고 각자 {spell_won(condition.limit or 0)} 이하이면"
        case "one_income":
            return f"신청인 혼자의 소득이 {limit} 이하이면"
        case "earnings_deduction":
            return "근로소득 공제를 뺀 금액이 기준 이하이면"
        case _:
            return "가구원 수에 따른 기준 이하이면"


def verdict(match: Match) -> str:
    if match.missed:
        return "안 됨"
    return "예외에 해당하면 가능" if match.hinges_on else "확인 필요" if match.unknown else "가능"


def reasons(match: Match, rules: Rulebook) -> str:
    if match.missed:
        return ", ".join(shortfall(condition, rules) for condition in match.missed)
    return ", ".join(requirement(condition, rules) for condition in match.unknown)


def _amount(condition: Condition, value: int | Decimal) -> str:
    if condition.subject == "area":
        return f"{spell_number(round(Decimal(value), 2))}㎡"
    return spell_won(int(value))
