"""Lasting preferences: where and for how much the user is looking, and their household."""

from collections.abc import Mapping

from bokdeok.core.case import Value, checked_facts, fact_types
from bokdeok.core.errors import InvalidInputError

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


def label(name: str) -> str:
    return _LABELS.get(name) or fact_types()[name].label


def checked(changes: Mapping[str, Value | None]) -> Mapping[str, Value | None]:
    if unknown := [name for name in changes if name not in (*WISHES, *HOUSEHOLD)]:
        raise InvalidInputError(
            f"기억하지 않는 항목입니다: {ascii(unknown[0])[:50]}. "
            f"쓸 수 있는 항목: {', '.join((*WISHES, *HOUSEHOLD))}"
        )
    checked_facts(changes)
    return changes
