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
_WORTH_ADDING, _LIKELY, _LIKELY_ALONE = 0.55, 0.62, 0.7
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
    found = (_answer_to(each.text, opened, evidence, chooser) for each in said.asking[-_MOST_ASKS:])
    asks = [each for each in found if each]
    if whole.reading.kind == "verdict" and isinstance(first, c.AnswerPoint) and asks:
        # What it asks says more than a point that the whole story is only like.
        first = c.GiveVerdict(matter=first.matter, side=first.side)
        whole = replace(whole, reading=replace(whole.reading, moves=(first,)))
    choices = [whole]
    for ask in asks:
        choices += [] if _is_covered(ask.reading.moves[0], choices) else [ask]
    if isinstance(first, c.GiveVerdict) and len(choices) > 1:
        move = choices[1].reading.moves[0]
        if isinstance(move, c.AnswerPoint) and move.matter == first.matter:
            joined = (move.model_copy(update={"with_verdict": "if_decided"}),)
            choices[:2] = [replace(whole, reading=replace(whole.reading, moves=joined))]
    return choices[:_MOST_ASKS]


def _answer_to(ask: str, opened: Evidence, fresh: Evidence, chooser: Chooser) -> Choice | None:
    """Within the story's matter, or else on its own, since it may be about another."""
    words = Utterance(ask, fresh.utterance.today)
    for setting, least in ((opened, _LIKELY), (fresh, _LIKELY_ALONE)):
        part = setting.of_a_part(words)
        choice = chooser.choose(candidates_for(part, []), part)
        move = choice.reading.moves[0]
        if isinstance(move, c.AnswerPoint) and choice.confidence >= least:
            if matters()[move.matter].points[move.point].is_danger:
                return None
            move = move.model_copy(update={"is_yes": None, "with_verdict": None})
        elif not (isinstance(move, c.AnswerCard) and choice.confidence >= _LIKELY_ALONE):
            continue
        # The story has told the facts, and a sentence alone might read its numbers otherwise.
        return replace(choice, reading=replace(choice.reading, moves=(move,), changes=()))
    return None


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


def _is_covered(move: c.Move, choices: list[Choice]) -> bool:
    given = [each.reading.moves[0] for each in choices]
    return any(each.key == move.key or _cards_of(each) & _cards_of(move) for each in given)


def _cards_of(move: c.Move) -> set[str]:
    if isinstance(move, c.AnswerPoint):
        return set(matters()[move.matter].points[move.point].cards)
    return {move.card} if isinstance(move, c.AnswerCard) else set()
