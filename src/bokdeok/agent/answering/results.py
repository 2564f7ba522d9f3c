"""What one part of a plan has to be answered from."""

from dataclasses import dataclass
from typing import TypeVar

from bokdeok.agent.dialogue.state import Consultation
from bokdeok.agent.execution.plan import Part, Plan
from bokdeok.agent.execution.teams import PlanProgress, StepState
from bokdeok.core.answer import Input
from bokdeok.tools.base import Result

_R = TypeVar("_R", bound=Result)


@dataclass(frozen=True)
class PartResults:
    part: Part
    steps: list[StepState]
    # The consultation before the message, and after its commands.
    before: Consultation
    state: Consultation

    def every(self, kind: type[_R], *, with_support: bool = True) -> list[_R]:
        return [
            each.result
            for each in self.steps
            if isinstance(each.result, kind) and (with_support or not each.step.optional)
        ]

    def first(self, kind: type[_R], *, with_support: bool = True) -> _R | None:
        return next(iter(self.every(kind, with_support=with_support)), None)

    def was_just_said(self, sentence: str) -> bool:
        """With or without a 네 or the like before it."""
        bare = sentence.removeprefix("네, ").removeprefix("아니요, ")
        return bool(sentence) and any(line.endswith(bare) for line in self.state.printed)

    def with_its_origin(self, used: Input) -> Input:
        fact = self.part.facts.get(used.name)
        if fact is None or used.origin != "message":
            return used
        return used.model_copy(update={"origin": fact.origin, "precision": fact.precision})


def results_by_part(
    plan: Plan, progress: PlanProgress, before: Consultation, state: Consultation
) -> list[PartResults]:
    steps = progress.steps.values()
    return [
        PartResults(part, [each for each in steps if each.step.part == index], before, state)
        for index, part in enumerate(plan.parts)
    ]
