"""Backing out of a lease or a sale once money has been sent: who keeps it, and who owes double."""

from bokdeok.matters.ruling import Computed, Known, Ruling

_SIGNED = "earnest_money_signed"
_QUITTER = "earnest_money_quitter"
_REASON = "earnest_money_reason"
_PROMISE = "earnest_money_promise"
_LOAN_CLAUSE = "earnest_money_loan_clause"
_PERFORMED = "earnest_money_performed"
_IN_FULL = "earnest_money_in_full"


def decide(case: Known) -> Ruling:
    reason, clause = case.value(_REASON), case.value(_LOAN_CLAUSE)
    if reason == "problem":
        return Ruling("misdescribed")
    if reason == "loan" and clause in ("any", "home_only"):
        return Ruling("loan_refund" if clause == "any" else "loan_depends_on_cause")
    if reason == "loan" and (ask := case.first_to_ask(_LOAN_CLAUSE)):
        return Ruling("loan_needs_clause", ask)
    if case.flag(_PERFORMED):
        return Ruling("performed")
    match case.flag(_SIGNED):
        case True:
            return _signed(case)
        case False:
            return _provisional(case)
    return Ruling("depends_on_stage", case.first_to_ask(_SIGNED))


def _signed(case: Known) -> Ruling:
    if case.flag(_IN_FULL) is False:
        return Ruling("partly_paid")
    if case.value(_REASON) == "loan":
        has_none = case.value(_LOAN_CLAUSE) == "none"
        return Ruling("loan_no_refund" if has_none else "loan_needs_clause")
    values = _doubled(case, "earnest_money", "doubled")
    payer_quits = _payer_quits(case)
    if payer_quits is None:
        return Ruling("forfeit_or_double", case.first_to_ask(_QUITTER, _PERFORMED), values)
    ask = case.first_to_ask(_PERFORMED, _IN_FULL)
    return Ruling("forfeit" if payer_quits else "double", ask, values)


def _provisional(case: Known) -> Ruling:
    promise, payer_quits = case.value(_PROMISE), _payer_quits(case)
    if promise == "forfeit" and payer_quits is None:
        return Ruling("provisional_as_agreed", case.first_to_ask(_QUITTER))
    if promise == "forfeit":
        values = _doubled(case, "earnest_money_provisional", "provisional_doubled")
        return Ruling("provisional_forfeit" if payer_quits else "provisional_double", None, values)
    if promise == "terms":
        return Ruling("provisional_contested")
    verdict = "provisional_principal" if payer_quits is False else "provisional_refund"
    if promise is None and payer_quits is not False:
        verdict = "provisional_depends"
    return Ruling(verdict, case.first_to_ask(_PROMISE))


def _payer_quits(case: Known) -> bool | None:
    if case.value(_REASON) == "loan":
        return True
    quitter = case.value(_QUITTER)
    return None if quitter is None else (quitter == "me") == (case.side in ("tenant", "buyer"))


def _doubled(case: Known, fact: str, figure: str) -> dict[str, Computed]:
    amount = case.number(fact)
    return {figure: 2 * amount} if amount else {}
