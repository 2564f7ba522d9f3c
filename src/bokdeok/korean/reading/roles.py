"""Which fact each mention gives, as far as that has been settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bokdeok.core.case import Fact, fact_types
from bokdeok.korean.reading.barring import barred
from bokdeok.korean.reading.cues import all_cues, any_of, wanted_as
from bokdeok.korean.reading.mention import FROM_TODAY, Mention
from bokdeok.korean.reading.replies import CORRECTING
from bokdeok.korean.reading.scanning import Scan
from bokdeok.korean.spelling import with_particle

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
    filled: set[str] = field(default_factory=set)
    # Mentions whose role only a hint or a distant word gave.
    loose: set[int] = field(default_factory=set)
    # Mentions whose role the examples bear out.
    confirmed: set[int] = field(default_factory=set)
    # Mentions that only name a rule, as in "5% 상한".
    incidental: set[int] = field(default_factory=set)

    @cached_property
    def sums(self) -> int:
        return sum(mention.kind in ("won", "number") for mention in self.scan.mentions)

    @cached_property
    def corrects(self) -> bool:
        return bool(CORRECTING.search(self.scan.text))

    @property
    def is_short(self) -> bool:
        return len(self.scan.outline) <= _LONGEST_REPLY

    def give(self, index: int, names: Sequence[str], *, is_guess: bool = False) -> None:
        """The first role that a mention is given stands. One that it cannot have leaves it free."""
        names = [name for name in names if self.allows(index, name)]
        if index in self.facts or not names:
            return
        taken_as = (wanted_as(name, self.wanted) for name in names)
        self.facts[index] = list(dict.fromkeys(filter(None, taken_as)))
        self.filled.update(self.facts[index])
        if all(all_cues()[name].incidental for name in names):
            self.incidental.add(index)
        if is_guess:
            label = with_particle(fact_types()[names[0]].label, "을", "를")
            self.guesses[index] = f"{label} 말씀하신 것으로 보았습니다."

    def allows(self, index: int, name: str) -> bool:
        return not barred(self.scan).get(index, set()) & {name, wanted_as(name, self.wanted)}

    def is_a_passing_day(self, mention: Mention) -> bool:
        return mention.unit == FROM_TODAY and not self.is_short

    def is_bare_rate(self, mention: Mention) -> bool:
        """Beside a sum, as in "3억 4.2 30년", a small decimal is a rate."""
        is_small_decimal = mention.number % 1 != 0 and mention.number < 20
        return mention.kind == "number" and is_small_decimal and self.sums > 1

    def takes_two(self, name: str) -> bool:
        second = all_cues()[name].becomes
        return second in self.wanted and second not in self.filled

    def takes_earliest(self, name: str) -> bool:
        """Not where the sums matter too, since each would then rank by its own date."""
        listed = all_cues()[name].earliest
        if not listed or "mortgage_amount" in self.wanted:
            return False
        return bool(any_of(listed).search(self.scan.text))

    def suits_the_deal(self, name: str) -> bool:
        deals = all_cues()[name].deals
        return not deals or self._deal_at_hand in deals

    @cached_property
    def _deal_at_hand(self) -> str | None:
        """With no deal named, the order of the tool's facts shows which it is mostly for."""
        cues = [all_cues()[name] for name in self.wanted]
        usual = (deal for cue in cues for deal in cue.deals)
        return next(filter(None, (*(cue.presumes_deal for cue in cues), self.deal, *usual)), None)
