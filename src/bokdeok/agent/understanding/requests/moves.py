"""Building a move from arguments, the last report and the case."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from bokdeok.agent.dialogue.commands import Call, RunTools
from bokdeok.agent.dialogue.state import LastReport
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Origin, Value
from bokdeok.documents.drafting.vague_days import known_part


def call_of(tool: str, arguments: Mapping[str, Any], situation: Situation) -> Call:
    """Defaults and other tools' arguments are left out, so that equal requests are equal."""
    fields = situation.tools.get(tool).arguments.model_fields
    own = {
        name: value
        for name, value in arguments.items()
        if name in fields and name != "as_of" and value not in (None, fields[name].default)
    }
    return Call(tool=tool, arguments=to_jsonable_python(own))


def main_call(move: RunTools) -> Call:
    return next(call for call in move.calls if not call.is_support)


def with_arguments(
    move: RunTools, arguments: Mapping[str, Any], corrected: Iterable[str], situation: Situation
) -> RunTools:
    """A move of one call again. What was said of its first message no longer holds."""
    origins = {name: origin for name, origin in move.origins.items() if name not in {*corrected}}
    call = call_of(main_call(move).tool, arguments, situation)
    return RunTools(skill=move.skill, intent=move.intent, calls=(call,), origins=origins)


def report_of(situation: Situation, *skills: str) -> LastReport | None:
    report = situation.report
    return report if report and report.skill in skills else None


def is_a_choice(utterance: Utterance, report: LastReport) -> bool:
    return utterance.text.strip() in report.choices


def carried(names: Iterable[str]) -> dict[str, Origin]:
    return dict.fromkeys(names, "earlier_turn")


def origins_of(facts: Mapping[str, Fact]) -> dict[str, Origin]:
    """Of facts that the case held before this message."""
    return {
        name: "earlier_turn" if fact.origin == "message" else fact.origin
        for name, fact in facts.items()
    }


def guesses_of(facts: Mapping[str, Fact]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(fact.guess for fact in facts.values() if fact.guess))


def values_of(facts: Mapping[str, Fact]) -> dict[str, Value]:
    return {name: fact.value for name, fact in facts.items()}


def sure_facts(facts: Mapping[str, Fact]) -> dict[str, Fact]:
    """Those that a document may state: no role was guessed, and no day made up."""
    return {
        name: fact
        for name, fact in facts.items()
        if not fact.is_role_guessed and fact.precision == "exact"
    }


def vague_days(facts: Mapping[str, Fact]) -> dict[str, str]:
    return {
        name: known_part(fact)
        for name, fact in facts.items()
        if not fact.is_role_guessed and fact.precision != "exact"
    }


def paper_ids(situation: Situation, *kinds: str) -> list[str]:
    """The case's papers of these kinds, and then those sent now."""
    papers = (*situation.case.papers, *situation.papers)
    return list(dict.fromkeys(paper.id for paper in papers if paper.kind in kinds))
