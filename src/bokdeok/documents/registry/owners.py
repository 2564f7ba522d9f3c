"""Who owns the home now. Former owners are not struck out, so every transfer is replayed."""

import re
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from bokdeok.documents.registry import details
from bokdeok.documents.registry.details import Party
from bokdeok.documents.registry.entries import compact
from bokdeok.documents.registry.extract import Owner
from bokdeok.documents.registry.purposes import RANK
from bokdeok.documents.registry.rights import Registered

_RENAMING = re.compile(r"(\S+?)의 ?성명 ?\(?명칭\)? +(\S+)")


@dataclass
class _Holding:
    rank: str
    name: str
    share: Fraction
    since: date | None
    is_share_stated: bool


def present_owners(rights: list[Registered]) -> tuple[list[Owner], set[str]]:
    """The owners, and the ranks by which they hold."""
    holdings: list[_Holding] = []
    for right in rights:
        if right.kind == "ownership" and right.is_live:
            _transfer(holdings, right)
            holdings = [holding for holding in holdings if holding.share > 0]
    owners = []
    for name in dict.fromkeys(holding.name for holding in holdings):
        own = [holding for holding in holdings if holding.name == name]
        share = spell_share(sum((holding.share for holding in own), Fraction()))
        is_stated = all(holding.is_share_stated for holding in own)
        owners.append(Owner(name=name, share=share if is_stated else None, since=own[0].since))
    return owners, {holding.rank for holding in holdings}


def spell_share(share: Fraction) -> str:
    return f"{share.numerator}/{share.denominator}"


def _transfer(holdings: list[_Holding], right: Registered) -> None:
    entry, takers = right.entry, _takers(right)
    taken = sum((taker.share or Fraction() for taker in takers), Fraction())
    # One who buys out the others has been an owner since the first share.
    earlier = {holding.name: holding.since for holding in reversed(holdings)}
    given = _give_up(holdings, entry.purpose, taken) or Fraction(1)
    for name, share in takers:
        since = earlier.get(name) or details.day_in(entry.receipt)
        is_stated = share is not None or len(takers) == 1
        holdings.append(_Holding(entry.rank, name, share or given / len(takers), since, is_stated))


def _takers(right: Registered) -> list[Party]:
    takers = details.parties(right.entry.details)
    for change in right.changes:
        if "표시" not in change.purpose and re.search(details.OWNER_ROLES, change.standing):
            takers = details.parties(change.standing) or takers
        renamed = dict(_RENAMING.findall(change.standing))
        takers = [Party(renamed.get(name, name), share) for name, share in takers]
    return takers


def _give_up(holdings: list[_Holding], purpose: str, taken: Fraction) -> Fraction:
    """Take from the holdings what the purpose says is transferred, and return how much that is."""
    if "제외" in purpose:
        kept = purpose.partition("제외")[0]
        return _reduce([holding for holding in holdings if holding.name not in kept], None)
    if "지분" not in purpose or "전원" in purpose or not holdings:
        return _reduce(holdings, taken if "일부" in purpose and taken else None)
    names = sorted({holding.name for holding in holdings}, key=len, reverse=True)
    giver = rf"(?:({RANK})번)?({'|'.join(map(re.escape, names))})|({RANK})번"
    givers = list(re.finditer(giver, purpose))
    if not givers:
        return _reduce(holdings, taken or None)
    given = Fraction()
    for match, end in zip(givers, [*(m.start() for m in givers[1:]), len(purpose)], strict=True):
        own = [holding for holding in holdings if holding.name == match[2]]
        rank = match[1] or match[3]
        own = [holding for holding in own or holdings if holding.rank == rank] or own
        _, is_part, part = compact(purpose[match.end() : end]).partition("일부")
        rest = max(taken - given, Fraction())
        given += _reduce(own, details.fraction_in(part) or rest if is_part else None)
    return given


def _reduce(holdings: list[_Holding], most: Fraction | None) -> Fraction:
    given = Fraction()
    for holding in holdings:
        part = holding.share if most is None else min(holding.share, most - given)
        holding.share -= part
        given += part
    return given
