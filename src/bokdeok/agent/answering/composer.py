"""Turning a finished plan into the answer."""

from collections.abc import Sequence

from bokdeok.agent.answering import rendering
from bokdeok.agent.answering.calculation_reply import calculation_reply
from bokdeok.agent.answering.continuity import follow_on, notices_of
from bokdeok.agent.answering.guidance import GUIDANCE_PATTERNS, guidance
from bokdeok.agent.answering.legal_reply import (
    add_search,
    clarifying_reply,
    guide_reply,
    look_up_reply,
)
from bokdeok.agent.answering.matter_reply import point_reply, verdict_reply, warning_of
from bokdeok.agent.answering.pattern_reply import pattern_reply
from bokdeok.agent.answering.reply import UNSURE, Reply, article_name, case_name
from bokdeok.agent.answering.report_reply import report_reply
from bokdeok.agent.answering.results import PartResults
from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.meaning import Meaning
from bokdeok.agent.execution.plan import Plan
from bokdeok.core.answer import (
    SURE,
    Answer,
    Choice,
    Figure,
    Metadata,
    Question,
    ReplyPart,
    StructuredData,
)
from bokdeok.core.intents import Intent
from bokdeok.matters.catalogue import matters
from bokdeok.tools.case.matter_advice import Advice

_MOST_SUGGESTIONS = 4


def guidance_for(results: PartResults) -> Answer | None:
    """The whole answer, if the message asked nothing that we answer."""
    move, case = results.part.move, results.state.case
    if not (isinstance(move, c.Decline) or move.key in GUIDANCE_PATTERNS):
        return None
    advice = results.first(Advice)
    reminder = advice.verdict.step if advice and advice.verdict else None
    return guidance(
        move.key, results.part.intent, is_mid_case=bool(case.covered), reminder=reminder
    )


def replies_to(parts: Sequence[PartResults], meaning: Meaning) -> list[Reply]:
    """One for each part. What concerns the whole message goes with the first."""
    replies = [_reply_to(results) for results in parts]
    first, results = replies[0], parts[0]
    warnings = (warning_of(each, results) for each in meaning.others if isinstance(each, c.Warn))
    first.warnings += filter(None, warnings)
    first.notices += notices_of(meaning, results)
    if min(reply.confidence for reply in replies) < SURE and not first.asks_back:
        first.other_readings = [option.message for option in meaning.runners_up]
    for later in replies[1 + next((n for n, r in enumerate(replies) if r.asked), 0) :]:
        # One question at a time: the others are only stated, and come up again.
        if later.asked:
            later.lead.append(later.asked.text)
            later.asked = None
    for reply in replies:
        follow_on(reply, results)
    return replies


def compose(plan: Plan, replies: list[Reply]) -> Answer:
    headings = [_heading(plan, index, reply) for index, reply in enumerate(replies)]
    teams = list(dict.fromkeys(step.team for step in plan.steps))
    return answer_of(replies, plan.intent, teams, headings if len(replies) > 1 else ())


def answer_of(
    replies: list[Reply], intent: Intent, teams: Sequence[str], headings: Sequence[str] = ()
) -> Answer:
    citations = {(c.law, c.article): c for reply in replies for c in reply.citations + reply.nearby}
    precedents = {case.case_number: case for reply in replies for case in reply.precedents}
    suggestions = list(dict.fromkeys(s for reply in replies for s in reply.suggestions))
    question, other_readings = _question(replies), replies[0].other_readings
    parts = [
        ReplyPart(heading=headings[index] if headings else None, blocks=reply.blocks())
        for index, reply in enumerate(replies)
    ]
    metadata = Metadata(
        # Rounding must not lift an answer to the level that clients call verified.
        confidence=int(100 * min(reply.confidence for reply in replies)) / 100,
        sources=[*map(article_name, citations.values()), *map(case_name, precedents.values())],
        intent_type=intent.label,
    )
    choices = [choice.message for choice in question.choices] if question else []
    return Answer(
        type="clarification" if all(reply.asks_back for reply in replies) else "answer",
        answer=rendering.markdown(parts, question),
        reply=parts,
        question=question,
        intent=intent,
        citations=list(citations.values()),
        precedents=list(precedents.values()),
        figures=_figures(replies),
        findings=[finding for reply in replies for finding in reply.warnings + reply.findings],
        exhibits=[exhibit for reply in replies for exhibit in reply.exhibits],
        inputs=list(
            {(used.name, used.value): used for reply in replies for used in reply.inputs}.values()
        ),
        # Clients that know nothing of `question` offer these.
        suggestions=[*choices, *other_readings]
        if choices
        else list(dict.fromkeys([*other_readings, *suggestions]))[:_MOST_SUGGESTIONS],
        structured_data=StructuredData(
            sections=[section for part in parts for section in rendering.sections(part, question)],
            metadata=metadata,
        ),
        teams_used=list(teams),
    )


def _reply_to(results: PartResults) -> Reply:
    reply = _reply_of_the_move(results)
    if not isinstance(results.part.move, c.RunTools):
        add_search(reply, results)
    missing = [state for state in results.steps if state.error]
    for state in missing:
        reply.notices.insert(0, f"‘{state.step.task}’ 단계의 결과가 빠진 답변입니다. {state.error}")
    if missing and not (reply.lead or reply.warnings or reply.asked):
        reply.lead = ["필요한 자료를 가져오지 못해 답하지 못했습니다. 다시 질문해 주세요."]
    if missing or any(used.origin == "memory" for used in reply.inputs):
        reply.confidence = min(reply.confidence, UNSURE)
    return reply


def _reply_of_the_move(results: PartResults) -> Reply:
    match move := results.part.move:
        case c.GiveVerdict():
            return verdict_reply(move, results)
        case c.AnswerPoint():
            return point_reply(move, results)
        case c.AnswerCard() | c.DefineTerms():
            return guide_reply(results)
        case c.Calculate():
            return calculation_reply(move, results)
        case c.RunTools():
            return (
                look_up_reply(results) if move.skill == "look_up" else report_reply(move, results)
            )
        case c.FollowPattern():
            return pattern_reply(move, results)
        case c.Clarify():
            return clarifying_reply(move, results)
    raise ValueError(f"{move.key} is answered as guidance")


def _heading(plan: Plan, index: int, reply: Reply) -> str:
    part = plan.parts[index]
    if isinstance(part.move, c.Calculate):
        return next(s.task for s in plan.steps if s.part == index and s.tool == part.move.tool)
    if isinstance(part.move, c.AnswerPoint) and not reply.leads_with_a_verdict:
        return matters()[part.move.matter].points[part.move.point].question
    if isinstance(part.move, c.GiveVerdict | c.AnswerPoint):
        return matters()[part.move.matter].outline.title
    return part.intent.label


def _question(replies: list[Reply]) -> Question | None:
    if (asked := next((reply.asked for reply in replies if reply.asked), None)) is None:
        return None
    choices = [Choice(label=option.label, message=option.message) for option in asked.options]
    return Question(text=asked.text, fact=asked.fact, choices=choices)


def _figures(replies: list[Reply]) -> list[Figure]:
    """Two calculations may both have a `total`; the later one's is numbered by its part."""
    figures: dict[str, Figure] = {}
    for number, reply in enumerate(replies, 1):
        for figure in reply.figures:
            name = f"{figure.name}_{number}" if figure.name in figures else figure.name
            figures[name] = figure.model_copy(update={"name": name})
    return list(figures.values())
