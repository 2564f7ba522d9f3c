"""The one place that decides what a message means. Read `Interpreter.meaning_of` first."""

from dataclasses import replace
from pathlib import Path
from typing import get_args

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.meaning import Ask, Meaning
from bokdeok.agent.dialogue.reducer import applied
from bokdeok.agent.understanding import candidates
from bokdeok.agent.understanding.candidates import cases
from bokdeok.agent.understanding.candidates.dangers import dangers, neighbours
from bokdeok.agent.understanding.certain import certain_reading, opens_with_a_choice, tapped
from bokdeok.agent.understanding.choosing import Choice, Chooser
from bokdeok.agent.understanding.compound import several_asks
from bokdeok.agent.understanding.evidence import Candidate, Evidence
from bokdeok.agent.understanding.intent_label import intent_of
from bokdeok.agent.understanding.learnt.matchers import CachedMatchers, Matchers
from bokdeok.agent.understanding.preferences import preferences_in
from bokdeok.agent.understanding.ranker import Ranker, shipped_ranker
from bokdeok.agent.understanding.requests import references_in, requests_in
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.stories import asks_in_a_row, asks_of_a_story
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.answer import SURE
from bokdeok.core.progress import Progress
from bokdeok.law.guide.guide import Guide
from bokdeok.tools.registry import ToolRegistry

_KEYWORDS = 8
# A needless warning costs a sentence, and a missed one may cost the deposit.
_WARN_FROM, _WARN_ELSEWHERE_FROM = 0.3, 0.5
_ANSWERS_BY_LAW = (c.AnswerCard, c.DefineTerms, c.AnswerPoint, c.GiveVerdict, c.Clarify)


class Interpreter:
    def __init__(self, caches: Path, guide: Guide, tools: ToolRegistry) -> None:
        self._caches, self._guide, self._tools = caches, guide, tools
        self._matchers = CachedMatchers(caches, guide, tools)

    def warm_up(self, progress: Progress) -> None:
        self._guide.warm_up(progress)
        self._matchers.get(progress)

    def release(self) -> None:
        self._guide.release()
        self._matchers = CachedMatchers(self._caches, self._guide, self._tools)

    def interpret(self, text: str, situation: Situation) -> Meaning:
        return meaning_of(text, situation, self._matchers.get(), shipped_ranker())


def meaning_of(text: str, situation: Situation, matchers: Matchers, ranker: Ranker) -> Meaning:
    if picked := opens_with_a_choice(text, situation):
        changes, rest = picked
        meaning = meaning_of(rest, _after(changes, situation), matchers, ranker)
        return replace(meaning, others=[*changes, *meaning.others])
    option = tapped(text, situation)
    evidence = Evidence(
        Utterance(option.message if option else text, situation.today), situation, matchers
    )
    if option and option.commands:
        return _of_a_tap(option, evidence)
    others: list[c.Command] = [c.AddPapers(papers=situation.papers)] if situation.papers else []
    requests = requests_in(evidence.utterance, situation, evidence.whole.intents)
    certain = certain_reading(evidence, requests)
    if certain is None and (turning := _to_another_case(evidence, ranker)):
        others += turning
        evidence = evidence.within(_after(turning, situation))
        requests = requests_in(evidence.utterance, evidence.situation, evidence.whole.intents)
    chooser = Chooser(ranker)
    if certain:
        choices = [
            Choice(certain, 1),
            *(chooser.besides_papers(evidence, requests) if situation.papers else ()),
        ]
    else:
        whole = chooser.choose(candidates.candidates_for(evidence, requests), evidence)
        choices = asks_of_a_story(evidence, whole, chooser) or several_asks(
            evidence, whole, chooser
        )
        choices = choices or asks_in_a_row(evidence, whole, chooser) or [whole]
    others += [change for choice in choices for change in choice.reading.changes]
    asks = [
        Ask(move, intent_of(move, evidence), choice.confidence)
        for choice in choices
        for move in choice.reading.moves
    ]
    meaning = Meaning(
        asks, others, choices[0].runners_up, choices[0].chances, _doubt(choices, evidence)
    )
    warnings = _warnings(meaning, evidence, ranker)
    if warnings and isinstance(asks[0].move, c.Clarify):
        # The step that was announced is all that the message plainly says.
        danger = c.AnswerPoint(
            matter=warnings[0].matter, point=warnings[0].point, side=warnings[0].side
        )
        meaning, warnings = (
            replace(meaning, asks=[Ask(danger, intent_of(danger, evidence), 0.5)]),
            [],
        )
    additions = [*warnings, *_searches(meaning, evidence)]
    keywords = [word for word in dict.fromkeys(evidence.utterance.words) if len(word) > 1]
    others = [*others, *additions, *preferences_in(meaning, evidence)]
    return replace(meaning, others=others, keywords=keywords[:_KEYWORDS])


