"""The planner that needs no model: from what is asked to the steps that answer it."""

from dataclasses import replace
from datetime import date

from bokdeok.agent.casework import NEW_SUBJECT
from bokdeok.agent.claiming import case_part, claimed_part, recomputed_part, with_files
from bokdeok.agent.history import Memory
from bokdeok.agent.plan import Part, Plan, Step
from bokdeok.agent.proposals import Proposals
from bokdeok.agent.router import Router
from bokdeok.agent.subject import housing_terms
from bokdeok.agent.understanding import DECLINED, Understanding
from bokdeok.core.answer import SURE
from bokdeok.core.case import CaseFile, Fact, fact_types
from bokdeok.core.intents import Intent
from bokdeok.core.progress import Progress
from bokdeok.core.settings import Settings
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.script import is_foreign
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry

_KEYWORDS = 8
_VAGUE_CHARS = 20
_SURE_OF_INTENT = 0.7


class LocalPlanner:
    def __init__(self, tools: ToolRegistry, resources: Resources, settings: Settings) -> None:
        self._tools = tools
        self._resources = resources
        self._router = Router(settings.caches, resources.guide, tools)
        self._understanding = Understanding(self._router, tools, resources)

    def warm_up(self, progress: Progress) -> None:
        self._resources.guide.warm_up(progress)
        self._router.warm_up(progress)
        content_words("준비")

    def plan(self, question: str, memory: Memory, as_of: date) -> Plan:
        memory = self._with_facts_of_files(memory)
        return self.plan_for(self.parts_of(question, memory, as_of), question, memory, as_of)

    def parts_of(self, question: str, memory: Memory, as_of: date) -> list[Part]:
        resources = replace(self._resources, owner=memory.owner)
        tools = self._tools
        claimed = recomputed_part(question, memory, tools) or claimed_part(
            question, memory, tools, resources
        )
        parts = [claimed] if claimed else self._understanding.parts_of(question, memory, as_of)
        if memory.files:
            return with_files(question, parts, memory)
        if claimed or parts[0].is_look_up or is_foreign(question):
            return parts
        whole = case_part(question, parts, memory, tools, resources, as_of)
        return [whole] if whole else parts

    def plan_for(self, parts: list[Part], question: str, memory: Memory, as_of: date) -> Plan:
        """Offer each part to the tools."""
        intent = parts[0].intent if len(parts) == 1 else Intent.COMPREHENSIVE
        confidence = round(min(part.confidence for part in parts), 2)
        if intent in DECLINED:
            return Plan(intent=intent, confidence=confidence)
        # A pasted contract may well mention a parent or "별개".
        starts_afresh = not parts[0].is_claimed and NEW_SUBJECT.search(question) is not None
        if starts_afresh:
            memory = replace(memory, case=CaseFile(), earlier_files=())
        resources = replace(self._resources, owner=memory.owner)
        proposals = Proposals(self._tools, resources, memory, as_of)
        steps: list[Step] = []
        for index, part in enumerate(parts):
            steps += proposals.steps_for(part, index, first_number=len(steps))
        words = [word for word in dict.fromkeys(content_words(question[:500])) if len(word) > 1]
        return Plan(
            intent=intent,
            confidence=confidence,
            keywords=words[:_KEYWORDS],
            parts=parts,
            steps=steps,
            starts_afresh=starts_afresh,
        )

    def doubt(self, question: str, plan: Plan) -> str | None:
        """Why the plan may not be what was asked, or None if we are sure of it."""
        if is_foreign(question):
            return "the message is not in Korean"
        if not plan.parts:
            is_borderline = len(question) > _VAGUE_CHARS and housing_terms(question)
            return "it was declined, yet it speaks of housing" if is_borderline else None
        return next(filter(None, map(self._doubt_of, plan.parts)), None)

    def _doubt_of(self, part: Part) -> str | None:
        if part.is_claimed or part.is_look_up or part.continues_case:
            return None
        if part.leans_on_history:
            return "it makes sense only with the question before"
        if part.calculator and part.wants != "rule":
            if part.unused:
                return "some numbers have no role"
            return None if part.confidence >= SURE else "another calculator may be meant"
        if part.intent is Intent.TERM_DEFINITION and self._resources.guide.glossary.named_in(
            part.text
        ):
            return None
        if self._resources.guide.match(part.text)[0].confidence >= SURE:
            return None
        if part.intent in (Intent.LEGAL_INQUIRY, Intent.TERM_DEFINITION):
            return "no card surely fits"
        return None if part.confidence >= _SURE_OF_INTENT else "the intent is uncertain"

    def _with_facts_of_files(self, memory: Memory) -> Memory:
        """So that a contract's deposit reaches the check of the extract that came with it."""
        resources = replace(self._resources, owner=memory.owner)
        read = {
            name: Fact(value=value, origin="file")
            for file in memory.files
            for tool in self._tools
            for name, value in tool.reads(file, resources).items()
            if name in fact_types() and fact_types()[name].admits(value)
        }
        if not read:
            return memory
        case = memory.case.model_copy(update={"facts": memory.case.facts | read})
        return replace(memory, case=case)
