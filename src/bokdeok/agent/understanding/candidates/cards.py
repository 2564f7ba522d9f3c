"""The guide's cards and terms, as answers to a message in its case."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from bokdeok.agent.dialogue.commands import AnswerCard, DefineTerms
from bokdeok.agent.understanding.evidence import Candidate, Evidence, Features, log_chance
from bokdeok.agent.understanding.learnt.lessons import calculators_by_card
from bokdeok.agent.understanding.told import recording
from bokdeok.core.case import Party, Property
from bokdeok.korean.features import Floats
from bokdeok.law.guide.asker import OTHER_SIDE
from bokdeok.law.guide.content import Card
from bokdeok.matters.catalogue import matters

_BY_THE_MESSAGE, _BY_ITS_ASK, _BY_THE_CASE, _BY_MEANING = 5, 2, 4, 3
# How far being like the last card makes up for being unlike the message, in choosing whom to offer.
_PULL_OF_THE_CASE = 0.35


def applies(card: Card, side: Party | None, kind: Property | None) -> bool:
    if side and card.side == OTHER_SIDE.get(side):
        return False
    return kind is None or card.kind == "any" or (card.kind == "shop") == (kind == "shop")


class CardScores:
    """Every card against the message, and against what the case has been about."""

    def __init__(self, evidence: Evidence) -> None:
        guide, said = evidence.situation.resources.guide, evidence.utterance
        self.cards, self.matcher = list(guide.cards.values()), guide.matcher
        self.numbers = {card.id: number for number, card in enumerate(self.cards)}
        side, kind = evidence.side, evidence.kind
        self.allowed = np.array([applies(card, side, kind) for card in self.cards])
        self.chances = self._chances(said.meant)
        self.focus_chances = self._chances(said.focus)
        self.likeness = self.matcher.evidence(said.focus)[0]["likeness"]
        self.nearest = self.matcher.evidence(said.focus)[0]["nearest_phrasing"]
        self._whole = evidence.whole
        self.last = self._cards_of(evidence.last_keys, evidence)
        self.earlier = self._cards_of(evidence.case.covered[-8:], evidence)

    @cached_property
    def like_the_last(self) -> Floats:
        return self.matcher.kinship(self.last)

    @cached_property
    def like_the_case(self) -> Floats:
        return self.matcher.kinship(self.earlier)

    def of(self, ids: Iterable[str]) -> Features:
        """The evidence for the best of these cards."""
        rows = [self.numbers[id_] for id_ in ids]
        if not rows:
            return {"has_no_card": 1}
        return {
            "card_chance": float(self.chances[rows].max()),
            "card_log_chance": log_chance(float(self.chances[rows].max())),
            "card_log_chance_of_ask": log_chance(float(self.focus_chances[rows].max())),
            "card_closeness": 3
            * max(self._whole.closeness(f"card:{self.cards[row].id}") for row in rows),
            "card_likeness": 3 * float(self.likeness[rows].max()),
        }

    def total(self, ids: Iterable[str]) -> float:
        return float(self.chances[[self.numbers[id_] for id_ in ids]].sum())

    def kinship(self, ids: Iterable[str], among: Floats) -> float:
        return max((float(among[self.numbers[id_]]) for id_ in ids), default=0)

    def _chances(self, text: str) -> Floats:
        """What the cards that do not apply would have had goes to the rest, and to there being none."""
        chances = np.exp(self.matcher.log_chances(text))
        return np.asarray(chances * self.allowed / max(1 - chances[~self.allowed].sum(), 0.2))

    @staticmethod
    def _cards_of(keys: Iterable[str], evidence: Evidence) -> list[str]:
        found: list[str] = []
        for kind, _, name in (key.partition(":") for key in keys):
            matter, _, point = name.partition("/")
            if kind == "card":
                found.append(name)
            elif kind == "term":
                named = evidence.situation.resources.guide.glossary.named_in(name)
                found += [term.card for term in named if term.card]
            elif kind == "calc":
                found += [card for card, tool in calculators_by_card().items() if tool == name]
            elif matter in matters():
                own = matters()[matter].points.get(point)
                found += own.cards if own and own.cards else matters()[matter].outline.cards[:3]
        return found


def offers(evidence: Evidence, scores: CardScores) -> Iterator[Candidate]:
    told = evidence.told()
    changes = recording(told, told.facts, evidence.utterance, evidence.case, is_a_sum=False)
    in_context = (
        scores.likeness + _PULL_OF_THE_CASE * (scores.like_the_last + scores.like_the_case) / 2
    )
    rankings = [(scores.chances, _BY_THE_MESSAGE), (scores.focus_chances, _BY_ITS_ASK)]
    rankings += [(in_context * scores.allowed, _BY_THE_CASE)] if scores.earlier else []
    rows = [row for ranking, count in rankings for row in (-ranking).argsort()[:count].tolist()]
    others = [*scores.last[:3], *evidence.whole.closest_cards(_BY_MEANING)]
    rows += [scores.numbers[id_] for id_ in others if id_ in scores.numbers]
    for row in dict.fromkeys(rows):
        if scores.allowed[row]:
            card = scores.cards[row]
            move, features = _weighed(card, row, evidence, scores)
            rules = frozenset(
                {f"card:{card.id}", *(f"{card.topic} {ref}" for ref in card.articles[:1])}
            )
            yield Candidate("card", move.key, features, (move,), changes, card.question, rules)
    glossary = evidence.situation.resources.guide.glossary
    exact = glossary.asked_exactly(evidence.utterance.meant)
    if terms := exact or glossary.asked_loosely(evidence.utterance.meant):
        define = DefineTerms(terms=tuple(term.term for term in terms[:3]))
        features = {"is_exact": float(bool(exact)), "best_card": float(scores.chances.max())}
        yield Candidate(
            "term", define.key, features, (define,), changes, f"{', '.join(define.terms)}의 뜻"
        )


def _weighed(
    card: Card, row: int, evidence: Evidence, scores: CardScores
) -> tuple[AnswerCard, Features]:
    case, move = evidence.case, AnswerCard(card=card.id)
    topics = {
        scores.cards[scores.numbers[id_]].topic for id_ in scores.last if id_ in scores.numbers
    }
    features = scores.of([card.id]) | {
        "card_chance_of_ask": float(scores.focus_chances[row]),
        "card_lead": 5 * float(scores.likeness[row] - (scores.likeness * scores.allowed).max()),
        "nearest_phrasing": float(scores.nearest[row]),
        "like_the_last": float(scores.like_the_last[row]),
        "like_the_case": float(scores.like_the_case[row]),
        "same_topic": card.topic in topics,
        "serves_the_matter": any(card.id in matters()[name].outline.cards for name in case.matters),
        "is_last": card.id in scores.last,
        "was_covered": move.key in case.covered,
        "has_a_calculator": card.id in calculators_by_card(),
        "fits_special_kind": card.kind == evidence.kind and card.kind != "home",
    }
    if move.key in case.covered:
        # Its opening has been said, so a further question is about one of its lines.
        lines = [*card.details, *card.steps]
        opening, *others = scores.matcher.likeness(evidence.utterance.focus, [card.answer, *lines])
        features["line_likeness"] = 3 * max(others)
        if max(others) > opening:
            move = AnswerCard(card=card.id, line=others.index(max(others)))
    return move, {name: float(value) for name, value in features.items()}
