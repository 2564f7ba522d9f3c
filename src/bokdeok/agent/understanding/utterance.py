"""A message, analysed once. Whatever is decided about it is decided from this."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property
from types import MappingProxyType

from bokdeok.core.case import Fact, Party
from bokdeok.documents.registry import is_extract, words_around
from bokdeok.documents.review.terms import is_contract
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.reading import Mentions, Reading
from bokdeok.korean.reading.mention import Mention
from bokdeok.korean.reading.other_homes import OtherHome, other_homes
from bokdeok.korean.reading.reader import RoleChances
from bokdeok.korean.reading.replies import CORRECTING, HESITATING
from bokdeok.korean.reading.scanning import Scan
from bokdeok.korean.sentences import Clause, sentences_of
from bokdeok.law.guide.asker import side_claimed

# The ask is nearly always at one end of a very long message.
_MOST_CHARS = 3000
_TAKEN_BACK = re.compile(
    r"^[^.?!\d]{0,24}?(?<![지치기])(?<!지 ) ?(?:말고|[이가] 아니[라고])요?[ ,.]+"
)


class Utterance:
    def __init__(self, text: str, today: date) -> None:
        self.whole, self.today = text, today
        self.holds_extract = is_extract(text)
        self.holds_contract = not self.holds_extract and is_contract(text)
        # The numbers of a pasted paper are its reader's, and are no statements of the user's.
        own = words_around(text) if self.holds_extract else "" if self.holds_contract else text
        half = _MOST_CHARS // 2
        self.text = own if len(own) <= _MOST_CHARS else f"{own[:half]}\n{own[-half:]}"
        self._mentions: dict[bool, Mentions] = {}

    @cached_property
    def sentences(self) -> list[Clause]:
        return sentences_of(self.text)

    @cached_property
    def words(self) -> list[str]:
        return content_words(self.text)

    @cached_property
    def asking(self) -> list[Clause]:
        return [sentence for sentence in self.sentences if sentence.asks]

    @property
    def asks(self) -> bool:
        return bool(self.asking)

    @cached_property
    def meant(self) -> str:
        """Less what it takes back: "가계약 말고 퇴거 문자요" is not about 가계약."""
        rest = _TAKEN_BACK.sub("", self.text, count=1)
        return rest if content_words(rest) else self.text

    @cached_property
    def focus(self) -> str:
        """The sentences that ask, or else the last; with the one before, if they are too bare."""
        if len(self.sentences) < 2 or self.meant != self.text:
            return self.meant
        chosen = self.asking[-2:] or self.sentences[-1:]
        if len(content_words(" ".join(each.text for each in chosen))) < 2:
            first = self.sentences.index(chosen[0])
            chosen = [*self.sentences[max(first - 1, 0) : first], *chosen]
        return " ".join(each.text for each in chosen)

    @cached_property
    def side(self) -> Party | None:
        """Only if the writer says which party they are."""
        return side_claimed(self.text)

    def is_conditional(self, fact: Fact) -> bool:
        """Whether the fact was read from the "if" of a question."""
        clause = self._holding(fact, [c for each in self.asking for c in each.clauses])
        return clause is not None and clause.is_a_condition

    def is_the_question(self, fact: Fact) -> bool:
        """Whether it was read from the very words that ask, and not from what leads up to them."""
        clause = self._holding(fact, [each.clauses[-1] for each in self.asking])
        at = self.text.lower().find(fact.quote.lower())
        return bool(clause and not clause.is_a_condition and not clause.tells_before_asking(at))

    def is_an_anecdote(self, fact: Fact) -> bool:
        sentence = self._holding(fact, self.sentences)
        return sentence is not None and sentence.is_an_anecdote

    def is_asked_about(self, fact: Fact) -> bool:
        return self._holding(fact, self.asking) is not None

    def _holding(self, fact: Fact, clauses: Sequence[Clause]) -> Clause | None:
        at = self.text.lower().find(fact.quote.lower()) if fact.quote else -1
        return next((each for each in clauses if each.start <= at < each.end), None)

    @cached_property
    def supposes(self) -> bool:
        return any(sentence.supposes for sentence in self.sentences)

    @cached_property
    def is_hypothetical(self) -> bool:
        return any(sentence.is_hypothetical for sentence in self.sentences)

    @cached_property
    def reports(self) -> bool:
        return any(sentence.reports for sentence in self.sentences)

    @cached_property
    def intends(self) -> bool:
        return any(sentence.intends for sentence in self.sentences)

    @cached_property
    def corrects(self) -> bool:
        insists = re.search(r"(?:다|라)고 ?(?:했|말했|말씀)|말했잖|니까요?\W*$", self.text)
        return bool(CORRECTING.search(self.text) or HESITATING.match(self.text) or insists)

    @cached_property
    def numbers(self) -> list[Mention]:
        """Every amount, date, rate, area and count, whichever home it belongs to."""
        return self.scan.mentions

    @property
    def scan(self) -> Scan:
        return self._unmasked.scan()

    @cached_property
    def homes(self) -> list[OtherHome]:
        return other_homes(self.text, self.sentences, self.numbers)

    def read(
        self,
        wanted: Sequence[str],
        known: Mapping[str, Fact] = MappingProxyType({}),
        awaiting: str | None = None,
        *,
        named_only: bool = False,
        without_next_home: bool = False,
        chances: RoleChances | None = None,
    ) -> Reading:
        """The roles that its mentions take among these facts. Other homes' words are left out."""
        if without_next_home not in self._mentions:
            text = self.text
            for home in self.homes:
                if home.end and (home.role == "owned" or without_next_home):
                    text = text[: home.start] + ",".ljust(home.end - home.start) + text[home.end :]
            is_whole = text == self.text
            mentions = self._unmasked if is_whole else Mentions(text, self.today)
            self._mentions[without_next_home] = mentions
        mentions = self._mentions[without_next_home]
        return mentions.read(wanted, known, awaiting, named_only=named_only, chances=chances)

    def part(self, start: int, end: int) -> "Utterance":
        """One ask of several, or the words on another home."""
        return Utterance(self.text[start:end], self.today)

    @cached_property
    def _unmasked(self) -> Mentions:
        return Mentions(self.text, self.today)
