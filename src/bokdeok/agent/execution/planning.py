"""From a message's commands to the steps that carry them out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from pydantic import JsonValue

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.arguments import facts_for, matter_question, side_in
from bokdeok.agent.dialogue.meaning import Ask, Meaning
from bokdeok.agent.dialogue.questions import doubt_about
from bokdeok.agent.dialogue.state import Consultation
from bokdeok.agent.execution.plan import Part, Plan, Step, StepField
from bokdeok.agent.execution.teams import TEAMS
from bokdeok.core.case import Fact, Party
from bokdeok.matters.catalogue import matters
from bokdeok.tools.base import Resources
from bokdeok.tools.calculator import is_calculator, try_calculator
from bokdeok.tools.registry import ToolRegistry

# These say where the whole case stands.
_PATTERNS_ON_THE_MATTER = ("yes_or_no", "what_now", "recall", "thanks")


@dataclass(frozen=True)
class Planner:
    tools: ToolRegistry
    resources: Resources
    # With the message's commands applied.
    state: Consultation
    today: date

    def plan(self, meaning: Meaning) -> Plan:
        parts = [self._part(ask) for ask in meaning.asks]
        steps: list[Step] = []
        for index, part in enumerate(parts):
            besides = meaning.others if index == 0 else []
            calls = [*self._calls(part), *self._additions(besides)]
            calls.sort(key=lambda call: list(TEAMS).index(self.tools.get(call.tool).team))
            steps += self._steps(calls, index, first_number=len(steps))
        return Plan(
            intent=meaning.intent,
            confidence=round(min(part.confidence for part in parts), 2),
            keywords=meaning.keywords,
            parts=parts,
            steps=steps,
        )

    def _part(self, ask: Ask) -> Part:
        part = Part(move=ask.move, intent=ask.intent, confidence=ask.confidence)
        if (sum_ := self._calculation_in(ask.move)) is None:
            return part
        tool, case = self.tools.get(sum_.tool), self.state.case
        rules = self.resources.parameters.rulebook(self.today)
        part.facts = facts_for(sum_, tool, case, self.state.turn, rules)
        part.doubt = doubt_about(
            sum_,
            tool.fact_names,
            part.facts,
            self.state,
            lambda facts: try_calculator(tool, facts, self.today, self.resources),
        )
        return part

    def _calculation_in(self, move: c.Move) -> c.Calculate | None:
        if isinstance(move, c.AnswerPoint):
            if move.with_verdict in ("first", "if_decided"):
                # The point was found in a story, whose many numbers were not given for a sum.
                return None
            point = matters()[move.matter].points[move.point]
            if point.tool is None or not is_calculator(self.tools.get(point.tool)):
                return None
            own = {name: Fact(value=value) for name, value in point.given.items()}
            return c.Calculate(tool=point.tool, own=own)
        return move if isinstance(move, c.Calculate) else None

    def _calls(self, part: Part) -> Iterator[c.Call]:
        move, case = part.move, self.state.case
        match move:
            case c.GiveVerdict():
                yield self._advice(move.matter, move.side)
            case c.AnswerPoint():
                yield self._advice(move.matter, move.side, move.point)
            case c.AnswerCard():
                yield self._card(move.card)
            case c.DefineTerms():
                question = ", ".join(move.terms)
                yield c.Call(
                    tool="guide_lookup", arguments={"question": question, "terms": [*move.terms]}
                )
            case c.Calculate(card=str(card)):
                yield self._card(card, is_support=True)
            case c.RunTools():
                yield from move.calls
            case c.FollowPattern() if case.matter and move.pattern in _PATTERNS_ON_THE_MATTER:
                yield self._advice(case.matter, side_in(case.matter, self.state))
            case c.Clarify():
                offered = (each for option in move.options for each in option.commands)
                cards = (each.card for each in offered if isinstance(each, c.AnswerCard))
                yield from (self._card(card, is_support=True) for card in list(cards)[:2])
        if sum_ := self._calculation_in(move):
            yield c.Call(tool=sum_.tool, arguments=_values(part.facts), is_support=sum_ is not move)

    def _additions(self, commands: list[c.Command]) -> Iterator[c.Call]:
        for command in commands:
            if isinstance(command, c.Warn):
                yield self._advice(command.matter, command.side, command.point, is_support=True)
            elif isinstance(command, c.SearchLaw):
                yield from filter(None, [command.named])
                yield c.Call(tool="law_search", arguments={"query": command.query}, is_support=True)
                if self.resources.library.shelf().corpus.stamp:
                    yield c.Call(
                        tool="legal_basis",
                        arguments={"question": command.query},
                        references={"articles": c.ResultOf(tool="law_search", field="articles")},
                        is_support=True,
                    )

    def _advice(self, matter: str, side: Party, *points: str, is_support: bool = False) -> c.Call:
        case, turn = self.state.case, self.state.turn
        question = matter_question(matter, side, case, turn, self.today, list(points))
        arguments = question.model_dump(mode="json", exclude_defaults=True)
        return c.Call(tool="matter_advice", arguments=arguments, is_support=is_support)

    def _card(self, card: str, *, is_support: bool = False) -> c.Call:
        question = self.resources.guide.cards[card].question
        return c.Call(
            tool="guide_lookup",
            arguments={"question": question, "card": card},
            is_support=is_support,
        )

    def _steps(self, calls: list[c.Call], part: int, first_number: int) -> Iterator[Step]:
        ids = {call.tool: f"step_{number}" for number, call in enumerate(calls, first_number)}
        for number, call in enumerate(calls, first_number):
            tool = self.tools.get(call.tool)
            references = {
                name: StepField(step=ids[source.tool], field=source.field)
                for name, source in call.references.items()
                if source.tool in ids
            }
            yield Step(
                id=f"step_{number}",
                team=tool.team,
                tool=tool.name,
                task=tool.task,
                part=part,
                arguments=call.arguments | {"as_of": self.today.isoformat()},
                references=references,
                depends_on=sorted({source.step for source in references.values()}),
                timeout=self.resources.settings.step_timeout_seconds,
                optional=call.is_support,
            )


def _values(facts: Mapping[str, Fact]) -> dict[str, JsonValue]:
    return {name: fact.value for name, fact in facts.items()}
