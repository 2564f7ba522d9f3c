"""Being recognised as a victim of jeonse fraud, and what follows from it."""

from dataclasses import replace
from datetime import date, timedelta

from bokdeok.korean.fact_wording import spell_stated
from bokdeok.matters.ruling import Computed, Known, Ruling
from bokdeok.rules.lease.fraud import deposit_qualifies, minimum_recovery, top_up
from bokdeok.rules.lease.periods import next_working_day

_SIGNED = "fraud_support_first_signed"


def decide(case: Known) -> Ruling:
    values = _minimum(case) | _appeal(case)
    signing = _SIGNED if _SIGNED in case.facts else "contract_date"
    if _is_in_time(case):
        values["signed_in_time"] = spell_stated(signing, case.facts[signing])
    elif signing != _SIGNED and case.is_by(signing, _cut_off(case)) is False:
        values["signed_late"] = spell_stated(signing, case.facts[signing])
    return replace(_ruling(case), values=values)


def _cut_off(case: Known) -> date:
    return case.rules.date_of("fraud.last_contract_date")


def _is_in_time(case: Known) -> bool | None:
    """Any signing by the cut-off will do. A later one may be a renewal, and settles nothing."""
    if _SIGNED in case.facts:
        return case.is_by(_SIGNED, _cut_off(case))
    return case.is_by("contract_date", _cut_off(case)) or None


def _minimum(case: Known) -> dict[str, Computed]:
    deposit, recovered, rules = case.number("deposit"), case.number("recovered"), case.rules
    if not deposit or deposit_qualifies(deposit, rules) is False:
        return {}
    if rules.day < min(rules.parameters["fraud.minimum_recovery_divisor"].values):
        return {}
    minimum = minimum_recovery(deposit, rules)
    if recovered is None:
        return {"minimum": minimum}
    if short := top_up(deposit, recovered, rules):
        return {"minimum": minimum, "top_up": short}
    return {"minimum_met": minimum}


def _appeal(case: Known) -> dict[str, Computed]:
    served = case.day("fraud_support_served")
    if served is None or served > case.rules.day:
        return {}
    last = served + timedelta(days=case.rules.whole("fraud_support.appeal_period"))
    # The earlier day is the safe one to advise; the later decides whether it is too late.
    if case.rules.day > last:
        last = next_working_day(last)
    return {"appeal_by" if case.rules.day <= last else "appeal_closed": last}


def _ruling(case: Known) -> Ruling:
    stage = case.value("fraud_support_stage")
    if stage in ("applied", "recognised", "rejected"):
        return Ruling(str(stage))
    is_in_time = _is_in_time(case)
    if is_in_time is False:
        return Ruling("signed_too_late")
    if case.rules.day > case.rules.date_of("fraud.expiry"):
        return Ruling("act_expired", case.first_to_ask("fraud_support_stage"))
    if case.flag("has_guarantee"):
        return Ruling("guaranteed")

    tests = _tests(case)
    undated = [] if is_in_time else [_SIGNED]
    if shortfall := _shortfall(case, tests):
        return Ruling(shortfall, case.first_to_ask(*undated))
    unsettled = [*undated, *(name for name, is_met in tests.items() if is_met is None)]
    if unsettled:
        return Ruling("may_qualify", case.first_to_ask(*unsettled))
    ask = case.first_to_ask("has_guarantee")
    if not deposit_qualifies(case.number("deposit") or 0, case.rules):
        return Ruling("committee_decides", ask)
    return Ruling("qualifies", ask)


def _tests(case: Known) -> dict[str, bool | None]:
    """Those that apply, by the fact that settles each."""
    deposit = case.number("deposit")
    tests = {
        "deposit": None if deposit is None else deposit_qualifies(deposit, case.rules) is not False,
        "fraud_suspected": case.flag("fraud_suspected"),
    }
    if case.flag("auction_ended"):
        # The act's addenda waive these only for a sale that ended in the two years before it took
        # effect. The day of the sale is not known, so a "no" settles nothing either way.
        waivable = ["many_victims"]
        if not case.flag("has_registered_right"):
            waivable.append("has_fixed_date")
        return tests | {name: case.flag(name) or None for name in waivable}
    tests["many_victims"] = case.flag("many_victims")
    if not case.flag("has_registered_right"):
        tests |= {name: case.flag(name) for name in ("is_resident", "has_fixed_date")}
    return tests


def _shortfall(case: Known, tests: dict[str, bool | None]) -> str | None:
    failed = {name for name, is_met in tests.items() if is_met is False}
    if "fraud_suspected" in failed:
        return "no_sign_of_fraud"
    if "deposit" in failed:
        return "deposit_too_large"
    if failed & {"is_resident", "has_fixed_date"}:
        return "not_registered"
    if case.flag("has_trust"):
        return "trust"
    return "only_victim" if failed else None
