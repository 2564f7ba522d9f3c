"""What a reply leaves in the consultation."""

from collections.abc import Sequence

from bokdeok.agent.answering.reply import Reply, article_name
from bokdeok.agent.answering.results import PartResults
from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.arguments import FIGURES_AS_FACTS, SHARED_ASSUMPTIONS
from bokdeok.agent.dialogue.meaning import Meaning
from bokdeok.agent.dialogue.reducer import Replied
from bokdeok.agent.dialogue.state import LastReport, Outcome, Said
from bokdeok.core.case import Fact, fact_types
from bokdeok.tools.calculator import Calculation
from bokdeok.tools.case.matter_advice import Advice
from bokdeok.tools.report import Report

_MOST_DETAILS = 4


def record_of(parts: Sequence[PartResults], replies: Sequence[Reply], meaning: Meaning) -> Replied:
    reports = [pair for results in parts if (pair := _report_of(results))]
    return Replied(
        printed=[line for reply in replies for line in _sentences(reply)],
        said=_said(parts, replies, meaning),
        asked=next((reply.asked for reply in replies if reply.asked), None),
        verdicts={
            str(each.step.arguments["matter"]): each.result.verdict.answer
            for results in parts
            for each in results.steps
            if isinstance(each.result, Advice) and each.result.verdict
            if each.result.verdict.answer in (line for reply in replies for line in reply.lead)
        },
        outcomes={
            tool: outcome for results in parts for tool, outcome in _outcomes(results).items()
        },
        # Of several reports, the one that asks back goes on; otherwise the last.
        report=next(
            (last for last, _ in reports if last.missing), reports[-1][0] if reports else None
        ),
        learnt={name: fact for _, learnt in reports for name, fact in learnt.items()},
        last_law=next((cited.law for reply in replies for cited in reply.citations), None),
    )


def _sentences(reply: Reply) -> list[str]:
    lines = [*(w.message for w in reply.warnings), *reply.lead, reply.reason, reply.step]
    return [line for line in lines if isinstance(line, str) and line]


def _said(parts: Sequence[PartResults], replies: Sequence[Reply], meaning: Meaning) -> Said | None:
    moves, first = [results.part.move for results in parts], replies[0]
    if isinstance(moves[0], c.Clarify):
        return None
    if isinstance(moves[0], c.FollowPattern):
        advice = parts[0].first(Advice, with_support=False)
        if moves[0].pattern not in ("what_now", "recall") or advice is None:
            return None
        arguments = next(each.step.arguments for each in parts[0].steps if each.result is advice)
        moves = [
            c.GiveVerdict.model_validate({name: arguments[name] for name in ("matter", "side")})
        ]
    return Said(
        moves=moves,
        opening=first.opening,
        plain=" ".join(reply.plain for reply in replies if reply.plain),
        why=" ".join(reply.why for reply in replies if reply.why),
        step=first.step,
        details=first.details[:_MOST_DETAILS],
        steps=first.steps[:_MOST_DETAILS],
        articles=[article_name(cited) for cited in first.citations[:2]],
        confidence=min(reply.confidence for reply in replies),
        runners_up=meaning.runners_up,
    )


def _outcomes(results: PartResults) -> dict[str, Outcome]:
    found = {}
    for each in results.steps:
        result = each.result
        if not isinstance(result, Calculation) or results.part.doubt:
            continue
        roles = FIGURES_AS_FACTS.get(each.step.tool, {})
        facts = {
            roles[figure.name]: Fact(
                value=figure.value,
                origin="earlier_turn",
                quote=figure.label,
                guess=f"앞에서 계산한 ‘{figure.label}’ 값으로 계산했습니다.",
            )
            for figure in result.figures
            if figure.name in roles and figure.value
        }
        facts |= {
            used.name: Fact(value=used.value, origin="assumption")
            for used in (result.inputs if facts else ())
            if used.origin == "assumption" and used.name in SHARED_ASSUMPTIONS
        }
        rests_on = [used.name for used in result.inputs if used.origin != "assumption"]
        found[each.step.tool] = Outcome(facts=facts, rests_on=rests_on)
    return found


def _report_of(results: PartResults) -> tuple[LastReport, dict[str, Fact]] | None:
    move, case = results.part.move, results.state.case
    own = [
        (each.step, each.result)
        for each in results.steps
        if isinstance(each.result, Report) and not each.step.optional
    ]
    if not own or not isinstance(move, c.RunTools):
        return None
    step, report = next((pair for pair in own if pair[1].missing), own[-1])
    known = case.facts
    learnt = {
        name: Fact(value=value, origin="file" if case.papers else "message")
        for _, each in own
        for name, value in each.learnt.items()
        if name in fact_types() and fact_types()[name].admits(value)
        # What the user has just said outranks a paper, and a repeat adds nothing.
        if name not in known
        or (known[name].value != value and known[name].turn < results.state.turn)
    }
    last = LastReport(
        skill=move.skill,
        tool=step.tool,
        arguments={name: value for name, value in step.arguments.items() if name != "as_of"},
        context=report.context,
        missing=report.missing,
        choices=report.choices,
        turn=results.state.turn,
    )
    return last, learnt
