"""The skills `market` (statistics and trends) and `price` (one home's value).

Either goes on from the other's report, so they are read together.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bokdeok.agent.dialogue.commands import RunTools
from bokdeok.agent.dialogue.state import LastReport
from bokdeok.agent.understanding.requests import moves, places
from bokdeok.agent.understanding.requests.evidence import POINTS_BACK, changed
from bokdeok.agent.understanding.requests.market_question import (
    SIZE,
    STATISTICS,
    Question,
    read_question,
    size_band,
    varied,
)
from bokdeok.agent.understanding.requests.price import home_in_an_extract
from bokdeok.agent.understanding.requests.request import Request
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Origin
from bokdeok.core.intents import Intent
from bokdeok.korean.name_spans import sounds_like_a_building, stems
from bokdeok.tools.market.valued_home import ASKING

SKILLS = ("market", "price")
INTENTS = (Intent.MARKET_INQUIRY, Intent.PRICE_EVALUATION)

_DATA, _TREND, _VALUATION = "market_data", "market_trend", "price_evaluation"
# One who asks what a home ought to cost is not answered by a list of deals.
_AN_ESTIMATE = re.compile("(?:적정|추정) ?(?:매매|전세|월세)?가")
_OWN_WORDS = re.compile(
    r"시세|실거래|[집셋트]값|매매가|전세가(?:[율격는]| ?얼마)|평당|거래량|중위|추[이세]|동향|적정 ?가|호가|비싼|비싸"
)
_MOST_WORDS_OF_A_NAME = 5
# The input under which a result shows each argument.
_SHOWN_AS = {
    **dict.fromkeys(("start", "end"), "period"),
    **dict.fromkeys(("min_area", "max_area"), "size"),
    **dict.fromkeys(("area", "is_area_rough"), "floor_area"),
    "asking_deposit": "deposit",
}


def has_own_words(utterance: Utterance, situation: Situation) -> bool:
    """The router has never seen the name of a building, which may be all that is said."""
    words = re.findall(r"\w+", utterance.text)
    names = words if len(words) <= _MOST_WORDS_OF_A_NAME else []
    is_a_building = any(sounds_like_a_building(stems(word)[-1]) for word in names)
    return is_a_building or _OWN_WORDS.search(utterance.text) is not None


def requests(utterance: Utterance, situation: Situation) -> Iterator[Request]:
    if report := moves.report_of(situation, *SKILLS):
        yield from _continuing(utterance, report, situation)
    question = read_question(utterance, situation)
    valuation = _fresh(_VALUATION, question, situation)
    if not (valuation.is_grounded and _AN_ESTIMATE.search(question.text)):
        yield _fresh(_TREND if question.asks_for_a_trend else _DATA, question, situation)
    yield valuation


def corrected(move: RunTools, changes: Mapping[str, Fact], situation: Situation) -> RunTools:
    call, values = moves.main_call(move), moves.values_of(changes)
    names = {**ASKING, "place": "place", "deal": "deal", "home_type": "home_type"}
    stated: dict[str, Any] = {names[name]: values[name] for name in names if name in values}
    if "area" in values:
        stated |= {"area": values["area"], **size_band(float(values["area"]))}
    # The case holds the district of a named home, and saying that again would drop the name.
    if set(str(stated.get("place")).split()) <= set(str(call.arguments.get("place")).split()):
        stated.pop("place", None)
    last = LastReport(skill=move.skill, tool=call.tool, arguments=call.arguments)
    return moves.with_arguments(move, varied(last, stated), _shown(stated), situation)


def _fresh(tool: str, question: Question, situation: Situation) -> Request:
    home, origins = ({}, {}) if "place" in question.stated else _home(tool, question, situation)
    if question.stated.keys() & set(SIZE):
        home.pop("area", None)
    shown = _shown(name for name in home if name not in question.stated)
    move = _move(tool, home | question.stated, {n: origins[n] for n in shown}, situation)
    arguments, is_valuation = move.calls[0].arguments, tool == _VALUATION
    return Request(
        move,
        is_named=question.asks and question.asks_for_a_value == is_valuation,
        given=len(_shown(arguments.keys() & question.stated.keys())),
        is_grounded=question.is_grounded(situation) or "file" in origins.values(),
        left_over=question.left_over(is_valuation=is_valuation),
        is_incomplete="place" not in arguments,
    )


def _home(
    tool: str, question: Question, situation: Situation
) -> tuple[dict[str, Any], dict[str, Origin]]:
    """What a message that names no place is about, and the origins of its inputs."""
    if re.search(rf"{places.NUMBERED_HOME.pattern}|[그이] ?집", question.text):
        listed = places.listed_home(question.text, situation)
        if listed is not None:
            return {"place": listed.get("place")}, moves.carried(["place"])
    if tool == _VALUATION and (home := home_in_an_extract(situation)):
        return home, dict.fromkeys(_shown(home), "file")
    place, facts = places.earlier_place(situation), situation.facts
    home = {"place": place}
    if "place" in facts and facts["place"].value == place:
        home |= {name: facts[name].value for name in ("home_type", "area") if name in facts}
    return home, moves.carried(_shown(home))


def _continuing(
    utterance: Utterance, report: LastReport, situation: Situation
) -> Iterator[Request]:
    question = read_question(utterance, situation, report)
    stated, text = question.stated, utterance.text
    points_back = POINTS_BACK.search(text) or "비교" in text
    answers = report.missing in stated
    is_certain = moves.is_a_choice(utterance, report)
    # A whole question must not inherit a size or a period.
    is_whole = "place" in stated and question.asks and not (points_back or answers)
    if not is_certain and (is_whole or not (stated or question.asks or points_back)):
        return
    tool = _next_tool(question, report)
    arguments = varied(report, stated)
    kept = _shown(name for name in arguments if name not in stated) - _shown(stated)
    move = _move(tool, arguments, moves.carried(sorted(kept)), situation)
    own = {name: value for name, value in move.calls[0].arguments.items() if name in stated}
    yield Request(
        move,
        is_certain=is_certain,
        continues=True,
        is_named=question.asks,
        given=len(_shown(changed(own, report.arguments))),
        answers=answers,
        is_grounded=question.is_a_pick or question.is_grounded(situation),
        left_over=question.left_over(is_valuation=tool == _VALUATION),
        is_incomplete="place" not in arguments,
    )


def _next_tool(question: Question, report: LastReport) -> str:
    if report.missing:
        return report.tool
    if question.sums or question.asks_for_a_value:
        return _VALUATION
    if question.asks_for_a_trend:
        return _TREND
    is_comparing = ";" in str(report.arguments.get("place"))
    return report.tool if is_comparing or not STATISTICS.search(question.rest) else _DATA


def _move(
    tool: str, arguments: dict[str, Any], origins: dict[str, Origin], situation: Situation
) -> RunTools:
    is_valuation = tool == _VALUATION
    if is_valuation and arguments.get("deal") == "lease":
        arguments = arguments | {"deal": None}
    call = moves.call_of(tool, arguments, situation)
    return RunTools(
        skill="price" if is_valuation else "market",
        intent=Intent.PRICE_EVALUATION if is_valuation else Intent.MARKET_INQUIRY,
        calls=(call,),
        origins={name: origins[name] for name in origins if name in _shown(call.arguments)},
    )


def _shown(arguments: Iterable[str]) -> set[str]:
    return {_SHOWN_AS.get(name, name) for name in arguments}
