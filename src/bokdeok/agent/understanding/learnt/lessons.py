"""What each example teaches each of the matchers."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from bokdeok.agent.understanding.learnt.labelled import (
    EXAMPLES,
    LabelledTurn,
    conversations,
    lines_in,
    without_marks,
)
from bokdeok.agent.understanding.learnt.point_matcher import STORY
from bokdeok.core.case import Property
from bokdeok.core.datafiles import read_yaml
from bokdeok.core.intents import Intent
from bokdeok.law.guide.guide import Guide
from bokdeok.matters.catalogue import matters, read_replies, read_stories
from bokdeok.tools.registry import ToolRegistry

NONE = "none"
# The label of words that state no value of a choice fact.
NEITHER = "neither"
_UNRELATED = 150
# What a message does, whatever it is about. `examples/acts/` has a file for each.
ACTS = (
    "why", "simpler", "yes_or_no", "what_now", "not_that", "dont_know", "not_yet", "yes", "no",
    "thanks", "greeting", "recall",
)  # fmt: skip
SKILL_INTENTS = {
    "market": Intent.MARKET_INQUIRY,
    "price": Intent.PRICE_EVALUATION,
    "search": Intent.PROPERTY_SEARCH,
    "recommend": Intent.PROPERTY_RECOMMENDATION,
    "surroundings": Intent.PROPERTY_INFRA_ANALYSIS,
    "register": Intent.BUILDING_REGISTRY,
    "risk": Intent.RISK_ANALYSIS,
    "review": Intent.CONTRACT_REVIEW,
    "draft": Intent.CONTRACT_CREATION,
    "text_message": Intent.CONTRACT_CREATION,
}
_KEYS_BY_INTENT = {intent: f"skill:{name}" for name, intent in reversed(SKILL_INTENTS.items())} | {
    Intent.IRRELEVANT: "off_topic",
    Intent.UNCLEAR: "unclear",
}
# The guide has a hundred times more legal questions than any other intent has examples.
_GUIDE_WEIGHT = 0.2
# Examples of these intents may or may not want a calculator, so they teach nothing about that.
_MAY_CALCULATE = (
    Intent.COST_CALCULATION,
    Intent.ROI_CALCULATION,
    Intent.LOAN_SEARCH,
    Intent.LOAN_COMPARISON,
    Intent.POLICY_INQUIRY,
    Intent.RISK_ANALYSIS,
    Intent.COMPREHENSIVE,
)
_LEGAL = Intent.LEGAL_INQUIRY
_FILLED_IN = re.compile(r"\$?\{[^}]*\}")


@dataclass(frozen=True)
class Lesson:
    text: str
    # By classifier: the label, and how much it counts.
    labels: dict[str, tuple[str, float]] = field(default_factory=dict)
    # The matter and point that it is a phrasing of.
    point: tuple[str, str] | None = None
    # The key of the candidate that answers it, and in a conversation that of the answer before.
    key: str | None = None
    follows: str | None = None


@cache
def calculators_by_card() -> dict[str, str]:
    related = read_yaml(EXAMPLES / "calculators" / "cards.yaml")
    return {card: name for name, cards in related.items() for card in cards}


def lessons(guide: Guide, tools: ToolRegistry) -> Iterator[Lesson]:
    yield from _of_single_messages(tools)
    yield from _of_cards(guide)
    yield from _of_matters()
    yield from _of_replies()
    # These teach the fact readers, which need their words to be among the features.
    yield from (Lesson(without_marks(line)[0]) for line, _ in lines_in("facts"))
    for turns in conversations():
        yield from _of_a_conversation(turns)


def _of_single_messages(tools: ToolRegistry) -> Iterator[Lesson]:
    for text, name in lines_in("intents"):
        intent = Intent(name.upper())
        labels = {"intent": (intent.value, 1.0), "case": ("stay", 0.1)}
        labels |= {} if intent in _MAY_CALCULATE else {"calculator": (NONE, 0.5)}
        labels |= {} if intent in (_LEGAL, *_MAY_CALCULATE) else {"matter": (NONE, 0.3)}
        labels |= {} if intent is Intent.UNCLEAR else {"act": (NONE, 0.2)}
        yield Lesson(text, labels, key=_KEYS_BY_INTENT.get(intent))
    for text, name in lines_in("calculators"):
        labels = {"calculator": (name, 1.0), "act": (NONE, 0.2)}
        labels |= {} if name == NONE else {"intent": (tools.get(name).intents[0], 0.5)}
        yield Lesson(text, labels, key=None if name == NONE else f"calc:{name}")
    for text, name in lines_in("acts"):
        labels = {"act": (name, 1), "matter": (NONE, 0.3), "calculator": (NONE, 0.3)}
        yield Lesson(text, labels, key=name)
    for classifier in ("facet", "case"):
        yield from (
            Lesson(text, {classifier: (name, 1)}) for text, name in lines_in(f"{classifier}s")
        )


def _of_cards(guide: Guide) -> Iterator[Lesson]:
    served = {card for matter in matters().values() for card in matter.outline.cards}
    for card in guide.cards.values():
        calculator = calculators_by_card().get(card.id, NONE)
        for number, text in enumerate(card.phrasings):
            # Half of the guide is plenty for these, and fits in half the time.
            labels: dict[str, tuple[str, float]] = {}
            if number % 2 == 0:
                labels["intent"] = (_LEGAL, _GUIDE_WEIGHT)
            if number % 2 == 0 or calculator != NONE:
                labels["calculator"] = (calculator, _GUIDE_WEIGHT)
            if number % 4 == 0 and card.id not in served:
                labels["matter"] = (NONE, _GUIDE_WEIGHT)
            yield Lesson(text, labels, key=f"card:{card.id}")


def _of_matters() -> Iterator[Lesson]:
    for name, matter in matters().items():
        for side, stories in read_stories(name).items():
            labels = {"matter": (name, 1.5), "side": (side, 1.0), "intent": (_LEGAL.value, 0.3)}
            labels |= {"act": (NONE, 0.2)} | (
                {} if matter.outline.tools else {"calculator": (NONE, 0.3)}
            )
            labels |= _kind_of(matter.outline.kinds)
            yield from (Lesson(story, labels, (name, STORY), f"matter:{name}") for story in stories)
        for point_name, point in matter.points.items():
            key = f"point:{name}/{point_name}"
            labels = {
                "matter": (name, 0.15),
                "facet": (point.facet or NONE, 0.3),
                "act": (NONE, 0.05),
            }
            labels |= {"side": (point.sides[0], 0.1)} if len(point.sides) == 1 else {}
            yield from (Lesson(text, labels, (name, point_name), key) for text in point.phrasings)
            # People use the words of the answer too, which no phrasing may have.
            answers = dict.fromkeys(saying.answer for saying in point.says)
            yield from (
                Lesson(_FILLED_IN.sub("", text), {}, (name, point_name), key) for text in answers
            )


def _kind_of(kinds: Sequence[Property]) -> dict[str, tuple[str, float]]:
    """A matter that serves both homes and shops does not say which its stories are about."""
    if "shop" not in kinds:
        return {"kind": ("home", 1)}
    return {"kind": ("shop", 1)} if len(kinds) == 1 else {}


def replies_to(fact: str) -> str:
    """The name under which the point matcher keeps a choice fact's values."""
    return f"fact:{fact}"


