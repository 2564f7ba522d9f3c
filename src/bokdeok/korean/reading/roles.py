"""Deciding which fact each mention gives. The surest evidence goes first."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bokdeok.core.case import Fact, Kind, fact_types
from bokdeok.korean.reading.cues import all_cues, overlapping, wanted_as
from bokdeok.korean.reading.linking import LEADING, TOUCHING, Link, link
from bokdeok.korean.reading.mention import Mention
from bokdeok.korean.reading.replies import CORRECTING, HESITATING, holder_of, nearest
from bokdeok.korean.reading.scanning import Scan
from bokdeok.korean.reading.values import is_usual, measures, period, size
from bokdeok.korean.spelling import with_particle

# Money goes last, since any bare number could be money.
_KINDS: tuple[Kind, ...] = ("date", "percent", "square_metres", "count", "months", "days", "won")
# Beyond this, an outline is more than an answer to our question.
_LONGEST_REPLY = 25
_LISTED = re.compile(
    r"(?:짜리)? ?(?:(?P<and>이?랑|[와과]|하고|이나|(?<! )나|\+|또는|아니면)|vs\.?|대|에서|,|->|→) ?"
)


@dataclass
class Roles:
    scan: Scan
    wanted: Sequence[str]
    known: Mapping[str, Fact]
    awaiting: str | None
    deal: str | None
    # By the index of the mention. An empty list marks one that belongs to a fact not wanted.
    facts: dict[int, list[str]] = field(default_factory=dict)
    guesses: dict[int, str] = field(default_factory=dict)
    _filled: set[str] = field(default_factory=set)

    def assign(self) -> None:
        links = self._links()
        touching = {index: found for index, found in links.items() if found.score >= TOUCHING}
        for index, names in self._matches("phrases").items():
            name = self._best(index, names, touching.get(index))
            if not self._is_no_change(index, name, touching.get(index)):
                self._give(index, [name])
        for index, found in touching.items():
            self._give(index, found.facts)
        for index, old in self.scan.retracted.items():
            if name := holder_of(old, self.known):
                self._give(index, [name])
        self._follow_lists()
        self._follow_hints()
        for index, found in sorted(links.items(), key=lambda item: -item[1].score):
            if not self._filled.intersection(found.facts):
                self._give(index, found.facts)
        self._place_the_rest()
        self._follow_lists()
        self._keep_pairs_whole()
        self._match_periods()

    def _give(self, index: int, names: Sequence[str], *, is_guess: bool = False) -> None:
        if index not in self.facts:
            self.facts[index] = list(
                dict.fromkeys(filter(None, (wanted_as(name, self.wanted) for name in names)))
            )
            self._filled.update(self.facts[index])
            if is_guess:
                label = fact_types()[names[0]].label
                self.guesses[index] = (
                    f"{with_particle(label, '을', '를')} 말씀하신 것으로 보았습니다."
                )

    def _links(self) -> dict[int, Link]:
        links: dict[int, Link] = {}
        for kind in _KINDS:
            for index, found in link(self.scan, kind, self.wanted).items():
                if index not in links or found.score > links[index].score + 1:
                    links[index] = found
        for index in self.scan.pairs(spaced="rent" in self.wanted):
            # "월세 1000에 50" is a pair, but "대출 1억에 50" is not.
            named = links.get(index)
            if not named or named.score < TOUCHING or _terms_named(named):
                links[index], links[index + 1] = (
                    Link(("deposit",), TOUCHING),
                    Link(("rent",), TOUCHING),
                )
        return links

    def _matches(self, key: str) -> dict[int, dict[str, int]]:
        """For each mention, the facts whose phrases or hints it stands in, with the length of each match."""
        at = {position: index for index, position in enumerate(self.scan.positions)}
        samples = list({mention.kind: mention for mention in self.scan.mentions}.values())
        found: dict[int, dict[str, int]] = {}
        for name, cue in all_cues().items():
            if not any(measures(sample, cue.kind) for sample in samples):
                continue
            for match in overlapping(getattr(cue, key), self.scan.outline):
                index = at[match.start(1)]
                mention = self.scan.mentions[index]
                if size(mention, name) is not None and (
                    mention.kind != "number" or cue.kind in ("won", "square_metres")
                ):
                    lengths = found.setdefault(index, {})
                    lengths[name] = max(lengths.get(name, 0), len(match[0]))
        return dict(sorted(found.items()))

    def _best(self, index: int, lengths: dict[str, int], named: Link | None) -> str:
        def merit(name: str) -> tuple[bool | int, ...]:
            is_named = named is not None and all_cues()[name].of in _terms_named(named)
            fits = is_usual(self.scan.mentions[index], name)
            return (
                wanted_as(name, self.wanted) is not None,
                is_named,
                fits,
                lengths[name],
                name in self.wanted,
            )

        return max(lengths, key=merit)

    def _is_no_change(self, index: int, name: str, named: Link | None) -> bool:
        """Neither "관리비 5만 원 올려" nor "전세 3억 올리는 한도" gives a rise in the rent or deposit."""
        base, mention = all_cues()[name].of, self.scan.mentions[index]
        if not base or not named:
            return False
        if not _terms_named(named):
            return named.score >= LEADING
        if base not in _terms_named(named):
            return named.score >= LEADING and not is_usual(mention, name)
        if base in self.known:
            return False
        is_alone = sum(each.kind in ("won", "number") for each in self.scan.mentions[:5]) == 1
        return is_alone and (size(mention, base) or 0) >= (all_cues()[name].too_large or math.inf)

    def _follow_hints(self) -> None:
        before = set(self._filled)
        for index, lengths in self._matches("hints").items():
            mention = self.scan.mentions[index]
            facts = {wanted_as(name, self.wanted): length for name, length in lengths.items()}
            # Two lengths of time for one fact are a conflict, and nothing else would point it out.
            taken = before if mention.kind in ("months", "days") else self._filled
            free = [
                name
                for name in self.wanted
                if name in facts and name not in taken and is_usual(mention, name)
            ]
            if free:
                self._give(
                    index,
                    [
                        max(
                            free,
                            key=lambda name: (
                                name == self.awaiting,
                                self._suits(name),
                                facts[name],
                            ),
                        )
                    ],
                )

    def _follow_lists(self) -> None:
        """In "3.9%랑 4.3%" the role of one is the role of both, though that may be a conflict."""
        mentions = self.scan.mentions
        for index, (first, second) in enumerate(pairwise(mentions)):
            if joint := _LISTED.fullmatch(self.scan.text, first.end, second.start):
                for named, other in ((index, index + 1), (index + 1, index)):
                    for name in self.facts.get(named, []):
                        is_shared = joint["and"] or self._takes_two(name)
                        if is_shared and is_usual(mentions[other], name):
                            self._give(other, [name])

    def _keep_pairs_whole(self) -> None:
        """If one half of 2000/110 is a new term, or a deposit came before it, both halves are new."""
        first = min(
            (index for index, names in self.facts.items() if names == ["deposit"]), default=0
        )
        for index in self.scan.pairs(spaced=True):
            halves = [self.facts.get(index), self.facts.get(index + 1)]
            is_new = halves in ([["new_deposit"], ["rent"]], [["deposit"], ["new_rent"]])
            is_later = (
                halves == [["deposit"], ["rent"]]
                and first < index
                and "new_deposit" not in self._filled
            )
            if (is_new or is_later) and {"new_deposit", "new_rent"} <= set(self.wanted):
                del self.facts[index], self.facts[index + 1]
                self._give(index, ["new_deposit"], is_guess=is_later)
                self._give(index + 1, ["new_rent"], is_guess=is_later)

    def _takes_two(self, name: str) -> bool:
        second = all_cues()[name].becomes
        return second in self.wanted and second not in self._filled

    def _match_periods(self) -> None:
        for index, names in self.facts.items():
            if names and (cue := all_cues()[names[0]]).per:
                mention = self.scan.mentions[index]
                per = period(mention, names[0], self.scan.text)
                if per and per != cue.per and cue.twin and cue.twin in self.wanted:
                    names[0] = cue.twin
                elif cue.needs_period and not per and mention.number and names[0] != self.awaiting:
                    names.clear()

    def _suits(self, name: str) -> bool:
        deals = all_cues()[name].deals
        # With no deal named, the tool's first fact shows which deals it is for.
        usual = next((all_cues()[fact].deals for fact in self.wanted if all_cues()[fact].deals), [])
        return not deals or (self.deal or usual[0]) in deals

    def _place_the_rest(self) -> None:
        rest: dict[str, list[int]] = {}
        for index, mention in enumerate(self.scan.mentions):
            if index not in self.facts:
                rest.setdefault(mention.kind, []).append(index)
        for indices in rest.values():
            for name, is_guess in self._homes_for(self.scan.mentions[indices[0]]):
                second = all_cues()[name].becomes
                is_compared = self._takes_two(name) and not all_cues()[second or name].of
                room = 1 + is_compared - (name in self._filled)
                # With two of a kind and no word for either, nothing says which is which.
                if len(indices) <= room:
                    for index in indices:
                        self._give(index, [name], is_guess=is_guess)

    def _homes_for(self, mention: Mention) -> Iterator[tuple[str, bool]]:
        """Facts for a mention with no cue, likeliest first, each with whether it is a guess."""
        text, awaiting = self.scan.text, self.awaiting
        is_short, corrects = len(self.scan.outline) <= _LONGEST_REPLY, bool(CORRECTING.search(text))
        meant = nearest(mention, self.known) if is_short or corrects else None
        if meant and corrects:
            yield meant, False
        if awaiting and size(mention, awaiting) is not None:
            hesitates = bool(meant and meant != awaiting and HESITATING.match(text))
            if is_usual(mention, awaiting) or (is_short and not meant):
                yield awaiting, hesitates
        if meant:
            yield meant, False
        if mention.kind == "number" and (not is_short or mention.number < 100):
            return
        alike = [
            name
            for name in self.wanted
            if all_cues()[name].kind == mention.kind.replace("number", "won")
        ]
        plain = [name for name in alike if all_cues()[name].plain and is_usual(mention, name)]
        if mention.kind == "date":
            # Any date is believable as any other, so only the first one missing may take it.
            plain = [name for name in alike if name not in self._filled][:1]
            yield from ((name, name != alike[0]) for name in plain if all_cues()[name].plain)
            return
        suited = [name for name in plain if self._suits(name)]
        # The only sum that could be meant is taken whatever the deal, except a price among leases.
        if len(plain) == 1 and plain != ["price"]:
            suited = plain
        is_open_deal = self.deal is None and (len(plain) > len(suited) or "price" in plain[1:])
        for name in suited:
            if name not in self.known or not is_short:
                yield name, is_open_deal or name != suited[0] or name in self.known


def _terms_named(link: Link) -> set[str]:
    """Which of a lease's two terms a word speaks of, if either."""
    cue = all_cues()[link.facts[0]]
    return {link.facts[0], cue.of or "", *cue.instead} & {"deposit", "rent"}
