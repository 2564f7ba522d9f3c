"""Keeping a story's matter and facts, whichever reading answers it."""

from collections.abc import Sequence
from dataclasses import replace

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.understanding.evidence import Candidate
from bokdeok.core.case import Fact
from bokdeok.matters.catalogue import matters

# The least chance of a matter, and the least likeness to its stories, for `with_its_matter`.
_ITS_MATTER, _A_STORY = 0.2, 0.6


def with_a_second_matter_s_facts(reading: Candidate, offered: Sequence[Candidate]) -> Candidate:
    """A tenant sued for arrears may be filed under either, and will ask about both."""
    opened = [each.matter for each in reading.changes if isinstance(each, c.OpenMatter)]
    near = {f"matter:{name}" for each in opened for name in matters()[each].outline.leads_to}
    seconds = (e for e in offered if e.key in near and e.features["matter_chance"] >= _ITS_MATTER)
    second = next(seconds, None)
    return _with_its_facts(reading, second) if second else reading


def with_its_matter(reading: Candidate, offered: Sequence[Candidate]) -> Candidate:
    """A story opens its matter even when a card or a sum answers it, so that follow-ups have it."""
    verdicts = [each for each in offered if each.kind == "verdict"]
    served = [each for each in verdicts if serves(reading.key, each.key.removeprefix("matter:"))]
    if any(each.features["is_of_the_case"] for each in served):
        return reading
    told = max(served, key=lambda each: each.features["matter_chance"], default=None)
    likeliest = max((each.features["matter_chance"] for each in verdicts), default=0)
    if (
        told is None
        or told.features["matter_chance"] < max(_ITS_MATTER, likeliest / 2)
        or told.features["is_for_another_side"]
    ):
        return reading
    weights = told.features
    if reading.kind == "calculator" and not weights["has_a_telling"]:
        return reading
    is_a_story = weights["story_contrast"] > _A_STORY
    if not is_a_story and any(each.features["is_of_the_case"] for each in verdicts):
        return reading
    kept = (c.OpenMatter, c.Describe) if is_a_story else (c.OpenMatter,)
    opening = [
        each for each in told.changes if isinstance(each, kept) and each not in reading.changes
    ]
    return _with_its_facts(replace(reading, changes=(*reading.changes, *opening)), told)


def _with_its_facts(reading: Candidate, verdict: Candidate) -> Candidate:
    """What the story tells that this answer has no use for, such as an income, is kept too."""

    def facts_of(candidate: Candidate) -> dict[str, Fact]:
        changes = (each for each in candidate.changes if isinstance(each, c.SetFacts))
        return {name: fact for each in changes for name, fact in each.facts.items()}

    own = facts_of(reading)
    taken = {fact.quote for fact in own.values()}
    stated = (e for e in verdict.changes if isinstance(e, c.SetFacts) and not e.is_supposed)
    more = {
        name: fact
        for each in stated
        for name, fact in each.facts.items()
        if name not in own and fact.quote not in taken
    }
    placed, move = taken | {fact.quote for fact in more.values()}, reading.moves[0]
    if isinstance(move, c.Calculate):
        unused = tuple(words for words in move.unused if words not in placed)
        move = move.model_copy(update={"unused": unused})
    changes = (*reading.changes, *([c.SetFacts(facts=more)] if more else ()))
    return replace(reading, moves=(move, *reading.moves[1:]), changes=changes)


def serves(key: str, matter: str) -> bool:
    outline = matters()[matter].outline
    kind, _, name = key.partition(":")
    own = {"card": outline.cards, "calc": outline.tools, "skill": ("draft", "text_message")}
    return name in own.get(kind, ()) or (key == "skill:risk" and "deposit_risk" in outline.tools)
