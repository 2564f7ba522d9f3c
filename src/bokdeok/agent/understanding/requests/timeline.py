"""The skill `timeline`: the case's deadlines in order."""

import re
from collections.abc import Iterator, Mapping

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.evidence import changed, left_over
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.requests.whole_case import (
    PLANNING,
    move_on_the_case,
    premises,
    read_for,
)
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, fact_types
from bokdeok.core.intents import Intent

SKILLS = ("timeline",)
# The router has no intent for it.
INTENTS: tuple[Intent, ...] = ()

_TOOL = "case_timeline"
_ASKS = re.compile(
    r"(?<![가-힣])일정(?![가-힣]{0,1} ?(?:금액|기간|비율|부분|한 |하))(?:[을은이도표]| |$)|달력|캘린더|타임 ?라인|스케[줄쥴]|날짜 ?별로"
    r"|(?:날짜|기한)[들을를]* ?(?:좀 |다 |전부 )?정리"
)
_A_DAY = re.compile(r"\d ?월|\d[./-]\d")
_VOCABULARY = re.compile(
    "일정|달력|캘린더|타임|라인|스케[줄쥴]|날짜?|기한|정리|만들|넣|챙[겨기길]|앞으로|예정|내년|올해|작년"
    "|계약|잔금|입주|이사|만[기료]|끝|시작|통[지보]|문자|보[냈내]|나[간가]|종기|배당 ?요구|보증금|전세|월세|매매"
)


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    """Someone about to sign or buy who gives a day wants to know what follows from it."""
    gives_a_day = situation.case.matter in PLANNING and _A_DAY.search(utterance.text)
    return bool(gives_a_day or _ASKS.search(utterance.text))


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    report = moves.report_of(situation, *SKILLS)
    reading = read_for(_TOOL, utterance, situation, report.missing if report else None)
    stated, is_named = reading.facts, _ASKS.search(utterance.text) is not None
    if not (is_named or _has_a_day(stated)):
        return
    quotes = [fact.quote for fact in stated.values()]
    yield Request(
        _move(stated, situation, utterance.text).model_copy(
            update={"problems": tuple(reading.problems)}
        ),
        stated,
        is_certain=_only_dates_the_deal(utterance, stated, situation),
        continues=bool(report and stated),
        is_named=is_named,
        given=len(changed(moves.values_of(stated), report.arguments if report else {})),
        answers=bool(report and report.missing and _has_a_day(stated)),
        left_over=left_over(utterance.text, _VOCABULARY, quotes=quotes, unused=len(reading.unused)),
        is_incomplete=not _has_a_day(situation.facts | stated),
    )


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    return _move(changes, situation)


def _move(stated: Mapping[str, Fact], situation: Situation, text: str = "") -> RunTools:
    kind = premises(text, situation)
    return move_on_the_case(
        SKILLS[0], Intent.LEGAL_INQUIRY, _TOOL, stated, situation, property_kind=kind
    )


def _only_dates_the_deal(
    utterance: Utterance, stated: Mapping[str, Fact], situation: Situation
) -> bool:
    dates = {"contract_date", "balance_date", "move_in_date"} & stated.keys()
    is_all_it_says = len(utterance.numbers) == len(dates) and len(utterance.sentences) == 1
    is_told = _A_DAY.search(utterance.text) and not (utterance.asks or utterance.intends)
    is_for_a_draft = (
        situation.report and situation.report.missing and situation.report.skill not in SKILLS
    )
    return bool(
        situation.case.matter in PLANNING and is_all_it_says and is_told and not is_for_a_draft
    )


def _has_a_day(facts: Mapping[str, Fact]) -> bool:
    return any(name in fact_types() and fact_types()[name].kind == "date" for name in facts)
