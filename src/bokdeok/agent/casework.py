"""Keeping the case file: which calculator a message is about, and which facts carry over."""

import re
from dataclasses import dataclass
from datetime import date

from bokdeok.agent.plan import Plan
from bokdeok.agent.router import Route
from bokdeok.agent.splitting import is_asking
from bokdeok.agent.teams import Board
from bokdeok.core.case import NUMBER_KINDS, CaseFile, Fact, fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.reading import Reading, read
from bokdeok.tools.calculator import Calculation
from bokdeok.tools.registry import ToolRegistry

FOLLOW_UP = re.compile(
    r"^\W*(?:(?:아+|어|음|네|ㅇㅋ|오케이)\W+)?(?:그럼|그러면|그렇다면|그래도|그런데|근데|그거|그게|그건|그때|그 경우|만약|혹시 그)"
    r"|(?:그|이|같은)\s?(?:집|조건|금액|가격|경우)|여기서|거기서"
)
_NEW_SUBJECT = re.compile(
    r"(?:그건|그거는?|이건)\s?(?:됐|그렇고|알겠|말고)|다른\s?(?:집|건|질문|거|얘기|매물)|별개|새\s?질문|이번[엔에]|그나저나"
    r"|(?:동생|친구|언니|누나|오빠|형|지인|동료|부모님|엄마|아빠|아들|딸)(?:네|[이가은는]\s|\s?집)"
)
_CORRECTION = re.compile(r"^\W*아+[\s,.!]|아니[고라]|말고|다시\s?보니|잘못|정정|착각|헷갈")
# Worth keeping for the next calculator even when this one has no use for them.
_ALWAYS_READ = ("deal", "place", "home_type")
_DECLINED = (Intent.IRRELEVANT, Intent.UNCLEAR)
SURE_OF_CALCULATOR = 0.5


@dataclass(frozen=True)
class Casework:
    calculator: str
    facts: dict[str, Fact]
    reading: Reading
    # It goes on from the turn before, and may mean nothing alone.
    continues: bool = False


class Caseworker:
    def __init__(self, tools: ToolRegistry) -> None:
        self._tools = tools

    def take(
        self, text: str, route: Route, case: CaseFile, today: date, *, is_recent: bool
    ) -> Casework | None:
        """`is_recent` says that the last answer was about the case file's subject."""
        fresh = self.begin(text, route, today)
        if case.subject is None or _NEW_SUBJECT.search(text):
            return fresh
        known = {name: _from_earlier(fact) for name, fact in case.facts.items()}
        reading = read(
            text,
            today=today,
            wanted=self._wanted(case.subject),
            known=known,
            awaiting=case.awaiting,
        )
        follows = bool(FOLLOW_UP.search(text))
        names_its_subject = fresh is not None and route.calculator_chance >= SURE_OF_CALCULATOR

        if (
            fresh
            and fresh.calculator != case.subject
            and names_its_subject
            and (is_asking(text) or not reading.facts)
        ):
            if is_recent and (follows or not fresh.reading.has_numbers):
                return Casework(
                    fresh.calculator, _merged(known, fresh.reading.facts), fresh.reading, True
                )
            return fresh
        if not reading.facts and not reading.problems:
            return fresh
        if (
            follows
            or _CORRECTION.search(text)
            or (case.awaiting in reading.facts and not is_asking(text))
        ):
            goes_on = is_recent or states_a_number(reading)
        elif names_its_subject and is_asking(text):
            # A whole question starts again, unless it supplies what we were waiting for.
            goes_on = is_recent and (case.awaiting is not None or not reading.has_numbers)
        else:
            is_another_question = (
                is_asking(text) and len(text) > 25 and route.intent not in _DECLINED
            )
            goes_on = is_recent and not is_another_question
        if not goes_on:
            return fresh
        if case.awaiting is None:
            known = _after_a_change_of_deal(known, reading.facts)
        return Casework(case.subject, _merged(known, reading.facts), reading, continues=True)

    def begin(self, text: str, route: Route, today: date) -> Casework | None:
        """The calculator that a message calls for by itself, if any."""
        if route.calculator is None:
            return None
        reading = read(text, today=today, wanted=self._wanted(route.calculator))
        serves_the_intent = route.intent in self._tools.get(route.calculator).intents
        if route.intent is not Intent.LEGAL_INQUIRY and serves_the_intent:
            wanted = route.calculator_share >= 0.4 and route.calculator_chance >= 0.15
        else:
            wanted = route.calculator_chance >= (
                0.3 if states_a_number(reading) else SURE_OF_CALCULATOR
            )
        return Casework(route.calculator, reading.facts, reading) if wanted else None

    def sharing(self, work: Casework, whole_text: str, today: date) -> Casework:
        """In "7억 집 취득세랑 복비", an ask with no numbers takes those of the whole message."""
        if work.reading.has_numbers:
            return work
        reading = read(whole_text, today=today, wanted=self._wanted(work.calculator))
        return Casework(work.calculator, reading.facts | work.facts, work.reading)

    def _wanted(self, calculator: str) -> list[str]:
        own = self._tools.get(calculator).arguments.fact_names()
        return list(dict.fromkeys([*own, *_ALWAYS_READ]))


def case_after(plan: Plan, board: Board) -> CaseFile | None:
    """The case file once a plan has run. Of several calculations, the one that asks back goes on."""
    cases = [
        CaseFile(
            facts=plan.parts[state.step.part].facts,
            subject=state.step.tool,
            awaiting=state.result.missing,
        )
        for state in board.steps.values()
        if isinstance(state.result, Calculation)
    ]
    return next((case for case in cases if case.awaiting), cases[-1] if cases else None)


def states_a_number(reading: Reading) -> bool:
    return reading.has_numbers and any(
        fact_types()[name].kind in (*NUMBER_KINDS, "date") for name in reading.facts
    )


def _from_earlier(fact: Fact) -> Fact:
    return fact.model_copy(update={"origin": "earlier_turn"}) if fact.origin == "message" else fact


def _merged(known: dict[str, Fact], stated: dict[str, Fact]) -> dict[str, Fact]:
    return {name: fact for name, fact in known.items() if name not in stated} | stated


def _after_a_change_of_deal(known: dict[str, Fact], stated: dict[str, Fact]) -> dict[str, Fact]:
    """A jeonse deposit is no wolse deposit; "그럼 매매면?" does mean the same sum."""
    if "deal" not in known or "deal" not in stated or known["deal"].value == stated["deal"].value:
        return known
    kept = {name: fact for name, fact in known.items() if name not in ("deposit", "rent", "price")}
    same_sum = {("jeonse", "sale"): ("deposit", "price"), ("sale", "jeonse"): ("price", "deposit")}
    source, target = same_sum.get((str(known["deal"].value), str(stated["deal"].value)), ("", ""))
    if source in known:
        guess = "앞에서 말씀하신 금액이 그대로라고 보았습니다."
        kept[target] = known[source].model_copy(update={"origin": "assumption", "guess": guess})
    return kept
