"""From a model's suggestion to parts of a plan, keeping only what the user can be shown to have said."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from decimal import Decimal

from bokdeok.agent.calculator_choice import facts_wanted
from bokdeok.agent.history import Memory
from bokdeok.agent.modelled.context import earlier_items
from bokdeok.agent.modelled.suggestion import Argument, Ask, Suggestion
from bokdeok.agent.plan import Part
from bokdeok.agent.planner import LocalPlanner
from bokdeok.agent.subject import housing_terms
from bokdeok.agent.understanding import DECLINED
from bokdeok.agent.verifier.quantities import Quantity, quantities_in
from bokdeok.core.case import NUMBER_KINDS, CaseFile, Fact, Origin, Value, fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.reading import read
from bokdeok.korean.script import has_hangul, is_foreign
from bokdeok.law.guide.guide import LIKELY
from bokdeok.llm.calls import ModelError
from bokdeok.tools.base import Resources
from bokdeok.tools.calculator import is_calculator
from bokdeok.tools.registry import ToolRegistry

_UNSURE = 0.7
_LEGAL = (Intent.LEGAL_INQUIRY, Intent.TERM_DEFINITION)


class NoBetterError(ModelError):
    """The suggestion is sound, and the local planner's guess is at least as good."""


class Grounding:
    def __init__(
        self,
        planner: LocalPlanner,
        tools: ToolRegistry,
        resources: Resources,
        question: str,
        memory: Memory,
        today: date,
    ) -> None:
        self._planner, self._tools, self._resources = planner, tools, resources
        self._question, self._memory, self._today = question, memory, today
        # Our own earlier answers are no source: only what the user told us is.
        told = [item.split("\n답:")[0] for item in earlier_items(memory)]
        self._sources: dict[Origin, str] = {
            "message": question,
            "earlier_turn": "\n".join(item for item in told if item.startswith("[이 대화")),
            "memory": "\n".join(item for item in told if not item.startswith("[이 대화")),
        }
        self._quantities = {
            origin: quantities_in(text, today) for origin, text in self._sources.items()
        }

    def parts(self, suggestion: Suggestion, guess: list[Part]) -> list[Part]:
        """Raises ModelError if the suggestion invents something or is worse than the guess."""
        if not suggestion.asks:
            if self._has_substance(guess):
                raise NoBetterError("it declines a question that the local planner can answer")
            return [Part(text=self._question, intent=suggestion.intent)]
        parts = [self._part(ask, guess) for ask in suggestion.asks]
        worked_out = {part.calculator for part in guess if part.wants != "rule" and part.facts}
        if worked_out and not any(part.calculator for part in parts):
            raise NoBetterError("it drops a calculation whose inputs were given")
        is_one_rule = len(parts) == len(guess) == 1 and not (parts[0].calculator or worked_out)
        if (
            is_one_rule
            and {parts[0].intent, guess[0].intent} <= set(_LEGAL)
            and self._card_chance(parts[0].text) <= self._card_chance(guess[0].text)
        ):
            raise NoBetterError("its wording fits the guide no better than the user's")
        return parts

    def _has_substance(self, guess: list[Part]) -> bool:
        return any(
            part.intent not in DECLINED
            and (part.facts or housing_terms(part.text) or self._card_chance(part.text) >= LIKELY)
            for part in guess
        )

    def _card_chance(self, text: str) -> float:
        return self._resources.guide.match(text)[0].confidence

    def _part(self, ask: Ask, guess: list[Part]) -> Part:
        text = " ".join(ask.question.split())
        self._check_wording(text)
        alone = replace(self._memory, exchanges=[], case=CaseFile())
        part = self._planner.parts_of(text, alone, self._today)[0]
        tool = self._tools.get(ask.tool) if ask.tool else None
        if tool and is_calculator(tool):
            reading = read(text, today=self._today, wanted=facts_wanted(self._tools, tool.name))
            intent = ask.intent if ask.intent in tool.intents else tool.intents[0]
            part = Part(text=text, intent=intent, calculator=tool.name, facts=reading.facts)
            part.wants = "figure_and_rule" if reading.has_numbers or ask.arguments else "rule"
        elif tool and tool.intents and ask.intent not in tool.intents:
            part = Part(text=text, intent=tool.intents[0])
        elif not part.calculator and not part.is_look_up:
            is_one = ask.intent is not Intent.COMPREHENSIVE
            part = Part(text=text, intent=ask.intent if is_one else Intent.LEGAL_INQUIRY)
        supplied = {argument.name: self._fact_of(argument) for argument in ask.arguments}
        candidates = part.facts | {name: fact for name, fact in supplied.items() if fact}
        part.facts = {
            name: traced
            for name, fact in candidates.items()
            if (traced := self._traced(name, fact))
        }
        for own in guess:
            if own.calculator == part.calculator:
                # What our own reader took from the user's words outranks the model's reading.
                part.facts |= {name: fact for name, fact in own.facts.items() if not fact.guess}
        part.confidence, part.is_reworded, part.is_claimed = _UNSURE, True, False
        return part

    def _check_wording(self, text: str) -> None:
        if not has_hangul(text):
            raise ModelError("a sub-question is not Korean")
        known = [quantity for found in self._quantities.values() for quantity in found]
        if not all(quantity.is_among(known) for quantity in quantities_in(text, self._today)):
            raise ModelError("a sub-question has a number that the user did not give")
        said = "\n".join(self._sources.values())
        names = self._resources.library.shelf().names
        if {m.article for m in names.mentions(text)} - {m.article for m in names.mentions(said)}:
            raise ModelError("a sub-question has an article that the user did not name")
        if is_foreign(self._question):
            return
        if set(content_words(text)).isdisjoint(content_words(said[:5000])):
            raise ModelError("a sub-question shares no word with the message")
        place = read(text, today=self._today, wanted=["place"]).facts.get("place")
        if place and not all(word[:2] in said for word in place.quote.split()[-1:]):
            raise ModelError("a sub-question has a place that the user did not name")

    def _fact_of(self, argument: Argument) -> Fact | None:
        fact_type, value = fact_types()[argument.name], argument.value
        if isinstance(value, str) and fact_type.kind == "yes_no":
            value = {"true": True, "false": False}.get(value.lower(), value)
        elif isinstance(value, str) and fact_type.kind in NUMBER_KINDS:
            with suppress(ValueError, OverflowError):
                number = float(value.replace(",", ""))
                value = int(number) if number.is_integer() else number
        return Fact(value=value, quote=argument.quote) if fact_type.admits(value) else None

    def _traced(self, name: str, fact: Fact) -> Fact | None:
        known = self._memory.case.facts.get(name)
        if known and known.value == fact.value:
            origin: Origin = "earlier_turn" if known.origin == "message" else known.origin
            return Fact(value=fact.value, origin=origin, quote=known.quote)
        kind = fact_types()[name].kind
        for origin, text in self._sources.items():
            if kind in (*NUMBER_KINDS, "date"):
                is_said = any(self._states(q, kind, fact.value) for q in self._quantities[origin])
            else:
                is_said = len(fact.quote) > 1 and _squeezed(fact.quote) in _squeezed(text)
            if is_said:
                guess = f"‘{fact_types()[name].label}’은(는) 언어 모델이 말씀에서 읽은 값입니다. 맞는지 확인해 주세요."
                return Fact(value=fact.value, origin=origin, quote=fact.quote, guess=guess)
        return None

    def _states(self, quantity: Quantity, kind: str, value: Value) -> bool:
        if kind == "date":
            if quantity.kind != "date" or not quantity.day.day or not quantity.day.month:
                return False
            day = date.fromisoformat(str(value))
            is_near = bool(quantity.day.year) or abs(day.year - self._today.year) <= 1
            same = (quantity.day.year or day.year, quantity.day.month, quantity.day.day)
            return is_near and same == (day.year, day.month, day.day)
        stated = Decimal(str(value))
        if quantity.kind == "number":
            # In talk of homes "월세 50" is in 만 원.
            return stated in (quantity.number, quantity.number * (10**4 if kind == "won" else 1))
        return (quantity.kind, quantity.number) == (kind, stated)


def _squeezed(text: str) -> str:
    return re.sub(r"\s", "", text).lower()
