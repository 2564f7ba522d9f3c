"""The skill `register`: a building's 건축물대장 and official price."""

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
from bokdeok.market.names import Names
from bokdeok.market.reference.addresses import lot_address
from bokdeok.market.reference.whereabouts import words_at
from bokdeok.tools.market.homes.places import LONGEST_PLACE, whereabouts

SKILLS = ("register",)
INTENTS = (Intent.BUILDING_REGISTRY,)

_BLOCK = re.compile(r"(?<![가-힣\dA-Za-z-])제?(\d{1,4}|[A-Za-z가나다라마]) ?동(?![가-힣]{2})")
_UNIT = re.compile(r"(?<![\d-])([Bb]?\d{1,4}) ?호(?!선)")
_PRICE = "공시 ?(?:가격|가|지가)|(?:공동|개별) ?주택 ?가격"
_OWN_WORDS = re.compile(f"{_PRICE}|건축물 ?대장|용도|연식|준공|사용 ?승인|세대 ?수|근생|위반 ?건축")
_OF_THE_REGISTER = re.compile(f"{_OWN_WORDS.pattern}|면적|주차|위반|다가구|다세대")
_VOCABULARY = re.compile(
    f"{_OF_THE_REGISTER.pattern}|{_BLOCK.pattern}|{_UNIT.pattern}|번지|주소|건물|아파트|빌라|단지|열람|떼|지[어은]|번째?"
)


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    return _OWN_WORDS.search(utterance.text) is not None


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    text = utterance.text
    block, unit = _BLOCK.search(text), _UNIT.search(text)
    found = {"block": block and block[1], "unit": unit and unit[1]}
    said: dict[str, Any] = {name: value for name, value in found.items() if value}
    said |= {"with_price": True} if re.search(_PRICE, text) else {}
    rest = _UNIT.sub(_blank, _BLOCK.sub(_blank, text))
    where = whereabouts(rest, situation.resources)
    # Here a bare number after a 동 is its lot, and never a size.
    spans = sorted({*where.spans, *(lot_address(rest) or ())})
    listed = None if spans else places.listed_home(text, situation)
    is_numbered = bool(listed and places.NUMBERED_HOME.search(text))
    place = words_at(rest, spans)[:LONGEST_PLACE] or (None if listed else places.leading_name(rest))
    loaded = situation.resources.open(Names).loaded_districts()
    is_grounded = places.is_held(where, loaded) or is_numbered
    is_named = _OF_THE_REGISTER.search(text) is not None
    unexplained = left_over(text, _VOCABULARY, spans=spans, quotes=[place or ""])
    said |= {"place": place} if place else {}

    if report := moves.report_of(situation, *SKILLS):
        is_certain = moves.is_a_choice(utterance, report)
        own = {"place": text.strip()} if is_certain else said
        # Another building has other units.
        is_elsewhere = "place" in own and not report.missing
        kept = {
            n: it for n, it in report.arguments.items() if n == "with_price" or not is_elsewhere
        }
        if own or is_named:
            yield Request(
                _move(kept, own, situation),
                is_certain=is_certain,
                continues=True,
                is_named=is_named,
                given=len(changed(own, report.arguments)),
                answers=report.missing in own,
                is_grounded=is_grounded,
                left_over=unexplained,
            )

    if situation.case.matters and not any(s.asks or s.requests for s in utterance.sentences):
        # In the middle of a matter, an address or what a register shows is only being told.
        return
    address = situation.facts.get("address")
    earlier = places.earlier_place(situation)
    if listed is not None:
        earlier = listed.get("place")
    elif address and not (
        situation.report and situation.report.skill in ("market", "price", *SKILLS)
    ):
        earlier = str(address.value)[:LONGEST_PLACE]
    yield Request(
        _move({"place": earlier}, said, situation),
        is_named=is_named,
        given=len(said) + is_numbered,
        is_grounded=is_grounded,
        left_over=unexplained,
        is_incomplete=not (place or earlier),
    )


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    if not (place := changes.get("address") or changes.get("place")):
        return move
    premises = {"place": place.value, "block": None, "unit": None}
    arguments = moves.main_call(move).arguments | premises
    return moves.with_arguments(move, arguments, premises, situation)


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _move(kept: Mapping[str, Any], said: Mapping[str, Any], situation: Situation) -> RunTools:
    call = moves.call_of("building_register", {**kept, **said}, situation)
    origins = moves.carried(name for name in call.arguments if name not in said)
    return RunTools(skill=SKILLS[0], intent=INTENTS[0], calls=(call,), origins=origins)
