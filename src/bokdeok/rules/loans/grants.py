"""Support that is paid, not lent: 청년 월세 지원 and 보증료 지원."""

from dataclasses import replace

from bokdeok.rules.loans.applicant import Applicant, Condition, Match, at_most, owns_no_home
from bokdeok.rules.loans.policy import entry_conditions
from bokdeok.rules.rulebook import Rulebook


def youth_rent(applicant: Applicant, rules: Rulebook) -> Match:
    terms = rules.table("policy_loans.youth_rent")
    conditions = (
        *entry_conditions("youth_rent", applicant, rules),
        owns_no_home(applicant),
        _youth_income(applicant, terms["monthly_income"], rules),
        at_most("net_assets", applicant.net_assets, terms["assets"]),
        Condition("pays_rent", applicant.rent != 0),
        Condition("parents", None),
        Condition("open_round", terms["opens"] <= rules.day <= terms["closes"]),
    )
    monthly = min(applicant.rent or terms["monthly"], terms["monthly"])
    months = terms["months"]
    return Match("youth_rent", conditions, monthly * months, terms["monthly"] * months)


def _youth_income(applicant: Applicant, limit: int, rules: Rulebook) -> Condition:
    monthly = None if applicant.income is None else applicant.income // 12
    usual = at_most("monthly_income", monthly, limit)
    if monthly is None or usual.met:
        return usual
    if not applicant.is_alone:
        return replace(usual, met=None, way_out="larger_household")
    most = int(limit / (1 - rules.rate("policy_loans.youth_rent_earnings_deduction")))
    if monthly <= most:
        return replace(usual, met=None, way_out="earnings_deduction", way_out_limit=most)
    return usual


def guarantee_fee(applicant: Applicant, rules: Rulebook) -> Match:
    # Each city sets its own age for youth, never below the fund's.
    group = "youth" if applicant.is_youth(rules) else "general"
    income = rules.whole(f"guarantee.support_income_{'newlywed' if applicant.newlywed else group}")
    registered = applicant.registered_landlord
    conditions = (
        owns_no_home(applicant),
        at_most("income", applicant.income, income),
        at_most("deposit", applicant.deposit, rules.whole("guarantee.support_deposit")),
        Condition("private_landlord", None if registered is None else not registered),
    )
    most = rules.whole("guarantee.support_max")
    return Match("guarantee_fee", conditions, most, most)
