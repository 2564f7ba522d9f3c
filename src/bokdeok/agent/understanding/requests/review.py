"""The skill `review`: a contract, or clauses pasted from one."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.evidence import left_over
from bokdeok.agent.understanding.requests.papers import contract_facts, has_a_pasted_contract
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent
from bokdeok.documents.drafting.choosing import is_plain_request
from bokdeok.documents.review.asking import asks_what_a_clause_means, holds_clause, pasted_in

SKILLS = ("review",)
INTENTS = (Intent.CONTRACT_REVIEW,)

_PAPER = re.compile("계약서|특약|조항|문구")
_WANTS_A_REVIEW = re.compile(
    r"(?:검토|점검|체크|분석|확인)\s?(?:좀|해|부탁|요청|가능|받|바랍)|검토\W*$|봐\s?[주줘줄달]|살펴|괜찮|불리|독소"
)
_ABOUT_THE_FILE = re.compile(r"계약서|특약|조항|파일|다시")
_VOCABULARY = re.compile(
    f"{_PAPER.pattern}|검토|점검|체크|분석|살펴|살피|괜찮|불리|독소|문제|유효|무효|효력|위험|[사싸]인|서명|파일|서류|내용|사항"
    "|적[혀히]|전세|월세|매매|임대차"
)


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    is_asked = _PAPER.search(utterance.text) and _WANTS_A_REVIEW.search(utterance.text)
    return bool(is_asked or _sent(situation) or utterance.holds_contract or _is_a_clause(utterance))


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    extract = {"registry_file": next(reversed(moves.paper_ids(situation, "registry")), None)}
    if (files := _sent(situation)) or has_a_pasted_contract(utterance):
        paper: dict[str, Any] = {"files": files} if files else {"text": utterance.whole}
        move, facts = _move(paper | extract, situation), contract_facts(utterance, situation)
        yield Request(move, facts, is_certain=True, is_named=True, given=1, is_grounded=True)
        return
    if utterance.holds_extract or utterance.holds_contract:
        return
    text, pasted = utterance.text, pasted_in(utterance.whole)
    report, earlier = (
        moves.report_of(situation, *SKILLS),
        moves.paper_ids(situation, "contract", "other"),
    )
    is_about_a_file = bool(not pasted.clauses and earlier and _ABOUT_THE_FILE.search(text))
    answers = bool(report and report.missing and pasted.clauses and not pasted.words)
    is_a_clause = _is_a_clause(utterance)
    # Any sentence may be taken for a clause, so it explains its words only if it reads as one.
    explained = (
        pasted.clauses.splitlines()
        if is_a_clause or answers or pasted.is_drafted or pasted.is_reported
        else []
    )
    is_asked = _WANTS_A_REVIEW.search(text) and (_PAPER.search(text) or "검토" in text)
    arguments = {"files": earlier[-1:], **extract} if is_about_a_file else {"text": pasted.clauses}
    yield Request(
        _move(arguments, situation),
        # Inside a matter, what was agreed ("…받기로 함") is as often told as pasted.
        is_certain=is_a_clause and not situation.case.matters,
        continues=answers or bool(report and pasted.reads_as_clause),
        is_named=bool(is_asked) and not asks_what_a_clause_means(text),
        given=int(bool(pasted.clauses)),
        answers=answers,
        is_grounded=is_a_clause or is_about_a_file,
        left_over=left_over(text, _VOCABULARY, quotes=explained),
        is_incomplete=not (pasted.clauses or is_about_a_file),
    )


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    """A review rests on the paper alone."""
    return move


def _sent(situation: Situation) -> list[str]:
    return [paper.id for paper in situation.papers if paper.kind != "registry"]


def _is_a_clause(utterance: Utterance) -> bool:
    text = utterance.whole
    return not utterance.holds_extract and holds_clause(text) and not is_plain_request(text)


def _move(arguments: Mapping[str, Any], situation: Situation) -> RunTools:
    call = moves.call_of("contract_review", arguments, situation)
    return RunTools(skill=SKILLS[0], intent=INTENTS[0], calls=(call,))
