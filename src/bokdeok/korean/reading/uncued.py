"""A role for a mention that no word names: an answer, a correction, or the obvious fact."""

import re
from collections.abc import Iterator

from bokdeok.korean.reading.cues import all_cues
from bokdeok.korean.reading.mention import FROM_TODAY, Mention
from bokdeok.korean.reading.replies import HESITATING, nearest
from bokdeok.korean.reading.roles import Roles
from bokdeok.korean.reading.values import is_usual, size

# A fact's name, and whether it is a guess.
_Candidate = tuple[str, bool]
_BEYOND_ANY_HOME = 10**11
_AND_A_STEP = re.compile(r"에는? [가-힣]+ [가-힣]")


def place_the_rest(roles: Roles, *, may_presume: bool) -> None:
    rest: dict[str, list[int]] = {}
    for index, mention in enumerate(roles.scan.mentions):
        if index not in roles.facts:
            rest.setdefault(_kind(roles, mention), []).append(index)
    for indices in rest.values():
        first = roles.scan.mentions[indices[0]]
        presumed = _obvious(roles, first) if may_presume else ()
        for name, is_guess in (*_from_the_conversation(roles, first), *presumed):
            second = all_cues()[all_cues()[name].becomes or name]
            is_compared = roles.takes_two(name) and not second.of
            # With two of a kind and no word for either, nothing says which is which.
            if len(indices) <= 1 + is_compared - (name in roles.filled):
                for index in indices:
                    roles.give(index, [name], is_guess=is_guess)


def _from_the_conversation(roles: Roles, mention: Mention) -> Iterator[_Candidate]:
    awaiting = roles.awaiting
    meant = nearest(mention, roles.known) if roles.is_short or roles.corrects else None
    if meant and roles.corrects and _corrects_another(roles, mention):
        meant = None
    if meant and roles.corrects:
        yield meant, False
    if awaiting and size(mention, awaiting) is not None:
        hesitates = bool(meant and meant != awaiting and HESITATING.match(roles.scan.text))
        # An absurd answer is still the answer: the tool says what is wrong with it.
        # Among other news, a date with no word to it need not be the one that we asked for.
        is_alone = mention.kind != "date" or roles.is_short or len(roles.scan.mentions) == 1
        if (is_usual(mention, awaiting) and is_alone) or (roles.is_short and not meant):
            yield awaiting, hesitates
    # "1월 23일에 신청해도 돼요?" dates a step of its own, and varies no date of the case.
    dates_a_step = mention.kind == "date" and _AND_A_STEP.match(roles.scan.text, mention.end)
    if meant and not dates_a_step:
        yield meant, False


def _corrects_another(roles: Roles, mention: Mention) -> bool:
    """In "20만원은 냈고 밀린 건 70만원", the named sum is the correction, and the other its reason."""
    is_explained = not roles.is_short and mention.kind == "won"
    return is_explained and any(
        names and roles.scan.mentions[index].kind == "won" for index, names in roles.facts.items()
    )


def _obvious(roles: Roles, mention: Mention) -> Iterator[_Candidate]:
    kind = _kind(roles, mention)
    if kind == "number":
        if not roles.is_short or mention.number < 100:
            return
        kind = "won"
    alike = [name for name in roles.wanted if all_cues()[name].kind == kind]
    if kind == "date":
        is_idle = mention.unit == FROM_TODAY and (roles.sums or not roles.is_short)
        if is_idle or not (mention.parts.month or mention.parts.year):
            return
        # One date is as believable as another, so only the first that is missing may take it.
        missing = [name for name in alike if name not in {*roles.filled, *roles.known}][:1]
        yield from ((name, name != alike[0]) for name in missing if all_cues()[name].plain)
        return
    plain = [name for name in alike if all_cues()[name].plain and is_usual(mention, name)]
    if not plain and mention.kind == "won" and mention.number > _BEYOND_ANY_HOME:
        # It is still the sum that was meant: the tool says what is wrong with it.
        plain = [name for name in alike if all_cues()[name].plain]
    suited = [name for name in plain if roles.suits_the_deal(name)]
    # The only sum that could be meant is taken whatever the deal, except a price among leases.
    if len(plain) == 1 and plain != ["price"] and roles.sums <= 1:
        suited = plain
    is_open = roles.deal is None and (len(plain) > len(suited) or "price" in plain[1:])
    is_open |= kind == "percent" and mention.kind == "number"
    # When the likeliest fact is taken, the next is no more than a chance.
    for name in suited[:1]:
        if name not in roles.known or not roles.is_short:
            yield name, is_open or name in roles.known or plain[0] not in (name, "price", "deposit")


def _kind(roles: Roles, mention: Mention) -> str:
    return "percent" if roles.is_bare_rate(mention) else mention.kind
