"""Homes within a budget, ranked by how well they meet the wishes."""

from functools import partial

from bokdeok.core.intents import Intent
from bokdeok.tools.base import Tool
from bokdeok.tools.market.homes.finding import find_homes
from bokdeok.tools.market.homes.places import data_stamp
from bokdeok.tools.market.homes.wishes import (
    Wishes,
)
from bokdeok.tools.report import Report

TOOL = Tool(
    name="property_recommendation",
    team="search",
    task="집 추천",
    description="예산 안의 집을 역, 학교, 공원, 연식 같은 희망 조건에 맞는 순서로 이유와 함께 추천하고, 그런 집이 많은 동네를 알려 줍니다.",
    arguments=Wishes,
    result=Report,
    run=partial(find_homes, is_strict=False),
    intents=(Intent.PROPERTY_RECOMMENDATION,),
    data_stamp=data_stamp,
)
