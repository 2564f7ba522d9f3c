"""The skill `surroundings`: what is near a home."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.understanding.requests import moves, places
from bokdeok.agent.understanding.requests.evidence import changed, left_over
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent
from bokdeok.korean.name_spans import without
from bokdeok.market.names import Names
from bokdeok.market.surroundings import KINDS
from bokdeok.tools.market.homes.places import LONGEST_PLACE, whereabouts

SKILLS = ("surroundings",)
INTENTS = (Intent.PROPERTY_INFRA_ANALYSIS,)

_LEVELS = ("초등학교", "중학교", "고등학교")
_UNKNOWABLE = (
    "버스|정류[장소]|도서관|백화점|영화관|시장|카페|유흥가|체육 ?시설|수영장|치안|소음|상권"
)
_NEARBY = re.compile(
    "주변|근처|인근|인프라|입지|편의 ?시설|교통|학군|가까[운워]|가깝|거리|역세권|도보"
)
_VOCABULARY = re.compile(
    "|".join(
        [
            _NEARBY.pattern,
            "(?:초등|중|고등)학교|역|가장|제일|멀|환경|시설|걸어|걸[려리]|동네|단지|아파트|번째?",
            *(kind.words for kind in KINDS.values()),
            _UNKNOWABLE,
        ]
    )
)
_OF_THE_SPOT = ("place", "latitude", "longitude")


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    return _NEARBY.search(utterance.text) is not None


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    where = whereabouts(utterance.text, situation.resources)
    text = without(utterance.text, where.spans)
    asked, place = _facilities(text), where.words[:LONGEST_PLACE] or places.leading_name(text)
    listed = None if where.words else places.listed_home(text, situation)
    loaded = situation.resources.open(Names).loaded_districts()
    is_numbered = bool(listed and places.NUMBERED_HOME.search(text))
    is_grounded = places.is_held(where, loaded) or is_numbered
    is_named = _NEARBY.search(text) is not None
    unexplained = left_over(utterance.text, _VOCABULARY, spans=where.spans, quotes=[place or ""])

    if report := moves.report_of(situation, *SKILLS):
        is_certain = moves.is_a_choice(utterance, report)
        named = utterance.text.strip() if is_certain else place
        said = asked | ({"place": named} if named else {})
        kept = {
            name: value
            for name, value in report.arguments.items()
            if not (named if name in _OF_THE_SPOT else asked)
        }
        if said:
            yield Request(
                _move(kept | said, kept, situation),
                is_certain=is_certain,
                continues=True,
                is_named=is_named,
                given=len(changed(said, report.arguments)),
                answers=report.missing in said,
                is_grounded=is_grounded,
                left_over=unexplained,
            )

    is_new_name = place and not is_numbered
    earlier = {"place": places.earlier_place(situation)} if listed is None else listed
    spot = {"place": place} if is_new_name else earlier
    yield Request(
        _move(spot | asked, {} if is_new_name else spot, situation),
        is_named=is_named,
        given=len(asked) + bool(place or is_numbered),
        is_grounded=is_grounded,
        left_over=unexplained,
        is_incomplete=not spot.get("place"),
    )


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    if not (place := changes.get("address") or changes.get("place")):
        return move
    spot = dict.fromkeys(_OF_THE_SPOT) | {"place": place.value}
    return moves.with_arguments(move, moves.main_call(move).arguments | spot, spot, situation)


def _facilities(text: str) -> dict[str, Any]:
    positions = {
        kind: found.start() for kind, it in KINDS.items() if (found := re.search(it.words, text))
    }
    asked = {
        "kinds": sorted(positions, key=positions.__getitem__),
        "school": next((it for it in _LEVELS if it[:2] in text.replace("초품아", "초등")), None),
        "ignored": list(dict.fromkeys(re.findall(_UNKNOWABLE, text))),
    }
    return {name: value for name, value in asked.items() if value}


def _move(arguments: Mapping[str, Any], kept: Mapping[str, Any], situation: Situation) -> RunTools:
    call = moves.call_of("surroundings", arguments, situation)
    origins = moves.carried(name for name in kept if name in call.arguments)
    return RunTools(skill=SKILLS[0], intent=INTENTS[0], calls=(call,), origins=origins)
