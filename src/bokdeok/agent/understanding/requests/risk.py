"""The skill `risk`: how much of a deposit could be lost, from an extract or from stated sums."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bokdeok.agent.dialogue.commands import Call, ResultOf, RunTools
from bokdeok.agent.dialogue.state import LastReport
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.evidence import changed, left_over
from bokdeok.agent.understanding.requests.papers import contract_facts, extract_facts
from bokdeok.agent.understanding.requests.price import supporting_valuation
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.reading import Reading
from bokdeok.tools.documents.extract_source import ExtractSource
from bokdeok.tools.documents.risk_case import RiskFacts

SKILLS = ("risk",)
INTENTS = (Intent.RISK_ANALYSIS,)

_FACTS = RiskFacts.fact_names()
_SOURCES = ("files", "text")
# An extract settles these, unless a follow-up supposes otherwise.
_REGISTERED = ("mortgage_amount", "has_mortgage")
_WORRIES = re.compile(r"위험|안전|안젼|깡통|역전세|리스크|떼[일이]|부채 ?비율|들어가도|계약해도")
_WORRIES_MILDLY = re.compile(r"괜찮|갠찮|불안|걱정|문제 ?없")
_BARE_SUPPOSITION = re.compile(
    r"(?:그럼 |만약 )*\d[\d,. 억천백만원]*(?:이|으로 ?\S*|에 ?\S*)?면\S*(?: \S+)?"
)
_ASKS_FOR_A_CHECK = re.compile(
    r"권리 ?분석|진단|(?:등기부?|등본).{0,12}(?:분석|읽어|봐 ?[줘주]|검토)|(?:인지|한지|은지|는지) ?(?:좀 )?(?:봐|체크|확인해)"
)
_OF_THE_SUMS = re.compile("근저당|채권 ?최고액|융자|선순위|집값|시세|매매가|공시 ?가")
_VOCABULARY = re.compile(
    "|".join(
        [
            *(it.pattern for it in (_WORRIES, _WORRIES_MILDLY, _OF_THE_SUMS)),
            "권리|분석|진단|등기부?|등본|검토|체크|읽|보증금|전세|월세|건물|아파트|빌라|오피스텔|다가구|다세대|원룸|신축|매물",
            "대출|빚|잡[혀히힌]|설정|말소|계약|들어가|압류|신탁|세입자|임차인|전입|확정 ?일자|입주|서류|올[린려]",
        ]
    )
)


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    text = utterance.text
    has_sums = re.search(r"\d", text) and (
        _OF_THE_SUMS.search(text) or _WORRIES_MILDLY.search(text)
    )
    is_asked = _WORRIES.search(text) or _ASKS_FOR_A_CHECK.search(text)
    return bool(has_sums or is_asked or _new_source(utterance, situation))


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    report, source = moves.report_of(situation, *SKILLS), _new_source(utterance, situation)
    if report and not source:
        yield from _continuing(utterance, report, situation)
    yield _fresh(utterance, source, report, situation)


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    before = moves.main_call(move).arguments
    source = {name: before[name] for name in _SOURCES if name in before}
    # Those of the registered facts that were supposed stay so.
    settled = {*_REGISTERED} - before.keys() if source else set()
    known = {name: fact for name, fact in _own(situation.facts).items() if name not in settled}
    support = next((call for call in move.calls if call.is_support), None)
    return _move(known, _own(changes), source, support, situation)


def _fresh(
    utterance: Utterance, source: dict[str, Any], report: LastReport | None, situation: Situation
) -> Request:
    reading = utterance.read(_FACTS)
    stated, known, is_sent = reading.facts, _own(situation.facts), bool(source)
    registered = extract_facts(ExtractSource.model_construct(**source), situation) if source else {}
    is_same_home = not (
        _differ_in_both_sums(stated, known) or _is_another_extract(registered, report, situation)
    )
    if not is_same_home:
        known = {}
    elif not source:
        source = _earlier_source(report, situation)
    if is_sent:
        known |= _own(contract_facts(utterance, situation))
    if source:
        known = {name: fact for name, fact in known.items() if name not in _REGISTERED}
    # What the extract that has just come says of its debts outweighs the words beside it.
    used = {name: fact for name, fact in stated.items() if not (is_sent and name in _REGISTERED)}
    needs_a_price = "price" not in known | used and bool(is_sent or "deposit" in known | used)
    support = (
        supporting_valuation(utterance, situation, is_same_home=is_same_home)
        if needs_a_price
        else None
    )
    move = _move(known, used, source, support, situation)
    return Request(
        move.model_copy(update={"problems": tuple(reading.problems)}),
        registered | used,
        is_certain=is_sent,
        is_named=_is_named(utterance.text, stated),
        given=len(stated) + is_sent,
        is_grounded=is_sent or (bool(source) and "등기" in utterance.text),
        left_over=_left_over(utterance, reading),
        is_incomplete=not source and "deposit" not in known | used,
    )


def _continuing(
    utterance: Utterance, report: LastReport, situation: Situation
) -> Iterator[Request]:
    facts = _own(situation.facts)
    known = {
        name: facts[name] if name in facts and facts[name].value == value else Fact(value=value)
        for name, value in report.arguments.items()
        if name in _FACTS and isinstance(value, int | float | str)
    }
    known |= {n: it for n, it in facts.items() if it.turn > report.turn and it.origin != "file"}
    reading = utterance.read(_FACTS, known, report.missing)
    if not reading.facts and "deposit" in known and _BARE_SUPPOSITION.fullmatch(utterance.text):
        # A bare "2억이면요?" tries another deposit: that is the sum which the asker can choose.
        reading = utterance.read(_FACTS, awaiting="deposit")
    stated = reading.facts
    if not stated or _differ_in_both_sums(stated, known):
        return
    needs_a_price = "price" not in known | stated
    support = (
        supporting_valuation(utterance, situation, is_same_home=True) if needs_a_price else None
    )
    move = _move(known, stated, _earlier_source(report, situation), support, situation)
    yield Request(
        move.model_copy(update={"problems": tuple(reading.problems)}),
        stated,
        is_certain=moves.is_a_choice(utterance, report),
        continues=True,
        is_named=_is_named(utterance.text, stated),
        given=len(changed(moves.values_of(stated), report.arguments)),
        answers=report.missing in stated,
        left_over=_left_over(utterance, reading),
    )


def _move(
    known: Mapping[str, Fact],
    stated: Mapping[str, Fact],
    source: Mapping[str, Any],
    valuation: Call | None,
    situation: Situation,
) -> RunTools:
    facts = {**known, **stated}
    calls = [moves.call_of("deposit_risk", {**moves.values_of(facts), **source}, situation)]
    if valuation and "price" not in facts:
        price = ResultOf(tool=valuation.tool, field="estimated_price")
        calls = [valuation, calls[0].model_copy(update={"references": {"estimated_price": price}})]
    return RunTools(
        skill=SKILLS[0],
        intent=INTENTS[0],
        calls=tuple(calls),
        origins=moves.origins_of({name: it for name, it in known.items() if name not in stated}),
        guesses=moves.guesses_of(stated),
    )


def _own(facts: Mapping[str, Fact]) -> dict[str, Fact]:
    return {name: fact for name, fact in facts.items() if name in _FACTS}


def _is_named(text: str, stated: Mapping[str, Fact]) -> bool:
    """ "괜찮나요?" is asked of anything, so it counts only beside a sum."""
    has_a_sum = any(fact_types()[name].kind == "won" for name in stated)
    is_asked = _WORRIES.search(text) or _ASKS_FOR_A_CHECK.search(text)
    return bool(is_asked or (has_a_sum and _WORRIES_MILDLY.search(text)))


def _left_over(utterance: Utterance, reading: Reading) -> float:
    quotes = [fact.quote for fact in reading.facts.values()]
    return left_over(utterance.text, _VOCABULARY, quotes=quotes, unused=len(reading.unused))


def _is_another_extract(
    registered: Mapping[str, Fact], report: LastReport | None, situation: Situation
) -> bool:
    """So that one home's price is never set against another's debts."""
    if "address" not in registered or not (source := _earlier_source(report, situation)):
        return False
    earlier = extract_facts(ExtractSource.model_construct(**source), situation)
    addresses = {str(it["address"].value) for it in (registered, earlier) if "address" in it}
    return len({address.replace(" ", "") for address in addresses}) > 1


def _differ_in_both_sums(stated: Mapping[str, Fact], known: Mapping[str, Fact]) -> bool:
    return all(
        name in stated and name in known and stated[name].value != known[name].value
        for name in ("deposit", "price")
    )


def _new_source(utterance: Utterance, situation: Situation) -> dict[str, Any]:
    if files := [paper.id for paper in situation.papers if paper.kind == "registry"]:
        return {"files": files}
    return {"text": utterance.whole} if utterance.holds_extract else {}


def _earlier_source(report: LastReport | None, situation: Situation) -> dict[str, Any]:
    if report:
        return {name: report.arguments[name] for name in _SOURCES if report.arguments.get(name)}
    sent = situation.papers
    files = [it.id for it in situation.case.papers if it.kind == "registry" and it not in sent]
    return {"files": files[-1:]} if files else {}
