"""What each skill could do with a message, with the evidence for it. None of them decides."""

from dataclasses import replace

from bokdeok.agent.understanding.candidates import calculators, cards, matters, patterns, skills
from bokdeok.agent.understanding.evidence import Candidate, Evidence
from bokdeok.agent.understanding.requests.request import Request


def candidates_for(evidence: Evidence, requests: list[Request]) -> list[Candidate]:
    scores = cards.CardScores(evidence)
    offered = [
        *cards.offers(evidence, scores),
        *matters.offers(evidence, scores),
        *calculators.offers(evidence, scores),
        *skills.offers(evidence, requests),
        *patterns.offers(evidence),
    ]
    return [
        replace(each, features=each.features | evidence.bearing_on(each.key)) for each in offered
    ]
