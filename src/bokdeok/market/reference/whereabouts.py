"""The place that a message names: a region, a complex, an address, or a station or school."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bokdeok.korean.name_spans import Span, road_addresses, stems, words
from bokdeok.korean.places import places_meant
from bokdeok.market.names import Location, Names, Resolution
from bokdeok.market.names.matching import match_names
from bokdeok.market.reference.addresses import (
    EITHER,
    districts_meant,
    lot_address,
    split_address,
)
from bokdeok.market.reference.atlas import Chart, Estate, Facility, are_one, lies_in

_LONGEST_TEXT = 1000
_SAME_STATION_METRES = 1000
_LANDMARK = re.compile(
    r"(?<![가-힣\d])(?:[가-힣][가-힣\d]{1,11}?(?:역|학교|공원|초|중|고)|서울숲)"
    r"(?=[^가-힣]|$|근처|주변|인근|앞|에|까지|부터|이랑|[이가은는을를의와과랑쪽요])"
)
_NO_STATION = re.compile(
    r"(?:지|구|권|영|전철|하철|기차|광|수도권|가까운|무슨|어느|환승|내|방|번|무)역$"
)
_RULED_OUT = re.compile(r"\S+ ?(?:말고|빼고|제외|아니고)")
_SCHOOL_ENDINGS = {"초": "초등학교", "중": "중학교", "고": "고등학교"}


@dataclass(frozen=True)
class Whereabouts:
    # The words that name it, from which it can be found again.
    words: str = ""
    spans: tuple[Span, ...] = ()
    # Regions, or one lot.
    places: tuple[Location, ...] = ()
    # What the tables of complexes and listings hold under the name or at the address.
    estates: tuple[Estate, ...] = ()
    landmark: Facility | None = None
    # Labels of what an ambiguous name may mean.
    choices: tuple[str, ...] = ()
    # A building or station that nothing loaded is called.
    unknown: str | None = None

    @property
    def home(self) -> Location | None:
        return next((place for place in self.places if place.is_home), None)

    @property
    def sites(self) -> list[Estate]:
        """One of the estates for each separate complex."""
        return [
            estate
            for index, estate in enumerate(self.estates)
            if not any(are_one(estate, other) for other in self.estates[:index])
        ]

    @property
    def label(self) -> str:
        if self.home:
            return self.home.label
        if len(self.sites) == 1:
            return self.estates[0].label
        if self.landmark and not self.estates:
            return self.landmark.name
        return self.words if self.estates else ", ".join(place.label for place in self.places)


def locate(text: str, names: Names, chart: Chart, near: Sequence[str] = ()) -> Whereabouts:
    """`near` is the districts that settle an ambiguous name."""
    text = _RULED_OUT.sub(lambda match: " " * len(match[0]), text[:_LONGEST_TEXT])
    marked, landmarks = next(_landmarks(text, chart), (None, []))
    whole = names.resolve(text, near=near)
    # "강남역" is not 강남구, though 강남역아이파크 is a building.
    is_named_after = marked and (
        _holds(whole, marked) or _estates(text, chart, (), [], within=marked)
    )
    if marked and is_named_after:
        marked, landmarks = None, []
    found = names.resolve(_blank(text, marked), near=near) if marked and landmarks else whole
    found = _with_listed_areas(text, _settled(found, chart), chart)

    taken = [span for span in found.spans if span.text != found.unknown]
    where = Whereabouts(places=found.locations, choices=tuple(it.label for it in found.choices))
    spans = [*found.spans, *filter(None, [marked]), *_addresses(text, found)]
    if home := where.home:
        named = [estate for building in home.buildings for estate in chart.estates_of(building)]
        where = replace(where, estates=tuple(chart.with_twins(named or chart.estates_at(home))))
    elif not any(choice.is_home for choice in found.choices):
        regions = found.locations or found.choices
        if match := _estates(text, chart, regions, [*taken, *filter(None, [marked])]):
            where = replace(where, estates=tuple(chart.with_twins(match[0])), choices=())
            spans += match[1]
        else:
            is_unplaced = marked and not landmarks
            where = replace(
                where, unknown=found.unknown or (marked.text if marked and is_unplaced else None)
            )
    if not where.estates and len(where.places) == 1 and taken:
        where = replace(where, places=(_as_town(where.places[0], taken[0].text),))
    if landmarks:
        where = _with_landmark(where, landmarks, text)
    return replace(where, words=words_at(text, spans), spans=tuple(spans))


def _landmarks(text: str, chart: Chart) -> Iterator[tuple[Span, list[Facility]]]:
    """A station that is not loaded comes with no facility."""
    for match in _LANDMARK.finditer(text):
        word = match[0]
        full = word[:-1] + _SCHOOL_ENDINGS.get(word[-1], word[-1])
        held = [*chart.named.get(full, []), *chart.named.get(f"서울{full}", [])]
        is_a_kind = word in ("근린공원", "어린이공원", "체육공원", "소공원", "한강공원", "호수공원")
        # A short form such as 대치초 counts only where it could be little else.
        is_doubtful = full != word and not re.match(
            r" ?(?:근처|주변|인근|앞|까지|배정|학군|도보)", text[match.end() :]
        )
        if (held and not is_a_kind and not is_doubtful) or (
            word.endswith("역") and not _NO_STATION.search(word)
        ):
            yield Span(*match.span(), word), held


def _with_landmark(where: Whereabouts, held: list[Facility], text: str) -> Whereabouts:
    def is_meant(facility: Facility) -> bool:
        district, dong, _ = split_address(facility.address)
        is_on_line = facility.kind == "station" and facility.detail and facility.detail in text
        return bool(is_on_line) or any(lies_in(district, dong, place) for place in where.places)

    held = list(filter(is_meant, held)) or held
    home = next((estate.point for estate in where.estates if estate.point), None)
    if home:
        return replace(where, landmark=min(held, key=lambda it: home.metres_to(it.point)))
    if all(held[0].point.metres_to(other.point) <= _SAME_STATION_METRES for other in held):
        return replace(where, landmark=held[0])
    labels = (
        f"{' '.join(split_address(it.address)[:2]).strip() or it.detail} {it.name}" for it in held
    )
    return replace(where, choices=tuple(dict.fromkeys(labels)))


def _estates(
    text: str,
    chart: Chart,
    regions: Sequence[Location],
    taken: list[Span],
    within: Span | None = None,
) -> tuple[list[Estate], list[Span]] | None:
    """With `within`, only a whole name that is longer than that span and holds it."""
    districts = {district for region in regions for district in region.districts}
    entries = [
        entry
        for entry, estate in chart.estates.items()
        if (within is None or within.text in estate.name)
        and (not districts or districts & districts_meant(estate.district, estate.dong))
    ]
    match = match_names(text, entries, taken)
    if not match or (within and not any(_is_wider(span, within) for span in match.spans)):
        return None
    found = [chart.estates[entry] for entry in entries if entry.building in match.buildings]
    inside = [
        it for it in found if any(lies_in(it.district, it.dong, region) for region in regions)
    ]
    # A name that holds its 동 settles the matter; otherwise 대치동 현대 is no other 동's 현대.
    is_elsewhere = regions and not inside and not any(span.overlaps(taken) for span in match.spans)
    return None if is_elsewhere else (inside or found, match.spans)


def _as_town(place: Location, name: str) -> Location:
    """The gazetteer takes 잠실 for all of 송파구, which is too wide to look for a home in."""
    word = name.split()[-1]
    if place.dongs or len(place.districts) != 1 or word[:2] in place.districts[0]:
        return place
    towns = [it for it in places_meant(f"{place.districts[0]} {word}동") if it.town]
    return Location(str(towns[0]), place.districts, (towns[0].town,)) if towns else place


def _holds(found: Resolution, marked: Span) -> bool:
    is_home = any(place.is_home for place in (*found.locations, *found.choices))
    return is_home and (any(_is_wider(span, marked) for span in found.spans))


def _is_wider(span: Span, other: Span) -> bool:
    return span.start <= other.start and other.end <= span.end and span[:2] != other[:2]


def _settled(found: Resolution, chart: Chart) -> Resolution:
    """Of regions that share a name, the one with listings is meant."""
    listed = [
        place
        for place in found.choices
        if not place.is_home and any(lies_in(*area, place) for area in chart.listed_areas)
    ]
    if len(listed) != 1:
        return found
    return replace(found, locations=(*found.locations, *listed), choices=())


def _with_listed_areas(text: str, found: Resolution, chart: Chart) -> Resolution:
    """A place that only the listings know, such as a 동 newer than the gazetteer."""
    if found.locations or found.choices:
        return found
    for word in reversed(words(text)):
        for stem in stems(word.text):
            in_town = [area for area in chart.listed_areas if stem in area[1].split(EITHER)]
            areas = in_town or [area for area in chart.listed_areas if stem in area[0].split()]
            if areas:
                districts = sorted({name for area in areas for name in districts_meant(*area)})
                place = Location(stem, tuple(districts), (stem,) if in_town else ())
                return replace(found, locations=(place,), spans=(*found.spans, word))
    return found


def _addresses(text: str, found: Resolution) -> list[Span]:
    """An address that only a live service or the 법정동 table can place."""
    if any(place.is_home for place in (*found.locations, *found.choices)):
        return []
    lot = lot_address(text)
    if lot and (not lot[1].text.isdecimal() or lot[0].text.endswith("리")):
        return list(lot)
    return [
        road
        for road in road_addresses(text)
        if not re.match(r"\S*으로 |\S{1,2} ", road.text) or road.text[:2] == "종로"
    ][:1]


def _blank(text: str, span: Span) -> str:
    return text[: span.start] + " " * (span.end - span.start) + text[span.end :]


def words_at(text: str, spans: Sequence[Span]) -> str:
    """The covered parts of the text, in their order."""
    covered = {index for span in spans for index in range(span.start, span.end)}
    return " ".join("".join(c if index in covered else " " for index, c in enumerate(text)).split())
