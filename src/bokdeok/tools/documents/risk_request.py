"""Which messages call for a risk check, and with which facts."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bokdeok.core import clock
from bokdeok.core.case import Earlier, Fact, Value, fact_types
from bokdeok.core.errors import NotFoundError
from bokdeok.core.intents import Intent
from bokdeok.documents.registry import is_extract, words_around
from bokdeok.korean.reading import read
from bokdeok.tools.base import Request, Resources, ResultOf
from bokdeok.tools.documents.extract_source import ExtractSource, load_extracts
from bokdeok.tools.documents.risk_case import RiskFacts

NAME = "deposit_risk"

_LONGEST_REPLY, _LONGEST_QUESTION = 150, 400
# An extract settles these, unless a follow-up supposes otherwise.
_REGISTERED = ("mortgage_amount", "has_mortgage")
_WORRIES = re.compile(r"위험|안전|안젼|깡통|역전세|리스크|떼[일이]|부채 ?비율|들어가도|계약해도")
_WORRIES_MILDLY = re.compile(r"괜찮|갠찮|불안|걱정|문제 ?없")
_ASKS_FOR_A_CHECK = re.compile(
    r"권리 ?분석|진단|(?:등기부?|등본).{0,12}(?:분석|읽어|봐 ?[줘주]|검토)|(?:^|\s)(?:이|그|제|내|우리|저희) ?(?:집|보증금|매물|빌라)"
    r"|(?:인지|한지|은지|는지) ?(?:좀 )?(?:봐|체크|확인해)"
)
_ANOTHER_SUBJECT = re.compile(
    r"복비|중개|취득세|양도|보유세|이자|한도|대출.{0,8}(?:받|나[와오올]|얼마|가능)|계약서|특약|내용증명|갱신|올려|올린|인상|전환|수익|갭"
    r"|매물.{0,6}(?:찾|추천)|시세.{0,4}(?:얼마|어때|알려)|신고.{0,4}(?:해야|언제)"
)
# Each has a calculator of its own.
_ONE_SUM = re.compile(
    r"보증 ?(?:보험|료|가입)|반환 ?보증|hug|허그|126|배당|낙찰|경매|최우선|소액|대항력|순위(?:가|인지)",
    re.IGNORECASE,
)
_SUPPOSES = re.compile(r"(?:면|때는|[은는])(?:요| 어때요?| 어떻게 \S+)?\W*$|다시")
_BARE_SUPPOSITION = re.compile(
    r"(?:그럼 |만약 )*\d[\d,. 억천백만원]*(?:이|으로 ?\S*|에 ?\S*)?면\S*(?: \S+)?"
)
_ASKS = re.compile(r"[?？]|얼마|어떻게|뭐|언제|[줘까]$|주세요")


def claims(text: str, resources: Resources) -> bool:
    """A pasted extract, or the sums of a lease with the plain question whether it is safe."""
    if is_extract(text):
        return True
    if len(text) > _LONGEST_QUESTION or _ANOTHER_SUBJECT.search(text) or _ONE_SUM.search(text):
        return False
    if not (_WORRIES.search(text) or _WORRIES_MILDLY.search(text)):
        return False
    stated = _stated(text)
    has_debts = {"mortgage_amount", "senior_deposits"} & stated.keys()
    has_a_value = {"price", "official_price", "market_deposit"} & stated.keys()
    return sum(map(bool, ("deposit" in stated, has_debts, has_a_value))) >= 2


def own_words(text: str) -> str:
    return words_around(text) if is_extract(text) else text


def goes_on(text: str, earlier: Earlier, resources: Resources) -> bool:
    if len(text) > _LONGEST_REPLY or _ANOTHER_SUBJECT.search(text) or _ONE_SUM.search(text):
        return False
    stated = _stated(text, earlier) or _another_deposit(text, earlier)
    if not stated or is_extract(text) or _is_another_home(stated, earlier.arguments):
        return False
    if not _ASKS.search(text) or _SUPPOSES.search(text):
        return True
    worries = _WORRIES.search(text) or _WORRIES_MILDLY.search(text) or earlier.missing in stated
    return bool(worries and _has_a_sum(stated))


def propose(request: Request, resources: Resources) -> dict[str, Any] | None:
    if request.intent is not Intent.RISK_ANALYSIS or request.calculator:
        return None
    earlier = request.earlier.arguments if request.earlier and request.earlier.tool == NAME else {}
    stated = _stated(own_words(request.text), request.earlier if request.continues else None)
    source = _new_source(request)
    asks = _has_a_sum(stated) or _ASKS_FOR_A_CHECK.search(request.text)
    if not (source or request.continues or asks):
        return None
    facts = {name: request.facts[name] for name in RiskFacts.fact_names() if name in request.facts}
    if _is_another_home(stated, earlier) or _is_another_extract(source, earlier, resources):
        facts = {n: v for n, v in facts.items() if n in stated or earlier.get(n) != v}
    elif not source:
        source = _earlier_source(request, earlier)
    if request.continues and request.earlier:
        facts |= {} if stated else _another_deposit(request.text, request.earlier)
        # The case file may still hold what was left behind with another home.
        facts = {name: value for name, value in facts.items() if name in stated | dict(earlier)}
    elif source:
        facts = {name: value for name, value in facts.items() if name not in _REGISTERED}
    if "price" not in facts:
        source = source | {"estimated_price": ResultOf("price_evaluation", "estimated_price")}
    return facts | source


def _stated(text: str, earlier: Earlier | None = None) -> dict[str, Value]:
    known = {
        name: Fact(value=value, origin="earlier_turn")
        for name, value in (earlier.arguments if earlier else {}).items()
        if name in fact_types() and isinstance(value, int | float | str)
    }
    wanted, awaiting = RiskFacts.fact_names(), earlier.missing if earlier else None
    reading = read(text, today=clock.today(), wanted=wanted, known=known, awaiting=awaiting)
    return {name: fact.value for name, fact in reading.facts.items()}


def _another_deposit(text: str, earlier: Earlier) -> dict[str, Value]:
    """A bare "2억이면요?" tries another deposit: that is the sum which the asker can choose."""
    if "deposit" not in earlier.arguments or not _BARE_SUPPOSITION.fullmatch(text):
        return {}
    return _stated(text, earlier.model_copy(update={"missing": "deposit", "arguments": {}}))


def _has_a_sum(stated: Mapping[str, Value]) -> bool:
    return any(fact_types()[name].kind == "won" and value for name, value in stated.items())


def _is_another_home(stated: Mapping[str, Value], earlier: Mapping[str, object]) -> bool:
    return all(
        name in stated and name in earlier and stated[name] != earlier[name]
        for name in ("deposit", "price")
    )


def _is_another_extract(
    source: Mapping[str, Any], earlier: Mapping[str, Any], resources: Resources
) -> bool:
    """So that one home's price is never set against another's debts."""
    addresses = set()
    for each in (source, earlier) if source else ():
        named = ExtractSource(files=each.get("files", []), text=each.get("text", ""))
        with suppress(NotFoundError):
            extracts = load_extracts(named, resources)
            if extracts and extracts.home.address and extracts.home.record != "토지":
                addresses.add("".join(extracts.home.address.split()))
    return len(addresses) > 1


def _new_source(request: Request) -> dict[str, Any]:
    if files := [file.id for file in request.files if file.kind == "registry"]:
        return {"files": files}
    return {"text": request.text} if is_extract(request.text) else {}


def _earlier_source(request: Request, earlier: Mapping[str, object]) -> dict[str, Any]:
    if earlier:
        return {name: earlier[name] for name in ("files", "text") if earlier.get(name)}
    files = [file.id for file in request.earlier_files if file.kind == "registry"]
    return {"files": files[-1:]} if files else {}
