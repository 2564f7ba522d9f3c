"""One review: each clause judged, then the contract as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from pydantic import BaseModel, ConfigDict, Field

from bokdeok.core.answer import Finding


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

    @property
    def alarms(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity != "info"]


def review_clauses(text: str, as_of: date, *, judged: Sequence[Judgement] = ()) -> Review:
    """Clauses on their own, one a line: nothing is reported as missing."""
    return Review(unjudged=[line.strip() for line in text.splitlines() if line.strip()])


def review_contract(text: str, as_of: date, *, judged: Sequence[Judgement] = ()) -> Review:
    """A whole contract: its clauses, its sums and dates, and what it lacks."""
    return review_clauses(text, as_of, judged=judged)
