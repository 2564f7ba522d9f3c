"""What it costs to claim a sum of money in a court of first instance."""

from fractions import Fraction
from math import floor
from typing import Literal

from bokdeok.rules.costs.schedules import payable, progressive
from bokdeok.rules.rulebook import Rulebook

Procedure = Literal["suit", "payment_order", "mediation", "lease_registration"]
_SHARES = {
    "payment_order": "deposit_return.payment_order_share",
    "mediation": "court.mediation_share",
}


def stamp_fee(procedure: Procedure, claim: int, rules: Rulebook) -> int:
    """On paper."""
    if procedure == "lease_registration":
        return rules.whole("procedure.lease_registration_stamp")
    table = rules.table("deposit_return.suit_stamp")
    _, rate, added = max(band for band in table["bands"] if band[0] <= claim)
    share = rules.rate(_SHARES[procedure]) if procedure in _SHARES else 1
    exact = (Fraction(claim * rate, 10_000) + added) * share
    return int(max(table["least"], exact // table["step"] * table["step"]))


def electronic_stamp_fee(on_paper: int, rules: Rulebook) -> int:
    step = rules.table("deposit_return.suit_stamp")["step"]
    return int(on_paper * rules.rate("court.electronic_share") // step * step)


def service_rounds(procedure: Procedure, claim: int, rules: Rulebook) -> int:
    """The deliveries that are paid in advance for each party."""
    is_small = procedure == "suit" and claim <= rules.whole("procedure.small_claim_limit")
    return int(rules.table("court.service_rounds")["small_claim" if is_small else procedure])


def service_fee(procedure: Procedure, claim: int, parties: int, rules: Rulebook) -> int:
    return rules.whole("court.service_fee") * parties * service_rounds(procedure, claim, rules)


def lawyer_fee_cap(claim: int, rules: Rulebook) -> int:
    """The most that the loser repays for one instance."""
    table = rules.table("court.lawyer_fee")
    return max(int(table["least"]), floor(progressive(claim, table["bands"])))


def registration_tax(rent: int, rules: Rulebook) -> int:
    """등록면허세 on registering a lease, with its 지방교육세."""
    on_rent = payable(rent * rules.rate("court.registration_tax_rate"))
    tax = max(on_rent, rules.whole("court.registration_tax_least"))
    return tax + payable(tax * rules.rate("court.registration_education_share"))
