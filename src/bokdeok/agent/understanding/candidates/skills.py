"""The skills that have arguments of their own: the market, papers, drafts and the timeline."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.understanding.evidence import Candidate, Evidence, log_chance
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.told import recording
from bokdeok.matters.catalogue import matters

# These are about the user's own home, while a question on the market may be about anywhere.
_OF_THE_CASE = ("risk", "review", "draft", "text_message", "timeline")


def offers(evidence: Evidence, requests: Iterable[Request]) -> Iterator[Candidate]:
    case = evidence.case
    for request in requests:
        move = request.move
        chance = evidence.whole.intents[move.intent]
        features = {
            "own_intent": log_chance(chance),
            "own_intent_chance": chance,
            "own_intent_of_ask": log_chance(evidence.focus.intents[move.intent]),
            "continues": request.continues,
            "is_named": request.is_named,
            "inputs_from_message": min(request.given, 3) / 3,
            "gets_what_it_needs": request.answers,
            "is_grounded": request.is_grounded,
            "would_ask": request.is_incomplete,
            "left_over": request.left_over,
            "is_last": move.key in evidence.last_keys,
            "is_goal": any(goal.key == move.key for goal in case.goals),
            "serves_the_matter": any(
                call.tool in matters()[name].outline.tools
                for name in case.matters
                for call in move.calls
            ),
            f"is_{move.skill}": True,
        }
        floats = {name: float(value) for name, value in features.items()}
        label = (
            evidence.situation.tools.get(move.calls[-1].tool).task
            if move.calls
            else move.intent.label
        )
        rules = frozenset([move.key])
        yield Candidate(
            "skill", move.key, floats, (move,), changes_of(request, evidence), label, rules
        )


def changes_of(request: Request, evidence: Evidence) -> tuple[c.Command, ...]:
    if request.move.skill not in _OF_THE_CASE:
        return (c.SetFacts(facts=dict(request.facts)),) if request.facts else ()
    told = evidence.told()
    taken = {fact.quote for fact in request.facts.values()}
    facts = {n: fact for n, fact in told.facts.items() if fact.quote not in taken} | dict(
        request.facts
    )
    is_a_sum = request.move.skill == "risk"
    told = replace(told, unplaced=tuple(each for each in told.unplaced if each.quote not in taken))
    return recording(told, facts, evidence.utterance, evidence.case, is_a_sum=is_a_sum)
