"""Completing the chosen reading with what its neighbours in the ranking add to it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.understanding.evidence import PLAINLY, Candidate, Evidence
from bokdeok.agent.understanding.opening import (
    serves,
    with_a_second_matter_s_facts,
    with_its_matter,
)
from bokdeok.agent.understanding.ranker import Ranked

# A point joins a verdict if it holds this share among its matter's points and is like its phrasings,
_ITS_POINT, _LIKE_ITS_PHRASINGS = 0.5, 0.35
# or if it has the first of these chances outright. From the second it may come before the verdict.
_LIKELY_TOO, _MAY_LEAD = 0.12, 0.3
# A card has many points, and one that is far less likely than the card asks something else.
_AS_LIKELY = 0.35
_NEARLY_AS_LIKELY, _FAINTLY = 0.35, 0.03
_ASKED_WITH_A_POINT = ("simpler", "why", "what_now")
_WHAT_IT_MEANS = re.compile("(?:무슨|뭔) ?(?:말|소[리린]|뜻)|뭔지")
_A_BARE_REQUEST, _NAMES_A_POINT = 2, 0.5


def completed(best: Candidate, ranked: Sequence[Ranked], evidence: Evidence) -> Candidate:
    reading = _with_its_point(_for_this_case(best, ranked, evidence), ranked, evidence)
    reading = _with_its_form_and_goals(_with_a_changed_verdict(reading, ranked), evidence)
    offered = [each.candidate for each in ranked]
    return with_a_second_matter_s_facts(with_its_matter(reading, offered), offered)


def _for_this_case(best: Candidate, ranked: Sequence[Ranked], evidence: Evidence) -> Candidate:
    """An open matter answers a card's question in the user's own terms."""
    points = [each for each, _ in ranked if each.kind == "point" and _is_open(each)]
    if best.kind == "calculator" and best.features["cannot_compute"]:
        return next((each for each in points if each is ranked[1].candidate), best)
    if best.kind == "calculator" and not best.features["takes_a_number"]:
        # A calculator knows only its own inputs, and the matter what they come to in this case.
        own = (each for each, chance in ranked if chance >= _FAINTLY and each in points)
        fitting = (
            each for each in own if each.features["is_for_this_case"] and each.rules & best.rules
        )
        return next(
            (_wanting_a_figure(each) for each in fitting if not each.features["is_last"]), best
        )
    if best.kind in ("verdict", "point") and not best.features.get("is_danger"):
        # One who opens with a sum's numbers is better served by it than by the rule.
        sums = (each for each, chance in ranked if chance >= _NEARLY_AS_LIKELY * ranked[0].chance)
        return next((each for each in sums if _works_out(each, best)), best)
    if best.kind in ("simpler", "dont_know") and (terms := _terms_not_understood(evidence)):
        return Candidate("term", terms.key, {}, (terms,))
    if best.kind in _ASKED_WITH_A_POINT and len(evidence.utterance.words) > _A_BARE_REQUEST:
        # "포기랑 한정승인이 뭐가 다른지 쉽게요" asks something new, and only says how to answer it.
        asked = (each for each in points if each.features["contrast"] > _NAMES_A_POINT)
        sums = (each for each, _ in ranked[1:3] if each.features.get("takes_a_number"))
        return next((each for each in (*sums, *asked) if not each.features["is_last"]), best)
    if best.kind != "card" or not evidence.case.matters:
        return best
    likely = (each for each, chance in ranked if chance >= _AS_LIKELY * ranked[0].chance)
    own = (each for each in likely if each.kind == "point" and each.features["is_of_the_case"])
    return next(
        (each for each in own if best.key in each.rules and not each.features["is_danger"]), best
    )


def _wanting_a_figure(point: Candidate) -> Candidate:
    return replace(point, moves=(point.moves[0].model_copy(update={"wants_figure": True}),))


def _terms_not_understood(evidence: Evidence) -> c.DefineTerms | None:
    puzzled = _WHAT_IT_MEANS.search(evidence.utterance.text)
    glossary = evidence.situation.resources.guide.glossary
    named = glossary.named_in(evidence.utterance.text[: puzzled.start()]) if puzzled else []
    return c.DefineTerms(terms=tuple(each.term for each in named[:3])) if named else None


def _works_out(sum_: Candidate, rule: Candidate) -> bool:
    if sum_.kind != "calculator" or rule.features["is_of_the_case"]:
        return False
    takes_all = sum_.features["numbers_taken"] >= 0.5 and not sum_.features["numbers_unused"]
    matter = rule.key.partition(":")[2].partition("/")[0]
    return takes_all and bool(sum_.features["gives_a_figure"]) and serves(sum_.key, matter)


def _is_open(point: Candidate) -> bool:
    return bool(point.features["is_of_the_case"] and not point.features["is_danger"])


def _with_its_point(reading: Candidate, ranked: Sequence[Ranked], evidence: Evidence) -> Candidate:
    """A story that ends on one of its matter's points gets that answered beside the verdict."""
    if reading.kind != "verdict":
        return reading
    prefix = f"point:{reading.key.removeprefix('matter:')}/"
    points = [each for each in ranked if each.candidate.key.startswith(prefix)]
    if not points:
        return reading
    (point, chance), weights = points[0], points[0].candidate.features
    stands_out = chance >= _ITS_POINT * sum(each.chance for each in points)
    is_like_it = max(weights["contrast"], weights["contrast_of_whole"]) > _LIKE_ITS_PHRASINGS
    is_new = not reading.features["is_of_the_case"]
    raises_it = evidence.utterance.asks or evidence.utterance.reports
    least = _LIKELY_TOO if raises_it or not reading.features["tells_its_facts"] else _MAY_LEAD
    is_asked = (stands_out and is_like_it and is_new and raises_it) or chance >= least
    if not is_asked or weights["is_danger"] or weights["was_covered"]:
        return reading
    order = "if_decided" if evidence.utterance.asks and chance >= _MAY_LEAD else "first"
    move = point.moves[0].model_copy(update={"with_verdict": order, "is_yes": None})
    return replace(reading, moves=(move,))


def _with_a_changed_verdict(reading: Candidate, ranked: Sequence[Ranked]) -> Candidate:
    """A fact that turns the verdict matters more than the point that came with it."""
    move = reading.moves[0]
    if reading.kind != "point" or not isinstance(move, c.AnswerPoint):
        return reading
    if move.with_verdict or reading.features["is_danger"]:
        return reading
    verdicts = (each for each, _ in ranked if each.key == f"matter:{move.matter}")
    if not any(each.features["verdict_turns"] for each in verdicts):
        return reading
    order = "after" if reading.features["is_for_this_case"] else "if_decided"
    return replace(reading, moves=(move.model_copy(update={"with_verdict": order}),))


def _with_its_form_and_goals(reading: Candidate, evidence: Evidence) -> Candidate:
    """With the form that was asked for, and with every other part that a correction changes."""
    moves = list(reading.moves)
    if evidence.acts["simpler"] > PLAINLY and hasattr(moves[0], "form"):
        moves[0] = moves[0].model_copy(update={"form": "plain"})
    goals = [goal for goal in evidence.case.goals if isinstance(goal, c.Calculate)]
    if len(goals) > 1 and reading.kind == "calculator" and reading.features["is_goal"]:
        changed = {
            name for each in reading.changes if isinstance(each, c.SetFacts) for name in each.facts
        }
        tools = evidence.situation.tools
        moves = [
            moves[0] if goal.key == reading.key else goal
            for goal in goals
            if goal.key == reading.key or changed & set(tools.get(goal.tool).fact_names)
        ]
    return replace(reading, moves=tuple(moves))
