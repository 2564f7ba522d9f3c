"""Several asks on one matter, each of which is a follow-up to what came before it."""

import re
from dataclasses import replace
from itertools import pairwise

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.reducer import Replied, applied, concluded
from bokdeok.agent.dialogue.state import Said
from bokdeok.agent.understanding.candidates import candidates_for
from bokdeok.agent.understanding.choosing import Choice, Chooser
from bokdeok.agent.understanding.evidence import Candidate, Evidence
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.matters.catalogue import matters

_A_STORY_S_SENTENCES, _MOST_ASKS = 4, 3
# An ask that is added to an answer must be likelier than one that is the whole answer.
_LIKELY, _WORTH_ADDING = 0.62, 0.55
_AND = re.compile("(?:이?랑|하고|[과와]) $")
_ANSWERS = ("verdict", "point", "card", "calculator")


def asks_of_a_story(evidence: Evidence, whole: Choice, chooser: Chooser) -> list[Choice]:
    """The whole story's reading, and then each ask that it leaves out. Empty if it is no story."""
    said, first = evidence.utterance, whole.reading.moves[0]
    if len(said.sentences) < _A_STORY_S_SENTENCES:
        return []
    if whole.reading.kind not in ("verdict", "point"):
        return _its_ask_alone(evidence, whole, chooser) if isinstance(first, c.Clarify) else []
    state = applied(evidence.situation.consultation, whole.reading.changes)
    opened = evidence.within(replace(evidence.situation, consultation=state))
    choices = [whole]
    for sentence in said.asking[-_MOST_ASKS:]:
        part = opened.of_a_part(Utterance(sentence.text, said.today))
        choice = chooser.choose(candidates_for(part, []), part)
        move = choice.reading.moves[0]
        if not isinstance(move, c.AnswerPoint) or choice.confidence < _LIKELY:
            continue
        if matters()[move.matter].points[move.point].is_danger or _is_covered(move, choices):
            continue
        # The story has told the facts, and a sentence alone might read its numbers otherwise.
        move = move.model_copy(update={"is_yes": None, "with_verdict": None})
        choices.append(replace(choice, reading=replace(choice.reading, moves=(move,), changes=())))
    if isinstance(first, c.GiveVerdict) and len(choices) > 1:
        asked = choices.pop(1)
        move = asked.reading.moves[0]
        if getattr(move, "matter", None) != first.matter:
            return [whole, asked, *choices[1:]][:_MOST_ASKS]
        joined = (move.model_copy(update={"with_verdict": "if_decided"}),)
        choices[0] = replace(whole, reading=replace(whole.reading, moves=joined))
    return choices[:_MOST_ASKS]


def _its_ask_alone(evidence: Evidence, whole: Choice, chooser: Chooser) -> list[Choice]:
    """A story that is like no matter's may still end on a plain question."""
    part = evidence.of_a_part(Utterance(evidence.utterance.focus, evidence.utterance.today))
    choice = chooser.choose(candidates_for(part, []), part)
    if choice.reading.kind not in ("point", "card") or choice.confidence < _LIKELY:
        return []
    reading = replace(choice.reading, changes=whole.reading.changes)
    return [replace(choice, reading=reading, confidence=_LIKELY)]


def asks_in_a_row(evidence: Evidence, whole: Choice, chooser: Chooser) -> list[Choice]:
    """In "소송은 얼마 들고 몇 달 걸려요?" the second ask is about what the first one names."""
    said = evidence.utterance
    ends = [end for sentence in said.sentences for end in sentence.ends_of_asks][-_MOST_ASKS:]
    if len(ends) < 2 or whole.reading.kind not in (*_ANSWERS, "none") or said.corrects:
        return []
    choices: list[Choice] = []
    for start, end in pairwise([0, *ends[:-1], len(said.text)]):
        part = evidence.of_a_part(Utterance(_AND.sub("?", said.text[start:end]), said.today))
        choice = chooser.choose(candidates_for(part, []), part)
        reading = choice.reading
        is_new = all(
            reading.key != each.reading.key and not reading.rules & each.reading.rules
            for each in choices
        )
        if reading.kind in _ANSWERS and is_new and choice.confidence >= _WORTH_ADDING:
            choices.append(_with_no_number_unused(choice))
            evidence = _as_if_answered(evidence, reading)
        elif not choices:
            return []
    return choices if len(choices) > 1 else []


def _with_no_number_unused(choice: Choice) -> Choice:
    """A number that one sum has no use for is the other ask's."""
    move = choice.reading.moves[0]
    if not isinstance(move, c.Calculate):
        return choice
    moves = (move.model_copy(update={"unused": ()}),)
    return replace(choice, reading=replace(choice.reading, moves=moves))


def _as_if_answered(evidence: Evidence, reading: Candidate) -> Evidence:
    state = applied(evidence.situation.consultation, reading.changes)
    state = concluded(state, Replied(printed=[], said=Said(moves=list(reading.moves))))
    return evidence.within(replace(evidence.situation, consultation=state))


def _is_covered(move: c.AnswerPoint, choices: list[Choice]) -> bool:
    given = [each.reading.moves[0] for each in choices]
    cards = set(matters()[move.matter].points[move.point].cards)
    return any(
        each.key == move.key or cards & set(matters()[each.matter].points[each.point].cards)
        for each in given
        if isinstance(each, c.AnswerPoint)
    )
