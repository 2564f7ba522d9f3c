"""Whether a household can close on a home, and what must come before the earnest money."""

from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from itertools import product
from math import floor

from bokdeok.korean.places import places_meant
from bokdeok.korean.spelling import percent, spell_months
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.periods import add_months, next_working_day
from bokdeok.rules.lease.renewal import renewal_window
from bokdeok.rules.loans import mortgage
from bokdeok.rules.loans.mortgage import Borrowing, Household
from bokdeok.rules.loans.purchase import Home, closing_costs
from bokdeok.rules.loans.zones import STRICTEST_FIRST, Zone, zone_of

_OTHER_DEBTS = ("credit_loan", "monthly_debt_payments", "yearly_debt_payments")


def decide(case: Known) -> Ruling:
    ruling = _rule(case)
    values = {**ruling.values, **_dates(case)}
    if price := case.number("price"):
        values["earnest"] = floor(price * case.rules.rate("sale.customary_earnest"))
    if terms := mortgage.metro_conditions("regulated", case.rules):
        values["move_in_period"] = spell_months(terms["move_in"])
        values["sell_period"] = spell_months(terms["sell_old_home"])
    # We hold no list of permit zones, but they have followed the regulated areas.
    if _zones(case) == {"regulated"} and case.flag("buying_permit_zone") is None:
        values["zone"] = "규제지역"
    return replace(ruling, values=values)


def _dates(case: Known) -> dict[str, Computed]:
    rules = case.rules
    dates: dict[str, Computed] = {}
    # One who names both days means the contract by "샀다"; the tax runs from the balance.
    if bought := case.day("balance_date" if case.span("balance_date") else "purchase_date"):
        days = timedelta(days=rules.whole("acquisition_tax.payment_days"))
        dates["tax_due"] = next_working_day(bought + days)
        until = add_months(bought, 12 * rules.whole("acquisition_tax.relief_holding_period"))
        # With a tenant taken over, the period may start only when that lease ends.
        if until >= rules.day and not case.flag("buying_tenant"):
            dates["relief_until"] = until
    if ends := case.day("buying_tenant_until"):
        window = renewal_window(ends, rules)
        if rules.day <= window.safe_deadline:
            dates["refuse_by"] = window.safe_deadline
        elif rules.day > window.nominal_deadline:
            dates["refusal_closed"] = window.nominal_deadline
    return dates


def _rule(case: Known) -> Ruling:
    if case.value("buying_stage") == "closed":
        return Ruling("after_closing")
    needs_permit = case.flag("buying_permit_zone")
    # "전세 낀 집" reads as letting out, even from someone who means to move in at the lease's end.
    if case.flag("buying_tenant"):
        return Ruling("tenant_stays", case.first_to_ask("place") or _ask_permit(case))
    if case.flag("will_live_in") is False:
        if needs_permit:
            return Ruling("permit_needs_residence")
        return Ruling("letting_out", case.first_to_ask("place") or _ask_permit(case))
    money = _afford(case)
    if money.verdict in ("short", "no_loan_for_extra_home"):
        return money
    if needs_permit:
        return Ruling("permit_first", money.ask)
    if case.value("buying_stage") == "signed":
        return Ruling("before_closing")
    return replace(money, ask=money.ask or _ask_permit(case) or case.first_to_ask("buying_tenant"))


def _afford(case: Known) -> Ruling:
    """Only what holds in every zone and for every household that the facts still allow."""
    price, cash = case.number("price"), case.number("cash")
    cases = list(product(_households(case), _zones(case)))
    may_borrow = any(
        mortgage.ltv(who.buyer(price, case.rules), zone, case.rules) for who, zone in cases
    )
    is_home = case.value("home_type") not in ("officetel", "non_housing")
    if not (is_home and price) or cash is None:
        if is_home and not may_borrow:
            return Ruling("no_loan_for_extra_home", case.first_to_ask("price", "cash"))
        return Ruling("budget_first", case.first_to_ask("cash", "price") or _lacking(case))
    loan = _borrowing(case)
    loans, gaps = [], []
    for who, zone in cases:
        costs = closing_costs(price, who, Home(regulated=zone == "regulated"), case.rules)
        loans.append(price + costs.total - cash)
        gaps.append(loans[-1] - min(mortgage.limits(price, who, loan, zone, case.rules).values()))
    if max(loans) <= 0:
        return Ruling("cash_is_enough")
    if min(gaps) > 0:
        values: dict[str, Computed] = {"shortfall": _in_man(min(gaps))}
        verdict = "short" if may_borrow else "no_loan_for_extra_home"
        return Ruling(verdict, case.first_to_ask("buying_stage"), values)
    if max(gaps) <= 0 and loan and not any(map(case.number, _OTHER_DEBTS)):
        values = {"loan_needed": _in_man(max(loans)), "assumed_rate": percent(loan.rate)}
        return Ruling("within_reach", values=values)
    values = {"loan_needed": _in_man(min(loans))} if min(loans) > 0 else {}
    return Ruling("loan_decides", _lacking(case), values)


def _zones(case: Known) -> set[Zone]:
    places = places_meant(str(case.value("place") or ""))
    zones = {zone_of(place, case.rules) for place in places} or set(STRICTEST_FIRST)
    return {zone for zone in zones if (zone == "regulated") == case.flag("regulated_area")} or zones


def _households(case: Known) -> list[Household]:
    homes, sells = case.number("homes_owned"), case.flag("selling_old_home")
    if homes and homes > 1:
        return [Household(homes)]
    owners = [Household(1, each) for each in (True, False) if sells in (None, each)]
    if homes or (homes is None and sells):
        return owners
    if case.flag("first_home"):
        return [Household(first_home=True)]
    income, limit = _income(case), case.rules.whole("lending.modest_income")
    modest = (True, False) if income is None else (income <= limit,)
    possible = [Household(is_modest=each) for each in modest]
    if case.flag("first_home") is None:
        possible.append(Household(first_home=True))
    return possible if homes == 0 else possible + owners


def _income(case: Known) -> int | None:
    own = case.number("income") or 12 * (case.number("monthly_income") or 0)
    return own + (case.number("spouse_income") or 0) if own else None


def _borrowing(case: Known) -> Borrowing | None:
    if (income := _income(case)) is None:
        return None
    stated = case.value("loan_rate")
    rate = Fraction(str(stated)) / 100 if stated else case.rules.rate("buying.assumed_rate")
    return Borrowing(income, rate, case.rules.whole("buying.assumed_term"))


def _lacking(case: Known) -> str | None:
    homes = case.number("homes_owned")
    wanted = {
        "place": len(_zones(case)) > 1,
        "income": _income(case) is None,
        "homes_owned": not case.flag("first_home"),
        "first_home": homes == 0,
        "selling_old_home": homes == 1,
    }
    return case.first_to_ask(*(name for name, is_wanted in wanted.items() if is_wanted))


def _ask_permit(case: Known) -> str | None:
    return case.first_to_ask("buying_permit_zone") if _zones(case) == {"regulated"} else None


def _in_man(amount: int) -> int:
    """Rounded up, so that a plan is never made to look easier than it is."""
    return -(-amount // mortgage.LOAN_UNIT) * mortgage.LOAN_UNIT
