"""One review: each clause judged, then the contract as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from pydantic import BaseModel, ConfigDict, Field

from bokdeok.core.answer import Finding
from bokdeok.documents.registry import Extract
from bokdeok.documents.review.consistency import inconsistencies
from bokdeok.documents.review.judging import judge
from bokdeok.documents.review.kinds import finding_of, kinds
from bokdeok.documents.review.ownership import against_registry
from bokdeok.documents.review.protections import missing_protections
from bokdeok.documents.review.splitting import Statement, statements
from bokdeok.documents.review.terms import Terms, read_terms
from bokdeok.rules.rulebook import Rulebook

# A long lease has a few hundred. What lies beyond is reported as unread.
MOST_STATEMENTS = 1500
_SHORTEST_QUOTE = 5
_ORDER = ("void", "risky", "info")


class Judgement(BaseModel):
    """A language model's reading of a clause that the rules left unjudged."""

    model_config = ConfigDict(extra="forbid")

    kind: str = Field(description="조항 종류의 코드")
    quote: str = Field(description="판단하지 못한 조항에서 그대로 옮긴 문구")


@dataclass
class Review:
    # Worst first. A finding of severity `info` is advice, not an alarm.
    findings: list[Finding] = field(default_factory=list)
    # Verbatim clauses that were recognised neither as harmful nor as usual.
    unjudged: list[str] = field(default_factory=list)
    usual: list[str] = field(default_factory=list)
    # Some finding rests on likeness or on a model's pick.
    has_guesses: bool = False
    # Of a whole contract.
    terms: Terms | None = None

    @property
    def alarms(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity != "info"]


def review_clauses(
    text: str, as_of: date, *, judged: Sequence[Judgement] = (), rules: Rulebook | None = None
) -> Review:
    """Clauses on their own, one a line: nothing is reported as missing."""
    return _ordered(_review(statements(text), judged, rules or Rulebook(as_of)))


def review_contract(
    text: str,
    as_of: date,
    *,
    judged: Sequence[Judgement] = (),
    rules: Rulebook | None = None,
    extract: Extract | None = None,
) -> Review:
    """A whole contract: its clauses, its sums and dates, what it lacks, and who signs it."""
    rules = rules or Rulebook(as_of)
    found = statements(text, start="head")
    review = _review(found, judged, rules)
    found = found[:MOST_STATEMENTS]
    review.terms = terms = read_terms(text, found)
    harmless = [
        statement.text
        for statement in found
        if not any(finding.quote == statement.text for finding in review.findings)
    ]
    if extract:
        review.findings += against_registry(harmless, terms, extract)
    review.findings += inconsistencies(text, terms, rules)
    review.findings += list(missing_protections(harmless, terms, review.findings))
    return _ordered(review)


def _review(found: list[Statement], judged: Sequence[Judgement], rules: Rulebook) -> Review:
    review = Review()
    for statement in {each.text: each for each in found[:MOST_STATEMENTS]}.values():
        verdict = judge(statement, rules)
        doubt = "비슷한 조항에 비추어 추정" if verdict.by_likeness else None
        findings = [finding_of(kind, statement.text, rules, doubt=doubt) for kind in verdict.kinds]
        if verdict.is_usual:
            review.usual.append(statement.text)
        elif not findings:
            findings = _picked(statement.text, judged, rules)
            review.unjudged += [] if findings else [statement.text]
        review.has_guesses |= bool(findings) and (verdict.by_likeness or not verdict.kinds)
        review.findings += findings
    if len(found) > MOST_STATEMENTS:
        message = f"글이 너무 길어 앞의 {MOST_STATEMENTS:,}개 문장만 검토했습니다. 나머지는 나누어 보내 주세요."
        review.findings.append(Finding(code="unreadable", severity="risky", message=message))
    return review


def _picked(clause: str, judged: Sequence[Judgement], rules: Rulebook) -> list[Finding]:
    """A model only points: the kind must be ours and the words the clause's own."""
    quotes = {
        pick.kind: pick.quote
        for pick in judged
        if pick.kind in kinds()
        and len(pick.quote.strip()) >= _SHORTEST_QUOTE
        and pick.quote in clause
    }
    return [
        finding_of(kind, quote, rules, doubt="언어 모델이 고른 분류")
        for kind, quote in quotes.items()
    ]


def _ordered(review: Review) -> Review:
    review.findings.sort(key=lambda finding: _ORDER.index(finding.severity))
    return review
