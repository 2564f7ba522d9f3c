"""A card's text on a given day."""

from datetime import date, timedelta

from bokdeok.core.errors import NoRuleError
from bokdeok.korean.spelling import spell_date, with_particle
from bokdeok.law.guide.content import PLACEHOLDER, Card
from bokdeok.rules.dated import shipped_parameters

# Further than this from the day it was checked, a card says that the law may differ.
_FRESH_FOR = timedelta(days=365)


def fill(text: str, day: date) -> str:
    return PLACEHOLDER.sub(lambda match: shipped_parameters()[match[1]].spelled_on(day), text)


def holds_on(card: Card, day: date) -> bool:
    try:
        fill(card.prose, day)
    except NoRuleError:
        return False
    return (card.since or date.min) <= day <= (card.until or date.max)


def caveats(text: str, checked: date, day: date) -> list[str]:
    """What a reader should know about the age and certainty of this text's figures."""
    notes = []
    for name in dict.fromkeys(PLACEHOLDER.findall(text)):
        parameter = shipped_parameters()[name]
        subject = with_particle(parameter.label, "은", "는")
        if parameter.is_due_for_recheck(day):
            notes.append(f"{subject} {spell_date(parameter.checked)}에 확인한 값이어서 바뀌었을 수 있습니다.")
        elif parameter.confidence == "low":
            notes.append(f"{subject} 공식 자료로 확인하지 못한 추정치입니다.")
    if abs(day - checked) > _FRESH_FOR:
        notes.append(
            f"이 안내는 {spell_date(checked)}에 확인한 법을 설명합니다. "
            f"{spell_date(day)}의 법은 다를 수 있으니 조문을 함께 확인하세요."
        )
    return notes
