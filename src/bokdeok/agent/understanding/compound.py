"""A message that asks several things, each of which gets its own answer."""

from dataclasses import replace

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.understanding.candidates import calculators, candidates_for
from bokdeok.agent.understanding.candidates.cards import CardScores
from bokdeok.agent.understanding.choosing import Choice, Chooser
from bokdeok.agent.understanding.evidence import Evidence
from bokdeok.agent.understanding.learnt.lessons import calculators_by_card
from bokdeok.agent.understanding.requests import requests_in
from bokdeok.agent.understanding.splitting import joins_two_questions, separate_asks
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.answer import SURE
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent

_ANSWERS = ("card", "term", "point", "calculator", "skill")


def several_asks(evidence: Evidence, whole: Choice, chooser: Chooser) -> list[Choice]:
    """Empty unless its pieces plainly ask for different things."""
    said = evidence.utterance
    if whole.reading.kind in ("off_topic", "unclear") or said.corrects:
        return []
    is_compound = next(iter(evidence.whole.intents)) is Intent.COMPREHENSIVE or joins_two_questions(
        said.text
    )
    answers = (*_ANSWERS, "verdict") if is_compound else _ANSWERS
    chosen: dict[str, tuple[Evidence, Choice]] = {}

    def choice_for(text: str) -> tuple[Evidence, Choice]:
        if text not in chosen:
            part = evidence.of_a_part(Utterance(text, said.today))
            requests = requests_in(part.utterance, part.situation, part.whole.intents)
            chosen[text] = part, chooser.choose(candidates_for(part, requests), part)
        return chosen[text]

    def subject_of(text: str) -> str | None:
        choice = choice_for(text)[1]
        reading, least = choice.reading, 0.5 if is_compound else SURE
        if reading.kind not in answers or choice.confidence < least:
            return None
        # "취득세랑" names a sum, though alone it might ask for the rule.
        return next((f"calc:{name}" for name in _calculator_of(choice)), reading.key)

    texts = separate_asks(said.text, subject_of)
    if len(texts) < 2 or (not is_compound and _feeds_one_calculation(whole, texts)):
        return []
    parts = [_with_the_message_s_numbers(*choice_for(text), said) for text in texts]
    if any(part.reading.kind not in answers for part in parts):
        return []
    # The risk rests on every sum of the message, wherever it stands.
    is_risk = whole.reading.key == "skill:risk"
    parts = [whole if is_risk and p.reading.key == whole.reading.key else p for p in parts]
    return _kept_apart(parts)


def _calculator_of(choice: Choice) -> list[str]:
    move = choice.reading.moves[0]
    if isinstance(move, c.AnswerCard) and move.card in calculators_by_card():
        return [calculators_by_card()[move.card]]
    return [move.tool] if isinstance(move, c.Calculate) else []


def _feeds_one_calculation(whole: Choice, texts: list[str]) -> bool:
    """Numbers further on that the whole message's calculator has a use for are its inputs."""
    move = whole.reading.moves[0]
    if not isinstance(move, c.Calculate) or move.unused:
        return False
    quotes = [fact.quote for fact in _stated(whole).values() if any(map(str.isdigit, fact.quote))]
    return any(quote in text for quote in quotes for text in texts[1:])


def _with_the_message_s_numbers(part: Evidence, choice: Choice, whole: Utterance) -> Choice:
    """In "7억 집 취득세랑 복비", an ask with no numbers takes those of the whole message."""
    names = _calculator_of(choice)
    is_listed = choice.reading.kind == "calculator" or not part.utterance.asks
    if not (names and is_listed and whole.numbers):
        return choice
    tool, source = part.situation.tools.get(names[0]), None if part.utterance.numbers else whole
    reading = calculators.offer(tool, part, CardScores(part), source)
    move = reading.moves[0].model_copy(update={"card": None} | ({"unused": ()} if source else {}))
    # A number that this sum has no use for is another part's.
    changes = tuple(each for each in reading.changes if not isinstance(each, c.KeepUnplaced))
    return replace(choice, reading=replace(reading, moves=(move,), changes=changes))


def _kept_apart(parts: list[Choice]) -> list[Choice]:
    """Where two sums disagree on a fact, the case has the later one, and the earlier keeps its own."""
    final = {name: fact for part in parts for name, fact in _stated(part).items()}
    kept = []
    for part in parts:
        move, stated = part.reading.moves[0], _stated(part)
        if isinstance(move, c.Calculate) and any(
            final[n].value != f.value for n, f in stated.items()
        ):
            part = replace(
                part,
                reading=replace(part.reading, moves=(move.model_copy(update={"own": stated}),)),
            )
        kept.append(part)
    return kept


def _stated(choice: Choice) -> dict[str, Fact]:
    changes = (each for each in choice.reading.changes if isinstance(each, c.SetFacts))
    return {name: fact for each in changes for name, fact in each.facts.items()}
