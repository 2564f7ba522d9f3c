"""The guide as the rest of bokdeok uses it: cards, terms, and which fit a question."""

import threading
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from bokdeok.core.caching import load_or_build
from bokdeok.core.datafiles import fingerprint
from bokdeok.core.progress import Progress, no_progress
from bokdeok.korean import features
from bokdeok.law.guide import content
from bokdeok.law.guide.content import Card, Term
from bokdeok.law.guide.glossary import Glossary
from bokdeok.law.guide.matcher import Matcher

# From this confidence a card leads the answer; from the lower one it is offered as a guess.
LIKELY = 0.5
WORTH_SHOWING = 0.1
_MATCHES = 12
_KIN_SHARE = 0.7
_NEARLY_SURE = 0.79


class Match(NamedTuple):
    card: Card
    confidence: float


class _Texts(BaseModel):
    """The YAML again as one JSON file, which loads thirty times faster."""

    cards: list[Card]
    terms: list[Term]


@dataclass(frozen=True)
class _Loaded:
    cards: dict[str, Card]
    glossary: Glossary
    matcher: Matcher


class Guide:
    def __init__(self, caches: Path) -> None:
        self._folder = caches / "guide"
        self._loaded: _Loaded | None = None
        self._loading = threading.Lock()
        # The planner, the guide tool and the search all ask about the same text.
        self.match = lru_cache(maxsize=256)(self._match)

    @cached_property
    def stamp(self) -> str:
        code = sorted(content.FOLDER.glob("*.py"))
        return fingerprint([*content.card_files(), *content.term_files(), *code, *features.SOURCES])

    @property
    def cards(self) -> dict[str, Card]:
        return self.warm_up().cards

    @property
    def glossary(self) -> Glossary:
        return self.warm_up().glossary

    @property
    def matcher(self) -> Matcher:
        return self.warm_up().matcher

    def nearest(self, card: Card, count: int = 3) -> list[Card]:
        """The cards most like it that hold for the same people and property."""
        cards = list(self.cards.values())
        alike = (cards[index] for index in (-self.matcher.kinship([card.id])).argsort()[:12])
        return [
            each
            for each in alike
            if each is not card
            and each.side in (card.side, "any")
            and each.kind in (card.kind, "any")
        ][:count]

    def is_own_question(self, text: str) -> bool:
        return any(card.question == text for card in self.cards.values())

    def warm_up(self, progress: Progress = no_progress) -> _Loaded:
        with self._loading:
            if self._loaded is None:
                self._loaded = load_or_build(
                    self._folder,
                    self.stamp,
                    build=lambda folder: _build(folder, progress),
                    load=_load,
                )
            return self._loaded

    def release(self) -> None:
        """The next use loads it again."""
        with self._loading:
            self._loaded = None

    def _match(self, text: str) -> list[Match]:
        """The likeliest cards, best first."""
        loaded = self.warm_up()
        matches = [
            Match(loaded.cards[id_], chance) for id_, chance in loaded.matcher.rank(text)[:_MATCHES]
        ]
        # A suggestion that the user taps is a card's own question.
        if own := next((card for card in loaded.cards.values() if card.question == text), None):
            return [
                Match(own, 0.99),
                *(Match(card, chance / 100) for card, chance in matches if card is not own),
            ]
        return [_backed_by_its_kin(matches), *matches[1:]]


def _backed_by_its_kin(matches: list[Match]) -> Match:
    """Doubt between two cards on one rule is no reason to give neither, only not to be sure."""
    best, *others = matches
    rule = best.card.articles[:1]
    kin = sum(
        chance
        for card, chance in others
        if card.topic == best.card.topic and card.articles[:1] == rule
    )
    return Match(
        best.card, max(best.confidence, min(best.confidence + kin * _KIN_SHARE, _NEARLY_SURE))
    )


def _build(folder: Path, progress: Progress) -> None:
    texts = _Texts(
        cards=[content.read_card(path) for path in content.card_files()],
        terms=[term for path in content.term_files() for term in content.read_terms(path)],
    )
    (folder / "texts.json").write_text(texts.model_dump_json(), encoding="utf-8")
    Matcher.fit(folder, texts.cards, progress)


def _load(folder: Path) -> _Loaded:
    texts = _Texts.model_validate_json((folder / "texts.json").read_bytes())
    return _Loaded(
        {card.id: card for card in texts.cards}, Glossary(texts.terms), Matcher(folder, texts.cards)
    )