def _of_replies() -> Iterator[Lesson]:
    """Most sentences state no value, so each fact is also shown many that are about other things."""
    replies = [
        (matter, fact, value, text)
        for matter in matters()
        for fact, values in read_replies(matter).items()
        for value, texts in values.items()
        for text in texts
    ]
    yield from (Lesson(text, {}, (replies_to(fact), value)) for _, fact, value, text in replies)
    dice = random.Random(0)
    for matter, fact in dict.fromkeys((matter, fact) for matter, fact, *_ in replies):
        others = [text for owner, *_, text in replies if owner != matter]
        unrelated = dice.sample(others, min(len(others), _UNRELATED))
        yield from (Lesson(text, {}, (replies_to(fact), NEITHER)) for text in unrelated)


def _of_a_conversation(turns: list[LabelledTurn]) -> Iterator[Lesson]:
    before = None
    for turn in turns:
        lesson, key = _of_a_turn(turn, is_first=turn is turns[0]), turn.moves[0]
        yield replace(lesson, key=None if key in (NONE, "fact", "term") else key, follows=before)
        before = key if ":" in key else before


def _of_a_turn(turn: LabelledTurn, *, is_first: bool) -> Lesson:
    """A turn teaches by its first label, which is the best answer."""
    move = turn.moves[0]
    kind, _, name = move.partition(":")
    act = next((each for each in turn.moves if each in ACTS), NONE)
    labels: dict[str, tuple[str, float]] = {"case": (turn.case, 0.5 if turn.case == "stay" else 1)}
    labels |= {} if move == "fact" else {"act": (act, 0.3 if act == NONE else 1)}
    labels |= {"side": (turn.side, 1)} if turn.side else {}
    labels |= {"kind": (turn.kind, 1)} if turn.kind else {}
    stands_alone = is_first or turn.case == "new"
    if move == "off_topic":
        labels["intent"] = (Intent.IRRELEVANT, 1)
    elif kind == "skill" and name in SKILL_INTENTS:
        labels["intent"] = (SKILL_INTENTS[name], 1 if stands_alone else 0.3)
    elif kind == "calc":
        labels["calculator"] = (name, 1 if stands_alone else 0.4)
    if kind not in ("matter", "point"):
        return Lesson(turn.text, labels)
    matter, _, point = name.partition("/")
    if point and (facet := matters()[matter].points[point].facet):
        labels["facet"] = (facet, 0.3)
    labels["matter"] = (matter, 1.5 if stands_alone else 0.15)
    if not any(each.startswith(("calc:", "skill:")) for each in turn.moves):
        labels |= {"intent": (_LEGAL, 0.3), "calculator": (NONE, 0.2)}
    return Lesson(turn.text, labels, (matter, point or STORY) if point or stands_alone else None)
