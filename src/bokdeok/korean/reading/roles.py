"""Deciding which fact each mention gives. The surest evidence goes first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bokdeok.core.case import Fact, Kind, fact_types
from bokdeok.korean.reading.cues import all_cues, overlapping, wanted_as
from bokdeok.korean.reading.linking import TOUCHING, Link, link
from bokdeok.korean.reading.mention import Mention
from bokdeok.korean.reading.replies import CORRECTING, HESITATING, holder_of, nearest
from bokdeok.korean.reading.scanning import Scan
from bokdeok.korean.reading.values import is_usual, measures, size
from bokdeok.korean.spelling import with_particle

# Money goes last, since any bare number could be money.
_KINDS: tuple[Kind, ...] = ("date", "percent", "square_metres", "count", "months", "days", "won")
# Beyond this, an outline is more than an answer to our question.
_LONGEST_REPLY = 25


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
            self._give(index, [self._best(index, names, touching.get(index))])
        for index, found in touching.items():
            self._give(index, found.facts)
        for index, old in self.scan.retracted.items():
            if name := holder_of(old, self.known):
                self._give(index, [name])
        self._follow_hints()
        for index, found in sorted(links.items(), key=lambda item: -item[1].score):
            if not self._filled.intersection(found.facts):
                self._give(index, found.facts)
        self._place_the_rest()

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
        for index in self.scan.pairs():
            # "월세 1000에 50" is a pair, but "대출 1억에 50" is not.
            named = links.get(index)
            if (
                not named
                or named.score < TOUCHING
                or {named.facts[0], all_cues()[named.facts[0]].of} & {"deposit", "rent"}
            ):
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
                    mention.kind != "number" or cue.kind == "won"
                ):
                    lengths = found.setdefault(index, {})
                    lengths[name] = max(lengths.get(name, 0), len(match[0]))
        return dict(sorted(found.items()))

    def _best(self, index: int, lengths: dict[str, int], named: Link | None) -> str:
        def merit(name: str) -> tuple[bool | int, ...]:
            is_named = named is not None and all_cues()[name].of in named.facts
            fits = is_usual(self.scan.mentions[index], name)
            return (
                wanted_as(name, self.wanted) is not None,
                is_named,
                fits,
                lengths[name],
                name in self.wanted,
            )

        return max(lengths, key=merit)

    def _follow_hints(self) -> None:
        for index, lengths in self._matches("hints").items():
            mention = self.scan.mentions[index]
            facts = {wanted_as(name, self.wanted): length for name, length in lengths.items()}
            free = [
                name
                for name in self.wanted
                if name in facts and name not in self._filled and is_usual(mention, name)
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

    def _suits(self, name: str) -> bool:
        deals = all_cues()[name].deals
        return not deals or (self.deal or "sale") in deals

    def _place_the_rest(self) -> None:
        rest = [index for index in range(len(self.scan.mentions)) if index not in self.facts]
        kinds = [self.scan.mentions[index].kind for index in rest]
        for kind in set(kinds):
            # With two of a kind and no word for either, nothing says which is which.
            if kinds.count(kind) == 1:
                index = rest[kinds.index(kind)]
                for name, is_guess in self._homes_for(self.scan.mentions[index]):
                    if name not in self._filled:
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
        suited = [name for name in plain if self._suits(name)]
        if len(plain) == 1 and not (self.deal and all_cues()[plain[0]].deals == ["sale"]):
            suited = plain
        is_open_deal = self.deal is None and len(plain) > len(suited)
        for name in suited:
            if name not in self.known or not is_short:
                yield name, is_open_deal or name != suited[0] or name in self.known
