"""All that is known when a message arrives, besides the message."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from bokdeok.agent.dialogue.commands import RecallCase
from bokdeok.agent.dialogue.state import Case, Consultation, LastReport
from bokdeok.agent.dialogue.things import Paper
from bokdeok.core.case import Fact, Value, fact_types
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry


class Recaller(Protocol):
    def find(self, words: Sequence[str]) -> RecallCase | None:
        """The remembered case that these words most likely mean."""

    def linked(self, state: Consultation) -> Consultation:
        """The consultation with the facts of the cases that it recalls."""


@dataclass(frozen=True)
class Situation:
    consultation: Consultation
    today: date
    tools: ToolRegistry
    # They reach only what the user owns.
    resources: Resources
    # Sent with this message; earlier ones are the case's.
    papers: tuple[Paper, ...] = ()
    # From other conversations; empty when memory is off.
    preferences: Mapping[str, Value] = field(default_factory=dict)
    memory: Recaller | None = None

    @property
    def awaiting(self) -> str | None:
        """After a digression a date or an amount may still answer us, but a bare 네 does not."""
        asked = self.consultation.asked
        if asked is None or asked.fact is None:
            return None
        return (
            asked.fact
            if asked.is_fresh or fact_types()[asked.fact].kind in ("won", "date")
            else None
        )

    @property
    def case(self) -> Case:
        return self.consultation.case

    @property
    def facts(self) -> dict[str, Fact]:
        return self.case.facts

    @property
    def report(self) -> LastReport | None:
        """The last tool's report in this case, however many digressions ago."""
        return self.case.report

    @property
    def is_report_fresh(self) -> bool:
        """Whether that report was the last real answer."""
        keys = {move.key for move in self.consultation.said.moves}
        return self.report is not None and f"skill:{self.report.skill}" in keys
