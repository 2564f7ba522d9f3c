"""The rates of policy loans: a range, which narrows as more is known."""

from fractions import Fraction

from bokdeok.rules.loans.applicant import Applicant, Match
from bokdeok.rules.loans.policy import is_lease
from bokdeok.rules.loans.zones import Zone
from bokdeok.rules.rulebook import Rulebook


def rate_range(
    match: Match, applicant: Applicant, months: int, zone: Zone, rules: Rulebook
) -> tuple[Fraction, Fraction] | None:
    """Lowest and highest, as shares. None for a term with no known rate."""
    if match.product == "bogeumjari":
        percents = _bogeumjari(applicant, months, zone, rules)
    else:
        percents = _fund(match, applicant, months, zone, rules)
    return (Fraction(min(percents), 100), Fraction(max(percents), 100)) if percents else None


def _fund(
    match: Match, applicant: Applicant, months: int, zone: Zone, rules: Rulebook
) -> list[Fraction]:
    product = "didimdol_general" if match.product == "didimdol_first" else match.product
    table = rules.table(f"policy_rates.{product}")
    size = applicant.deposit if is_lease(product) else months
    columns = [
        index
        for index, most in enumerate(table["columns"])
        if size is None or most is None or size <= most
    ]
    bands = [most for most in table["incomes"] if (applicant.income or 0) <= most]
    # A couple let in on one income pays the top band's rate.
    bands = bands or [max(table["incomes"])]
    cells = [
        table["incomes"][band][column]
        for band in (bands if applicant.income is None else bands[:1])
        for column in (columns if size is None else columns[:1])
    ]
    adjustments, change = rules.table("policy_rates.adjustments"), Fraction(0)
    if zone == "provincial":
        change -= rules.number("policy_rates.provincial_discount")
    if applicant.children and not product.endswith("_newborn"):
        change -= adjustments["children"][: applicant.children][-1]
    if is_lease(product) and any(it.way_out == "one_income" for it in match.conditions):
        change += adjustments["one_income"]
    return [cell + change for cell in cells]


def _bogeumjari(applicant: Applicant, months: int, zone: Zone, rules: Rulebook) -> list[Fraction]:
    rate = rules.table("policy_rates.bogeumjari").get(months)
    if rate is None:
        return []
    adjustments = rules.table("policy_rates.adjustments")
    if zone == "regulated":
        rate += adjustments["bogeumjari_regulated"]
    if applicant.newlywed:
        rate -= adjustments["bogeumjari_newlywed"]
    return [rate]
