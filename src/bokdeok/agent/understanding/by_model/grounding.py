"""From a model's suggestion to commands, keeping only what the user can be shown to have said."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from decimal import Decimal

from bokdeok.agent.answering.verifier.quantities import Quantity, quantities_in
from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.meaning import Ask, Meaning
from bokdeok.agent.memory.context import earlier_items
from bokdeok.agent.memory.remembering import Background
from bokdeok.agent.understanding.by_model.suggestion import Argument, SuggestedAsk, Suggestion
from bokdeok.agent.understanding.interpreter import Interpreter
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.agent.understanding.vocabulary import housing_terms
from bokdeok.core.case import NUMBER_KINDS, Fact, Origin, Value, fact_types
from bokdeok.core.intents import Intent
from bokdeok.korean.morphemes import content_words
from bokdeok.korean.reading import read
from bokdeok.korean.script import has_hangul, is_foreign
from bokdeok.llm.calls import ModelError
from bokdeok.tools.calculator import is_calculator

_UNSURE = 0.7
# What the user's own words settled holds whatever the model makes of the question.
_KEPT = (
    c.OpenCase,
    c.ResumeCase,
    c.RecallCase,
    c.AddPapers,
    c.AddHomes,
    c.Describe,
    c.Warn,
    c.Remember,
)


class NoBetterError(ModelError):
    """The suggestion is sound, and the ranker's guess is at least as good."""


class Grounding:
    def __init__(
        self, interpreter: Interpreter, situation: Situation, question: str, known: Background
    ) -> None:
        self._interpreter, self._situation, self._question = interpreter, situation, question
        self._resources, self._today = situation.resources, situation.today
        # Our own earlier answers are no source: only what the user told us is.
        told = [item.split("\n답:")[0] for item in earlier_items(known)]
        self._sources: dict[Origin, str] = {
            "message": question,
            "earlier_turn": "\n".join(item for item in told if item.startswith("[이 대화")),
            "memory": "\n".join(item for item in told if not item.startswith("[이 대화")),
        }
        self._quantities = {
            origin: quantities_in(text, self._today) for origin, text in self._sources.items()
        }

    def meaning(self, suggestion: Suggestion, guess: Meaning) -> Meaning:
        """Raises ModelError if the suggestion invents something or is worse than the guess."""
        first = guess.asks[0]
        is_answered = not isinstance(first.move, c.Decline | c.Clarify)
        if not suggestion.asks:
            if is_answered or housing_terms(self._question):
                raise NoBetterError("it declines a question that the ranker takes up")
            is_stray = suggestion.intent is Intent.IRRELEVANT
            return Meaning(
                [Ask(c.Decline(because="off_topic" if is_stray else "unclear"), suggestion.intent)]
            )
        meanings = [self._meaning(ask, guess) for ask in suggestion.asks]
        asks = [ask for meaning in meanings for ask in meaning.asks]
        if any(isinstance(ask.move, c.Decline | c.FollowPattern) for ask in asks):
            raise NoBetterError("its wording asks nothing that we answer")
        sums = [ask for ask in asks if isinstance(ask.move, c.Calculate)]
        if isinstance(first.move, c.Calculate) and _stated(guess) and not sums:
            raise NoBetterError("it drops a calculation whose inputs were given")
        is_one_rule = len(asks) == len(guess.asks) == 1 and not sums
        was_taken_up = not isinstance(first.move, c.Decline)
        if is_one_rule and was_taken_up and asks[0].confidence <= first.confidence:
            raise NoBetterError("its wording is understood no better than the user's")
        others: list[c.Command] = [each for each in guess.others if isinstance(each, _KEPT)]
        others += [each for meaning in meanings for each in meaning.others if each not in others]
        unsure = [replace(ask, confidence=min(ask.confidence, _UNSURE)) for ask in asks]
        return replace(guess, asks=unsure, others=others, runners_up=[])

    def _meaning(self, ask: SuggestedAsk, guess: Meaning) -> Meaning:
        text = " ".join(ask.question.split())
        self._check_wording(text)
        tool = self._situation.tools.get(ask.tool) if ask.tool else None
        if tool and is_calculator(tool):
            intent = ask.intent if ask.intent in tool.intents else tool.intents[0]
            meaning = Meaning([Ask(c.Calculate(tool=tool.name), intent)])
            facts = Utterance(text, self._today).read(tool.fact_names).facts
        else:
            meaning = self._interpreter.interpret(text, replace(self._situation, papers=()))
            facts = _stated(meaning)
        supplied = {argument.name: self._fact_of(argument) for argument in ask.arguments}
        facts |= {name: fact for name, fact in supplied.items() if fact}
        traced = {name: kept for name, fact in facts.items() if (kept := self._traced(name, fact))}
        # What our own reader took from the user's words outranks the model's reading.
        traced |= {name: fact for name, fact in _stated(guess).items() if not fact.guess}
        supposing = [
            each for each in guess.others if isinstance(each, c.SetFacts) and each.is_supposed
        ]
        stated = {
            n: fact for n, fact in traced.items() if all(n not in each.facts for each in supposing)
        }
        own = [
            each for each in meaning.others if isinstance(each, c.OpenMatter | c.SearchLaw | c.Warn)
        ]
        return replace(
            meaning, others=[*own, c.SetFacts(facts=stated), *supposing, c.Reword(text=text)]
        )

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
        known = self._situation.facts.get(name)
        if known and known.value == fact.value:
            return None
        kind = fact_types()[name].kind
        for origin, text in self._sources.items():
            if kind in (*NUMBER_KINDS, "date"):
                is_said = any(self._states(q, kind, fact.value) for q in self._quantities[origin])
            else:
                is_said = len(fact.quote) > 1 and _squeezed(fact.quote) in _squeezed(text)
            if is_said:
                guess = f"‘{fact_types()[name].label}’은(는) 언어 모델이 말씀에서 읽은 값입니다. 맞는지 확인해 주세요."
                return fact.model_copy(
                    update={"origin": origin, "guess": guess, "is_role_guessed": True}
                )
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


def _stated(meaning: Meaning) -> dict[str, Fact]:
    told = (
        each for each in meaning.others if isinstance(each, c.SetFacts) and not each.is_supposed
    )
    return {name: fact for each in told for name, fact in each.facts.items()}


def _squeezed(text: str) -> str:
    return re.sub(r"\s", "", text).lower()
