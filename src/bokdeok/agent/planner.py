"""The planner that needs no model: from what is asked to the steps that answer it."""

from collections.abc import Mapping
from datetime import date
from typing import Any, Protocol

from bokdeok.agent.history import Memory
from bokdeok.agent.plan import Plan, Step, StepField
from bokdeok.agent.router import Router
from bokdeok.agent.teams import TEAMS
from bokdeok.agent.understanding import DECLINED, Understanding
from bokdeok.core.intents import Intent
from bokdeok.core.progress import Progress
from bokdeok.core.settings import Settings
from bokdeok.korean.morphemes import content_words
from bokdeok.tools.base import AnyTool, Request, Resources, ResultOf
from bokdeok.tools.registry import ToolRegistry

_KEYWORDS = 8


class Planner(Protocol):
    def plan(self, question: str, memory: Memory, as_of: date) -> Plan: ...


class LocalPlanner:
    def __init__(self, tools: ToolRegistry, resources: Resources, settings: Settings) -> None:
        self._tools = tools
        self._resources = resources
        self._settings = settings
        self._router = Router(settings.caches, resources.guide, tools)
        self._understanding = Understanding(self._router, tools, resources)

    def warm_up(self, progress: Progress) -> None:
        self._resources.guide.warm_up(progress)
        self._router.warm_up(progress)
        content_words("준비")

    def plan(self, question: str, memory: Memory, as_of: date) -> Plan:
        parts = self._understanding.parts_of(question, memory, as_of)
        intent = parts[0].intent if len(parts) == 1 else Intent.COMPREHENSIVE
        confidence = round(min(part.confidence for part in parts), 2)
        if intent in DECLINED:
            return Plan(intent=intent, confidence=confidence)
        steps: list[Step] = []
        for index, part in enumerate(parts):
            values = {name: fact.value for name, fact in part.facts.items()}
            # A bare "3억이요" gives the guide and the search nothing to look for.
            text = "" if part.continues_case else part.text
            request = Request(
                text, part.intent, memory.last_law, part.is_look_up, part.calculator, values
            )
            steps += self._steps(request, as_of, part=index, first_number=len(steps))
        words = [word for word in dict.fromkeys(content_words(question[:500])) if len(word) > 1]
        return Plan(
            intent=intent,
            confidence=confidence,
            keywords=words[:_KEYWORDS],
            parts=parts,
            steps=steps,
        )

    def _steps(self, request: Request, as_of: date, part: int, first_number: int) -> list[Step]:
        proposals: list[tuple[AnyTool, Mapping[str, Any]]] = [
            (tool, arguments)
            for tool in sorted(self._tools, key=lambda tool: list(TEAMS).index(tool.team))
            if (arguments := tool.propose(request, self._resources)) is not None
        ]
        ids = {tool.name: f"step_{n}" for n, (tool, _) in enumerate(proposals, first_number)}
        steps = []
        for tool, arguments in proposals:
            references = {
                name: StepField(step=ids[value.tool], field=value.field)
                for name, value in arguments.items()
                if isinstance(value, ResultOf)
            }
            given = {name: value for name, value in arguments.items() if name not in references}
            steps.append(
                Step(
                    id=ids[tool.name],
                    team=tool.team,
                    tool=tool.name,
                    task=tool.task,
                    part=part,
                    arguments={"as_of": as_of.isoformat(), **given},
                    references=references,
                    depends_on=sorted({source.step for source in references.values()}),
                    timeout=self._settings.step_timeout_seconds,
                    optional=request.intent not in tool.intents,
                )
            )
        return steps
