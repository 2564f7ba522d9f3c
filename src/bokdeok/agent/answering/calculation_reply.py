"""Wording a calculation: the figure first, then its arithmetic and the inputs as understood."""

from collections.abc import Mapping

from bokdeok.agent.answering.reply import UNSURE, Reply, conclusion_of, unique
from bokdeok.agent.answering.results import PartResults
from bokdeok.agent.dialogue.commands import Calculate
from bokdeok.agent.dialogue.questions import for_fact
from bokdeok.core.answer import SURE
from bokdeok.core.case import Fact, fact_types
from bokdeok.korean.fact_wording import spell_fact, spell_stated
from bokdeok.korean.spelling import spell_date, with_particle
from bokdeok.tools.calculator import Calculation
from bokdeok.tools.law.guide_lookup import GuideResult

_SURE = 0.9
_MOST_REASONS = 3


def calculation_reply(move: Calculate, results: PartResults) -> Reply:
    result = results.first(Calculation)
    if result is None:
        return Reply()
    reply = Reply(
        citations=list(result.citations),
        precedents=list(result.precedents),
        notes=list(result.caveats),
        confidence=UNSURE,
    )
    if move.problems:
        reply.lead, reply.asks_back = [*move.problems], True
        return reply
    add_calculation(reply, result, results)
    _point_out_unused(reply, move, result, results)
    is_doubtful = reply.notices or result.caveats or result.is_estimate or reply.asked
    if result.outcome == "found" and not is_doubtful and results.part.confidence >= SURE:
        reply.confidence = _SURE
    reply.asks_back = bool(reply.asked and not reply.figures)
    if (guide := results.first(GuideResult)) and guide.cards:
        card = guide.cards[0]
        reply.why = reply.why or card.why
        # Beside a figure or a doubt the general rule would only distract.
        if reply.figures or results.part.doubt or result.missing in results.part.facts:
            reply.details.insert(0, card.answer)
        else:
            reply.reason = card.answer
        reply.citations = unique(
            reply.citations[:1], card.citations[:1], reply.citations, card.citations
        )
        reply.steps, reply.help, reply.suggestions = card.steps, card.help, guide.related[1:]
        reply.notes += card.caveats
    return reply


def add_calculation(reply: Reply, result: Calculation, results: PartResults) -> None:
    """Its conclusion, or the question that must come first."""
    part = results.part
    reply.inputs = [results.with_its_origin(used) for used in result.inputs]
    if part.doubt:
        reply.asked = part.doubt
        return
    result = _no_more_exact_than_said(result, part.facts)
    if result.message and result.message != result.question:
        is_estimate = result.is_estimate and result.figures
        reply.lead.append(f"{result.message} (추정치입니다.)" if is_estimate else result.message)
        reply.plain = reply.plain or conclusion_of(result.message)
    if result.missing in results.state.case.unknown and result.missing:
        reply.lead.insert(0, _cannot_without(result.missing))
    elif result.missing:
        reply.asked = for_fact(result.missing, [part.move], result.question)
    reply.figures += result.figures
    reply.working, reply.tables, reply.exhibits = result.working, result.tables, result.exhibits
    reply.details += result.notes
    used = {each.name for each in result.inputs}
    guesses = [fact.guess for name, fact in part.facts.items() if fact.guess and name in used]
    reply.notices += guesses
    if result.working and not reply.why:
        arithmetic = " / ".join(result.working[:_MOST_REASONS])
        reply.why = " ".join([*guesses[:1], f"계산은 이렇습니다. {arithmetic}"])
    if result.figures:
        reply.notes.append(
            f"{spell_date(result.as_of)}을 기준일로 계산한 일반 정보이며, 법률·세무 자문은 아닙니다."
        )


def _no_more_exact_than_said(result: Calculation, facts: Mapping[str, Fact]) -> Calculation:
    """Any day of a month would give this result, so the day that stood in for it is not printed."""

    def as_said(text: str) -> str:
        for name, fact in facts.items():
            if fact.precision != "exact":
                text = text.replace(spell_fact(name, fact.value), spell_stated(name, fact))
        return text

    wording = {"message": as_said(result.message or ""), "working": [*map(as_said, result.working)]}
    return result if result.message == result.question else result.model_copy(update=wording)


def _cannot_without(name: str) -> str:
    fact = fact_types()[name]
    lacking = with_particle(fact.label, "을", "를")
    return f"{lacking} 모르면 끝까지 계산할 수 없습니다. " + (
        fact.find_out or "확인되는 대로 알려 주시면 이어서 계산하겠습니다."
    )


def _point_out_unused(
    reply: Reply, move: Calculate, result: Calculation, results: PartResults
) -> None:
    if results.part.doubt:
        return
    unused = list(move.unused)
    if result.outcome == "found":
        used = {each.name for each in result.inputs}
        unused += [
            fact.quote
            for name, fact in results.part.facts.items()
            if name not in used and fact.origin == "message" and fact.value and fact.quote
            if fact_types()[name].kind in ("won", "date", "percent")
        ]
    if unused:
        listed = with_particle(
            ", ".join(f"‘{words}’" for words in dict.fromkeys(unused)), "은", "는"
        )
        reply.notices.append(
            f"말씀하신 {listed} 이 계산에 쓰지 않았습니다. 필요한 값이라면 무엇인지 알려 주세요."
        )
