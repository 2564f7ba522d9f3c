"""Giving each mention its role. The surest evidence goes first."""

import re
from itertools import pairwise

from bokdeok.core.case import Kind
from bokdeok.korean.reading.cues import all_cues, any_of
from bokdeok.korean.reading.linking import LEADING, TOUCHING, Link, link
from bokdeok.korean.reading.mention import Mention
from bokdeok.korean.reading.phrases import follow_hints, follow_notice, follow_phrases, terms_named
from bokdeok.korean.reading.replies import holder_of
from bokdeok.korean.reading.roles import Roles
from bokdeok.korean.reading.uncued import place_the_rest
from bokdeok.korean.reading.values import is_usual, period, size

# Money goes last, since any bare number could be money.
_KINDS: tuple[Kind, ...] = ("date", "percent", "square_metres", "count", "months", "days", "won")
_SIDE_COSTS = ("other_amount", "management_fee")
_LISTED = re.compile(
    r"(?:짜리)? ?(?:(?P<and>이?랑|[와과]|하고|이나|(?<! )나|\+|또는|아니면)|vs\.?|대|에서|,|->|→) ?"
)

_PRICED = re.compile(r" ?짜리(?! ?(?:[집빌아오][가-힣]{0,3})?[을를]? ?(?:사|살|매))")

_PAID = re.compile(r"[은는을만]? ?(?:냈|보냈|줬|넣었|입금했|받았|들어왔)")


def assign(roles: Roles, *, named_only: bool) -> None:
    links = _links(roles)
    touching = {index: found for index, found in links.items() if found.score >= TOUCHING}
    follow_notice(roles, touching)
    _follow_side_costs(roles, touching)
    follow_phrases(roles, touching)
    for index, found in touching.items():
        roles.give(index, _as_an_answer(roles, found.facts))
    for index, old in roles.scan.retracted.items():
        if name := holder_of(old, roles.known):
            roles.give(index, [name])
    _follow_lists(roles)
    _follow_restated(roles)
    named = set(roles.facts)
    follow_hints(roles)
    _follow_lists(roles)
    for index, found in sorted(links.items(), key=lambda item: -item[1].score):
        if not roles.filled.intersection(found.facts):
            roles.give(index, _as_an_answer(roles, found.facts))
    roles.loose = set(roles.facts) - named
    _vary_the_deposit(roles)
    _spare_the_rent(roles)
    place_the_rest(roles, may_presume=not named_only)
    _follow_lists(roles)
    _keep_pairs_whole(roles)
    _match_periods(roles)


def _links(roles: Roles) -> dict[int, Link]:
    links: dict[int, Link] = {}
    for kind in _KINDS:
        for index, found in link(roles.scan, kind, roles.wanted).items():
            if index not in links or found.score > links[index].score + 1:
                links[index] = found
    for index in roles.scan.pairs(spaced="rent" in roles.wanted):
        # "월세 1000에 50" is a pair, but "대출 1억에 50" is not.
        named = links.get(index)
        if not named or named.score < TOUCHING or terms_named(named):
            links[index] = Link(("deposit",), LEADING)
            links[index + 1] = Link(("rent",), LEADING)
    return links


def _as_an_answer(roles: Roles, names: tuple[str, ...]) -> tuple[str, ...]:
    """Asked for the new deposit, people say "전세 5억이요", and do not mean to correct the old one."""
    if not roles.awaiting or roles.corrects or not roles.is_short:
        return names
    asked, named = all_cues()[roles.awaiting], all_cues()[names[0]]
    is_kin = names[0] in roles.known and (
        names[0] in asked.instead or named.becomes == roles.awaiting
    )
    # Asked for their pay, they say "월 400", which elsewhere is a rent.
    is_only_a_period = (
        asked.per and names[0] == "rent" and not any_of(named.words).search(roles.scan.outline)
    )
    return (roles.awaiting,) if is_kin or (is_only_a_period and roles.sums == 1) else names


