"""Government and jeonse loans: which one to look at, and what to do at each stage of it."""

from typing import Any

from bokdeok.korean.spelling import spell_won
from bokdeok.matters.ruling import Computed, Known, Ruling

_STAGE, _CLAUSE = "policy_loans_stage", "policy_loans_refund_clause"
_NAMES = {
    "beotimmok_newborn": "신생아 특례 버팀목",
    "beotimmok_newlywed": "신혼 버팀목",
    "beotimmok_youth": "청년 버팀목",
    "beotimmok_general": "일반 버팀목",
    "didimdol_newborn": "신생아 특례 디딤돌",
    "didimdol_newlywed": "신혼 디딤돌",
    "didimdol_first": "생애최초 디딤돌",
    "didimdol_general": "일반 디딤돌",
}


def decide(case: Known) -> Ruling:
    product = _product(case)
    terms = _terms(case, product)
    verdict, ask = _verdict(case, terms)
    values: dict[str, Computed] = {
        "loan_name": _NAMES[product],
        "income_cap": _income_words(terms),
        "home_cap": _by_region(terms["home"]),
        "loan_cap": _by_region(terms["loan"]),
    }
    return Ruling(verdict, ask, values)


def _verdict(case: Known, terms: dict[str, Any]) -> tuple[str, str | None]:
    stage, is_tenant = case.value(_STAGE), case.side == "tenant"
    if stage == "refused":
        clause = case.flag(_CLAUSE)
        if clause is None:
            return "refused", case.first_to_ask(_CLAUSE)
        return ("refused_with_clause" if clause else "refused_without_clause"), None
    if is_tenant and case.flag("policy_loans_landlord_refuses"):
        return "landlord_refuses", case.first_to_ask(_STAGE)
    if is_tenant and stage in ("extending", "moving"):
        return str(stage), None
    if is_tenant and case.flag("policy_loans_sme"):
        return "sme_closed", case.first_to_ask(_STAGE)
    if not is_tenant and case.value("product") == "bogeumjari":
        return "bogeumjari", None
    if case.number("homes_owned"):
        return "owns_home", None
    # The whole test is policy_match's; income alone settles only who is out.
    if (case.number("income") or 0) > terms.get("two_incomes", terms["income"]):
        return "over_income", _widening_question(case)
    if stage == "signed":
        return "apply_now", None
    return "terms", case.first_to_ask(_STAGE, "income")


def _product(case: Known) -> str:
    """The variant that was named, or else the cheapest that the known facts point to."""
    family = "beotimmok" if case.side == "tenant" else "didimdol"
    named = str(case.value("product"))
    if named in _NAMES and named.startswith(family):
        return named
    if named == "newborn_loan" or case.flag("newborn"):
        return f"{family}_newborn"
    if case.side != "tenant":
        return "didimdol_first" if case.flag("first_home") else "didimdol_general"
    if case.flag("newlywed"):
        return "beotimmok_newlywed"
    ages, age = case.rules.table("policy_loans.youth_ages"), case.number("age")
    is_youth = ages["least"] <= age <= ages["most"] if age else case.flag("policy_loans_sme")
    return "beotimmok_youth" if is_youth else "beotimmok_general"


def _terms(case: Known, product: str) -> dict[str, Any]:
    groups = {
        "anyone": True,
        "newlywed": case.flag("newlywed") or product.endswith("_newlywed"),
        "two_children": (case.number("children") or 0) >= 2,
    }
    tiers: list[dict[str, Any]] = case.rules.table(f"policy_loans.{product}")
    return next(tier for tier in tiers if groups.get(tier["group"]))


def _widening_question(case: Known) -> str | None:
    return None if case.flag("newborn") else case.first_to_ask("newborn", "newlywed")


def _income_words(terms: dict[str, Any]) -> str:
    if "two_incomes" in terms:
        return f"{spell_won(terms['income'])}(맞벌이는 {spell_won(terms['two_incomes'])})"
    return spell_won(terms["income"])


def _by_region(limit: int | list[int]) -> str:
    if isinstance(limit, int):
        return spell_won(limit)
    return f"{spell_won(limit[0])}(수도권 밖은 {spell_won(limit[1])})"
