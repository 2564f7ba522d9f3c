"""Arguments for the tools that work on the whole case: the timeline and the text message."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Property, Value
from bokdeok.core.intents import Intent
from bokdeok.documents.drafting.premises import property_of
from bokdeok.korean.reading import Reading
from bokdeok.korean.spelling import spell_date
from bokdeok.rules.lease.periods import add_months
from bokdeok.tools.case.facts import MATTERS

PLANNING = ("signing", "buying")
# What lies ahead of someone who is signing or buying.
_COMING = ("contract_date", "balance_date", "move_in_date")
_RECENT = timedelta(days=90)
_NAMES_THE_YEAR = re.compile(r"년|해|\d{4}|\d[./-] ?\d+[./-] ?\d|^\D+$")


def read_for(
    tool: str, utterance: Utterance, situation: Situation, awaiting: str | None
) -> Reading:
    """Only numbers that a word names, or that answer us, are taken."""
    wanted = [name for name in situation.tools.get(tool).fact_names if name != "matter"]
    reading = utterance.read(
        wanted, situation.facts, awaiting, named_only=True, without_next_home=True
    )
    if situation.case.matter not in PLANNING:
        return reading
    coming = {n: _ahead(it, situation.today) for n, it in reading.facts.items() if n in _COMING}
    return replace(reading, facts=reading.facts | coming)


def standing(situation: Situation) -> dict[str, Value]:
    """The case's sure facts, with its side and its matter."""
    case = situation.case
    known = {"side": case.side, "matter": case.matter}
    return moves.values_of(moves.sure_facts(case.facts)) | {n: it for n, it in known.items() if it}


def premises(text: str, situation: Situation) -> Property | None:
    """The case learns what a message says of the property only after the move is made."""
    return property_of(text, standing(situation), situation.case.kind)


def move_on_the_case(
    skill: str,
    intent: Intent,
    tool: str,
    stated: Mapping[str, Fact],
    situation: Situation,
    **own: Any,
) -> RunTools:
    """A guessed role is left out, and a date without its day is left for the tool to ask."""
    case, names = situation.case, situation.tools.get(tool).fact_names
    known = {name: fact for name, fact in case.facts.items() if name not in stated}
    facts = {name: fact for name, fact in {**known, **stated}.items() if name in names}
    sure = moves.sure_facts(facts)
    arguments: dict[str, Any] = {**moves.values_of(sure), "side": case.side}
    arguments |= {"matter": case.matter} if case.matter in MATTERS else {}
    arguments |= {"property_kind": premises("", situation)}
    arguments |= {"vague_days": moves.vague_days(facts)} | own
    return RunTools(
        skill=skill,
        intent=intent,
        calls=(moves.call_of(tool, arguments, situation),),
        origins=moves.origins_of({name: fact for name, fact in sure.items() if name in known}),
        guesses=moves.guesses_of({name: fact for name, fact in sure.items() if name in stated}),
    )


def _ahead(fact: Fact, today: date) -> Fact:
    day = date.fromisoformat(str(fact.value))
    if _NAMES_THE_YEAR.search(fact.quote) or day >= today - _RECENT:
        return fact
    day = add_months(day, 12)
    guess = (
        f"‘{fact.quote}’은 {spell_date(day)}로 보았습니다." if fact.precision == "exact" else None
    )
    return fact.model_copy(update={"value": day.isoformat(), "guess": guess})
