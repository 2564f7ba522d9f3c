"""The route through a case: what to do, in order, and what each step needs."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from bokdeok.core.case import fact_types
from bokdeok.core.datafiles import read_yaml
from bokdeok.core.errors import NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date
from bokdeok.law.guide.wording import fill
from bokdeok.rules.lease.renewal import renewal_window
from bokdeok.tools.base import CaseMessage, Request, Resources, Tool
from bokdeok.tools.calculator import check_believable
from bokdeok.tools.case.facts import CaseFacts, cited, known_facts
from bokdeok.tools.report import Report
from bokdeok.tools.worksheet import NeedsInputError, Worksheet

Stage = Literal["before_paying", "closing"]

_WHAT = r"(?:뭘|뭐|무엇을?|무얼|머)"
_WHAT_NEXT = re.compile(
    rf"{_WHAT} ?부터|{_WHAT} ?(?:해야|하면|하[죠지나]|준비|챙[겨기길]"
    r"|확인|봐야|조심)|다음 ?(?:단계|엔|에는|은)|순서(?:대로|[가를는 ])|할 ?일"
)
_BARELY_WHAT_NEXT = re.compile(
    r"(?:(?:그럼|이제|그러면|저는?|전|앞으로) ?)*(?:어떻게 ?(?:해야|하면|하[죠지나]|해요)|어떡|어쩌).{0,8}"
)
_FOCUS = {
    "lawyer": re.compile(
        r"(?:변호사|법무사)\S* ?(?:\S+ )?(?:써야|필요|선임|없이|사야|불러야|맡겨야)"
    ),
    "closing": re.compile("잔금 ?(?:날|일에|때|치[르를])|이[사삿] ?(?:날|당일)|입주 ?(?:날|당일)"),
    "before_paying": re.compile("계약금?.{0,8}전에"),
}
_LONGEST_BARE_QUESTION, _LONGEST_OPENING = 30, 80
_LEGAL_AID = "대한법률구조공단(국번 없이 132)에서 무료로 상담받을 수 있습니다."


class _Step(BaseModel):
    model_config = ConfigDict(extra="forbid")

    do: str
    needs: str | None = None
    basis: str | None = None
    stage: Stage | None = None
    when: str | None = None
    # Left out only when the fact is known to be false.
    unless_not: str | None = None


class Route(BaseModel):
    opening: str
    steps: list[_Step]
    lawyer: str
    offers: list[str]


class RouteFacts(CaseFacts):
    focus: Stage | Literal["lawyer"] | None = Field(
        None, description="돈을 보내기 전(before_paying), 잔금일(closing), 변호사(lawyer)만 묻기"
    )


@cache
def routes() -> Mapping[str, Route]:
    listed = read_yaml(Path(__file__).with_name("routes.yaml"))
    return {matter: Route.model_validate(route) for matter, route in listed.items()}


def run(facts: RouteFacts, resources: Resources) -> Report:
    sheet = Worksheet(resources.parameters.rulebook(facts.as_of))
    try:
        check_believable(facts, sheet)
        return _report(routes()[sheet.need("matter", facts.matter)], facts, sheet, resources)
    except NeedsInputError as need:
        choices = list(fact_types()[need.fact].choices.values())
        return Report(outcome="needs_input", missing=need.fact, question=str(need), choices=choices)
    except NoRuleError as error:
        return Report(outcome="unavailable", message=str(error))


def _report(route: Route, facts: RouteFacts, sheet: Worksheet, resources: Resources) -> Report:
    steps = [
        step
        for step in route.steps
        if (not step.when or getattr(facts, step.when))
        and not (step.unless_not and getattr(facts, step.unless_not) is False)
    ]
    focused = [step for step in steps if facts.focus and step.stage == facts.focus]
    standing, missing, question = _standing(facts, sheet)
    opening = [*standing, route.opening]
    if facts.focus == "lawyer":
        opening, question = [route.lawyer, _LEGAL_AID], None
    elif focused and facts.focus == "closing":
        opening = [focused[0].do]
    shown = focused or steps
    lines = (f"{step.do} (필요한 것: {step.needs})" if step.needs else step.do for step in shown)
    return Report(
        outcome="found",
        message=fill(" ".join(opening), sheet.rules),
        lists={
            "이 순서로 하세요": [
                f"{n}단계: {fill(line, sheet.rules)}" for n, line in enumerate(lines, 1)
            ]
        },
        notes=[] if facts.focus == "lawyer" else [f"{route.lawyer} {_LEGAL_AID}"],
        missing=question and missing,
        question=question,
        inputs=list(sheet.inputs.values()),
        caveats=sheet.rules.caveats(),
        citations=cited([step.basis for step in shown if step.basis], facts.as_of, resources),
        suggestions=route.offers,
        # A route fits a kind of case, and we have seen only part of this one.
        is_estimate=True,
    )


def _standing(facts: RouteFacts, sheet: Worksheet) -> tuple[list[str], str | None, str | None]:
    """Where the case stands, and the one fact that would change that, with its question."""
    if facts.matter in ("signing", "buying"):
        return [], None, None
    if facts.matter == "deposit_return" and sheet.given("in_auction", facts.in_auction):
        if last := sheet.given("claim_deadline", facts.claim_deadline):
            if last < facts.as_of:
                return (
                    [
                        f"배당요구 종기({spell_date(last)})가 지났습니다. 배당요구를 하지 않았다면 바로 상담을 받으세요."
                    ],
                    None,
                    None,
                )
            return (
                [f"가장 급한 일은 {spell_date(last)}까지 법원에 배당요구를 하는 것입니다."],
                None,
                None,
            )
        return (
            ["가장 급한 일은 배당요구입니다."],
            "claim_deadline",
            fact_types()["claim_deadline"].question,
        )
    if (end := sheet.given("lease_end", facts.lease_end)) is None:
        return [], "lease_end", "계약 만료일이 언제인가요? 그에 따라 할 수 있는 일이 달라집니다."
    window, notice = renewal_window(end, sheet.rules), sheet.given("notice_date", facts.notice_date)
    deadline = spell_date(window.safe_deadline)
    if facts.matter != "deposit_return":
        if notice or facts.as_of <= window.safe_deadline:
            return (
                [f"{spell_date(end)} 만기라면 통지는 {deadline}까지 도달해야 안전합니다."],
                None,
                None,
            )
        return (
            [
                f"안전한 통지 기한({deadline})이 지났습니다. 그때까지 양쪽 다 말이 없었다면 묵시적으로 갱신됩니다."
            ],
            None,
            None,
        )
    if notice is None:
        asking = f"나가겠다는 말이 집주인에게 언제 도달했나요? {deadline}을 넘겼다면 묵시적으로 갱신되었을 수 있습니다."
        return [], "notice_date", asking
    if notice <= window.safe_deadline:
        ends = "끝났습니다" if end < facts.as_of else "끝납니다"
        return (
            [f"통지가 기한({deadline}) 안에 도달했으므로 계약은 {spell_date(end)}에 {ends}."],
            None,
            None,
        )
    wait = sheet.rules.spelled("lease.termination_notice")
    return (
        [
            f"통지가 안전한 기한({deadline})보다 늦어 묵시적으로 갱신되었을 수 있습니다. "
            f"그렇다면 해지 통지가 도달하고 {wait}이 지나야 계약이 끝납니다."
        ],
        None,
        None,
    )


def _takes(message: CaseMessage) -> bool:
    text, is_bare = message.text, len(message.text) <= _LONGEST_BARE_QUESTION
    if "matter" not in message.facts:
        return False
    if not message.is_asking:
        is_owed = message.facts["matter"] == "deposit_return"
        if is_owed and "notice_date" in message.told and not message.continues_a_sum:
            return True
        # Someone tells their story, and nothing else has a sure answer to it.
        return bool(message.told) and (message.after == TOOL.name or not message.is_answered)
    if is_bare and (_FOCUS["lawyer"].search(text) or _BARELY_WHAT_NEXT.fullmatch(text)):
        return True
    is_at_renewal = str(message.facts["matter"]).endswith("_renewal")
    opens_a_case = {"matter", "lease_end"} <= message.told and len(text) <= _LONGEST_OPENING
    if is_at_renewal and opens_a_case and _BARELY_WHAT_NEXT.search(text):
        return not message.has_a_sure_card
    if not _WHAT_NEXT.search(text):
        return False
    names_a_stage = any(words.search(text) for words in _FOCUS.values())
    is_about_all_of_it = "matter" in message.told or names_a_stage or len(text) <= 18
    return is_about_all_of_it and not (message.has_a_sure_card and "matter" in message.told)


def _propose(request: Request, resources: Resources) -> dict[str, Any]:
    focus = next((name for name, words in _FOCUS.items() if words.search(request.text)), None)
    return known_facts(request, RouteFacts) | {"focus": focus}


TOOL: Tool[RouteFacts, Report] = Tool(
    name="next_steps",
    team="analysis",
    task="다음 할 일 정리",
    description="전월세 계약, 보증금 반환, 갱신, 집 사기에서 할 일을 순서대로, 필요한 서류와 변호사가 필요한 때와 함께 알려 줍니다.",
    arguments=RouteFacts,
    result=Report,
    run=run,
    propose=_propose,
    intents=(Intent.LEGAL_INQUIRY,),
    takes=_takes,
)
