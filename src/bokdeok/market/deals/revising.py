"""What a month holds and covers once a new download of it is taken."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bokdeok.core.months import month_end
from bokdeok.market.deals.merging import pair
from bokdeok.market.deals.model import Deal, Scope

# Reports are withdrawn or corrected a few in ten thousand. More missing than this share means that
# the download is not as whole as it looks.
_MOST_WITHDRAWN = 0.02
_MOST_WITHDRAWN_LIVE = 3


class Coverage(NamedTuple):
    covers_from: date
    covers_through: date
    is_partial: bool
    downloaded: date | None


@dataclass
class Changes:
    added: int = 0
    cancelled: int = 0
    withdrawn: int = 0
    # Whether any row differs, if only by a detail that was unknown.
    any: bool = False

    def __add__(self, other: "Changes") -> "Changes":
        return Changes(
            self.added + other.added,
            self.cancelled + other.cancelled,
            self.withdrawn + other.withdrawn,
            self.any or other.any,
        )


def coverage(month: date, scope: Scope, held: Coverage | None) -> Coverage:
    new = Coverage(
        max(month, scope.first),
        min(month_end(month), scope.last),
        scope.is_partial,
        scope.downloaded,
    )
    if held is None:
        return new
    if held.is_partial != new.is_partial:
        # The unfiltered days are the ones to trust.
        return new if held.is_partial else held
    return Coverage(
        min(held.covers_from, new.covers_from),
        max(held.covers_through, new.covers_through),
        new.is_partial,
        max(filter(None, (held.downloaded, new.downloaded)), default=None),
    )


def revise(
    held: list[Deal], covered: Coverage, new: list[Deal], scope: Scope, changes: Changes
) -> list[Deal] | None:
    """The month's deals, or None if they stay as they are.

    A cancelled lease or a corrected price leaves no mark: the row is simply gone from later
    downloads. So of two whole downloads, the newer one decides on the days that both cover.
    """
    pairing = pair(held, new)
    kept, added = pairing.only_held, pairing.only_new
    few = len(pairing.shared) * _MOST_WITHDRAWN
    if scope.downloaded and scope.downloaded >= (covered.downloaded or scope.downloaded):
        if scope.is_live and pairing.shared:
            few = max(few, _MOST_WITHDRAWN_LIVE)
        kept = _without_withdrawn(kept, scope.first, scope.last, few)
    elif scope.downloaded:
        added = _without_withdrawn(added, covered.covers_from, covered.covers_through, few)
    withdrawn = len(pairing.only_held) - len(kept)
    if not (added or withdrawn or pairing.is_enriched):
        return None
    changes.added += sum(not deal.cancelled for deal in added)
    changes.cancelled += pairing.newly_cancelled
    changes.withdrawn += withdrawn
    changes.any = True
    return pairing.shared + kept + added


def _without_withdrawn(missing: list[Deal], first: date, last: date, few: float) -> list[Deal]:
    start, end = first.isoformat(), last.isoformat()
    others = [deal for deal in missing if deal.cancelled or not start <= deal.contract_date <= end]
    return others if len(missing) - len(others) <= few else missing
