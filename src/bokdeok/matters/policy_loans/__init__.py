"""Government and jeonse loans: which one to look at, and what to do at each stage of it."""

from dataclasses import replace
from fractions import Fraction
from math import ceil, floor
from typing import Any

from bokdeok.core.errors import NoRuleError
from bokdeok.korean.places import places_meant
from bokdeok.korean.spelling import percent, spell_won
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import add_months
from bokdeok.rules.loans.applicant import Applicant, Match
from bokdeok.rules.loans.mortgage import aside
from bokdeok.rules.loans.policy import bogeumjari, entry_conditions, fund_loan
from bokdeok.rules.loans.policy_rates import rate_range
from bokdeok.rules.loans.zones import Zone, zone_of

_STAGE, _CLAUSE = "policy_loans_stage", "policy_loans_refund_clause"
_MONTHS = 360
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
    loans = _loans(case, product)
    verdict, ask = _verdict(case, terms, loans)
    values: dict[str, Computed] = {
        "loan_name": _NAMES[product],
        "income_cap": _income_words(terms),
        "home_cap": _by_region(terms["home"]),
        "loan_cap": _by_region(terms["loan"]),
    }
    if income := _income(case):
        values["household_income"] = income
    if case.side == "tenant" and (deposit := _home_value(case)):
        values["lease_sum"] = deposit
    if (closing := case.day("balance_date")) and closing > case.rules.day:
        values["closing_ahead"] = closing
    if verdict == "bogeumjari":
        values |= _bogeumjari_figures(case)
    elif verdict == "single_household":
        values["single_bar"] = _single_bar(case)
    elif _may_borrow(case, product, terms):
        values |= _estimate(case, loans) | _cash_test(case, loans)
        if income and (any(loans) or not loans):
            values |= _rate_figures(case, product, loans)
        if 0 < income <= terms["income"]:
            values["income_within"] = income
    if case.side == "tenant":
        values |= _lease_figures(case)
    return Ruling(verdict, ask, values)


def _income(case: Known) -> int:
    own = case.number("income") or 12 * (case.number("monthly_income") or 0)
    return own + (case.number("spouse_income") or 0) if own else 0


def _is_over_income(case: Known, terms: dict[str, Any]) -> bool:
    return bool(_income(case) > terms.get("two_incomes", terms["income"]))


def _may_borrow(case: Known, product: str, terms: dict[str, Any]) -> bool:
    """No figure is given for a loan that was refused, or that a known fact rules out."""
    entry = entry_conditions(product, _applicant(case), case.rules)
    is_outside = any(condition.met is False for condition in entry)
    is_refused = case.value(_STAGE) == "refused"
    return not (
        is_outside or is_refused or case.number("homes_owned") or _is_over_income(case, terms)
    )


def _home_value(case: Known) -> int | None:
    """A tenant's "2억짜리 빌라" is read as a price, and stands for a deposit not otherwise told."""
    return (case.number("deposit") if case.side == "tenant" else None) or case.number("price")


def _applicant(case: Known) -> Applicant:
    value = _home_value(case)
    return Applicant(
        income=_income(case) or None,
        age=case.number("age"),
        married=case.flag("married"),
        newlywed=case.flag("newlywed"),
        newborn=case.flag("newborn"),
        children=case.number("children") or 0,
        first_home=case.flag("first_home"),
        deposit=value,
        price=value,
    )


def _zones(case: Known) -> list[Zone]:
    places = places_meant(str(case.value("place") or ""))
    outside = {zone_of(place, case.rules) == "provincial" for place in places} or {False, True}
    return ["provincial" if each else "capital" for each in sorted(outside)]


def _loans(case: Known, product: str) -> list[int]:
    """The most that is lent in and outside 수도권, as far as either is possible; 0 if too dear."""
    if not _home_value(case):
        return []
    matches = (fund_loan(product, _applicant(case), zone, case.rules) for zone in _zones(case))
    return [
        0 if any(it.subject in ("deposit", "price") for it in match.missed) else match.amount
        for match in matches
    ]


def _estimate(case: Known, loans: list[int]) -> dict[str, Computed]:
    if not any(loans):
        return {}
    if len(set(loans)) == 1:
        return {"loan_estimate": loans[0], "own_money": (_home_value(case) or 0) - loans[0]}
    outside = spell_won(loans[1]) if loans[1] else "보증금 상한 초과"
    return {"loan_estimate": f"{spell_won(loans[0])}(수도권 밖은 {outside})"}


def _cash_test(case: Known, loans: list[int]) -> dict[str, Computed]:
    """Whether loan and savings reach the home's value; nothing if the region would decide it."""
    # The same money is read under either name, so the later word on it stands.
    told = [name for name in ("cash", "policy_loans_savings") if name in case.facts]
    latest = max(told, key=lambda name: case.facts[name].turn, default="cash")
    cash, value = case.number(latest), _home_value(case)
    if cash is None or not value or not any(loans):
        return {}
    if (gap := value - cash - max(loans)) > 0:
        return {"savings": cash, "shortfall": gap}
    return {"savings": cash, "loan_needed": value - cash} if 0 < value - cash <= min(loans) else {}


