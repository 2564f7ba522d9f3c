"""Wording a matter's verdict, a point of it, or a warning, for this person's case."""

from bokdeok.agent.answering.calculation_reply import add_calculation
from bokdeok.agent.answering.legal_reply import GENERAL_INFORMATION
from bokdeok.agent.answering.reply import UNSURE, Reply, unique
from bokdeok.agent.answering.results import PartResults
from bokdeok.agent.dialogue.commands import AnswerPoint, GiveVerdict, Move, Warn
from bokdeok.agent.dialogue.questions import for_fact
from bokdeok.core.answer import Finding
from bokdeok.core.case import fact_types
from bokdeok.matters.catalogue import matters
from bokdeok.tools.calculator import Calculation
from bokdeok.tools.case.matter_advice import Advice, Statement

_MOST_SUGGESTIONS = 3


def verdict_reply(move: GiveVerdict, results: PartResults) -> Reply:
    advice = results.first(Advice, with_support=False)
    if advice is None or advice.verdict is None:
        return _no_verdict(advice, move, results)
    reply = statement_reply(advice.verdict, advice, results)
    reply.figures = list(advice.figures)
    reply.suggestions = suggestions_for(move, results)
    ask_what_decides(reply, advice, move, results)
    return reply


def point_reply(move: AnswerPoint, results: PartResults) -> Reply:
    advice, point = (
        results.first(Advice, with_support=False),
        matters()[move.matter].points[move.point],
    )
    verdict = GiveVerdict(matter=move.matter, side=move.side)
    if advice is None or (statement := advice.points.get(move.point)) is None:
        # A danger that has passed leaves only where the case stands.
        return verdict_reply(verdict, results)
    reply = statement_reply(statement, advice, results)
    reply.suggestions = suggestions_for(move, results)
    if move.is_yes is not None:
        reply.lead[0] = f"{'네' if move.is_yes else '아니요'}, {statement.answer}"
    if point.is_danger:
        reply.warnings, reply.lead = [_warning(move.point, statement)], []
    result = results.first(Calculation)
    if result and _is_worth_adding(result, move, statement):
        rule, reply.lead = reply.lead, []
        add_calculation(reply, result, results)
        wants_figure = (
            move.wants_figure or point.facet == "cost"
        ) and not statement.is_for_this_case
        reply.lead = [*reply.lead, *rule] if wants_figure else [*rule, *reply.lead]
        reply.citations = unique(reply.citations[:1], result.citations[:1], reply.citations)
        if reply.notices or result.is_estimate or result.caveats:
            reply.confidence = min(reply.confidence, UNSURE)
    if move.with_verdict and advice.verdict:
        reply = _with_the_verdict(reply, verdict_reply(verdict, results), move, results)
    case = results.state.case
    is_open = point.needs not in (None, *case.facts, *case.supposed, *case.unknown, *case.not_yet)
    if point.needs and is_open and not reply.asked:
        reply.asked = for_fact(point.needs, [move.model_copy(update={"is_yes": None})])
    return reply


def _is_worth_adding(result: Calculation, move: AnswerPoint, statement: Statement) -> bool:
    """A sum that nobody asked for may rest on a rule that the point has just ruled out."""
    facet = matters()[move.matter].points[move.point].facet
    is_given_a_number = any(used.origin == "message" for used in result.inputs)
    if statement.is_for_this_case:
        return (
            bool(result.figures) and (move.wants_figure or facet == "cost") and move.form != "plain"
        )
    return move.wants_figure or bool(
        result.figures and (facet in ("cost", "deadline") or is_given_a_number)
    )


def _with_the_verdict(
    point: Reply, verdict: Reply, move: AnswerPoint, results: PartResults
) -> Reply:
    """A verdict that was given before, or that still waits for a fact, yields to the point."""
    is_old = results.before.case.verdicts.get(move.matter) == verdict.opening
    is_decided = move.with_verdict == "if_decided" and not verdict.asked
    leads = (move.with_verdict == "first" or is_decided) and not is_old
    if move.with_verdict != "after" and not leads:
        # It was the verdict that the ranker was sure of, and not this point.
        point.confidence = min(point.confidence, UNSURE)
    first, second = (verdict, point) if leads else (point, verdict)
    first.leads_with_a_verdict = leads
    if not is_old:
        first.lead, first.reason = [*first.lead, *second.lead], None
        first.citations = unique(first.citations, second.citations)
        first.figures = [*first.figures, *second.figures]
    first.step, first.asked = first.step or second.step, verdict.asked or point.asked
    return first


def warning_of(command: Warn, results: PartResults) -> Finding | None:
    found = (a.points[command.point] for a in results.every(Advice) if command.point in a.points)
    return next((_warning(command.point, statement) for statement in found), None)


def statement_reply(statement: Statement, advice: Advice, results: PartResults) -> Reply:
    facts = results.state.case.facts | results.state.case.supposed
    fresh = (
        facts[used.name]
        for used in advice.inputs
        if used.origin == "message" and used.name in facts
    )
    doubts = [
        fact.guess
        for name in (used.name for used in advice.inputs)
        if (fact := facts.get(name))
        and fact.guess
        and fact_types()[name].kind in ("choice", "yes_no")
        if fact.turn == results.state.turn
    ]
    return Reply(
        lead=[statement.answer],
        reason=statement.why,
        step=statement.step,
        plain=statement.plain,
        why=statement.why,
        details=list(statement.details),
        inputs=list(advice.inputs),
        notices=doubts,
        help=advice.help,
        citations=list(statement.citations),
        precedents=list(statement.precedents),
        notes=[
            *(fact.guess for fact in fresh if fact.guess and fact.guess not in doubts),
            *advice.caveats,
            GENERAL_INFORMATION,
        ],
        confidence=min(results.part.confidence, UNSURE if doubts or advice.caveats else 1),
    )


def ask_what_decides(reply: Reply, advice: Advice, then: Move, results: PartResults) -> None:
    if advice.missing and not reply.asked:
        known = results.state.case.facts.get(advice.missing)
        reply.asked = for_fact(advice.missing, [then], known=known)
    newly_unknown = set(results.state.case.unknown) - set(results.before.case.unknown)
    for name in newly_unknown:
        reply.lead[:0] = filter(None, [fact_types()[name].find_out])


def suggestions_for(move: GiveVerdict | AnswerPoint, results: PartResults) -> list[str]:
    """What has not been covered yet: more on the same procedure, or else the matter's first points."""
    matter, covered = matters()[move.matter], results.state.case.covered
    current = matter.points[move.point] if isinstance(move, AnswerPoint) else None
    left = [
        point
        for name, point in matter.points.items()
        if point is not current and f"point:{move.matter}/{name}" not in covered
        if not point.is_danger and move.side in (point.sides or [move.side])
    ]
    left.sort(key=lambda point: not (current and current.about and point.about == current.about))
    offers = matter.outline.routes[move.side].offers[: current is None]
    return [*offers, *(point.question for point in left)][:_MOST_SUGGESTIONS]


def _warning(code: str, statement: Statement) -> Finding:
    basis = next((f"{c.law} {c.article}" for c in statement.citations), None)
    return Finding(code=code, severity="risky", message=statement.answer, basis=basis)


def _no_verdict(advice: Advice | None, move: GiveVerdict, results: PartResults) -> Reply:
    if advice and advice.missing:
        asked = for_fact(advice.missing, [move], advice.message)
        return Reply(asked=asked, asks_back=True, confidence=min(results.part.confidence, UNSURE))
    return Reply(lead=[advice.message] if advice and advice.message else [])
