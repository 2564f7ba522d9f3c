"""The calculators that a message may call for, each with the facts that it would have."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.arguments import facts_for, working_facts
from bokdeok.agent.dialogue.reducer import applied
from bokdeok.agent.memory.preferences import HOUSEHOLD
from bokdeok.agent.understanding.candidates.cards import CardScores
from bokdeok.agent.understanding.evidence import Candidate, Evidence, log_chance
from bokdeok.agent.understanding.learnt.lessons import NONE, calculators_by_card
from bokdeok.agent.understanding.replying import awaited
from bokdeok.agent.understanding.told import Told, recording
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import NUMBER_KINDS, Fact, fact_types
from bokdeok.korean.reading import Reading
from bokdeok.korean.reading.cues import wanted_as
from bokdeok.matters.catalogue import matters
from bokdeok.tools.base import AnyTool
from bokdeok.tools.calculator import Calculation, is_calculator, try_calculator

_BY_THE_MESSAGE = 3
_FAINT = 0.004
_WHAT_RATE = re.compile("몇 ?(?:퍼|프로|%)")
# Worth keeping for the next calculator even when this one has no use for them.
_ALWAYS_READ = ("deal", "place", "home_type")
# From this chance the card on a calculator's rule is given beside its figure.
_ALSO_ASKS_THE_RULE = 0.5


def offers(evidence: Evidence, scores: CardScores) -> Iterator[Candidate]:
    case, tools = evidence.case, evidence.situation.tools
    if evidence.shared["other_property"]:
        # A car has 취득세 too, but not a home's.
        return
    names: list[str] = []
    for view in (evidence.whole, evidence.focus):
        likely = (
            name
            for name, chance in view.chances("calculator").items()
            if name != NONE and chance > _FAINT
        )
        names += islice(likely, _BY_THE_MESSAGE if view is evidence.whole else 1)
    names += [goal.tool for goal in case.goals if isinstance(goal, c.Calculate)]
    names += list(case.outcomes)[-1:]
    if evidence.utterance.numbers:
        names += [
            calculators_by_card()[card] for card in scores.last[:1] if card in calculators_by_card()
        ]
    for name in dict.fromkeys(names):
        if is_calculator(tool := tools.get(name)):
            found = offer(tool, evidence, scores)
            is_meant = not (
                _only_names_a_rule(found, evidence) or _is_out_of_place(found, evidence)
            )
            yield from [found] if is_meant else []


def _is_out_of_place(sum_: Candidate, evidence: Evidence) -> bool:
    """A bare "얼마까지요?" inside a matter does not turn to a sum of some other matter."""
    weights, said = sum_.features, evidence.utterance
    is_at_hand = any(weights[name] for name in ("serves_the_matter", "is_goal", "was_covered"))
    is_bare = len(said.words) < 2 and not (said.numbers or evidence.shared["housing_terms"])
    return bool(evidence.case.matters) and is_bare and not is_at_hand


def _only_names_a_rule(sum_: Candidate, evidence: Evidence) -> bool:
    """A rate alone, as in "5% 올려도 되나요?", gives nothing to compute."""
    weights = sum_.features
    if weights["inputs_from_case"] or weights["is_goal"]:
        return False
    if weights["would_ask"]:
        return not evidence.utterance.numbers and bool(_WHAT_RATE.search(evidence.utterance.text))
    return bool(weights["takes_only_a_rate"])


def offer(
    tool: AnyTool, evidence: Evidence, scores: CardScores, numbers_from: Utterance | None = None
) -> Candidate:
    """`numbers_from` is the whole of a message whose part names the calculator and no number."""
    situation, case, said = evidence.situation, evidence.case, numbers_from or evidence.utterance
    told, goal = (
        evidence.told(),
        next((g for g in case.goals if g.key == f"calc:{tool.name}"), None),
    )
    known = working_facts(case, situation.consultation.turn)
    awaiting = awaited(said, situation, evidence.whole)
    # What answers our question is that fact, even if this calculator has no use for it.
    answered = [awaiting] if awaiting and told.answers and said.asks else []
    wanted = [*dict.fromkeys([*tool.fact_names, *_ALWAYS_READ, *answered])]
    reading = said.read(wanted, known, awaiting)
    if any(tool.name in matters()[name].outline.tools for name in case.matters):
        of_the_numbers = evidence.of_a_part(said).told() if numbers_from else told
        reading = _less_what_is_named_otherwise(reading, of_the_numbers, tool)
    is_of_next = _is_of_the_next_home(told, reading) or getattr(goal, "home", None) == "next"
    changes = _changes(reading, told, said, evidence, is_of_next=is_of_next)
    cards = [card for card, name in calculators_by_card().items() if name == tool.name]
    rule = max(cards, key=lambda card: scores.chances[scores.numbers[card]], default=None)
    is_rule_asked = rule and scores.chances[scores.numbers[rule]] >= _ALSO_ASKS_THE_RULE
    move = c.Calculate(
        tool=tool.name,
        home="next" if is_of_next else "main",
        own=getattr(goal, "own", {}) if not reading.facts else {},
        card=rule if is_rule_asked and "계산" not in said.text else None,
        unused=tuple(reading.unused),
        problems=tuple(reading.problems),
    )
    result, changes = _tried(move, changes, tool, evidence)
    stated = {name: fact for name, fact in reading.facts.items() if name in tool.fact_names}
    numbers = [name for name in stated if fact_types()[name].kind in (*NUMBER_KINDS, "date")]
    used = {each.name for each in result.inputs}
    chances = evidence.whole.chances("calculator")
    features = scores.of(cards) | {
        "calculator_chance": chances.get(tool.name, 0),
        "calculator_log_chance": log_chance(chances.get(tool.name, 0)),
        "calculator_log_chance_of_ask": log_chance(
            evidence.focus.chances("calculator").get(tool.name, 0)
        ),
        "own_intent": log_chance(sum(evidence.whole.intents[intent] for intent in tool.intents)),
        "numbers_taken": min(len(numbers), 4) / 4,
        "takes_a_number": bool(numbers),
        "takes_only_a_rate": bool(numbers)
        and all(fact_types()[n].kind == "percent" for n in numbers),
        "inputs_from_message": min(len(used & stated.keys()), 3) / 3,
        "inputs_from_case": min(len((used & known.keys()) - stated.keys()), 3) / 3,
        "changes_an_input": any(n in known and known[n].value != stated[n].value for n in stated),
        "numbers_unused": min(len(reading.unused), 3) / 3,
        "roles_guessed": any(fact.is_role_guessed for fact in stated.values()),
        "has_problems": bool(reading.problems),
        "gives_a_figure": bool(result.figures),
        "would_ask": result.outcome == "needs_input",
        "cannot_compute": result.outcome == "unavailable",
        "gets_what_it_needs": situation.awaiting in stated,
        "is_goal": goal is not None,
        "is_last": move.key in evidence.last_keys,
        "was_covered": move.key in case.covered,
        "serves_the_matter": any(
            tool.name in matters()[name].outline.tools for name in case.matters
        ),
        "is_for_another_side": _is_for_another_side(tool.name, evidence),
        "works_out_the_last_card": not set(scores.last).isdisjoint(cards),
        "best_card": float(scores.chances.max()),
    }
    rules = frozenset([move.key, *(f"card:{card}" for card in cards)])
    floats = {name: float(value) for name, value in features.items()}
    return Candidate("calculator", move.key, floats, (move,), changes, tool.task, rules)


def _less_what_is_named_otherwise(reading: Reading, told: Told, tool: AnyTool) -> Reading:
    """To a loan's schedule any sum is the loan, though "6억짜리면요?" names a price."""
    others = {
        fact.quote
        for name, fact in told.facts.items()
        if name in told.confirmed and wanted_as(name, tool.fact_names) is None
    }
    kept = {n: it for n, it in reading.facts.items() if n in told.facts or it.quote not in others}
    return replace(reading, facts=kept)


