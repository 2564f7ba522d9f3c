"""When a tenant's rights begin, and how they rank against a mortgage."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from bokdeok.rules.lease.periods import DAY
from bokdeok.rules.rulebook import Rulebook

Rank = Literal["first", "later", "equal"]


@dataclass(frozen=True)
class Rights:
    opposable_from: date
    fixed_date: date | None

    @property
    def priority_from(self) -> date | None:
        return max(self.opposable_from, self.fixed_date) if self.fixed_date else None

    def survives(self, mortgage: date) -> bool:
        """대항력 starts at 00:00, before the registry opens."""
        return self.opposable_from <= mortgage

    def rank(self, mortgage: date) -> Rank:
        if not self.survives(mortgage) or not self.fixed_date or self.fixed_date > mortgage:
            return "later"
        return "equal" if self.fixed_date == mortgage else "first"


def tenant_rights(moved_in: date, reported: date, fixed: date | None, rules: Rulebook) -> Rights:
    settled = max(moved_in, reported)
    return Rights(settled + DAY * rules.on(settled).whole("lease.opposability_delay"), fixed)
