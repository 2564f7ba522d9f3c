"""Homes within a budget, ranked by how well they meet the wishes."""

from functools import partial
from typing import Any

from bokdeok.core.intents import Intent
from bokdeok.tools.base import Request, Resources, Tool
from bokdeok.tools.market.homes.finding import find_homes
from bokdeok.tools.market.homes.places import data_stamp
from bokdeok.tools.market.homes.wishes import (
    Wishes,
    is_plainly_a_search,
    varies_the_search,
    wishes_of,
)
from bokdeok.tools.report import Report


def propose(request: Request, resources: Resources) -> dict[str, Any] | None:
    is_asked = request.intent is Intent.PROPERTY_RECOMMENDATION and not request.calculator
    return wishes_of(request, resources) if is_asked else None


TOOL = Tool(
    name="property_recommendation",
    team="search",
    task="집 추천",
    description="예산 안의 집을 역, 학교, 공원, 연식 같은 희망 조건에 맞는 순서로 이유와 함께 추천하고, 그런 집이 많은 동네를 알려 줍니다.",
    arguments=Wishes,
    result=Report,
    run=partial(find_homes, is_strict=False),
    propose=propose,
    intents=(Intent.PROPERTY_RECOMMENDATION,),
    goes_on=varies_the_search,
    claims=partial(is_plainly_a_search, recommends=True),
    data_stamp=data_stamp,
)