def _follow_restated(roles: Roles) -> None:
    """In "공시가 1억은 옆집이고 여긴 1억 2천", the known value is named only to be put right."""
    if len(roles.scan.mentions) != 2 or 1 in roles.facts or len(roles.facts.get(0, ())) != 1:
        return
    (old, new), name = roles.scan.mentions, roles.facts[0][0]
    is_set_aside = roles.scan.text.startswith(("은", "는"), old.end)
    if is_set_aside and holder_of(old, roles.known) == name and _are_alike(old, new):
        roles.facts[0] = []
        roles.give(1, [name], is_guess=True)


def _are_alike(old: Mention, new: Mention) -> bool:
    return old.kind == new.kind == "won" and old.number / 2 <= new.number <= old.number * 2


def _vary_the_deposit(roles: Roles) -> None:
    """To one who is renting, a bare "2억짜리면?" is another deposit, and no price."""
    is_a_lease = roles.deal != "sale" and "deposit" in roles.known and "price" not in roles.known
    is_bare = roles.is_short and not any_of(all_cues()["price"].words).search(roles.scan.outline)
    if is_a_lease and is_bare and roles.awaiting != "price" and "deposit" in roles.wanted:
        for index, names in roles.facts.items():
            if names == ["price"] and _PRICED.match(
                roles.scan.text, roles.scan.mentions[index].end
            ):
                names[0] = "deposit"


def _spare_the_rent(roles: Roles) -> None:
    """A smaller sum that was paid is a part payment, and no correction of the rent."""
    rent = roles.known.get("rent")
    for index, names in roles.facts.items():
        mention = roles.scan.mentions[index]
        if rent and names == ["rent"] and _PAID.match(roles.scan.text, mention.end):
            is_a_part = (size(mention, "rent") or 0) < int(rent.value)
            names[:] = [] if is_a_part else names


def _follow_side_costs(roles: Roles, touching: dict[int, Link]) -> None:
    """In "관리비 5에서 10으로" neither sum is a term of the lease."""
    for index, (first, second) in enumerate(pairwise(roles.scan.mentions)):
        is_side_cost = index in touching and touching[index].facts[0] in _SIDE_COSTS
        if is_side_cost and roles.scan.text[first.end : second.start].strip() == "에서":
            roles.give(index + 1, ["other_amount"])


def _follow_lists(roles: Roles) -> None:
    """In "3.9%랑 4.3%" the role of one is the role of both, though that may be a conflict."""
    mentions = roles.scan.mentions
    for index, (first, second) in enumerate(pairwise(mentions)):
        if joint := _LISTED.fullmatch(roles.scan.text, first.end, second.start):
            is_event = roles.scan.text.startswith(("에", "부터"), second.end)
            for named, other in ((index, index + 1), (index + 1, index)):
                for name in roles.facts.get(named, []):
                    may_be_several = all_cues()[name].earliest and named == index and not is_event
                    is_summed = any_of(all_cues()[name].adds_up).search(roles.scan.text)
                    is_list = joint["and"] or roles.takes_two(name) or may_be_several or is_summed
                    if is_list and is_usual(mentions[other], name):
                        roles.give(other, [name])


def _keep_pairs_whole(roles: Roles) -> None:
    """If one half of 2000/110 is a new term, or a deposit came before it, both halves are new."""
    if not {"new_deposit", "new_rent"} <= set(roles.wanted):
        return
    first = min((index for index, names in roles.facts.items() if names == ["deposit"]), default=0)
    for index in roles.scan.pairs(spaced=True):
        halves = [roles.facts.get(index), roles.facts.get(index + 1)]
        is_new = halves in ([["new_deposit"], ["rent"]], [["deposit"], ["new_rent"]])
        is_later = halves == [["deposit"], ["rent"]] and first < index
        if is_new or (is_later and "new_deposit" not in roles.filled):
            del roles.facts[index], roles.facts[index + 1]
            roles.give(index, ["new_deposit"], is_guess=is_later)
            roles.give(index + 1, ["new_rent"], is_guess=is_later)


def _match_periods(roles: Roles) -> None:
    for index, names in roles.facts.items():
        if names and (cue := all_cues()[names[0]]).per:
            mention = roles.scan.mentions[index]
            per = period(mention, names[0], roles.scan.text)
            if per and per != cue.per and cue.twin and cue.twin in roles.wanted:
                names[0] = cue.twin
            elif cue.needs_period and not per and mention.number and names[0] != roles.awaiting:
                names.clear()
