"""A card's text on a given day."""

from datetime import date, timedelta

from bokdeok.core.errors import NoRuleError
from bokdeok.korean.spelling import spell_date
from bokdeok.law.guide.content import PLACEHOLDER, Card
from bokdeok.rules.rulebook import Rulebook

# Further than this from the day it was checked, a card says that the law may differ.
_FRESH_FOR = timedelta(days=365)


def fill(text: str, rules: Rulebook) -> str:
    return PLACEHOLDER.sub(lambda match: rules.spelled(match[1]), text)


def holds_on(card: Card, rules: Rulebook) -> bool:
    try:
        fill(card.prose, rules)
    except NoRuleError:
        return False
    return (card.since or date.min) <= rules.day <= (card.until or date.max)


def caveats(text: str, checked: date, rules: Rulebook) -> list[str]:
    """What a reader should know about the age and certainty of this text."""
    own_figures = Rulebook(rules.day, rules.parameters)
    fill(text, own_figures)
    notes = own_figures.caveats()
    if abs(rules.day - checked) > _FRESH_FOR:
        notes.append(
            f"이 안내는 {spell_date(checked)}에 확인한 법을 설명합니다. "
            f"{spell_date(rules.day)}의 법은 다를 수 있으니 조문을 함께 확인하세요."
        )
    return notes
