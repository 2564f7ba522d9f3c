"""Lasting preferences: where and for how much the user is looking, and their household."""

import re
from collections.abc import Mapping
from datetime import date

from bokdeok.agent.casework import NEW_SUBJECT
from bokdeok.core.case import CaseFile, Fact, Value, fact_types
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.intents import Intent
from bokdeok.korean.reading import read

SEARCHES = (Intent.PROPERTY_SEARCH, Intent.PROPERTY_RECOMMENDATION)
BUDGET = ("price", "deposit", "rent")
WISHES = ("place", "deal", *BUDGET)
HOUSEHOLD = ("income", "age", "household_size", "children", "married", "newlywed", "homes_owned")
_LABELS = {
    "place": "관심 지역",
    "deal": "찾는 거래",
    "price": "예산(매매가)",
    "deposit": "예산(보증금)",
    "rent": "예산(월세)",
}
_A_WISH = re.compile(r"예산|관심|선호|살고 ?싶|찾고 ?있|알아보[고는]|구하[고는려]")
_OF_ONESELF = re.compile(
    r"(?:^|\s)(?:[저나]는|[저난전]\s|제\s|내\s|저희|우리)|(?:부부|가구|가족)(?:예요|이에요|입니다|인데|이고|고)"
)
_SUPPOSING = re.compile("만약|가정|라면|예를 들")
_MOST_CHARS = 500


def label(name: str) -> str:
    return _LABELS.get(name) or fact_types()[name].label


def checked(changes: Mapping[str, Value | None]) -> Mapping[str, Value | None]:
    if unknown := [name for name in changes if name not in (*WISHES, *HOUSEHOLD)]:
        raise InvalidInputError(
            f"기억하지 않는 항목입니다: {ascii(unknown[0])[:50]}. "
            f"쓸 수 있는 항목: {', '.join((*WISHES, *HOUSEHOLD))}"
        )
    CaseFile().corrected(changes)
    return changes


def stated_in(text: str, intent: Intent, today: date) -> dict[str, Value | None]:
    """Only what users say of themselves, and say plainly. A new budget replaces the whole old one."""
    names = [
        *(WISHES if intent in SEARCHES or _A_WISH.search(text) else ()),
        *(HOUSEHOLD if _OF_ONESELF.search(text) else ()),
    ]
    if not names or len(text) > _MOST_CHARS or _SUPPOSING.search(text) or NEW_SUBJECT.search(text):
        return {}
    facts = read(text, today=today, wanted=[*WISHES, *HOUSEHOLD]).facts
    stated = {name: facts[name].value for name in names if name in facts and not facts[name].guess}
    return {**dict.fromkeys(BUDGET if stated.keys() & set(BUDGET) else ()), **stated}


def wishes_left_unsaid(said: Mapping[str, Fact], kept: Mapping[str, Value]) -> dict[str, Fact]:
    is_another_deal = "deal" in said and said["deal"].value != kept.get("deal")
    keeps_budget = not is_another_deal and said.keys().isdisjoint(BUDGET)
    names = WISHES if keeps_budget else ("place",)
    return {
        name: Fact(value=kept[name], origin="memory")
        for name in names
        if name in kept and name not in said
    }
