"""The homes that a message mentions besides the one that it is about, and the words of each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bokdeok.core.case import Fact
from bokdeok.korean.reading.mention import Mention
from bokdeok.korean.sentences import Clause

Owner = Literal["self", "spouse", "family"]

_HOME = "집(?!주인|값)|주택|아파트|빌라|오피스텔|다가구|다세대|연립|단독(?! ?명의)|분양권|입주권"
_A_HOME = re.compile(rf"{_HOME}|(?:한|두|세|\d) ?채")
_OWNERS: dict[Owner, re.Pattern[str]] = {
    "spouse": re.compile(
        "남편|아내|와이프|배우자|신랑|집사람|(?:부부|둘).{0,6}(?:각자|각각|씩)|각자"
    ),
    "family": re.compile(
        "부모|어머[니님]|아버[지님]|엄마|아빠|장[모인]|시[어아]|아들|딸|자녀|할[머아]"
    ),
}
_POSSESSES = re.compile(
    r"명의|앞으로|이름으로|소유|보유|갖고|가지고|가진|(?<!고 )(?<!고)있|채(?:씩|예|입|이|고|\W*$)"
)
_NOT_OWNED = re.compile(
    "없|무주택|공동 ?명의|공동 ?소유|얹혀|[전월]세로 ?살|집에서? ?(?:살|있|들어)|집으로"
)
# The home of such a clause is the one being dealt in. "산 집" and "안 팔고" only describe one.
_DEALS = re.compile(
    r"(?<!안 )(?<!안)(?:팔[려아았면고까기 ]|팝니|파는|판다|매도|양도(?!세|소득)|처분)"
    r"|사[려면]|사는(?= ?[데거건게경])|살 ?(?:[건거때까]|예정)|삽니"
    r"|매수(?!한)|구입(?!한)|증여|물려|남기|상속 ?(?:받[았으게]|하)"
)
_IS_APART = re.compile("따로 ?[살사]|세대 ?분리|분가|별도 ?세대")
_LIVES_TOGETHER = re.compile(
    "(?:같이|함께) ?[살사]|모시고|(?:같은|한|동일) ?세대|합가|등본에 ?같이"
)
_IS_ONE_MORE = re.compile(
    rf"각자|각각|씩|[가-힣]도 |더 |또 |따로|(?<![가-힣])(?:제|내|본인) ?(?:명의|앞|(?:[가-힣]+ )?(?:{_HOME}))"
)
_COUNT = re.compile(r"(두|세|[23]) ?채")
_NEXT = re.compile(
    rf"(?:(?:들어|이사 ?)갈|이사 ?가는|이사할|옮길|옮기는|새로 ?(?:계약한|구한|얻은|가는|들어가는)|새|다음)"
    rf" ?(?:[전월][세셋] ?)?(?:{_HOME}|곳|방|데)"
)
_NAMES_A_HOME_AFTER = re.compile(
    rf"(?:원?짜리|인| ?하는| ?나오는)? ?(?:[가-힣]{{2,3}} ){{0,2}}(?:{_HOME}|하나|한 ?채)|짜리"
)
_NAMES_A_HOME_BEFORE = re.compile(rf"(?:{_HOME}|하나|채)[은는이가]? ?\(?(?:공시\S* ?|시세\S* ?)?$")
_OWNS = re.compile("소유|보유|갖고|가지고|있")
_A_LISTED_HOME = re.compile(
    rf"(?:{_HOME})(?: ?(?:하나|한 ?채))?(?:이?랑|[과와]|하고|,) (?=[^,]*(?:{_HOME}))"
)
_LISTED = re.compile(r" ?(?:,|이?랑|[과와]|하고) ?")
_OF_SOMETHING_ELSE = re.compile("보증금|전세|월세|대출|근저당|연봉|소득|현금|작년")


@dataclass(frozen=True)
class OtherHome:
    role: Literal["next", "owned"]
    # The words that speak of it and not of the main home.
    start: int
    end: int
    owner: Owner = "self"
    # Whether it adds to the household's homes; None if the message leaves that open.
    is_counted: bool | None = True
    price: tuple[str, Fact] | None = None


def other_homes(
    text: str, sentences: Sequence[Clause], mentions: Sequence[Mention]
) -> list[OtherHome]:
    clauses = [clause for sentence in sentences for clause in sentence.clauses]
    of_others = [home for clause in clauses for home in _of_the_household(clause, text)]
    amounts = [
        mention
        for mention in mentions
        if mention.kind == "won" and not any(h.start <= mention.start < h.end for h in of_others)
    ]
    upcoming = [
        OtherHome("next", sentence.start + named.start(), sentence.end)
        for sentence in sentences
        if (named := _NEXT.search(sentence.text))
    ]
    return [*of_others, *_own_homes(text, clauses, amounts), *upcoming]


def _of_the_household(clause: Clause, text: str) -> Iterator[OtherHome]:
    words = _LIVES_TOGETHER.sub(
        lambda said: " " * len(said[0]), _IS_APART.sub(lambda said: " " * len(said[0]), clause.text)
    )
    owner, named = next(
        ((owner, found) for owner, names in _OWNERS.items() if (found := names.search(words))),
        (None, None),
    )
    if not (owner and named and _A_HOME.search(words, named.start()) and _POSSESSES.search(words)):
        return
    # "아내도 한 채, 제 아파트를 팝니다" is one clause to the analyser.
    end = words.find(",", named.end()) if "," in words[named.end() :] else len(words)
    if _NOT_OWNED.search(words, 0, end) or _DEALS.search(words, 0, end):
        return
    is_buying = any(deal[0][0] in "사살삽구" or "매수" in deal[0] for deal in _DEALS.finditer(text))
    is_counted = True if is_buying or _IS_ONE_MORE.search(text) else None
    if owner == "family" and not _LIVES_TOGETHER.search(text):
        is_counted = False if _IS_APART.search(text) else None
    count = _COUNT.search(words, named.start(), end)
    for _ in range(1 if count is None else 2 if count[1] in "두2" else 3):
        yield OtherHome(
            "owned", clause.start + named.start(), clause.start + end, owner, is_counted
        )


def _own_homes(text: str, clauses: Sequence[Clause], amounts: Sequence[Mention]) -> list[OtherHome]:
    """The homes already owned, where the message has several homes to tell apart."""
    dealt = [clause for clause in clauses if _DEALS.search(clause.text)]
    held = _priced_homes(text, [each for each in amounts if not _is_in(each.start, dealt)])
    buying = [clause for clause in dealt if not re.search("팔|팝|파는|매도", clause.text)]
    buys_another = any(_is_in(amount.start, buying) for amount in amounts)
    if not (_POSSESSES.search(text) or _COUNT.search(text)) or (len(held) < 2 and not buys_another):
        return []
    homes = [OtherHome("owned", each.start, each.end, price=_price(text, each)) for each in held]
    # "연립 하나랑 아파트를 갖고 있는데" names two, whether or not it gives their prices.
    owning = [
        clause
        for clause in clauses
        if buys_another and clause not in dealt and _OWNS.search(clause.text)
        if not _NOT_OWNED.search(clause.text)
        and not any(o.search(clause.text) for o in _OWNERS.values())
    ]
    listed = max((len(_A_LISTED_HOME.findall(clause.text)) + 1 for clause in owning), default=0)
    unpriced = listed - len(homes) if listed > 1 else 0
    return homes + [OtherHome("owned", 0, 0)] * unpriced


def _priced_homes(text: str, amounts: Sequence[Mention]) -> list[Mention]:
    held: list[Mention] = []
    for amount in amounts:
        before = text[max(0, amount.start - 14) : amount.start]
        is_listed = bool(held) and _LISTED.fullmatch(text, held[-1].end, amount.start)
        is_first_listed = re.search(r"(?:각각|각|채\W+)[^\d]*$", before) and "공시" in before
        is_named = _NAMES_A_HOME_AFTER.match(text, amount.end) or _NAMES_A_HOME_BEFORE.search(
            before
        )
        if (is_listed or is_first_listed or is_named) and not _OF_SOMETHING_ELSE.search(
            before[-8:]
        ):
            held.append(amount)
    return held


def _is_in(position: int, clauses: Sequence[Clause]) -> bool:
    return any(clause.start <= position < clause.end for clause in clauses)


def _price(text: str, amount: Mention) -> tuple[str, Fact]:
    said = re.findall("공시|기준시가|시세|시가|실거래", text[: amount.start])[-1:]
    name = "official_price" if said in (["공시"], ["기준시가"]) else "price"
    return name, Fact(value=int(amount.number), quote=text[amount.start : amount.end])
