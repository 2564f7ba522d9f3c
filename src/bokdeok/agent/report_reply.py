"""Wording what the market and document tools report."""

from bokdeok.agent.calculation_reply import with_its_origin
from bokdeok.agent.legal_reply import MOST_CITATIONS, Evidence
from bokdeok.agent.plan import Part
from bokdeok.agent.reply import Reply
from bokdeok.core.answer import SURE
from bokdeok.tools.report import Report

_SURE, _UNSURE = 0.85, 0.7


def report_reply(part: Part, reports: list[Report], evidence: Evidence) -> Reply:
    reply = Reply(lead=[*part.problems], confidence=_SURE)
    for report in reports:
        _add(reply, report, part)
    used = {given.name for given in reply.inputs}
    guesses = [fact.guess for name, fact in part.facts.items() if fact.guess and name in used]
    reply.notes[:0] = guesses
    if guesses or part.problems or part.confidence < SURE:
        reply.confidence = _UNSURE
    has_something = reply.figures or reply.findings or reply.exhibits or reply.tables
    reply.asks_back = any(report.question for report in reports) and not has_something

    card = evidence.likely_card
    if card and card.confidence >= SURE and not has_something and not part.is_claimed:
        # The rule is worth giving even when the request itself cannot be carried out.
        reply.lead += [f"관련해서 ‘{card.question}’에 대한 안내를 드립니다.", card.answer]
        reply.citations += card.citations
        reply.notes += card.caveats
    cited = {(citation.law, citation.article): citation for citation in reply.citations}
    reply.citations = list(cited.values())[:MOST_CITATIONS]
    return reply


def _add(reply: Reply, report: Report, part: Part) -> None:
    reply.lead += [
        text for text in dict.fromkeys([report.message, report.question]) if text is not None
    ]
    known = {figure.name for figure in reply.figures}
    reply.figures += [figure for figure in report.figures if figure.name not in known]
    reply.findings += report.findings
    reply.exhibits += report.exhibits
    reply.working += report.working
    reply.tables += report.tables
    for heading, items in report.lists.items():
        reply.lists.setdefault(heading, []).extend(items)
    named = {given.name for given in reply.inputs}
    reply.inputs += [with_its_origin(i, part) for i in report.inputs if i.name not in named]
    reply.details += [note for note in report.notes if note not in reply.details]
    reply.steps += report.steps
    reply.notes += report.caveats
    reply.citations += report.citations
    reply.precedents += report.precedents
    reply.choices += report.choices
    reply.suggestions += report.suggestions
    if report.outcome != "found" or report.is_estimate or report.caveats:
        reply.confidence = _UNSURE
