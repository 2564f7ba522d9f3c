"""The cues' roles, weighed against what examples make of the same numbers."""

from collections.abc import Mapping, Sequence

from bokdeok.korean.reading.cues import all_cues
from bokdeok.korean.reading.roles import Roles
from bokdeok.korean.reading.values import is_usual

# The role of a number that is no fact of the case.
IDLE = "idle"
# Nine in ten of the roles that are this likely are right.
LIKELY = 0.75
# From this chance a role is given even against a cue that bars it.
_PLAIN = 0.9
# A cue is overruled only if the examples all but rule it out; sooner, if it would replace a value.
_RULED_OUT, _RULED_OUT_AS_A_CHANGE = 0.05, 0.15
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
        if cued and not is_a_reply and _is_the_old_value(cued, best, roles):
            _confirm(index, best, roles)
        elif cued and max(_chance_of(name, own) for name in cued) >= _CREDIBLE:
            roles.confirmed.add(index)
        elif cued and not is_a_reply and _is_ruled_out(cued, own, roles) and is_weak:
            roles.filled.difference_update(cued)
            roles.facts[index] = []
    if not is_a_reply:
        _settle_rivals(roles, chances)
    for index, own in sorted(enumerate(chances), key=lambda pair: -max(pair[1].values())):
        best = next(iter(own))
        is_free = not roles.facts.get(index) and best in roles.wanted and best not in roles.filled
        if is_free and is_usual(roles.scan.mentions[index], best):
            least = LIKELY if roles.allows(index, best) else _PLAIN
            if own[best] >= least:
                _confirm(index, best, roles)


def _confirm(index: int, name: str, roles: Roles) -> None:
    roles.filled.difference_update(roles.facts.get(index, ()))
    roles.facts[index] = [name]
    roles.filled.add(name)
    roles.confirmed.add(index)


def _settle_rivals(roles: Roles, chances: Sequence[Mapping[str, float]]) -> None:
    """Of two numbers that the cues give one fact, the far likelier one keeps it."""
    for name in roles.filled:
        cue = all_cues()[name]
        if cue.adds_up or cue.earliest or roles.takes_two(name):
            continue
        rivals = {at: chances[at].get(name, 0) for at, its in roles.facts.items() if its == [name]}
        for index, chance in rivals.items():
            if chance < max(rivals.values()) - _CREDIBLE:
                roles.facts[index] = []


def _is_the_old_value(names: Sequence[str], best: str, roles: Roles) -> bool:
    """A new deposit is new beside an old one, which the examples take this to be."""
    is_lacking = best in roles.wanted and best not in (*roles.filled, *roles.known)
    return is_lacking and all_cues()[best].becomes in names


def _varies_a_fact(names: Sequence[str], roles: Roles) -> bool:
    return roles.is_short and any(name in roles.known for name in names)


def _chance_of(name: str, chances: Mapping[str, float]) -> float:
    return sum(chances.get(each, 0) for each in (name, *all_cues()[name].instead))


def _is_ruled_out(names: Sequence[str], chances: Mapping[str, float], roles: Roles) -> bool:
    """Examples can say nothing against a fact that none of them has."""
    least = _RULED_OUT if roles.known.keys().isdisjoint(names) else _RULED_OUT_AS_A_CHANGE
    return all(name in chances and _chance_of(name, chances) < least for name in names)
