"""Facts said in words: yes or no, a choice, a place, or that there is none of something."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bokdeok.core.case import Fact, Value
from bokdeok.korean.places import find_places, narrow, places_meant
from bokdeok.korean.reading.cues import all_cues, any_of, counts_all, patterns, wanted_as
from bokdeok.korean.reading.denials import denial_end

_WONDERED = re.compile(
    r"[가-힣]{0,2}?(?:인지|[는은한된]지|인가|일까|여부)|나요"
    r"|[이가은는에]? ?(?:안 ?[되돼](?:나|죠|는지|는 ?[거건]|요?\?)|못 ?받[나죠]"
    r"|여부|맞나|맞는지|맞아요?\?|해당되나|되나|되는지|있나|있는지|없는지|없나|모르|몰라)"
)
# "빌라 살다가 아파트를": the first is where they are moving from.
_LEFT_BEHIND = re.compile(
    r"[\d,./억천백만원 ]{0,12}(?:에서?|로)? ?(?:살다가|살았|살고 ?있는데|사는데(?=.{0,20}(?:옮|이사|가려)))"
)
_NONE = re.compile(
    r"(?:금|액)?[은는이가도]? ?(?:따로 |전혀 |하나도 |아예 |한 ?푼도 )?"
    r"(?:없(?!는지|나|지는? ?않|진 ?않|[을는] ?줄|으면 안|어지|애)|제로|무(?![가-힣])|x(?![a-z]))"
)
_ELSEWHERE = re.compile(
    r"[이가은는]? ?(?:아[니닌님닙](?!면)|말고|외(?![가-힣])|이?외[의에]|밖|빼고|제외|근교|근처|인근|보증 ?보험)"
)
_NOT_THE_HOME = re.compile(
    r"(?:에서|에)? ?(?:직장|회사|출퇴근|근무|살다가|살면서|살고 (?=(?:그 )?집은)|사는데(?=.{0,20}(?:사려|매수|살 ))"
    r"|(?:집|아파트)?[이가을를]? ?(?:한|1|두|2) ?채)"
)
_THROUGHOUT = re.compile(
    r"(?:쭉|쭈욱|줄곧|내내|계속) ?(?:거기서?|여기서?|그 ?집에서?)? ?"
    r"(?:살았|살아 ?왔|살고 ?있|실?거주(?:했|해 ?왔|하고 ?있| ?중|함))(?!으?면|다면|던 ?[건게]|는지|어야| ?[건게] ?아)"
)
_NOT_THE_OWNER = re.compile(
    r"세입자|임차인|부모|어머니|아버지|엄마|아빠|동생|아들|딸|다른 ?[집데곳]|해외|외국|[전월]세로|[년월전]부터"
)
# "돌려줄 보증금이 없어요" is money that they lack, and no term of a lease.
_TO_BE_PAID = re.compile(r"(?:줄|드릴|낼|갚을|치를|마련할|버는|보탤) ?$")
_LACKED = re.compile(r"전[세셋]|(?:돈|자금)[은는이가도]? ?없|보증금[이도] ?없(?![는이고])")
_ANOTHER = re.compile(
    r"(?<![가-힣])(?:(?P<kin>시?부모|시?어머[니님]|시?아버[지님]|엄마|아빠|장[인모]|시댁|처가|친정|할머니|할아버지"
    r"|형|누나|언니|오빠|동생|친구)|집주인|임대인|주인|매도인|매수인|세입자)(?:님|어른|분)?"
    r"(?:[이가은는도]|께서[는도]?| ?명의로?| ?앞으로) (?:(?!저|제|나|내|우리|본인|[고데서며만요다] )[^.,?!\n]){0,12}$"
)
_DEALS_FOR_THEM = re.compile(
    r"[사파]시[려면는]|[사파]실|(?:매[수도]|구입|처분)하[시실]|대신 (?:여쭙|문의|질문)"
)


class Stated(NamedTuple):
    name: str
    start: int
    end: int
    fact: Fact


def statements(text: str, wanted: Sequence[str]) -> Iterator[Stated]:
    """A fact said two ways that disagree is left out, to be asked."""
    for name in wanted:
        cue = all_cues()[name]
        if cue.unless and any_of(cue.unless).match(text):
            continue
        sure = _said(text, name, cue.says_of_all if counts_all(name, wanted) else cue.says)
        said = sure or _said(text, name, cue.suggests)
        said = [each for each in said if not is_of_another(text, each.start, name, wanted)]
        if cue.kind == "choice":
            said = [each for each in said if not _LEFT_BEHIND.match(text, each.end)] or said
        distinct = list({stated.fact.value: stated for stated in said}.values())
        if len(distinct) == 2 and cue.becomes and cue.becomes in wanted:
            yield from (distinct[0], distinct[1]._replace(name=cue.becomes))
        elif len(distinct) == 1:
            fact = said[0].fact
            if not sure:
                fact.guess = _inferred_from(fact.quote)
            yield said[0]


def is_of_another(text: str, position: int, name: str, wanted: Sequence[str]) -> bool:
    """Whether what is said there of a household is said of someone else's: "부모님이 집이 있으신데".

    One who asks about a relative's purchase or tax means the relative's household.
    """
    subject = all_cues()[name].is_own and _ANOTHER.search(text, max(0, position - 24), position)
    if not subject:
        return False
    return not (subject["kin"] and (counts_all(name, wanted) or _DEALS_FOR_THEM.search(text)))


def _inferred_from(quote: str) -> str:
    return f"말씀하신 '{quote}' 부분을 보고 짐작했습니다."


def lived_throughout(text: str, held: Fact | None) -> Stated | None:
    """ "쭉 살았어요" is as long as the home was held."""
    said = _THROUGHOUT.search(text)
    if not (said and held) or _NOT_THE_OWNER.search(text):
        return None
    guess = "보유한 기간 내내 거주한 것으로 보았습니다."
    return Stated("months_lived", *said.span(), Fact(value=held.value, quote=said[0], guess=guess))


def _said(text: str, name: str, wordings: Mapping[Value, str]) -> list[Stated]:
    cue = all_cues()[name]
    found = [
        (match, value)
        for value, listed in wordings.items()
        for pattern in patterns(listed)
        for match in pattern.finditer(text)
    ]
    said, inferred = [], []
    covered = 0
    for match, value in sorted(found, key=lambda each: (each[0].start(), -each[0].end())):
        start, end = match.span()
        if start < covered:
            continue
        covered = end
        is_wondered = _WONDERED.match(text, end)
        if is_wondered and cue.kind != "choice":
            continue
        denied = None if is_wondered else denial_end(text, match, is_benefit=cue.benefit)
        quote = text[start : denied or end]
        if denied is None or value is True:
            fact = Fact(value=value if denied is None else False, quote=quote)
            said.append(Stated(name, start, denied or end, fact))
        elif value is False:
            # "주거용이 아니다" only points to the other answer.
            fact = Fact(value=True, quote=quote, guess=_inferred_from(quote))
            inferred.append(Stated(name, start, denied, fact))
    return said or inferred


def absences(text: str, wanted: Sequence[str]) -> Iterator[Stated]:
    """ "보증금 없이" and "자녀 없음" are zeros."""
    if not _NONE.search(text):
        return
    found = [
        (match.start(), -match.end(), name not in wanted, name)
        for name, cue in all_cues().items()
        if cue.kind in ("won", "count")
        for listed in filter(None, (cue.words, cue.before))
        for match in any_of(listed).finditer(text)
    ]
    covered = 0
    for start, minus_end, _, name in sorted(found):
        if start >= covered:
            covered = -minus_end
            none, fact = _NONE.match(text, covered), wanted_as(name, wanted)
            if none and fact and not _is_only_lacked(text, start, none.end(), fact):
                yield Stated(fact, start, none.end(), Fact(value=0, quote=text[start : none.end()]))


def _is_only_lacked(text: str, start: int, end: int, name: str) -> bool:
    if name in ("price", "official_price") or _TO_BE_PAID.search(text, max(0, start - 5), start):
        return True
    return name in ("deposit", "jeonse_deposit", "cash") and bool(_LACKED.match(text, start))


def place(text: str, name: str, known: Mapping[str, Fact]) -> Stated | None:
    """The value is the fullest spelling that means just the same districts."""
    mentions = [mention for mention in find_places(text) if not _ELSEWHERE.match(text, mention.end)]
    mentions = [
        mention for mention in mentions if not _NOT_THE_HOME.match(text, mention.end)
    ] or mentions
    if not mentions:
        return None
    meant = mentions[0].places
    for mention in mentions[1:6]:
        # Two places that do not nest are both kept, so that a tool asks if it matters.
        meant = narrow(meant, mention.places) or list(dict.fromkeys(meant + mention.places))
    words = quote = ", ".join(
        dict.fromkeys(text[mention.start : mention.end] for mention in mentions[:6])
    )
    earlier = places_meant(str(known[name].value)) if name in known else []
    # "경기도요" narrows 광주, but "그럼 경기도면?" after 분당 widens.
    if len(earlier) > 1 and 0 < len(both := narrow(earlier, meant)) < len(meant):
        words, meant = f"{known[name].value}, {quote}", both
    spellings = (words, *(" ".join(filter(None, meant[0][:parts])) for parts in (1, 2)))
    same = (
        spelling
        for spelling in spellings
        if len(meant) > 1 and set(places_meant(spelling)) == set(meant)
    )
    value = next(same, ", ".join(map(str, meant)))
    return Stated(name, mentions[0].start, mentions[0].end, Fact(value=value, quote=quote))
