"""The time in which repair costs and damage are claimed once the premises are handed back."""

from bokdeok.matters.ruling import Computed, Known
from bokdeok.rules.lease.periods import months_after, next_working_day


def claim_period(case: Known) -> dict[str, Computed]:
    """Its last day, as `claim_by` while it runs and as `claim_ended` afterwards."""
    handed_over = case.day("handover_date")
    if handed_over is None:
        return {}
    months = case.rules.whole("repairs.claim_period")
    last = next_working_day(months_after(handed_over, months))
    return {"claim_by" if case.rules.day <= last else "claim_ended": last}
