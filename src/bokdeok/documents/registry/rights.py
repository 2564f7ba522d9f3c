"""Replaying the entries to find which rights are alive, for how much, and whose they are."""

import re
from dataclasses import dataclass, field

from bokdeok.documents.registry import details, purposes
from bokdeok.documents.registry.entries import Entry, compact
from bokdeok.documents.registry.extract import Right, RightKind

# The labels of the sum and of the holder.
_FIELDS: dict[RightKind, tuple[str, str]] = {
    "mortgage": ("채권최고액|채권액", "저당권자"),
    "pledge_on_mortgage": ("채권최고액|채권액", "채권자|질권자"),
    "jeonse_right": ("전세금", "전세권자"),
    "lease_registration": ("보증금", "임차권자"),
    "provisional_seizure": ("청구금액", "채권자"),
    "seizure": ("", "권리자|처분청"),
    "trust": ("", "수탁자"),
}
_OTHER_FIELDS = ("", "채권자|권리자|[가-힣]+권자")
_NO_LONGER_JOINT = re.compile("소멸|담보변경")


@dataclass
class Registered:
    """A right with the entries that make it up."""

    entry: Entry
    kind: RightKind
    changes: list[Entry] = field(default_factory=list)
    cancelled_by: Entry | None = None
    # The right that it rides on, as a pledge does on a mortgage.
    host: "Registered | None" = None
    # A provisional registration that the real one has followed.
    is_fulfilled: bool = False

    @property
    def is_live(self) -> bool:
        is_ended = self.entry.is_struck or self.cancelled_by or self.is_fulfilled
        return not is_ended and (self.host is None or self.host.is_live)

    def right(self) -> Right:
        entry, (sums, roles) = self.entry, _FIELDS.get(self.kind, _OTHER_FIELDS)
        if self.kind == "ownership":
            holder = ", ".join(party.name for party in details.parties(entry.details))
        else:
            holder = next(filter(None, (details.name_after(roles, t) for t in self._texts())), "")
        return Right(
            section=entry.section,
            rank=entry.rank,
            kind=self.kind,
            purpose=entry.purpose[:100],
            received=details.day_in(entry.receipt),
            holder=holder or None,
            amount=self._amount(sums) if sums else None,
            is_live=self.is_live,
            has_joint_collateral=self.kind == "mortgage" and self._has_joint_collateral(),
        )

    def _texts(self) -> list[str]:
        """Latest first, and what stands before what is struck."""
        entries = [*reversed(self.changes), self.entry]
        return [entry.standing for entry in entries] + [entry.details for entry in entries]

    def _amount(self, labels: str) -> int | None:
        for text in self._texts():
            amount = details.amount_after(labels, text)
            if amount is None and not re.search("양도액|변제액|목적", text):
                amount = details.first_amount(text)
            if amount is not None:
                return amount
        return details.typed_amount(self.entry.details)

    def _has_joint_collateral(self) -> bool:
        return any(
            "공동담보" in compact(entry.standing) and not _NO_LONGER_JOINT.search(entry.purpose)
            for entry in (self.entry, *self.changes)
        )


def replay(entries: list[Entry]) -> list[Registered]:
    rights: list[Registered] = []
    by_rank: dict[tuple[str, str], list[Registered]] = {}
    changes: dict[tuple[str, str], tuple[Registered, Entry]] = {}

    def named(entry: Entry) -> list[Registered]:
        return [
            right
            for section, rank, kind in purposes.references(entry.purpose, entry.section)
            for right in by_rank.get((section, rank), [])
            if kind == right.kind or (kind == "unknown" and len(by_rank[section, rank]) == 1)
        ]

    def above(entry: Entry) -> list[Registered]:
        return by_rank.get((entry.section, entry.rank.rpartition("-")[0] or entry.rank), [])

    for entry in entries:
        if purposes.cancels(entry.purpose):
            if entry.is_struck:
                continue
            for right in named(entry):
                # A misread rank must not take the owner away.
                if right.kind != "ownership" or re.search("소유권|지분", entry.purpose):
                    right.cancelled_by = entry
            for section, rank, _ in purposes.references(entry.purpose, entry.section):
                if (section, rank) in changes:
                    changed, change = changes.pop((section, rank))
                    changed.changes = [each for each in changed.changes if each is not change]
        elif purposes.amends(entry.purpose):
            if entry.is_struck:
                continue
            for right in named(entry) or above(entry)[:1]:
                if "회복" in entry.purpose:
                    right.cancelled_by = None
                else:
                    right.changes.append(entry)
                    changes[entry.section, entry.rank] = right, entry
        else:
            right = Registered(entry, _kind(entry))
            if "-" in entry.rank:
                right.host = next((r for r in above(entry) if r.kind != "ownership"), None)
            same_rank = by_rank.setdefault((entry.section, entry.rank), [])
            for earlier in same_rank if entry.rank else []:
                _settle_shared_rank(earlier, right)
            same_rank.append(right)
            if entry.rank.endswith(")"):
                by_rank.setdefault((entry.section, entry.rank.partition("(")[0]), []).append(right)
            rights.append(right)
    return rights


def _kind(entry: Entry) -> RightKind:
    kind = purposes.kind_of(entry.purpose)
    if entry.section == "을구" and kind in ("seizure", "provisional_seizure", "injunction"):
        return "charge_on_right"
    if kind == "unknown" and entry.section == "을구" and "최고액" in entry.details:
        return "pledge_on_mortgage" if "-" in entry.rank else "mortgage"
    return kind


def _settle_shared_rank(earlier: Registered, later: Registered) -> None:
    if earlier.kind == "provisional_registration" and later.kind != "trust" and later.is_live:
        earlier.is_fulfilled = True
    # A restored right is written out again under its old rank.
    is_rewritten = earlier.entry.purpose == later.entry.purpose
    if is_rewritten and details.day_in(earlier.entry.receipt) == details.day_in(
        later.entry.receipt
    ):
        earlier.is_fulfilled = "?" not in later.entry.rank
