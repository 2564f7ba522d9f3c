"""A message in its situation, with all that the matchers make of it: what every skill offers from."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from bokdeok.agent.dialogue.commands import Command, Move
from bokdeok.agent.dialogue.state import Case
from bokdeok.agent.understanding.choice_facts import InPassing, choices_told
from bokdeok.agent.understanding.learnt.lessons import ACTS, NONE
from bokdeok.agent.understanding.learnt.matchers import Matchers, Resemblances
from bokdeok.agent.understanding.learnt.point_matcher import STORY
from bokdeok.agent.understanding.learnt.statements import stated_in_words
from bokdeok.agent.understanding.replying import awaited
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.told import Told, told_in
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.agent.understanding.vocabulary import housing_terms, is_about_other_property, is_homely
from bokdeok.core.case import Party, Property, fact_types
from bokdeok.core.intents import Intent

Features = dict[str, float]

_ASKS_FOR_A_FIGURE = re.compile("얼마|얼만|언제|며칠|몇|계산|한도|상한|최대")
_SENTENCES_WEIGHED = 3
_OF_ANY_HOME = ("deal", "home_type")
# From this chance an act, such as "그거 말고", is plain enough to go by.
PLAINLY = 0.6


@dataclass(frozen=True)
class Candidate:
    """One thing that a skill could do with the message."""

    # Candidates of one kind share their weights.
    kind: str
    key: str
    features: Features = field(default_factory=dict)
    moves: tuple[Move, ...] = ()
    # What the message tells of the case, if this is what it means.
    changes: tuple[Command, ...] = ()
    # How it is offered when we have to ask.
    label: str = ""
    # Readings that share one of these would be answered by the same rule.
    rules: frozenset[str] = frozenset()


def as_floats(features: Mapping[str, float | bool]) -> Features:
    return {name: float(value) for name, value in features.items()}


def log_chance(chance: float) -> float:
    """From 0 for what is all but impossible to 1 for what is certain."""
    return 1 + math.log(max(chance, 1e-4)) / -math.log(1e-4)


class Evidence:
    def __init__(self, utterance: Utterance, situation: Situation, matchers: Matchers) -> None:
        self.utterance, self.situation, self._matchers = utterance, situation, matchers
        self._views: dict[str, Resemblances] = {}
        self._told: dict[str | None, Told] = {}
        self.whole, self.focus = self.view(utterance.meant), self.view(utterance.focus)

    def view(self, text: str) -> Resemblances:
        if text not in self._views:
            self._views[text] = Resemblances(text, self._matchers)
        return self._views[text]

    def within(self, situation: Situation) -> "Evidence":
        """The same message in another case."""
        other = Evidence(self.utterance, situation, self._matchers)
        other._views, other.whole, other.focus = self._views, self.whole, self.focus
        return other

    def of_a_part(self, part: Utterance) -> "Evidence":
        return Evidence(part, self.situation, self._matchers)

    @property
    def case(self) -> Case:
        return self.situation.case

    @cached_property
    def last_keys(self) -> set[str]:
        return {move.key for move in self.situation.consultation.said.moves}

    def told(self, matter: str | None = None) -> Told:
        """What the message says of the case, with the facts of this matter or the open one in mind."""
        matter = matter or self.case.matter
        if matter not in self._told:
            told = told_in(self.utterance, self.situation, matter, self.whole)
            self._told[matter] = self._with_choices(told, matter) if matter else told
        return self._told[matter]

    def _with_choices(self, told: Told, matter: str) -> Told:
        awaiting = awaited(self.utterance, self.situation, self.whole)
        chosen = choices_told(self.utterance, matter, self.case.facts, awaiting, self.view)
        chosen = self._in_passing.facts(matter, self.case.facts, awaiting) | chosen
        own = set(stated_in_words(matter)) - {awaiting, *_OF_ANY_HOME}
        cued = {
            n: it
            for n, it in told.facts.items()
            if not (n in own and self._in_passing.belies(n, it))
        }
        facts = cued | {name: it for name, it in chosen.items() if name not in cued}
        if self.case.matters:
            facts = {n: it for n, it in facts.items() if not self.utterance.is_an_anecdote(it)}
        return replace(told, facts=facts, answers=awaiting in facts)

    @cached_property
    def _in_passing(self) -> InPassing:
        return InPassing(self.utterance, self._matchers.statements)

    def bearing_on(self, key: str) -> Features:
        """What speaks for a candidate of any kind, by its key alone."""
        close = self.focus.closeness(key)
        return self._matchers.sequels.features(key, self.last_keys) | {
            "closeness": 3 * close,
            "closeness_of_whole": 3 * self.whole.closeness(key),
            "closeness_behind": 3 * (close - self.focus.closest),
        }

    @cached_property
    def side(self) -> Party | None:
        return self.utterance.side or self.case.side

    @cached_property
    def kind(self) -> Property | None:
        return self.told().kind or self.case.kind

    @cached_property
    def acts(self) -> dict[str, float]:
        """Each act's chance in the sentence that shows it most."""
        sentences = self.utterance.sentences
        ends = (
            [*sentences[:1], *sentences[1:][1 - _SENTENCES_WEIGHED :]] if len(sentences) > 1 else []
        )
        views = [self.view(self.utterance.text), *(self.view(each.text) for each in ends)]
        return {act: max(view.chances("act").get(act, 0) for view in views) for act in ACTS}

    @cached_property
    def wants_figure(self) -> bool:
        return _ASKS_FOR_A_FIGURE.search(self.utterance.focus) is not None

    @property
    def _best_point(self) -> float:
        """How plainly the message asks something new of the open matter."""
        if (matter := self.case.matter) is None:
            return 0
        return max(
            found.contrast
            for name, found in self.focus.points_of(matter).items()
            if name != STORY and f"point:{matter}/{name}" not in self.last_keys
        )

    @cached_property
    def shared(self) -> Features:
        """What bears on every candidate alike. Each kind of candidate weighs it in its own way."""
        said, case, state = self.utterance, self.case, self.situation.consultation
        intents, told = self.whole.intents, self.told()
        amounts = sum(number.kind == "won" for number in said.numbers)
        measures = sum(number.kind not in ("count", "number") for number in said.numbers)
        features = {
            "bias": 1,
            "length": math.log(1 + len(said.text)) / 5,
            "words": min(len(said.words), 8) / 8,
            "sentences": min(len(said.sentences) - 1, 4) / 4,
            "asks": said.asks,
            "requests": any(sentence.requests for sentence in said.sentences),
            "supposes": said.supposes,
            "reports": said.reports,
            "intends": said.intends,
            "corrects": said.corrects,
            "wants_figure": self.wants_figure,
            "amounts": min(amounts, 3) / 3,
            "measures": min(measures, 3) / 3,
            "tells": min(len(told.facts), 4) / 4,
            "answers_us": told.answers,
            "mentions_next_home": any(home.role == "next" for home in told.homes),
            "housing_terms": min(housing_terms(said.text), 3) / 3,
            "no_housing_word": not (housing_terms(said.text) or is_homely(said)),
            "stray_chance": intents[Intent.IRRELEVANT],
            "is_casebook_style": bool(re.search("[甲乙丙]|[는인]지요", said.text)),
            "homely_words": is_homely(said),
            "other_property": is_about_other_property(said),
            "follows_an_answer": bool(state.said.moves),
            "in_a_matter": bool(case.matters),
            "we_asked": bool(state.asked and state.asked.is_fresh),
            "act_none": self.whole.chances("act")[NONE],
            "act_not_that": self.acts["not_that"],
            "no_matter": log_chance(self.whole.chances("matter")[NONE]),
            "best_point": 2 * self._best_point,
            "closest": 3 * self.focus.closest,
            "tells_a_choice": any(
                fact_types()[n].kind in ("yes_no", "choice")
                for n in told.facts
                if n not in _OF_ANY_HOME
            ),
            "tells_news": any(
                n not in case.facts or case.facts[n].value != f.value for n, f in told.facts.items()
            ),
            "no_calculator": log_chance(self.whole.chances("calculator")[NONE]),
        }
        for intent in (
            Intent.LEGAL_INQUIRY,
            Intent.TERM_DEFINITION,
            Intent.IRRELEVANT,
            Intent.UNCLEAR,
        ):
            features[f"intent_{intent.name.lower()}"] = log_chance(intents[intent])
        return as_floats(features)
