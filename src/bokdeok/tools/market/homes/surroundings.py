"""The nearest stations, schools and parks, and with a Kakao key, shops and clinics."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from bokdeok.core.answer import Figure
from bokdeok.core.errors import UnavailableError
from bokdeok.core.intents import Intent
from bokdeok.korean.spelling import with_particle
from bokdeok.market.reference.atlas import Atlas, Chart, Facility, Point
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.market.surroundings import (
    KINDS,
    SEARCH_METRES,
    STORED_KINDS,
    Origin,
    Surroundings,
    kakao_client,
    live_origins,
    rough_origin,
    stored_origin,
    survey,
)
from bokdeok.sources.kakao import Kakao
from bokdeok.tools.base import Arguments, Resources, Tool
from bokdeok.tools.market.homes import places
from bokdeok.tools.market.homes.places import spell_metres
from bokdeok.tools.report import Report

_LEVELS = ("초등학교", "중학교", "고등학교")
_ROWS = {"station": 3, "school": 2}
_OTHER_ROWS = 3
_RADIUS = f"{SEARCH_METRES // 1000}km"
_HOW_TO_LOAD = [
    "공공데이터포털(data.go.kr)의 초중등학교 위치, 도시철도 역사, "
    "도시공원 표준데이터와 아파트 단지 정보를 받아 bokdeok import로 불러오세요.",
    "또는 카카오 REST API 키를 BOKDEOK_KAKAO_API_KEY에 넣으면 어느 주소든 바로 조회합니다.",
]

KindName = Literal[
    "station",
    "school",
    "park",
    "hospital",
    "pharmacy",
    "mart",
    "convenience_store",
    "nursery",
    "academy",
]


class Spot(Arguments):
    place: str | None = Field(
        None, max_length=places.LONGEST_PLACE, description="단지 이름, 주소, 역이나 동"
    )
    latitude: float | None = Field(
        None, ge=33, le=39, description="위도. 있으면 이 위치에서 잽니다"
    )
    longitude: float | None = Field(None, ge=124, le=132, description="경도")
    kinds: list[KindName] = Field([], description="먼저 볼 시설. 역, 학교, 공원은 늘 찾습니다")
    school: Literal["초등학교", "중학교", "고등학교"] | None = Field(
        None, description="먼저 볼 학교"
    )
    ignored: list[str] = Field([], max_length=20, description="자료가 없어 답에 밝히기만 할 시설")

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("위도와 경도를 함께 적어 주세요")
        return self


def run(spot: Spot, resources: Resources) -> Report:
    chart = resources.open(Atlas).chart()
    with kakao_client(resources.settings) as kakao:
        if not chart.kinds and not chart.estates and kakao is None:
            message = "역, 학교, 공원의 위치 자료를 불러오지 않아 주변을 살펴볼 수 없습니다."
            return Report(outcome="unavailable", message=message, steps=_HOW_TO_LOAD)
        where, caveats = places.whereabouts(spot.place or "", resources), list[str]()
        origin = _origin(spot, where, chart, kakao, caveats)
        if isinstance(origin, Report):
            return origin
        kinds = list(dict.fromkeys([*spot.kinds, *STORED_KINDS]))
        around = survey(origin.point, kinds, chart, kakao)
    _add_the_listed_station(around, where, origin)
    return _report(spot, where, origin, around, caveats + _caveats(spot, origin, around, chart))


def _origin(
    spot: Spot, where: Whereabouts, chart: Chart, kakao: Kakao | None, caveats: list[str]
) -> Origin | Report:
    if spot.latitude and spot.longitude:
        return Origin(spot.place or "그 위치", Point(spot.latitude, spot.longitude))
    if choices := where.choices or [it.label for it in where.sites if len(where.sites) > 1]:
        return places.ask_which(where.words, list(dict.fromkeys(choices)))
    if origin := stored_origin(where):
        return origin
    is_exact = bool(where.home or where.estates or where.unknown)
    is_a_district = where.places and not is_exact and not any(it.dongs for it in where.places)
    if not spot.place or (
        is_a_district and where.words == spot.place and not re.search(r"\d", spot.place)
    ):
        wide = (
            f"{with_particle(where.label, '은', '는')} 넓어서 거리를 잴 수 없습니다. "
            if spot.place
            else ""
        )
        question = (
            f"{wide}어느 집의 주변을 볼까요? 단지 이름, 주소, 가까운 역이나 동을 알려 주세요."
        )
        return Report(outcome="needs_input", missing="place", question=question)
    failure = None
    if kakao:
        try:
            if found := live_origins(where, spot.place, kakao):
                place = found[0]
                label = (
                    place.name if place.name == place.address else f"{place.name}({place.address})"
                )
                is_rough = (
                    not place.lot and not place.category and not re.search(r"\d$", place.name)
                )
                return Origin(label, Point(place.latitude, place.longitude), is_rough, is_live=True)
        except UnavailableError as error:
            failure = str(error)
            caveats.append(failure)
    if origin := rough_origin(where, chart):
        return origin
    if failure:
        return Report(
            outcome="unavailable", message=f"‘{spot.place}’의 위치를 조회하지 못했습니다. {failure}"
        )
    return Report(
        outcome="needs_input" if kakao else "unavailable",
        message=f"‘{spot.place}’의 위치를 {'찾지 못했습니다' if kakao else '불러온 자료로는 알 수 없습니다'}.",
        missing="place",
        question="시·군·구와 동을 넣은 주소나 가까운 학교 이름을 알려 주시겠어요?",
        steps=[] if kakao else _HOW_TO_LOAD,
    )


def _add_the_listed_station(around: Surroundings, where: Whereabouts, origin: Origin) -> None:
    """A listing may know a station on a line that our table lacks."""
    estate = next((it for it in where.estates if it.station and it.station_metres), None)
    if estate and estate.station and estate.station_metres:
        name, _, line = estate.station.partition(" ")
        stations = around.found.setdefault("station", [])
        if all(facility.name != name for _, facility in stations):
            stations.append(
                (estate.station_metres, Facility("station", name, line, "", origin.point))
            )
            stations.sort()


def _report(
    spot: Spot, where: Whereabouts, origin: Origin, around: Surroundings, caveats: list[str]
) -> Report:
    groups = _groups(spot, around)
    nearest = {label: found[0] for (_, label), found in groups.items() if found}
    start = f"{origin.label} 가운데쯤" if origin.is_rough else origin.label
    sentences = []
    if origin.is_rough and (where.home or where.estates or where.unknown):
        sentences.append(
            f"‘{spot.place}’의 정확한 위치는 알 수 없어 동의 가운데쯤에서 쟀습니다. 그 집에서 잰 거리와는 다릅니다."
        )
    if where.landmark and where.landmark.point != origin.point:
        metres = origin.point.metres_to(where.landmark.point)
        sentences.append(f"{where.landmark.name}까지는 직선으로 {spell_metres(metres)}입니다.")
    if (
        unknown := [KINDS[kind].label for kind in spot.kinds if kind not in around.found]
        + spot.ignored
    ):
        sentences.append(
            f"{with_particle(', '.join(unknown), '은', '는')} 자료가 없어 알 수 없습니다."
        )
    asked = {
        label
        for kind, label in groups
        if kind in spot.kinds and spot.school in (None, label if kind == "school" else spot.school)
    }
    told = [label for label in nearest if label in asked or label not in _LEVELS[1:]]
    if told:
        listed = ", ".join(
            f"{with_particle(label, '은', '는')} {_spell(*nearest[label])}" for label in told
        )
        sentences.append(
            f"{start}에서 {'' if around.live_kinds else '불러온 자료로 보면 '}가장 가까운 {listed}입니다."
        )
    if absent := [label for (_, label), found in groups.items() if not found]:
        sentences.append(
            f"{'' if told else f'{start} 주변의 '}{with_particle(', '.join(absent), '은', '는')} {_RADIUS} 안에서 찾지 못했습니다. "
            "자료에 빠져 있을 수 있어 없다고 단정할 수는 없습니다."
        )
    if around.failures and not nearest:
        sentences = [f"{start} 주변을 조회하지 못했습니다. {next(iter(around.failures.values()))}"]
    rows = [
        [
            label,
            facility.name,
            facility.detail if facility.detail != label and facility.detail else "-",
            spell_metres(metres),
        ]
        for (kind, label), found in groups.items()
        for metres, facility in found[: _ROWS.get(kind, _OTHER_ROWS)]
    ]
    return Report(
        outcome="found"
        if nearest
        else "empty"
        if groups and not around.failures
        else "unavailable",
        message=" ".join(sentences)
        or "역, 학교, 공원의 위치 자료를 불러오지 않아 주변을 살펴볼 수 없습니다.",
        figures=[] if origin.is_rough else _figures(around),
        tables=[[["시설", "이름", "구분", "직선거리"], *rows]] if rows else [],
        notes=[
            "직선거리여서 걷는 길은 더 멉니다. 배정 학교는 거리가 아니라 통학구역에 "
            "따르니 학구도안내서비스(schoolzone.emac.kr)에서 확인하세요."
        ]
        if rows
        else [],
        steps=_HOW_TO_LOAD
        if not around.live_kinds
        and not around.failures
        and (unknown != spot.ignored or not nearest)
        else [],
        caveats=caveats,
        is_estimate=origin.is_rough,
    )


def _groups(spot: Spot, around: Surroundings) -> dict[tuple[str, str], list[tuple[int, Facility]]]:
    """By kind and label, what was asked for first. Schools go by level."""
    groups = {}
    for kind in dict.fromkeys([*spot.kinds, *STORED_KINDS]):
        found = around.found.get(kind)
        if found is not None and kind == "school":
            for level in sorted(_LEVELS, key=lambda level: level != spot.school):
                groups[kind, level] = [it for it in found if level in it[1].detail]
        elif found is not None:
            groups[kind, KINDS[kind].label] = found
    return groups


def _spell(metres: int, facility: Facility) -> str:
    line = f"{facility.detail}, " if facility.kind == "station" and facility.detail else ""
    return f"{facility.name}({line}{spell_metres(metres)})"


def _figures(around: Surroundings) -> list[Figure]:
    return [
        Figure(
            name=f"{kind}_distance",
            label=f"가장 가까운 {KINDS[kind].label}까지",
            value=found[0][0],
            unit="m",
        )
        for kind, found in around.found.items()
        if found
    ]


def _caveats(spot: Spot, origin: Origin, around: Surroundings, chart: Chart) -> list[str]:
    caveats = [
        f"{failure} 실시간 조회 없이 불러온 자료만 썼습니다."
        for failure in dict.fromkeys(around.failures.values())
        if around.found
    ]
    if "station" in chart.kinds and "station" not in around.live_kinds and chart.lines:
        lines = sorted(chart.lines)
        held = ", ".join(lines) if len(lines) <= 12 else f"{len(lines)}개 노선"
        caveats.append(f"불러온 역 자료({held})에 없는 역이 더 가까울 수 있습니다.")
    if missing := [
        KINDS[kind].label for kind in STORED_KINDS if kind not in (*around.found, *spot.kinds)
    ]:
        caveats.append(f"{', '.join(missing)} 자료는 없어 살펴보지 못했습니다.")
    if origin.is_live or around.live_kinds:
        caveats.append(
            "카카오 로컬에서 방금 조회한 위치를 썼습니다. 찾으신 곳이 맞는지 주소를 확인하세요."
        )
    return caveats


TOOL: Tool[Spot, Report] = Tool(
    name="surroundings",
    team="search",
    task="주변 시설 조회",
    description="단지, 주소, 역이나 동에서 가장 가까운 역, 학교, 공원과 그 거리를 찾습니다. 카카오 키가 있으면 병원, 마트 등도 찾습니다.",
    arguments=Spot,
    result=Report,
    run=run,
    intents=(Intent.PROPERTY_INFRA_ANALYSIS,),
)
