"""The time in which repair costs and damage are claimed once the premises are handed back."""

from bokdeok.matters.ruling import Computed, Known
from bokdeok.rules.lease.periods import add_months


def claim_period(case: Known) -> dict[str, Computed]:
    """Its last day, as `claim_by` while it runs and as `claim_ended` afterwards."""
    handed_over = case.day("handover_date")
    if handed_over is None:
        return {}
    last = add_months(handed_over, case.rules.whole("repairs.claim_period"))
    return {"claim_by" if case.rules.day <= last else "claim_ended": last}
