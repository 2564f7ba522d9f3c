"""Joining a month's deals from a new download with those already held.

Deals have no id, and two flats can be let on the same terms on the same day. So rows are paired
one to one: a deal that is held twice and arrives three times is held three times.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from bokdeok.market.deals.model import Deal

# Sources give two to four decimals.
_SAME_AREA = 0.011
_UNKNOWN = (None, "")


class Pairing(NamedTuple):
    # Each with what either source knew of it.
    shared: list[Deal]
    only_held: list[Deal]
    only_new: list[Deal]
    newly_cancelled: int
    is_enriched: bool


def pair(held: list[Deal], new: list[Deal]) -> Pairing:
    pairs: list[tuple[Deal, Deal]] = []
    # The closest first, so that a looser match never takes another row's twin.
    for key in (_everything, _identity_and_state, _identity, _terms):
        held, new = _pair_by(key, held, new, pairs)
    shared = [old if old == fresh else _joined(old, fresh) for old, fresh in pairs]
    return Pairing(
        shared,
        held,
        new,
        newly_cancelled=sum(fresh.cancelled and not old.cancelled for old, fresh in pairs),
        is_enriched=any(old != joined for (old, _), joined in zip(pairs, shared, strict=True)),
    )


def _pair_by(
    key: Callable[[Deal], Any], held: list[Deal], new: list[Deal], pairs: list[tuple[Deal, Deal]]
) -> tuple[list[Deal], list[Deal]]:
    if not (held and new):
        return held, new
    waiting = defaultdict[Any, list[Deal]](list)
    for old in held:
        waiting[key(old)].append(old)
    unpaired = []
    for fresh in new:
        others = waiting.get(key(fresh), [])
        index = next((n for n, old in enumerate(others) if _may_be_one(old, fresh)), None)
        if index is None:
            unpaired.append(fresh)
        else:
            pairs.append((others.pop(index), fresh))
    return [old for others in waiting.values() for old in others], unpaired


def _everything(deal: Deal) -> Any:
    return deal


def _identity_and_state(deal: Deal) -> Any:
    return _identity(deal), deal.cancelled


def _identity(deal: Deal) -> Any:
    return _terms(deal), deal.lot, deal.floor, deal.is_renewal


def _terms(deal: Deal) -> Any:
    return deal.dong, deal.contract_date, deal.price, deal.rent


def _may_be_one(old: Deal, fresh: Deal) -> bool:
    if old.area and fresh.area and abs(old.area - fresh.area) > _SAME_AREA:
        return False
    details = (old.lot, fresh.lot), (old.floor, fresh.floor), (old.is_renewal, fresh.is_renewal)
    return all(one == other or one in _UNKNOWN or other in _UNKNOWN for one, other in details)


def _joined(old: Deal, fresh: Deal) -> Deal:
    known = (other if one in _UNKNOWN else one for one, other in zip(old, fresh, strict=True))
    # An older file cannot bring a cancelled deal back.
    return Deal._make(known)._replace(cancelled=old.cancelled or fresh.cancelled)
