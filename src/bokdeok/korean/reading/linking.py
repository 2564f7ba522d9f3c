"""Pairing mentions with the words that name them, on either side.

In "전세 3억 대출 5천" and "3억 전세 5천 대출" each word touches a number on both sides, so no word
can be settled alone: the pairing that scores best over the whole message wins.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from bokdeok.core.case import Kind
from bokdeok.korean.reading.barring import barred
from bokdeok.korean.reading.cues import ANY_MARK, PARTICLE, all_cues, any_of, wanted_as
from bokdeok.korean.reading.dates import PAST
from bokdeok.korean.reading.mention import FROM_TODAY
from bokdeok.korean.reading.scanning import MARKS, Scan
from bokdeok.korean.reading.values import is_usual, measures

# The least score of a word that touches its mention.
TOUCHING = 8.0
# And of one that touches it from before.
LEADING = 10.0

_FILLER = (
    r"(?:약|한|대략|총|딱|현재|지금|각각|모두|매달|매월|세전|세후|월|연|만|합쳐서?|합산|합계|최대)"
)
_LEADS = re.compile(
    rf"(?:금액?|액|일자?|기간|[한는은]? ?(?:날짜?|건|게))?(?:으?로는?)?(?:[은는이가]요)?{PARTICLE}\(?(?:{_FILLER}[은는이가]? ?){{0,2}}"
)
_TRAILS = re.compile(
    r"(?: ?(?:정도|쯤|가량|경))?(?:짜리|의|에|자로?|날|부로|동안|간|째| ?된|을|를|[이가](?= ))? ?\(?"
    r"(?:잔금을? ?(?:치르|치루|내|하)고 )?"
)
_TOPIC = re.compile(r"[은는이가:]")
_BREAK = re.compile(
    r"[.?!\n,;]|(?:고|구|데|며|면|지만|니까|는지|요|니다|[했됐았었]음|다가|[아어와해]서)(?: |$)"
)
# "확정일자는 깜빡해서 2월 11일에"
_EXCUSE = re.compile(
    r"[은는] [가-힣 ]{0,10}(?:[아어여와해빠라]서|다가|(?:깜빡|깜박)[하했]고|잊고)(?: [가-힣]{2,4})? "
)
_COPULA = re.compile(r"(?:인데요?|이?고요?|이에요|예요|이?요)[ ,.]{1,2}")
_SAYS_WHAT = re.compile(r"[은는] ?(?:제|내|저희|우리)? ?")
_AND = r"(?:이?랑|[와과]| ?및)?[ ·/+&]{0,3}"
_AND_THEN = rf"(?:{_AND}|[을를도]? ?(?:[하했받]았?고|하면서|하며|해서) ?(?:바로 |같이 |곧바로 )?)"
_JOINTS = [re.compile(joint) for joint in (_AND, _AND_THEN, rf"{_AND_THEN},? ?")]
_NOT_DONE = re.compile(
    rf"(?:신고)?(?:[은는] ?(?!같이|함께)|[을를도만]? ?(?:아직|안 ?[했받하해]|못|없|나중|언제|며칠|[{ANY_MARK}]))"
)
_NEXT_MENTION = re.compile(rf"{PARTICLE}[{ANY_MARK}]")
_ALSO = re.compile(rf"[{MARKS['date']}]에? ?$")
_IS_DONE = re.compile(
    rf"(?<={PAST})|(?:서|신고)?(?:까지)?[을를도]? ?(?:하[고러기는려면]|[해한할함]|받|[쓰썼]|마[치쳤]|치[르렀]|완료|예정|.?{PAST})"
)
_NEAREST = 3


class Link(NamedTuple):
    facts: tuple[str, ...]
    score: float


class _Word(NamedTuple):
    start: int
    end: int
    fact: str
    # -1 if it names only what follows it, 1 if only what it follows.
    side: int


def link(scan: Scan, kind: Kind, wanted: Sequence[str]) -> dict[int, Link]:
    """By the index of the mention."""
    indices = [index for index, mention in enumerate(scan.mentions) if measures(mention, kind)]
    words = _words(scan.outline, kind, wanted) if indices else []
    starts = [word.start for word in words]
    edges = [0, *(bisect_left(starts, scan.positions[index]) for index in indices), len(words)]
    # The best total so far for each last word used, with the choices that led to it as a chain.
    paths: dict[int, tuple[float, _Chain | None]] = {-1: (0.0, None)}
    for order, index in enumerate(indices):
        first, here, last = edges[order : order + 3]
        ahead = {-1: max(paths.values(), key=lambda path: path[0])}
        for choice in range(max(first, here - _NEAREST), min(last, here + _NEAREST)):
            if score := _score(scan, index, words[choice], kind, wanted):
                total, chain = max(
                    (path for used, path in paths.items() if used < choice),
                    key=lambda path: path[0],
                )
                ahead[choice] = (total + score, _Chain(index, choice, score, chain))
        paths = ahead
    chosen, chain = [], max(paths.values(), key=lambda path: path[0])[1]
    while chain:
        chosen.append(chain)
        chain = chain.earlier
    owners = _with_companions(scan.outline, words, {step.word: step.mention for step in chosen})
    facts = {step.mention: [words[step.word].fact] for step in chosen}
    for word, index in owners.items():
        facts[index].append(words[word].fact)
    return {
        step.mention: Link(tuple(dict.fromkeys(facts[step.mention])), step.score) for step in chosen
    }


class _Chain(NamedTuple):
    mention: int
    word: int
    score: float
    earlier: "_Chain | None"


def _words(outline: str, kind: Kind, wanted: Sequence[str]) -> list[_Word]:
    """Of words that overlap the longest stands, so 선순위 보증금 is not 보증금."""
    found = [
        _Word(match.start(), match.start() + len(match[0].rstrip()), name, side)
        for name, cue in all_cues().items()
        if cue.kind == kind and (name in wanted or not cue.only_if_wanted)
        for listed, side in ((cue.words, 0), (cue.before, -1), (cue.after, 1))
        if listed
        for match in any_of(listed).finditer(outline)
    ]
    found.sort(
        key=lambda word: (
            word.start,
            -word.end,
            word.fact not in wanted,
            not wanted_as(word.fact, wanted),
            # A fact that another can stand in for is the more exact of the two.
            not all_cues()[word.fact].instead,
        )
    )
    words: list[_Word] = []
    for word in found:
        if not words or word.start >= words[-1].end:
            words.append(word)
    return words


def _score(scan: Scan, index: int, word: _Word, kind: Kind, wanted: Sequence[str]) -> float:
    mention, position, outline = scan.mentions[index], scan.positions[index], scan.outline
    leads = word.start < position
    start, end = (word.end, position) if leads else (position + 1, word.start)
    if end - start > 18 or word.side == (1 if leads else -1):
        return 0
    gap, cue = outline[start:end], all_cues()[word.fact]
    if word.fact in barred(scan).get(index, ()):
        return 0
    if cue.units and mention.kind == "count" and mention.unit not in ("", *cue.units):
        return 0
    is_wanted = wanted_as(word.fact, wanted) is not None
    fits = is_usual(mention, word.fact)
    if mention.kind == "number" and kind != "won" and not fits:
        return 0
    if not fits and not (is_wanted and leads and word.side == 0):
        return 0
    # In "8천 근저당 2019년 5월" the word is busy with the date.
    if not leads and not is_wanted and _NEXT_MENTION.match(outline, word.end):
        return 0
    is_topic = bool(_TOPIC.match(outline, word.end))
    bonus = (1.2 if kind == "date" else 0.4) * is_wanted + (0.5 if fits else -1.5)
    if (
        not leads
        and kind == "won"
        and _SAYS_WHAT.fullmatch(gap)
        and _COPULA.match(f"{outline} ", word.end)
    ):
        # "5500은 연봉이고 1억은 현금이요"
        return bonus + LEADING + 2
    if (_LEADS if leads else _TRAILS).fullmatch(gap):
        if mention.kind == "number" and kind != "won" and not leads:
            return 0
        return bonus + (LEADING + 2 * is_topic if leads else 9 - is_topic)
    if (mention.kind == "number" and (kind != "won" or len(gap) > 8)) or not fits:
        return 0
    # "무주택, 주담대 40년" says nothing of how long they have had no home.
    if kind == "months" and not is_wanted and len(gap) > 3:
        return 0
    if mention.parts.offset is not None and len(gap) > 3:
        return 0
    # "어제 집주인이 계약 얘기를 꺼냈어요" dates no contract.
    if mention.unit == FROM_TODAY and not leads and not _IS_DONE.match(outline, word.end):
        return 0
    if leads and _COPULA.fullmatch(gap):
        return bonus + 2 if is_wanted else 0
    if kind == "date" and leads and is_wanted and _EXCUSE.fullmatch(gap):
        return bonus + 3
    if _BREAK.search(gap) or (kind != "date" and not leads):
        return 0
    return bonus + 5 + is_topic * (1 if leads else -1) - len(gap) / 6


def _with_companions(outline: str, words: list[_Word], owners: dict[int, int]) -> dict[int, int]:
    """One date serves every word of "입주하고 전입". A word between two dates goes with the tighter join."""
    shares = [all_cues()[word.fact].together for word in words]
    for joint, step in product(_JOINTS, (1, -1)):
        for at in range(1, len(words)) if step > 0 else range(len(words) - 2, -1, -1):
            if at in owners or at - step not in owners:
                continue
            left, right = sorted((words[at - step], words[at]))
            gap = outline[left.end : min(right.start, left.end + 12)]
            is_listed = all_cues()[left.fact].kind == "date" and gap.strip() in (
                "이랑",
                "랑",
                "과",
                "와",
            )
            is_joined = (is_listed or (shares[at] and shares[at - step])) and joint.fullmatch(gap)
            # "전입한 날 3월 2일에 근저당도"
            is_too = step > 0 and outline[right.end : right.end + 1] == "도" and _ALSO.search(gap)
            # In "계약했고 입주는 1월" the topic keeps its date to itself.
            if step < 0 and re.search(PAST, gap) and _TOPIC.match(outline, right.end):
                continue
            if (is_joined or is_too) and not _NOT_DONE.match(outline, words[at].end):
                owners[at] = owners[at - step]
    return owners
