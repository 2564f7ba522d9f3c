"""Which case a message is about: the active one, a new one, an earlier one, or a remembered one."""

import re
from collections.abc import Iterator

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.state import Case
from bokdeok.agent.understanding.evidence import Candidate, Evidence, Features, log_chance
from bokdeok.agent.understanding.learnt.lessons import NONE
from bokdeok.agent.understanding.learnt.point_matcher import STORY
from bokdeok.korean.fact_wording import spell_stated
from bokdeok.matters.catalogue import matters

# A message that gives one of these another value may describe another home.
_PRINCIPAL = ("deal", "deposit", "rent", "price", "place", "home_type")
_SOMEONE_ELSE = re.compile(
    r"(?<![가-힣])(?<!주인 )(?<!세입자 )(?:제 |저희 |우리 )?"
    r"(?:동생|친구|언니|누나|오빠|형|지인|동료|부모님|엄마|아빠|어머니|아버지|아들|딸|조카|이모|삼촌|처제|처남)"
    r"(?:네|[이가은는도] | ?(?:집|일|얘기))"
)
_FAINT = 0.02


def offers(evidence: Evidence) -> Iterator[Candidate]:
    situation, said = evidence.situation, evidence.utterance
    state = situation.consultation
    yield Candidate("stay", "stay", _of_the_wording("stay", evidence))
    # Another home of the household is a fact of this case: it decides the tax on this one.
    is_counted = any(
        home.role == "owned" and home.is_counted is not False for home in said.homes
    ) and _counts_homes(evidence)
    if (not state.case.is_empty or state.case.covered) and not is_counted:
        opening = c.OpenCase(is_someone_elses=bool(_SOMEONE_ELSE.search(said.text)))
        features = _of_the_wording("new", evidence) | _differences(evidence)
        yield Candidate("new", "new", features, changes=(opening,))
    others = [case for case in reversed(state.cases[:-1]) if not case.is_empty]
    if others:
        meant = max(others, key=lambda case: _fit(case, evidence))
        features = _of_the_wording("back", evidence) | _differences(evidence)
        features["fits_better"] = _fit(meant, evidence) - _fit(state.case, evidence)
        yield Candidate("back", "back", features, changes=(c.ResumeCase(number=meant.number),))
    # With nothing earlier in this conversation, "아까 그 집" can only mean another.
    labels = ("remembered", "back") if state.case.is_empty and not others else ("remembered",)
    pointing = max(
        (_of_the_wording(label, evidence) for label in labels), key=lambda f: f["act_chance"]
    )
    if pointing["act_in_a_sentence"] > _FAINT:
        found = situation.memory.find(said.words) if situation.memory else None
        pointing["case_is_empty"] = float(state.case.is_empty)
        yield Candidate("remembered", "remembered", pointing, changes=(found or c.MissRecall(),))


def _counts_homes(evidence: Evidence) -> bool:
    case, tools = evidence.case, evidence.situation.tools
    used = [goal.tool for goal in case.goals if isinstance(goal, c.Calculate)]
    used += [tool for name in case.matters[-1:] for tool in matters()[name].outline.tools]
    return any("homes_owned" in tools.get(tool).fact_names for tool in used)


def _of_the_wording(label: str, evidence: Evidence) -> Features:
    said = evidence.utterance
    whole = evidence.view(said.text).chances("case")[label]
    opening = evidence.view(" ".join(said.text.split()[:4])).chances("case")[label]
    return {
        "act_chance": whole,
        "act_log_chance": log_chance(whole),
        "act_in_a_sentence": max(whole, opening),
    }


def _differences(evidence: Evidence) -> Features:
    """How the message sits with the active case."""
    case, said, known = evidence.case, evidence.utterance, evidence.case.facts
    stated = said.read(_PRINCIPAL).facts
    differing = [
        name for name, fact in stated.items() if name in known and known[name].value != fact.value
    ]
    chances = evidence.whole.chances("matter")
    likeliest = next(name for name in chances if name != NONE)
    outline = matters()[likeliest].outline
    is_related = likeliest in case.matters or any(
        likeliest in matters()[m].outline.leads_to for m in case.matters
    )
    story = chances[likeliest] * evidence.whole.points_of(likeliest)[STORY].contrast
    features = {
        "principals_stated": len(stated) / 3,
        "principals_differ": len(differing) / 2,
        "sum_differs": any(name in differing for name in ("deposit", "price", "rent")),
        "differs_only_in_an_if": bool(differing)
        and all(said.is_conditional(stated[n]) for n in differing),
        "side_differs": bool(said.side and case.side and said.side != case.side),
        "kind_differs": bool(case.kind and (evidence.kind == "shop") != (case.kind == "shop")),
        "names_someone_else": bool(_SOMEONE_ELSE.search(said.text)),
        "story_of_another_matter": 2 * story * (not is_related),
        "story_of_another_side": 2 * story * (case.side not in (None, *outline.sides)),
        "matter_chance": sum(chances.get(name, 0) for name in case.matters),
        "case_has_facts": bool(known),
        "adds_only_new_facts": bool(stated) and known.keys().isdisjoint(stated),
    }
    return {name: float(value) for name, value in features.items()}


def _fit(case: Case, evidence: Evidence) -> float:
    """How much of a case the message names: its matter, and its sums and places."""
    told = " ".join(
        spell_stated(name, fact) for name, fact in case.facts.items() if name in _PRINCIPAL
    )
    named = sum(word[:2] in told for word in evidence.utterance.words if len(word) > 1)
    return min(named, 2) / 2 + sum(
        evidence.whole.chances("matter").get(name, 0) for name in case.matters
    )
