"""Who may take 버팀목, 디딤돌 and 보금자리론, and how much."""

from dataclasses import replace
from typing import Any

from bokdeok.rules.loans.applicant import Applicant, Condition, Match, at_most, owns_no_home
from bokdeok.rules.loans.mortgage import aside
from bokdeok.rules.loans.zones import Zone
from bokdeok.rules.rulebook import Rulebook

# Each family from its cheapest variant to its dearest.
FAMILIES = {
    "beotimmok": (
        "beotimmok_newborn",
        "beotimmok_newlywed",
        "beotimmok_youth",
        "beotimmok_general",
    ),
    "didimdol": ("didimdol_newborn", "didimdol_newlywed", "didimdol_first", "didimdol_general"),
}


def is_lease(product: str) -> bool:
    return product.startswith("beotimmok")


def entry_conditions(product: str, applicant: Applicant, rules: Rulebook) -> list[Condition]:
    """What sets a variant apart from the general product."""
    newlywed = Condition("newlywed", applicant.newlywed)
    first_home = Condition("first_home", False if applicant.homes else applicant.first_home)
    if product.endswith("_newborn"):
        return [Condition("newborn", applicant.newborn)]
    if product in ("beotimmok_youth", "youth_rent"):
        return [Condition("youth", applicant.is_youth(rules), applicant.age)]
    return {
        "beotimmok_newlywed": [newlywed],
        "didimdol_newlywed": [newlywed, first_home],
        "didimdol_first": [first_home],
    }.get(product, [])


def is_earned(product: str, applicant: Applicant, rules: Rulebook) -> bool:
    return all(condition.met for condition in entry_conditions(product, applicant, rules))


def best_variant(family: str, applicant: Applicant, zone: Zone, rules: Rulebook) -> Match:
    """Of the variants that the known facts earn, the nearest to qualifying, then the largest."""
    earned = [product for product in FAMILIES[family] if is_earned(product, applicant, rules)]
    matches = (fund_loan(product, applicant, zone, rules) for product in earned)
    return min(matches, key=lambda it: (len(it.missed), bool(it.hinges_on), -it.amount))


def fund_loan(product: str, applicant: Applicant, zone: Zone, rules: Rulebook) -> Match:
    entry = entry_conditions(product, applicant, rules)
    # The terms are those of someone who is in the product's group.
    groups = applicant.groups(rules) | {condition.subject for condition in entry}
    then = rules.on(applicant.contracted or rules.day)
    tier = next(tier for tier in then.table(f"policy_loans.{product}") if tier["group"] in groups)
    use = "lease" if is_lease(product) else "purchase"
    value = applicant.deposit if is_lease(product) else applicant.price
    conditions = [
        *entry,
        owns_no_home(applicant),
        _income(tier, use, applicant, rules),
        at_most("deposit" if is_lease(product) else "price", value, _in_zone(tier["home"], zone)),
        at_most("area", applicant.area, rules.whole("policy_loans.area")),
        _net_assets(use, applicant, rules),
    ]
    if not is_lease(product):
        conditions += _not_young_single(applicant, rules)
    share = tier.get("share") or _didimdol_share("first_home" in groups, zone, then)
    return _match(product, conditions, value, share, _in_zone(tier["loan"], zone))


def bogeumjari(applicant: Applicant, rules: Rulebook) -> Match:
    terms, groups = rules.table("policy_loans.bogeumjari"), applicant.groups(rules)
    income = _best(terms["income"], groups)
    if "one_child" in groups and (applicant.income is None or applicant.income > income):
        book = aside(rules) if applicant.income is None else rules
        income = _best(book.table("policy_loans.bogeumjari_family_income"), groups)
    is_moving = applicant.homes == 1 and applicant.sells_old_home
    conditions = [
        Condition("no_home", True) if is_moving else owns_no_home(applicant),
        at_most("income", applicant.income, income),
        at_most("price", applicant.price, terms["home"]),
    ]
    ceiling = _best(terms["loan"], groups)
    return _match("bogeumjari", conditions, applicant.price, terms["share"], ceiling)


def _match(
    product: str, conditions: list[Condition], value: int | None, share: int, ceiling: int
) -> Match:
    amount = ceiling if value is None else min(ceiling, value * share // 100)
    return Match(product, tuple(conditions), amount, ceiling, share)


def _income(tier: dict[str, Any], use: str, applicant: Applicant, rules: Rulebook) -> Condition:
    usual = at_most("income", applicant.income, tier["income"])
    if applicant.income is None or usual.met or applicant.two_earners is False:
        return usual
    lower = applicant.lower_income
    if joint := tier.get("two_incomes"):
        if applicant.income > joint:
            return at_most("income", applicant.income, joint)
        if lower is not None:
            return at_most("each_income", applicant.income - lower, tier["income"])
        return replace(usual, met=None, way_out="two_earners", way_out_limit=joint)
    if tier["group"] == "newlywed" and (alone := rules.whole(f"policy_loans.one_income_{use}")):
        met = None if lower is None else lower <= alone
        return replace(usual, met=met, way_out="one_income", way_out_limit=alone)
    return usual


def _net_assets(use: str, applicant: Applicant, rules: Rulebook) -> Condition:
    name = f"policy_loans.net_assets_{use}"
    if applicant.net_assets is None and rules.day < min(rules.parameters[name].values):
        return Condition("net_assets", None)
    return at_most("net_assets", applicant.net_assets, rules.whole(name))


def _not_young_single(applicant: Applicant, rules: Rulebook) -> list[Condition]:
    least = aside(rules).table("policy_loans.didimdol_single")["least_age"]
    if not applicant.is_alone or applicant.age is None or applicant.age >= least:
        return []
    # One who supports a parent or a minor sibling may still qualify, so this is never a plain no.
    return [Condition("not_young_single", None, applicant.age, least)]


def _didimdol_share(first_home: bool, zone: Zone, rules: Rulebook) -> int:
    area = "provincial" if zone == "provincial" else "metro"
    shares = rules.table("policy_loans.didimdol_share")
    return int(shares[f"first_home_{area}" if first_home else "ordinary"])


def _in_zone(amount: int | list[int], zone: Zone) -> int:
    return amount if isinstance(amount, int) else amount[zone == "provincial"]


def _best(by_group: dict[str, int], groups: set[str]) -> int:
    return max(amount for group, amount in by_group.items() if group in groups)
