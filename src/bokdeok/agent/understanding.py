"""What a message asks, in parts, read with no model."""

import re
from collections.abc import Hashable
from dataclasses import replace
from datetime import date

from bokdeok.agent.calculator_choice import (
    ASKS_FOR_A_FIGURE,
    Casework,
    choose_calculator,
    numbers_in,
)
from bokdeok.agent.casework import FOLLOW_UP, NEW_SUBJECT, Caseworker
from bokdeok.agent.history import Memory
from bokdeok.agent.memory.preferences import SEARCHES
from bokdeok.agent.plan import Part, Wanted
from bokdeok.agent.router import Route, Router
from bokdeok.agent.splitting import is_asking, joins_two_questions, separate_asks
from bokdeok.agent.story import in_its_matter
from bokdeok.agent.subject import (
    courtesy,
    housing_terms,
    is_about_other_property,
    is_elliptical,
    may_be_about_housing,
)
from bokdeok.core.answer import SURE
from bokdeok.core.intents import Intent
from bokdeok.documents.review.asking import asks_what_a_clause_means
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.reading.matter import matter_in
from bokdeok.korean.script import has_hangul, is_foreign
from bokdeok.law.guide.guide import LIKELY
from bokdeok.law.references import case_numbers
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry

DECLINED = (Intent.IRRELEVANT, Intent.UNCLEAR)
_LEGAL = (Intent.LEGAL_INQUIRY, Intent.TERM_DEFINITION)
_HAS_FEW_CALCULATORS = (Intent.LOAN_SEARCH, Intent.LOAN_COMPARISON, Intent.ROI_CALCULATION)
# Enough to call such an intent's calculator when numbers are given, and not otherwise.
_INTENT_HINT = 0.14
# "Which is best?" about these is not a search for a home.
_NOT_A_LISTING = re.compile("청약|주식|코인|예금|적금")
_FOLLOW_UP_CHARS = 40
_VAGUE_CHARS = 15
# All that a bare look-up says besides the reference.
_LOOK_UP_WORDS = (
    "내용 조문 조항 원문 전문 본문 규정 판례 판결 요지 대법원 사건 선고 법 뜻 의미 설명 해석 확인 검색 요약 부탁 "
    "알리 알 보이 보 찾 읽 주 하 되 있 말 같 적히 나오 쓰 궁금 어떻 그렇 이랑 동법"
)