def _of_a_tap(option: c.Option, evidence: Evidence) -> Meaning:
    moves = [each for each in option.commands if isinstance(each, get_args(c.Move))]
    asks = [Ask(move, intent_of(move, evidence), 0.95) for move in moves]
    return Meaning(asks, [each for each in option.commands if each not in moves])


def _to_another_case(evidence: Evidence, ranker: Ranker) -> tuple[c.Command, ...]:
    best = ranker.rank(list(cases.offers(evidence)), evidence.shared)[0].candidate
    if best.kind == "new" and not evidence.shared["amounts"]:
        # "언니네로 주소 옮길래요" names another home, and endangers this one.
        own = [danger for name in evidence.case.matters[-1:] for danger in dangers(evidence, name)]
        first = ranker.rank([*own, Candidate("no_warning", "no_warning")], evidence.shared)[0]
        return () if first.candidate.changes else best.changes
    return best.changes


def _after(commands: tuple[c.Command, ...], situation: Situation) -> Situation:
    state = applied(situation.consultation, commands)
    return replace(
        situation, consultation=situation.memory.linked(state) if situation.memory else state
    )


def warning_candidates(meaning: Meaning, evidence: Evidence) -> list[Candidate]:
    """The dangers of the case's matters, as they are once the message is taken in."""
    opened = [each.matter for each in meaning.others if isinstance(each, c.OpenMatter)]
    open_matters = dict.fromkeys([*evidence.case.matters[-2:], *opened])
    found = [
        danger
        for name in dict.fromkeys([*open_matters, *neighbours(evidence, list(open_matters)[-1:])])
        for danger in dangers(evidence, name)
    ]
    return [*found, Candidate("no_warning", "no_warning")] if found else []


def _warnings(meaning: Meaning, evidence: Evidence, ranker: Ranker) -> list[c.Warn]:
    given = {ask.move.key.replace("point:", "warn:") for ask in meaning.asks}
    offered = warning_candidates(meaning, evidence)
    warned = [each for each in offered if each.key in given]
    # Beside a danger that is the answer, only a plainly different step gets a warning of its own.
    others = [e for e in offered if e not in warned and all(_is_apart(e, each) for each in warned)]
    if len(others) < 2 or isinstance(meaning.asks[0].move, c.Decline):
        return []
    best, chance = next(e for e in ranker.rank(others, evidence.shared) if e.candidate.changes)
    least = _WARN_FROM if best.features["is_of_the_case"] and not warned else _WARN_ELSEWHERE_FROM
    return [each for each in best.changes if chance >= least and isinstance(each, c.Warn)]


def _is_apart(danger: Candidate, other: Candidate) -> bool:
    """Neighbouring matters warn of the same steps, and then rest on the same cards."""
    is_of_one_matter = danger.key.partition("/")[0] == other.key.partition("/")[0]
    return not danger.changes or not (is_of_one_matter or danger.rules & other.rules)


def _searches(meaning: Meaning, evidence: Evidence) -> list[c.Command]:
    """Only a question that stands alone is worth searching for: "비용은요?" finds nothing."""
    if not isinstance(meaning.asks[0].move, _ANSWERS_BY_LAW):
        return []
    named = references_in(evidence.utterance, evidence.situation)
    is_a_follow_up = (
        bool(evidence.situation.consultation.said.moves) and len(evidence.utterance.words) < 6
    )
    return (
        []
        if is_a_follow_up and not named
        else [c.SearchLaw(query=evidence.utterance.text, named=named)]
    )


def _doubt(choices: list[Choice], evidence: Evidence) -> str | None:
    """Why the meaning may be wrong, or None if the ranker is sure of it."""
    move = choices[0].reading.moves[0]
    if isinstance(move, c.Decline):
        is_borderline = evidence.shared["housing_terms"] > 0 and len(evidence.utterance.words) > 3
        reasons = {"foreign": "the message is not in Korean"}
        return reasons.get(
            move.because, "it was declined, yet it speaks of housing" if is_borderline else None
        )
    if isinstance(move, c.Calculate) and move.unused:
        return "some numbers have no role"
    if isinstance(move, c.Clarify):
        return "no reading is likely enough to answer"
    return (
        "another reading may be meant" if min(each.confidence for each in choices) < SURE else None
    )
