"""When a message goes on from the last calculation, and which facts carry over to it."""

import re
from dataclasses import replace
from datetime import date

from bokdeok.agent.calculator_choice import (
    ASKS_FOR_A_FIGURE,
    Casework,
    choose_calculator,
    facts_wanted,
    numbers_in,
)
from bokdeok.agent.cautions import calculator_of_a_step
from bokdeok.agent.history import Memory
from bokdeok.agent.router import Route
from bokdeok.agent.splitting import is_asking
from bokdeok.agent.subject import is_elliptical
from bokdeok.core.case import CaseFile, Fact, fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.reading import Reading, read
from bokdeok.tools.calculator import is_calculator
from bokdeok.tools.registry import ToolRegistry

FOLLOW_UP = re.compile(
    r"^\W*(?:(?:아+|어|음|네|ㅇㅋ|오케이)\W+)?(?:그럼|그러면|그렇다면|그래도|그런데|근데|그[거게건걸때]|그 경우|만약)"
    r"|(?:^|\s)(?:그|이|같은)\s?(?:집|조건|금액|가격|경우)|[여거]기서"
)
_WHAT_IF = re.compile(r"(?:면|때는|[은는])(?:요| 어때요?| 얼마\S*| 어떻게 \S+)?\s*(?:\?.{0,15})?$")
NEW_SUBJECT = re.compile(
    r"(?:그건|그거는?|이건)\s?(?:됐|그렇고|알겠|말고)|다른\s?(?:집[은인]|건|질문|거|얘기|매물)|별개|새\s?질문|이번[엔에]|그나저나"
    r"|(?:^|\s)(?:동생|친구|언니|누나|오빠|형|지인|동료|부모님|엄마|아빠|아들|딸)(?:네|[이가은는]\s|\s?집)"
)
CORRECTION = re.compile(r"^\W*아+[\s,.!]|아니[고라]|말고|보니|잘못|정정|착각|헷갈")
# These stay true of the asker when the talk turns to another home.
OF_THE_PERSON = (
    "matter",
    "first_home",
    "newlywed",
    "newborn",
    "married",
    "children",
    "age",
    "income",
    "cash",
)
# A message with one of these describes a home of its own.
_PRINCIPAL = ("deposit", "rent", "price", "loan_amount", "purchase_price", "winning_bid")
_SHORT = 30
# How sure the router must be that a message names a calculator: by itself, and against a what-if.
_NAMES_ONE, _NAMES_PLAINLY, _NAMES_ANOTHER = 0.3, 0.6, 0.85


class Caseworker:
    def __init__(self, tools: ToolRegistry) -> None:
        self._tools = tools

    def take(self, text: str, route: Route, memory: Memory, today: date) -> Casework | None:
        fresh, case = choose_calculator(text, route, self._tools, today), memory.case
        if NEW_SUBJECT.search(text):
            return fresh
        everything = {name: from_earlier(fact) for name, fact in case.facts.items()}
        matter = case.facts.get("matter")
        if matter and (cost := calculator_of_a_step(text, matter.value)):
            return self._same_home(text, cost, everything, today)

        def anew() -> Casework | None:
            if fresh is None:
                return None
            if FOLLOW_UP.search(text) or _adds_to(fresh.reading, everything):
                if not everything:
                    return fresh
                work = self._same_home(text, fresh.calculator, everything, today)
                return replace(work, confidence=fresh.confidence)
            return self.for_this_person(fresh, case)

        if case.subject is None or not is_calculator(self._tools.get(case.subject)):
            return anew()
        known = {
            name: fact for name, fact in everything.items() if not case.facts[name].is_background
        }
        wanted = facts_wanted(self._tools, case.subject)
        reading = read(text, today=today, wanted=wanted, known=known, awaiting=case.awaiting)
        named = route.calculators[fresh.calculator] if fresh else 0

        if fresh and fresh.calculator != case.subject and _turns_to_another(text, reading, named):
            return anew()
        if not _goes_on(text, route, memory, reading, names_itself=named >= _NAMES_ONE):
            return fresh if fresh and fresh.reading.has_numbers else anew()
        facts = _merged(_under_the_stated_deal(known, reading.facts, case), reading.facts)
        return Casework(case.subject, facts, reading, continues=True)

    def for_this_person(self, work: Casework, case: CaseFile) -> Casework:
        own = set(self._tools.get(work.calculator).fact_names) & set(OF_THE_PERSON)
        personal = {name: from_earlier(fact) for name, fact in case.facts.items() if name in own}
        return replace(work, facts=personal | work.facts)

    def sharing(self, work: Casework, whole_text: str, today: date) -> Casework:
        """In "7억 집 취득세랑 복비", an ask with no numbers takes those of the whole message."""
        if work.reading.has_numbers:
            return work
        reading = read(whole_text, today=today, wanted=facts_wanted(self._tools, work.calculator))
        return replace(work, facts=reading.facts | work.facts)

    def _same_home(
        self, text: str, calculator: str, known: dict[str, Fact], today: date
    ) -> Casework:
        reading = read(text, today=today, wanted=facts_wanted(self._tools, calculator), known=known)
        return Casework(calculator, _merged(known, reading.facts), reading)


