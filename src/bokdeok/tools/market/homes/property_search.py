"""Homes that meet every condition."""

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
    name="property_search",
    team="search",
    task="매물 검색",
    description=(
        "불러온 매물에서 지역, 예산, 크기, 종류, 역·학교 조건에 맞는 집을 찾습니다. "
        "매물이 없으면 최근 실거래가 조건에 맞는 단지를 보여 줍니다."
    ),
    arguments=Wishes,
    result=Report,
    run=partial(find_homes, is_strict=True),
    intents=(Intent.PROPERTY_SEARCH,),
    data_stamp=data_stamp,
)
