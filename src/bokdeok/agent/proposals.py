"""Offering one part of a message to every tool, each with the facts that it can use."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from pydantic_core import to_jsonable_python

from bokdeok.agent.calculator_choice import facts_wanted
from bokdeok.agent.casework import FOLLOW_UP, from_earlier
from bokdeok.agent.history import Memory
from bokdeok.agent.memory.preferences import HOUSEHOLD, SEARCHES, wishes_left_unsaid
from bokdeok.agent.plan import Part, Step, StepField
from bokdeok.agent.story import facts_in_passing
from bokdeok.agent.teams import TEAMS
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent
from bokdeok.korean.reading import Reading, read
from bokdeok.tools.base import AnyTool, Request, Resources, ResultOf
from bokdeok.tools.calculator import is_calculator
from bokdeok.tools.registry import ToolRegistry
from bokdeok.tools.report import Report

_LEGAL = (Intent.LEGAL_INQUIRY, Intent.TERM_DEFINITION)
# These are about the user's own home, while a market question may be about anywhere.
_ABOUT_THE_CASE = (Intent.RISK_ANALYSIS, Intent.CONTRACT_REVIEW, Intent.CONTRACT_CREATION)
_POINTS_BACK = re.compile(
    r"(?:^|\s)(?:거기|그쪽|(?:그|이|같은)\s?(?:동네|지역|근처|주변|단지|빌라|아파트))"
)
# Beyond this a message is a pasted document, whose numbers are its tool's to read.
_MOST_CHARS_READ = 2000


@dataclass(frozen=True)
class Proposals:
    tools: ToolRegistry
    resources: Resources
    memory: Memory
    as_of: date

    def steps_for(self, part: Part, index: int, first_number: int) -> list[Step]:
        """Also fills in the facts of a part that no calculator has read."""
        request = self._request(part)
        if part.calculator and part.wants != "rule":
            self._fill_from_memory(self.tools.get(part.calculator), part)
        given = dict(part.facts)
        words = min((tool.own_words(part.text) for tool in self.tools), key=len)
        if not (part.leans_on_history or part.continues_case):
            matter = self.memory.case.facts.get("matter")
            awaiting = (
                self.memory.case.awaiting if part.taken_by and self.memory.is_on_the_case else None
            )
            part.in_passing = facts_in_passing(words, self.as_of, matter and matter.value, awaiting)
        proposed: list[tuple[AnyTool, Mapping[str, Any]]] = []
        offered = (t for t in self.tools if (t.name if t.takes else None) == part.taken_by)
        for tool in sorted(offered, key=lambda tool: list(TEAMS).index(tool.team)):
            facts, reading = self._facts_for(tool, part, words, given)
            values = {name: fact.value for name, fact in facts.items()}
            arguments = tool.propose(replace(request, facts=values), self.resources)
            if arguments is None:
                continue
            proposed.append((tool, arguments))
            if reading and part.intent in tool.intents:
                part.facts = facts | part.facts
                part.problems = part.problems or reading.problems
        ids = {tool.name: f"step_{n}" for n, (tool, _) in enumerate(proposed, first_number)}
        return [self._step(tool, arguments, ids, part, index) for tool, arguments in proposed]

    def _fill_from_memory(self, calculator: AnyTool, part: Part) -> None:
        """A remembered value stands in only where the user would otherwise be asked."""
        kept = {n: v for n, v in self.memory.preferences.items() if n in HOUSEHOLD}
        while unsaid := (kept.keys() & calculator.fact_names) - part.facts.keys():
            given = {n: part.facts[n].value for n in calculator.fact_names if n in part.facts}
            arguments = calculator.parse({"as_of": self.as_of, **given})
            missing = calculator.run(arguments, self.resources).missing
            if missing not in unsaid:
                return
            part.facts[missing] = Fact(value=kept[missing], origin="memory")

    def _request(self, part: Part) -> Request:
        return Request(
            # A bare "3억이요" gives the guide and the search nothing to look for.
            "" if part.continues_case else part.text,
            part.intent,
            self.memory.last_law,
            part.is_look_up,
            part.calculator,
            today=self.as_of,
            files=self.memory.files,
            earlier_files=self.memory.earlier_files,
            earlier=self.memory.case.earlier,
            continues=part.continues_report,
        )

    def _facts_for(
        self, tool: AnyTool, part: Part, words: str, given: dict[str, Fact]
    ) -> tuple[dict[str, Fact], Reading | None]:
        is_idle = part.intent in _LEGAL and part.intent not in tool.intents
        if part.calculator or is_idle or is_calculator(tool) or not issubclass(tool.result, Report):
            return given, None
        known = self._known(part)
        reading = read(
            words if len(words) <= _MOST_CHARS_READ else "",
            today=self.as_of,
            wanted=facts_wanted(self.tools, tool.name),
            known=known,
            awaiting=self.memory.case.awaiting if part.continues_report else None,
        )
        told = part.in_passing if tool.takes else {}
        # A date that answers our question is not also the tool's first date.
        quoted = {fact.quote for fact in told.values()}
        found = {name: fact for name, fact in reading.facts.items() if fact.quote not in quoted}
        facts = known | found | told | given
        if part.intent in SEARCHES and not part.continues_report:
            facts |= wishes_left_unsaid(facts, self.memory.preferences)
        return facts, reading

    def _known(self, part: Part) -> dict[str, Fact]:
        facts = self.memory.case.facts
        points_back = FOLLOW_UP.search(part.text) or _POINTS_BACK.search(part.text)
        if (
            part.taken_by
            or part.intent in _ABOUT_THE_CASE
            or (points_back and not part.continues_report)
        ):
            return {name: from_earlier(fact) for name, fact in facts.items()}
        if part.continues_report:
            return {name: from_earlier(f) for name, f in facts.items() if not f.is_background}
        return {}

    def _step(
        self,
        tool: AnyTool,
        arguments: Mapping[str, Any],
        ids: dict[str, str],
        part: Part,
        index: int,
    ) -> Step:
        references = {
            name: StepField(step=ids[value.tool], field=value.field)
            for name, value in arguments.items()
            if isinstance(value, ResultOf) and value.tool in ids
        }
        given = {name: v for name, v in arguments.items() if not isinstance(v, ResultOf)}
        return Step(
            id=ids[tool.name],
            team=tool.team,
            tool=tool.name,
            task=tool.task,
            part=index,
            arguments=to_jsonable_python({"as_of": self.as_of, **given}),
            references=references,
            depends_on=sorted({source.step for source in references.values()}),
            timeout=self.resources.settings.step_timeout_seconds,
            optional=part.intent not in tool.intents,
        )
