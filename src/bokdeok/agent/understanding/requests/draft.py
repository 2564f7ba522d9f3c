"""The skill `draft`: a contract, a 내용증명, an application, a summary, or 특약 on their own."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.dialogue.state import LastReport
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.evidence import left_over
from bokdeok.agent.understanding.requests.papers import has_a_pasted_contract
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.requests.whole_case import premises, standing
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Party, Value, fact_types
from bokdeok.core.intents import Intent
from bokdeok.documents.drafting import choosing
from bokdeok.documents.drafting.draft import Draft, DraftKind
from bokdeok.documents.drafting.fields import all_fields
from bokdeok.documents.drafting.starting import (
    days_to_ask,
    missing,
    read_request,
    read_terms_request,
)
from bokdeok.documents.drafting.wishes import Wishes
from bokdeok.tools.documents.draft_document import Remarks

SKILLS = ("draft",)
INTENTS = (Intent.CONTRACT_CREATION,)

_DOCUMENT = re.compile(
    r"계약서|내용 ?증명|신청서|통[지보고]서|요[청구]서|청구서|독촉장|최고[서장]|특약|합의서|각서|위임장|영수증|확인서|동의서|소장"
    r"|요약|임차권 ?등기"
)
_WRITE = re.compile(
    r"(?<![안못] )(?:써|작성해|만들어|뽑아|짜|적어|요약해|정리해) ?(?:[줘주줄봐]|달라|$)"
    r"|초안|양식|(?:작성|서|증명) ?(?:좀 )?(?:부탁|도와)|작성\W*$"
)
_WANTS_BLANKS = re.compile("빈 ?칸|공란|빈 ?양식|양식만")
_DOES_NOT_KNOW = re.compile(
    "빈 ?칸|공란|비워|모르|몰라|나중에|그냥|일단|아직|미정|양식만|없이|없어요"
)
_VOCABULARY = re.compile(
    "|".join(
        [
            _DOCUMENT.pattern,
            _DOES_NOT_KNOW.pattern,
            "[써쓰쓸]|작성|만들|뽑|적어|정리|초안|양식|문서|문구|조항|보[내낼]|넣|명령|사건|상담|필요",
            "전세|월세|매매|임대차|갱신|재계약|연장|해지|반환|돌려|수리|요[구청]|거절|통[지보]|밀[린려렸]|연체|실거주",
            "집주인|임[대차]인|세입자|매[도수]인|이름|보증금|계약|잔금|만[기료]|입주|전입|기간",
            *(field.words for field in all_fields().values() if field.words),
        ]
    )
)
_NEW_CONTRACTS = ("jeonse", "wolse", "sale")


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    return _asks_to_write(_words(utterance))


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    if not (text := _words(utterance)):
        return
    report = moves.report_of(situation, *SKILLS)
    if report and report.missing:
        reply = _filling_in if "begun" in report.context else _choosing
        yield from reply(utterance, report, situation)
    yield _fresh(text, utterance.side, situation)


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    before: dict[str, Any] = dict(moves.main_call(move).arguments)
    sure, remarks = moves.values_of(moves.sure_facts(changes)), before.get("remarks", {})
    if "arrears_amount" in sure:
        sure["rent_arrears"] = sure["arrears_amount"]
    fields = {n: it for n, it in before.get("fields", {}).items() if n not in changes} | sure
    vague = {n: it for n, it in remarks.get("vague_days", {}).items() if n not in changes}
    remarks = remarks | {"vague_days": vague | moves.vague_days(changes), "problems": []}
    arguments = before | {"fields": fields, "remarks": remarks}
    if "begun" not in before:
        arguments["case"] = _case(situation, before.get("case", {}).get("side"))
    arguments["property_kind"] = premises("", situation) or before.get("property_kind")
    return moves.with_arguments(move, arguments, changes, situation)


def _fresh(text: str, claimed: Party | None, situation: Situation) -> Request:
    case, today = _case(situation, claimed), situation.today
    arguments: dict[str, Any] = {
        "case": case,
        "property_kind": premises(text, situation),
        "registry_file": next(reversed(moves.paper_ids(situation, "registry")), None),
        "leave_blank": _WANTS_BLANKS.search(text) is not None,
    }
    kind: DraftKind | None
    if choosing.asks_for_terms_only(text):
        kind = choosing.kind_for_terms(text, case)
        wishes, arguments["terms_only"] = read_terms_request(text, kind, today), True
    else:
        kind = choosing.kind_named(text) if choosing.asks_for_a_letter(text) else None
        kind = kind or choosing.kind_asked(text, case)
        family = choosing.family_asked(text)
        # Until the kind is known, the words are read as for the commonest form of its family.
        stand_in: DraftKind = "wolse" if family == "contract" else "termination"
        wishes = read_request(text, _blank(kind or stand_in, text, case, situation), today)
        if kind is None:
            arguments |= {"family": family, "has_no_form": choosing.has_no_form(text, case)}
    if kind not in _NEW_CONTRACTS:
        vague = moves.vague_days(situation.facts)
        wishes.vague_days = {
            n: it for n, it in vague.items() if n not in wishes.values
        } | wishes.vague_days
    return Request(
        _move(arguments | {"kind": kind} | _typed(wishes), situation),
        _facts(wishes),
        is_named=_asks_to_write(text),
        given=_count(wishes) + (choosing.kind_asked(text, {}) is not None),
        left_over=_left_over(text, wishes),
        is_incomplete=kind is None,
    )


def _choosing(utterance: Utterance, report: LastReport, situation: Situation) -> Iterator[Request]:
    """A reply to our question of which document."""
    text, before = utterance.text, dict[str, Any](report.arguments)
    noun = "내용증명" if before.get("family") == "notice" else "계약서"
    case = _case(situation, utterance.side)
    side = {"side": case["side"]} if "side" in case else {}
    if not (kind := choosing.kind_named(text) or choosing.kind_asked(f"{text} {noun}", side)):
        return
    wishes = read_request(text, _blank(kind, text, case, situation), situation.today)
    typed = _typed(wishes)
    arguments = before | {
        "kind": kind,
        "family": None,
        "case": case,
        "property_kind": premises(text, situation) or before.get("property_kind"),
        "fields": before.get("fields", {}) | typed["fields"],
        "terms": [*before.get("terms", []), *typed["terms"]],
        "remarks": before.get("remarks", {}) | typed["remarks"],
    }
    yield Request(
        _move(arguments, situation),
        _facts(wishes),
        is_certain=moves.is_a_choice(utterance, report),
        continues=True,
        is_named=_asks_to_write(text),
        given=_count(wishes) + 1,
        answers=True,
        left_over=_left_over(text, wishes),
    )


def _filling_in(
    utterance: Utterance, report: LastReport, situation: Situation
) -> Iterator[Request]:
    """A reply to our question for the essentials."""
    text, begun = _words(utterance), Draft.model_validate(report.context["begun"])
    if _asks_to_write(text) and choosing.kind_asked(text, {}) not in (None, begun.kind):
        return
    wishes = read_request(text, begun, situation.today, is_reply=True)
    news = [name for name, value in wishes.values.items() if value != begun.values.get(name)]
    gives_up = _DOES_NOT_KNOW.search(text) is not None
    if not (news or wishes.vague_days or wishes.problems or gives_up):
        return
    facts = moves.sure_facts(situation.facts)
    since = {name: fact.value for name, fact in facts.items() if fact.turn > report.turn}
    arguments = {"begun": report.context["begun"], "case": since} | _typed(wishes)
    arguments["property_kind"] = premises(text, situation)
    asked = {*missing(begun), *days_to_ask(begun), "lease_end"}
    yield Request(
        _move(arguments, situation),
        _facts(wishes),
        is_certain=moves.is_a_choice(utterance, report),
        continues=True,
        is_named=_asks_to_write(text),
        given=len(news) + len(wishes.vague_days),
        answers=gives_up or not asked.isdisjoint([*news, *wishes.vague_days]),
        left_over=_left_over(text, wishes),
    )


def _words(utterance: Utterance) -> str:
    is_a_full_request = utterance.holds_contract and not has_a_pasted_contract(utterance)
    return utterance.whole if is_a_full_request else utterance.text


def _asks_to_write(text: str) -> bool:
    return bool(_DOCUMENT.search(text) and _WRITE.search(text)) or choosing.is_plain_request(text)


def _case(situation: Situation, claimed: Party | None) -> dict[str, Value]:
    """`claimed` is the side that the message gives, which the case does not hold yet."""
    side: dict[str, Value] = {"side": claimed} if claimed else {}
    return side | standing(situation)


def _blank(kind: DraftKind, text: str, case: Mapping[str, Value], situation: Situation) -> Draft:
    """With what the reader needs of the case: who sends it, and the months that a day may complete."""
    is_the_landlord_s = kind == "termination" and case.get("side") == "landlord"
    return Draft(
        kind=kind,
        property_kind=premises(text, situation),
        written=situation.today,
        values={"termination_ground": "arrears"} if is_the_landlord_s else {},
        vague_days={} if kind in _NEW_CONTRACTS else moves.vague_days(situation.facts),
    )


def _typed(wishes: Wishes) -> dict[str, Any]:
    remarks = Remarks(
        dropped_terms=wishes.terms.dropped,
        drops_all_terms=wishes.terms.drops_all,
        own_terms=wishes.terms.written,
        unknown_terms=wishes.terms.unknown,
        risks=wishes.risks,
        vague_days=wishes.vague_days,
        guesses=wishes.guesses,
        unread=wishes.unread,
        problems=wishes.problems,
    )
    return {
        "fields": {name: value for name, value in wishes.values.items() if value is not None},
        "terms": wishes.terms.added,
        "asks_if_wrong": True,
        "remarks": remarks.model_dump(exclude_defaults=True),
    }


def _move(arguments: Mapping[str, Any], situation: Situation) -> RunTools:
    """The draft itself shows its guesses and problems, and the origin of each value."""
    own = {name: value for name, value in arguments.items() if value != {}}
    call = moves.call_of("draft_document", own, situation)
    return RunTools(skill=SKILLS[0], intent=INTENTS[0], calls=(call,))


def _facts(wishes: Wishes) -> dict[str, Fact]:
    facts = {name: fact for name, fact in wishes.facts.items() if fact.precision != "exact"}
    for name, value in wishes.values.items():
        if value is not None and name in fact_types() and fact_types()[name].admits(value):
            facts[name] = wishes.facts.get(name, Fact(value=value))
    return facts


def _count(wishes: Wishes) -> int:
    return len({*wishes.values, *wishes.facts} & all_fields().keys()) + len(wishes.terms.spans)


def _left_over(text: str, wishes: Wishes) -> float:
    texts = [value for value in wishes.values.values() if isinstance(value, str)]
    return left_over(
        text,
        _VOCABULARY,
        spans=[(start, end) for start, end, _ in wishes.terms.spans],
        quotes=[*texts, *(fact.quote for fact in wishes.facts.values())],
        unused=len(wishes.unread),
    )
