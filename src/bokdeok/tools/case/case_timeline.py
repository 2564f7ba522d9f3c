"""A case's deadlines in order."""

from datetime import date

from bokdeok.core.errors import NoRuleError
from bokdeok.core.exhibits import Deadline, Timeline
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date
from bokdeok.tools.base import Resources, Tool
from bokdeok.tools.calculator import check_believable
from bokdeok.tools.case.deadlines import deadlines
from bokdeok.tools.case.facts import PropertyFacts, cited
from bokdeok.tools.report import Report
from bokdeok.tools.worksheet import NeedsInputError, Worksheet

# The most pressing first.
_DAYS = (
    "claim_deadline",
    "lease_end",
    "notice_date",
    "balance_date",
    "move_in_date",
    "lease_start",
    "contract_date",
)
_WHICH_DAYS = (
    "일정을 만들려면 날짜가 필요합니다. 계약일과 잔금일(입주일), 또는 계약 만료일을 알려 주세요."
)


class TimelineReport(Report):
    deadlines: list[Deadline] = []


def run(facts: PropertyFacts, resources: Resources) -> TimelineReport:
    sheet = Worksheet(resources.parameters.rulebook(facts.as_of))
    try:
        check_believable(facts, sheet)
        found = deadlines(facts, sheet)
        vague = facts.day_to_ask(_DAYS)
        if vague and not found:
            sheet.ask(*vague)
        if not found:
            sheet.ask("claim_deadline") if facts.in_auction else sheet.ask("lease_end", _WHICH_DAYS)
    except NeedsInputError as need:
        return TimelineReport(outcome="needs_input", missing=need.fact, question=str(need))
    except NoRuleError as error:
        return TimelineReport(outcome="unavailable", message=str(error))
    missing, question = vague or (None, None)
    if facts.in_auction and not facts.claim_deadline and missing != "claim_deadline":
        missing, question = "claim_deadline", "가장 급한 배당요구 종기가 빠져 있습니다. 언제인가요?"
    return TimelineReport(
        outcome="found",
        message=" ".join([*sheet.conclusion, _headline(found, facts.as_of)]),
        deadlines=found,
        exhibits=[Timeline(title="내 일정", deadlines=found)],
        tables=[[["할 일", "안전한 날", "마지막 날·해당일", "놓치면"], *map(_row, found)]],
        inputs=list(sheet.inputs.values()),
        notes=[
            *sheet.notes,
            "안전한 날은 다툼과 착오를 피하려고 권하는 날이며, 법이 정한 날은 아닙니다.",
        ],
        caveats=sheet.rules.caveats(),
        missing=missing,
        question=question,
        citations=cited([each.basis for each in found if each.basis], facts.as_of, resources),
        suggestions=["이제 뭐부터 해야 하나요?"],
    )


def _headline(found: list[Deadline], today: date) -> str:
    open_ones = [each for each in found if each.safe_day and each.legal_day >= today]
    if not open_ones:
        return "알려 주신 날짜로 보면 앞으로 남은 기한은 없습니다. 아래에 날짜를 차례로 적었습니다."
    first = open_ones[0]
    assert first.safe_day
    when = f"{spell_date(first.safe_day)}까지" if first.safe_day >= today else "오늘 바로"
    return (
        f"가장 먼저 챙길 일은 ‘{first.label}’이고, {when} 하는 것이 안전합니다"
        f"(마지막 날은 {spell_date(first.legal_day)})."
    )


def _row(deadline: Deadline) -> list[str]:
    safe = spell_date(deadline.safe_day) if deadline.safe_day else "-"
    return [deadline.label, safe, spell_date(deadline.legal_day), deadline.if_missed or "-"]


TOOL: Tool[PropertyFacts, TimelineReport] = Tool(
    name="case_timeline",
    team="analysis",
    task="내 일정 만들기",
    description="계약일, 잔금일, 만료일 같은 날짜에서 기한마다 안전한 날과 마지막 날, 놓치면 잃는 것을 구합니다.",
    arguments=PropertyFacts,
    result=TimelineReport,
    run=run,
    intents=(Intent.LEGAL_INQUIRY,),
)
