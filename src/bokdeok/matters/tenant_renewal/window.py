"""The notice window of a lease whose expiry is known only by its month."""

from bokdeok.matters.ruling import Computed, Known
from bokdeok.rules.lease.periods import DAY
from bokdeok.rules.lease.renewal import renewal_window


def sure_window(case: Known) -> dict[str, Computed]:
    """The days that are inside the window whichever day the lease ends, unless they are past."""
    ends = case.span("lease_end")
    if not ends or ends[0] == ends[1] or case.flag("term_is_over"):
        return {}
    first = renewal_window(ends[1], case.rules).opens + DAY
    last = renewal_window(ends[0], case.rules).safe_deadline
    return {"sure_from": first, "sure_by": last} if max(first, case.rules.day) <= last else {}