def _is_what_if(text: str) -> bool:
    names_its_figure = re.search(r"[가-힣]{2}[은는이가] 얼마\S*\?", text)
    return len(text) <= _SHORT and _WHAT_IF.search(text) is not None and not names_its_figure


def _turns_to_another(text: str, reading: Reading, named: float) -> bool:
    if not reading.facts:
        return named >= (_NAMES_PLAINLY if is_elliptical(text) else _NAMES_ONE)
    # "근저당 4천 있으면?" resembles an auction question, but only changes one input.
    fits_the_subject = _is_what_if(text) and not reading.unused
    asks = is_asking(text) or ASKS_FOR_A_FIGURE.search(text) is not None
    return asks and named >= (_NAMES_ANOTHER if fits_the_subject else _NAMES_ONE)


def _adds_to(reading: Reading, known: dict[str, Fact]) -> bool:
    """Whether it tells more about the home that we know, and describes no other."""
    numbers = {n: f for n, f in reading.facts.items() if fact_types()[n].kind in ("won", "date")}
    if not numbers:
        return not reading.unused
    is_news = all(name not in known and name not in _PRINCIPAL for name in numbers)
    return is_news and "matter" in known and not reading.unused


def _asks_for_a_figure_given(text: str, memory: Memory) -> bool:
    words = set(content_words(text))
    labels = (figure.label for figure in memory.exchanges[-1].answer.figures)
    shared = max(len(words & set(content_words(label))) for label in labels)
    return shared > 1 and shared >= len(words) - 1 and _is_what_if(text)


def _goes_on(
    text: str, route: Route, memory: Memory, reading: Reading, *, names_itself: bool
) -> bool:
    is_recent, awaiting = memory.is_on_the_case, memory.case.awaiting
    if not reading.facts and not reading.problems:
        # "언제부터 할 수 있는데요?" asks for more of a result that is already there.
        has_a_result = is_recent and bool(memory.exchanges[-1].answer.figures)
        wants_more = is_elliptical(text) and re.search("언제|얼마|며칠", text) is not None
        if has_a_result and _asks_for_a_figure_given(text, memory):
            return True
        topic = re.search(r"([가-힣]{2,})[은는이가] (?:얼마|언제)", text)
        if has_a_result and topic and topic[1][:2] not in memory.exchanges[-1].answer.answer:
            return False
        return has_a_result and wants_more and route.intent is not Intent.IRRELEVANT
    if (
        FOLLOW_UP.search(text)
        or CORRECTION.search(text)
        or (awaiting in reading.facts and not is_asking(text))
    ):
        return is_recent or (numbers_in(reading) > 0 and len(text) <= _SHORT)
    if names_itself and is_asking(text) and not _is_what_if(text):
        # A whole question starts again, unless it supplies what we were waiting for.
        return is_recent and (awaiting is not None or not reading.has_numbers)
    if not is_asking(text) or _is_what_if(text):
        return is_recent and (
            numbers_in(reading) > 0 or awaiting is not None or len(text) <= _SHORT
        )
    return is_recent and numbers_in(reading) > 0 and len(text) <= _SHORT


def from_earlier(fact: Fact) -> Fact:
    origin = "earlier_turn" if fact.origin == "message" else fact.origin
    return fact.model_copy(update={"origin": origin, "is_background": False})


def _merged(known: dict[str, Fact], stated: dict[str, Fact]) -> dict[str, Fact]:
    return {name: fact for name, fact in known.items() if name not in stated} | stated


def _under_the_stated_deal(
    known: dict[str, Fact], stated: dict[str, Fact], case: CaseFile
) -> dict[str, Fact]:
    """A jeonse deposit is no wolse deposit, though "그럼 매매면?" does mean the same sum."""
    old, new = (str(facts["deal"].value) if "deal" in facts else None for facts in (known, stated))
    if new is None or new == old:
        return known
    if old is None:
        # A sum given before the kind of deal was known.
        misfiled, proper = ("deposit", "price") if new == "sale" else ("price", "deposit")
        moves = (new != "wolse" or case.awaiting == "deal") and proper not in known
        return {
            proper if moves and name == misfiled else name: fact for name, fact in known.items()
        }
    if case.awaiting is not None and case.awaiting in stated:
        return known
    kept = {name: fact for name, fact in known.items() if name not in ("deposit", "rent", "price")}
    same_sum = {("jeonse", "sale"): ("deposit", "price"), ("sale", "jeonse"): ("price", "deposit")}
    source, target = same_sum.get((old, new), ("", ""))
    if source in known:
        guess = "앞에서 말씀하신 금액이 그대로라고 보았습니다."
        kept[target] = known[source].model_copy(update={"origin": "assumption", "guess": guess})
    return kept
