"""A broker's fee, and a broker's fault: what is owed, and what can be claimed."""

from bokdeok.matters.ruling import Known, Ruling


def decide(case: Known) -> Ruling:
    match case.value("broker_trouble"):
        case "price":
            return Ruling("excess_returns" if case.flag("broker_paid") else "ceiling")
        case "collapsed":
            return _collapsed(case)
        case "fault":
            return _fault(case)
        case "bypassed" | "renewal" | "unlicensed" as trouble:
            return Ruling(str(trouble))
    if case.value("broker_wrong"):
        return _fault(case)
    return Ruling("in_general", case.first_to_ask("broker_trouble"))


def _collapsed(case: Known) -> Ruling:
    if case.flag("broker_to_blame"):
        return Ruling("fee_lost")
    match case.flag("broker_contracted"):
        case True:
            return Ruling("fee_stands", case.first_to_ask("broker_to_blame"))
        case False:
            return Ruling("no_contract")
    return Ruling("depends_on_contract", case.first_to_ask("broker_contracted"))


def _fault(case: Known) -> Ruling:
    if case.flag("broker_has_loss") is False:
        return Ruling("no_loss_yet")
    return Ruling("damages", case.first_to_ask("broker_wrong", "broker_has_loss"))