def _rates(case: Known, match: Match, zones: list[Zone]) -> list[Fraction]:
    ranges = (rate_range(match, _applicant(case), _MONTHS, zone, case.rules) for zone in zones)
    return sorted({rate for each in ranges for rate in each or ()})


def _rate_words(rates: list[Fraction]) -> str:
    return percent(rates[0]) if len(rates) == 1 else f"{percent(rates[0])}에서 {percent(rates[-1])}"


def _rate_figures(case: Known, product: str, loans: list[int]) -> dict[str, Computed]:
    zones = _zones(case)
    try:
        rates = _rates(case, fund_loan(product, _applicant(case), zones[0], case.rules), zones)
    except NoRuleError:
        return {}
    values: dict[str, Computed] = {"rate_estimate": _rate_words(rates)}
    if case.side == "tenant" and loans:
        values["most_interest"] = ceil(max(loans) * rates[-1] / 12 / 1000) * 1000
    return values


def _bogeumjari_figures(case: Known) -> dict[str, Computed]:
    homes, sells = case.number("homes_owned"), case.flag("selling_old_home")
    applicant = replace(_applicant(case), homes=homes, sells_old_home=sells is not False)
    try:
        match = bogeumjari(applicant, case.rules)
        rates = _rates(case, match, ["capital", "regulated"])
    except NoRuleError:
        return {}
    if match.missed:
        subjects = {"no_home": "주택 수", "income": "소득", "price": "집값"}
        return {"bogeumjari_missed": "·".join(subjects[it.subject] for it in match.missed)}
    values: dict[str, Computed] = {"bogeumjari_estimate": match.amount}
    return values | ({"rate_estimate": _rate_words(rates)} if rates else {})


def _single_bar(case: Known) -> str:
    """What shuts an unmarried buyer out of 디딤돌, if they are a household of one."""
    applicant = _applicant(case)
    if case.side == "tenant" or applicant.married is not False or not applicant.is_alone:
        return ""
    single = aside(case.rules).table("policy_loans.didimdol_single")
    if applicant.age and applicant.age < single["least_age"]:
        return f"만 {single['least_age']}세 이상"
    return (
        f"집값 {spell_won(single['home'])} 이하" if (applicant.price or 0) > single["home"] else ""
    )


def _lease_figures(case: Known) -> dict[str, Computed]:
    today = case.rules.day
    values: dict[str, Computed] = {}
    if deposit := _home_value(case):
        share = aside(case.rules).rate("policy_loans_procedure.bank_share")
        values["bank_estimate"] = floor(deposit * share)
    starts = [span for name in ("balance_date", "move_in_date") if (span := case.span(name))]
    if starts and (first := min(starts))[0] == first[1]:
        last = add_months(first[0], case.rules.whole("policy_loans_procedure.application_period"))
        values["apply_by" if last >= today else "apply_closed"] = last
    if (ends := case.day("lease_end")) and add_months(ends, -1) >= today:
        values["extend_by"] = add_months(ends, -1)
    return values


def _verdict(case: Known, terms: dict[str, Any], loans: list[int]) -> tuple[str, str | None]:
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
    # The whole test is policy_match's; income and the home's value settle only who is out.
    if _is_over_income(case, terms):
        return "over_income", _widening_question(case)
    if loans and not any(loans):
        # The price may be what the home would sell for, so it shuts no tenant out.
        if is_tenant and not case.number("deposit"):
            return "terms", case.first_to_ask("deposit")
        return "over_home_cap", _widening_question(case)
    if _single_bar(case):
        return "single_household", None
    if stage == "signed":
        return "apply_now", None
    wanted = [_STAGE] if _income(case) else [_STAGE, "income"]
    if is_tenant and _income(case) and not _home_value(case):
        wanted.insert(0, "deposit")
    if is_tenant and _income(case) and _product(case) == "beotimmok_general":
        wanted.insert(0, "age")
    return "terms", case.first_to_ask(*wanted)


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
    seems_young = case.flag("policy_loans_sme") or case.flag("policy_loans_young")
    is_youth = ages["least"] <= age <= ages["most"] if age else seems_young
    return "beotimmok_youth" if is_youth else "beotimmok_general"


def _terms(case: Known, product: str) -> dict[str, Any]:
    groups = {
        "anyone": True,
        "newlywed": case.flag("newlywed") or product.endswith("_newlywed"),
        "two_children": (case.number("children") or 0) >= 2,
    }
    under = case.rules.table("policy_loans.youth_ages")["single_under"]
    has_family = case.flag("newlywed") or case.flag("newborn") or case.number("children")
    groups["young_single"] = not has_family and (case.number("age") or under) < under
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
