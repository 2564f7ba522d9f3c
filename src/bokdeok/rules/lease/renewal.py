"""When notice of renewal may be given, and when notice to quit takes effect."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from bokdeok.core.months import add_months
from bokdeok.rules.lease.periods import DAY, months_after
from bokdeok.rules.rulebook import Rulebook

Timing = Literal["early", "opening_day", "inside", "closing_day", "late"]


@dataclass(frozen=True)
class Window:
    opens: date
    nominal_deadline: date

    @property
    def safe_deadline(self) -> date:
        """The ministries want arrival before 00:00 of the nominal day; a court counted it in."""
        return self.nominal_deadline - DAY

    def timing(self, arrival: date) -> Timing:
        if arrival <= self.opens:
            return "opening_day" if arrival == self.opens else "early"
        if arrival >= self.nominal_deadline:
            return "closing_day" if arrival == self.nominal_deadline else "late"
        return "inside"


def renewal_window(lease_end: date, rules: Rulebook) -> Window:
    """`rules` is opened at the day the lease was signed or last renewed."""
    return Window(
        add_months(lease_end, -rules.whole("lease.window_opens")),
        add_months(lease_end, -rules.whole("lease.window_closes")),
    )


def termination_day(arrival: date, rules: Rulebook) -> date:
    return months_after(arrival, rules.on(arrival).whole("lease.termination_notice"))
