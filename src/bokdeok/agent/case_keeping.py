"""The case file once a plan has run."""

import re

from bokdeok.agent.casework import CORRECTION, FOLLOW_UP, OF_THE_PERSON
from bokdeok.agent.history import Memory
from bokdeok.agent.plan import Part, Plan
from bokdeok.agent.teams import Board, StepState
from bokdeok.core.case import CaseFile, Earlier, Fact, fact_types
from bokdeok.tools.calculator import Calculation
from bokdeok.tools.report import Report

_TELLS_HOMES_APART = ("deposit", "price", "place")
_MOST_FILES = 12
_WISHES_ANOTHER_DEAL = re.compile("[전월]세로 ?(?:돌[리려릴]|바[꾸꿔꿀]|전환)")


def case_after(plan: Plan, board: Board, memory: Memory) -> CaseFile:
    """Of several reports, the one that asks back goes on; otherwise the last."""
    before = CaseFile() if plan.starts_afresh else memory.case
    files = [*before.files, *(file.id for file in memory.files)][-_MOST_FILES:]
    reports = [
        (state, state.result)
        for state in board.steps.values()
        if isinstance(state.result, Calculation)
        or (isinstance(state.result, Report) and not state.step.optional)
    ]
    told = {
        name: fact for part in plan.parts for name, fact in (part.in_passing | part.facts).items()
    }
    if not reports:
        # What is said in passing must not change the calculation that a follow-up goes on with.
        in_use = {name: fact for name, fact in before.facts.items() if not fact.is_background}
        facts = before.facts | _background(told) | in_use
        return before.model_copy(update={"facts": facts, "files": files})

    state, report = next((pair for pair in reports if pair[1].missing), reports[-1])
    part = plan.parts[state.step.part]
    learnt = {
        name: Fact(value=value, origin="file" if files else "message")
        for _, each in reports
        for name, value in each.learnt.items()
        if name in fact_types() and fact_types()[name].admits(value)
    }
    stated = {name: fact for name, fact in part.facts.items() if fact.origin == "message"}
    is_another = _is_another_home(part, before)
    kept = {name: f for name, f in before.facts.items() if name in OF_THE_PERSON or not is_another}
    current = part.facts | learnt | stated
    if "deal" in kept and _WISHES_ANOTHER_DEAL.search(part.text):
        current["deal"] = kept["deal"]
    rest = {name: fact for name, fact in (kept | told).items() if name not in current}
    return CaseFile(
        facts=_background(rest) | current,
        subject=state.step.tool,
        awaiting=report.missing,
        earlier=None if isinstance(report, Calculation) else _earlier(state, report, part),
        files=files,
    )


def _is_another_home(part: Part, before: CaseFile) -> bool:
    if part.continues_case or part.continues_report:
        return False
    if FOLLOW_UP.search(part.text) or CORRECTION.search(part.text):
        return False
    return any(
        part.facts[name].value != before.facts[name].value
        for name in _TELLS_HOMES_APART
        if name in part.facts and name in before.facts
    )


def _background(facts: dict[str, Fact]) -> dict[str, Fact]:
    return {name: fact.model_copy(update={"is_background": True}) for name, fact in facts.items()}


def _earlier(state: StepState, report: Report, part: Part) -> Earlier:
    return Earlier(
        tool=state.step.tool,
        intent=part.intent,
        arguments={name: value for name, value in state.step.arguments.items() if name != "as_of"},
        context=report.context,
        missing=report.missing,
        choices=report.choices,
    )
