"""Which leases must be reported, and by when."""

from datetime import date

from bokdeok.korean.places import Place
from bokdeok.rules.lease.periods import DAY, next_working_day
from bokdeok.rules.lease.rent import Terms
from bokdeok.rules.rulebook import Rulebook


def first_day(rules: Rulebook) -> date:
    return min(rules.parameters["lease_report.period"].values)


def is_over_threshold(terms: Terms, rules: Rulebook) -> bool:
    over_deposit = terms.deposit > rules.whole("lease_report.deposit_threshold")
    return over_deposit or terms.rent > rules.whole("lease_report.rent_threshold")


def is_covered(place: Place, rules: Rulebook) -> bool | None:
    """None where the decree reads both ways."""
    counties = rules.table("lease_report.counties")
    if not place.city.endswith("군") or place.province in counties["covered"]:
        return True
    return None if place.province in counties["unclear"] else False


def report_days(contract: date, rules: Rulebook) -> tuple[date, date]:
    """The last day of the period, and the deadline once weekends and holidays have moved it."""
    last = contract + DAY * rules.whole("lease_report.period")
    return last, next_working_day(last)