class Understanding:
    def __init__(self, router: Router, tools: ToolRegistry, resources: Resources) -> None:
        self._router = router
        self._tools = tools
        self._library = resources.library
        self._guide = resources.guide
        self._caseworker = Caseworker(tools)

    def parts_of(self, text: str, memory: Memory, today: date) -> list[Part]:
        """What the words ask, leaving aside any file and any tool's claim to them."""
        if self._is_look_up(text, memory):
            return [Part(text=text, intent=Intent.LEGAL_INQUIRY, is_look_up=True)]
        if is_foreign(text):
            return [Part(text=text, intent=Intent.UNCLEAR)]
        if is_about_other_property(text) or courtesy(text):
            return [Part(text=text, intent=Intent.IRRELEVANT)]
        if self._guide.is_own_question(text):
            return [Part(text=text, intent=Intent.LEGAL_INQUIRY)]

        matter = memory.case.facts.get("matter")
        text = in_its_matter(text, matter and matter.value)
        route = self._route(text)
        work = self._caseworker.take(text, route, memory, today)
        if work and work.continues:
            return [self._calculation(text, route, work)]
        if self._guide.glossary.asked_exactly(text):
            return [Part(text=text, intent=Intent.TERM_DEFINITION)]
        if not has_hangul(text):
            return [Part(text=text, intent=Intent.UNCLEAR)]
        if len(asks := self._separate(text, route, work)) > 1:
            return [self._part_of_many(ask, text, memory, today) for ask in asks]
        if not (work and work.facts) and self._needs_history(text, route, memory):
            joined = f"{memory.exchanges[-1].question} {text} {text}"
            return [
                Part(
                    text=joined, intent=Intent.LEGAL_INQUIRY, confidence=0.5, leans_on_history=True
                )
            ]
        intent = self._intent(text, route)
        if work and (intent not in DECLINED or numbers_in(work.reading)):
            return [self._calculation(text, route, work)]
        confidence = max(route.intents[intent], 0.5)
        return [
            Part(
                text=text,
                intent=intent,
                confidence=confidence,
                may_be_off_topic=len(text) > _FOLLOW_UP_CHARS and not may_be_about_housing(text),
            )
        ]

    def _is_look_up(self, text: str, memory: Memory) -> bool:
        names = self._library.shelf().names
        if not names.mentions(text, memory.last_law) and not case_numbers(text):
            return False
        return set(content_words(names.without_references(text))) <= set(_LOOK_UP_WORDS.split())

    def _route(self, text: str) -> Route:
        """The router's view, with the guide's: a card that fits speaks for its calculator."""
        route = self._router.route(text)
        chances = dict(route.calculators)
        for card, confidence in self._guide.match(text)[:3]:
            name = self._router.calculator_of(card.id)
            if name and route.intent in (Intent.LEGAL_INQUIRY, *self._tools.get(name).intents):
                chances[name] += (1 - chances[name]) * confidence / 2
        if route.intent in _HAS_FEW_CALCULATORS:
            own = {
                name: chance
                for name, chance in chances.items()
                if route.intent in self._tools.get(name).intents
            }
            for name, chance in own.items():
                chances[name] += (
                    _INTENT_HINT * route.intents[route.intent] * chance / sum(own.values())
                )
        card, confidence = self._guide.match(text)[0]
        fits_another_card = confidence >= 0.93 and not self._router.calculator_of(card.id)
        if fits_another_card and route.intent in (Intent.LEGAL_INQUIRY, Intent.COST_CALCULATION):
            # Squaring leaves a calculator that the router is sure of, and drops a guess.
            chances = {name: chance**2 for name, chance in chances.items()}
        return replace(route, calculators=dict(sorted(chances.items(), key=lambda pair: -pair[1])))

    def _intent(self, text: str, route: Route) -> Intent:
        """The router's choice, unless the guide and the vocabulary both speak against it."""
        if route.intent is Intent.COST_CALCULATION and not ASKS_FOR_A_FIGURE.search(text):
            return Intent.LEGAL_INQUIRY if may_be_about_housing(text) else route.intent
        if route.intent in SEARCHES and _NOT_A_LISTING.search(text):
            return Intent.LEGAL_INQUIRY
        if route.intent is Intent.CONTRACT_REVIEW and asks_what_a_clause_means(text):
            return Intent.LEGAL_INQUIRY
        if route.intent is Intent.IRRELEVANT and matter_in(text):
            return Intent.LEGAL_INQUIRY
        if route.intent not in (*DECLINED, *_LEGAL):
            return route.intent
        names = self._library.shelf().names
        if any(mention.law and names.official(mention.law) for mention in names.mentions(text)):
            return Intent.LEGAL_INQUIRY
        has_a_card, terms = self._guide.match(text)[0].confidence >= LIKELY, housing_terms(text)
        asks_a_meaning = bool(self._guide.glossary.asked_loosely(text))
        if route.intent in _LEGAL:
            if may_be_about_housing(text) or has_a_card or asks_a_meaning:
                return route.intent
            return max(DECLINED, key=lambda intent: route.intents[intent])
        if asks_a_meaning and (terms or route.intents[Intent.TERM_DEFINITION] > 0.1):
            return Intent.TERM_DEFINITION
        is_a_question = len(text) > _VAGUE_CHARS and terms + has_a_card >= 2
        if terms and route.intent is Intent.IRRELEVANT and len(text) <= _VAGUE_CHARS:
            return Intent.LEGAL_INQUIRY if has_a_card else Intent.UNCLEAR
        return _best_for_a_part(route) if is_a_question else route.intent

    def _calculation(self, text: str, route: Route, work: Casework) -> Part:
        served = self._tools.get(work.calculator).intents
        wants = self._wants(text, route, work)
        asks_for_a_figure = ASKS_FOR_A_FIGURE.search(text) is not None
        is_general = route.intent in _LEGAL and (wants == "rule" or not asks_for_a_figure)
        keeps_intent = not work.continues and (route.intent in served or is_general)
        return Part(
            text=text,
            intent=route.intent if keeps_intent else served[0],
            confidence=work.confidence,
            calculator=work.calculator,
            facts=work.facts,
            unused=work.reading.unused,
            problems=work.reading.problems,
            continues_case=work.continues,
            wants=wants,
            asks_for_a_figure=asks_for_a_figure,
        )

    def _wants(self, text: str, route: Route, work: Casework) -> Wanted:
        """A number in passing does not turn a question about the rule into a sum."""
        numbers = numbers_in(replace(work.reading, facts=work.facts, has_numbers=True))
        is_borrowed = work.facts.keys() != work.reading.facts.keys()
        if work.continues or "계산" in text:
            return "figure"
        if not numbers or not (work.reading.has_numbers or is_borrowed):
            return "rule"
        if ASKS_FOR_A_FIGURE.search(text):
            return "figure_and_rule" if route.intent in _LEGAL else "figure"
        if numbers > 1 or is_borrowed or route.intent not in _LEGAL:
            return "figure_and_rule"
        card, confidence = self._guide.match(text)[0]
        is_beside_the_point = (
            confidence >= LIKELY and self._router.calculator_of(card.id) != work.calculator
        )
        return "rule" if is_beside_the_point else "rule_and_figure"

    def _separate(self, text: str, route: Route, work: Casework | None) -> list[str]:
        compound = route.intents[Intent.COMPREHENSIVE]
        is_compound = route.intent is Intent.COMPREHENSIVE or joins_two_questions(text)

        def subject_of(ask: str) -> Hashable | None:
            own = self._router.route(ask)
            if not is_compound and not may_be_about_housing(ask) and own.calculator_chance < 0.9:
                return None
            if own.calculator_chance >= (0.5 if is_compound else 0.75):
                return own.calculator
            intent = _best_for_a_part(own)
            if intent is not Intent.LEGAL_INQUIRY:
                return (
                    intent
                    if is_compound or own.intents[intent] >= (0.5 if compound > 0.1 else 0.9)
                    else None
                )
            card, confidence = self._guide.match(ask)[0]
            if confidence >= (LIKELY if is_compound else SURE) and len(ask) > 10:
                return self._router.calculator_of(card.id) or card.topic
            return intent if is_compound else None

        asks = [text] if route.intent in DECLINED else separate_asks(text, subject_of)
        if work and not work.reading.unused and not is_compound:
            # Numbers further on that the first calculator has a use for are its inputs.
            quotes = (
                fact.quote for fact in work.facts.values() if any(map(str.isdigit, fact.quote))
            )
            if any(quote in ask for quote in quotes for ask in asks[1:]):
                return [text]
        return asks

    def _part_of_many(self, ask: str, whole_text: str, memory: Memory, today: date) -> Part:
        route = self._route(ask)
        if work := choose_calculator(ask, route, self._tools, today):
            work = self._caseworker.sharing(work, whole_text, today)
            if not NEW_SUBJECT.search(whole_text):
                work = self._caseworker.for_this_person(work, memory.case)
            return self._calculation(ask, route, work)
        intent = _best_for_a_part(route)
        return Part(text=ask, intent=intent, confidence=route.intents[intent])

    def _needs_history(self, text: str, route: Route, memory: Memory) -> bool:
        if not memory.exchanges or memory.exchanges[-1].answer.type != "answer":
            return False
        card_chance = self._guide.match(text)[0].confidence
        if is_elliptical(text) and is_asking(text) and card_chance < SURE:
            is_stray = route.intents[Intent.IRRELEVANT] >= 0.9
            return not is_stray and not self._guide.glossary.named_in(text)
        if len(text) > _FOLLOW_UP_CHARS or not FOLLOW_UP.match(text):
            return False
        return route.intent is Intent.UNCLEAR or (route.intent in _LEGAL and card_chance < LIKELY)


def _best_for_a_part(route: Route) -> Intent:
    return next(
        intent for intent in route.intents if intent not in (*DECLINED, Intent.COMPREHENSIVE)
    )
