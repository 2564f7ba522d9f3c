"""Every 시군구, by the names that people use."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bokdeok.core.datafiles import read_yaml

_HERE = Path(__file__).parent
_LONGEST_NAME = 10
_WORD_START = re.compile(r"(?<![가-힣])[가-힣]")
_GAP = re.compile(r"[ ]{0,2}")
_HOUSING = "보증금|아파트|빌라|원룸|투룸|오피스텔|주택|다가구|단독|전세|월세|반전세|매매|집|신도시|지역|소재|쪽|거주|사는|살아|살고|삽니다"
_ENDING = (
    "이?(?:요|고|구|면|라|랑|야|며)|이에요|예요|에요|이었|였|인데|입니다|임|에|이나|은|는|의|으?로"
)
_AFTER_NAME = re.compile(
    rf"(?![가-힣])|{_HOUSING}|{_ENDING}|역|권|시내|기준|[이가을를와과도만인일나](?![가-힣])"
)
_AFTER_DOUBTFUL = re.compile(
    rf"(?:에|에서|의)? ?(?:{_HOUSING}|있는|[\d.]+ ?[억천평])|(?:이?고|인데|이?면|이?요|이에요|예요|입니다|에서)(?![가-힣])|,"
)
_BEFORE_AMOUNT = re.compile(r"(?:보증금|전세|월세|연봉|소득|\d억)[은는이가]? ?$")
_ALONE = re.compile(r"(?:이?요|이에요|예요|입니다|이야|야|임)?[\s.!?~]*$")
_TOWN = re.compile(r"([가-힣]{1,5})\d{0,2}([읍면동])(?:\d가)?")


class Place(NamedTuple):
    """The smallest self-governing or administrative district."""

    # Short: 서울, 경기, 인천, 부산, 대구, 광주, 대전, 울산, 세종, 강원, 충북, 충남, 전북, 전남, 경북, 경남, 제주.
    province: str
    # 성남시 or 양평군 in a 도; empty in 서울, 세종 and the 광역시.
    city: str
    # 분당구, 강남구 or 기장군; empty in a city that has none.
    district: str
    # 정자동, only if the text named one.
    town: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self))

    def is_in(self, area: str) -> bool:
        """Whether it lies in an area written as its leading parts: "서울", "경기 성남시"."""
        return f"{self} ".startswith(f"{area} ")


class PlaceMention(NamedTuple):
    start: int
    end: int
    places: list[Place]


class _Gazetteer(NamedTuple):
    districts: list[Place]
    names: dict[str, list[Place]]
    towns: dict[str, list[Place]]
    doubtful: frozenset[str]
    ordinary: frozenset[str]


def all_places() -> list[Place]:
    return list(_gazetteer().districts)


def places_meant(text: str) -> list[Place]:
    """All that a text may mean: 25 for 서울, several for 중구 or 광주, none if it names no place."""
    meant: list[Place] = []
    for mention in find_places(text):
        meant = narrow(meant, mention.places) or list(dict.fromkeys(meant + mention.places))
    return meant


def narrow(places: Iterable[Place], others: Iterable[Place]) -> list[Place]:
    """The districts in both, each with the town that either names."""
    by_district = {other[:3]: other for other in others}
    both = ((place, by_district.get(place[:3])) for place in places)
    return [other if other.town else place for place, other in both if other]


def find_places(text: str) -> Iterator[PlaceMention]:
    """Each run of names that narrow one another, such as "성남시 분당구 정자동"."""
    end = 0
    for word in _WORD_START.finditer(text):
        if word.start() >= end and (mention := _mention_at(text, word.start())):
            end = mention.end
            yield mention


def _mention_at(text: str, start: int) -> PlaceMention | None:
    steps: list[PlaceMention] = []
    position = start
    while len(steps) < 5 and (
        step := _name_at(text, position, steps[-1].places if steps else None)
    ):
        steps.append(step)
        gap = _GAP.match(text, step.end)
        position = gap.end() if gap else step.end
    while steps and not _AFTER_NAME.match(text, steps[-1].end):
        steps.pop()
    if not steps or (len(steps) == 1 and not _stands_alone(text, steps[0])):
        return None
    return PlaceMention(start, steps[-1].end, steps[-1].places)


def _name_at(text: str, start: int, within: list[Place] | None) -> PlaceMention | None:
    known = _gazetteer()
    for end in range(min(len(text), start + _LONGEST_NAME), start + 1, -1):
        name = text[start:end]
        places = known.names.get(name, [])
        if town := _TOWN.fullmatch(name):
            towns = known.towns.get(town[1] + town[2], [])
            if within:
                places = narrow(within, towns) or places
            # Out of the blue, 변동 and 이동 are not towns, and 면 is a verb ending.
            elif len(town[1]) > 1 and town[2] != "면":
                places = places or towns
        # People put 전남 before 광주 to tell it from the one in 경기.
        if places and within and name.startswith("광주") and within[0].province == "전남":
            return PlaceMention(start, end, known.names["광주광역시"])
        # "서울 예산 5억" fails here, but "성남 수정" and "충남 예산" pass.
        if places := narrow(within, places) if within and places else places:
            return PlaceMention(start, end, places)
    return None


def _stands_alone(text: str, name: PlaceMention) -> bool:
    known, word = _gazetteer(), text[name.start : name.end]
    if name.start == 0 and _ALONE.match(text, name.end):
        return True
    if word in known.doubtful:
        before = text[max(0, name.start - 6) : name.start]
        is_amount = word == "이천" and _BEFORE_AMOUNT.search(before)
        return not is_amount and bool(_AFTER_DOUBTFUL.match(text, name.end))
    return word not in known.ordinary


@cache
def _gazetteer() -> _Gazetteer:
    districts = []
    names, towns = defaultdict[str, list[Place]](list), defaultdict[str, list[Place]](list)
    for line in (_HERE / "districts.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        province, city, district, its_towns = line.split("\t")
        place = Place(province, city, district)
        districts.append(place)
        short = [name[:-1] for name in (city, district) if len(name) > 2]
        for name in {province, city, district, *short} - {""}:
            names[name].append(place)
        for town in its_towns.split():
            towns[town].append(place._replace(town=town))
    words = read_yaml(_HERE / "place_names.yaml")
    for aliases, areas in words["aliases"].items():
        places = [place for area in areas for place in _places_in(area, districts)]
        for alias in aliases.split():
            names[alias] += places
    doubtful, ordinary = (frozenset(words[key].split()) for key in ("doubtful", "ordinary"))
    return _Gazetteer(districts, dict(names), dict(towns), doubtful, ordinary)


def _places_in(area: str, districts: list[Place]) -> list[Place]:
    district, _, town = area.rpartition(" ")
    if town.endswith("동"):
        return [place._replace(town=town) for place in districts if place.is_in(district)]
    return [place for place in districts if place.is_in(area)]
