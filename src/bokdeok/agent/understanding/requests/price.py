"""The home to value when it comes from a paper, or when a risk check needs its price."""

from typing import Any

from bokdeok.agent.dialogue.commands import Call
from bokdeok.agent.understanding.requests import moves
from bokdeok.agent.understanding.requests.market_question import read_question
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.errors import BokdeokError
from bokdeok.documents.uploads import Uploads
from bokdeok.market.names import Names

_OF_THE_HOME = ("place", "home_type", "area", "is_area_rough", "floor", "built", "land_area")


def home_in_an_extract(situation: Situation) -> dict[str, Any]:
    """As a valuation's arguments, from the latest extract that shows a home."""
    resources = situation.resources
    uploads = Uploads(resources.database, resources.settings, resources.owner)
    for upload_id in reversed(moves.paper_ids(situation, "registry")):
        try:
            extract = uploads.extract(upload_id)
        except BokdeokError:
            # The tool that reads the extract tells the user why it could not.
            continue
        if extract.address and extract.area_m2:
            words = Utterance(f"{extract.address} {extract.use or ''}", situation.today)
            stated = read_question(words, situation).stated
            home = {
                name: stated[name] for name in ("place", "home_type", "floor") if name in stated
            }
            return home | {"area": extract.area_m2}
    return {}


def supporting_valuation(
    utterance: Utterance, situation: Situation, *, is_same_home: bool
) -> Call | None:
    """A neighbourhood's average must not pass for the price of the home that secures a deposit."""
    names = situation.resources.open(Names)
    if not names.stamp():
        return None
    stated, report = read_question(utterance, situation).stated, situation.report
    # Words that name a place are about that place, and no other home stands in for it.
    is_said = "place" in stated or not is_same_home
    said_or_last = stated if is_said or not report else report.arguments
    has_an_extract = is_same_home or any(paper.kind == "registry" for paper in situation.papers)
    facts = situation.facts if is_same_home else {}
    known = {name: facts[name].value for name in ("area", "home_type") if name in facts}
    for source in (home_in_an_extract(situation) if has_an_extract else {}, said_or_last):
        location = names.resolve(str(source.get("place", ""))).location
        if location and location.is_home:
            home = known | {name: source[name] for name in _OF_THE_HOME if name in source}
            call = moves.call_of("price_evaluation", home | {"deal": "sale"}, situation)
            return call.model_copy(update={"is_support": True})
    return None