def _is_for_another_side(tool: str, evidence: Evidence) -> bool:
    """As a mortgage limit is, for one who is looking for a jeonse."""
    outlines = [each.outline for each in matters().values() if tool in each.outline.tools]
    sides = {side for outline in outlines for side in outline.sides}
    return bool(sides) and evidence.side not in (None, *sides)


def _is_of_the_next_home(told: Told, reading: Reading) -> bool:
    theirs = {f.quote for home in told.homes if home.role == "next" for f in home.facts.values()}
    mentions_it = any(home.role == "next" for home in told.homes)
    return mentions_it and {fact.quote for fact in reading.facts.values()} <= theirs


def _changes(
    reading: Reading, told: Told, said: Utterance, evidence: Evidence, *, is_of_next: bool
) -> tuple[c.Command, ...]:
    """The calculator's reading of a number stands, and the rest is kept as it was told."""
    if is_of_next:
        home = next((h for h in (*told.homes, *evidence.case.homes) if h.role == "next"), None)
        homes = (home.model_copy(update={"facts": home.facts | reading.facts}),) if home else ()
        return (c.AddHomes(homes=homes),) if reading.facts or told.homes else ()
    taken = {fact.quote for name, fact in reading.facts.items() if name not in told.facts}
    besides = {name: fact for name, fact in told.facts.items() if fact.quote not in taken}
    facts = (
        {}
        if reading.problems
        else reading.facts | {n: f for n, f in besides.items() if n not in reading.facts}
    )
    answers = told.answers or evidence.situation.awaiting in reading.facts
    quotes = {fact.quote for fact in facts.values()}
    unplaced = tuple(each for each in reading.unplaced if each.quote not in quotes)
    return recording(
        Told(facts, told.homes, told.kind, answers, unplaced),
        facts,
        said,
        evidence.case,
        is_a_sum=True,
    )


def _tried(
    move: c.Calculate, changes: tuple[c.Command, ...], tool: AnyTool, evidence: Evidence
) -> tuple[Calculation, tuple[c.Command, ...]]:
    """A remembered value stands in only where the user would otherwise be asked."""
    situation = evidence.situation
    after = applied(situation.consultation, changes) if changes else situation.consultation
    rules = situation.resources.parameters.rulebook(situation.today)
    facts = facts_for(move, tool, after.case, after.turn, rules)
    kept = {} if after.case.is_someone_elses else situation.preferences
    remembered: dict[str, Fact] = {}
    while True:
        result = try_calculator(tool, facts | remembered, situation.today, situation.resources)
        name = result.missing
        if name is None or name not in HOUSEHOLD or name not in kept or name in facts | remembered:
            return result, (*changes, *([c.SetFacts(facts=remembered)] if remembered else ()))
        remembered[name] = Fact(value=kept[name], origin="memory")
