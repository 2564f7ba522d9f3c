"""What a message asks, in parts, read with no model."""

from collections.abc import Hashable
from datetime import date

from bokdeok.agent.casework import (
    FOLLOW_UP,
    SURE_OF_CALCULATOR,
    Casework,
    Caseworker,
    states_a_number,
)
from bokdeok.agent.history import Memory
from bokdeok.agent.plan import Part
from bokdeok.agent.router import Route, Router
from bokdeok.agent.splitting import separate_asks
from bokdeok.agent.subject import housing_terms, may_be_about_housing
from bokdeok.core.answer import SURE
from bokdeok.core.intents import Intent
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.script import has_hangul, is_foreign
from bokdeok.law.guide.guide import LIKELY
from bokdeok.law.references import case_numbers
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry

DECLINED = (Intent.IRRELEVANT, Intent.UNCLEAR)
_NOT_A_PART = (*DECLINED, Intent.COMPREHENSIVE)
_FOLLOW_UP_CHARS = 40
_VAGUE_CHARS = 15
# All that a bare look-up says besides the reference.
_LOOK_UP_WORDS = frozenset(
    [
        "내용",
        "조문",
        "조항",
        "원문",
        "전문",
        "본문",
        "규정",
        "판례",
        "판결",
        "요지",
        "대법원",
        "선고",
        "법",
        "뜻",
        "의미",
        "설명",
        "해석",
        "확인",
        "검색",
        "요약",
        "부탁",
        "알리",
        "알",
        "보이",
        "보",
        "찾",
        "읽",
        "주",
        "하",
        "되",
        "있",
        "말",
        "같",
        "적히",
        "나오",
        "쓰",
        "궁금",
        "어떻",
        "그렇",
        "이랑",
        "동법",
    ]
)


class Understanding:
    def __init__(self, router: Router, tools: ToolRegistry, resources: Resources) -> None:
        self._router = router
        self._tools = tools
        self._resources = resources
        self._guide = resources.guide
        self._caseworker = Caseworker(tools)

    def parts_of(self, text: str, memory: Memory, today: date) -> list[Part]:
        names = self._resources.library.shelf().names
        mentions = names.mentions(text, memory.last_law)
        names_something = bool(mentions or case_numbers(text))
        if names_something and _LOOK_UP_WORDS.issuperset(
            content_words(names.without_references(text))
        ):
            return [Part(text=text, intent=Intent.LEGAL_INQUIRY, is_look_up=True)]
        if is_foreign(text):
            return [Part(text=text, intent=Intent.UNCLEAR)]

        if self._guide.is_own_question(text):
            return [Part(text=text, intent=Intent.LEGAL_INQUIRY)]

        route = self._router.route(text)
        work = self._caseworker.take(
            text, route, memory.case, today, is_recent=memory.is_on_the_case
        )
        if work and work.continues:
            return [self._calculation(text, route, work)]
        if self._guide.glossary.asked_exactly(text):
            return [Part(text=text, intent=Intent.TERM_DEFINITION)]
        if not has_hangul(text):
            return [Part(text=text, intent=Intent.UNCLEAR)]
        if len(asks := self._separate(text, route)) > 1:
            return [self._part_of_many(ask, text, today) for ask in asks]
        if work:
            return [self._calculation(text, route, work)]
        if self._needs_history(text, route, memory):
            joined = f"{memory.exchanges[-1].question} {text} {text}"
            return [
                Part(
                    text=joined, intent=Intent.LEGAL_INQUIRY, confidence=0.5, leans_on_history=True
                )
            ]
        names_a_known_law = any(mention.law and names.official(mention.law) for mention in mentions)
        intent = (
            Intent.LEGAL_INQUIRY
            if names_a_known_law and route.intent in DECLINED
            else self._intent(text, route)
        )
        return [Part(text=text, intent=intent, confidence=max(route.intents[intent], 0.5))]

    def _intent(self, text: str, route: Route) -> Intent:
        """The router's choice, unless the guide and the vocabulary both speak against it."""
        if route.intent not in (*DECLINED, Intent.LEGAL_INQUIRY, Intent.TERM_DEFINITION):
            return route.intent
        card_chance, terms = self._guide.match(text)[0].confidence, housing_terms(text)
        if route.intent in DECLINED and terms and self._guide.glossary.asked_loosely(text):
            return Intent.TERM_DEFINITION
        if route.intent in DECLINED:
            is_a_question = len(text) > _VAGUE_CHARS and (
                terms >= 2 or (terms and card_chance >= LIKELY)
            )
            return _best_for_a_part(route) if is_a_question else route.intent
        if (
            may_be_about_housing(text)
            or card_chance >= LIKELY
            or self._guide.glossary.asked_loosely(text)
        ):
            return route.intent
        return max(DECLINED, key=lambda intent: route.intents[intent])

    def _calculation(self, text: str, route: Route, work: Casework) -> Part:
        served = self._tools.get(work.calculator).intents
        has_numbers = work.continues or states_a_number(work.reading)
        is_general = (
            route.intent in (Intent.LEGAL_INQUIRY, Intent.TERM_DEFINITION) and not has_numbers
        )
        keeps_intent = not work.continues and (route.intent in served or is_general)
        return Part(
            text=text,
            intent=route.intent if keeps_intent else served[0],
            confidence=1 if work.continues else route.calculator_chance,
            calculator=work.calculator,
            facts=work.facts,
            unused=work.reading.unused,
            problems=work.reading.problems,
            continues_case=work.continues,
            states_numbers=has_numbers,
            wants_the_rule=not work.continues
            and (not has_numbers or route.intent is Intent.LEGAL_INQUIRY),
        )

    def _separate(self, text: str, route: Route) -> list[str]:
        is_compound = route.intent is Intent.COMPREHENSIVE

        def subject_of(ask: str) -> Hashable | None:
            own = self._router.route(ask)
            if own.calculator_chance >= SURE_OF_CALCULATOR + 0.2 * (not is_compound):
                return own.calculator
            intent = _best_for_a_part(own)
            if intent is Intent.LEGAL_INQUIRY:
                best = self._guide.match(ask)[0]
                if best.confidence >= SURE and len(ask) > 10:
                    return best.card.topic
            return (
                intent
                if is_compound
                or (intent is not Intent.LEGAL_INQUIRY and own.intents[intent] >= 0.9)
                else None
            )

        return [text] if route.intent in DECLINED else separate_asks(text, subject_of)

    def _part_of_many(self, ask: str, whole_text: str, today: date) -> Part:
        route = self._router.route(ask)
        if work := self._caseworker.begin(ask, route, today):
            return self._calculation(ask, route, self._caseworker.sharing(work, whole_text, today))
        intent = _best_for_a_part(route)
        return Part(text=ask, intent=intent, confidence=route.intents[intent])

    def _needs_history(self, text: str, route: Route, memory: Memory) -> bool:
        if not memory.exchanges or len(text) > _FOLLOW_UP_CHARS or not FOLLOW_UP.match(text):
            return False
        if memory.exchanges[-1].answer.type != "answer":
            return False
        stands_alone = self._guide.match(text)[0].confidence >= LIKELY
        return route.intent is Intent.UNCLEAR or (
            route.intent is Intent.LEGAL_INQUIRY and not stands_alone
        )


def _best_for_a_part(route: Route) -> Intent:
    return next(intent for intent in route.intents if intent not in _NOT_A_PART)
