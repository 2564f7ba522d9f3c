"""The skills `search` (homes that meet every condition) and `recommend` (the best within a budget)."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.dialogue.state import LastReport
from bokdeok.agent.understanding.requests import moves, places
from bokdeok.agent.understanding.requests.evidence import POINTS_BACK, changed, left_over
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.requests.search_wishes import (
    FEATURES,
    VOCABULARY,
    Said,
    read_wishes,
)
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.core.intents import Intent
from bokdeok.market.names import Names
from bokdeok.market.reference.whereabouts import Whereabouts
from bokdeok.tools.market.homes.places import whereabouts
from bokdeok.tools.market.homes.wishes import Wishes

SKILLS = ("search", "recommend")
INTENTS = (Intent.PROPERTY_SEARCH, Intent.PROPERTY_RECOMMENDATION)

_TOOLS = {"search": "property_search", "recommend": "property_recommendation"}
_NEXT_PAGE = re.compile(
    r"더 ?(?:보여|없|있|찾|줘|알려)|다음 ?(?:것|거|목록|페이지|쪽)|더 ?보기|^\W*더\W*$|또 ?없"
)
_ASKS_FOR_HOMES = re.compile(
    "(?:아파트|빌라|오피스텔|룸|매물|단지|집|곳)[은는을를이가]? ?(?:좀 )?(?:찾아|추천|알려|보여|있[어나을는]|어디)"
)
_RECOMMENDS = re.compile("추천|골라|어디가 ?(?:좋|나[을아은])|살기 ?좋|살 ?만한")
_OWN_WORDS = re.compile(rf"매물|추천|{_ASKS_FOR_HOMES.pattern}")
_BUDGET = ("least_price", "most_price", "least_rent", "most_rent")
# The budget that is remembered for each kind of deal, as arguments and facts.
_REMEMBERED_BUDGET = {
    "sale": {"most_price": "price"},
    "jeonse": {"most_price": "deposit"},
    "wolse": {"most_price": "deposit", "most_rent": "rent"},
}


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    return _OWN_WORDS.search(utterance.text) is not None


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    text, where = utterance.text, whereabouts(utterance.text, situation.resources)
    is_grounded = places.is_held(where, situation.resources.open(Names).loaded_districts())
    if report := moves.report_of(situation, *SKILLS):
        yield from _continuing(utterance, where, report, situation, is_grounded=is_grounded)
    said = read_wishes(utterance, where, {})
    earlier = _from_the_conversation(text, said.arguments, situation)
    stated = earlier | said.arguments
    remembered = _remembered(stated, situation)
    arguments = remembered | stated | {"remembered": list(remembered)}
    recommends = _RECOMMENDS.search(text) is not None
    for skill in SKILLS:
        yield Request(
            _move(skill, arguments, earlier, situation),
            is_named=recommends if skill == "recommend" else not recommends and _asks(text),
            given=_count(said.arguments),
            is_grounded=is_grounded,
            left_over=_left_over(text, where, said),
            is_incomplete=not arguments.keys() & {"place", *(_BUDGET * (skill == "recommend"))},
        )


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    values, before = moves.values_of(changes), moves.main_call(move).arguments
    said: dict[str, Any] = {n: values[n] for n in ("place", "deal", "home_type") if n in values}
    for fact, limit in (("price", "price"), ("deposit", "price"), ("rent", "rent")):
        if fact in values:
            said |= {f"most_{limit}": values[fact], f"least_{limit}": None}
    if "area" in values:
        area = float(values["area"])
        said |= {"least_area": round(0.95 * area), "most_area": round(1.05 * area)}
    arguments = _merged({**before, "page": None}, said)
    return _move(move.skill, arguments, arguments.keys() - said.keys(), situation)


def _from_the_conversation(
    text: str, said: Mapping[str, Any], situation: Situation
) -> dict[str, Any]:
    """ "그 동네 매물은요?" takes up the place, deal and kind of home last spoken of."""
    if "place" in said or "말고" in text or not POINTS_BACK.search(text):
        return {}
    report = situation.report
    known = {**moves.values_of(situation.facts), **(report.arguments if report else {})}
    found = {name: known.get(name) for name in ("deal", "home_type")}
    found["place"] = places.earlier_place(situation)
    return {n: it for n, it in found.items() if it not in (None, "non_apartment") and n not in said}


def _remembered(said: Mapping[str, Any], situation: Situation) -> dict[str, Any]:
    """Preferences for what the message leaves open. A budget of its own leaves the deal to it."""
    kept = situation.preferences
    found: dict[str, Any] = {"place": kept["place"]} if "place" in kept.keys() - said.keys() else {}
    deal = str(kept.get("deal") or ("wolse" if "rent" in kept else said.get("deal", "")))
    is_for_a_room = said.get("short_term") or said.get("rooms") in (1, 2)
    is_for_a_purchase = situation.case.side == "buyer"
    contradicts = is_for_a_room if deal == "sale" else is_for_a_purchase
    if said.keys() & set(_BUDGET) or said.get("deal", deal) != deal:
        return found
    if "deal" not in said:
        if contradicts or deal not in _REMEMBERED_BUDGET:
            return found
        found["deal"] = deal
    budget = _REMEMBERED_BUDGET.get(deal, {})
    return found | {argument: kept[fact] for argument, fact in budget.items() if fact in kept}


def _continuing(
    utterance: Utterance,
    where: Whereabouts,
    report: LastReport,
    situation: Situation,
    *,
    is_grounded: bool,
) -> Iterator[Request]:
    text, before = utterance.text, dict[str, Any](report.arguments)
    reading = read_wishes(utterance, where, before)
    said, is_certain = dict(reading.arguments), moves.is_a_choice(utterance, report)
    if is_certain:
        said = {"place": text.strip()}
    is_whole = (
        "place" in said and len(said.keys() & {"deal", "home_type", "rooms", "most_price"}) > 1
    )
    if is_whole and not report.missing and not POINTS_BACK.search(text):
        return
    for name, change in reading.changes.items():
        if isinstance(most := before.get(name), int):
            said |= {name: max(most + change, 0), name.replace("most", "least"): None}
    for name in ("features", "unwanted"):
        kept = [
            it
            for it in before.get(name, [])
            if not re.search(FEATURES.get(it, re.escape(it)), text)
        ]
        if kept != before.get(name, []) or name in said:
            said[name] = [*kept, *said.get(name, [])]
    news, asks_for_more = changed(said, before), _NEXT_PAGE.search(text) is not None
    if not (news or asks_for_more or is_certain or (said and _asks(text))):
        return
    page = before.get("page", 1) + 1 if asks_for_more and not news else 1
    arguments = _merged(before, said) | {"page": page}
    yield Request(
        _move(report.skill, arguments, arguments.keys() - said.keys(), situation),
        is_certain=is_certain,
        continues=True,
        is_named=asks_for_more or _asks(text),
        given=_count(news) + (page > 1),
        answers=report.missing in said or (report.missing == "most_price" and "most_rent" in said),
        is_grounded=is_grounded,
        left_over=_left_over(text, where, reading),
    )


def _merged(before: Mapping[str, Any], said: Mapping[str, Any]) -> dict[str, Any]:
    """The new conditions over those of the old that still hold."""
    dropped = {"rooms"} if said.keys() & {"rooms", "home_type"} else set()
    deal = before.get("deal")
    if deal not in (None, "lease", said.get("deal", deal)):
        # A budget for one kind of deal says nothing of another.
        dropped.update(_BUDGET)
    if said.get("rooms") in (1, 2):
        dropped.add("home_type")
    kept = {name: value for name, value in before.items() if name not in dropped}
    remembered = [
        name for name in before.get("remembered", []) if name in kept.keys() - said.keys()
    ]
    return {**kept, **said, "remembered": remembered}


def _move(
    skill: str, arguments: Mapping[str, Any], earlier: Iterable[str], situation: Situation
) -> RunTools:
    call = moves.call_of(_TOOLS[skill], arguments, situation)
    wishes = Wishes.model_construct(deal=arguments.get("deal"))
    origins = moves.carried(sorted(call.arguments.keys() & {*earlier} - {"page", "remembered"}))
    for name in arguments.get("remembered", []):
        origins.pop(name, None)
        origins[wishes.fact_name(name)] = "memory"
    return RunTools(
        skill=skill, intent=INTENTS[SKILLS.index(skill)], calls=(call,), origins=origins
    )


def _asks(text: str) -> bool:
    return bool(_ASKS_FOR_HOMES.search(text) or re.search("매물|찾아 ?[줘주봐]|구해 ?[줘주]", text))


def _count(arguments: Iterable[str]) -> int:
    """Both ends of a range are one condition."""
    return len({re.sub("^(?:least|most)_", "", name) for name in arguments} - {"ignored"})


def _left_over(text: str, where: Whereabouts, said: Said) -> float:
    return left_over(text, VOCABULARY, spans=where.spans, quotes=said.quotes, unused=said.unused)
