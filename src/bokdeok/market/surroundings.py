"""Where a place is, and the stations, schools, parks and shops around it."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from bokdeok.core.errors import UnavailableError
from bokdeok.core.settings import Settings
from bokdeok.market.names import Location
from bokdeok.market.reference.atlas import Chart, Facility, Point
from bokdeok.market.reference.layouts import station_name
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.sources.kakao import Kakao, Located

SEARCH_METRES = 2000
_SCHOOL_LEVEL = re.compile("초등학교|중학교|고등학교")
_PARALLEL_LOOK_UPS = 6


class Kind(NamedTuple):
    label: str
    # Kakao's category code, or the word to search for where it has none.
    query: str
    # How people ask for it.
    words: str


KINDS = {
    "station": Kind("역", "SW8", "지하철|전철|역세권|(?<![지구])역(?![가-힣])|역[이은까과이]|교통"),
    "school": Kind("학교", "SC4", "학교|학군|초품아|통학|초등|교육"),
    "park": Kind("공원", "공원", "공원|산책|숲세권|녹지"),
    "hospital": Kind("병원", "HP8", "병원|의원|응급실|내과|소아과|의료"),
    "pharmacy": Kind("약국", "PM9", "약국"),
    "mart": Kind("대형마트", "MT1", "마트|장보|장을 ?[보봐]|코스트코"),
    "convenience_store": Kind("편의점", "CS2", "편의점"),
    "nursery": Kind("어린이집·유치원", "PS3", "어린이집|유치원"),
    "academy": Kind("학원", "AC5", "학원"),
}
# The kinds that can also be imported.
STORED_KINDS = ("station", "school", "park")


class Origin(NamedTuple):
    label: str
    point: Point
    # Only the middle of a 동 is known.
    is_rough: bool = False
    is_live: bool = False


@dataclass
class Surroundings:
    # Nearest first, each with its distance. A kind that no source covers is absent.
    found: dict[str, list[tuple[int, Facility]]] = field(default_factory=dict)
    live_kinds: set[str] = field(default_factory=set)
    # Why Kakao could not be asked, by kind.
    failures: dict[str, str] = field(default_factory=dict)


@contextmanager
def kakao_client(settings: Settings) -> Iterator[Kakao | None]:
    """None without a key."""
    key = settings.kakao_api_key.get_secret_value().strip() if settings.kakao_api_key else ""
    if not key:
        yield None
        return
    with closing(Kakao(settings.kakao_api_url, key)) as kakao:
        yield kakao


def stored_origin(where: Whereabouts) -> Origin | None:
    if point := next((estate.point for estate in where.estates if estate.point), None):
        return Origin(where.label, point)
    if where.landmark and not (where.home or where.estates or where.unknown):
        return Origin(where.landmark.name, where.landmark.point)
    return None


def live_origins(where: Whereabouts, words: str, kakao: Kakao) -> list[Located]:
    """By its address if it has one, or else by name. Raises UnavailableError."""
    if home := where.home:
        number = f"{home.dongs[0]} {home.lot}" if home.lot else home.road_address
        return kakao.addresses(f"{home.districts[0]} {number}")[:1]
    if where.estates and where.estates[0].road_address:
        return kakao.addresses(where.estates[0].road_address)[:1]
    is_named = where.unknown or where.estates
    return ([] if is_named else kakao.addresses(words)) or kakao.places(words)[:1]


def rough_origin(where: Whereabouts, chart: Chart) -> Origin | None:
    place = where.home or (where.places[0] if len(where.places) == 1 else None)
    if place is None or not place.dongs:
        return None
    town = Location("", place.districts, place.dongs)
    label = f"{place.districts[0]} {place.dongs[0]}" if place.is_home else place.label
    point = chart.middle_of(town)
    return Origin(label, point, is_rough=True) if point else None


def survey(point: Point, kinds: Sequence[str], chart: Chart, kakao: Kakao | None) -> Surroundings:
    """Live where there is a key, and from the loaded tables as well."""
    result = Surroundings()
    for kind in kinds:
        if kind in chart.kinds:
            result.found[kind] = chart.around(point, kind, SEARCH_METRES)
    if kakao:
        with ThreadPoolExecutor(_PARALLEL_LOOK_UPS) as pool:
            asked = {kind: pool.submit(_live, point, kind, kakao) for kind in kinds}
        for kind, future in asked.items():
            try:
                result.found[kind] = sorted([*result.found.get(kind, []), *future.result()])
                result.live_kinds.add(kind)
            except UnavailableError as error:
                result.failures[kind] = str(error)
    result.found = {kind: merged(found) for kind, found in result.found.items()}
    return result


def merged(found: Sequence[tuple[int, Facility]]) -> list[tuple[int, Facility]]:
    """One entry for each name. A station, which is listed once a line, gets all its lines."""
    kept: dict[str, tuple[int, Facility]] = {}
    for metres, facility in sorted(found):
        nearest, first = kept.setdefault(facility.name, (metres, facility))
        if facility.kind == "station" and facility.detail not in first.detail.split(", "):
            lines = ", ".join(filter(None, (first.detail, facility.detail)))
            kept[facility.name] = nearest, first._replace(detail=lines)
    return list(kept.values())


def _live(point: Point, kind: str, kakao: Kakao) -> list[tuple[int, Facility]]:
    found = []
    for place in kakao.around(*point, SEARCH_METRES, KINDS[kind].query):
        name, detail = place.name, place.category.rpartition(" > ")[2]
        if kind == "station":
            name, _, detail = place.name.partition(" ")
            name = station_name(name)
        elif kind == "school" and (level := _SCHOOL_LEVEL.search(place.category + name)):
            detail = level[0]
        there = Point(place.latitude, place.longitude)
        # A search for the word also finds the shops and car parks named after a park.
        is_a_park = "공원" in place.category and "시설" not in detail
        if (kind != "park" or is_a_park) and point.metres_to(there) <= SEARCH_METRES:
            found.append(
                (point.metres_to(there), Facility(kind, name, detail, place.address, there))
            )
    return found
