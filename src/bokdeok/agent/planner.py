"""The planner that needs no model: what is asked, and which tools answer it."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any, Protocol

from bokdeok.agent.history import Exchange
from bokdeok.agent.plan import Part, Plan, Step, StepField
from bokdeok.agent.router import Router
from bokdeok.agent.splitting import separate_asks
from bokdeok.agent.teams import TEAMS
from bokdeok.core.intents import Intent
from bokdeok.core.progress import Progress
from bokdeok.core.settings import Settings
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.script import has_hangul, is_foreign
from bokdeok.law.guide.guide import LIKELY
from bokdeok.law.references import case_numbers
from bokdeok.tools.base import AnyTool, Request, Resources, ResultOf
from bokdeok.tools.registry import ToolRegistry

_DECLINED = (Intent.IRRELEVANT, Intent.UNCLEAR)
_FOLLOW_UP = re.compile(r"\s*(?:그럼|그러면|그렇다면|그래도|그런데|근데|그건|그거|그게|그때|그 경우|만약)")
_FOLLOW_UP_CHARS = 40
# All that a bare look-up says besides the reference.
_LOOK_UP_WORDS = frozenset(
    "내용 조문 조항 원문 전문 본문 규정 판례 판결 요지 대법원 선고 법 뜻 의미 설명 해석 확인 검색 요약 부탁 "
    "알리 알 보이 보 찾 읽 주 하 되 있 말 같 적히 나오 쓰 궁금 어떻 그렇 이랑 동법".split()
)


class Planner(Protocol):
    def plan(self, question: str, history: list[Exchange], as_of: date) -> Plan: ...


class LocalPlanner:
    def __init__(self, tools: ToolRegistry, resources: Resources, settings: Settings) -> None:
        self._tools = tools
        self._resources = resources
        self._timeout = settings.step_timeout_seconds
        self._router = Router(settings.caches, resources.guide)

    def warm_up(self, progress: Progress) -> None:
        self._resources.guide.warm_up(progress)
        self._router.warm_up(progress)

    def plan(self, question: str, history: list[Exchange], as_of: date) -> Plan:
        cited = [citation.law for past in reversed(history) for citation in past.answer.citations]
        last_law = cited[0] if cited else None
        whole, confidence = self._understand(question, history, last_law)
        if whole.intent in _DECLINED:
            return Plan(intent=whole.intent, confidence=confidence)
        parts = self._parts_of(whole) if whole.intent is Intent.COMPREHENSIVE else [whole]
        steps: list[Step] = []
        for index, part in enumerate(parts):
            request = Request(part.text, part.intent, last_law, part.is_look_up)
            steps += self._steps(request, as_of, part=index, first_number=len(steps))
        keywords = [word for word in dict.fromkeys(content_words(question[:500])) if len(word) > 1]
        return Plan(intent=whole.intent, confidence=confidence, keywords=keywords[:8], parts=parts, steps=steps)

    def _understand(self, question: str, history: list[Exchange], last_law: str | None) -> tuple[Part, float]:
        guide, names = self._resources.guide, self._resources.library.shelf().names
        mentions = names.mentions(question, last_law)
        if (mentions or case_numbers(question)) and _LOOK_UP_WORDS.issuperset(
            content_words(names.without_references(question))
        ):
            return Part(text=question, intent=Intent.LEGAL_INQUIRY, is_look_up=True), 1
        if guide.terms_asked(question):
            return Part(text=question, intent=Intent.TERM_DEFINITION), 1
        if is_foreign(question) or not has_hangul(question):
            return Part(text=question, intent=Intent.UNCLEAR), 1

        intent, confidence = self._router.route(question)
        if history and self._needs_history(question, intent, history[-1]):
            text = f"{history[-1].question} {question} {question}"
            return Part(text=text, intent=history[-1].answer.intent, leans_on_history=True), 0.5
        if intent in _DECLINED and any(mention.law and names.official(mention.law) for mention in mentions):
            intent = Intent.LEGAL_INQUIRY
        return Part(text=question, intent=intent), confidence

    def _needs_history(self, question: str, intent: Intent, last: Exchange) -> bool:
        if last.answer.type != "answer" or last.answer.intent is Intent.COMPREHENSIVE:
            return False
        if len(question) > _FOLLOW_UP_CHARS or not _FOLLOW_UP.match(question):
            return False
        stands_alone = self._resources.guide.match(question)[0].confidence >= LIKELY
        return intent is Intent.UNCLEAR or (intent is Intent.LEGAL_INQUIRY and not stands_alone)

    def _parts_of(self, whole: Part) -> list[Part]:
        parts = [Part(text=text, intent=self._router.route_part(text)) for text in separate_asks(whole.text)]
        # Two asks for the same missing tool would get the same sentence twice.
        distinct = {(p.intent, p.text if self._tools.serves(p.intent) else ""): p for p in parts}
        return list(distinct.values())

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
                    timeout=self._timeout,
                    optional=request.intent not in tool.intents,
                )
            )
        return steps
