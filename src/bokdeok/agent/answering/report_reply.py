"""Wording what the market and document tools report."""

from bokdeok.agent.answering.reply import UNSURE, Reply, conclusion_of, unique
from bokdeok.agent.answering.results import PartResults
from bokdeok.agent.dialogue.commands import Option, RunTools
from bokdeok.agent.dialogue.state import Asked
from bokdeok.core.answer import SURE
from bokdeok.core.case import fact_types
from bokdeok.tools.report import Report

_SURE = 0.85


def report_reply(move: RunTools, results: PartResults) -> Reply:
    reply = Reply(lead=[*move.problems], notices=[*move.guesses], confidence=_SURE)
    for report in results.every(Report, with_support=False):
        _add(reply, report, move)
    if move.guesses or move.problems or results.part.confidence < SURE:
        reply.confidence = UNSURE
    has_something = reply.figures or reply.findings or reply.exhibits or reply.tables
    reply.asks_back = bool(reply.asked and not has_something)
    reply.plain = reply.plain or conclusion_of(reply.opening)
    reasons = [finding.message for finding in reply.findings if finding.severity != "info"]
    grounds = [reply.why, *(reasons or reply.working or reply.details)[:2]]
    reply.why = " ".join(filter(None, grounds))
    return reply


def _add(reply: Reply, report: Report, move: RunTools) -> None:
    if report.message and report.message != report.question:
        reply.lead.append(report.message)
    if report.question and not reply.asked:
        # The skill reads the answer itself, so these choices carry no commands.
        options = [Option(label=choice, message=choice) for choice in report.choices]
        fact = report.missing if report.missing in fact_types() else None
        reply.asked = Asked(text=report.question, fact=fact, options=options)
    else:
        reply.suggestions += report.choices
    reply.plain, reply.why = reply.plain or report.plain or "", reply.why or report.why or ""
    known = {figure.name for figure in reply.figures}
    reply.figures += [figure for figure in report.figures if figure.name not in known]
    reply.findings += report.findings
    reply.exhibits += report.exhibits
    reply.working += report.working
    reply.tables += report.tables
    for heading, items in report.lists.items():
        reply.lists.setdefault(heading, []).extend(items)
    named = {given.name for given in reply.inputs}
    for used in report.inputs:
        origin = move.origins.get(used.name, "message") if used.origin == "message" else used.origin
        reply.inputs += [] if used.name in named else [used.model_copy(update={"origin": origin})]
    reply.details += [note for note in report.notes if note not in reply.details]
    reply.steps += report.steps
    reply.notes += report.caveats
    reply.citations = unique(reply.citations, report.citations)
    reply.precedents += report.precedents
    reply.suggestions += report.suggestions
    if report.outcome != "found" or report.is_estimate or report.caveats:
        reply.confidence = UNSURE
