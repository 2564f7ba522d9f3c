"""Turning a finished plan into the answer."""

from typing import TypeVar

from bokdeok.agent.calculation_reply import calculation_reply
from bokdeok.agent.guidance import nothing_fits
from bokdeok.agent.legal_reply import Evidence, entry_reply, legal_reply, look_up_reply
from bokdeok.agent.plan import Part, Plan
from bokdeok.agent.reply import Reply, article_name, case_name
from bokdeok.agent.report_reply import report_reply
from bokdeok.agent.teams import Board, StepState
from bokdeok.core.answer import SURE, Answer, Figure, Metadata, StructuredData
from bokdeok.core.intents import Intent
from bokdeok.law.guide.guide import LIKELY
from bokdeok.tools.base import Result
from bokdeok.tools.calculator import Calculation
from bokdeok.tools.law.guide_lookup import GuideResult
from bokdeok.tools.law.law_article import LookUpResult
from bokdeok.tools.law.law_search import SearchResult
from bokdeok.tools.law.legal_basis import BasisResult
from bokdeok.tools.registry import ToolRegistry
from bokdeok.tools.report import Report

# The most that we claim for an answer that is incomplete or rests on a guess.
_UNSURE = 0.7
_MOST_SUGGESTIONS = 4
_LEGAL = (Intent.LEGAL_INQUIRY, Intent.TERM_DEFINITION)
# When no tool finds anything to work on, these are often general questions.
_MAY_ASK_FOR_A_RULE = (
    Intent.COST_CALCULATION,
    Intent.POLICY_INQUIRY,
    Intent.RISK_ANALYSIS,
    Intent.CONTRACT_REVIEW,
    Intent.CONTRACT_CREATION,
    Intent.LOAN_SEARCH,
)
_R = TypeVar("_R", bound=Result)


def replies_to(plan: Plan, board: Board, tools: ToolRegistry) -> list[Reply]:
    """One for each part of the plan."""
    return [
        _reply_to(
            part, [state for state in board.steps.values() if state.step.part == index], tools
        )
        for index, part in enumerate(plan.parts)
    ]


def compose(plan: Plan, replies: list[Reply], tools: ToolRegistry) -> Answer:
    citations = {(c.law, c.article): c for reply in replies for c in reply.citations + reply.nearby}
    precedents = {case.case_number: case for reply in replies for case in reply.precedents}
    choices = [choice for reply in replies for choice in reply.choices]
    suggestions = list(dict.fromkeys(s for reply in replies for s in reply.suggestions))
    metadata = Metadata(
        # Rounding must not lift an answer to the level that clients call verified.
        confidence=int(100 * min(reply.confidence for reply in replies)) / 100,
        sources=[*map(article_name, citations.values()), *map(case_name, precedents.values())],
        intent_type=plan.intent.label,
    )
    return Answer(
        type="clarification" if all(reply.asks_back for reply in replies) else "answer",
        answer=_joined(plan.parts, replies, tools),
        intent=plan.intent,
        citations=list(citations.values()),
        precedents=list(precedents.values()),
        figures=_figures(replies),
        findings=[finding for reply in replies for finding in reply.cautions + reply.findings],
        exhibits=[exhibit for reply in replies for exhibit in reply.exhibits],
        inputs=list(
            {(used.name, used.value): used for reply in replies for used in reply.inputs}.values()
        ),
        suggestions=list(dict.fromkeys(choices or suggestions[:_MOST_SUGGESTIONS])),
        structured_data=StructuredData(
            sections=[section for reply in replies for section in reply.sections()],
            metadata=metadata,
        ),
        teams_used=list(dict.fromkeys(step.team for step in plan.steps)),
    )


