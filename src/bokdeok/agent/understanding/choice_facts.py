"""A matter's choice facts, told in words that no cue lists: "다시 물어보니 친정엄마래요"."""

import math
from collections.abc import Callable, Mapping

from bokdeok.agent.understanding.learnt.lessons import NEITHER, replies_to
from bokdeok.agent.understanding.learnt.matchers import Resemblances
from bokdeok.agent.understanding.learnt.statements import (
    Margin,
    Statements,
    stated_in_words,
    stretches,
)
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, fact_types
from bokdeok.korean.fact_wording import spell_stated
from bokdeok.matters.catalogue import read_replies

# How like a value's examples the words must be, and how much more so than like any other's.
_LEAST, _LEAD = 0.35, 0.2
_A_HINT = 0.24

# From this margin, and this lead over the next value, most of what is read in passing is right.
_STATED, _STATED_IN_A_REPLY, _CLEAR_OF_THE_NEXT = 0.45, 0.1, 0.5
# Below this margin, a cue's reading is more often wrong than right.
_UNLIKE = -0.9


class InPassing:
    """What a message states of a matter's facts without being asked."""

    def __init__(self, utterance: Utterance, statements: Statements) -> None:
        self._utterance, self._statements = utterance, statements
        told = stretches(utterance.sentences, utterance.text)
        self._margins = {each.text: statements.margins(each) for each in told}

    def facts(
        self, matter: str, known: Mapping[str, Fact], awaiting: str | None
    ) -> dict[str, Fact]:
        """Each is marked as a guess, so the reply shows how we took it."""
        found = {}
        for name in stated_in_words(matter):
            readings = (
                (values[0], text)
                for text, margins in self._margins.items()
                if (values := self._statements.values_of(name, margins))
                and values[0].margin - values[1].margin >= _CLEAR_OF_THE_NEXT
            )
            (margin, value), text = max(readings, default=(Margin(-math.inf, ""), ""))
            is_free = name not in known or self._utterance.corrects
            if is_free and margin >= (_STATED_IN_A_REPLY if name == awaiting else _STATED):
                found[name] = _as_heard(name, value, text)
        return {
            n: fact for n, fact in found.items() if n not in known or known[n].value != fact.value
        }

    def belies(self, name: str, fact: Fact) -> bool:
        """Whether no clause is like those that state this value, though a cue has read it."""
        margins = [
            margin
            for each in self._margins.values()
            for margin, value in self._statements.values_of(name, each)
            if value == str(fact.value).lower()
        ]
        is_a_what_if = self._utterance.is_conditional(fact)
        return bool(margins) and max(margins) < _UNLIKE and not is_a_what_if


def _as_heard(name: str, value: str, text: str) -> Fact:
    fact = fact_types()[name]
    taken = Fact(value=value == "true" if fact.kind == "yes_no" else value, quote=text[:20])
    guess = f"{fact.label}: ‘{spell_stated(name, taken)}’로 알아들었습니다. 다르면 알려 주세요."
    return taken.model_copy(update={"guess": guess})


def choices_told(
    utterance: Utterance,
    matter: str,
    known: Mapping[str, Fact],
    awaiting: str | None,
    view: Callable[[str], Resemblances],
) -> dict[str, Fact]:
    """In a reply to our question, or in a correction, where a few bare words are enough."""
    found = {}
    for name in read_replies(matter):
        if name != awaiting and not (name in known and utterance.corrects):
            continue
        readings = [(*_likeliest(name, view(text)), text) for text in _statements(utterance)]
        likeness, value, text = max(readings, default=(0, NEITHER, ""))
        if likeness < _LEAST:
            continue
        if name == awaiting:
            found[name] = Fact(value=value, quote=text[:20])
        elif known[name].value != value:
            found[name] = _as_heard(name, value, text)
    return found


def choices_in_doubt(
    utterance: Utterance,
    matter: str,
    known: Mapping[str, Fact],
    view: Callable[[str], Resemblances],
) -> tuple[str, ...]:
    """The known choices that a correction seems to touch, though it settles none."""
    doubted = []
    for name in read_replies(matter).keys() & known.keys():
        for text in _statements(utterance):
            scores = {v: it.contrast for v, it in view(text).points_of(replies_to(name)).items()}
            others = (
                scores[value] for value in scores if value not in (NEITHER, known[name].value)
            )
            doubted += [name] if max(others) > max(_A_HINT, scores[str(known[name].value)]) else []
    return tuple(sorted(set(doubted)))


def _statements(utterance: Utterance) -> list[str]:
    if utterance.meant != utterance.text:
        return [] if utterance.asks else [utterance.meant]
    clauses = (
        clause
        for sentence in utterance.sentences
        if not sentence.is_hypothetical
        for clause in (sentence.clauses[:-1] if sentence.asks else [sentence, *sentence.clauses])
    )
    return list(dict.fromkeys(each.text for each in clauses if not each.is_a_condition))


def _likeliest(name: str, text: Resemblances) -> tuple[float, str]:
    scores = text.points_of(replies_to(name))
    (best, value), (second, _), *_ = sorted(
        ((each.contrast, value) for value, each in scores.items()), reverse=True
    )
    return (best, value) if value != NEITHER and best - second >= _LEAD else (0, NEITHER)
