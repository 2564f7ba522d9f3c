"""Whether a message is about a home, a shop or a registered rental."""

import re
from collections.abc import Mapping

from bokdeok.agent.dialogue.state import Case
from bokdeok.agent.understanding.learnt.matchers import Resemblances
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Property

_SHOPS = frozenset(["상가", "점포", "권리금", "상임법", "환산보증금"])
_HOMES = re.compile("아파트|빌라|원룸|투룸|오피스텔|다가구|주택|전세|전입|자취|윗집|아랫집|안방")
# A trade may be the tenancy or only the writer's job, and the examples tell which.
_LIKE_A_SHOP = 0.7


def kind_told(
    utterance: Utterance, facts: Mapping[str, Fact], case: Case, whole: Resemblances
) -> Property | None:
    nouns = {
        m.form for each in utterance.sentences for m in each.morphemes if m.tag in ("NNG", "NNP")
    }
    names_a_home, is_new = _HOMES.search(utterance.text), not (case.kind or case.matters)
    is_a_trade = is_new and whole.chances("kind")["shop"] >= _LIKE_A_SHOP
    # A tenant of a home may well mention a shop, but does not ask of its 권리금.
    if not names_a_home and (nouns & _SHOPS or is_a_trade):
        return "shop"
    if "registered_landlord" in facts and facts["registered_landlord"].value:
        return "registered_rental"
    return "home" if names_a_home and case.kind is None and not nouns & _SHOPS else None