def _reply_to(part: Part, steps: list[StepState], tools: ToolRegistry) -> Reply:
    evidence = Evidence(
        _result(steps, GuideResult),
        _result(steps, SearchResult),
        _result(steps, LookUpResult),
        _result(steps, BasisResult),
    )
    if calculation := _result(steps, Calculation):
        reply = calculation_reply(part, calculation, evidence)
    elif reports := [
        state.result
        for state in steps
        if isinstance(state.result, Report) and not state.step.optional
    ]:
        reply = report_reply(part, reports, evidence)
    elif part.is_look_up:
        reply = look_up_reply(evidence)
    elif part.intent in _LEGAL or (_may_ask_for_a_rule(part, steps) and evidence.likely_card):
        reply = legal_reply(evidence)
    else:
        reply = _guide_beside(_own_words(part, steps, tools), evidence)

    missing = [state for state in steps if state.error]
    for state in missing:
        reply.notes.insert(0, f"‘{state.step.task}’ 단계의 결과가 빠진 답변입니다. {state.error}")
    if missing and not any(state.result for state in steps):
        reply.lead = ["필요한 자료를 가져오지 못해 답하지 못했습니다. 다시 질문해 주세요."]
    if part.leans_on_history:
        reply.notes.insert(0, "바로 앞 질문에 이어지는 것으로 보고 답했습니다.")
    if part.may_be_off_topic and reply.confidence >= LIKELY:
        reply.lead.insert(0, "집이나 임대차에 관한 질문이라면 답은 이렇습니다.")
    if part.is_reworded:
        reply.notes.insert(0, f"언어 모델이 질문을 이렇게 옮겼습니다: ‘{part.text}’")
    is_remembered = any(used.origin == "memory" for used in reply.inputs)
    is_a_guess = part.leans_on_history or part.may_be_off_topic or part.is_reworded
    if missing or is_a_guess or is_remembered:
        reply.confidence = min(reply.confidence, _UNSURE)
    return reply


def _may_ask_for_a_rule(part: Part, steps: list[StepState]) -> bool:
    has_failed = any(state.error and not state.step.optional for state in steps)
    return part.intent in _MAY_ASK_FOR_A_RULE and not has_failed


def _own_words(part: Part, steps: list[StepState], tools: ToolRegistry) -> list[str]:
    """What the intent's own tools say, or how to ask so that one can help."""
    own = (state.result for state in steps if part.intent in tools.get(state.step.tool).intents)
    return [result.message for result in own if result and result.message] or [
        nothing_fits(part.intent)
    ]


def _guide_beside(own_words: list[str], evidence: Evidence) -> Reply:
    """The rule is worth giving even when the request itself cannot be carried out."""
    card = evidence.likely_card
    if card is None or card.confidence < SURE:
        return Reply(lead=[*own_words], suggestions=[card.question] if card else [])
    reply = entry_reply(card)
    reply.lead = [*own_words, f"관련해서 ‘{card.question}’에 대한 안내를 드립니다.", *reply.lead]
    reply.confidence = min(reply.confidence, _UNSURE)
    return reply


def _result(steps: list[StepState], kind: type[_R]) -> _R | None:
    return next((state.result for state in steps if isinstance(state.result, kind)), None)


def _figures(replies: list[Reply]) -> list[Figure]:
    """Two calculations may both have a `total`; the later one's is numbered by its part."""
    figures: dict[str, Figure] = {}
    for number, reply in enumerate(replies, 1):
        for figure in reply.figures:
            name = f"{figure.name}_{number}" if figure.name in figures else figure.name
            figures[name] = figure.model_copy(update={"name": name})
    return list(figures.values())


def _joined(parts: list[Part], replies: list[Reply], tools: ToolRegistry) -> str:
    if len(replies) == 1:
        return replies[0].markdown()
    headings = (
        tools.get(part.calculator).task if part.calculator else part.intent.label for part in parts
    )
    return "\n\n".join(
        f"### {number}. {heading}\n\n{reply.markdown()}"
        for number, (heading, reply) in enumerate(zip(headings, replies, strict=True), 1)
    )
