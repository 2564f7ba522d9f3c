"""The cues' roles, weighed against what examples make of the same numbers."""

from collections.abc import Mapping, Sequence

from bokdeok.korean.reading.cues import all_cues
from bokdeok.korean.reading.roles import Roles
from bokdeok.korean.reading.values import is_usual

# The role of a number that is no fact of the case.
IDLE = "idle"
# Nine in ten of the roles that are this likely are right.
LIKELY = 0.75
# A cue is overruled only if the examples all but rule it out.
_RULED_OUT = 0.15
# A role that only a hint gave stands if it is this likely.
_CREDIBLE = 0.3
_A_BARE_NUMBER = 12


def weigh(roles: Roles, chances: Sequence[Mapping[str, float]]) -> None:
    """`chances` has each mention's roles, likeliest first."""
    # What answers our question or corrects a value is known from the conversation, not its words.
    is_a_reply = roles.corrects or (roles.is_short and roles.awaiting)
    is_bare = len(roles.scan.outline) <= _A_BARE_NUMBER
    for index, own in enumerate(chances):
        best, cued = next(iter(own)), roles.facts.get(index)
        # "그럼 7억이면요?" varies a known fact, and has hardly a word to show it.
        is_weak = not _varies_a_fact(cued or (), roles) or (own[best] >= LIKELY and not is_bare)
        if cued and max(_chance_of(name, own) for name in cued) >= _CREDIBLE:
            roles.confirmed.add(index)
        elif cued and not is_a_reply and _is_ruled_out(cued, own) and is_weak:
            roles.filled.difference_update(cued)
            roles.facts[index] = []
    for index, own in sorted(enumerate(chances), key=lambda pair: -max(pair[1].values())):
        best = next(iter(own))
        is_free = not roles.facts.get(index) and best in roles.wanted and best not in roles.filled
        if is_free and own[best] >= LIKELY and is_usual(roles.scan.mentions[index], best):
            roles.facts.pop(index, None)
            roles.give(index, [best])
            roles.confirmed.add(index)


def _varies_a_fact(names: Sequence[str], roles: Roles) -> bool:
    return roles.is_short and any(name in roles.known for name in names)


def _chance_of(name: str, chances: Mapping[str, float]) -> float:
    return sum(chances.get(each, 0) for each in (name, *all_cues()[name].instead))


def _is_ruled_out(names: Sequence[str], chances: Mapping[str, float]) -> bool:
    """Examples can say nothing against a fact that none of them has."""
    return all(name in chances and _chance_of(name, chances) < _RULED_OUT for name in names)
