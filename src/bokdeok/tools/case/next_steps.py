"""The route through a case: what to do, in order, and what each step needs."""

from typing import Literal

from pydantic import Field

from bokdeok.core.case import Fact, fact_types
from bokdeok.core.errors import NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.matters.catalogue import matters
from bokdeok.matters.content import Stage
from bokdeok.tools.base import Resources, Tool
from bokdeok.tools.calculator import check_believable
from bokdeok.tools.case.facts import CaseFacts, cited
from bokdeok.tools.case.matter_advice import MatterQuestion, standing_of
from bokdeok.tools.report import Report
from bokdeok.tools.worksheet import NeedsInputError, Worksheet

_LEGAL_AID = "대한법률구조공단(국번 없이 132)에서 무료로 상담받을 수 있습니다."


class RouteFacts(CaseFacts):
    focus: Stage | Literal["lawyer"] | None = Field(
        None, description="돈을 보내기 전(before_paying), 잔금일(closing), 변호사(lawyer)만 묻기"
    )


def run(facts: RouteFacts, resources: Resources) -> Report:
    sheet = Worksheet(resources.parameters.rulebook(facts.as_of))
    try:
        check_believable(facts, sheet)
        return _report(sheet.need("matter", facts.matter), facts, sheet, resources)
    except NeedsInputError as need:
        choices = list(fact_types()[need.fact].choices.values())
        return Report(outcome="needs_input", missing=need.fact, question=str(need), choices=choices)
    except NoRuleError as error:
        return Report(outcome="unavailable", message=str(error))


def _report(name: str, facts: RouteFacts, sheet: Worksheet, resources: Resources) -> Report:
    matter = matters()[name]
    given = facts.model_dump(mode="json", include=set(matter.outline.facts), exclude_none=True)
    stated = {fact: Fact(value=sheet.need(fact, value)) for fact, value in given.items()}
    # A fact that is no argument here could be asked for, and never given.
    beyond = [fact for fact in matter.outline.facts if fact not in RouteFacts.model_fields]
    question = MatterQuestion(as_of=facts.as_of, matter=name, facts=stated, unknown=beyond)
    standing = standing_of(question, resources)
    route = matter.outline.routes[standing.known.side]
    steps, missing = standing.route(route), standing.ruling.ask
    focused = [step for step in steps if facts.focus and step.stage == facts.focus]
    verdict = standing.first_fitting(matter.verdicts[standing.ruling.verdict])
    lawyer = f"{standing.fill(route.lawyer)} {_LEGAL_AID}"
    opening = [*([verdict.answer] if verdict else []), standing.fill(route.opening)]
    if facts.focus == "lawyer":
        opening, missing = [lawyer], None
    elif focused and facts.focus == "closing":
        opening = [focused[0].do]
    shown = focused or steps
    lines = (f"{step.do} (필요한 것: {step.needs})" if step.needs else step.do for step in shown)
    return Report(
        outcome="found",
        message=" ".join(opening),
        lists={"이 순서로 하세요": [f"{n}단계: {line}" for n, line in enumerate(lines, 1)]},
        notes=[] if facts.focus == "lawyer" else [lawyer],
        missing=missing,
        question=missing and fact_types()[missing].question,
        inputs=list(sheet.inputs.values()),
        caveats=standing.known.rules.caveats(),
        citations=cited([step.basis for step in shown if step.basis], facts.as_of, resources),
        suggestions=list(route.offers),
        # A route fits a kind of case, and we have seen only part of this one.
        is_estimate=True,
    )


TOOL: Tool[RouteFacts, Report] = Tool(
    name="next_steps",
    team="analysis",
    task="다음 할 일 정리",
    description="전월세 계약, 보증금 반환, 갱신, 집 사기에서 할 일을 순서대로, 필요한 서류와 변호사가 필요한 때와 함께 알려 줍니다.",
    arguments=RouteFacts,
    result=Report,
    run=run,
    intents=(Intent.LEGAL_INQUIRY,),
)
