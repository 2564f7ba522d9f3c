"""A case's deadlines in order."""

import re
from datetime import date
from typing import Any

from bokdeok.core.errors import NoRuleError
from bokdeok.core.exhibits import Deadline, Timeline
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date
from bokdeok.tools.base import CaseMessage, Request, Resources, Tool
from bokdeok.tools.calculator import check_believable
from bokdeok.tools.case.deadlines import deadlines
from bokdeok.tools.case.facts import CaseFacts, cited, known_facts
from bokdeok.tools.report import Report
from bokdeok.tools.worksheet import NeedsInputError, Worksheet

_ASKS = re.compile(
    r"(?<![가-힣])일정(?![가-힣]{0,1} ?(?:금액|기간|비율|부분|한 |하))(?:[을은이도표]| |$)|달력|캘린더|타임 ?라인|스케[줄쥴]|날짜 ?별로"
    r"|(?:날짜|기한)[들을를]* ?(?:좀 |다 |전부 )?정리"
)
_OTHER_SCHEDULES = re.compile("청약|분양|상환|재건축|재개발|공사|이삿짐|재판|회의|여행")
_WHICH_DAYS = (
    "일정을 만들려면 날짜가 필요합니다. 계약일과 잔금일(입주일), 또는 계약 만료일을 알려 주세요."
)


class TimelineReport(Report):
    deadlines: list[Deadline] = []


def run(facts: CaseFacts, resources: Resources) -> TimelineReport:
    sheet = Worksheet(resources.parameters.rulebook(facts.as_of))
    try:
        check_believable(facts, sheet)
        found = deadlines(facts, sheet)
        if not found:
            sheet.ask("claim_deadline") if facts.in_auction else sheet.ask("lease_end", _WHICH_DAYS)
    except NeedsInputError as need:
        return TimelineReport(outcome="needs_input", missing=need.fact, question=str(need))
    except NoRuleError as error:
        return TimelineReport(outcome="unavailable", message=str(error))
    lacks_the_court_s_day = facts.in_auction and not facts.claim_deadline
    return TimelineReport(
        outcome="found",
        message=_headline(found, facts.as_of),
        deadlines=found,
        exhibits=[Timeline(title="내 일정", deadlines=found)],
        tables=[[["할 일", "안전한 날", "마지막 날·해당일", "놓치면"], *map(_row, found)]],
        inputs=list(sheet.inputs.values()),
        notes=[
            *sheet.notes,
            "안전한 날은 다툼과 착오를 피하려고 권하는 날이며, 법이 정한 날은 아닙니다.",
        ],
        caveats=sheet.rules.caveats(),
        missing="claim_deadline" if lacks_the_court_s_day else None,
        question="가장 급한 배당요구 종기가 빠져 있습니다. 언제인가요?"
        if lacks_the_court_s_day
        else None,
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


def _takes(message: CaseMessage) -> bool:
    days = {
        name for name in message.facts if name.endswith(("_date", "_end", "_start", "_deadline"))
    }
    if days & message.told and not message.is_asking:
        is_planning = message.facts.get("matter") in ("signing", "buying")
        adds_days = is_planning and message.told <= days and not message.continues_a_sum
        if adds_days or message.after == TOOL.name:
            return True
    is_own = days or "matter" in message.facts or re.search(r"(?:^|\s)[내제] ?일정", message.text)
    return bool(is_own and _ASKS.search(message.text) and not _OTHER_SCHEDULES.search(message.text))


def _propose(request: Request, resources: Resources) -> dict[str, Any]:
    return known_facts(request, CaseFacts)


TOOL: Tool[CaseFacts, TimelineReport] = Tool(
    name="case_timeline",
    team="analysis",
    task="내 일정 만들기",
    description="계약일, 잔금일, 만료일 같은 날짜에서 기한마다 안전한 날과 마지막 날, 놓치면 잃는 것을 구합니다.",
    arguments=CaseFacts,
    result=TimelineReport,
    run=run,
    propose=_propose,
    intents=(Intent.LEGAL_INQUIRY,),
    takes=_takes,
)
