"""The regions that a text names, by the gazetteer and by what is loaded."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bokdeok.korean.name_spans import Span, is_ordinary, stems, words
from bokdeok.korean.places import all_places, find_places
from bokdeok.market.names.directory import Directory
from bokdeok.market.names.location import Location

# New towns that are a few 동 of a district, or of several.
_NEW_TOWNS = {
    "판교": {"경기 성남시 분당구": "판교동 삼평동 백현동 운중동"},
    "위례": {
        "경기 성남시 수정구": "창곡동",
        "경기 하남시": "학암동",
        "서울 송파구": "장지동 거여동",
    },
    "광교": {"경기 수원시 영통구": "이의동 하동 원천동", "경기 용인시 수지구": "상현동"},
}
_NATION = ("전국", "우리나라")


class Spot(NamedTuple):
    district: str
    town: str = ""


class Region(NamedTuple):
    span: Span
    spots: list[Spot]
    # The spots are different places of one name, not the parts of one place.
    is_ambiguous: bool = False


def find_regions(text: str, directory: Directory, near: Sequence[str]) -> list[Region]:
    """`near` is the districts that settle an ambiguous name."""
    known = list(_in_gazetteer(text, directory))
    regions: list[Region] = []
    for region in sorted([*known, *_in_data(text, directory, known)]):
        if regions and (both := _narrowed(regions[-1], region)):
            regions[-1] = both
        else:
            regions.append(region)
    others = [spot.district for r in regions if not r.is_ambiguous for spot in r.spots]
    return [_settled(region, [others, near, list(directory.dongs)]) for region in regions]


def locations_of(region: Region, directory: Directory) -> list[Location]:
    """One, unless it is ambiguous."""
    if not region.is_ambiguous:
        return [_location(region.span.text, region.spots, directory)]
    groups: dict[str, list[Spot]] = {}
    for spot in region.spots:
        is_metropolis = not spot.town and region.span.text == spot.district.split()[0]
        groups.setdefault(
            f"{region.span.text}광역시" if is_metropolis else " ".join(spot), []
        ).append(spot)
    return [_location(label, spots, directory) for label, spots in groups.items()]


def _location(label: str, spots: list[Spot], directory: Directory) -> Location:
    dongs = [
        dong
        for district, town in spots
        if town
        for dong in [
            name
            for name in directory.dongs.get(district, [])
            if re.fullmatch(rf"{re.escape(town)}(?:\d+가| .+)?", name)
        ]
        or [town]
    ]
    districts = tuple(dict.fromkeys(spot.district for spot in spots))
    return Location(
        " ".join(spots[0]).strip() if len(spots) == 1 else label, districts, tuple(dongs)
    )


def _in_gazetteer(text: str, directory: Directory) -> Iterator[Region]:
    for start, end, places in find_places(text):
        span = Span(start, end, text[start:end])
        last = span.text.split()[-1]
        spots = [Spot(str(place._replace(town="")), place.town) for place in places]
        if last in _NEW_TOWNS:
            districts = {spot.district for spot in spots}
            towns = [(d, names) for d, names in _NEW_TOWNS[last].items() if d in districts]
            yield Region(span, [Spot(d, town) for d, names in towns for town in names.split()])
            continue
        held = [Spot(*town) for town in directory.towns.get(last, [])]
        if exact := [spot for spot in held if any(spot.district == s.district for s in spots)]:
            # "금호동4가", which the gazetteer knows only as 금호동.
            spots = [next((e for e in exact if e.district == s.district), s) for s in spots]
        if last == span.text:
            spots += [spot for spot in held if spot not in spots]
        shares_a_name = len({place.province for place in places if last[:2] in str(place)}) > 1
        yield Region(span, spots, len(spots) > 1 and (bool(spots[0].town) or shares_a_name))


def _in_data(text: str, directory: Directory, known: list[Region]) -> Iterator[Region]:
    ends = [region.span.end for region in known]
    for word in words(text):
        if word.overlaps(region.span for region in known):
            continue
        leads = not text[: word.start].replace("그럼", "").strip()
        is_placed = leads or word.start - 1 in ends
        for stem in stems(word.text):
            span = Span(word.start, word.start + len(stem), stem)
            towns = directory.towns.get(stem, []) if is_placed or len(stem) > 2 else []
            # "서현" and "서현역" for 서현동.
            short = stem.removesuffix("역")
            if not towns and len(short) > 1 and (leads or short != stem) and not is_ordinary(short):
                towns = directory.towns.get(f"{short}동", [])
            if stem in _NATION:
                everywhere = {*map(str, all_places()), *directory.dongs}
                yield Region(span, [Spot(district) for district in sorted(everywhere)])
            elif stem in directory.other_districts:
                yield Region(span, [Spot(name) for name in directory.other_districts[stem]])
            elif towns and not is_ordinary(stem):
                yield Region(span, [Spot(*town) for town in towns], len(towns) > 1)
            else:
                continue
            ends.append(span.end)
            break


def _narrowed(outer: Region, inner: Region) -> Region | None:
    """ "분당에 있는 정자동" is one place, and "정자동과 수내동" two."""
    spots = [
        spot
        for spot in inner.spots
        if any(spot.district == o.district and spot.town.startswith(o.town) for o in outer.spots)
    ]
    if not spots:
        return None
    span = Span(outer.span.start, inner.span.end, inner.span.text)
    return Region(span, spots, inner.is_ambiguous and len(spots) > 1)


def _settled(region: Region, preferences: list[Sequence[str]]) -> Region:
    for districts in preferences:
        spots = [spot for spot in region.spots if spot.district in districts]
        if region.is_ambiguous and spots:
            region = Region(region.span, spots, len(spots) > 1)
    return region
