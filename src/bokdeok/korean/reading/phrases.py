"""Roles from the phrase that a mention stands in: "4억으로 올려" is a new deposit."""

import math
import re
from functools import lru_cache
from itertools import pairwise
from typing import get_args

from bokdeok.core.case import Kind
from bokdeok.korean.reading.cues import all_cues, overlapping, wanted_as
from bokdeok.korean.reading.linking import LEADING, Link
from bokdeok.korean.reading.roles import Roles
from bokdeok.korean.reading.scanning import Scan
from bokdeok.korean.reading.values import is_usual, measures, size

# The facts whose patterns a mention stands in, each with the length of its match.
_Lengths = dict[str, int]
_DEPOSIT_SOUGHT = re.compile(
    r"(?:보증금|전세금?)[은는이가을를]? ?(?:최대|최고|얼마까지|한도|상한)(?!.{0,15}(?:올|인상|돌려|변제|배당|대출))"
)
_A_HOME = re.compile(r"원? ?(?:짜리)? ?(?:아파트|빌라|오피스텔|주택|집)")
# "5억 인상 요구" is the rise that is asked for, however large.
_IS_DEMANDED = re.compile(
    r"[을를]? ?(?:인상|증액|올려) ?(?:을 )?(?:요구|요청|통보|달[라래]|해 ?달)"
)


def follow_phrases(roles: Roles, touching: dict[int, Link]) -> None:
    for index, lengths in _matches(roles, "phrases").items():
        mention = roles.scan.mentions[index]
        # An odd change is still a change, and the tool says so; any other phrase must fit.
        lengths = {
            name: length
            for name, length in lengths.items()
            if is_usual(mention, name) or (all_cues()[name].of and name in roles.wanted)
        }
        if not lengths:
            continue
        name = _best_phrase(roles, index, lengths, touching.get(index))
        # For the tax on a sale, the home that they move from is the one in question.
        if name == "old_home_price" and "capital_gain" in roles.wanted:
            name = "price"
        if name == "deposit" and _is_the_homes_price(roles, index):
            name = "price"
        named = touching.get(index)
        # "공시가 1억 빌라 전세" has already said what the sum is.
        if name == "deposit" and named and named.score >= LEADING and not terms_named(named):
            continue
        if not _is_no_change(roles, index, name, named):
            roles.give(index, [name])


def follow_notice(roles: Roles, touching: dict[int, Link]) -> None:
    """Of the day that a notice was sent and the day that it arrived, the second counts."""
    if "sent_date" not in roles.wanted:
        return
    found = {
        index: lengths
        for index, lengths in _matches(roles, "hints").items()
        if index not in touching or "notice_date" in touching[index].facts
    }
    for first, second in pairwise(found):
        for sent, arrived in ((first, second), (second, first)):
            if "notice_sent" in found[sent] and "notice_arrived" in found[arrived]:
                roles.give(sent, ["sent_date"])
                roles.give(arrived, ["notice_date"])
                return


def follow_hints(roles: Roles) -> None:
    before = set(roles.filled)
    for index, lengths in _matches(roles, "hints").items():
        mention = roles.scan.mentions[index]
        if roles.is_bare_rate(mention):
            continue
        facts = {wanted_as(name, roles.wanted): length for name, length in lengths.items()}
        if roles.awaiting and roles.is_short and not roles.corrects:
            facts[roles.awaiting] = 0
        # Two lengths of time for one fact are a conflict, and nothing else would point it out.
        taken = before if mention.kind in ("months", "days") else roles.filled
        merits = {
            name: (name == roles.awaiting, roles.suits_the_deal(name), facts[name])
            for name in roles.wanted
            if name in facts
            and name not in taken
            and is_usual(mention, name)
            and not (all_cues()[name].may_be_old and roles.is_a_passing_day(mention))
            # In a sale, "5억에 계약" gives no deposit.
            and (roles.deal != "sale" or roles.suits_the_deal(name) or "price" not in roles.wanted)
        }
        if "price" in merits and _is_the_homes_price(roles, index):
            merits.pop("deposit", None)
        if merits:
            roles.give(index, [max(merits, key=merits.__getitem__)])


def _is_the_homes_price(roles: Roles, index: int) -> bool:
    """In "15억 아파트 보증금 최대 얼마" the deposit is what is asked, and not what is given."""
    text, end = roles.scan.text, roles.scan.mentions[index].end
    # At an auction, the same words ask how much of a known deposit comes back.
    is_open = "price" in roles.wanted and "경매" not in text
    return is_open and bool(_A_HOME.match(text, end) and _DEPOSIT_SOUGHT.search(text, end))


def terms_named(link: Link | None) -> set[str]:
    """Which of a lease's two terms a word speaks of, if either."""
    if link is None:
        return set()
    cue = all_cues()[link.facts[0]]
    return {link.facts[0], cue.of or "", *cue.instead} & {"deposit", "rent"}


def _matches(roles: Roles, key: str) -> dict[int, _Lengths]:
    found: dict[int, _Lengths] = {}
    for name, index, length in _every_match(roles.scan, key):
        is_heard = name in roles.wanted or not all_cues()[name].only_if_wanted
        if is_heard and roles.allows(index, name):
            lengths = found.setdefault(index, {})
            lengths[name] = max(lengths.get(name, 0), length)
    return dict(sorted(found.items()))


@lru_cache(maxsize=32)
def _every_match(scan: Scan, key: str) -> list[tuple[str, int, int]]:
    """Each fact, the mention that its pattern holds, and the pattern's length, whoever asks."""
    at = {position: index for index, position in enumerate(scan.positions)}
    kinds = {
        kind for kind in get_args(Kind) for mention in scan.mentions if measures(mention, kind)
    }
    found = []
    for name, cue in all_cues().items():
        for match in overlapping(getattr(cue, key), scan.outline) if cue.kind in kinds else ():
            index = at[match.start(1)]
            mention = scan.mentions[index]
            has_unit = mention.kind != "number" or cue.kind in ("won", "square_metres")
            # A lone "둘" may be people as well as homes.
            has_unit &= mention.kind != "count" or bool(mention.unit)
            if has_unit and size(mention, name) is not None:
                found.append((name, index, len(match[0])))
    return found


def _best_phrase(roles: Roles, index: int, lengths: _Lengths, named: Link | None) -> str:
    def merit(name: str) -> tuple[int, ...]:
        is_wanted = wanted_as(name, roles.wanted) is not None
        is_named = all_cues()[name].of in terms_named(named)
        fits = is_usual(roles.scan.mentions[index], name)
        return is_wanted, is_named, fits, lengths[name], name in roles.wanted

    return max(lengths, key=merit)


def _is_no_change(roles: Roles, index: int, name: str, named: Link | None) -> bool:
    """Neither "관리비 5만 원 올려" nor "전세 3억 올리는 한도" gives a rise in the rent or deposit."""
    cue, mention = all_cues()[name], roles.scan.mentions[index]
    if not cue.of:
        return False
    is_alone = roles.sums == 1 and cue.of not in roles.known
    if is_alone and name not in roles.wanted:
        return True
    if named and cue.of not in terms_named(named):
        return named.score >= LEADING and not (terms_named(named) and is_usual(mention, name))
    if _IS_DEMANDED.match(roles.scan.text, mention.end):
        return False
    return bool(named) and is_alone and (size(mention, cue.of) or 0) >= (cue.too_large or math.inf)
