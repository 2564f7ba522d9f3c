"""A building's use, age, units and official price, from its register."""

import re

from pydantic import Field

from bokdeok.core.errors import UnavailableError
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import spell_date
from bokdeok.law.model import ArticleRef
from bokdeok.market.buildings import NO_KEY, Register
from bokdeok.market.reference.lots import coded_lots, has_codes, lot_named
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.market.surroundings import kakao_client, live_origins
from bokdeok.sources.building_hub import Lot
from bokdeok.tools.base import Arguments, Resources, Tool
from bokdeok.tools.market.homes import places
from bokdeok.tools.market.homes.building_report import (
    LOOK_UP_THE_PRICE,
    READ_THE_ORIGINAL,
    RegisterReading,
)
from bokdeok.tools.report import Report

_GET_A_KEY = (
    "공공데이터포털(data.go.kr)에서 ‘건축HUB 건축물대장정보 서비스’를 활용신청하고 "
    "인증키를 BOKDEOK_DATA_GO_KR_API_KEY에 넣으면 여기서 바로 조회합니다."
)
_GET_THE_CODES = (
    "code.go.kr에서 법정동코드 전체자료를 받아 bokdeok import로 불러오거나, "
    "카카오 REST API 키를 BOKDEOK_KAKAO_API_KEY에 넣어 주세요."
)


class Premises(Arguments):
    place: str | None = Field(
        None, max_length=places.LONGEST_PLACE, description="지번 주소, 도로명주소나 단지 이름"
    )
    block: str | None = Field(None, max_length=10, description="동(101, 가, A)")
    unit: str | None = Field(None, max_length=10, description="호(302)")
    with_price: bool = Field(False, description="큰 단지여도 공시가격을 조회")


def run(premises: Premises, resources: Resources) -> Report:
    where = places.whereabouts(premises.place or "", resources)
    try:
        lot = _lot(premises.place or "", where, resources)
        if isinstance(lot, Report):
            return lot
        reading = RegisterReading(
            Register(resources.database, resources.settings, lot), premises.as_of
        )
        block, unit = (it and it.rstrip("동호") for it in (premises.block, premises.unit))
        report = reading.report(block, unit, wants_price=premises.with_price)
    except UnavailableError as error:
        return _unavailable(str(error), premises, where, resources)
    corpus = resources.library.shelf().corpus
    for basis in dict.fromkeys(finding.basis for finding in report.findings if finding.basis):
        report.citations.append(corpus.provision(ArticleRef.parse(basis), premises.as_of).citation)
    return report


def _lot(text: str, where: Whereabouts, resources: Resources) -> Lot | Report:
    """By the 법정동 table where it can tell, so that the address is sent to no one else."""
    database, has_key = resources.database, resources.settings.data_go_kr_api_key is not None
    place = lot_named(text, where)
    lots = coded_lots(database, place, text) if place else []
    if len(lots) == 1:
        return lots[0]
    if not has_key and not has_codes(database):
        raise UnavailableError(NO_KEY)
    sites = [it.label for it in where.sites] if len(where.sites) > 1 else []
    if choices := [f"{lot}번지" for lot in lots] or list(where.choices) or sites:
        return places.ask_which(text, choices)
    is_exact = bool(
        place
        or where.home
        or where.estates
        or where.unknown
        or (text and not where.places)
        or re.search(r"\d", text)
    )
    with kakao_client(resources.settings) as kakao:
        if kakao and is_exact:
            found = live_origins(where, text, kakao)
            if found and not found[0].lot and found[0].category:
                found = kakao.addresses(found[0].address)
            if len(lots := list(dict.fromkeys(it.lot for it in found if it.lot))) == 1:
                return lots[0]
            if lots:
                return places.ask_which(text, [f"{lot}번지" for lot in lots])
    if place and not has_codes(database) and not kakao:
        return Report(
            outcome="unavailable",
            message="주소를 법정동 코드로 바꿀 자료가 없어 건축물대장을 조회하지 못했습니다.",
            steps=[_GET_THE_CODES, READ_THE_ORIGINAL],
        )
    if not has_key and (is_exact or not text):
        raise UnavailableError(NO_KEY)
    unknown = f"‘{text}’만으로는 지번을 알 수 없습니다. " if text else ""
    return Report(
        outcome="needs_input",
        message=_known_otherwise(where),
        missing="place",
        question=f"{unknown}건물의 지번 주소를 시·군·구, 동, 번지까지 알려 주세요.",
    )


def _unavailable(
    cause: str, premises: Premises, where: Whereabouts, resources: Resources
) -> Report:
    sentences = [f"건축물대장을 조회하지 못했습니다. {cause}", _known_otherwise(where)]
    return Report(
        outcome="unavailable",
        message=" ".join(filter(None, sentences)),
        steps=[
            "정부24(gov.kr)나 세움터(eais.go.kr)에서 주소만으로 건축물대장을 열람할 수 있습니다. "
            "위반건축물 표시, 용도, 호수를 실제 집과 맞춰 보세요.",
            *([LOOK_UP_THE_PRICE] if premises.with_price else []),
            *([_GET_A_KEY] if cause == NO_KEY else []),
        ],
    )


def _known_otherwise(where: Whereabouts) -> str | None:
    """What the tables of complexes and deals say, which is no register."""
    estate = where.estates[0] if len(where.sites) == 1 else None
    building = where.home.buildings[0] if where.home and where.home.buildings else None
    facts = [
        estate and estate.approved and f"사용승인 {spell_date(estate.approved)}",
        building
        and building.built
        and not (estate and estate.approved)
        and f"{building.built}년 건축",
        estate and estate.buildings and f"{estate.buildings:,}개 동",
        estate and estate.households and f"{estate.households:,}세대",
        estate and estate.parking and f"주차 {estate.parking:,}대",
    ]
    if not any(facts):
        return None
    return f"대장이 아닌, 불러온 단지·실거래 자료에 적힌 {where.label}의 정보는 {', '.join(str(it) for it in facts if it)}입니다."


TOOL: Tool[Premises, Report] = Tool(
    name="building_register",
    team="search",
    task="건축물대장 조회",
    description="건축HUB에서 건물의 용도, 연식, 세대 수, 다가구·다세대 여부, 근린생활시설 여부와 공시가격을 조회합니다.",
    arguments=Premises,
    result=Report,
    run=run,
    intents=(Intent.BUILDING_REGISTRY,),
)
