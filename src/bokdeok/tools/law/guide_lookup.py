"""The guide's prepared answer to a question."""

import re
from datetime import date

from pydantic import BaseModel, Field

from bokdeok.core.answer import Citation, Precedent
from bokdeok.core.errors import InvalidInputError, NoRuleError
from bokdeok.core.intents import Intent
from bokdeok.law.corpus import Corpus
from bokdeok.law.guide.content import Card, Term, help_desks
from bokdeok.law.guide.guide import WORTH_SHOWING, Guide, Match
from bokdeok.law.guide.wording import caveats, fill, holds_on
from bokdeok.law.model import ArticleRef
from bokdeok.rules.rulebook import Rulebook
from bokdeok.tools.base import Arguments, Resources, Result, Tool

_SENTENCE_END = re.compile(r"(?<=[가-힣]\.)\s+")
_LONGEST_TWO_PART_QUESTION = 200
_PLAINLY_ASKED, _PROBABLY_ASKED = 0.85, 0.65
# Two readings disagree, so neither is sure.
_UNSURE = 0.75


class GuideQuestion(Arguments):
    question: str = Field(min_length=1, max_length=100_000, description="일상적인 말로 쓴 질문")
    wants_meaning: bool = Field(False, description="용어의 뜻을 묻는 질문이면 true")
    card: str | None = Field(None, description="찾지 않고 바로 읽을 안내의 id")
    terms: list[str] = Field([], max_length=3, description="찾지 않고 바로 풀이할 용어")


class Entry(BaseModel):
    """A card or a term, with its figures filled in for the day."""

    id: str
    question: str
    answer: str
    plain: str = Field("", description="The answer in one sentence, with no legal term")
    why: str = ""
    details: list[str] = []
    steps: list[str] = []
    help: list[str] = []
    caveats: list[str] = []
    citations: list[Citation] = []
    precedents: list[Precedent] = []
    checked: date
    confidence: float = Field(description="The estimated chance that this answers the question")


class GuideResult(Result):
    term: Entry | None = Field(None, description="Set when the question asks what a word means")
    cards: list[Entry] = Field([], description="Best first")
    related: list[str] = Field([], description="Other questions that the guide answers")


def look_up(arguments: GuideQuestion, resources: Resources) -> GuideResult:
    guide, corpus = resources.guide, resources.library.shelf().corpus
    rules = resources.parameters.rulebook(arguments.as_of)
    matches, terms, confidence = _found(guide, arguments)
    if terms:
        cards = [guide.cards[term.card] for term in terms if term.card]
        try:
            entry = _term_entry(terms, cards, confidence, corpus, rules)
        except NoRuleError as error:
            return GuideResult(outcome="empty", message=str(error))
        return GuideResult(outcome="found", term=entry, related=[card.question for card in cards])

    shown = [match for match in matches if match.confidence >= WORTH_SHOWING]
    if shown and not holds_on(shown[0].card, rules):
        # The runner-up answers some other question, so it must not move up.
        message = (
            "이 질문에 준비된 안내는 기준일과 다른 시기의 법을 설명하므로 보여 드리지 않습니다."
        )
        return GuideResult(outcome="empty", message=message)
    entries = [
        _card_entry(match.card, match.confidence, corpus, rules)
        for match in shown
        if holds_on(match.card, rules)
    ]
    related = [match.card.question for match in matches] if shown else []
    return GuideResult(outcome="found" if entries else "empty", cards=entries, related=related)


def _found(guide: Guide, arguments: GuideQuestion) -> tuple[list[Match], list[Term], float]:
    """The cards, or else the terms with the chance that they are meant."""
    if arguments.card:
        if arguments.card not in guide.cards:
            raise InvalidInputError(f"그런 안내는 없습니다: {ascii(arguments.card)[:80]}")
        card = guide.cards[arguments.card]
        return [Match(card, 1), *(Match(each, 0) for each in guide.nearest(card))], [], 0
    if arguments.terms:
        return [], [term for name in arguments.terms for term in guide.glossary.named_in(name)], 1
    matches = _matches(guide, arguments.question)[:4]
    if terms := guide.glossary.asked_exactly(arguments.question):
        return matches, terms, 0.95
    is_open = arguments.wants_meaning and matches[0].confidence < 0.9
    return matches, guide.glossary.asked_loosely(arguments.question) if is_open else [], 0.7


def _matches(guide: Guide, question: str) -> list[Match]:
    """The opening sentence often names a topic, and the rest asks something else about it."""
    whole = list(guide.match(question))
    _, *rest = _SENTENCE_END.split(question.strip(), maxsplit=1)
    if not rest or len(question) > _LONGEST_TWO_PART_QUESTION:
        return whole
    asked = guide.match(rest[0])[0]
    is_better = asked.confidence >= _PLAINLY_ASKED or asked.confidence > max(
        whole[0].confidence, _PROBABLY_ASKED
    )
    if asked.card is whole[0].card or not is_better:
        return whole
    others = (match for match in whole if match.card is not asked.card)
    return [match._replace(confidence=min(match.confidence, _UNSURE)) for match in (asked, *others)]


def _card_entry(card: Card, confidence: float, corpus: Corpus, rules: Rulebook) -> Entry:
    return Entry(
        id=card.id,
        question=card.question,
        answer=fill(card.answer, rules),
        plain=fill(card.plain, rules),
        why=fill(card.why, rules),
        details=[fill(detail, rules) for detail in card.details],
        steps=[fill(step, rules) for step in card.steps],
        help=[help_desks()[desk] for desk in card.help],
        caveats=caveats(card.prose, card.checked, rules),
        citations=_citations(card.articles, corpus, rules),
        precedents=[corpus.precedent(number) for number in card.decisions],
        checked=card.checked,
        confidence=confidence,
    )


def _term_entry(
    terms: list[Term], cards: list[Card], confidence: float, corpus: Corpus, rules: Rulebook
) -> Entry:
    meaning = "\n\n".join(term.meaning for term in terms)
    current = [card for card in cards if holds_on(card, rules)]
    checked = min(term.checked for term in terms)
    refs = tuple(dict.fromkeys(ref for term in terms for ref in term.articles))
    return Entry(
        id="+".join(term.term for term in terms),
        question=", ".join(term.term for term in terms),
        answer=fill(meaning, rules),
        plain=" ".join(fill(card.plain, rules) for card in current),
        why=" ".join(fill(card.why, rules) for card in current),
        caveats=caveats(meaning, checked, rules),
        citations=_citations(refs[:5], corpus, rules),
        checked=checked,
        confidence=confidence,
    )


def _citations(refs: tuple[ArticleRef, ...], corpus: Corpus, rules: Rulebook) -> list[Citation]:
    provisions = (corpus.provision(ref, rules.day) for ref in refs)
    return [provision.citation for provision in provisions]


TOOL = Tool(
    name="guide_lookup",
    team="search",
    task="생활 안내 찾기",
    description="일상적인 질문에 맞는 준비된 안내나 용어 풀이를 찾습니다. 법령을 불러오지 않아도 됩니다.",
    arguments=GuideQuestion,
    result=GuideResult,
    run=look_up,
    intents=(Intent.LEGAL_INQUIRY, Intent.TERM_DEFINITION),
)
